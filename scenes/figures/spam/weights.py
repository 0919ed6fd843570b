"""The weights beside the table, and a column worked against them: multiplied, or added."""

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.run import Run
from perceptron_core.types import Array
from perceptron_scenes.figures.spam.table import Table
from perceptron_viz.drawing.box import Box, Point
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.marks import Rank
from perceptron_viz.drawing.motion import clamp, ease, mix
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.text import Label


class Weights:
    def __init__(self, table: Table, run: Run) -> None:
        self._table, self._run, stage = table, run, table.stage
        self.stage, self._theme, letters = stage, stage.theme, stage.words.notation.italics
        texts = {sign: sign for sign in "×+−="}
        texts |= {role: letters[role] for role in ("vector", "input")}
        texts |= {head: stage.words.say(f"{head}-head") for head in ("sum", "old", "change")}
        self._signs = {
            sign: Label(stage, text, self._theme.muted, table.size, tag="sign")
            for sign, text in texts.items()
        }

    def show(self, state: State) -> None:
        table, step, run = self._table, state.step, self._run
        self._signs["vector"].show(table.at(table.slots[0], -1))
        table.fill(table.cells(table.slots[0], 0, table.depth - 1), self._theme.vector, 0.1)
        if table.is_stacked:
            for row in range(table.depth):
                table.show_name(row, table.slots[0], 1.0)
        if leaving := 1 - state("clear"):
            with self.stage.faded(leaving):
                self._show_step(state.previous)
        self._show_step(state)
        if step.is_update and step.is_worked:
            # The old weights slide aside, and the new ones are written in row by row.
            self._show_weights(run.weights[step.before], table.slots[0], float(not state("aside")))
            written = table.depth * state("swing") - np.arange(table.depth)
            self._show_weights(run.weights[step.after], table.slots[0], written.clip(0, 1))
        else:
            self._show_weights(run.weights[state.counters[0]], table.slots[0], 1.0)
        for check in (state, state.previous):
            if check.step.kind == "check":
                for tested in np.unique(check.step.rows[: check.place + 1]).tolist():
                    self.show_score(tested, run.weights[-1], check("settle"))

    def light(self, column: int, opacity: float) -> None:
        table = self._table
        cells = table.cells(table.places[column], -1, table.depth + 1)
        table.fill(cells, self._theme.muted, 0.18 * opacity, "light")

    def _show_step(self, state: State) -> None:
        step, z = state.step, self._run.weights[state.step.before]
        if step.kind == "check":
            with self.stage.faded(state("settle")):
                self._show_check(state)
        elif len(step.rows):
            self.light(step.row, state("clear"))
        if step.is_update and step.is_worked:
            self._show_update(state)
        if step.kind in ("slow", "keep"):
            with self.stage.faded(1 - state("dismiss")):
                self.show_product(step.row, tuple(z), *map(state, ("fetch", "multiply", "sum")))
                self.show_score(step.row, z, state("sum"), step.is_update)

    def _show_check(self, state: State) -> None:
        """The light dissolves from column to column, with the working of the nearer one."""
        step, place = state.step, state.place
        off = max(0.0, state.scanned - 1) - place
        handed = 0.5 * ease(4 * abs(off) - 1)
        row, z = int(step.rows[place]), tuple(self._run.weights[step.before])
        self.light(row, 1 - handed)
        if handed:
            self.light(int(step.rows[place + (1 if off > 0 else -1)]), handed)
        self.show_product(row, z, 1.0, 1.0, 1.0)

    def show_score(self, column: int, z: Array, opacity: float, wrong: bool = False) -> None:
        """An example's score, in the table under its label."""
        table = self._table
        at = table.at(table.places[column], table.depth + 1)
        text = table.write(table.columns[column] @ z)
        table.show_text(text, at, self._theme.mistake if wrong else None, opacity, "score")

    @cached_marks
    def show_product(
        self, column: int, z: tuple[float, ...], arrived: float, multiplied: float, summed: float
    ) -> None:
        """A copy of the column comes to the weights, is multiplied row by row, and is summed."""
        table, x = self._table, self._table.columns[column]
        place, results = mix(table.places[column], table.slots[2], arrived), table.slots[4]
        table.show_counts(column, place, min(1.0, 4 * arrived), "copy", Rank.TICK)
        self._show_signs("×=", ("input",), min(1.0, 3 * multiplied))
        for row, product in enumerate(x * z):
            shown = clamp(multiplied * table.depth - row)
            colour = None if product else self._theme.quiet(0.55)
            table.show_text(table.write(product), table.at(results, row), colour, shown, "product")
        table.show_rules(results, results, (table.depth,), summed)
        self._signs["sum"].show(table.at(table.slots[2], table.depth), opacity=summed)
        table.show_text(table.write(x @ z), table.at(results, table.depth), None, summed, "sum")

    @cached_marks
    def _show_signs(self, signs: str, heads: tuple[str, ...], opacity: float) -> None:
        """The two signs between the working's columns, and the heads of those after the first."""
        table = self._table
        for head, place in zip(heads, table.slots[2::2], strict=False):
            self._signs[head].show(table.at(place, -1), opacity=opacity, rank=Rank.LABEL)
        for row in range(table.depth):
            for sign, place in zip(signs, table.slots[1::2], strict=True):
                self._signs[sign].show(table.at(place, row), opacity=opacity, rank=Rank.LABEL)

    def _show_update(self, state: State) -> None:
        """The right-hand side of v = old ± x."""
        table, run, step = self._table, self._run, state.step
        slid, flown, signed = state("aside"), state("fly"), state("signs")
        if slid:
            place = mix(table.slots[0], table.slots[2], slid)
            self._show_weights(run.weights[step.before], place, 1 - 0.35 * slid, "old weight")
        label, place = run.lifted[step.row, -1], mix(table.places[step.row], table.slots[4], flown)
        self._show_signs("=+" if label > 0 else "=−", ("old", "change"), signed)
        for row, value in enumerate(run.step * table.columns[step.row]):
            colour = self._theme.of_class(label) if value else self._theme.quiet(0.55)
            at, shown = table.at(place, row), min(1.0, 4 * flown)
            table.show_text(table.write(value), at, colour, shown, "change", Rank.TICK)

    def _show_weights(
        self, z: Array, place: Point, opacity: ArrayLike, tag: str = "weight"
    ) -> None:
        table, theme = self._table, self._theme
        for row, shown in enumerate(np.broadcast_to(opacity, table.depth).tolist()):
            colour = theme.bias if row == table.depth - 1 else theme.vector
            table.show_text(table.write(z[row]), table.at(place, row), colour, shown, tag)

    def show_bars(self, z: Array, grown: float) -> None:
        """Each weight as a bar, in the colour of the class that it counts for."""
        table = self._table
        middle, reach = table.slots[3] - (table.cell / 4, 0), table.slots[4, 0] - table.slots[2, 0]
        for row, share in enumerate(z / (np.abs(z).max() or 1)):
            cell = table.cells(middle, row, row).inset(0.22 * table.row)
            left, right = sorted((middle[0], middle[0] + 0.7 * reach * share * grown))
            bar = cell._replace(left=left, right=right)
            table.fill(bar, self._theme.of_class(share), min(1.0, 4 * grown), "bar")
        axis = Box.sized(0.016, table.depth * table.row, table.at(middle, (table.depth - 1) / 2))
        table.fill(axis, self._theme.muted, min(1.0, 4 * grown))
