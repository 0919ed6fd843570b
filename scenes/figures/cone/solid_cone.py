"""The data's own cone of solutions, as a solid in the three dimensions of z = (v, b)."""

import math
from itertools import pairwise

import numpy as np
import scipy

from perceptron_core.cones import cones
from perceptron_core.geometry import angle_of, length, perpendicular, unit
from perceptron_core.lifting import lengths
from perceptron_core.run import Run
from perceptron_core.types import Array, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.lens import Viewpoint
from perceptron_viz.drawing.marks import (
    HAIR,
    THICK,
    THIN,
    Dots,
    Layer,
    Lines,
    Polygons,
    Rank,
)
from perceptron_viz.drawing.motion import clamp, ease, ease_each, mix, stagger
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.drawing.theme import blend
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.canvas import FlatCanvas
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import circle
from perceptron_viz.parts.run.counting import between, sampled
from perceptron_viz.parts.text import Label
from perceptron_viz.parts.view3d import View3D

_MOST_ARROWS, _FEW_UPDATES = 40, 40
_TURNS = (0.35, -1.25, 0.3, -0.62, -0.42)
"""Where the camera rests, in radians from seeing the cone side on. At less, it points away."""
_TILT = math.radians(72)
_ROW_LENGTH, _UP = 1.4, np.array([0, 0, 0.3])
_ALONG_FLOOR = 0.36 * np.eye(3)[:2]
_BEHIND, _IN_FRONT = Layer.POINT + 2, Layer.POINT + 6

Moves = tuple[float, ...]
"""The progress of each of the camera's moves, from one of `_TURNS` to the next."""


def _arc(start: Array, end: Array, shares: Array) -> Array:
    """(k, d) unit vectors, at these k shares of the short way round between two unit vectors."""
    angle = 2 * np.arctan2(np.linalg.norm(end - start), np.linalg.norm(end + start))
    weights = np.stack([1 - shares, shares], axis=-1)
    rays = (weights * np.sinc(weights * angle / np.pi)) @ np.stack([start, end])
    return floats(rays / lengths(rays)[:, None])


def tour(edges: Array, start: Array, progress: float) -> Array:
    """A unit vector that leaves the unit `start`, circles close inside the cone, and comes back.

    It mixes `start` and the edges with no negative share, so it is strictly inside if `start` is.
    """
    sides = np.linalg.norm(np.roll(edges, -1, axis=0) - edges, axis=1)
    place = np.interp(progress * sides.sum(), np.cumsum([0, *sides]), np.arange(len(edges) + 1))
    side = min(int(place), len(edges) - 1)
    rim = _arc(edges[side], edges[(side + 1) % len(edges)], np.array([place - side]))[0]
    share = 0.85 * np.sin(np.pi / 2 * min(1, 6 * progress, 6 * (1 - progress))) ** 2
    return unit((1 - share) * start + share * rim)


def _disc_under(points: Array) -> Array:
    """(m, 2): a round patch of the floor that holds the shadows of (n, 3) points."""
    middle = Box.around(points[:, :2]).at()
    radius = max(0.6, float(lengths(points[:, :2] - middle).max()))
    return circle(middle, 1.04 * radius)[:-1:2]


