"""Several boundaries that all separate the training points: one large, and a card for each."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from perceptron_core.geometry import length, mistakes, perpendicular, signed_distances, unit
from perceptron_core.run import Run
from perceptron_core.types import Array, Line, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import BOTTOM, TOP, Box
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import HAIR, THICK, THIN, Lines
from perceptron_viz.drawing.motion import clamp, ease, mix
from perceptron_viz.drawing.stage import BODY, LARGE, SMALL, Stage
from perceptron_viz.parts.boundary import Boundary, show_band
from perceptron_viz.parts.brace import show_brace
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.text import Label, show_number
from perceptron_viz.words.numbers import number

_MOST_SWINGS, _MOST_NUMBERED, _MOST_ON_A_CARD = 5, 30, 80
_WIDTH, _GAP, _TEXT_ROW = 5.9, 0.14, 0.44


class Separator(NamedTuple):
    """A line whose vector has length 1, and its mistakes on the training and the new points."""

    line: Line
    training: int
    new: int

    @classmethod
    def judged(cls, vector: Array, bias: float, *sets: Dataset) -> "Separator":
        wrong = (int(mistakes(data.X, data.labels(), vector, bias).sum()) for data in sets)
        return cls(Line(unit(vector), bias / length(vector)), *wrong)

    def is_same(self, other: "Separator") -> bool:
        return bool(np.allclose(np.append(*self.line), np.append(*other.line), rtol=1e-9, atol=0))


def along(lines: Sequence[Line], place: float) -> Line:
    """The line at an index, or between two. Between two separators it is a separator."""
    first = min(int(place), len(lines) - 2)
    z = mix(np.append(*lines[first]), np.append(*lines[first + 1]), place - first)
    return Line(z[:2], float(z[2]))


class SeparatorLines:
    """The training points, solid; the new ones, hollow; and the boundaries."""

    def __init__(self, stage: Stage, training: Dataset, held: Dataset) -> None:
        self._stage, self._training = stage, training
        points = np.vstack([data.X[data.shown] for data in (training, held)])
        names = training.axis_names(stage.words)
        # The axes' names must fit beside the cards too.
        box = stage.area.trimmed(right=(_WIDTH + 0.7) * (stage.shape == "wide"))
        self.plane = Plane(stage, box, points, names=names, numbered=False)
        self.training, self.held = (Markers(stage, self.plane, data) for data in (training, held))
        self.training.radius = self.held.radius = 1.25 * min(self.training.radius, self.held.radius)
        self.boundary = Boundary(self.plane, width=THICK)
        self._margin = Label(stage, stage.words.say("margin-name"), size=LARGE, tag="margin")

    def show_order(self, run: Run, progress: float, opacity: float) -> None:
        """Each point's place in the first pass. They are written in turn."""
        count = len(self._training.X)
        if count <= _MOST_NUMBERED and opacity > 0:
            places = self.plane.to_stage(self._training.X[run.order_in(1)]) + np.array([0.2, 0.1])
            for turn, at in enumerate(places):
                shown = opacity * ease(progress * count - turn)
                text = number(turn + 1)
                show_number(self._stage, text, at, (-1, -1), size=BODY, opacity=shown, tag="turn")

    def show_run(self, run: Run, progress: float, opacity: float) -> None:
        """The boundary swings through states of the run, and rests at `progress` 1."""
        states = np.unique(np.linspace(run.updates, 1, _MOST_SWINGS).round().astype(int))
        lines = [Line(z[:2], z[2]) for z in run.weights[[states[0], *states]]]
        hop, part = divmod(progress * len(states), 1)
        line = along(lines, hop + ease(part))
        with self._stage.faded(opacity * ease(5 * progress)):
            self.boundary.show(*line)
            self.training.ring_mistakes(line)

    def show_rocking(self, line: Line, progress: float, opacity: float) -> None:
        """A boundary that tilts about `line`, as far each way as it makes no further mistake."""
        if opacity > 0:
            points = np.vstack([self.training.points, self.held.points])
            values, way = points @ line.vector + line.bias, perpendicular(line.vector)
            pivot = float(np.median(points @ way))
            rates = (points @ way - pivot) / np.where(values == 0, np.inf, values)
            low, high = (0.9 / max(0.9, float((sign * rates).max())) for sign in (1, -1))
            wave = math.sin(math.tau * progress)
            tilt = (high + low) / 2 * wave + (high - low) / 2
            with self._stage.faded(opacity):
                self.boundary.show(line.vector + tilt * way, line.bias - tilt * pivot)

    def show_faint(self, line: Line, opacity: float) -> None:
        Boundary(self.plane, self._stage.theme.muted, THIN, tag="earlier").show(
            *line, opacity=0.3 * opacity, tint=0
        )

    def gap(self, line: Line) -> Array:
        """(2, 2): the training point that is nearest to a line, and its foot on that line."""
        distances = signed_distances(self._training.X, *line)
        row = np.abs(distances).argmin()
        return floats(self._training.X[row] - np.outer([0, distances[row]], unit(line.vector)))

    def show_band(self, line: Line, spread: float, rings: float) -> None:
        """The empty band, grown by `spread` until it touches the nearest training points."""
        if spread > 0:
            values = np.abs(self.training.points @ line.vector + line.bias)
            limit = float(np.abs(self._training.X @ line.vector + line.bias).min())
            show_band(self.plane, *line, spread * limit, clamp(6 * spread))
            touched = self.training.points[values <= limit * (1 + 1e-6)]
            shown = rings * ease(10 * spread - 9)
            self.training.ring(touched, self._stage.theme.ink, opacity=shown, tag="nearest")

    def show_margin(self, line: Line, opacity: float) -> None:
        """A brace from the boundary to the band's edge, beside the nearest point."""
        if opacity > 0:
            start, end = self.plane.to_stage(self.gap(line))
            side, stage = perpendicular(unit(end - start)), self._stage
            with stage.faded(opacity):
                at = show_brace(stage, start, end, stage.theme.ink, gap=0.3)
                self.plane.callout(self._margin, self.plane.from_stage(at), side, gap=0)


