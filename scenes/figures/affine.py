"""The score three ways: as level lines, as a sign, and as a distance from the boundary."""

import math
from functools import partial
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
from perceptron_core.types import Array, Line
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.lettering import backed
from perceptron_viz.drawing.marks import THIN, Dots, Layer, Rank
from perceptron_viz.drawing.motion import clamp, ease, mix
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.parts.arrow import Arrow, show_arrow
from perceptron_viz.parts.brace import show_brace
from perceptron_viz.parts.class_names import ClassNames
from perceptron_viz.parts.equation import Equation
from perceptron_viz.parts.focus import dim
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.probe import Probe, show_ring
from perceptron_viz.parts.text import Label, show_number
from perceptron_viz.words.numbers import Format, multiples, number, round_steps, signed

_SIGN = 0.54
_STOPS = np.array([3, -1])
"""How many steps from the boundary the example rests."""
_LINEAR = "@score | = | @vector | dot | @input"
_AFFINE = f"{_LINEAR} | + | @bias"
_PREDICTION = 'hat(@label) | = | op(@"sign-name") \\( @score \\)'
_LAW = '= | vector(norm(@vector)) | times | best(@"distance-name")'


class Levels:
    """Lines of equal score. Until the vector is scaled by `factor`, they are a step apart."""

    def __init__(self, plane: Plane, line: Line, example: "Example", factor: float) -> None:
        self.plane, self._rise, stage = plane, example.step * length(line.vector), plane.stage
        self._side = -example.side
        """The numbers stand across v from the example."""
        self._numbered = math.ceil(factor / 2)
        """Where the lines will crowd, only one in this many has a number."""
        biases = line.bias * np.array([0, 1, factor])
        self._bias = Formula(stage, "@bias = bias({b})", size=LARGE, tag="bias", b=biases)
        self._write = Format.fitting([self._rise, line.bias])
        self._resting = line.bias
        maths, colour = "{was} bias({b:+}) = 0", stage.theme.boundary
        self._sum = Formula(stage, maths, colour, LARGE, tag="zero", was=-line.bias, b=line.bias)

    def show_raised(self, line: Line, reach: float, written: float, summed: float) -> None:
        """The lines of v·x. They stay where they are, and the bias is added to their numbers."""
        record = self.plane.stage.record
        # The numbers dim as they gain and lose their decimals, or they would all jolt at once.
        added = line.bias / self._resting if self._resting else 1
        dip = ease(3 * written - 2) - ease(12 * added) + ease(12 * added - 11) - summed
        marks = record(partial(self._show, line.vector, 0, line.bias, reach, dim(dip)))
        end = self._end(ruler_points(0.0, *line), line.vector, self._sum.width / 2)
        if self._resting and end:
            show = partial(self._sum.show, end[0], opacity=summed * end[1], rank=Rank.NAME)
            marks += record(show)
        # The numbers stand among the points, so they take plates.
        self.plane.stage.draw(*map(backed, marks))

    def show(self, line: Line, reach: float) -> None:
        """The lines of round scores, which crowd as the vector grows."""
        self._show(*line, 0, reach, 1)

    def _show(self, vector: Array, bias: float, added: float, reach: float, numbers: float) -> None:
        if reach <= 0:
            return
        plane, theme, right = self.plane, self.plane.stage.theme, -perpendicular(unit(vector))
        reached = scores(plane.window.corners, vector, bias)
        readings = multiples(self._rise, reached.min(), reached.max())
        middles = ruler_points(readings, vector, bias)
        far = float(np.linalg.norm(plane.window.corners, axis=1).max())
        lines = middles[:, None] + np.outer([-far, far], right) * reach
        plane.lines(lines, theme.quiet(0.4), THIN, layer=Layer.TINT + 1, tag="levels")
        write = self._write.at_rest if added in (0, self._resting) else self._write
        for reading, middle in zip(readings.tolist(), middles, strict=True):
            end = self._end(middle, vector, 0.55)
            if end and round(reading / self._rise) % self._numbered == 0:
                score = round(reading + added, 12)
                show_number(
                    plane.stage,
                    write(score),
                    end[0],
                    colour=theme.ruler if score else theme.boundary,
                    size=LARGE,
                    opacity=numbers * reach**4 * end[1],
                    tag="level number",
                )

    def _end(self, through: Array, vector: Array, inset: float) -> tuple[Array, float] | None:
        """The stage point where a level line leaves the view, and the opacity of a label there."""
        middle, way = self.plane.to_stage(through), self._side * perpendicular(unit(vector))
        span = self.plane.inner.trimmed(inset, 0.3, inset, 0.2).chord(middle, way)
        return (middle + span[1] * way, clamp((span[1] - span[0] - 1) / 0.3)) if span else None

    def show_origin(self, bias: float, opacity: float) -> None:
        """The bias is the origin's score."""
        plane, stage = self.plane, self.plane.stage
        with stage.faded(opacity):
            Probe(plane).dot(np.zeros(2), stage.theme.bias, tag="origin")
            plane.write(partial(plane.callout, self._bias, (0, 0), (-1, -0.3), b=bias))


