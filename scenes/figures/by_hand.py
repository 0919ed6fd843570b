"""Boundaries of the plane that swing about a point, as a stick laid on the data would."""

from perceptron_core.geometry import angle_of, direction, rotate, scores, signed_distances
from perceptron_core.turning import shortest_turn
from perceptron_core.types import Array, Line


def turned_line(line: Line, pivot: Array, angle: float) -> Line:
    """The line turned anticlockwise about `pivot`, whose score stays as it was."""
    vector = rotate(line.vector, angle)
    return Line(vector, line.bias + float(scores(pivot, line.vector - vector)))


def line_between(first: Line, last: Line, pivot: Array, progress: float) -> Line:
    """A unit line whose angle and distance from `pivot` go evenly from one line's to the other's.

    Neither vector may be zero.
    """
    start = angle_of(first.vector)
    vector = direction(start + progress * (shortest_turn(start, angle_of(last.vector)) - start))
    near, far = (float(signed_distances(pivot, *line)) for line in (first, last))
    return Line(vector, near + progress * (far - near) - float(scores(pivot, vector)))