def _few(data: Dataset) -> Dataset:
    rows = np.sort(np.random.default_rng(0).permutation(len(data.X))[:_MOST_ON_A_CARD])
    return replace(data, X=data.X[rows], y=data.labels()[rows])


class Cards(Block):
    """A small picture of each order's boundary, and last of the widest, over its mistakes."""

    def __init__(self, figure: SeparatorLines, lines: Sequence[Separator], *sets: Dataset) -> None:
        self.stage = stage = figure.plane.stage
        self._main, self._lines, count, say = figure.plane, lines, len(lines), stage.words.say
        columns = (count if count <= 6 else 5) if stage.shape == "square" else 2 + (count > 4)
        rows = math.ceil(count / columns)
        self.width = _WIDTH if stage.shape == "wide" else stage.area.width
        most = {"wide": 6.4, "square": 1.5 + 0.8 * rows, "tall": 5.4}[stage.shape]
        self._cell = (self.width / columns, min(most / rows, self.width / columns + 1.1))
        self.height, self._columns = rows * self._cell[1], columns
        self._training, held = sets[0].X, sets[1]
        wrong = (mistakes(held.X, held.labels(), *one.line) for one in lines)
        self._wrong = [held.X[rows][:_MOST_ON_A_CARD] for rows in wrong]
        self._markers = [Markers(stage, figure.plane, _few(data)) for data in sets]
        for markers in self._markers:
            markers.radius = 0.4 * min(self._cell[0] / 2, 1) * markers.radius + 0.012
        width, theme = self._cell[0] - 0.16, stage.theme
        names = [*(say("order-name", order=k) for k in range(1, count)), say("widest-name")]
        self._names = [Label(stage, name, theme.muted, SMALL, width=width) for name in names]
        self._counts = [
            [
                Label(
                    stage,
                    say("mistake-count", wrong=wrong),
                    theme.mistake if wrong else theme.ink,
                    BODY,
                    width=width,
                    tag=f"{tag} of order {order}",
                )
                for wrong, tag in zip(line[1:], ("training", "held out"), strict=True)
            ]
            for order, line in enumerate(lines, 1)
        ]

    def _picture(self, index: int) -> Box:
        row, column = divmod(index, self._columns)
        corner = self.box.at((-1, 1)) + np.multiply(self._cell, (column, -row))
        cell = Box.sized(*self._cell, corner, (-1, 1))
        return cell.trimmed(_GAP / 2, _TEXT_ROW + _GAP, _GAP / 2, _TEXT_ROW - 0.08)

    def show(self, filed: Array, new: float, judged: Array, lit: Array) -> None:
        """For each card: how far it has flown in, been `judged` on the `new` points, and is lit."""
        for index, shares in enumerate(zip(filed.tolist(), judged, lit, strict=True)):
            self._show_card(index, self._picture(index), new, *shares)

    @cached_marks
    def _show_card(
        self, index: int, home: Box, new: float, filed: float, judged: float, lit: float
    ) -> None:
        stage, theme, line, main = self.stage, self.stage.theme, self._lines[index].line, self._main
        rim = home.corners[[0, 1, 2, 3, 0]]
        if index < len(self._lines) - 1 or filed:
            stage.draw(Lines(rim, theme.quiet(0.35), HAIR), Lines(rim, theme.ink, opacity=lit))
            self._names[index].show(home.at(TOP) + np.array([0, 0.08]), BOTTOM)
        if not filed:
            return
        content = main.content
        size = 1.15 * max(content.width / home.width, content.height / home.height)
        seen = Box.sized(size * home.width, size * home.height, content.at())
        start = Box.around(main.to_stage(seen.corners))
        box = Box(*mix(np.array(start), np.array(home), filed).tolist())
        plane = Plane(stage, box, numbered=False, main=False)
        plane.move_to(box.width / seen.width, box.at() - box.width / seen.width * seen.at())
        landed = ease(4 * filed - 3)
        with stage.faded(ease(6 * filed)):
            Boundary(plane, width=1.3 * THIN, tag=f"line {index + 1}").show(*line, tint=landed)
            self._markers[0].show(on=plane, opacity=1 - new, tag="card points")
        if index == len(self._lines) - 1:
            judged *= landed
            limit = float(np.abs(self._training @ line.vector + line.bias).min())
            show_band(plane, *line, limit, landed, "card band")
        held = self._markers[1]
        held.show(on=plane, hollow=True, opacity=new * landed, tag="card points")
        held.ring(self._wrong[index], opacity=judged, on=plane, tag="card rings")
        counts = self._counts[index]
        for label, shown in zip(counts, (landed * (1 - new), judged), strict=True):
            label.show(home.at(BOTTOM) - np.array([0, 0.1]), TOP, opacity=shown)
