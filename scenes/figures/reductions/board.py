"""The board, where copies of the points line up by their numbers, and the rules are compared."""

import math

import numpy as np

from perceptron_core.geometry import rotate, scores
from perceptron_core.types import Array
from perceptron_scenes.figures.reductions.number_line import NumberLine
from perceptron_scenes.figures.reductions.rules import best_turn, with_contours
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import BOTTOM, LEFT, RIGHT, TOP, Box
from perceptron_viz.drawing.marks import MEDIUM, Layer
from perceptron_viz.drawing.motion import clamp, ease, ease_each, mix, mix_each
from perceptron_viz.drawing.stage import BODY, LARGE
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.canvas import FlatCanvas
from perceptron_viz.parts.formula import Formula, Readout
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.projection import Projection
from perceptron_viz.parts.strip import SIZE, Strip
from perceptron_viz.parts.text import Label, show_number
from perceptron_viz.words.numbers import number

NAMES = ("distance", "neighbours", "mean", "largest", "smallest", "projection")
_FLIGHT = 0.35
"""The share of the sorting for which one copy is on its way."""
SIZES = {"wide": (6.3, 6.2), "square": (7.2, 3.2), "tall": (7.2, 5.6)}
_LARGER = {"wide": 1.6, "square": 1.05, "tall": 1.5}
"""Than the markers in the plane."""
_MOST_RINGED = 30
_SWING = math.radians(70)


