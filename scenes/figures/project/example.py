"""One point's score, read from the ruler."""

import numpy as np

from perceptron_core.geometry import feet, length, perpendicular, scores, unit
from perceptron_core.types import Array
from perceptron_viz.drawing.marks import DASH, MEDIUM, Dots, Layer
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import HUGE, LARGE
from perceptron_viz.parts.angle import show_right_angle
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.projection import Projection


def easy_example(points: Array, v: Array, tip: Array) -> int:
    """The row of (n, 2) points that is clear of the ruler and the axes, and has short numbers.

    Both of its numbers add to its score. Among those, it lands at about twice the arrow's `tip`, so
    that one close view holds both.
    """
    along, across = points @ unit(tip), np.abs(points @ perpendicular(unit(tip)))
    size = np.hypot(*points.T)
    least = np.min([across, np.abs(along), np.abs(along - length(tip)), *np.abs(points.T)], axis=0)
    is_clear = least > 0.2 * size
    is_adding = (points * tip >= 0).all(axis=1)
    is_short = (np.abs(points - points.round(1)) < 0.005).all(axis=1)
    written = (points.round(2) * v.round(2)).round(2).sum(axis=1)
    is_exact = np.isclose(written, (points @ v).round(2))
    flaws = ~is_short, ~is_exact, ~is_clear, ~is_adding
    return int(np.lexsort((np.abs(along - 2 * length(tip)), *flaws))[0])


class Example:
    """The marker `row`, at `x`. It is on the ruler's `side`, and `away` points to the other."""

    def __init__(self, figure: Projection, v: Array) -> None:
        self._figure, self._plane, stage = figure, figure.plane, figure.plane.stage
        self._tip, points = figure.arrow.scale * v, figure.markers.points
        self.row = easy_example(points, v, self._tip)
        self.x = x = points[self.row]
        self.score, self._foot = float(scores(x, v)), feet(x, v)
        self.side = -1 if x @ perpendicular(v) > 0 else 1
        self.away = self.side * perpendicular(unit(v))
        self.subject = np.array([(0, 0), self._tip, x, self._foot, (x[0], 0)])
        self._vector = Formula(stage, "@vector = vector(({v}))", size=LARGE, tag="vector", v=[v])
        self._name = Formula(stage, "@input", size=HUGE, tag="point")
        self._reading = Formula(stage, "{s}", stage.theme.best, HUGE, tag="reading", s=self.score)

    def show_vector(self, v: Array, opacity: float) -> None:
        """With this opacity its entries take the place of its letter."""
        arrow, plane, side = self._figure.arrow, self._plane, self.side
        arrow.show(v, name=arrow.scale != 1, side=side)
        if arrow.name and arrow.scale == 1:
            # Short of the tip, where the ruler has a number.
            shown = clamp(1 - 2 * opacity) * clamp(length(v) * plane.scale / 0.5)
            plane.callout(arrow.name, 0.7 * v, -side * perpendicular(v), gap=0.14, opacity=shown)
        gap, shown = 0.3 + self._vector.overhang(-self.away), clamp(2 * opacity - 1)
        self._plane.callout(self._vector, 0.6 * self._tip, -self.away, gap=gap, opacity=shown)

    def show_point(self, close: float) -> None:
        """It grows as the view closes in."""
        markers = self._figure.markers
        size, only = (
            mix(1, 0.17 / markers.radius, close),
            np.arange(len(markers.points)) == self.row,
        )
        markers.show(only=only, size=size, opacity=close > 0, tag="example")

    def show_drop(self, named: float, fallen: float, read: float) -> None:
        plane, colour = self._plane, self._plane.stage.theme.best
        plane.callout(self._name, self.x, np.where(self.x < 0, -1.0, 1.0), gap=0.25, opacity=named)
        if fallen > 0:
            end = mix(self.x, self._foot, fallen)
            plane.lines([self.x, end], colour, MEDIUM, DASH, tag="example drop")
            dot = Dots(plane.to_stage([end]), colour, 0.1, layer=Layer.ARROW + 1, tag="foot")
            dot.clip = plane.box
            plane.stage.draw(dot.faded(min(1, 8 * fallen)))
            show_right_angle(plane, self._foot, self._tip, -self.away, opacity=read)
            beyond = self.away + 0.6 * unit(self._foot)
            plane.callout(self._reading, self._foot, beyond, gap=0.32, opacity=read)
