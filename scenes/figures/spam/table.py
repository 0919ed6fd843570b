"""A small data set as a matrix with a column for each example, and room for the weights."""

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.types import Array
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import RIGHT, Box, Point
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.marks import HAIR, Layer, Lines, Polygons, Rank
from perceptron_viz.drawing.stage import SMALLEST_TEXT, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.messages import InputError
from perceptron_viz.parts.run.steps import Steps
from perceptron_viz.parts.text import Label, number_width, show_number
from perceptron_viz.wording import shorten
from perceptron_viz.words.numbers import brief_format, number

_LARGEST_TEXT, _TIGHTEST_ROW, _LOOSEST_ROW = 0.38, 1.25, 1.9
_PADDING, _SIGN, _GAP, _MOST_STRETCH = 0.4, 1.0, 0.7, 1.7
"""The first three are in ems."""


class Table:
    """Rows count from 0: the features, the bias's row of ones, the labels and the scores.

    The heads are in row −1. A place in a column is the stage point of its cell in row 0. `slots`
    are five such places, for `v × x = …`: beside the matrix or, in a tall frame, under it.
    """

    def __init__(self, stage: Stage, box: Box, data: Dataset, X: Array, steps: Steps) -> None:
        """`X` has every example: those of `data`, and then any that have no label."""
        self.stage, self.labels, self.depth = stage, data.labels(), X.shape[1] + 1
        self.columns = np.column_stack([X, np.ones(len(X))])
        weights = steps.run.weights
        products = weights[[step.after for step in steps], None] * self.columns
        worked = (weights, products, products.sum(axis=2), steps.run.step * self.columns)
        results = np.concatenate([numbers.ravel() for numbers in worked])
        self.write_data, self.write = brief_format(self.columns), brief_format(results)
        names = [stage.words.feature_name(shorten(name, 14)) for name in data.features]
        names += [stage.words.say(row) for row in ("bias-row", "label-row", "score-row")]
        self._em = stage.text_size(1.0)
        extremes = [
            write(v)
            for write, array in ((self.write_data, X), (self.write, results))
            for v in (array.min(), array.max())
        ]
        cell = max(number_width(stage, text, 1.0) for text in (*extremes, "+1")) / self._em
        side = max(Label(stage, name, size=1.0, width=99).width for name in names) / self._em
        self._fit(box, side + _PADDING, cell + _PADDING)
        muted = stage.theme.muted
        self.names = [
            Label(stage, name, muted if row >= self.depth - 1 else None, self.size, tag="row name")
            for row, name in enumerate(names)
        ]
        self._unknown = Label(stage, "?", muted, self.size, tag="unknown")

    def _fit(self, box: Box, side: float, cell: float) -> None:
        """Choose the size of the text, given the widths in ems of the names and of a number."""
        count, self.is_stacked = len(self.columns), self.stage.shape == "tall"
        matrix, working = count * cell, 3 * cell + 2 * _SIGN
        across = max(matrix, working) if self.is_stacked else matrix + _GAP + working
        rows = 2 * self.depth + 6 if self.is_stacked else self.depth + 3
        em = min(_LARGEST_TEXT, box.width / (side + across), box.height / rows / _TIGHTEST_ROW)
        if em < SMALLEST_TEXT:
            raise InputError(
                "This table is too large to be read in this frame. Use fewer rows or --features, "
                "numbers with fewer digits, or a wider --size.",
                "data",
            )
        self.size = em / self._em
        unit = min(_MOST_STRETCH * em, (box.width - side * em) / across)
        self.cell, self.row = cell * unit, min(_LOOSEST_ROW * em, box.height / rows)
        used = Box.sized(side * em + across * unit, rows * self.row, box.at())
        self.left, top = used.left + side * em, used.top - 1.5 * self.row
        self.places = np.array([(self.left + (k + 0.5) * self.cell, top) for k in range(count)])
        pitch = (cell + _SIGN) * unit / 2
        if self.is_stacked:
            start, top = self.left, top - (self.depth + 4) * self.row
            pitch = (across * unit - self.cell) / 4
        else:
            start = self.left + (matrix + _GAP) * unit
        self.slots = np.array([(start + self.cell / 2 + k * pitch, top) for k in range(5)])

    def at(self, place: Point, row: float) -> Array:
        return np.array([place[0], place[1] - row * self.row])

    def cells(self, place: Point, first: float, last: float) -> Box:
        """The box of a column from one row down to another."""
        height = (last - first + 1) * self.row
        return Box.sized(self.cell, height, self.at(place, (first + last) / 2))

    def show_name(self, row: int, place: Point, opacity: float) -> None:
        at = (self.left - 0.15, self.at(place, row)[1])
        self.names[row].show(at, RIGHT, opacity=opacity, rank=Rank.TICK)

    def show_text(
        self,
        text: str,
        at: Point,
        colour: Colour | None,
        opacity: float,
        tag: str,
        rank: int = Rank.FIXED,
    ) -> None:
        if opacity > 0:
            show_number(
                self.stage,
                text,
                at,
                colour=colour,
                size=self.size,
                opacity=opacity,
                rank=rank,
                halo=False,
                layer=Layer.GRID if rank == Rank.FIXED else Layer.TEXT,
                tag=tag,
            )

    def show_counts(
        self, column: int, place: Point, opacity: ArrayLike, tag: str, rank: int = Rank.FIXED
    ) -> None:
        """An example's numbers, with its zeros greyed. `opacity` may have an entry for each row."""
        values, quiet = self.columns[column], self.stage.theme.quiet(0.55)
        for row, shown in enumerate(np.broadcast_to(opacity, self.depth).tolist()):
            text, colour = self.write_data(values[row]), None if values[row] else quiet
            self.show_text(text, self.at(place, row), colour, shown, tag, rank)

    @cached_marks
    def show_column(self, column: int, label: float, counts: float, ones: float) -> None:
        """An example in its place, tinted by its label wherever a feature is not zero."""
        place, colour = self.places[column], self.colour(label)
        self.show_counts(column, place, [counts] * (self.depth - 1) + [ones], "count")
        filled = np.flatnonzero(self.columns[column, :-1]).tolist()
        tiles = np.array([self.cells(place, row, row).inset(0.035).corners for row in filled])
        self.stage.draw(Polygons(tiles, colour, opacity=0.17 * counts, layer=Layer.GRID - 1))

    def colour(self, label: float) -> Colour:
        """That of an example's label, which is 0 if it has none."""
        return self.stage.theme.of_class(label) if label else self.stage.theme.muted

    def show_head(self, column: int, at: Point, label: float) -> None:
        self.show_text(number(column + 1), at, self.colour(label), 1.0, "head", Rank.LABEL)

    @cached_marks
    def show_label(self, column: int, label: float, opacity: float) -> None:
        at = self.at(self.places[column], self.depth)
        if label:
            self.show_text("+1" if label > 0 else "−1", at, self.colour(label), opacity, "label")
        else:
            self._unknown.show(at, opacity=opacity)

    def show_rules(self, first: Point, last: Point, rows: tuple[int, ...], opacity: float) -> None:
        """A line above each of these rows, from one column to another."""
        half = np.array([self.cell / 2, 0])
        lines = [
            (self.at(first, row - 0.5) - half, self.at(last, row - 0.5) + half) for row in rows
        ]
        colour = self.stage.theme.quiet(0.5)
        self.stage.draw(
            Lines(np.array(lines), colour, 1.4 * HAIR, opacity=opacity, layer=Layer.GRID)
        )

    def fill(self, box: Box, colour: Colour, opacity: float, tag: str = "") -> None:
        self.stage.draw(Polygons(box.corners, colour, opacity=opacity, layer=Layer.TINT, tag=tag))
