"""The weights beside the table, and a column worked against them: multiplied, or added."""

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.types import Array
from perceptron_scenes.figures.spam.table import Table
from perceptron_viz.drawing.box import Point
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.marks import Rank
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.parts.run.pace import FADE, Pace, Step, between
from perceptron_viz.parts.text import Label
from perceptron_viz.words.symbols import V, X

_SHORTEST_WORKED = 1.1
"""Seconds. A quicker update only changes the weights."""


class Bench:
    def __init__(self, table: Table, pace: Pace) -> None:
        self._table, self._pace, stage = table, pace, table.stage
        self.stage, self._theme = stage, stage.theme
        texts = {sign: sign for sign in ("×", "+", "−", "=", "sum", "old", V, X)}
        texts["step"] = X if pace.run.step == 1 else f"η{X}"
        self._signs = {
            sign: Label(stage, text, self._theme.muted, table.size, tag="sign")
            for sign, text in texts.items()
        }

    def show(self, time: float) -> None:
        table, (previous, step), run = self._table, self._pace.at(time), self._pace.run
        self._signs[V].show(table.at(table.bench[0], -1))
        table.fill(table.cells(table.bench[0], 0, table.depth - 1), self._theme.vector, 0.1)
        if table.is_stacked:
            for row in range(table.depth):
                table.show_name(row, table.bench[0], 1.0)
        if previous is not step and (leaving := 1 - step.cleared(time)):
            with self.stage.faded(leaving):
                self._show_step(previous, previous.end)
        self._show_step(step, time)
        if _is_worked(step):
            # The old weights slide aside, and the new ones are written in row by row.
            slid = between(time, _laid(step), mix(_laid(step), step.swing, 0.5))
            self._show_weights(run.weights[step.before], table.bench[0], float(slid == 0))
            written = table.depth * step.moved(time) - np.arange(table.depth)
            self._show_weights(run.weights[step.after], table.bench[0], written.clip(0, 1))
        else:
            state = round(mix(step.before, step.after, step.moved(time)))
            self._show_weights(run.weights[state], table.bench[0], 1.0)
        for check in self._pace.of("check"):
            arrived = between(time, check.start + FADE, check.start + 2 * FADE)
            for tested in np.unique(check.rows[: check.place(time) + 1]).tolist():
                self.show_score(tested, run.weights[-1], arrived)

    def light(self, column: int, opacity: float) -> None:
        table = self._table
        cells = table.cells(table.places[column], -1, table.depth + 1)
        table.fill(cells, self._theme.muted, 0.18 * opacity, "light")

    def _show_step(self, step: Step, time: float) -> None:
        if not len(step.rows):
            return
        run, table = self._pace.run, self._table
        z, arrived = run.weights[step.before], between(time, step.start + step.fade, step.found)
        if step.kind == "check":
            with table.stage.faded(between(time, step.start + FADE, step.start + 2 * FADE)):
                self._show_check(step, time)
            return
        self.light(step.row, step.cleared(time))
        if _is_worked(step):
            self._show_update(step, time)
        if step.kind == "quick":
            return
        staying = 1 - between(time, step.pushed, step.pushed + FADE)
        summed = between(time, step.judged, step.judged + FADE)
        with table.stage.faded(staying):
            self.show_product(step.row, z, arrived, between(time, step.found, step.judged), summed)
            self.show_score(step.row, z, summed, step.is_update)

    def _show_check(self, step: Step, time: float) -> None:
        """The light dissolves from column to column, with the working of the nearer one."""
        place = step.place(time)
        off = max(0.0, step.scanned(time) - 1) - place
        handed = 0.5 * ease(4 * abs(off) - 1)
        row, z = int(step.rows[place]), self._pace.run.weights[step.before]
        self.light(row, 1 - handed)
        if handed:
            self.light(int(step.rows[place + (1 if off > 0 else -1)]), handed)
        self.show_product(row, z, 1.0, 1.0, 1.0)

    def show_score(self, column: int, z: Array, opacity: float, wrong: bool = False) -> None:
        """An example's score, in the table under its label."""
        table = self._table
        at, text = (
            table.at(table.places[column], table.depth + 1),
            table.write(table.columns[column] @ z),
        )
        table.show_text(text, at, self._theme.mistake if wrong else None, opacity, "score")

    def show_product(
        self, column: int, z: Array, arrived: float, multiplied: float, summed: float
    ) -> None:
        """A copy of the column comes to the weights, is multiplied row by row, and is summed."""
        self._show_product(column, tuple(z), arrived, multiplied, summed)

    @cached_marks
    def _show_product(
        self, column: int, z: tuple[float, ...], arrived: float, multiplied: float, summed: float
    ) -> None:
        table, x = self._table, self._table.columns[column]
        place, results = mix(table.places[column], table.bench[2], arrived), table.bench[4]
        table.show_counts(column, place, min(1.0, 4 * arrived), "copy", Rank.TICK)
        self._show_signs("×=", (X,), min(1.0, 3 * multiplied))
        for row, product in enumerate(x * z):
            shown = min(1.0, max(0.0, multiplied * table.depth - row))
            colour = None if product else self._theme.quiet(0.55)
            table.show_text(table.write(product), table.at(results, row), colour, shown, "product")
        table.show_rules(results, results, (table.depth,), summed)
        self._signs["sum"].show(table.at(table.bench[2], table.depth), opacity=summed)
        table.show_text(table.write(x @ z), table.at(results, table.depth), None, summed, "sum")

    @cached_marks
    def _show_signs(self, signs: str, heads: tuple[str, ...], opacity: float) -> None:
        """The two signs between the bench's columns, and the heads of those after the first."""
        table = self._table
        for head, place in zip(heads, table.bench[2::2], strict=False):
            self._signs[head].show(table.at(place, -1), opacity=opacity, rank=Rank.LABEL)
        for row in range(table.depth):
            for sign, place in zip(signs, table.bench[1::2], strict=True):
                self._signs[sign].show(table.at(place, row), opacity=opacity, rank=Rank.LABEL)

    def _show_update(self, step: Step, time: float) -> None:
        """The right-hand side of v = old ± x."""
        table, run, laid = self._table, self._pace.run, _laid(step)
        slid, flown, signed = (
            between(time, mix(laid, step.swing, start), mix(laid, step.swing, end))
            for start, end in ((0, 0.5), (0.2, 0.8), (0.8, 1))
        )
        if slid:
            place = mix(table.bench[0], table.bench[2], slid)
            self._show_weights(run.weights[step.before], place, 1 - 0.35 * slid, "old weight")
        label, place = run.lifted[step.row, -1], mix(table.places[step.row], table.bench[4], flown)
        self._show_signs("=+" if label > 0 else "=−", ("old", "step"), signed)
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
        middle, reach = table.bench[3] - (table.cell / 4, 0), table.bench[4, 0] - table.bench[2, 0]
        for row, share in enumerate(z / (np.abs(z).max() or 1)):
            cell = table.cells(middle, row, row).inset(0.22 * table.row)
            left, right = sorted((middle[0], middle[0] + 0.7 * reach * share * grown))
            bar = cell._replace(left=left, right=right)
            table.fill(bar, self._theme.of_class(share), min(1.0, 4 * grown), "bar")
        axis = table.cells(middle, 0, table.depth - 1)._replace(
            left=middle[0] - 0.008, right=middle[0] + 0.008
        )
        table.fill(axis, self._theme.muted, min(1.0, 4 * grown))


def _is_worked(step: Step) -> bool:
    return step.is_update and step.end - step.start >= _SHORTEST_WORKED


def _laid(step: Step) -> float:
    """When the bench is clear for an update's sum."""
    return step.pushed + FADE if step.kind == "slow" else step.start + step.fade
