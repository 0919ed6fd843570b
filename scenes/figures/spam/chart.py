"""The score line: each example has a lane, along which it slides as the weights change."""

from typing import NamedTuple

import numpy as np

from perceptron_core.types import Array
from perceptron_scenes.figures.spam.table import Table
from perceptron_viz.drawing.box import BOTTOM, LEFT, RIGHT, TOP, Box
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THIN, Layer, Lines, Polygons, Rank
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import BODY
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.boundary import TINT
from perceptron_viz.parts.run.steps import Steps
from perceptron_viz.parts.text import Label, number_width, show_number
from perceptron_viz.words.numbers import multiples, round_steps, tick_label

_TICK = np.array([(-0.13, 0), (-0.04, -0.11), (0.14, 0.13)])


class View(NamedTuple):
    """The scores at the chart's two ends, and how many lanes it has."""

    low: float
    high: float
    lanes: float


def running_sums(terms: Array) -> Array:
    """(k, 2): where each term starts and ends, when the positive ones are laid out first."""
    order = np.argsort(terms < 0, kind="stable")
    ends = np.empty(len(terms))
    ends[order] = np.cumsum(terms[order])
    return np.column_stack([ends - terms, ends])


class Chart:
    def __init__(self, table: Table, steps: Steps, classes: dict[int, str]) -> None:
        self._table, self._delta, stage = table, steps.run.delta, table.stage
        self._stage, self._theme, room, run = stage, stage.theme, table.chart_room, steps.run
        self._classes = {
            label: Label(
                stage, name, stage.theme.of_class(label), table.size, width=room.width / 2.4
            )
            for label, name in classes.items()
        }
        self._name = Label(stage, stage.words.say("score-axis"), stage.theme.muted, BODY)
        self._numbers = 0.9 * min(BODY, table.size)
        head = 1.5 * stage.text_size(table.size)
        self.box = room.trimmed(top=head, bottom=stage.text_size(self._numbers) + 0.15)
        if stage.shape != "square":
            self.box = self.box.trimmed(bottom=self._name.height + 0.05)
        self._lanes = [
            Label(
                stage, stage.words.say("card-title", number=k + 1), table.colour(k), self._numbers
            )
            for k in range(len(table.columns))
        ]
        count, z = len(table.labels), run.weights[-1]
        tested = [run.weights[s.before] * table.columns[s.row] for s in steps.of("slow", "keep")]
        self._learning = self._around(table.weights @ table.columns[:count].T, tested)
        self._learnt = self._around(table.columns @ z, list(table.columns[count:] * z))

    def _around(self, scores: Array, summed: list[Array]) -> Array:
        """The ends of a chart that holds these scores and sums, with room for a number by each."""
        seen = np.concatenate([scores.ravel(), *(running_sums(terms).ravel() for terms in summed)])
        reach = max(float(np.abs(seen).max()), self._delta) or 1.0
        ends = np.array([min(seen.min(), -0.2 * reach), max(seen.max(), 0.4 * reach)])
        margins = np.array([self._lanes[-1].width + 0.15, 0]) + 0.35 + self._table.result_width
        margins *= min(1, 0.65 * self.box.width / margins.sum())
        padded: Array = ends + margins * (-1, 1) * np.ptp(ends) / (self.box.width - margins.sum())
        return padded

    def view(self, closed: float, added: float) -> View:
        """It has `closed` in on the last scores, and `added` lanes for new examples."""
        low, high = mix(self._learning, self._learnt, closed).tolist()
        return View(low, high, len(self._table.labels) + added)

    def at(self, view: View, example: float, score: float) -> Array:
        box = self.box
        x = box.left + box.width * (score - view.low) / (view.high - view.low)
        return np.array([x, box.top - box.height * (example + 0.5) / view.lanes])

    def lane(self, view: View, example: int) -> Box:
        height = self.box.height / view.lanes
        return Box.sized(self.box.width, height, self.at(view, example, view.low), LEFT)

    def envelope(self, view: View, example: int, score: float) -> Box:
        height = min(0.36, 0.55 * self.box.height / view.lanes)
        return Box.sized(1.4 * height, height, self.at(view, example, score))

    def show(self, view: View) -> None:
        """The two sides, the boundary between them, and the scale."""
        stage, theme, box, fill = self._stage, self._theme, self.box, self._table.fill
        zero = float(self.at(view, 0, 0)[0])
        for label, side in ((-1, box._replace(right=zero)), (1, box._replace(left=zero))):
            fill(side, theme.of_class(label), TINT)
            if name := self._classes.get(label):
                x = np.clip(side.at()[0], box.left + name.width / 2, box.right - name.width / 2)
                name.show((x, box.top + 0.1), BOTTOM, rank=Rank.NAME)
        self._show_upright(view, 0, theme.boundary, MEDIUM)
        for edge in (-self._delta, self._delta) if self._delta else ():
            self._show_upright(view, edge, theme.boundary, THIN, DASH)
        ends = self._learning
        widest = number_width(stage, self._table.write(-np.abs(ends).max()), self._numbers)
        step = round_steps(max((widest + 0.1) / box.width, 0.13) * np.ptp(ends))[0]
        for score in multiples(step, view.low, view.high).tolist():
            at = self.at(view, 0, score)[0], box.bottom - 0.1
            self._show_upright(view, score, theme.quiet(0.25), HAIR)
            show_number(
                stage,
                tick_label(score),
                at,
                TOP,
                theme.muted,
                size=self._numbers,
                clip=box._replace(bottom=-99),
            )
        if stage.shape != "square":
            self._name.show(self._table.chart_room.at(BOTTOM), BOTTOM, rank=Rank.NAME)

    def _show_upright(
        self, view: View, score: float, colour: Colour, width: float, dash: tuple[float, ...] = ()
    ) -> None:
        x, box = self.at(view, 0, score)[0], self.box
        line = np.array([(x, box.bottom), (x, box.top)])
        layer, tag = (Layer.GRID, "") if width == HAIR else (Layer.GUIDE, "boundary")
        self._stage.draw(Lines(line, colour, width, dash, layer=layer, clip=box, tag=tag))

    def show_example(self, view: View, example: int, score: float, colour: Colour) -> None:
        table, box = self._table, self.envelope(view, example, score)
        table.fill(box, colour, 1, Layer.POINT, "envelope")
        flap = np.array([box.at((-1, 1)), box.at((0, -0.2)), box.at((1, 1))])
        if table.is_text:
            self._stage.draw(Lines(flap, self._theme.background, THIN, layer=Layer.POINT))
        lane = self.lane(view, example)
        at, spare = lane.trimmed(left=0.1).at(LEFT), lane.height - self._lanes[example].height
        self._lanes[example].show(at, LEFT, colour=colour, opacity=clamp(30 * spare))

    def show_verdict(self, view: View, example: int, score: float, is_wrong: bool) -> None:
        """An example's score, on its outer side, and a red frame if that is a mistake."""
        table, box, red = self._table, self.envelope(view, example, score), self._theme.mistake
        table.outline(box.inset(-0.07), red, MEDIUM, is_wrong, "mistake")
        side = 1 if score >= 0 else -1
        at = box.inset(-table.result_width / 2 - 0.05).at((side, 0))
        table.show_text(table.write(score), at, red if is_wrong else None, 1, "score", Layer.TEXT)

    def show_tick(self, view: View, example: int) -> None:
        at = self.lane(view, example).at(RIGHT) - (0.25, 0)
        self._stage.draw(Lines(at + _TICK, self._theme.ink, MEDIUM, tag="tick"))

    def show_trail(self, view: View, example: int, start: float, end: float) -> None:
        line = np.array([self.at(view, example, score) for score in (start, end)])
        self._stage.draw(Lines(line, self._table.colour(example), MEDIUM, DASH, tag="trail"))

    def link(self, view: View, example: int, start: float, end: float) -> Box:
        """The place in a lane of one term of its sum. Those that lead back lie under the others."""
        left, right = (self.at(view, example, score) for score in sorted((start, end)))
        pitch = min(0.85, self.box.height / view.lanes)
        middle = (left + right) / 2 + (0, np.copysign(0.38 * pitch, end - start))
        return Box.sized(max(0.02, right[0] - left[0] - 0.04), 0.2 * pitch, middle)

    def show_term(self, box: Box, way: int, colour: Colour) -> None:
        """A bar that is pointed at its end, so that its sign shows."""
        neck = way * (1 - min(1, 0.25 / box.width))
        anchors = (way, 0), (neck, 1), (-way, 1), (-way, -1), (neck, -1)
        self._stage.draw(Polygons(np.array(list(map(box.at, anchors))), colour, tag="term"))
