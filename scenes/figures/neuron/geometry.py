"""A neuron in the plane: its arrow and ruler, a point's products, and the activation's graph."""

import math

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.activations import ACTIVATIONS
from perceptron_core.geometry import feet, perpendicular, ruler_points, scores, unit
from perceptron_core.types import Array, Line
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.marks import DASH, MEDIUM, THIN, Layer, Lettering
from perceptron_viz.drawing.motion import clamp, ease, mix
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.probe import Probe
from perceptron_viz.parts.projection import Projection

_ASIDE, _GRAPH_HEIGHT = 0.14, 1.25
_GONE, _WHOLE = 0.4, 0.55
"""Stage distances from the reading to the nearest edge of one of the ruler's own numbers."""


def point_to_weigh(X: Array, line: Line) -> Array:
    """One of (n, 2) points whose products are both easy to see, clear of ruler and boundary."""
    # On the negative side the output hugs the ruler, and its number crowds the reading.
    positive = scores(X, *line) > 0
    X, u = X[positive] if positive.any() else X, unit(line.vector)
    first, second = (X * u).T
    across, distance = -scores(X, perpendicular(u)), scores(X, *line) / np.hypot(*line.vector)
    lengths = [
        first * np.sign(second),
        abs(second),
        np.fmax(across, -across / 2),
        2 * abs(distance),
    ]
    point: Array = X[np.argmax(np.min(lengths, axis=0) + 0.05 * abs(across))]
    return point


class Geometry:
    """The graph of g stands on the ruler, across it from x, the point that is followed first."""

    def __init__(self, projection: Projection, line: Line, activation: str, x: Array) -> None:
        self._projection, self._line, self._g = projection, line, ACTIVATIONS[activation]
        self.plane = plane = projection.plane
        self.stage, self.probe = plane.stage, Probe(plane)
        projection.ruler.over_points = True
        reached = scores(plane.window.corners, *line)
        near_zero = np.append(np.linspace(-6, 6, 49), -1e-12)
        readings = np.append(np.linspace(reached.min(), reached.max(), 12), near_zero)
        self._readings = np.unique(np.clip(readings, reached.min(), reached.max()))
        tallest = max(1.0, float(np.abs(self._g(self._readings)).max()))
        along = unit(line.vector)
        left = perpendicular(along)
        self._down = down = left if x @ left >= 0 else -left
        self.up = -down * min(_GRAPH_HEIGHT, plane.box.height / 4.5) / plane.scale / tallest
        """The step in the plane that stands for an output of 1."""
        self.aside = 1.2 * down - np.copysign(1, along[1] * down[1]) * along
        """Where a number by the foot is clear of the graph, and of a drop from the side of x."""

    @cached_marks
    def show_arrow(self, grown: float) -> None:
        self._projection.arrow.show(grown * self._line.vector)

    @cached_marks
    def _show_ruler(self, bias: float, reach: float, ticks: float) -> None:
        self._projection.ruler.show(self._line.vector, bias, reach=reach, ticks=ticks)

    def show_ruler(self, x: Array, bias: float, reach: float, ticks: float, cleared: float) -> None:
        """Its numbers fade by up to `cleared` near the foot of x, to make room for a reading."""
        across, up = self.plane.to_stage(feet(x, self._line.vector)).tolist()
        for mark in self.stage.record(lambda: self._show_ruler(bias, reach, ticks)):
            fade = 0.0
            if isinstance(mark, Lettering):
                left, bottom, right, top = mark.box
                nearest = min(max(across, left), right), min(max(up, bottom), top)
                gap = math.dist((across, up), nearest)
                fade = cleared * ease((_WHOLE - gap) / (_WHOLE - _GONE))
            self.stage.draw(mark.faded(1 - fade) if fade else mark)

    def show_products(self, x: Array, progress: float) -> None:
        """The two legs from the origin to x fall onto the ruler, where each spans its product."""
        corners = np.array([(0, 0), (x[0], 0), x])
        fallen = mix(corners, feet(corners, self._line.vector), progress)
        stage, plane, colour = self.stage, self.plane, self.stage.theme.best
        plane.lines(corners, colour, THIN, opacity=0.5, layer=Layer.GUIDE, tag="legs")
        plane.lines(np.stack([corners, fallen], 1)[1:], colour, THIN, DASH, opacity=0.5)
        # They land just beside the ruler, on the point's side, so that the arrow hides neither.
        places, layer = plane.to_stage(fallen) + _ASIDE * progress * self._down, Layer.ARROW - 1
        for tail, tip in places[[[0, 1], [1, 2]]]:
            show_arrow(stage, tail, tip, colour, MEDIUM, layer=layer, clip=plane.box, tag="shadow")

    def _on_graph(self, readings: ArrayLike, height: float) -> Array:
        rise = np.multiply.outer(self._g(readings), self.up)
        return ruler_points(readings, *self._line) + height * rise

    def show_graph(self, height: float) -> None:
        curve, colour = self._on_graph(self._readings, height), self.stage.theme.output
        self.plane.lines(curve, colour, MEDIUM, opacity=clamp(4 * height), tag="graph")

    def show_output(self, x: Array, text: str, risen: float, written: float) -> None:
        """A dot rises from the foot of x to the graph, where the output is `written`."""
        top, colour = self._on_graph(scores(x, *self._line), risen), self.stage.theme.output
        self.plane.lines([feet(x, self._line.vector), top], colour, MEDIUM, opacity=0.6, tag="rise")
        self.probe.dot(top, colour, tag="landing")
        self.probe.number(text, top, self.up, colour, written, "output")