class SolidCone:
    """The cone goes on for ever, and is cut off flat where learning ends.

    Only directions matter, so the weights are drawn with that end 1 from the origin, and the rows
    to a scale of their own. The floor lies under everything.
    """

    def __init__(self, stage: Stage, box: Box, data: Dataset, u: Array, run: Run) -> None:
        self.stage, self.theme, self.run = stage, stage.theme, run
        self.cones = cones(run.lifted, u)
        edges, self._counts = self.cones.solutions, sampled(run.updates)
        self._axis = unit(unit(edges.sum(axis=0)) + u)
        self._inside = unit(run.weights[-1]) if run.converged else u
        longest = float(lengths(run.weights[self._counts]).max())
        self.scale = (
            length(self._to_end(self._inside)) / length(run.weights[-1])
            if run.converged
            else 1 / longest
        )
        self._rim, self._states = self._to_end(edges), self.scale * run.weights[self._counts]
        rows = run.lifted[data.shown]
        self._rows = _ROW_LENGTH * rows / np.quantile(lengths(rows), 0.9)
        self._rows /= np.maximum(1, lengths(self._rows) / (1.2 * _ROW_LENGTH))[:, None]
        directions, self._labels = rows / lengths(rows)[:, None], np.sign(rows[:, 2])
        self._outermost = (self.cones.spanned @ directions.T).argmax(axis=1)
        self.is_outermost = np.isin(np.arange(len(rows)), self._outermost)
        every = math.ceil(len(rows) / _MOST_ARROWS)
        self._has_arrow = self.is_outermost | (np.arange(len(rows)) % every == 0)
        self._faces = np.stack([0 * self._rim, self._rim, np.roll(self._rim, -1, axis=0)], axis=1)
        self._normals = np.cross(self._faces[:, 1], self._faces[:, 2])
        self._face_of = np.abs(directions @ (self._normals.T / lengths(self._normals))).argmax(1)

        held = np.vstack([self._rows, self._rim, self._states, _UP])
        self._origin = floats([0, 0, max(0.5, 0.06 - held[:, 2].min())])
        self.view = view = View3D(stage, box, held + self._origin, held[:, :2])
        first = np.vstack([self._rows, self._rows * self._labels[:, None], _UP]) * 1.04
        solid = np.vstack([self._rim, self._rim + _UP / 2, self._states, 1.3 * _UP])
        subjects = [first, first, np.vstack([solid, self._rows[self._outermost]]), solid, solid]
        self._floors = [_disc_under(subject) for subject in subjects]
        framings = [
            view.fit(
                Viewpoint(angle_of(self._axis[:2]) + turn, _TILT, 0.25),
                subject + self._origin,
                floor,
                1.2 * _ALONG_FLOOR,
                margin=0.12,
            )
            for turn, subject, floor in zip(_TURNS, subjects, self._floors, strict=True)
        ]
        self._moves = [view.move(*ends, np.zeros(3)) for ends in pairwise(framings)]
        self._flat = FlatCanvas(stage, stage.frame)
        self.markers = Markers(stage, self._flat, data)
        self._names = [
            Formula(stage, name, size=LARGE)
            for name in ("vector(@vector _1)", "vector(@vector _2)", "@bias")
        ]
        self._z = Formula(stage, "@weights", size=LARGE, tag="z name")
        self._solutions = Label(stage, stage.words.say("solutions-name"), stage.theme.best, LARGE)

    def _to_end(self, directions: Array) -> Array:
        """Where (..., 3) unit vectors meet the flat end. A very wide cone is rounded off."""
        return floats(directions / np.maximum(directions @ self._axis, 0.5)[..., None])

    def to_stage(self, points: Array) -> Array:
        return self.view.to_stage(points + self._origin)

    def look(self, moves: Moves) -> None:
        """Call this first. The other methods take the same `moves`, to key their cached marks."""
        latest = max(0, sum(share > 0 for share in moves) - 1)
        self.view.look(self._moves[latest](moves[latest]))

    @cached_marks
    def show_room(self, moves: Moves) -> None:
        """The floor, with the two axes that run along it, and the one that stands on it."""
        view, origin, muted = self.view, self._origin, self.theme.muted
        view.floor(self._floors[0] + np.tensordot(moves, np.diff(self._floors, axis=0), 1), 0.2)
        start = view.to_stage(np.zeros(3))
        for name, tip in zip(self._names, [*_ALONG_FLOOR, origin + _UP], strict=True):
            end = view.to_stage(tip)
            show_arrow(self.stage, start, end, muted, THIN, layer=Layer.POINT - 1, casing=0)
            view.callout(name, tip, end - start, gap=0.08, rank=Rank.NAME)
        self.stage.draw(Dots(self.to_stage(np.zeros((1, 3))), self.theme.ink, 0.05))

    def rows_kept(self, picked: float, built: float) -> Array:
        """Each row's opacity. The inner ones go first, and the rest as their faces are built."""
        waiting = 1 - ease_each(2 * (built * len(self._faces) - self._face_of) - 1)
        return floats(np.where(self.is_outermost, waiting, 1 - picked))

    def show_fan(self, opacity: float) -> None:
        """Webs between the outermost arrows, which hold all the others."""
        tips = self.to_stage(self._rows[self._outermost])
        webs = np.stack([0 * tips + self.to_stage(np.zeros(3)), tips, np.roll(tips, -1, 0)], axis=1)
        with self.stage.faded(opacity):
            self.stage.draw(
                Polygons(webs, self.theme.best, opacity=0.1, layer=Layer.POINT - 2),
                Lines(webs[:, 1:], self.theme.best, THIN, layer=Layer.POINT - 2, tag="fan"),
            )

    def show_rows(
        self, starts: Array, flown: float, flipped: float, grown: float, rows: Array
    ) -> None:
        """The points fly in from stage points, flip and grow arrows. `rows` are their opacities."""
        stage, turned = self.stage, np.ones(len(self._rows))
        turned[self._labels < 0] = 2 * stagger(flipped, self._rows[self._labels < 0, 0], 0.35) - 1
        places = self._rows * turned[:, None]
        seen, tail = mix(starts, self.to_stage(places), flown), self.to_stage(np.zeros(3))
        for opacity in np.unique(rows[rows > 0]).tolist():
            own = rows == opacity
            with stage.faded(opacity * clamp(9 * flown)):
                self.view.shadows(
                    places[own], self.markers.radius * 0.7, opacity=ease(4 * flown - 3)
                )
                self.markers.show(seen, only=own, tag="lifted")
                for row in np.flatnonzero(own & self._has_arrow & (grown > 0)):
                    way = seen[row] - tail
                    tip = tail + grown * (way - unit(way) * self.markers.radius)
                    colour = self.theme.of_class(self._labels[row])
                    show_arrow(
                        stage, tail, tip, colour, THIN, layer=Layer.POINT - 1, casing=0, tag="row"
                    )

    @cached_marks
    def show_solutions(self, moves: Moves, built: float, closed: float) -> None:
        """The faces are `built` in turn, and then the end is `closed`. The near ones are sheer."""
        stage, theme, rim = self.stage, self.theme, self._rim
        if not built:
            return
        faces, normals = self._faces, self._normals
        outward = -np.sign(normals[0] @ self._axis)
        shares = [ease(built * len(rim) - index) for index in range(len(rim))]
        sides = zip([*faces, rim[::-1]], [*normals, self._axis], [*shares, closed], strict=True)
        for corners, normal, share in sides:
            seen = self.to_stage(corners)
            is_near = outward * (perpendicular(seen) * np.roll(seen, -1, axis=0)).sum() > 0
            light = float(self.view.light(normal))
            colour = blend(
                blend((0, 0, 0), theme.best, 0.25 + 0.75 * light), (1, 1, 1), 0.2 * light**3
            )
            layer, outline = _IN_FRONT if is_near else _BEHIND, np.vstack([seen, seen[:1]])
            with stage.faded(share):
                stage.draw(
                    Polygons(
                        seen, colour, opacity=0.55 if is_near else 0.33, layer=layer, tag="face"
                    ),
                    Lines(
                        outline,
                        theme.best,
                        1.3 * THIN if is_near else HAIR,
                        layer=layer + 1,
                        tag="solutions rim",
                    ),
                )
        with stage.faded(closed):
            shadow = self.view.to_stage(np.vstack([rim[:, :2], (0, 0)]))
            shadow = shadow[scipy.spatial.ConvexHull(shadow, qhull_options="QJ").vertices]
            stage.draw(
                Polygons(shadow, theme.muted, opacity=0.2, layer=Layer.POINT - 3, tag="cone shadow")
            )
            # A soft choice of the highest corner, so that the name glides as the camera moves.
            heights = self.to_stage(rim)[:, 1]
            weights = np.exp(4 * (heights - heights.max()))
            top = weights @ rim / weights.sum() + self._origin
            self.view.callout(self._solutions, top, (0, 1), gap=0.35)

    def walked(self, updates: float) -> Array:
        """The weights as they are drawn. They move straight in each update."""
        return floats(self.scale * between(self.run.weights, updates))

    def toured(self, progress: float) -> Array:
        """A solution on the cone's end: at first the run's last weights, if they are one."""
        return self._to_end(tour(self.cones.solutions, self._inside, progress))

    def show_trail(self, updates: float) -> None:
        trail = self.to_stage(
            np.vstack([self._states[self._counts <= updates], self.walked(updates)])
        )
        colour, is_few = self.theme.vector, self.run.updates < _FEW_UPDATES
        width, layer = THIN if is_few else HAIR, Layer.ARROW - 1
        self.stage.draw(Lines(trail, colour, width, opacity=0.7, layer=layer, tag="trail"))
        if is_few:
            self.stage.draw(Dots(trail[:-1], colour, 0.045, opacity=0.7, layer=layer))

    def show_z(self, z: Array) -> None:
        tail, tip = self.to_stage(np.array([0 * z, z]))
        with self.stage.faded(ease(length(tip - tail) / 0.4)):
            self.view.arrow_shadow(self._origin, z + self._origin)
            show_arrow(self.stage, tail, tip, self.theme.vector, 1.2 * THICK, casing=0.06, tag="z")
            self.view.callout(self._z, z + self._origin, tip - tail, gap=0.12, rank=Rank.LABEL - 1)
