"""Exact back-to-front order among flat sheets, and whatever lies between them.

Sorting by distance goes wrong for large polygons. Here space is cut along the plane of every sheet
(a wall), and for each wall the far side is painted first, then the wall, then the near side.
"""

from collections.abc import Iterator

import numpy as np

from perceptron_core.geometry import perpendicular
from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import where_positive
from perceptron_viz.drawing.marks import Layer

_ON_WALL = 1e-7
_BACK, _FRONT = Layer.TINT, Layer.TEXT - 1


class Cells:
    """`walls` is (w, 4): n·p + d is the distance from each, positive on the viewer's side."""

    def __init__(self, walls: Array) -> None:
        self._walls = walls
        self._weights = (_FRONT - _BACK) / 3.0 ** np.arange(1, len(walls) + 1)
        self.room = (_FRONT - _BACK) / 3.0 ** len(walls)
        """How far above its first layer a cell's layers reach."""

    def _sides(self, points: Array) -> Array:
        """(..., m, w) distances of shapes of m points. One that lies in a wall ignores the rest."""
        distances = points @ self._walls[:, :3].T + self._walls[:, 3]
        apart = np.abs(distances) >= _ON_WALL
        free = np.logical_and.accumulate(apart.any(axis=-2, keepdims=True), axis=-1)
        return np.where(apart & free, distances, 0.0)

    def layers(self, points: Array) -> Array:
        """The first layer of the cell of each of the (..., 3) points."""
        return self._layers(self._sides(points[..., None, :])[..., 0, :])

    def _layers(self, sides: Array) -> Array:
        return floats(_BACK + ((np.sign(sides) + 1) * self._weights).sum(axis=-1))

    def segments(self, ends: Array) -> tuple[Array, Array]:
        """(k, 2, 3) segments cut at the walls, in their order, and the layer of each piece."""
        sides = self._sides(ends)
        first, last = sides[:, 0], sides[:, 1]
        crosses = first * last < 0
        if crosses.any():
            cuts = np.divide(first, first - last, out=np.ones_like(first), where=crosses)
            stops = np.sort(np.column_stack([np.zeros(len(ends)), cuts, np.ones(len(ends))]))
            along = ends[:, :1] + stops[..., None] * (ends[:, 1:] - ends[:, :1])
            ends = np.stack([along[:, :-1], along[:, 1:]], axis=2)[np.diff(stops) > 0]
        return ends, self.layers((ends[:, 0] + ends[:, 1]) / 2)

    def lines(self, points: Array) -> Iterator[tuple[Array, float]]:
        """(m, 3) or (k, m, 3) polylines, as pieces that each lie in one cell, with their layers."""
        paths = points.reshape(-1, *points.shape[-2:])
        sides = np.sign(self._sides(paths)).reshape(-1, len(self._walls))
        if len(sides) and (sides == sides[0]).all():
            yield paths if paths.shape[1] == 2 else points, float(self._layers(sides[0]))
            return
        if paths.shape[1] == 2:
            pieces, layers = self.segments(paths)
            for layer in np.unique(layers).tolist():
                yield pieces[layers == layer], layer
            return
        _, layers = self.segments(np.stack([paths[:, :-1], paths[:, 1:]], 2).reshape(-1, 2, 3))
        if len(np.unique(layers)) == 1:
            yield points, float(layers[0])
            return
        for path in paths:
            pieces, layers = self.segments(np.stack([path[:-1], path[1:]], axis=1))
            starts = [0, *(np.flatnonzero(np.diff(layers)) + 1).tolist()]
            for start, end in zip(starts, [*starts[1:], len(pieces)], strict=True):
                yield np.vstack([pieces[start:end, 0], pieces[end - 1, 1]]), float(layers[start])

    def polygon(self, corners: Array) -> Iterator[tuple[Array, float]]:
        """A convex (m, 3) polygon, as pieces that each lie in one cell, with their layers."""
        if len(corners) < 3:
            return
        sides = self._sides(corners)
        crossed = np.flatnonzero((sides.min(axis=0) < 0) & (sides.max(axis=0) > 0))
        if not len(crossed):
            yield corners, float(self.layers(corners.mean(axis=0)))
            return
        for sign in (-1, 1):
            yield from self.polygon(where_positive(corners, sign * sides[:, crossed[0]]))


def inside(segments: Array, corners: Array) -> Array:
    """What lies inside an anticlockwise, convex (m, 2) polygon of the (k, 2, 2) segments."""
    inward = perpendicular(np.roll(corners, -1, axis=0) - corners)
    first, last = np.moveaxis(segments @ inward.T - (inward * corners).sum(axis=1), 1, 0)
    cuts = np.divide(first, first - last, out=np.full_like(first, np.inf), where=first != last)
    enters = np.where((first < 0) & (last >= first), cuts, 0).max(axis=1)
    leaves = np.where((last < 0) & (last < first), cuts, 1).min(axis=1)
    kept = enters < leaves
    start, step = segments[kept, :1], segments[kept, 1:] - segments[kept, :1]
    return floats(start + np.column_stack([enters, leaves])[kept, :, None] * step)
