"""The whole picture of `spam`: the cards, the matrix and the weights, and which column is lit."""

import numpy as np

from perceptron_core.geometry import predict
from perceptron_core.types import Array, floats
from perceptron_scenes.figures.spam.cards import Cards, are_word_counts
from perceptron_scenes.figures.spam.table import Shifts, Table
from perceptron_scenes.figures.spam.weights import Weights
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import RIGHT
from perceptron_viz.drawing.marks import Rank
from perceptron_viz.drawing.motion import clamp, ease, mix, stagger
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.focus import dim
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.run.steps import Steps
from perceptron_viz.parts.text import Label


class Sheet:
    def __init__(self, stage: Stage, data: Dataset, new: Array, steps: Steps) -> None:
        self._stage, self._run, table = stage, steps.run, Table(stage, data, new, steps)
        self.table, self.weights = table, Weights(table, steps, data.class_names(stage.words))
        self._guesses = predict(new, steps.run.vector, steps.run.bias)
        self.cards = (
            Cards(table, data, self._guesses) if are_word_counts(table.columns[:, :-1]) else None
        )
        noun, muted = stage.words.say("heads-row"), stage.theme.muted
        self._noun = Label(stage, noun, muted, table.size, width=table.side - 0.15, tag="row name")

    def shifts(self, *progress: float) -> Shifts:
        """Where things stand, given the progress of each of their five moves."""
        table = self.table
        shifts = table.beside_card if self.cards else table.alone
        stops = table.alone, table.weighed, Shifts(), table.for_bars, table.for_new
        for stop, share in zip(stops, progress, strict=True):
            shifts = shifts.towards(stop, share)
        return shifts

    def show_matrix(
        self,
        state: State,
        shifts: Shifts,
        flown: float,
        filled: float,
        labelled: float,
        ones: float,
    ) -> None:
        """The first column's words are `flown` in, and the other columns are `filled` in turn."""
        table, count = self.table, len(self.table.labels)
        lit = self.lights(state)
        for column, shown in enumerate(stagger(filled, np.arange(float(count)), 0.7).tolist()):
            counts = (shown if self.cards else mix(0.3, 1, shown),) * (table.depth - 1)
            if self.cards and not column:
                counts = self.cards.counted(0, flown)
            place = table.places[column] + shifts.matrix
            with self._stage.faded(dim(1 - lit[column])):
                table.show_column(column, shifts.matrix, counts, labelled, ones)
                if not self.cards:
                    table.show_head(column, table.at(place, -1))
        row, ends = table.label_row(ones), table.places[[0, -1]] + shifts.matrix
        table.show_rule(ends[0], ends[1], row, labelled)
        table.show_name(table.depth, row, shifts.matrix, labelled)
        at = table.at((table.left - 0.15, table.places[0, 1]), -1) + shifts.matrix
        self._noun.show(at, RIGHT, opacity=clamp(8 * flown), rank=Rank.NAME)
        self._show_scores(state)

    def lights(self, state: State) -> Array:
        """How bright each column is: all are, unless one is in use."""
        return floats(mix(self._lit(state.previous), self._lit(state), state("clear")))

    def _lit(self, state: State) -> Array:
        step, lit = state.step, np.ones(len(self.table.labels))
        if step.kind in ("slow", "keep", "quick"):
            return floats(np.arange(len(lit)) == step.row)
        if step.kind == "check":
            lit[step.rows] = np.clip(4 * (state.scanned - np.arange(len(step.rows))), 0, 1)
        return lit

    def _show_scores(self, state: State) -> None:
        """Under the labels, as the last pass finds them."""
        table, check = self.table, state if state.step.kind == "check" else state.previous
        if check.step.kind == "check":
            reached, rows = check.scanned, check.step.rows.tolist()
            table.show_name(table.depth + 1, table.depth + 1, (0, 0), check("clear"))
            for column, turn in {row: turn for turn, row in enumerate(rows)}.items():
                score = table.columns[column] @ self._run.weights[-1]
                at, shown = (
                    table.at(table.places[column], table.depth + 1),
                    ease(2 * (reached - turn)),
                )
                colour = self._stage.theme.of_class(score) if score else None
                table.show_text(table.write(score), at, colour, shown, "score")

    def show_names(
        self, shifts: Shifts, named: float, ones: float, working: float, matrix: float
    ) -> None:
        """Where the `working` stands under the `matrix`, each has the names, at that opacity."""
        table, ones = self.table, clamp(2 * ones - 1)
        if table.is_stacked:
            table.show_names(shifts.matrix, named * matrix, ones * matrix)
            table.show_names((0, table.for_new.names[1] + shifts.working[1]), working, ones)
        else:
            table.show_names(shifts.names, named, ones)

    def show_new(
        self, index: int, flown: float, multiplied: float, summed: float, guessed: float
    ) -> None:
        """A new example is counted beside the weights, scored, and given a class."""
        table, column = self.table, len(self.table.labels) + index
        counts = (ease(flown),) * (table.depth - 1)
        if self.cards:
            self.cards.show_new(column, flown, guessed)
            counts = self.cards.counted(column, flown)
        table.show_counts(column, table.slots[2], [*counts, ease(8 * flown - 7)], "copy")
        self.weights.show_title(column, 1)
        self.weights.show_product(column, self._run.weights[-1], multiplied, summed)
        self.weights.show_guess(int(self._guesses[index]), guessed)
