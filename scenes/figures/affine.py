"""The score three ways: as level lines, as a sign, and as a distance from the boundary."""

from dataclasses import replace
from functools import partial

import numpy as np

from perceptron_core.geometry import (
    length,
    perpendicular,
    ruler_points,
    scores,
    signed_distances,
    unit,
)
from perceptron_core.types import Array, Line
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.lettering import backed
from perceptron_viz.drawing.marks import DASH, MEDIUM, THIN, Dots, Layer, Rank
from perceptron_viz.drawing.motion import clamp
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.parts.arrow import Arrow
from perceptron_viz.parts.brace import Brace, show_brace
from perceptron_viz.parts.class_names import ClassNames
from perceptron_viz.parts.equation import Equation
from perceptron_viz.parts.focus import dim
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.probe import show_ring
from perceptron_viz.parts.text import Label, show_number
from perceptron_viz.words.numbers import Format, multiples, number, round_steps, signed, tick_label

_CLOSEST, _SIGN = 1.05, 0.54
_CODES = (("0", "1"), ("-1", "1"), ("-1", "+1"), ("-", "+"))
"""Pairs of class names that only stand for the two labels."""
_LAW = 'vector(norm(@vector)) | times | best(@"distance-name") | = | @"score-name" thick @score'


class Levels:
    """Lines of equal score, a round step apart."""

    def __init__(self, plane: Plane, line: Line) -> None:
        self.plane = plane
        self._step = round_steps(_CLOSEST * length(line.vector) / plane.scale)[0]
        self._bias = Formula(
            plane.stage, "@bias = bias({b})", size=LARGE, tag="bias", b=[line.bias, 0.0]
        )
        self._offset = Brace(plane, "", "offset", aside=0, guides=False)

    def show(self, line: Line, reach: float) -> None:
        """They grow from the line along v. Each has its number where it leaves the view."""
        if reach <= 0:
            return
        plane, theme, right = self.plane, self.plane.stage.theme, -perpendicular(unit(line.vector))
        reached = scores(plane.window.corners, *line)
        readings = multiples(self._step, reached.min(), reached.max())
        middles = ruler_points(readings, *line)
        far = float(np.linalg.norm(plane.window.corners, axis=1).max())
        lines = middles[:, None] + np.outer([-far, far], right) * reach
        plane.lines(lines, theme.quiet(0.45), THIN, layer=Layer.TINT + 1, tag="levels")
        edge = plane.inner.inset(0.45)
        for reading, middle in zip(readings.tolist(), plane.to_stage(middles), strict=True):
            if span := edge.chord(middle, right):
                show = partial(
                    show_number,
                    plane.stage,
                    tick_label(reading),
                    middle + span[1] * right,
                    colour=theme.ruler if reading else theme.boundary,
                    size=LARGE,
                    opacity=reach**4 * clamp((span[1] - span[0] - 1) / 0.3),
                    tag="level number",
                )
                plane.stage.draw(*map(backed, plane.stage.record(show)))

    def show_offset(self, line: Line, opacity: float) -> None:
        """Where the zero line lay without the bias, and an arrow from there to where it is."""
        plane, left = self.plane, perpendicular(unit(line.vector))
        start = -0.9 * left / plane.scale
        end = start + ruler_points(0.0, *line)
        with plane.stage.faded(opacity):
            if (unbiased := plane.span((0, 0), left)) is not None:
                plane.lines(unbiased, plane.stage.theme.boundary, THIN, DASH, opacity=0.7)
            self._offset.show(line.vector, start, end)
            show = partial(plane.callout, self._bias, (start + end) / 2, -left, b=line.bias)
            plane.stage.draw(*map(backed, plane.stage.record(show)))


class Halves:
    """The points with their classes' names, and the prediction on each side of the boundary."""

    def __init__(self, plane: Plane, data: Dataset, line: Line, x: Array) -> None:
        self._plane, stage = plane, plane.stage
        self._markers = Markers(stage, plane, data)
        is_coded = data.classes in _CODES
        labels = signed(number(-1)), signed(number(1))
        named = replace(data, classes=labels, labelling=None) if is_coded else data
        lines = [np.array([x, x - np.array([1 / plane.scale, 0])])]
        self._names = ClassNames(plane, named, lines=lines, signs=not is_coded)
        words = stage.words.say("boundary-name")
        self._boundary = Label(stage, words, stage.theme.boundary, LARGE, tag="boundary name")
        self._line, self._signs = line, []
        for y, text in zip((-1, 1), labels, strict=True):
            colour, words = stage.theme.of_class(y), stage.words.say("predict-label", label=text)
            symbol = Formula(stage, "hat(@label) = {y}", colour, _SIGN, tag="prediction", y=text)
            self._signs.append((y, Label(stage, words, colour, _SIGN, tag="sign"), symbol))

    def show_points(self, aside: float, names: float) -> None:
        self._markers.show(opacity=dim(0.9 * aside))
        self._names.show(opacity=names)

    def name_boundary(self, opacity: float) -> None:
        """At the boundary's end on the right of v."""
        plane, normal = self._plane, unit(self._line.vector)
        crossing, right = ruler_points(0.0, *self._line), -perpendicular(normal)
        if span := plane.inner.inset(1.0).chord(plane.to_stage(crossing), right):
            end = crossing + (span[1] - 0.7) * right / plane.scale
            plane.callout(self._boundary, end, normal, gap=0.15, opacity=opacity, rank=Rank.NAME)

    def show_signs(self, opacity: float, named: float) -> None:
        """Each stands in the corner of the view that is deepest in its half."""
        plane = self._plane
        for y, words, symbol in self._signs:
            corner = y * np.where(self._line.vector < 0, -1.0, 1.0)
            at = plane.inner.inset(0.25).at(corner)
            depth = y * float(signed_distances(plane.from_stage(at), *self._line)) * plane.scale
            with plane.stage.faded(opacity * clamp(2 * depth - 2)):
                words.show(at, corner, opacity=clamp(1 - 2 * named), rank=Rank.LABEL - 1)
                symbol.show(at, corner, opacity=clamp(2 * named - 1), rank=Rank.LABEL - 1)


