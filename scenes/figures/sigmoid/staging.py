"""The ramp, the places that the camera sees it from, and what is written on it."""

import math

import numpy as np

from perceptron_core.types import Line, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.marks import DASH, MEDIUM, THIN, Dots, Layer, Rank
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import BODY, LARGE, Stage
from perceptron_viz.parts.floor import Floor
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.ramp import ON_SKIN, Ramp

_SWING = 0.22
"""Radians that the camera walks on towards the low end, to face the surface."""
_SHAPES = {"wide": (1.7, 0.36, 1.12), "square": (1.6, 0.4, 1.05), "tall": (1.1, 0.95, 0.75)}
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
        self.floor = floor = Floor(stage, data, line.vector, [line.bias], 0.2 * side, aspect)
        name = stage.words.say("output-axis" if data.classes else "output-axis-without-classes")
        self.ramp = Ramp(floor, line.bias, height, name, side)
        self.facing = facing = floor.camera(azimuth, tilt * steeper)
        turn = math.radians(math.remainder(azimuth, 180))
        self.square = facing._replace(azimuth=facing.azimuth - turn, tilt=1.5, rise=1.35)
        self.aside = facing._replace(azimuth=facing.azimuth - side * _SWING, rise=0.85)
        self.wall = np.vstack([*self.ramp.wall(), self.ramp.on_wall(floor.patch.left, [-0.07])])
        self._half = Formula(stage, "@probability = {p}", stage.theme.boundary, LARGE, p=0.5)
        self._limits = [Formula(stage, maths, size=BODY, tag="limit") for maths in _LIMITS]

    def show_limits(self, traced: float) -> None:
        """What the formula comes to at each end, as the curve is traced there."""
        if self.stage.shape == "square":
            return  # Its wall is too small to write on.
        ramp, patch = self.ramp, self.floor.patch
        middle = float(np.clip(ramp.along(0), patch.left, patch.right))
        places = (mix(patch.left, middle, 0.42), 0.24), (mix(middle, patch.right, 0.68), 0.72)
        for limit, place, due in zip(self._limits, places, (0.1, 0.75), strict=True):
            at, anchor = limit.placed_near(
                ramp.view.to_stage(ramp.on_wall(*place)), (0, 1), -0.45, self.stage.area
            )
            limit.show(at, anchor, opacity=clamp(8 * (traced - due)), rank=Rank.NAME)

    def show_middle(self, bias: float, opacity: float) -> None:
        """A line from the ruler's zero up to the curve's middle."""
        if (along := self.floor.crossing(bias)) is not None:
            view, colour = self.ramp.view, self.stage.theme.boundary
            riser = self.ramp.on_wall(along, [0, 0.5])
            with self.stage.faded(opacity):
                view.lines(riser, colour, MEDIUM, DASH, tag="riser")
                self.stage.draw(Dots(view.to_stage(riser[1:]), colour, 0.1, layer=Layer.TEXT - 1))

    def show_half(self, bias: float, risen: float) -> None:
        """The boundary, carried up to where the surface is at one half."""
        floor, view, colour = self.floor, self.ramp.view, self.stage.theme.boundary
        if risen <= 0 or (along := floor.crossing(bias)) is None:
            return
        corners = floor.at(along, floats(floor.patch)[[1, 1, 3, 3]], [0, risen / 2, risen / 2, 0])
        with self.stage.faded(min(1, 10 * risen)):
            view.polygon(corners, colour, opacity=0.3)
            view.lines(corners.reshape(2, 2, 3), colour, THIN, DASH, opacity=0.8)
            view.lines(corners[1:3], colour, 1.3 * MEDIUM, order=ON_SKIN + 0.03, tag="half")
            near = floor.at(along, self.ramp.front, risen / 2)
            view.callout(self._half, near, (self.ramp.side, -0.4), gap=0.25, opacity=risen**4)
