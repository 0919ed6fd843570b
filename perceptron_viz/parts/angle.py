"""The mark of an angle: a square where it is right, and otherwise an arc."""

import math

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import angle_of, direction, perpendicular, unit
from perceptron_core.types import Array
from perceptron_viz.drawing.marks import THIN
from perceptron_viz.drawing.motion import ease
from perceptron_viz.parts.canvas import Canvas
from perceptron_viz.parts.plane import circle

_ARC, _NEARLY_RIGHT = 0.55, 0.15


def show_right_angle(
    canvas: Canvas,
    corner: ArrayLike,
    one: ArrayLike,
    other: ArrayLike | None = None,
    *,
    size: float = 0.24,
    opacity: float = 1.0,
) -> None:
    """A square of `size` stage units between two directions. `other` defaults to `one`'s left."""
    first, second = unit(one), unit(perpendicular(one) if other is None else other)
    points = np.add(corner, np.array([first, first + second, second]) * size / canvas.scale)
    with canvas.stage.faded(opacity):
        canvas.lines(points, canvas.stage.theme.ink, THIN, tag="right angle")


def show_angle(canvas: Canvas, corner: Array, one: Array, turn: float) -> None:
    """An arc from the direction `one`, anticlockwise by `turn`. Near 90° it becomes a square."""
    start, square = angle_of(one), ease(1 - abs(abs(turn) - math.pi / 2) / _NEARLY_RIGHT)
    with canvas.stage.faded(1 - square):
        arc = circle(corner, _ARC / canvas.scale, start, start + turn)
        canvas.lines(arc, canvas.stage.theme.muted, THIN, tag="angle")
    show_right_angle(canvas, corner, one, direction(start + turn), opacity=square)
