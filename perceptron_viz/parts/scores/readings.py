"""The projected points on a ruler, wherever a view puts them, with one of them read off."""

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import length, perpendicular, scores, unit
from perceptron_core.turning import clear_example
from perceptron_core.types import Array
from perceptron_viz.drawing.marks import DASH, THIN, Rank
from perceptron_viz.drawing.motion import clamp, ease_each, mix_each, stagger
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.projection import Projection

_CLEARANCE, _RAMP = 0.1, 0.25
"""In stage units: how far a marker's edge keeps from the arrow's axis, and its way up to there."""


def example_row(points: Array, vector: Array) -> int:
    """A clear example, if possible on the ruler's left, so that its drop misses the numbers."""
    left = scores(points, perpendicular(unit(vector))) > 0
    if not left.any():
        return clear_example(points, vector)
    return int(left.nonzero()[0][clear_example(points[left], vector)])


class Readings:
    """`row` is the marker that is read off, and `values` are the extremes of its reading."""

    def __init__(self, figure: Projection, vector: Array, row: int, values: ArrayLike) -> None:
        self._figure, self._vector, self._row = figure, vector, row
        stage = figure.plane.stage
        self._reading = Formula(stage, "{s}", stage.theme.ruler, tag="reading", s=values)
        self._aside = figure.markers.radius + _CLEARANCE

    def _beside_arrow(self, places: Array, arrow: Array) -> Array:
        """Points step to the left to pass the arrow, so that neither hides the other.

        The step is square to the ruler, and so changes no reading.
        """
        scale, along = self._figure.plane.scale, unit(self._vector)
        tip = scale * self._figure.arrow.scale * arrow
        low, high = sorted((0.0, float(tip @ along)))
        at = scale * scores(places, along)
        passing = ease_each(1 + np.minimum(at - low, high - at) / _RAMP) * clamp(
            length(tip) / _RAMP
        )
        return places + np.outer(passing, perpendicular(along)) * self._aside / scale

    def show(
        self, arrow: Array, places: Array, score: float, *, landed: float, example: float
    ) -> None:
        """The vector `arrow`, and the points on their way to `places` on its ruler.

        `landed` is their linear progress, and `example` the opacity of the row.
        """
        markers, plane = self._figure.markers, self._figure.plane
        self._figure.arrow.show(arrow, gap=self._aside + markers.radius + 0.03)
        foot, places = places[self._row], self._beside_arrow(places, arrow)
        order = scores(markers.points, self._vector)
        slid = mix_each(markers.points, places, stagger(landed, order))
        self._figure.drops.show(slid, opacity=1 - 0.35 * example)
        markers.ghosts(clamp(8 * landed))
        markers.show(slid)
        drop, ink = [markers.points[self._row], places[self._row]], plane.stage.theme.ink
        with plane.stage.faded(example):
            markers.ring(drop, ink, tag="example")
            plane.lines(drop, ink, THIN, DASH, tag="example drop")
            right = -perpendicular(self._vector)
            plane.callout(self._reading, foot, right, gap=0.24, rank=Rank.LABEL - 1, s=score)
