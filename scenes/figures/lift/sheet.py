"""The data's plane raised to height 1, and the plane through the origin that cuts it."""

import math

import numpy as np

from perceptron_core.geometry import length
from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import RIGHT, Box, where_positive
from perceptron_viz.drawing.lens import raised
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THICK, THIN, Dots, Layer, Lines, Rank
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.drawing.theme import Colour, blend
from perceptron_viz.parts.angle import show_right_angle
from perceptron_viz.parts.floor import Floor
from perceptron_viz.parts.text import Label, show_number
from perceptron_viz.parts.view3d import GUIDES, View3D
from perceptron_viz.words.numbers import round_steps

_TRUE_SCALE = (1.2, 16.0)
"""Floors of this size can show a height of 1 as it is."""
_PERSPECTIVE = 0.16
_RISES = {"wide": 1.3, "square": 1.6, "tall": 4.2}
"""Factors on height that part the sheet from the floor, in views that show no right angle."""
_ASIDE = 14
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
        self._overhang = 0.05 * size / math.sqrt(_RISES[stage.shape])
        longest = max(length([*floor.vector, b / self.height]) for b in (bias, new_bias))
        self.scale = min(floor.flat.arrow.scale, round_steps(0.28 * size / longest)[0])
        """The factor at which the vector is drawn."""
        self.view = View3D(
            stage, stage.area, floor.outline, raised(floor.outline, 1), height=self.height
        )
        azimuth = (_ASIDE if bias > 0 else -_ASIDE) if azimuth is None else azimuth
        tilt *= 0.8 if stage.shape == "tall" else 1
        self.facing = floor.camera(azimuth, tilt, _PERSPECTIVE)._replace(rise=_RISES[stage.shape])
        off_square = math.remainder(azimuth, 180)
        self.edge_on = self.facing._replace(
            azimuth=self.facing.azimuth - math.radians(off_square),
            tilt=math.pi / 2 - 1e-3,
            perspective=0,
            rise=1,
        )
        self.glancing = self.facing._replace(
            azimuth=self.edge_on.azimuth + math.radians(off_square) / 7,
            tilt=max(self.facing.tilt, math.radians(84)),
            rise=1,
        )
        """Nearly edge on to the cutting plane, where its right angle looks like one."""
        self.levels = np.vstack([raised(floor.outline, 0), raised(floor.outline, 1)])
        seen = self.view.project(floor.outline, self.view.fit(self.facing))
        reached = [0, self.tip(0) @ floor.at(1, 0), -bias / floor.norm, -new_bias / floor.norm]
        reach = min(reached) - 1.1 * self.height, max(reached) + 0.6 * self.height
        self._close = floor.at(np.clip(reach, *patch[::2]), 0, [[0], [1.35]]).reshape(-1, 3)
        """What a close view holds of the floor and the sheet."""
        nearest = self._close[
            self.view.project(self._close, self.view.fit(self.edge_on))[:2, 0].argmin()
        ]
        self._posts = floor.outline[seen[:, 0].argmin()], nearest[:2]
        """Where the axis of height stands, in a whole view and in a close one."""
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
        """What the camera must hold, close up, with the vector and its plane at these biases."""
        return [
            self._close,
            *(1.2 * self.tip(b) for b in biases),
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
                if len(side) and (shown := self._edge_on() * tint):
                    # Edge on, a side is only a band.
                    band, own = view.to_stage(side), theme.of_class(label)
                    ends = band[[band[:, 0].argmin(), band[:, 0].argmax()]]
                    mark = Lines(ends, own, 0.4, layer=Layer.GRID, clip=view.box)
                    self.stage.draw(mark.faded(0.22 * shown))
            self._loop(corners, blend(theme.background, theme.best, 0.7))
            tops = places[floor.rows & floor.few]
            self._loop(raised(floor.outline, 0), theme.quiet(0.3))
            view.shadows(tops, round(0.8 * markers.radius, 3), opacity=threads)
            stems = np.stack([tops * (1, 1, 0), tops], axis=1)
            view.lines(stems, theme.muted, HAIR, opacity=0.7 * threads, tag="stems")

    def _edge_on(self) -> float:
        return clamp(1 - 20 * (math.pi / 2 - 1e-3 - self.view.framing.camera.tilt))

    def show_post(self, risen: float, close: float) -> None:
        """The axis of height, which comes in from the corner as the view gets `close`."""
        if risen <= 0:
            return
        view, stage, colour = self.view, self.stage, self.stage.theme.best
        ends = raised([mix(*self._posts, close)] * 2, [0, risen])
        view.lines(ends, colour, MEDIUM)
        with stage.faded(risen**4):
            at = view.to_stage(ends).mean(axis=0) - (0.14, 0)
            show_number(
                stage, "1", at, RIGHT, colour, size=LARGE, rank=Rank.LABEL, clip=stage.frame
            )
            # Close up it would lie on the points, so it stays only as a warning.
            named = 1 - close * (self.height == 1)
            view.callout(self._post_name, ends[1], (0.2, 1), opacity=named, rank=Rank.NAME)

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
        if self.height == 1:
            normal, up = np.append(self.floor.vector, bias), corners[2:].mean(axis=0)
            with self.stage.faded(clamp(5 - 4 * view.framing.camera.rise)):
                show_right_angle(view, (0, 0, 0), normal, up, size=0.35 * grown)
        side = view.to_stage(corners[[0, 3]])
        edge = Lines(side, theme.boundary, THICK, opacity=self._edge_on(), layer=Layer.TEXT - 2)
        self.stage.draw(edge)
        top = corners[view.to_stage(corners)[:, 1].argmax()]
        view.callout(self._plane_name, top, (1, 0.3), opacity=named)
        middle = self.floor.at(-0.6 * bias / self.floor.norm, 0, 0.6)
        view.callout(self._plane_name, middle, (-1, 0.2), opacity=self._edge_on())

    def show_ghost(self, bias: float, opacity: float) -> None:
        """The plane and the vector as they were at this bias, seen from the side."""
        view, theme = self.view, self.stage.theme
        ends = self._cutting_plane(bias)[[0, 3]]
        with self.stage.faded(opacity):
            view.lines(ends, theme.boundary, THIN, DASH, opacity=0.6, tag="ghost plane")
            with self.stage.faded(0.22):
                view.arrow(np.zeros(3), self.tip(bias), theme.vector, tag="ghost vector")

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
        """The line in which the plane meets the sheet. Seen edge on, it is only a dot."""
        floor, view, colour = self.floor, self.view, self.stage.theme.boundary
        if drawn <= 0 or (along := floor.crossing(bias)) is None:
            return
        ends = floor.at(along, floor.patch[1::2], 1)
        line = [ends[0], ends[0] + drawn * (ends[1] - ends[0])]
        view.lines(line, colour, 1.4 * THICK, order=0.45, tag="cut")
        middle = view.to_stage([ends.mean(axis=0)])
        self.stage.draw(Dots(middle, colour, 0.12, opacity=self._edge_on(), layer=Layer.TEXT - 1))
        far = ends[(ends @ view.framing.camera.axes[2]).argmin()]
        view.callout(self._boundary_name, far, (0, 1), gap=0.6, opacity=self._edge_on())
