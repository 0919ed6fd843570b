"""The weights beside the table, and a column worked against them: multiplied, or added."""

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.types import Array
from perceptron_scenes.figures.spam.table import Shift, Shifts, Table
from perceptron_viz.drawing.box import LEFT, RIGHT, Box, Point
from perceptron_viz.drawing.marks import Rank
from perceptron_viz.drawing.motion import clamp, ease, ease_each, mix
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.focus import dim
from perceptron_viz.parts.formula import Readout
from perceptron_viz.parts.run.rule import Rule
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.run.steps import Steps
from perceptron_viz.parts.text import Label
from perceptron_viz.words.numbers import Written, adding_up

_LIGHTING = 0.22
"""The share of a working in which its light comes, and again in which it goes."""
_REPLACED = 0.6
"""How far old weights stand back once the new ones are written."""


class Weights:
    def __init__(self, table: Table, steps: Steps, classes: dict[int, str]) -> None:
        run = steps.run
        self._table, self._run, self._rule, stage = table, run, Rule(run), table.stage
        self.stage, self._theme, theme, say = stage, stage.theme, stage.theme, stage.words.say
        self._signs = {
            sign: Label(stage, sign, theme.muted, table.size, tag="sign") for sign in "×+−="
        }
        width = table.slots[2, 0] - table.slots[0, 0] - 0.12

        def head(text: str, colour: Colour) -> Label:
            return Label(stage, text, colour, 0.8 * table.size, width=width, tag="working head")

        self._heads = {name: head(say(f"{name}-head"), theme.vector) for name in ("weight", "new")}
        self._heads["score"] = head(say("score-head"), theme.muted)
        self._heads["bias"] = head(say("bias-head"), theme.bias)
        self._titles = [
            [
                head(say(message, number=k + 1), table.colour(k))
                for message in ("card-title", "change-head")
            ]
            for k in range(len(table.columns))
        ]
        self._classes = {
            label: Label(
                stage, name, theme.of_class(label), table.size, width=2.2 * width, tag="class"
            )
            for label, name in classes.items()
        }
        self._changes = {}
        for step in steps.of("slow"):
            old, new = map(
                table.write, run.weights[[step.before, step.after]] @ table.columns[step.row]
            )
            text = say("score-change", old=Written.of(0, old), new=Written.of(0, new))
            self._changes[step] = Label(
                stage, text, None, table.size, width=2.7 * width, tag="score change"
            )
        self._counters = Readout(
            stage,
            "run-counters",
            None,
            0.8 * table.size,
            width=2.6 * width,
            tag="counters",
            passed=run.passes,
            made=run.updates,
        )

    def show(self, state: State, shift: Shift, ones: float) -> None:
        """The weights that the run holds, and the working of its step."""
        table, step, worked = self._table, state.step, state.previous.step
        place, held = table.slots[0] + shift, state.held
        self._heads["weight"].show(table.at(place, -1), rank=Rank.LABEL)
        table.fill(table.cells(place, 0, table.depth - 2 + ones), self._theme.vector, 0.1)
        opacity = np.array([1.0] * (table.depth - 1) + [ones])
        if step.kind == "slow":
            held = step.before
        if worked.kind == "slow" and state.follows and state("clear") < 1:
            # The new weights take the place of the old.
            moved = state("clear")
            self._show_weights(
                worked.before,
                place,
                dim(_REPLACED) * (1 - ease(2 * moved)),
                "old weight",
                Rank.TICK,
            )
            self._show_weights(
                worked.after, mix(table.slots[4], place, moved), 1, "weight", Rank.FLYING
            )
        else:
            self._show_weights(
                held, place, opacity * dim(_REPLACED * state("swing") * (step.kind == "slow"))
            )
        for shown, share in state.layers:
            with self.stage.faded(ease(3 * share - 2)):
                if shown.step.kind in ("slow", "keep"):
                    self._show_worked(shown, is_leaving=shown is not state)
                elif shown.step.kind == "check":
                    self._show_check(shown)
                elif shown.step.kind == "quick":
                    with self.stage.faded(1 - shown("leave")):
                        self._show_copy(shown.step.row, shown("slide"))
                        self._show_signs(
                            "+" if self._rule.sign(shown.step) > 0 else "−", shown("slide")
                        )

    def show_counters(self, state: State) -> None:
        """Once the slow updates are over."""
        table, (made, passed) = self._table, state.counters
        before, now = (
            s.step.kind not in ("start", "slow", "keep") for s in (state.previous, state)
        )
        opacity = mix(float(before), float(now), state("clear"))
        at = table.at(table.slots[0] - (table.cell / 2, 0), table.depth + 1)
        self._counters.show(at, LEFT, opacity=opacity, rank=Rank.LABEL, passed=passed, made=made)

    def name_bias(self, shifts: Shifts, opacity: float) -> None:
        """Light the row of ones, and write its weight's name by it."""
        table, row = self._table, self._table.depth - 1
        weight = table.slots[0] + shifts.working
        for first, last in (table.places[[0, -1]] + shifts.matrix, (weight, weight)):
            box = table.cells(first, row, row)._replace(right=last[0] + table.cell / 2)
            table.fill(box, self._theme.bias, 0.2 * opacity, "light")
        at = table.at(np.add(weight, (0.65 * table.cell, 0)), row)
        self._heads["bias"].show(at, LEFT, opacity=opacity, rank=Rank.LABEL)

    def _show_worked(self, state: State, is_leaving: bool) -> None:
        """The example's column stays beside the weights, to be multiplied and then to be added."""
        table, step, run = self._table, state.step, self._run
        dismissed, signed = state("dismiss"), state("signs")
        self._show_copy(step.row, state("fetch"), signed)
        with self.stage.faded(1 - dismissed):
            z, progress = run.weights[step.before], (state.linear("multiply"), state("sum"))
            self.show_product(step.row, z, *progress, is_wrong=step.is_update)
        if signed:
            used = table.columns[step.row] != 0
            self._show_signs("+=" if self._rule.sign(step) > 0 else "−=", signed * used)
            self._heads["new"].show(table.at(table.slots[4], -1), opacity=signed, rank=Rank.LABEL)
            box = table.cells(table.slots[4], 0, table.depth - 1)
            table.fill(box, self._theme.vector, 0.1 * signed)
            written = self._in_turn(step.row, state.linear("swing"))
            self._show_weights(step.after, table.slots[4], written * (not is_leaving), "new weight")
            at = table.at(table.slots[2], table.depth + 0.4)
            self._changes[step].show(at, opacity=state("settle"), rank=Rank.LABEL)

    def _show_copy(self, column: int, arrived: float, scaled: float = 0.0) -> None:
        """A copy of a column comes to the weights. It is `scaled` by the step size to be added."""
        table, is_scaled = self._table, scaled > 0.5 and self._run.step != 1
        place = mix(table.places[column], table.slots[2], arrived)
        shown = min(1.0, 4 * arrived) * (abs(2 * scaled - 1) if self._run.step != 1 else 1)
        self.show_title(column, ease(4 * arrived - 3) * shown, is_scaled)
        if not is_scaled:
            table.show_counts(
                column, place, shown, "copy", Rank.FLYING if arrived < 1 else Rank.LABEL
            )
            return
        for row, value in enumerate(self._run.step * table.columns[column]):
            table.show_text(table.write(value), table.at(place, row), None, shown, "copy")

    def show_title(self, column: int, opacity: float, is_scaled: bool = False) -> None:
        at = self._table.at(self._table.slots[2], -1)
        self._titles[column][is_scaled].show(at, opacity=opacity, rank=Rank.LABEL)

    def _in_turn(self, column: int, progress: float) -> Array:
        """Light the rows that an example uses, one after another. Returns how far each has got."""
        table, used = self._table, self._table.columns[column] != 0
        turns = progress * used.sum() - (np.cumsum(used) - 1)
        rows = np.flatnonzero(used)
        passed, part = divmod(max(0.0, turns[rows[0]] - 0.5), 1)
        row = float(np.interp(passed + ease(part), np.arange(len(rows)), rows))
        box = table.cells(table.slots[0], row, row)
        box = box._replace(left=table.left, right=table.slots[4, 0] + table.cell / 2)
        shown = ease(min(progress, 1 - progress) / _LIGHTING)
        table.fill(box, self._theme.muted, 0.18 * shown, "row light")
        return np.where(used, ease_each(2 * turns), ease(4 * progress))

    def show_product(
        self, column: int, z: Array, multiplied: float, summed: float, is_wrong: bool = False
    ) -> None:
        """The rows that an example uses are multiplied by their weights, and summed."""
        table, x = self._table, self._table.columns[column]
        shown = self._in_turn(column, multiplied) * (x != 0)
        self._show_signs("×=", shown)
        products = x * z if table.format.exponent else adding_up(x * z, table.format.decimals)[0]
        for row, product in enumerate(products):
            at = table.at(table.slots[4], row)
            table.show_text(table.write(product), at, None, shown[row], "product")
        table.show_rule(table.slots[4], table.slots[4], table.depth, summed)
        at, red = table.at(table.slots[4], table.depth), self._theme.mistake
        left = at - (0.6 * table.cell, 0)
        self._heads["score"].show(left, RIGHT, opacity=summed, rank=Rank.LABEL)
        table.show_text(table.write(x @ z), at, red if is_wrong else None, summed, "sum")

    def show_guess(self, label: int, opacity: float) -> None:
        table = self._table
        at = table.at(table.slots[4] + (table.cell / 2, 0), table.depth + 1)
        self._classes[label].show(at, RIGHT, opacity=opacity, rank=Rank.LABEL - 1)

    def _show_check(self, state: State) -> None:
        """Each example is scored in turn, and its working dissolves into the next one's."""
        step, reached = state.step, state.scanned
        turn = min(int(reached), len(step.rows) - 1)
        row, part = int(step.rows[turn]), reached - turn
        with self.stage.faded(
            ease(4 * part) * (1 if turn == len(step.rows) - 1 else ease(4 - 4 * part))
        ):
            self._show_copy(row, 1)
            self.show_product(row, self._run.weights[step.before], 1, 1)

    def _show_signs(self, signs: str, opacity: ArrayLike) -> None:
        table = self._table
        for row, shown in enumerate(np.broadcast_to(opacity, table.depth).tolist()):
            for sign, place in zip(signs, table.slots[1::2], strict=False):
                self._signs[sign].show(table.at(place, row), opacity=shown)

    def _show_weights(
        self,
        update: int,
        place: Point,
        opacity: ArrayLike,
        tag: str = "weight",
        rank: int = Rank.FIXED,
    ) -> None:
        table, theme, z = self._table, self._theme, self._run.weights[update]
        for row, shown in enumerate(np.broadcast_to(opacity, table.depth).tolist()):
            colour = theme.bias if row == table.depth - 1 else theme.vector
            table.show_text(table.write(z[row]), table.at(place, row), colour, shown, tag, rank)

    def show_bars(self, shift: Shift, grown: float) -> None:
        """Each last weight as a bar, towards the name of the class that it counts for."""
        table, z, (left, right) = self._table, self._run.weights[-1], self._table.bar_ends
        shares, shown = z / (np.abs(z).max() or 1), clamp(4 * grown)
        below, above = max(0.7, -shares.min()), max(0.7, shares.max())
        unit = (right - left) / (below + above)
        middle = np.array([left + unit * below, table.slots[0, 1] + shift[1]])
        for row, share in enumerate(shares):
            cell = table.cells(middle, row, row).inset(0.18 * table.row)
            start, end = sorted((middle[0], middle[0] + 0.95 * unit * share * grown))
            table.fill(
                cell._replace(left=start, right=end), self._theme.of_class(share), shown, "bar"
            )
        axis = Box.sized(0.02, table.depth * table.row, table.at(middle, (table.depth - 1) / 2))
        table.fill(axis, self._theme.muted, shown)
        for label, name in self._classes.items():
            at = np.add(table.at(middle, -1), (0.25 * label, 0))
            name.show(at, (-label, 0), opacity=shown, rank=Rank.NAME, clip=self.stage.frame)
