"""The geometric margin, measured in the plane, and R and γ, measured on the lifted points."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from perceptron_core.geometry import feet, perpendicular, unit
from perceptron_core.lifting import lengths, lift
from perceptron_core.margins import Margin
from perceptron_core.proof import Promise
from perceptron_core.types import Array, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.lens import Viewpoint, raised
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THIN, Layer, Lines, Polygons
from perceptron_viz.drawing.motion import mix_each, stagger
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.parts.boundary import Boundary, show_band
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.lifted_points import LiftedPoints, along_moves, sheet_outline, side_on
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane, circle
from perceptron_viz.parts.view3d import ARROWS, GUIDES, View3D

_MOST_GAUGES = 6
_RING = circle((0, 0), 1)
_LEADER = 0.75
FIRST_TURN = 0.55
"""Radians between the first direction that is tried and the best one."""


class Slab:
    """The widest empty slab between the classes. Half its width is the geometric margin."""

    def __init__(self, plane: Plane, markers: Markers, widest: Margin, tag: str = "slab") -> None:
        self.plane, self.markers, self.widest, self.tag = plane, markers, widest, tag
        self._middle = Boundary(plane, width=THIN, tag=f"{tag} middle")

    def show(self, share: float, nearest: Array, measured: float = 1.0) -> None:
        """At `share` of its full width. The (k, 2) `nearest` points are ringed and `measured`."""
        plane, (v, b, *_) = self.plane, self.widest
        colour = plane.stage.theme.boundary
        self._middle.show(v, b, tint=0)
        show_band(plane, v, b, share, tag=self.tag)
        nearest = nearest[:_MOST_GAUGES]
        ends = nearest - np.outer(nearest @ v + b, unit(v)) * self.widest.margin
        cap = np.outer([-1, 1], perpendicular(unit(v))) * 0.06 / plane.scale
        gauges = np.vstack([np.stack([nearest, ends], axis=1), ends[:, None] + cap])
        with plane.stage.faded(measured):
            plane.lines(gauges, colour, MEDIUM, layer=Layer.LINE + 2, tag=f"{self.tag} gauges")
            self.markers.ring(nearest, colour, tag=f"{self.tag} rings")


class Ball:
    """The smallest ball about the origin that holds every a. It needs a camera in parallel."""

    def __init__(self, points: LiftedPoints, A: Array, promise: Promise) -> None:
        self.points, self.view, self.radius = points, points.view, promise.radius
        self.farthest = A[lengths(A).argmax()]
        self.camera = side_on(self.farthest)
        self.outline = self.radius * _RING @ self.camera.axes[:2]
        self._name = Formula(self.view.stage, "@radius", size=LARGE)
        latitudes = np.radians([-60, -30, 0, 30, 60])[:, None]
        self._rings = raised(np.cos(latitudes)[..., None] * _RING, np.sin(latitudes))

    def show(self, size: float, measured: float) -> None:
        """At `size` times R, with its radius `measured` that far."""
        view, colour, radius = self.view, self.view.stage.theme.radius, size * self.radius
        rim = view.to_stage(np.zeros(3)) + radius * view.framing.scale * _RING
        view.stage.draw(
            Polygons(rim, colour, opacity=0.06, layer=Layer.GRID - 1, clip=view.box),
            Lines(rim, colour, THIN, layer=Layer.GRID, clip=view.box, tag="ball"),
        )
        view.lines(radius * self._rings, colour, HAIR, opacity=0.3, order=GUIDES)
        spoke = np.outer([0, measured], self.farthest)
        view.lines(spoke, colour, MEDIUM, tag="radius")
        self.points.ring(self.farthest, colour, measured)
        along = view.to_stage(self.farthest) - view.to_stage(np.zeros(3))
        view.callout(self._name, 0.8 * self.farthest, -perpendicular(along), opacity=measured)


class Shadows:
    """Every a's shadow on a direction that turns in the picture's plane, and the worst of them."""

    def __init__(self, points: LiftedPoints, A: Array, promise: Promise) -> None:
        self.points, self.view, self._A, self.promise = points, points.view, A, promise
        u = promise.direction
        self.camera = side_on(u)
        self._aside = np.cross(self.camera.axes[2], u)
        self._places = points.places()
        across = np.stack([self._aside, self.camera.axes[2]])
        spread = Box.around(np.vstack([self._places @ across.T, (0, 0)]))
        self._wall = spread.inset(-0.04 * promise.radius).corners[[0, 1, 2, 3, 0]] @ across
        tried = [self.direction(turn) for turn in (-FIRST_TURN / 3, 0, FIRST_TURN)]
        shadows = self._places @ np.transpose(tried)
        self._reach = 1.2 * max(shadows.max(), 0.4 * promise.radius)
        self._behind = min(1.1 * shadows.min(), -0.15 * self._reach)
        ends = np.multiply.outer([self._behind, self._reach], tried).reshape(-1, 3)
        self.content = np.vstack([self._places, ends, self._wall + promise.gamma * u])
        self._u = Formula(self.view.stage, "@best", size=LARGE)
        self._gamma = Formula(self.view.stage, "@margin", size=LARGE)

    def direction(self, turn: float) -> Array:
        return floats(math.cos(turn) * self.promise.direction + math.sin(turn) * self._aside)

    def worst(self, turn: float) -> float:
        return float((self._A @ self.direction(turn)).min())

    def show(self, turn: float, dropped: float, marked: float) -> None:
        view, theme, u = self.view, self.view.stage.theme, self.direction(turn)
        reach, places, some = self._reach, self._places, self.points.some
        view.lines(np.outer([self._behind, 0], u), theme.quiet(0.6), HAIR * 1.4)
        view.arrow((0, 0, 0), reach * u, theme.best, THIN, tag="direction")
        across = perpendicular(unit(view.to_stage(reach * u) - view.to_stage(0 * u)))
        view.callout(self._u, 0.95 * reach * u, across)
        if dropped > 0:
            ends = mix_each(places, feet(places, u), stagger(dropped, -places @ u))
            drops = np.stack([places[some], ends[some]], axis=1)
            view.lines(drops, theme.quiet(0.5), HAIR, DASH, order=GUIDES, tag="drops")
            view.markers(self.points.markers, ends, size=0.55, tag="feet")
        with view.stage.faded(marked):
            worst = self._A[np.argmin(self._A @ u)]
            colour = theme.best if worst @ u > 0 else theme.mistake
            view.lines([0 * u, feet(worst, u)], colour, 0.1, order=ARROWS, tag="worst shadow")
            view.lines([worst, feet(worst, u)], colour, THIN, DASH)
            self.points.ring(worst, colour)

    def show_wall(self) -> None:
        """The plane at γ along u, which no a is short of."""
        view, (_, gamma, u, _) = self.view, self.promise
        colour, rim = view.stage.theme.best, self._wall + gamma * u
        view.polygon(rim[:-1], colour, opacity=0.1)
        view.lines(rim, colour, HAIR * 1.4, tag="wall")
        along = unit(view.to_stage(self.promise.radius * u) - view.to_stage(0 * u))
        # Behind the origin no point can lie, so there the name has room.
        side = unit(-perpendicular(along) - 1.2 * along)
        leader = view.to_stage(gamma * u / 2) + np.outer([0.12, _LEADER], side)
        view.stage.draw(Lines(leader, colour, HAIR * 1.4, layer=Layer.ARROW))
        view.callout(self._gamma, gamma * u / 2, side, gap=_LEADER + 0.06)


class LiftedSpace:
    """The lifted points and both gauges, seen by a camera that goes from one plane to another."""

    def __init__(self, box: Box, data: Dataset, promise: Promise, planes: list[Plane]) -> None:
        first, last = planes
        X, A = data.X[data.shown], lift(data.X, data.labels())
        sheet = raised(sheet_outline(X), 1)
        self.view = view = View3D(first.stage, box, sheet, A[data.shown], np.zeros(3))
        self.points = LiftedPoints(view, data)
        self.ball, self.shadows = Ball(self.points, A, promise), Shadows(self.points, A, promise)
        slanted = view.fit(Viewpoint(0.2, 1.0), margin=0.15)
        framings = [
            view.over(first),
            slanted,
            view.fit(self.ball.camera, self.ball.outline, margin=0.1),
            view.fit(self.shadows.camera, self.shadows.content, margin=0.35),
            view.fit(side_on(promise.direction, -0.2), self.shadows.content, margin=0.35),
            slanted,
            view.over(last),
        ]
        in_view = zip(pairwise(framings), [X, *[A[data.shown]] * 4, X], strict=True)
        self._moves = [view.move(*ends, points) for ends, points in in_view]

    def look(self, moves: Sequence[float]) -> None:
        """With the progress of each of the camera's six moves."""
        self.view.look(along_moves(self._moves, moves))
