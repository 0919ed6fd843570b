"""A point that tours the plane, and its distance from the boundary."""

import numpy as np

from perceptron_core.geometry import perpendicular, signed_distances, unit
from perceptron_core.types import Array, Line
from perceptron_viz.drawing.marks import MEDIUM
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.probe import Probe, show_ring


def crossing_tour(X: Array, line: Line) -> Array:
    """(3, 2): places among the data on the positive side, the negative, and the positive again."""
    normal = unit(line.vector)
    size = float(np.ptp(X, axis=0).max()) or float(np.abs(X).max()) or 1.0
    middle = (X.min(axis=0) + X.max(axis=0)) / 2
    on_boundary = middle - signed_distances(middle, *line) * normal
    steps = np.array([(0.12, -0.17), (-0.3, -0.12), (0.2, 0.26)])
    tour: Array = on_boundary + size * steps @ np.array([normal, perpendicular(normal)])
    return tour


def show_distance(plane: Plane, x: Array, line: Line) -> None:
    foot, colour = x - signed_distances(x, *line) * unit(line.vector), plane.stage.theme.best
    plane.lines([foot, x], colour, MEDIUM, tag="distance")
    Probe(plane).dot(foot, colour)
    show_ring(plane.stage, plane, x)
