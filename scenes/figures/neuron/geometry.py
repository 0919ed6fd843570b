"""A neuron in the plane: its arrow and ruler, a point's coordinates, and its outputs."""

from collections.abc import Sequence

import numpy as np

from perceptron_core.geometry import (
    angle_of,
    feet,
    perpendicular,
    rotate,
    ruler_points,
    scores,
    unit,
)
from perceptron_core.types import Array, Line
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box, where_positive
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.marks import MEDIUM, Gradient, Layer
from perceptron_viz.drawing.motion import clamp
from perceptron_viz.drawing.stage import BODY, LARGE, Stage
from perceptron_viz.parts.arrow import arrow_scale
from perceptron_viz.parts.brace import Brace
from perceptron_viz.parts.class_names import ClassNames
from perceptron_viz.parts.diagram.steps import Operation
from perceptron_viz.parts.diagram.wiring import Entry
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plane import near_rows
from perceptron_viz.parts.probe import Probe, show_ring
from perceptron_viz.parts.projection import Projection
from perceptron_viz.parts.ruler import Ruler

_PAINT = 0.42
_PAINTED = np.union1d(np.linspace(-6, 6, 25), [-1e-3, 1e-3])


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


def to_boundary(x: Array, line: Line) -> Array:
    """(3, 2) stops: x, straight onto the boundary, and along that to the ruler's other side."""
    on = x - ruler_points(float(scores(x, *line)), line.vector)
    return np.array([x, on, on + 2.5 * (feet(on, line.vector) - on)])


class Geometry:
    """The point rests at the (m, 2) `stops`, and is followed from the first."""

    def __init__(self, stage: Stage, box: Box, data: Dataset, line: Line, stops: Array) -> None:
        self.stage, self._line, (v, b) = stage, line, line
        scale = arrow_scale(data.X[near_rows(data)], v)
        figure = Projection(stage, box, data, v, stops, 1.2 * stops[0], numbered=False, scale=scale)
        self._projection, self._met = figure, stops[1]
        self.plane = plane = figure.plane
        self.probe, x = Probe(plane), stops[0]
        self._ruler = Ruler(plane, v, room=1.5, size=BODY)
        self.tip = figure.arrow.scale * v
        corners = np.array([(0, 0), (x[0], 0), x, self.tip])
        self.subject = np.vstack([corners, feet(corners, v)])
        left = perpendicular(unit(v))
        self._side = 1 if x @ left >= 0 else -1
        """The side of the ruler that x is not on, as `Ruler.mark` counts it."""
        self.near = self._side * left
        """Across the ruler, towards x."""
        aside = 0.65 * np.hypot(*x) * self.near * (1, 0)
        self.slid = ruler_points(0.0, v, b) + np.array([(0, 0), aside])
        """Where the bias carries the ruler's zero, and room for its name."""
        lines = [plane.span((0, 0), v), figure.boundary.ends(v, b)]
        self._names = ClassNames(plane, data, lines=lines)
        self._shift = Brace(plane, "-@bias = {b}", aside=0.3, b=-b)
        self._shift.share = 0.8
        self._name = Formula(stage, "@input", size=LARGE, tag="point name")

    def show(self, grown: float, arrow: float) -> None:
        """The plane, and the vector at the opacity `arrow`."""
        figure = self._projection
        self.plane.show()
        figure.arrow.show(grown * self._line.vector, name=0, opacity=arrow)
        if name := figure.arrow.name:
            at, shown = 0.5 * grown * self.tip, grown * clamp(2 * arrow - 1)
            self.plane.callout(name, at, -self.near, gap=0.14, opacity=shown)

    def show_boundary(self, x: Array, is_on: bool, reach: float) -> None:
        """The trail that x leaves once it `is_on` the boundary, and then all of that line."""
        trail = np.array([self._met, x])
        self.plane.lines(trail, self.stage.theme.boundary, MEDIUM, opacity=is_on * (1 - reach**8))
        self._projection.boundary.show(*self._line, reach=reach, tint=0)

    def show_outputs(self, g: Operation, swept: float, data: float) -> None:
        """Paint each place by its output, from the low end of the ruler. `data` is an opacity."""
        plane, (v, b) = self.plane, self._line
        self._projection.markers.show(opacity=data)
        self._names.show(opacity=data)
        ahead = scores(plane.window.corners, v)
        painted = where_positive(
            plane.box.corners, ahead.min() + 1.01 * swept * np.ptp(ahead) - ahead
        )
        if swept > 0:
            strengths = _PAINT * np.clip(g(_PAINTED), 0, 1)
            colours = np.tile(self.stage.theme.output, (len(_PAINTED), 1))
            stops = np.column_stack([_PAINTED / 12 + 0.5, colours, strengths])
            ends = plane.to_stage(ruler_points(_PAINTED[[0, -1]], v, b))
            self.stage.draw(Gradient(painted, ends, stops, layer=Layer.TINT, tag="outputs"))

    def _swing(self, level: float) -> float:
        """The turn about the origin that takes the ruler that far towards lying level."""
        return -level * float(angle_of(self._line.vector))

    def show_ruler(self, bias: float, reach: float, numbers: float, level: float) -> None:
        self._show_ruler(bias, reach, numbers, level, (self.plane.window, self.plane.box))

    @cached_marks
    def _show_ruler(
        self, bias: float, reach: float, numbers: float, level: float, view: tuple[Box, Box]
    ) -> None:
        """`view` only keeps the marks of one view from being used in another."""
        vector, side = rotate(self._line.vector, self._swing(level)), self._side_at(level)
        self._ruler.show(
            vector, bias, reach=reach, ticks=reach, numbers=numbers * abs(1 - 2 * level), side=side
        )

    def _side_at(self, level: float) -> int:
        """A level ruler has its numbers underneath."""
        return 1 if level > 0.5 else self._side

    def show_shift(self, bias: float, opacity: float, name: float) -> None:
        """The way that the ruler's zero has slid from the origin, which is minus the bias."""
        v = self._line.vector
        zero = ruler_points(0.0, v, bias)
        self._shift.show(self._side * v, np.zeros(2), zero, opacity=opacity, name=name)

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

    def show_reading(self, x: Array, reading: str, opacity: float, level: float) -> None:
        """At the point's foot, which swings with the ruler."""
        v, turn, ink = self._line.vector, self._swing(level), self.stage.theme.ink
        foot, along = rotate(feet(x, v), turn), rotate(unit(v), turn)
        side = rotate(along, -np.pi / 2 * self._side_at(level))
        self.probe.dot(foot, ink, opacity, "mark")
        self.probe.number(
            reading, foot, side, ink, opacity * abs(1 - 2 * level), "reading", 1.15 * LARGE
        )
