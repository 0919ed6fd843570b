"""The lines of equal score, each with its number."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from perceptron_core.geometry import length, perpendicular, ruler_points, scores, unit
from perceptron_core.types import Array, Line
from perceptron_viz.drawing.marks import DASH, HAIR, THIN, Layer
from perceptron_viz.drawing.motion import ease_each
from perceptron_viz.parts.brace import Brace
from perceptron_viz.parts.placing import crowding, nearness
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.text import show_number
from perceptron_viz.words.numbers import multiples, round_steps, tick_label

_CLOSEST = 0.7
_ROWS = np.concatenate([np.linspace(0.8, 3, 23), np.linspace(-1.4, -3, 17)])
"""Stage distances to the right of the line along v, clear of the arrows, for the numbers."""
_NUMBER = (0.3, 0.2)
_FEW_POINTS = 60


class Levels:
    """Their scores are a round step apart, which suits the first of the `lines` that will be shown.

    Their numbers stand in a row along v, wherever that keeps clearest of the (n, 2) `points`.
    """

    def __init__(self, plane: Plane, lines: Sequence[Line], points: Array) -> None:
        self.plane, self._points = plane, plane.to_stage(points)
        self.step = round_steps(_CLOSEST * length(lines[0].vector) / plane.scale)[0]
        self._left = perpendicular(unit(lines[0].vector))
        self._offset = Brace(plane, "", "offset", aside=0.8, guides=False)
        middles = plane.to_stage(np.vstack([self._levels(*line)[1] for line in lines]))

        def legible(row: float) -> float:
            hidden = crowding(middles - row * self._left, _NUMBER, self._points, plane.box)
            outside = hidden > len(points)
            return float(np.where(outside, 0, 1 - 12 * np.minimum(hidden, 1)).sum())

        self._row = max(_ROWS.tolist(), key=legible)

    def _levels(self, vector: Array, bias: float) -> tuple[Array, Array]:
        """The (k,) scores in view, and the (k, 2) points at which they cross the line along v."""
        reached = scores(self.plane.window.corners, vector, bias)
        readings = multiples(self.step, reached.min(), reached.max())
        return readings, ruler_points(readings, vector, bias)

    def show(self, vector: Array, bias: float, *, reach: float = 1.0, opacity: float = 1.0) -> None:
        """They grow from the line along v. Among few points, a number gives way to one."""
        plane, theme = self.plane, self.plane.stage.theme
        if reach <= 0 or opacity <= 0:
            return
        readings, middles = self._levels(vector, bias)
        far = float(np.linalg.norm(plane.window.corners, axis=1).max())
        lines = middles[:, None] + np.outer([-far, far], self._left) * reach
        places = plane.to_stage(middles) - self._row * self._left
        shown = np.full(len(places), reach**4)
        if len(self._points) <= _FEW_POINTS:
            shown *= 1 - ease_each(2 * nearness(places, _NUMBER, self._points).max(axis=1) - 0.5)
        style: dict[str, Any] = {"clip": plane.box, "layer": Layer.LINE + 5, "tag": "level number"}
        with plane.stage.faded(opacity):
            plane.lines(lines, theme.quiet(0.5), 1.3 * HAIR, layer=Layer.GUIDE, tag="levels")
            for reading, at, own in zip(readings, places, shown.tolist(), strict=True):
                text = tick_label(reading)
                show_number(plane.stage, text, at, colour=theme.ruler, opacity=own, **style)

    def show_offset(self, vector: Array, bias: float, opacity: float) -> None:
        """Where the zero line lay without the bias, and an arrow from there to where it is."""
        plane = self.plane
        if (unbiased := plane.span((0, 0), self._left)) is not None:
            plane.lines(unbiased, plane.stage.theme.boundary, THIN, DASH, opacity=0.5 * opacity)
        along = -perpendicular(self._left)
        self._offset.show(along, (0, 0), ruler_points(0.0, vector, bias), opacity=opacity)