class Board:
    """A number line for each rule. The last projects on `vector`, until that is turned."""

    def __init__(
        self, figure: Projection, box: Box, data: Dataset, counts: Array, row: int, vector: Array
    ) -> None:
        self._plane, self._stage, self._row = figure.plane, figure.plane.stage, row
        stage, self._first, self._boundary = self._stage, vector, Boundary(figure.plane)
        self._turn = best_turn(figure.markers.points, figure.markers.labels, vector)
        self._turned = turned = self.vector(1)
        self.box = box
        self._space = FlatCanvas(stage, stage.frame)
        self._markers = markers = Markers(stage, self._space, data)
        self._small = markers.radius * min(0.9, self.box.height / 6.5)
        markers.radius *= _LARGER[stage.shape]
        self._near, self._rules = self._plane.is_near(markers.points), with_contours(vector)
        values = {name: rule.values(markers.points) for name, rule in self._rules.items()}
        values |= {"neighbours": counts, "turn": scores(markers.points, turned)}
        self._lines = {
            name: NumberLine(own, markers.labels, self._near, name == "neighbours")
            for name, own in values.items()
        }
        self._rests = self._lines["projection"], self._lines["turn"]
        self._wrong = {name: int(line.wrong.sum()) for name, line in self._lines.items()}
        self._strip, self._piles = Strip(self._space, markers, 1e9), dict[object, Array]()
        say, colour = stage.words.say, stage.theme.mistake
        self._names = {name: Label(stage, say(f"{name}-name"), width=1.7) for name in NAMES}
        self._titles = {
            name: Label(stage, say(f"{name}-name"), stage.theme.best, LARGE, tag="rule name")
            for name in NAMES
        }
        self._vector = Formula(
            stage, "@vector = vector(({v}))", size=LARGE, tag="vector", v=[vector, turned, -vector]
        )
        self._count = Readout(stage, "count", colour, LARGE, tag="count", wrong=[0, len(counts)])
        self._column = Label(stage, say("mistakes-name"), colour)

    def vector(self, swung: float) -> Array:
        """It swings wide, and comes back to the direction that suits the data best."""
        turn = swung * self._turn + _SWING * (4 * swung * (1 - swung)) ** 2
        return rotate(self._first, turn) if turn else self._first

    def result(self, beat: str) -> tuple[str, dict[str, int]]:
        """The message that is true at the end of a beat, and its values."""
        if self._markers.labels is None:
            return f"{beat}-without-classes", {}
        if beat == "compare":
            wins = all(self._wrong["turn"] < self._wrong[name] for name in NAMES[:-1])
            return "compare" if wins else "compare-not-best", {}
        return beat, {"wrong": self._wrong["distance" if beat == "cut" else beat]}

    @property
    def heading(self) -> Box:
        return self.box._replace(bottom=self.box.top - min(1.4, max(1.0, 0.25 * self.box.height)))

    @property
    def _large(self) -> Box:
        return self.box.trimmed(
            0.1, 0.55, 0.1, self.heading.height + (0.5 if self.box.height < 4 else 0.95)
        )

    def _row_box(self, index: int) -> Box:
        rows = self.box.trimmed(left=1.9, right=0.8, top=0.4).split(*[1] * 6, gap=0, across=False)
        return rows[index].trimmed(top=0.2 * rows[index].height)

    def _places(self, line: NumberLine, box: Box, radius: float) -> Array:
        """(n, 2) on the stage: markers of that radius, stacked on a line in a box."""
        key, zoom = (line, box, radius), SIZE * self._markers.radius / radius
        if (places := self._piles.get(key)) is None:
            across = line.across(box, line.values)
            heights = self._strip.places(np.eye(2)[0], np.outer(across * zoom, (1, 0)))[:, 1] / zoom
            low = heights.min()
            squash = min(1.0, max(0.0, box.height - low - radius) / (np.ptp(heights) or 1))
            places = np.column_stack([across, box.bottom + low + squash * (heights - low)])
            if line in self._lines.values() and (box == self._large or radius == self._small):
                self._piles[key] = places
        return places

    def _show_cut(self, line: NumberLine, box: Box, places: Array, rings: float) -> None:
        line.show_cut(self._stage, box)
        if line.wrong.sum() <= _MOST_RINGED:
            self._markers.ring(places[line.wrong], size=0.75, opacity=rings)

    def _show_count(self, line: NumberLine, box: Box) -> None:
        if line.cut:
            self._count.show(box.at(TOP) + np.array([0, 0.08]), BOTTOM, wrong=line.wrong.sum())

    def show_sorting(self, name: str, first: float, rest: float, cut: float) -> None:
        """The example flies `first`. Then a curve of equal numbers sweeps the `rest` off."""
        stage, markers, line, box = self._stage, self._markers, self._lines[name], self._large
        leaves = (1 - _FLIGHT) * np.clip(line.scale.shares(line.values), 0, 1)
        flown = ease_each((rest - leaves) / _FLIGHT)
        flown[self._row] = first
        places = self._places(line, box, SIZE * markers.radius)
        # The example waits on the line until its pile has come.
        resting = places.copy()
        resting[self._row, 1] = mix(places[:, 1].min(), places[self._row, 1], ease(rest))
        copies = mix_each(self._plane.to_stage(markers.points), resting, flown)
        line.show(stage, box, 1, self._rests if name == "projection" else ())
        self._titles[name].show(self.box.at(TOP), TOP)
        markers.show(copies, size=SIZE, only=flown > 0, tag="copies")
        ringed = clamp(5 * first) * (1 - cut)
        markers.ring(
            copies[self._row], stage.theme.ink, size=0.8, opacity=ringed, tag="example copy"
        )
        if 0 < rest < 1 and name in self._rules:
            level = mix(line.scale.low, line.scale.high, clamp(rest / (1 - _FLIGHT)))
            reach = 2 * float(np.abs(self._plane.window).max())
            curve = self._rules[name].contours(np.array([level]), reach)
            x = line.across(box, np.array([level]))[0]
            with stage.faded(ease(12 * rest) * ease((1 - rest) / _FLIGHT)):
                self._plane.lines(curve, stage.theme.best, MEDIUM, tag="front")
                cursor = [(x, box.bottom), (x, box.top)]
                self._space.lines(cursor, stage.theme.best, MEDIUM, tag="cursor")
        with stage.faded(cut):
            self._show_cut(line, box, places, 1)
            self._show_count(line, box)

    def show_turned(self, vector: Array, begun: float, cut: float, shrunk: float) -> None:
        """The projection on a vector that turns. Then it shrinks to the last row."""
        stage, markers, line = self._stage, self._markers, self._lines["turn"]
        if np.array_equal(vector, self._first):
            line = self._lines["projection"]
        elif not np.array_equal(vector, self._turned):
            line = NumberLine(scores(markers.points, vector), markers.labels, self._near)
        box = Box(*mix(np.array(self._large), np.array(self._row_box(5)), shrunk).tolist())
        radius = mix(SIZE * markers.radius, self._small, shrunk)
        places, large = self._places(line, box, radius), clamp(1 - 4 * shrunk)
        line.show(stage, box, large, self._rests)
        markers.show(places, size=radius / markers.radius, tag="copies")
        with stage.faded(large):
            self._titles["projection"].show(self.box.at(TOP), TOP)
            self._vector.show(
                self.heading.at(BOTTOM), BOTTOM, opacity=clamp(2 * begun - 1), v=vector
            )
            self._show_count(line, box)
        with stage.faded(cut):
            self._show_cut(line, box, places, large)

    def show_rows(self, shown: float) -> None:
        """Every rule's line, with its name and its mistakes."""
        if shown <= 0:
            return
        stage, markers, theme = self._stage, self._markers, self._stage.theme
        if cut := self._lines["turn"].cut:
            line_at_cut = cut.sign * self._turned, -cut.sign * cut.threshold
            self._boundary.show(*line_at_cut, opacity=shown, tint=shown)
            self._column.show(self.box.at((1, 1)), (1, 1), opacity=shown)
        for index, name in enumerate(NAMES):
            box, is_last = self._row_box(index), name == "projection"
            own, y = "turn" if is_last else name, box.at()[1]
            with stage.faded(shown if is_last else clamp(3 * shown - 0.4 * index)):
                colour = theme.vector if is_last else theme.muted
                self._names[name].show((self.box.left, y), LEFT, colour=colour)
                if markers.labels is not None:
                    text, size = (
                        number(self._wrong[own]),
                        LARGE if len(markers.points) < 999 else BODY,
                    )
                    at, ink = (
                        (self.box.right, y),
                        theme.mistake if self._wrong[own] else theme.boundary,
                    )
                    show_number(stage, text, at, RIGHT, ink, size=size, tag="row count")
                if not is_last:
                    line, size = self._lines[own], self._small / markers.radius
                    line.show(stage, box, 0)
                    line.show_cut(stage, box)
                    places = self._places(line, box, self._small)
                    markers.show(places, size=size, layer=Layer.POINT, tag=f"{name} row")
