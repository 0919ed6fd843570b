"""The loss as a shaded surface over the vector's two entries, at one bias."""

from functools import lru_cache

import numpy as np
from scipy.ndimage import binary_dilation

from perceptron_core.activations import sigmoid
from perceptron_core.geometry import perpendicular, unit
from perceptron_core.lifting import lift
from perceptron_core.types import Array, Mask, floats
from perceptron_scenes.figures.descent.training import Training
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.lens import raised
from perceptron_viz.drawing.marks import HAIR, THIN, Layer, Lines, Polygons
from perceptron_viz.drawing.theme import blend
from perceptron_viz.parts.view3d import View3D

SKIN = Layer.TEXT - 0.9
"""Its layer, which is over all that a view draws."""
_CELLS, _SHADES, _NEWTON_STEPS = 30, 28, 4
_MOST_ROWS, _SLICES = 500, (40, 6)


def _merged(run: Training) -> tuple[Array, Array]:
    """Rows y(x, 1) and their counts. In a crowd, near neighbours of one class share their mean."""
    rows = lift(run.X, run.y)
    if len(rows) <= _MOST_ROWS:
        return rows, np.ones(len(rows))
    along = unit(run.path[-1, :2])
    ranks = (run.X @ np.transpose([along, perpendicular(along)])).argsort(axis=0).argsort(axis=0)
    slices = ranks * _SLICES // len(rows)
    cells = np.unique(run.y * (1 + slices @ (_SLICES[1], 1)), return_inverse=True)[1]
    counts = floats(np.bincount(cells))
    sums = np.column_stack([np.bincount(cells, column) for column in rows.T])
    return sums / counts[:, None], counts


def _round_cells(grid: Array | Mask) -> Array:
    """From the grid's (m, m, ...) corners, the four of each cell: (m − 1, m − 1, 4, ...)."""
    return floats(np.stack([grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]], axis=2))


class LossSurface:
    """It stands over the box `ground` of vectors, and is cut off at the height `top`."""

    def __init__(self, run: Training, ground: Box, top: float) -> None:
        self._run, self._top = run, top
        self._rows, self._counts = _merged(run)
        sides = np.linspace(ground[:2], ground[2:], _CELLS + 1)
        self._grid = np.stack(np.meshgrid(*sides.T), axis=-1)
        self._reach = ground.width / _CELLS
        self.cells = lru_cache(maxsize=2)(self._cells)

    def over(self, vectors: Array, bias: float, kept: float) -> Array:
        """Its (..., 3) points over (..., 2) vectors, with that share of the penalty."""
        costs = np.logaddexp(0, -self._agreements(vectors, bias)) @ self._counts
        return raised(vectors, costs + kept * self._run.penalty * (vectors**2).sum(axis=-1) / 2)

    def _agreements(self, vectors: Array, bias: float) -> Array:
        return floats(raised(vectors, bias) @ self._rows.T)

    def _cells(self, bias: float, kept: float) -> tuple[Array, Mask]:
        """(k, 4, 3) corners, and which (k, 4) sides are on the rim."""
        points = self.over(self._grid, bias, kept)
        is_low = points[..., 2] <= self._top
        # Corners just over the top slide down to it, which leaves a smooth rim.
        slides = binary_dilation(is_low, np.ones((3, 3), dtype=bool)) & ~is_low
        for _ in range(_NEWTON_STEPS):
            vectors, excess = points[slides, :2], points[slides, 2:] - self._top
            doubts = sigmoid(-self._agreements(vectors, bias)) * self._counts
            slopes = kept * self._run.penalty * vectors - doubts @ self._rows[:, :2]
            moves = excess * slopes / np.maximum((slopes**2).sum(axis=1, keepdims=True), 1e-300)
            points[slides] = self.over(vectors - moves.clip(-self._reach, self._reach), bias, kept)
        is_outer = ~is_low
        is_outer[[0, -1]] = is_outer[:, [0, -1]] = True
        drawn = _round_cells(is_low).any(axis=2)
        outer = _round_cells(is_outer)[drawn] > 0
        return _round_cells(points)[drawn], outer & np.roll(outer, -1, axis=1)

    def show(self, view: View3D, bias: float, kept: float, risen: float) -> None:
        """At that share of its height. It is convex, so its underside hides its upper side."""
        if risen <= 0:
            return
        stage, theme = view.stage, view.stage.theme
        cells, on_rim = self.cells(bias, kept)
        heights, cells = cells[..., 2].mean(axis=1) / self._top, cells * (1, 1, risen)
        light = view.light(np.cross(cells[:, 2] - cells[:, 0], cells[:, 3] - cells[:, 1]))
        shades = np.rint(_SHADES * np.clip(0.5 * light**2 + 0.6 * heights**0.7, 0, 1))
        flat = view.to_stage(cells)
        turns = (perpendicular(flat[:, 2] - flat[:, 0]) * (flat[:, 3] - flat[:, 1])).sum(axis=1)
        sides = np.stack([flat, np.roll(flat, -1, axis=1)], axis=2)
        low = blend(theme.background, theme.output, 0.12)
        with stage.faded(min(1.0, 4 * risen)):
            for is_seen, opacity in ((turns >= 0, 0.8), (turns < 0, 0.45)):
                for shade in np.unique(shades[is_seen]).tolist():
                    colour = blend(low, theme.mistake, (shade / _SHADES) ** 1.5)
                    faces = flat[is_seen & (shades == shade)]
                    stage.draw(Polygons(faces, colour, opacity=opacity, layer=SKIN, tag="surface"))
            wire = blend(theme.mistake, theme.ink, 0.45)
            mesh = sides[:, :2].reshape(-1, 2, 2)
            stage.draw(Lines(mesh, wire, 0.8 * HAIR, opacity=0.3, layer=SKIN, tag="mesh"))
            stage.draw(Lines(sides[on_rim], wire, THIN, layer=SKIN, tag="rim"))
