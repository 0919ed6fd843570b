"""The weights as bars beside the table's rows, and a column that merges into them."""

import numpy as np

from perceptron_core.types import Array
from perceptron_scenes.figures.spam.table import Table, between
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import MEDIUM, THIN, Layer, Rank
from perceptron_viz.drawing.motion import clamp, ease, mix
from perceptron_viz.drawing.theme import Colour, blend
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.run.steps import Steps
from perceptron_viz.parts.text import Label
from perceptron_viz.words.numbers import signed

_THICKNESS = 0.5
"""Of a bar, as a share of its row."""


class Bars:
    def __init__(self, table: Table, steps: Steps, classes: dict[int, str]) -> None:
        self._table, self._run, stage = table, steps.run, table.stage
        self.place(0, 0)
        self._theme, width = stage.theme, table.weights_room.width
        reach = float(np.abs(table.weights).max()) or 1.0
        self._low = min(float(table.weights.min()), -0.4 * reach)
        self._high = max(float(table.weights.max()), 0.4 * reach)
        head = stage.words.say("weights-head")
        self._head = Label(
            stage, head, stage.theme.vector, table.size, width=width, tag="head name"
        )
        width = 0.3 * (table.box.right - table.left)
        self._classes = {
            label: Label(stage, name, stage.theme.of_class(label), table.size, width=width)
            for label, name in classes.items()
        }

    def place(self, folded: float, widened: float) -> None:
        """They take what the matrix leaves as it is `folded`, and are `widened` to the frame."""
        table, room = self._table, self._table.weights_room
        self._left = mix(mix(room.left, table.left + table.cell + 0.2, folded), table.left, widened)
        self._right = mix(room.right, table.stage.area.right, ease(1.5 * widened - 0.5))

    def bar(self, row: float, start: float, end: float) -> Box:
        """The stretch of a row from one weight to another."""
        table = self._table
        left, right = self._left + table.result_width + 0.08, self._right - table.result_width
        ends = np.interp(sorted((start, end)), (self._low, self._high), (left, right)).tolist()
        y, half = float(table.at(0, row)[1]), _THICKNESS * table.row / 2
        return Box(ends[0], y - half, ends[1], y + half)

    def colour(self, row: int) -> Colour:
        return self._theme.bias if row == self._table.depth - 1 else self._theme.vector

    def show(self, state: State, lights: Array, ones: float, widened: float) -> None:
        """Each row has its opacity in `lights`. A number gives way to the next as its bar moves."""
        table, step, swung = self._table, state.step, state("swing")
        old, new = self._run.weights[[step.before, step.after]]
        written = self._run.weights[state.held] if step.is_hurried else new if swung > 0.5 else old
        for row, weight in enumerate(state.weights.tolist()):
            shown = lights[row] * (clamp(2 * ones - 1) if row == table.depth - 1 else 1)
            colour, y = self.colour(row), table.at(0, row)[1]
            tint = blend(colour, self._theme.of_class(weight), widened)
            table.fill(self.bar(row, 0, weight), tint, 0.85 * shown, tag="bar")
            if old[row] != new[row] and not step.is_hurried:
                shown *= abs(2 * swung - 1)
            at = self._left + table.result_width / 2, y
            table.show_text(table.write(written[row]), at, colour, shown, "weight")
        top, bottom = (self.bar(row, 0, 0) for row in (-0.2, table.depth - 1.8 + ones))
        axis = Box(top.left - 0.012, bottom.bottom, top.left + 0.012, top.top)
        table.fill(axis, self._theme.muted, 1, Layer.GUIDE)
        y = table.at(0, -1)[1]
        at = self._left + 0.15, y
        self._head.show(at, (-1, 0), opacity=1 - ease(3 * widened), rank=Rank.LABEL)
        for label, name in self._classes.items():
            at = top.left + 0.2 * label, y
            name.show(at, (-label, 0), opacity=ease(3 * widened - 2), rank=Rank.NAME)

    def show_update(self, state: State, column: float) -> None:
        """Each tile of the column slides to the tip of its bar, and becomes the bar's change."""
        table, step, slid = self._table, state.step, state("slide")
        old, new = self._run.weights[[step.before, step.after]]
        colour, landed = table.colour(step.row), ease(20 * slid - 19)
        for row in np.flatnonzero(old != new).tolist():
            change = self.bar(row, old[row], new[row])
            tile = between(table.tile(column, row), change, slid)
            with table.stage.faded(ease(6 * slid)):
                # Solid on its way, so that it hides the numbers that it passes.
                table.fill(tile, self._theme.background, 1 - state("swing"), Layer.GUIDE)
                table.fill(tile, colour, 0.5 * (1 - state("swing")), Layer.GUIDE)
                table.outline(tile, colour, THIN, 1 - 0.5 * state("swing"), "change")
            tail, tip = (self.bar(row - 0.4, z[row], z[row]).at() for z in (old, new))
            show_arrow(table.stage, tail, tip, colour, MEDIUM, opacity=landed, tag="change arrow")
            reach = self.bar(row, 0, max(old[row], new[row], 0)).right
            at = reach + table.result_width / 2 + 0.05, change.at()[1]
            text = signed(table.write(new[row] - old[row]))
            table.show_text(text, at, colour, landed, "added", Layer.TEXT)
