"""The data's plane raised to height 1, and the plane through the origin that cuts it."""

import math

import numpy as np

from perceptron_core.geometry import length, unit
from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import RIGHT, Box, where_positive
from perceptron_viz.drawing.lens import raised
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THICK, THIN, Layer, Lines, Rank
from perceptron_viz.drawing.motion import clamp
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.drawing.theme import Colour, blend
from perceptron_viz.parts.floor import Floor
from perceptron_viz.parts.text import Label, show_number
from perceptron_viz.parts.view3d import GUIDES, View3D
from perceptron_viz.words.numbers import round_steps

_TRUE_SCALE = (1.2, 16.0)
"""Floors of this size can show a height of 1 as it is."""
_PERSPECTIVE = 0.14
_TALL_HEIGHT = 0.5
"""In a tall frame the sheet is this share of the floor's length above it, to fill the frame."""
_ASIDE = 20
"""Degrees from square on at which the camera sees the cutting plane's upper face."""


def tilted_bias(X: Array, v: Array, b: float) -> float:
    """A bias that puts the boundary well past b's, and sends the vector into the room below."""
    return float(f"{min(b, 0) - (0.1 if b < 0 else 0.2) * np.ptp(X @ v) or -1:.2g}")


class Sheet:
    """The camera's angles are in degrees."""

    def __init__(
        self, floor: Floor, bias: float, new_bias: float, azimuth: float | None, tilt: float
    ) -> None:
        self.floor, self.stage = floor, floor.stage
        stage, patch, theme = self.stage, floor.patch, self.stage.theme
        size = max(patch.width, patch.height)
        self.height = 1.0 if _TRUE_SCALE[0] <= size <= _TRUE_SCALE[1] else size / 5
        """The length on the floor that a height of 1 is drawn as."""
        if stage.shape == "tall":
            self.height = _TALL_HEIGHT * size
        self._overhang = 0.085 * size
        longest = max(length([*floor.vector, b / self.height]) for b in (bias, new_bias))
        self.scale = min(floor.flat.arrow.scale, round_steps(0.28 * size / longest)[0])
        """The factor at which the vector is drawn."""
        if stage.shape == "tall":
            self.scale = 0.36 * size / longest
        self.view = View3D(
            stage, stage.area, floor.outline, raised(floor.outline, 1), height=self.height
        )
        azimuth = (_ASIDE if bias > 0 else -_ASIDE) if azimuth is None else azimuth
        tilt *= 0.85 if stage.shape == "tall" else 1
        self.facing = floor.camera(azimuth, tilt, _PERSPECTIVE)
        self.levels = np.vstack([raised(floor.outline, 0), raised(floor.outline, 1)])
        seen = self.view.project(floor.outline, self.view.fit(self.facing))
        self._post = floor.outline[seen[:, 0].argmin()]
        axis = stage.words.say("height-axis" if self.height == 1 else "stretched-height-axis")
        self._post_name = Label(stage, axis, theme.best)
        self._boundary_name, self._plane_name = (
            Label(stage, stage.words.say(f"{name}-name"), theme.boundary, 0.4, tag=f"{name} name")
            for name in ("boundary", "plane")
        )

    def tip(self, bias: float) -> Array:
        """Where the vector (v, b) is drawn to. It stays square to its plane if heights stretch."""
        return floats(self.scale * np.append(self.floor.vector, bias / self.height**2))

    def holding(self, *biases: float) -> list[Array]:
        """What the camera must hold, with the vector and its plane at these biases."""
        return [self.levels, *map(self.tip, biases), *map(self._cutting_plane, biases)]

    def _cutting_plane(self, bias: float) -> Array:
        """(4, 3) corners of the plane v·x + b·z = 0, from under the floor to over the sheet."""
        floor, patch = self.floor, self.floor.patch
        slope = np.array([-bias / floor.norm, self.height])
        beyond = self._overhang / length(slope)
        room = Box(patch.left, -math.inf, patch.right, math.inf).chord((0, 0), (slope[0], 1))
        low, high = np.clip([-beyond, 1 + beyond], *(room or (-math.inf, math.inf)))
        heights = np.array([low, low, high, high])
        return floor.at(slope[0] * heights, floats(patch)[[1, 3, 3, 1]], heights)

    def show(self, risen: float, bias: float, *, tint: float, threads: float, solid: float) -> None:
        """The points on their sheet at height `risen`. Its two sides take their classes' `tint`.

        `threads` is the opacity of the points' stems and shadows, and `solid` that of the sheet.
        """
        view, floor, theme = self.view, self.floor, self.stage.theme
        markers, corners = floor.flat.markers, raised(floor.outline, risen)
        places = raised(markers.points, risen)
        view.markers(markers, places, only=floor.rows)
        if risen <= 0:
            return
        with self.stage.faded(clamp(5 * risen) * solid):
            values = floor.outline @ floor.vector + bias
            for label in (-1, 1):
                colour = blend(
                    theme.quiet(0.17), blend(theme.background, theme.of_class(label), 0.26), tint
                )
                side = where_positive(corners, label * values)
                view.polygon(side, colour, opacity=0.7, tag="sheet")
            self._loop(corners, blend(theme.background, theme.best, 0.7))
            tops = places[floor.rows & floor.few]
            # The floor veils what is under it, which would otherwise seem to lie on it.
            view.polygon(floor.outline, theme.quiet(0.09), opacity=0.25)
            self._loop(raised(floor.outline, 0), theme.quiet(0.3))
            view.shadows(tops, round(0.8 * markers.radius, 3), opacity=threads)
            stems = np.stack([tops * (1, 1, 0), tops], axis=1)
            view.lines(stems, theme.muted, HAIR, opacity=0.7 * threads, tag="stems")

    def show_post(self, risen: float) -> None:
        """The axis of height."""
        if risen <= 0:
            return
        view, stage, colour = self.view, self.stage, self.stage.theme.best
        ends = raised([self._post] * 2, [0, risen])
        view.lines(ends, colour, MEDIUM)
        with stage.faded(risen**4):
            at = view.to_stage(ends).mean(axis=0) - (0.14, 0)
            show_number(
                stage, "1", at, RIGHT, colour, size=LARGE, rank=Rank.LABEL, clip=stage.frame
            )
            gap = 0.3 if stage.shape == "wide" else 0.3 + 1.1 * risen
            view.callout(self._post_name, ends[1], (0.2, 1), gap=gap, rank=Rank.NAME)

    def _loop(self, corners: Array, colour: Colour) -> None:
        sides = np.stack([corners, np.roll(corners, -1, axis=0)], axis=1)
        self.view.lines(sides, colour, THIN, order=GUIDES)

    def show_cutting_plane(self, bias: float, grown: float, named: float) -> None:
        """The plane through the origin that is square to (v, b), grown from the origin."""
        if grown <= 0:
            return
        view, theme = self.view, self.stage.theme
        corners = grown * self._cutting_plane(bias)
        view.face(corners, theme.boundary, 0.36, tag="blade")
        self._loop(corners, theme.boundary)
        rulings = np.linspace(corners[[0, 3]], corners[[1, 2]], 9)[1:-1]
        view.lines(rulings, theme.boundary, HAIR, opacity=0.5, order=GUIDES)
        up = corners[2:].mean(axis=0)
        view.lines([np.zeros(3), up], theme.ink, HAIR, opacity=0.7, tag="slope")
        # Each arm has the same length as it is drawn, even where heights are stretched.
        one, other = (unit(way * view.stretch) / view.stretch for way in (self.tip(bias), up))
        square = np.array([one, one + other, other]) * 0.38 * grown / view.scale
        self.stage.draw(
            Lines(view.to_stage(square), theme.ink, THIN, layer=Layer.TEXT - 2, tag="right angle")
        )
        side = (-1, 0.1) if self.stage.shape == "wide" else (1, 0.5)
        top = corners[view.to_stage(corners)[:, 1].argmax()]
        view.callout(self._plane_name, top, side, gap=0.3, opacity=named)

    def show_boundary(self, bias: float, opacity: float, risen: float) -> None:
        """Name the boundary on the floor, and raise a copy of it towards the sheet."""
        floor, view, colour = self.floor, self.view, self.stage.theme.boundary
        if (along := floor.crossing(bias)) is None:
            return
        ends = floor.at(along, floor.patch[1::2], risen)
        near = ends[(ends @ view.framing.camera.axes[2]).argmax()] * (1, 1, 0)
        with self.stage.faded(opacity):
            view.callout(self._boundary_name, near, (0.7, -1), gap=0.15, rank=Rank.NAME)
            if risen > 0:
                view.lines(ends, colour, MEDIUM, order=0.45, tag="raised boundary")
                view.lines(np.stack([ends, ends * (1, 1, 0)], axis=1), colour, THIN, DASH)

    def show_cut(self, bias: float, drawn: float) -> None:
        """The line in which the plane meets the sheet."""
        floor, view, colour = self.floor, self.view, self.stage.theme.boundary
        if drawn <= 0 or (along := floor.crossing(bias)) is None:
            return
        ends = floor.at(along, floor.patch[1::2], 1)
        line = [ends[0], ends[0] + drawn * (ends[1] - ends[0])]
        view.lines(line, colour, 1.4 * THICK, order=0.45, tag="cut")
