"""The score three ways: as level lines, as a graph, and as a distance from the boundary."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from perceptron_core.geometry import (
    length,
    perpendicular,
    ruler_points,
    scores,
    signed_distances,
    unit,
)
from perceptron_core.types import Array, Line, floats
from perceptron_viz.drawing.layout import Swap
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THIN, Dots, Layer
from perceptron_viz.drawing.motion import ease_each, mix
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.theme import blend
from perceptron_viz.parts.brace import Brace
from perceptron_viz.parts.placing import crowding, nearness
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.probe import Probe, show_ring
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


class Profile(Swap):
    """`distances` are those from the boundary that will be shown, with v up to `factor` as long."""

    def __init__(self, stage: Stage, line: Line, distances: Array, factor: float) -> None:
        self.theme, size = stage.theme, (2.5, 3.0 if stage.shape == "tall" else 2.2)
        norm, reach = length(line.vector), 1.15 * float(np.abs(distances).max())
        top = reach * norm * max(1, factor)
        names = stage.words.say("distance-axis"), stage.words.say("score-axis")
        self._out = Plot(stage, (-reach, reach), (-top, top), *names, size=size)
        reach += abs(line.bias) / norm
        top = max(1.3, 0.8 * reach * norm)
        names = stage.words.say("along-axis"), stage.words.say("output-axis")
        self._along = Plot(stage, (-reach, reach), (-top, top), *names, size=size)
        super().__init__(self._along, self._out)

    def show_along(self, line: Line, drawn: float, signed: float) -> None:
        """The score, traced as far as the share `drawn`, and `signed` of the way to its sign."""
        plot, theme, norm = self._along, self.theme, length(line.vector)
        left, _, right, _ = plot.window
        self._show_axes(plot)
        zero = -line.bias / norm
        for label, ends in ((-1, np.array([left, zero])), (1, np.array([zero, right]))):
            heights = mix(norm * ends + line.bias, np.full(2, float(label)), signed)
            upto = mix(left, right, drawn)
            if upto > ends[0]:
                plot.curve(ends, heights, theme.of_class(label), upto=upto, tag="profile")
        plot.curve([0, 0], [0, line.bias], theme.bias, opacity=1 - signed, tag="intercept")
        plot.curve([zero, zero], [-signed, signed], theme.boundary, THIN, DASH, tag="jump")
        # A score of 0 is positive: the step's upper end is closed, and its lower end open.
        plot.dot(zero, signed, blend(theme.boundary, theme.positive, signed), opacity=drawn**4)
        lower = plot.to_stage([(zero, -signed)])
        plot.stage.draw(
            Dots(lower, theme.background, 0.06, opacity=signed),
            Dots(lower, theme.negative, 0.06, hollow=THIN, opacity=signed, tag="open end"),
        )

    def show_out(self, norm: float, distance: float) -> None:
        """A point's score against its distance, on the line whose slope is ‖v‖."""
        plot, theme, s = self._out, self.theme, norm * distance
        self._show_axes(plot)
        ends = np.array(plot.window[::2])
        plot.curve(ends, norm * ends, theme.vector, THIN, tag="slope")
        plot.curve([0, distance], [0, 0], theme.best, MEDIUM, tag="run")
        plot.curve([distance, distance], [0, s], theme.ruler, THIN, DASH, tag="rise")
        plot.dot(distance, s, theme.ink)

    def _show_axes(self, plot: Plot) -> None:
        left, bottom, right, top = plot.window
        plot.show()
        for x, y in (([left, right], [0.0, 0.0]), ([0.0, 0.0], [bottom, top])):
            plot.curve(x, y, self.theme.quiet(0.42), HAIR, tag="plot axis")


def crossing_tour(X: Array, line: Line) -> Array:
    """(3, 2): places among the data on the positive side, the negative, and the positive again."""
    normal = unit(line.vector)
    size = float(np.ptp(X, axis=0).max()) or float(np.abs(X).max()) or 1.0
    middle = (X.min(axis=0) + X.max(axis=0)) / 2
    on_boundary = middle - signed_distances(middle, *line) * normal
    steps = np.array([(0.12, -0.17), (-0.3, -0.12), (0.2, 0.26)])
    return floats(on_boundary + size * steps @ np.array([normal, perpendicular(normal)]))


def show_distance(plane: Plane, x: Array, line: Line) -> None:
    foot, colour = x - signed_distances(x, *line) * unit(line.vector), plane.stage.theme.best
    plane.lines([foot, x], colour, MEDIUM, tag="distance")
    Probe(plane).dot(foot, colour)
    show_ring(plane.stage, plane, x)
