"""The projected points on a ruler, wherever a view puts them, with one of them read off."""

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import perpendicular, scores, unit
from perceptron_core.types import Array
from perceptron_viz.drawing.marks import DASH, THIN, Rank
from perceptron_viz.drawing.motion import clamp, mix_each, stagger
from perceptron_viz.parts.examples import clear_example
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.projection import Projection

_CLEARANCE = 0.075
"""In stage units, from the ruler to the edge of the markers that rest on it."""
ASIDE = 0.9
"""How far from the ruler a measuring arrow clears those markers and the vector's name."""


def example_row(points: Array, vector: Array) -> int:
    """A clear example, if possible far to the ruler's left: past any measure, off the numbers."""
    across = scores(points, perpendicular(unit(vector)))
    left = across > max(0, 0.7 * across.max())
    if not left.any():
        return clear_example(points, vector)
    return int(left.nonzero()[0][clear_example(points[left], vector)])


class Readings:
    """`row` is the marker that is read off, and `values` are the extremes of its reading.

    The points rest in a row along the ruler's left, where they and the arrow never hide each other.
    """

    def __init__(self, figure: Projection, vector: Array, row: int, values: ArrayLike) -> None:
        self._figure, self._vector, self._row = figure, vector, row
        stage = figure.plane.stage
        self._reading = Formula(stage, "{s}", stage.theme.ruler, tag="reading", s=values)
        self._aside = figure.markers.radius + _CLEARANCE

    def drop(self, places: Array) -> Array:
        """(k, 2) points all along the example's drop, for text to keep clear of."""
        return np.linspace(self._figure.markers.points[self._row], places[self._row], 40)

    def show(
        self, arrow: Array, places: Array, score: float, *, landed: float, example: float
    ) -> None:
        """The vector `arrow`, and the points on their way to `places` on its ruler.

        `landed` is their linear progress, and `example` the opacity of the row.
        """
        markers, plane = self._figure.markers, self._figure.plane
        self._figure.arrow.show(arrow, gap=self._aside + 1.65 * markers.radius + 0.08)
        left = perpendicular(unit(self._vector))
        foot, places = places[self._row], places + left * self._aside / plane.scale
        order = scores(markers.points, self._vector)
        slid = mix_each(markers.points, places, stagger(landed, order))
        self._figure.drops.show(slid, opacity=1 - 0.35 * example)
        # The outlines are all that shows the data here, so they are stronger than usual.
        markers.ghosts(1.4 * clamp(8 * landed))
        markers.show(slid)
        drop, ink = [markers.points[self._row], places[self._row]], plane.stage.theme.ink
        with plane.stage.faded(example):
            markers.ring(drop, ink, tag="example")
            plane.lines(drop, ink, THIN, DASH, tag="example drop")
            plane.callout(self._reading, foot, -left, gap=0.24, rank=Rank.LABEL - 1, s=score)
