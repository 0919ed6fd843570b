"""The projected points on a ruler, wherever a view puts them, with one of them read off."""

from numpy.typing import ArrayLike

from perceptron_core.geometry import perpendicular, scores, unit
from perceptron_core.turning import clear_example
from perceptron_core.types import Array
from perceptron_viz.drawing.marks import DASH, MEDIUM, THIN, Rank
from perceptron_viz.drawing.motion import clamp, mix, mix_each, stagger
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.projection import Projection

_LEAST_RADIUS = 0.075
"""Smaller markers grow as they land, or the arrow would cover them."""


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
        # The points pass under the arrow, and must show on both sides of it.
        figure.arrow.width = MEDIUM

    def show(self, places: Array, score: float, *, landed: float, example: float) -> None:
        """`landed` is the linear progress of the points, and `example` the opacity of the row."""
        markers, plane = self._figure.markers, self._figure.plane
        order = scores(markers.points, self._vector)
        slid = mix_each(markers.points, places, stagger(landed, order))
        self._figure.drops.show(slid, opacity=1 - 0.35 * example)
        markers.ghosts(clamp(8 * landed))
        markers.show(slid, size=mix(1.0, min(1.5, max(1, _LEAST_RADIUS / markers.radius)), landed))
        drop, ink = [markers.points[self._row], places[self._row]], plane.stage.theme.ink
        with plane.stage.faded(example):
            markers.ring(drop, ink, tag="example")
            plane.lines(drop, ink, THIN, DASH, tag="example drop")
            right = -perpendicular(self._vector)
            plane.callout(self._reading, drop[1], right, gap=0.24, rank=Rank.LABEL - 1, s=score)
