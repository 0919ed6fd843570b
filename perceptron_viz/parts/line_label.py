"""A label that stands beside a boundary, and moves with it."""

from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import perpendicular, ruler_points, unit
from perceptron_core.types import Array, Line, floats
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.motion import mix
from perceptron_viz.parts.canvas import FlatCanvas
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.placing import clearest
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.text import beside

_GAP, _TRIED, _MOST_AVOIDED = 0.16, 41, 500
_AWAY = (0.0, 0.6, 1.2, 2.0)
_BERTH = 0.2 * np.array([(0, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)])
"""Round each point, in stage units, so that a ring on it is cleared too."""


class Spot(NamedTuple):
    offset: float
    """Along the line, to the ruler's left, in the plane's units."""
    away: float
    """From the line, in stage units."""
    side: Array

    def towards(self, other: "Spot", progress: float) -> "Spot":
        offset, away = mix(np.array(self[:2]), np.array(other[:2]), progress)
        return Spot(offset, away, mix(self.side, other.side, progress))


class LineLabel:
    """It hides least of the (n, 2) `taken` points when the camera frames `view`.

    It is on one of the line's `sides`, where the scores have that sign, and as `near` as it can be.
    Unless it is `attached`, it may stand off from the line to find room.
    """

    def __init__(
        self,
        plane: Plane,
        text: Formula,
        line: Line,
        taken: Array,
        *,
        near: ArrayLike = (0, 0),
        sides: tuple[int, ...] = (1, -1),
        view: Box | None = None,
        attached: bool = False,
    ) -> None:
        self._plane, self.text = plane, text
        canvas = FlatCanvas(plane.stage, plane.room)
        canvas.scale, canvas.origin = plane.fit(view or plane.content)
        along, cut = unit(line.vector), ruler_points(0, *line)
        left = perpendicular(along)
        low, high = plane.room.chord(canvas.to_stage(cut), left) or (0, 0)
        tried = np.linspace(low, high, _TRIED) / canvas.scale
        spots = np.array(list(product(sides, _AWAY[:1] if attached else _AWAY, tried)))
        signs, aways, offsets = spots.T
        places = cut + np.outer(offsets, left)
        cost = 0.03 * canvas.scale * np.abs(offsets - left @ floats(near)) + 1.2 * aways
        taken = taken[:: 1 + len(taken) // _MOST_AVOIDED]
        taken = (taken[:, None] + _BERTH / canvas.scale).reshape(-1, 2)
        gaps = _GAP + text.overhang(along) + aways
        best = clearest(canvas, text, places, np.outer(signs, along), gaps, taken, cost)
        self.spot = Spot(offsets[best], aways[best], signs[best] * along)
        size, side = np.array([text.width, text.height]) / canvas.scale, self.spot.side
        box = Box.sized(
            size[0], size[1], places[best] + gaps[best] * side / canvas.scale, beside(side)
        )
        self.covered = np.array([box.at((x, y)) for x in np.linspace(-1, 1, 9) for y in (-1, 1)])
        """(k, 2) points of the plane that are under it."""

    def show(self, line: Line, spot: Spot | None = None, **style: Any) -> None:
        """At its own spot, unless another is given. It stays in view."""
        plane, (offset, away, side) = self._plane, spot or self.spot
        cut, left = ruler_points(0, *line), perpendicular(unit(line.vector))
        seen = plane.framed.chord(cut, left) or (offset, offset)
        place, gap = cut + np.clip(offset, *seen) * left, _GAP + self.text.overhang(unit(side))
        plane.write(lambda: plane.callout(self.text, place, side, gap=gap + away, **style))
