"""The lines of a square grid, each as its two ends."""

import numpy as np

from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import HAIR
from perceptron_viz.words.numbers import multiples


def grid_lines(box: Box, step: float) -> Array:
    """(k, 2, 2): the lines across a box at each multiple of `step`, the upright ones first."""
    left, bottom, right, top = box
    upright = [[(x, bottom), (x, top)] for x in multiples(step, left, right)]
    level = [[(left, y), (right, y)] for y in multiples(step, bottom, top)]
    return floats(np.reshape(upright + level, (-1, 2, 2)))


def axis_lines(box: Box) -> Array:
    """(2, 2, 2): the two axes, as far as the box reaches."""
    return np.array([[(0.0, box.bottom), (0.0, box.top)], [(box.left, 0.0), (box.right, 0.0)]])


def ruling(box: Box, step: float) -> list[tuple[Array, float, float, str]]:
    """The grid and then the axes: their lines, strength of grey, width and tag."""
    return [
        (grid_lines(box, step), 0.15, HAIR, "grid"),
        (axis_lines(box), 0.42, 1.4 * HAIR, "axes"),
    ]