class Example:
    """One place, with its score. Its two `stops` are at round distances, on either side."""

    def __init__(self, arrow: Arrow, line: Line, factor: float) -> None:
        self._plane, self._arrow = arrow.plane, arrow
        plane, stage, normal = arrow.plane, arrow.plane.stage, unit(line.vector)
        size = arrow.scale * length(line.vector)
        step = round_steps(0.19 * size)[0]
        distances = step * np.array([3, -2])
        foot = ruler_points(0.0, *line)
        aside = foot + max(0.95 * size, 3.8 * step) * perpendicular(normal)
        self.stops = aside + np.outer(distances, normal)
        self.extent = np.vstack([self.stops, aside + np.outer([0.5, -2.3], aside - foot)])
        """With room for the braces' numbers."""
        plane.content = plane.around(plane.content.corners, self.stops[0])
        plane.look_at(plane.content)
        norms = length(line.vector) * np.array([1, factor])
        # A distance keeps the digits that it has at rest, so that the product does not jolt.
        decimals = int(np.clip(-np.floor(np.log10(step / 2)), 0, 9))
        self._formats = Format.fitting(norms), Format.fitting(distances, decimals)
        norms = np.array([_as_written(norm, self._formats[0]) for norm in norms])
        s = np.outer(norms, distances).ravel()
        s = np.append(s, scores(self.stops[0], line.vector))
        self._score = Formula(stage, "@score = {s}", size=_SIGN, tag="score", s=s)
        self._name = Formula(stage, "@input", size=_SIGN, tag="point name")
        self._norm = Formula(stage, "norm(@vector) = vector({n})", size=_SIGN, tag="norm", n=norms)
        self._distance = Formula(
            stage, f"best({{d:.{decimals}}})", size=_SIGN, tag="distance value", d=distances
        )
        factors = f"n: vector({{n}}) | times | d: best({{d:().{decimals}}})"
        steps = _LAW, f"{_LAW} || {factors} | = | {{s}}"
        self.product = Equation(stage, *steps, tag="product", n=norms, d=distances, s=s)

    def numbers(self, x: Array, line: Line) -> dict[str, float]:
        """The length, the distance and the score, rounded so that the written product holds."""
        norm = _as_written(length(line.vector), self._formats[0])
        distance = _as_written(float(signed_distances(x, *line)), self._formats[1])
        return {"n": norm, "d": distance, "s": norm * distance}

    def show(self, x: Array, line: Line, read: float, side: int) -> None:
        """With its name, or else its score, on the left of v (`side` −1) or its right (1)."""
        plane, stage = self._plane, self._plane.stage
        show_ring(stage, plane, x)
        stage.draw(Dots(plane.to_stage([x]), stage.theme.ink, 0.09, layer=Layer.ARROW))
        s = self.numbers(x, line)["s"] if side > 0 else float(scores(x, *line))
        way = -side * perpendicular(unit(line.vector)) + 0.7 * side * unit(line.vector)
        plane.callout(self._name, x, way, gap=0.32, opacity=clamp(1 - 2 * read))
        plane.callout(self._score, x, way, gap=0.36, opacity=clamp(2 * read - 1), s=s)

    def show_braces(self, x: Array, line: Line, norm: float, distance: float) -> dict[str, Array]:
        """Grow a brace on the arrow, and one on the distance. Returns where their numbers are."""
        plane, stage, theme = self._plane, self._plane.stage, self._plane.stage.theme
        normal, numbers = unit(line.vector), self.numbers(x, line)
        left, tail = perpendicular(normal), ruler_points(0.0, *line)
        foot = x - signed_distances(x, *line) * normal
        plane.lines([foot, x], theme.best, MEDIUM, DASH, opacity=distance, tag="distance")
        low, high = sorted((foot, x), key=lambda point: float(point @ normal))
        tip, places = tail + self._arrow.scale * line.vector, {}
        for name, ends, side, text, colour, grown in (
            ("n", (tip, tail), -left, self._norm, theme.vector, norm),
            ("d", (low, high), left, self._distance, theme.best, distance),
        ):
            start, end = plane.to_stage(ends)
            # A brace on an arrow that is drawn to another scale would not measure its length.
            with stage.faded(float(name == "d" or self._arrow.scale == 1)):
                at = show_brace(stage, start, end, colour, grown=grown, gap=0.24)
            at, anchor = text.placed_near(at, side, 0, plane.box.inset(0.1))
            places[name] = Box.sized(text.width, text.height, at, anchor).at((0.7, 0))
            with stage.faded(clamp(2 * grown - 1)):
                text.show(at, anchor, rank=Rank.LABEL, n=numbers["n"], d=numbers["d"])
        return places


def _as_written(value: float, write: Format) -> float:
    return round(value, write.decimals - write.exponent)