class Halves:
    """The points with their classes' names, and the prediction on each side of the boundary."""

    def __init__(self, plane: Plane, data: Dataset, line: Line, x: Array) -> None:
        self._plane, stage = plane, plane.stage
        self._markers = Markers(stage, plane, data)
        self.names = ClassNames(plane, data, lines=[x + np.outer([0, 1 / plane.scale], (1, 0))])
        words = stage.words.say("boundary-name")
        self._boundary = Label(stage, words, stage.theme.boundary, LARGE, tag="boundary name")
        self._line, self._signs = line, []
        for y, name in data.class_names(stage.words).items():
            colour, text = stage.theme.of_class(y), signed(number(y))
            symbol = Formula(stage, "hat(@label) = {y}", colour, _SIGN, tag="prediction", y=text)
            self._signs.append((y, symbol, Label(stage, name, colour, width=2.6, tag="class")))

    def show_points(self, aside: float, opacity: float) -> None:
        self._markers.show(opacity=opacity * dim(aside))

    def show_mistakes(self, line: Line, opacity: float) -> None:
        if self._markers.labels is not None and opacity > 0:
            self._markers.ring_mistakes(line, opacity=opacity)

    def name_boundary(self, side: int, opacity: float) -> None:
        """On the boundary, near its end on the left of v (`side` 1) or on its right (−1)."""
        plane, normal, name = self._plane, unit(self._line.vector), self._boundary
        crossing, way = ruler_points(0.0, *self._line), side * perpendicular(normal)
        if span := plane.inner.inset(1.0).chord(plane.to_stage(crossing), way):
            at = plane.to_stage(crossing) + (span[1] - 0.3) * way
            clear_of_v = clamp(2 * (span[1] - name.width / 2 - 1))
            show = partial(name.show, at, opacity=opacity * clear_of_v, rank=Rank.NAME)
            plane.stage.draw(*map(backed, plane.stage.record(show)))

    def show_signs(self, opacity: float) -> None:
        """Each stands over its class's name, in the corner that is deepest in its half."""
        plane = self._plane
        for y, symbol, name in self._signs:
            corner = y * np.where(self._line.vector < 0, -1.0, 1.0)
            at = plane.inner.inset(0.25).trimmed(bottom=0.5, top=0.5).at(corner)
            depth = y * float(signed_distances(plane.from_stage(at), *self._line)) * plane.scale
            with plane.stage.faded(opacity * clamp(2 * depth - 1)):
                symbol.show(at, (corner[0], -1), rank=Rank.LABEL - 1)
                if self._markers.labels is not None:
                    name.show(at - np.array([0, 0.14]), (corner[0], 1), rank=Rank.LABEL - 1)


