"""The data's plane raised to height 1, and the plane through the origin that cuts it."""

import math

import numpy as np

from perceptron_core.geometry import length
from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import RIGHT, Box, where_positive
from perceptron_viz.drawing.lens import raised
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THICK, THIN, Dots, Layer, Lines, Rank
from perceptron_viz.drawing.motion import clamp
from perceptron_viz.drawing.stage import BODY
from perceptron_viz.drawing.theme import Colour, blend
from perceptron_viz.parts.angle import show_right_angle
from perceptron_viz.parts.examples import slid_bias
from perceptron_viz.parts.floor import Floor
from perceptron_viz.parts.text import Label, show_number
from perceptron_viz.parts.view3d import GUIDES, View3D
from perceptron_viz.words.numbers import round_steps

_TRUE_SCALE = (1.2, 16.0)
"""Floors of this size can show a height of 1 as it is."""
_PERSPECTIVE = 0.16
_ASIDE = 14
"""Degrees from square on at which the camera sees the cutting plane's upper face."""


def tilted_bias(X: Array, v: Array, b: float) -> float:
    """A bias that puts the boundary a good way from the origin, and well past where b puts it."""
    step = abs(slid_bias(X, v, 0.0))
    return float(f"{(1 if b > 0 else -1) * (abs(b) + step / 2 if b else step):.2g}")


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
        self._overhang = 0.08 * size
        longest = max(length([*floor.vector, b / self.height]) for b in (bias, new_bias))
        self.scale = min(floor.flat.arrow.scale, round_steps(0.28 * size / longest)[0])
        """The factor at which the vector is drawn."""
        self.view = View3D(
            stage, stage.area, floor.outline, raised(floor.outline, 1), height=self.height
        )
        azimuth = (_ASIDE if bias > 0 else -_ASIDE) if azimuth is None else azimuth
        self.facing = floor.camera(azimuth, tilt, _PERSPECTIVE)
        off_square = math.remainder(azimuth, 180)
        self.edge_on = self.facing._replace(
            azimuth=self.facing.azimuth - math.radians(off_square),
            tilt=math.pi / 2 - 1e-3,
            perspective=0,
        )
        self.swing = math.copysign(12, off_square)
        """Degrees of orbit that open the view of the cutting plane."""
        # A narrow frame has no room for the whole sheet, whose empty corners run off its sides.
        points = np.vstack([floor.flat.markers.points[floor.rows], (0, 0)])
        held = floor.outline if stage.shape == "wide" else points
        self.levels = np.vstack([raised(held, 0), raised(held, 1)])
        self._post = held[self.view.project(held, self.view.fit(self.facing))[:, 0].argmin()]
        axis = stage.words.say("height-axis" if self.height == 1 else "stretched-height-axis")
        self._post_name = Label(stage, axis, theme.best)
        self._cut_name = Label(
            stage, stage.words.say("boundary-name"), theme.boundary, 0.4, tag="cut name"
        )

    def tip(self, bias: float) -> Array:
        """Where the vector (v, b) is drawn to. It stays square to its plane if heights stretch."""
        return floats(self.scale * np.append(self.floor.vector, bias / self.height**2))

    def holding(self, *biases: float) -> list[Array]:
        """What the camera must hold, with the vector and its plane at these biases."""
        return [
            self.levels,
            *(1.12 * self.tip(b) for b in biases),
            *map(self._cutting_plane, biases),
        ]

    def _cutting_plane(self, bias: float) -> Array:
        """(4, 3) corners of the plane v·x + b·z = 0, from under the floor to over the sheet."""
        floor, patch = self.floor, self.floor.patch
        slope = np.array([-bias / floor.norm, self.height])
        beyond = self._overhang / length(slope)
        room = Box(patch.left, -math.inf, patch.right, math.inf).chord((0, 0), (slope[0], 1))
        low, high = np.clip([-beyond, 1 + beyond], *(room or (-math.inf, math.inf)))
        heights = np.array([low, low, high, high])
        return floor.at(slope[0] * heights, floats(patch)[[1, 3, 3, 1]], heights)

    def show(self, risen: float, bias: float, *, tint: float, threads: float) -> None:
        """The points on their sheet at height `risen`. Its two sides take their classes' `tint`."""
        view, floor, theme = self.view, self.floor, self.stage.theme
        markers, corners = floor.flat.markers, raised(floor.outline, risen)
        places = raised(markers.points, risen)
        view.markers(markers, places, only=floor.rows)
        if risen <= 0:
            return
        with self.stage.faded(clamp(5 * risen)):
            values = floor.outline @ floor.vector + bias
            for label in (-1, 1):
                colour = blend(
                    theme.quiet(0.17), blend(theme.background, theme.of_class(label), 0.26), tint
                )
                view.polygon(
                    where_positive(corners, label * values), colour, opacity=0.8, tag="sheet"
                )
            self._loop(corners, blend(theme.background, theme.best, 0.7))
            tops = places[floor.rows & floor.few]
            self._loop(raised(floor.outline, 0), theme.quiet(0.3))
            view.shadows(tops, round(0.8 * markers.radius, 3))
            stems = np.stack([tops * (1, 1, 0), tops], axis=1)
            view.lines(stems, theme.muted, HAIR, opacity=0.7 * threads, tag="stems")
            self._show_post(risen)

    def _show_post(self, risen: float) -> None:
        view, stage, colour = self.view, self.stage, self.stage.theme.best
        ends = raised([self._post] * 2, [0, risen])
        view.lines(ends, colour, MEDIUM)
        with stage.faded(risen**4):
            for text, at in zip("01", view.to_stage(ends) - (0.14, 0), strict=True):
                show_number(
                    stage, text, at, RIGHT, colour, size=BODY, rank=Rank.LABEL, clip=stage.frame
                )
            view.callout(self._post_name, ends[1], (0.2, 1), gap=0.32, rank=Rank.NAME)

    def _loop(self, corners: Array, colour: Colour) -> None:
        sides = np.stack([corners, np.roll(corners, -1, axis=0)], axis=1)
        self.view.lines(sides, colour, THIN, order=GUIDES)

    def show_cutting_plane(self, bias: float, grown: float) -> None:
        """The plane through the origin that is square to (v, b), grown from the origin."""
        if grown <= 0:
            return
        view, theme = self.view, self.stage.theme
        corners = grown * self._cutting_plane(bias)
        view.face(corners, theme.boundary, 0.42, tag="blade")
        self._loop(corners, theme.boundary)
        rulings = np.linspace(corners[[0, 3]], corners[[1, 2]], 9)[1:-1]
        view.lines(rulings, theme.boundary, HAIR, opacity=0.5, order=GUIDES)
        if self.height == 1:
            normal, up = np.append(self.floor.vector, bias), corners[2:].mean(axis=0)
            show_right_angle(view, (0, 0, 0), normal, up, size=0.3 * grown)

    def show_cut(self, bias: float, drawn: float, dropped: float, threads: float) -> None:
        """The line in which the plane meets the sheet, and threads from its ends to the floor."""
        floor, view, colour = self.floor, self.view, self.stage.theme.boundary
        if drawn <= 0 or (along := floor.crossing(bias)) is None:
            return
        ends = floor.at(along, floor.patch[1::2], 1)
        line = [ends[0], ends[0] + drawn * (ends[1] - ends[0])]
        view.lines(line, colour, 1.4 * THICK, order=0.45, tag="cut")
        drops = np.stack([ends, ends * (1, 1, 1 - dropped)], axis=1)
        view.lines(drops, colour, THIN, DASH, opacity=threads * clamp(5 * dropped), tag="cut drops")
        # Seen edge on, the line is only a dot, and the plane only a line.
        middle, edge_on = (
            ends.mean(axis=0),
            clamp(1 - length(np.diff(view.to_stage(ends), axis=0)[0])),
        )
        self.stage.draw(
            Dots(view.to_stage([middle]), colour, 0.12, opacity=edge_on, layer=Layer.TEXT - 1)
        )
        side = view.to_stage(self._cutting_plane(bias)[[0, 3]])
        self.stage.draw(Lines(side, colour, THICK, opacity=edge_on, layer=Layer.TEXT - 2))
        far = ends[(ends @ view.framing.camera.axes[2]).argmin()]
        view.callout(self._cut_name, far, (-0.8, 1), gap=0.3, opacity=drawn**4)
