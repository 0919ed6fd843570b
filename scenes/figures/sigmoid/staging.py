"""The ramp, the places that the camera sees it from, and what is written on it."""

import numpy as np

from perceptron_core.types import Line
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.marks import DASH, THICK, THIN, Rank
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import BODY, LARGE, Stage
from perceptron_viz.parts.floor import Floor
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.ramp import ON_SKIN, Ramp

_SWING = 0.16
"""Radians that the camera walks on towards the low end, to face the surface."""
_SHAPES = {"wide": (2.1, 0.3, 1.0), "square": (1.6, 0.4, 1.0), "tall": (1.1, 1.05, 0.68)}
"""The floor's aspect, the wall's height, and a factor on the tilt: each fills its frame."""
_LIMITS = '1 / (1 + @"huge-name") approx output(0)', '1 / (1 + @"tiny-name") approx output(1)'


class Staging:
    """The camera first faces the curve from `azimuth` and `tilt`, in degrees."""

    def __init__(
        self, stage: Stage, data: Dataset, line: Line, azimuth: float, tilt: float
    ) -> None:
        self.stage, side = stage, 1 if abs(azimuth) <= 90 else -1
        aspect, height, steeper = _SHAPES[stage.shape]
        # The spare floor is for the ruler's numbers.
        self.floor = floor = Floor(stage, data, line.vector, [line.bias], 0.14 * side, aspect)
        self.ramp = Ramp(floor, line.bias, height, side)
        self.facing = facing = floor.camera(azimuth, tilt * steeper)
        self.aside = facing._replace(azimuth=facing.azimuth - side * _SWING, rise=0.85)
        self._half = Formula(stage, "@probability = {p}", stage.theme.boundary, LARGE, p=0.5)
        self._limits = [Formula(stage, maths, size=BODY, tag="limit") for maths in _LIMITS]

    def show_limits(self, traced: float) -> None:
        """What the formula comes to at each end, as the curve is traced there."""
        if self.stage.shape == "square":
            return  # Its wall is too small to write on.
        ramp, patch = self.ramp, self.floor.patch
        middle = float(np.clip(ramp.along(0), patch.left, patch.right))
        places = (mix(patch.left, middle, 0.42), 0.26), (mix(middle, patch.right, 0.68), 0.72)
        for limit, place, due in zip(self._limits, places, (0.1, 0.75), strict=True):
            at, anchor = limit.placed_near(
                ramp.view.to_stage(ramp.on_wall(*place)), (0, 1), -0.45, self.stage.area
            )
            limit.show(at, anchor, opacity=clamp(8 * (traced - due)), rank=Rank.NAME)

    def show_middle(self, bias: float, opacity: float) -> None:
        """From the boundary's end up to the curve, and across to its height of one half."""
        if (along := self.floor.crossing(bias)) is not None:
            view, colour = self.ramp.view, self.stage.theme.boundary
            riser = self.ramp.on_wall([along, along, self.floor.patch.left], [0, 0.5, 0.5])
            view.lines(riser, colour, THIN, DASH, opacity=opacity, tag="riser")

    def show_half(self, bias: float, drawn: float, flat: float) -> None:
        """The line on the surface at one half. Pressed `flat`, it is the boundary."""
        floor, ramp, colour = self.floor, self.ramp, self.stage.theme.boundary
        if drawn <= 0 or (along := floor.crossing(bias)) is None:
            return
        ends = ramp.on_surface(along, [ramp.back, mix(ramp.back, ramp.front, drawn)])
        ramp.view.lines(ends, colour, THICK, opacity=1 - flat, order=ON_SKIN + 0.03, tag="half")
        seen = floor.flat.plane.framed.chord(along * floor.axes[0], floor.axes[1])
        at = floor.at(along, mix(*seen, 0.06)) if seen else ends[1]
        ramp.view.callout(self._half, at, -floor.axes[0], gap=0.25, opacity=flat)
