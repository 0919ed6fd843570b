"""A neuron in the plane: its arrow and ruler, and a point's coordinates and products."""

from collections.abc import Sequence

import numpy as np

from perceptron_core.geometry import feet, perpendicular, ruler_points, scores, unit
from perceptron_core.types import Array, Line
from perceptron_scenes.figures.neuron.working import products
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.marks import DASH, MEDIUM, THIN
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.parts.arrow import arrow_scale, show_arrow
from perceptron_viz.parts.brace import Brace
from perceptron_viz.parts.class_names import ClassNames
from perceptron_viz.parts.diagram.wiring import Entry
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plane import near_rows
from perceptron_viz.parts.probe import Probe, show_ring
from perceptron_viz.parts.projection import Projection
from perceptron_viz.words.numbers import number

_ASIDE = 0.2


def point_to_weigh(data: Dataset, line: Line) -> Array:
    """A point whose products are both easy to see, clear of ruler and boundary."""
    X = data.X[near_rows(data)]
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


def round_trip(x: Array, data: Dataset, line: Line) -> Array:
    """(4, 2) stops: straight from x to the boundary, as far past it, and back to x.

    If the boundary is outside the points' span, the trip stays inside it.
    """
    score, values = float(scores(x, *line)), scores(data.X[near_rows(data)], *line)
    low, high = np.quantile(values, (0.05, 0.95))
    past = np.clip(-score or low, low, high)
    readings = np.array([score, 0 if past * score < 0 else (score + past) / 2, past, score])
    stops: Array = x + ruler_points(readings - score, line.vector)
    return stops


class Geometry:
    """The point rests at the (m, 2) `stops`, and is followed from the first."""

    def __init__(self, stage: Stage, box: Box, data: Dataset, line: Line, stops: Array) -> None:
        self.stage, self._line, self._x, (v, b) = stage, line, stops[0], line
        scale = arrow_scale(data.X[near_rows(data)], v)
        figure = Projection(stage, box, data, v, stops, 1.2 * stops[0], numbered=False, scale=scale)
        self._projection = figure
        self.plane = plane = figure.plane
        self.probe, x = Probe(plane), stops[0]
        figure.ruler.over_points = True
        self.tip, self.zero = figure.arrow.scale * v, ruler_points(0, v, b)
        corners = np.array([(0, 0), (x[0], 0), x, self.tip])
        self.subject = np.vstack([corners, feet(corners, v)])
        left = perpendicular(unit(v))
        self._side = 1 if x @ left >= 0 else -1
        """The side of the ruler that x is not on, as `Ruler.mark` counts it."""
        self._near = self._side * left
        """Across the ruler, towards x."""
        lines = [plane.span((0, 0), v), figure.boundary.ends(v, b), np.array([x, feet(x, v)])]
        reading = feet(x, v) - np.outer(np.linspace(0, 1.2, 12), self._near) / plane.scale
        self._names = ClassNames(plane, data, reading, lines=lines)
        self._shift = Brace(plane, "@bias = {b}", aside=0.45, b=b)
        self._shift.share = 0.9
        self._name = Formula(stage, "@input", size=LARGE, tag="point name")
        self.products = [Entry(number(p), x, stage.theme.best, "product") for p in products(x, v)]

    @property
    def foot(self) -> Array:
        """Where the first point lands, on the stage."""
        return self.plane.to_stage(feet(self._x, self._line.vector))

    def show(self, grown: float, data: float) -> None:
        """The plane and the arrow; and at the opacity `data`, the points and the boundary."""
        figure = self._projection
        self.plane.show()
        figure.markers.show(opacity=0.55 * data)
        self._names.show(opacity=data)
        figure.boundary.show(*self._line, reach=data, tint=0.6 * data)
        figure.arrow.show(grown * self._line.vector, name=0)
        if name := figure.arrow.name:
            self.plane.callout(name, 0.42 * grown * self.tip, -self._near, gap=0.14, opacity=grown)

    def show_ruler(self, bias: float, reach: float) -> None:
        self._show_ruler(bias, reach, (self.plane.window, self.plane.box))

    @cached_marks
    def _show_ruler(self, bias: float, reach: float, view: tuple[Box, Box]) -> None:
        """`view` only keeps the marks of one view from being used in another."""
        ruler = self._projection.ruler
        ruler.show(self._line.vector, bias, reach=reach, ticks=reach, side=self._side)

    def show_shift(self, bias: float, opacity: float, name: float) -> None:
        """How far the ruler's zero has slid."""
        v = self._line.vector
        self._shift.show(
            self._side * v, (0, 0), ruler_points(0, v, bias), opacity=opacity, name=name
        )

    def show_point(self, x: Array, opacity: float) -> None:
        show_ring(self.stage, self.plane, x, opacity)
        self.probe.dot(x, self.stage.theme.ink, opacity, tag="point")
        self.plane.callout(self._name, x, (1, 1), gap=0.3, opacity=opacity)

    def show_legs(self, end: Array, entries: Sequence[Entry], flown: float) -> None:
        """The way from the origin to `end`, across and then up, with each leg's length.

        A copy of each number flies to its entry's place in the diagram, as `flown` runs evenly.
        """
        corners = np.array([(0, 0), (end[0], 0), end])
        sides = np.where(end < 0, -1, 1)[::-1, None] * np.array([(0, -1), (1, 0)])
        self.plane.lines(corners, entries[0].colour, MEDIUM, opacity=0.6, tag="legs")
        for row, entry in enumerate(entries):
            middle = corners[row : row + 2].mean(axis=0)
            self.probe.number(entry.text, middle, sides[row], entry.colour, 1, "leg", LARGE)
            if 0 < flown < 1:
                start = self.plane.to_stage(middle) + 0.35 * sides[row]
                entry.fly(self.stage, start, clamp(1.4 * flown - 0.4 * row))

    def show_products(self, progress: float, written: float, drops: float) -> None:
        """The two legs from the origin to x fall onto the ruler, where each spans its product."""
        corners = np.array([(0, 0), (self._x[0], 0), self._x])
        fallen = mix(corners, feet(corners, self._line.vector), progress)
        stage, plane, colour = self.stage, self.plane, self.stage.theme.best
        plane.lines(np.stack([corners, fallen], 1)[1:], colour, THIN, DASH, opacity=0.6 * drops)
        # They land just beside the ruler, on the point's side, so that the arrow hides neither.
        ends = fallen + _ASIDE * progress * self._near / plane.scale
        for row, product in enumerate(self.products):
            step = ends[row : row + 2]
            tail, tip = plane.to_stage(step)
            show_arrow(stage, tail, tip, colour, clip=plane.box, tag="shadow")
            self.probe.number(
                product.text, step.mean(axis=0), self._near, colour, written, "step", LARGE
            )

    def show_drop(self, x: Array, reading: str, progress: float, written: float) -> None:
        vector, ink = self._line.vector, self.stage.theme.ink
        self.probe.drop(x, vector, progress)
        self.probe.number(reading, feet(x, vector), -self._near, ink, written, "reading", LARGE)
