"""The data's own cones, in the three dimensions of z = (v, b)."""

from itertools import pairwise

import numpy as np
import scipy

from perceptron_core.cones import cones
from perceptron_core.geometry import length, perpendicular, unit
from perceptron_core.lifting import lengths
from perceptron_core.types import Array, floats
from perceptron_scenes.figures.cone.agreements import Walk
from perceptron_scenes.figures.cone.flat_cone import cone_names
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.lens import raised
from perceptron_viz.drawing.marks import HAIR, THIN, Dots, Layer, Polygons
from perceptron_viz.drawing.motion import ease
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.lifted_points import LiftedPoints, along_moves, sheet_outline, side_on
from perceptron_viz.parts.text import Label
from perceptron_viz.parts.view3d import ARROWS, GUIDES, View3D

_ALONG_ARC = np.linspace(0, 1, 9)
_ORBIT = (-0.1, 0.55)
"""The camera's walk round the figure, in radians from seeing u side on."""

Moves = tuple[float, float, float]
"""The progress of the camera's moves: out to each cone in turn, and then round them."""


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


def _dome(edges: Array, u: Array) -> Array:
    """(k, m, m, 3): where a cone of k edges meets the unit sphere, as arcs from its rim to u."""
    rims = (_arc(*ends, _ALONG_ARC) for ends in zip(edges, np.roll(edges, -1, 0), strict=True))
    return np.array([[_arc(point, u, _ALONG_ARC) for point in rim] for rim in rims])


class SolidCone:
    """Both cones go on for ever. They are drawn as far as a ball that holds the points, or z."""

    def __init__(self, stage: Stage, box: Box, data: Dataset, u: Array, walk: Walk) -> None:
        self.stage, self.theme, self.walk, self._u = stage, stage.theme, walk, u
        rows = walk.run.lifted
        self.cones = cones(rows, u)
        radius, states = float(lengths(rows).max()), walk.scale * walk.states
        self._spanned = radius * _dome(self.cones.spanned, u)
        reach = max(1.15 * radius, 1.2 * float(lengths(states).max()))
        self._solutions = reach * _dome(self.cones.solutions, u)
        sheet = raised(sheet_outline(data.X[data.shown]), 1)
        held = (rows[data.shown], self._spanned, self._solutions, states)
        self.view = view = View3D(stage, box, sheet, *held)
        self.points = LiftedPoints(view, data)
        first, last = (side_on(u, -turn)._replace(perspective=0.15) for turn in _ORBIT)
        near = view.fit(first, sheet, rows[data.shown], np.zeros(3))
        framings = [near, view.fit(first, self._spanned, held[0], np.zeros(3), margin=0.5)]
        framings += [view.fit(camera, *held, margin=0.4) for camera in (first, last)]
        self._moves = [view.move(*ends, rows[data.shown]) for ends in pairwise(framings)]
        self._spanned_name, self._solutions_name = cone_names(stage)
        self._looking: Moves | None = None

    def look(self, moves: Moves) -> None:
        """Call this first. The other methods take the same `moves`, to key their cached marks."""
        if moves != self._looking:
            self.view.look(along_moves(self._moves, moves))
            self._looking = moves

    @cached_marks
    def show_sheet(self, moves: Moves, opacity: float) -> None:
        self.points.show_sheet(opacity=opacity)

    @cached_marks
    def show_points(self, moves: Moves, reflected: float, spokes: float, ghosts: float) -> None:
        self.points.show(1, reflected, spokes=spokes, ghosts=ghosts)

    def _show_cone(self, solid: Array, colour: Colour, opacity: float, tag: str) -> None:
        view, rims = self.view, solid[:, :, 0]
        # Seen from anywhere, a convex solid covers just the hull of its surface's points.
        seen = view.to_stage(np.vstack([solid.reshape(-1, 3), np.zeros(3)]))
        outline = seen[scipy.spatial.ConvexHull(seen, qhull_options="QJ").vertices]
        self.stage.draw(Polygons(outline, colour, opacity=opacity, layer=Layer.GRID, clip=view.box))
        view.lines(rims, colour, THIN, tag=f"{tag} rim")
        view.lines(np.stack([0 * rims[:, 0], rims[:, 0]], axis=1), colour, HAIR * 1.4)
        view.lines(solid[:, 0], colour, HAIR, opacity=0.35, order=GUIDES)

    def _name(self, name: Label, solid: Array, side: tuple[float, float], opacity: float) -> None:
        # A soft choice of the outermost point, so that the name glides as the camera moves.
        corners = solid.reshape(-1, 3)
        reach = self.view.to_stage(corners) @ side
        weights = np.exp(6 * (reach - reach.max()))
        self.view.callout(name, weights @ corners / weights.sum(), side, gap=0.3, opacity=opacity)

    @cached_marks
    def show_spanned(self, moves: Moves, grown: float, named: float) -> None:
        if grown > 0:
            self._show_cone(grown * self._spanned, self.theme.radius, 0.16, "spanned")
            self._name(self._spanned_name, self._spanned, (-0.35, 0.94), named)

    @cached_marks
    def show_solutions(self, moves: Moves, grown: float) -> None:
        if grown > 0:
            self._show_cone(grown * self._solutions, self.theme.best, 0.25, "solutions")
            self._name(self._solutions_name, self._solutions, (0.5, 0.8), ease(4 * grown - 3))

    def toured(self, progress: float) -> Array:
        """A solution as long as the run's last z: at first that z, if it is one."""
        run = self.walk.run
        start = unit(run.weights[-1]) if run.converged else self._u
        return floats(length(run.weights[-1]) * tour(self.cones.solutions, start, progress))

    def show_trail(self, trail: Array) -> None:
        view, colour, few = self.view, self.theme.vector, len(trail) < 40
        view.lines(trail, colour, THIN if few else HAIR, opacity=0.5, order=ARROWS, tag="trail")
        if few:
            self.stage.draw(Dots(view.to_stage(trail[:-1]), colour, 0.04, layer=Layer.TEXT - 2))

    def show_z(self, tip: Array) -> None:
        """`tip` is z at the walk's scale."""
        view = self.view
        view.arrow((0, 0, 0), tip, self.theme.vector, tag="z")
        along = view.to_stage(tip) - view.to_stage(0 * tip)
        view.callout(self.walk.name, 0.92 * tip, -perpendicular(along), opacity=ease(length(along)))
