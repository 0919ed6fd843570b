"""The data's plane raised to height 1, and the plane through the origin that cuts it."""

import math

import numpy as np

from perceptron_core.geometry import length
from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import RIGHT, Box, where_positive
from perceptron_viz.drawing.lens import raised
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THICK, THIN, Dots, Rank
from perceptron_viz.drawing.stage import SMALL
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.angle import show_right_angle
from perceptron_viz.parts.examples import slid_bias
from perceptron_viz.parts.floor import Floor
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.text import Label, show_number
from perceptron_viz.parts.view3d import ARROWS, GUIDES, View3D
from perceptron_viz.words.numbers import round_steps, short

_TRUE_SCALE = (1.2, 16.0)
"""Floors of this size can show a height of 1 as it is."""
_PERSPECTIVE = 0.16


def tilted_bias(X: Array, v: Array, b: float) -> float:
    """A bias that puts the boundary a good way from the origin, and well past where b puts it."""
    step = abs(slid_bias(X, v, 0.0))
    return float(f"{(1 if b > 0 else -1) * (abs(b) + step / 2 if b else step):.2g}")


class Sheet:
    """`biases` are those that the scene rests at. The camera's angles are in degrees."""

    def __init__(
        self, floor: Floor, box: Box, biases: list[float], azimuth: float, tilt: float
    ) -> None:
        self.floor, self.stage = floor, floor.stage
        stage, patch, v = self.stage, floor.patch, floor.vector
        size = max(patch.width, patch.height)
        self.height = 1.0 if _TRUE_SCALE[0] <= size <= _TRUE_SCALE[1] else size / 5
        """The length on the floor that a height of 1 is drawn as."""
        self._overhang = 0.16 * size
        longest = max(length([*v, b * self.height]) for b in biases)
        self.scale = min(floor.flat.arrow.scale, round_steps(0.28 * size / longest)[0])
        """The factor at which the vector is drawn."""
        tips = self.scale * floats([(*v, b) for b in biases])
        planes = [self._cutting_plane(b) for b in np.linspace(min(biases), max(biases), 9)]
        levels = floor.outline, raised(floor.outline, 1)
        # A tall frame is too narrow for the whole sheet, whose empty corners run off its sides.
        self._cropped = cropped = stage.shape == "tall"
        if cropped:
            box = box._replace(left=stage.frame.left, right=stage.frame.right)
        self.view = view = View3D(stage, box, *levels, tips, *planes, height=self.height)
        camera = floor.camera(azimuth, tilt, _PERSPECTIVE)
        end = view.fit(camera, margin=0.25)
        posts = floor.outline
        if cropped:
            points = np.vstack([floor.flat.markers.points[floor.rows], (0, 0)])
            posts = Box.around(points @ floor.axes.T).corners @ floor.axes
        self._post = posts[view.project(posts, end)[:, 0].argmin()]
        if cropped:
            post = raised([self._post] * 2, [0, 1])
            end = view.fit(camera, raised(points, 1), points, post, tips, *planes, margin=0.45)
        self._tilting = view.move(view.over(floor.flat.plane), end, floor.outline)
        name = ("" if self.scale == 1 else "{k} thin ") + "(@vector, @bias)"
        self._name = Formula(stage, name, tag="normal name", k=short(self.scale))
        axis = stage.words.say("height-axis" if self.height == 1 else "stretched-height-axis")
        self._post_name = Label(stage, axis, stage.theme.muted, SMALL)

    def _cutting_plane(self, bias: float) -> Array:
        """(4, 3) corners of the plane v·x + b·z = 0, from under the floor to over the sheet."""
        floor, patch = self.floor, self.floor.patch
        slope = np.array([-bias / floor.norm, self.height])
        beyond = self._overhang / length(slope)
        room = Box(patch.left, -math.inf, patch.right, math.inf).chord((0, 0), (slope[0], 1))
        low, high = np.clip([-beyond, 1 + beyond], *(room or (-math.inf, math.inf)))
        heights = np.array([low, low, high, high])
        return floor.at(slope[0] * heights, floats(patch)[[1, 3, 3, 1]], heights)

    def look(self, tilted: float, risen: float, bias: float) -> None:
        self.view.look(self._tilting(tilted), (0, 0, 1, -risen), (*self.floor.vector, bias, 0))

    def show(self, risen: float, bias: float, *, opacity: float, tint: float) -> None:
        """The sheet at height `risen`, with each side of the boundary in its class's colour."""
        view, floor, theme = self.view, self.floor, self.stage.theme
        corners = raised(floor.outline, risen)
        if opacity <= 0:
            return
        with self.stage.faded(opacity):
            view.polygon(corners, theme.quiet(0.16), opacity=0.6, tag="sheet")
            values = floor.outline @ floor.vector + bias
            for label in (-1, 1):
                side = where_positive(corners, label * values)
                view.polygon(side, theme.of_class(label), opacity=0.17 * tint, order=0.05)
            self._loop(corners, theme.quiet(0.7))
            legs = np.stack([raised(floor.outline, 0), corners], axis=1)
            view.lines(legs, theme.quiet(0.5), HAIR, DASH, order=GUIDES)
            self._show_post(risen)

    def _show_post(self, risen: float) -> None:
        view, stage = self.view, self.stage
        ends = raised([self._post] * 2, [0, risen])
        view.lines(ends, stage.theme.muted, THIN)
        with stage.faded(risen**4):
            for text, at in zip("01", view.to_stage(ends) - (0.1, 0), strict=True):
                show_number(stage, text, at, RIGHT, stage.theme.muted, rank=Rank.LABEL)
            side = (0.6 if self._cropped else -0.3, 1)
            view.callout(self._post_name, ends[1], side, gap=0.26, rank=Rank.NAME)

    def _loop(self, corners: Array, colour: Colour, opacity: float = 1.0) -> None:
        sides = np.stack([corners, np.roll(corners, -1, axis=0)], axis=1)
        self.view.lines(sides, colour, 1.4 * HAIR, opacity=opacity, order=GUIDES)

    def show_origin(self, risen: float) -> None:
        """A dot, and the upright axis from it to the sheet."""
        place, layer = self.view.to_stage([(0, 0)]), self.view.layer((0, 0), ARROWS + 0.05)
        ink = self.stage.theme.ink
        self.stage.draw(Dots(place, ink, 0.06, layer=layer, tag="origin"))
        self.view.lines([(0, 0, 0), (0, 0, risen)], self.stage.theme.muted, THIN, DASH)

    def show_normal(self, bias: float, grown: float, opacity: float) -> None:
        """The vector (v, b), which has that share of its third entry."""
        view, theme = self.view, self.stage.theme
        tip = self.scale * np.append(self.floor.vector, grown * bias)
        shadow = raised(tip[:2], 0)
        with self.stage.faded(opacity):
            view.lines([np.zeros(3), shadow], theme.vector, THIN, DASH)
            view.lines([shadow, tip], theme.bias, MEDIUM, tag="third entry")
            view.arrow((0, 0), tip, theme.vector, tag="normal")
            start, end = view.to_stage([(0, 0, 0), tip])
            view.callout(self._name, tip, end - start, gap=0.12, opacity=grown)

    def show_cutting_plane(self, bias: float, grown: float) -> None:
        """The plane through the origin that is square to (v, b), grown from the origin."""
        if grown <= 0:
            return
        view, theme = self.view, self.stage.theme
        corners = grown * self._cutting_plane(bias)
        view.polygon(corners, theme.boundary, opacity=0.22, tag="blade")
        self._loop(corners, theme.boundary, 0.7)
        if self.height == 1:
            normal, up = np.append(self.floor.vector, bias), corners[2:].mean(axis=0)
            show_right_angle(view, (0, 0, 0), normal, up, size=0.24 * grown)

    def show_cut(self, bias: float, height: float, opacity: float) -> None:
        """The boundary, drawn at that height."""
        if (along := self.floor.crossing(bias)) is not None:
            ends = self.floor.at(along, self.floor.patch[1::2], height)
            self.view.lines(ends, self.stage.theme.boundary, THICK, opacity=opacity, tag="cut")
