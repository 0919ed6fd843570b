"""Leading the eye: what is not the subject dims, and what has just been named pulses."""

import math

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import direction
from perceptron_viz.drawing.marks import MEDIUM, Layer, Lines
from perceptron_viz.drawing.motion import clamp, ease
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.canvas import Canvas

_DIMMEST = 0.22
_MOST_PULSES = 40
_CIRCLE = direction(np.linspace(0, math.tau, 41))


def dim(amount: float) -> float:
    """The opacity of what stands back by this amount, from 0 to 1. It is never quite gone."""
    return 1 - (1 - _DIMMEST) * clamp(amount)


def show_pulse(
    canvas: Canvas, points: ArrayLike, progress: float, colour: Colour | None = None
) -> None:
    """A ring that closes on each of the points and is gone, as `progress` runs from 0 to 1."""
    if 0 < progress < 1:
        places = canvas.to_stage(points).reshape(-1, 1, 2)[:_MOST_PULSES]
        rings = places + (0.16 + 0.65 * (1 - progress) ** 2) * _CIRCLE
        mark = Lines(rings, colour or canvas.stage.theme.ink, MEDIUM, layer=Layer.ARROW + 2)
        mark.clip, mark.tag = canvas.box, "pulse"
        canvas.stage.draw(mark.faded(ease(4 * progress) * ease(4 * (1 - progress))))
