"""Boundaries that swing about a point, as a stick laid on the data would, and their accuracy."""

import math

from perceptron_core.geometry import (
    angle_of,
    direction,
    rotate,
    scores,
    shortest_turn,
    signed_distances,
)
from perceptron_core.types import Array, Line
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.formula import Formula


def accuracy_readout(stage: Stage, heading: str, share: float, tag: str) -> Formula:
    """`heading` is maths."""
    return Formula(stage, rf'&{heading} \ &@"accuracy-name" = {{share:.3}}', tag=tag, share=share)


def wobble(settled: float) -> float:
    """An angle that swings to and fro, and dies away as `settled` goes from 0 to 1."""
    return math.radians(50) * (1 - settled) ** 2 * math.cos(1.25 * math.tau * settled)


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
