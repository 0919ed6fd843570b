"""The lines of a square grid, each as its two ends."""

from itertools import product

import numpy as np

from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.layout import MARGIN
from perceptron_viz.drawing.marks import HAIR, Gradient, Layer
from perceptron_viz.drawing.motion import ease
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.words.numbers import multiples

SOFT_EDGE = 0.7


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


def running_off(room: Box, frame: Box) -> tuple[Box, Box]:
    """A figure's room, run off the frame wherever nothing else is: cut to the frame, and whole."""
    limits, outward = floats(frame), np.array([-1, -1, 1, 1])
    free = np.clip(1 - (np.abs(limits - room) - MARGIN - 1e-6) / 0.5, 0, 1)
    edges = room + outward * (0.15 + free * (MARGIN + SOFT_EDGE))
    seen = outward * np.minimum(outward * edges, outward * limits)
    return Box(*seen.tolist()), Box(*edges.tolist())


def soft_edges(box: Box, frame: Box, background: Colour) -> list[Gradient]:
    """Strips in which a box's grid and tints fade out, on its sides that are in the frame."""
    stops = np.array([(at, *background, 1 - ease(at)) for at in np.linspace(0, 1, 5)])
    outer, strips = box.inset(-0.02), []
    for axis, inward in product((0, 1), (1, -1)):
        start = outer.at(-inward * np.eye(2)[axis])
        end = start + inward * SOFT_EDGE * np.eye(2)[axis]
        if abs(end[axis]) >= frame[2 + axis]:
            continue
        side = np.eye(2)[1 - axis] * (outer.height, outer.width)[axis] / 2
        corners = Box.around([start - side, end + side]).corners
        strips.append(Gradient(corners, np.array([start, end]), stops, layer=Layer.TINT + 5))
    return strips