class Example:
    """One place and the `rule` for its score. Its two `stops` are whole steps from the boundary."""

    def __init__(self, arrow: Arrow, line: Line, factor: float) -> None:
        self._plane, self._arrow = arrow.plane, arrow
        plane, stage, normal = arrow.plane, arrow.plane.stage, unit(line.vector)
        self.step = step = round_steps(0.12 * max(plane.content.width, plane.content.height))[0]
        distances, foot = step * _STOPS, ruler_points(0.0, *line)
        # It stands on the side of v where the frame is longer.
        across = 2 * step * perpendicular(normal)
        short = int(stage.shape != "tall")
        self.side = min((-1, 1), key=lambda side: abs((3 * step * normal + side * across)[short]))
        self.stops = foot + self.side * across + np.outer(distances, normal)
        beyond = foot + 1.5 * step * normal + self.side * np.outer([1.8, -1], across)
        origin = (0, 0), (-0.8 * step, 0)
        self.extent = np.vstack([self.stops[0], foot + self.side * across, *origin, beyond])
        """Of the walk, with room for the names of the bias and the braces."""
        landing = (self.stops[0] @ normal) * normal
        named = self.stops[0] + np.array([(-step, 0), (step, 0.3 * step)])
        plane.content = plane.around(plane.content.corners, named, landing)
        plane.look_at(plane.content)

        norms = length(line.vector) * np.array([1, factor])
        # A distance keeps the digits that it has at rest, so that the product does not jolt.
        decimals = int(np.clip(-np.floor(np.log10(step / 2)), 0, 9))
        self._formats = Format.fitting(norms), Format.fitting(distances, decimals)
        norms = np.array([_as_written(norm, self._formats[0]) for norm in norms])
        s = np.outer(norms, distances).ravel()
        s = np.append(s, [scores(self.stops[0], line.vector, b) for b in (0, line.bias)])
        self._score = Formula(stage, "@score = {s}", size=_SIGN, tag="score", s=s)
        self._name = Formula(stage, "@input", size=_SIGN, tag="point name")
        self._norm = Formula(stage, "vector(norm(@vector) = {n})", size=LARGE, tag="norm", n=norms)
        self._distance = Formula(
            stage, f"best({{d:.{decimals}}})", size=_SIGN, tag="distance value", d=distances
        )
        gains = step * np.outer(norms, (1, -1)).ravel()
        self._gain = Formula(stage, "vector({gain:+})", size=LARGE, tag="gain", gain=gains)
        self._stride = Formula(stage, "best({d})", size=LARGE, tag="stride", d=step)
        factors = f"vector({{n}}) | times | best({{d:().{decimals}}}) | = | {{s}}"
        gap, comma = ("||", "||") if stage.shape != "wide" else ("|", "| comma |")
        signs, law = f"{_AFFINE} {comma} {_PREDICTION}", f"@score | {_LAW} {gap} = | {factors}"
        steps = _LINEAR, _AFFINE, signs, law
        width = stage.area.width
        self.rule = Equation(stage, *steps, width=width, tag="rule", n=norms, d=distances, s=s)

    def numbers(self, x: Array, line: Line) -> dict[str, Any]:
        """The length, the distance and the score, rounded so that the written product holds."""
        norm = _as_written(length(line.vector), self._formats[0])
        distance = _as_written(float(signed_distances(x, *line)), self._formats[1])
        return {"n": norm, "d": distance, "s": norm * distance}

    def show(self, x: Array, line: Line, read: float, is_measured: bool) -> None:
        """With its name, or else its score: once it `is_measured`, that of the written product."""
        plane, stage = self._plane, self._plane.stage
        show_ring(stage, plane, x)
        stage.draw(Dots(plane.to_stage([x]), stage.theme.ink, 0.09, layer=Layer.ARROW))
        s = self.numbers(x, line)["s"] if is_measured else float(scores(x, *line))
        normal, half = unit(line.vector), np.tanh(3 * signed_distances(x, *line) / self.step)
        aside = 0.5 if stage.shape == "wide" else 0.1
        way = half * normal + aside * (1 + half) * self.side * perpendicular(normal)
        plane.callout(self._name, x, way, gap=0.32, opacity=clamp(1 - 2 * read))
        plane.callout(self._score, x, way, gap=0.36, opacity=clamp(2 * read - 1), s=s)

    def show_steps(self, x: Array, line: Line, walked: float, strides: float) -> None:
        """Steps from the boundary to x, in turn, with what each adds to the score."""
        plane, stage, normal = self._plane, self._plane.stage, unit(line.vector)
        distance = float(signed_distances(x, *line))
        count, sign = round(abs(distance) / self.step, 9), math.copysign(1, distance)
        foot, stride = x - distance * normal, sign * self.step * normal
        outward = self.side * perpendicular(normal)
        gain = sign * self.step * self.numbers(x, line)["n"]
        for index in range(math.ceil(count)):
            grown = min(ease(1.3 * (walked * _STOPS[0] - index)), count - index)
            ends = foot + np.outer([index, index + grown], stride)
            tail, tip = plane.to_stage(ends)
            show_arrow(stage, tail, tip, stage.theme.best, clip=plane.box, tag="step")
            with stage.faded(ease(10 * grown - 9)):
                if (level := plane.span(ends[1], outward)) is not None:
                    plane.lines(level, stage.theme.quiet(0.75), THIN, layer=Layer.TINT + 2)
                middle = mix(ends[0], ends[1], 0.5)
                plane.callout(self._gain, middle, -outward, gap=0.18, gain=gain)
                plane.callout(self._stride, middle, outward, gap=0.18, opacity=strides)

    def show_braces(self, x: Array, line: Line, norm: float, distance: float) -> None:
        """Grow a brace on the arrow, and one on the distance."""
        plane, stage, theme = self._plane, self._plane.stage, self._plane.stage.theme
        normal, numbers = unit(line.vector), self.numbers(x, line)
        tail, foot = ruler_points(0.0, *line), x - signed_distances(x, *line) * normal
        tip = tail + self._arrow.scale * line.vector
        walk = sorted((foot, x), key=lambda point: float(point @ normal))
        # A brace on an arrow that is drawn to another scale would not measure its length.
        for ends, side, text, colour, grown, is_true in (
            ([tail, tip], -self.side, self._norm, theme.vector, norm, self._arrow.scale == 1),
            (walk, self.side, self._distance, theme.best, distance, True),
        ):
            start, end = plane.to_stage(ends[::side])
            with stage.faded(float(is_true)):
                at = show_brace(stage, start, end, colour, grown=grown, gap=0.24)
            outward = side * perpendicular(normal)
            with stage.faded(clamp(2 * grown - 1)):
                gap = text.overhang(outward) + 0.05
                plane.callout(text, plane.from_stage(at), outward, gap=gap, **numbers)


def _as_written(value: float, write: Format) -> float:
    return round(value, write.decimals - write.exponent)
