"""A neuron in the plane: its arrow and ruler, a point's coordinates, and its outputs."""

from collections.abc import Sequence

import numpy as np

from perceptron_core.activations import ACTIVATIONS
from perceptron_core.geometry import feet, perpendicular, ruler_points, scores, unit
from perceptron_core.types import Array, Line
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box, where_positive
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.marks import MEDIUM, Gradient, Layer
from perceptron_viz.drawing.motion import clamp
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.parts.arrow import arrow_scale
from perceptron_viz.parts.brace import Brace
from perceptron_viz.parts.class_names import ClassNames
from perceptron_viz.parts.diagram.wiring import Entry
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plane import near_rows
from perceptron_viz.parts.probe import Probe, show_ring
from perceptron_viz.parts.projection import Projection

_PAINT = 0.36
_PAINTED = np.union1d(np.linspace(-6, 6, 25), [-1e-3])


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


def round_trip(x: Array, line: Line) -> Array:
    """(4, 2) stops: straight from x to the boundary, as far past it, and back to x."""
    score = float(scores(x, *line))
    readings = np.array([score, 0, -score or -1, score])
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
        self.tip = figure.arrow.scale * v
        self.slid = ruler_points(float(x @ v), v, b)
        """Where the bias carries the ruler's mark for the sum."""
        corners = np.array([(0, 0), (x[0], 0), x, self.tip])
        self.subject = np.vstack([corners, feet(corners, v)])
        left = perpendicular(unit(v))
        self._side = 1 if x @ left >= 0 else -1
        """The side of the ruler that x is not on, as `Ruler.mark` counts it."""
        self.near = self._side * left
        """Across the ruler, towards x."""
        lines = [plane.span((0, 0), v), figure.boundary.ends(v, b), np.array([x, feet(x, v)])]
        reading = feet(x, v) - np.outer(np.linspace(0, 1.2, 12), self.near) / plane.scale
        self._names = ClassNames(plane, data, reading, lines=lines)
        self._shift = Brace(plane, "@bias = {b}", aside=0.3, b=b)
        self._shift.share = 0.68
        self._name = Formula(stage, "@input", size=LARGE, tag="point name")

    @property
    def foot(self) -> Array:
        """Where the first point lands, on the stage."""
        return self.plane.to_stage(feet(self._x, self._line.vector))

    def show(self, grown: float, arrow: float) -> None:
        """The plane, and the vector at the opacity `arrow`."""
        figure = self._projection
        self.plane.show()
        figure.arrow.show(grown * self._line.vector, name=0, opacity=arrow)
        if name := figure.arrow.name:
            at, shown = 0.5 * grown * self.tip, grown * clamp(2 * arrow - 1)
            self.plane.callout(name, at, -self.near, gap=0.14, opacity=shown)

    def show_boundary(self, reach: float) -> None:
        self._projection.boundary.show(*self._line, reach=reach, tint=0)

    def show_data(self, opacity: float) -> None:
        self._projection.markers.show(opacity=0.4 * opacity, size=0.8)
        self._names.show(opacity=opacity)

    def show_outputs(self, activation: str, x: Array, opacity: float, finished: float) -> None:
        """Paint each place by its output: behind x on its way home, and then all that is left."""
        plane, (v, b) = self.plane, self._line
        ahead = scores(plane.window.corners - x, v) * (1 if scores(self._x, v, b) >= 0 else -1)
        painted = where_positive(plane.box.corners, finished * max(1.01 * ahead.max(), 0) - ahead)
        if opacity > 0 and len(painted):
            strengths = _PAINT * np.clip(ACTIVATIONS[activation](_PAINTED), 0, 1)
            colours = np.tile(self.stage.theme.output, (len(_PAINTED), 1))
            stops = np.column_stack([_PAINTED / 12 + 0.5, colours, strengths])
            ends = plane.to_stage(ruler_points(_PAINTED[[0, -1]], v, b))
            self.stage.draw(
                Gradient(painted, ends, stops, opacity=opacity, layer=Layer.TINT, tag="outputs")
            )

    def show_ruler(self, bias: float, reach: float, numbers: float) -> None:
        self._show_ruler(bias, reach, numbers, (self.plane.window, self.plane.box))

    @cached_marks
    def _show_ruler(self, bias: float, reach: float, numbers: float, view: tuple[Box, Box]) -> None:
        """`view` only keeps the marks of one view from being used in another."""
        ruler = self._projection.ruler
        ruler.show(
            self._line.vector, bias, reach=reach, ticks=reach, numbers=numbers, side=self._side
        )

    def show_shift(self, bias: float, opacity: float, name: float) -> None:
        """The step from the ruler's mark for the sum, which has slid away, to the point's foot."""
        v = self._line.vector
        start = ruler_points(float(self._x @ v), v, bias)
        self._shift.show(self._side * v, start, feet(self._x, v), opacity=opacity, name=name)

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
        for row, entry in enumerate(entries):
            self.plane.lines(corners[row : row + 2], entry.colour, MEDIUM, opacity=0.6, tag="legs")
            middle = corners[row : row + 2].mean(axis=0)
            self.probe.number(entry.text, middle, sides[row], entry.colour, 1, "leg", LARGE)
            if 0 < flown < 1:
                start = self.plane.to_stage(middle) + 0.35 * sides[row]
                entry.fly(self.stage, start, clamp(1.4 * flown - 0.4 * row))

    def show_drop(self, x: Array, reading: str, progress: float, written: float) -> None:
        vector, ink = self._line.vector, self.stage.theme.ink
        self.probe.drop(x, vector, progress)
        self.probe.number(reading, feet(x, vector), -self.near, ink, written, "reading", LARGE)
