"""A small data set as a matrix with a column for each example, and room for the weights."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.types import Array
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import RIGHT, Box, Point
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.marks import HAIR, Layer, Lines, Polygons, Rank
from perceptron_viz.drawing.motion import mix
from perceptron_viz.drawing.stage import SMALLEST_TEXT, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.messages import InputError
from perceptron_viz.parts.run.steps import Steps
from perceptron_viz.parts.text import Label, number_width, show_number
from perceptron_viz.wording import shorten
from perceptron_viz.words.numbers import brief_format, number, signed

_LARGEST_TEXT, _TIGHTEST_ROW, _LOOSEST_ROW = 0.48, 1.25, 1.9
_PADDING, _SIGN, _GAP, _MOST_STRETCH = 0.4, 1.0, 0.9, 1.45
"""The first three are in ems."""

Shift = tuple[float, float]


class Shifts(NamedTuple):
    """How far the matrix, the rows' names and the working are from their usual places."""

    matrix: Shift = (0, 0)
    names: Shift = (0, 0)
    working: Shift = (0, 0)

    def towards(self, other: "Shifts", progress: float) -> "Shifts":
        return Shifts(*map(tuple, mix(np.array(self), np.array(other), progress).tolist()))


class Table:
    """Rows count from 0: the features, the bias's row of ones, the labels and the scores.

    The heads are in row −1. A place in a column is the stage point of its cell in row 0. `slots`
    are five such places, for `v × x = …`: beside the matrix or, in a tall frame, under it.
    """

    def __init__(self, stage: Stage, data: Dataset, new: Array, steps: Steps) -> None:
        """`columns` has the examples of `data`, which the matrix shows, and then the `new` ones."""
        self.stage, self.labels, self.depth = stage, data.labels(), data.X.shape[1] + 1
        X = np.vstack([data.X, new])
        self.columns = np.column_stack([X, np.ones(len(X))])
        weights = steps.run.weights[[step.after for step in steps]]
        products = weights[:, None] * self.columns
        worked = (weights, products, products.sum(axis=2), steps.run.step * self.columns)
        results = np.concatenate([numbers.ravel() for numbers in worked])
        self.format = brief_format(results)
        self.write_data, self.write = brief_format(self.columns).at_rest, self.format.at_rest
        names = [stage.words.feature_name(shorten(name, 14)) for name in data.features]
        names += [stage.words.say(row) for row in ("bias-row", "label-row", "score-row")]
        self._em = stage.text_size(1.0)
        extremes = [
            write(v)
            for write, array in ((brief_format(self.columns), X), (self.format, results))
            for v in (array.min(), array.max())
        ]
        cell = max(number_width(stage, text, 1.0) for text in (*extremes, "+1")) / self._em
        side = max(Label(stage, name, size=1.0, width=99).width for name in names) / self._em
        self._fit(stage.area, side + _PADDING, cell + _PADDING)
        colours = [None] * (self.depth - 1) + [stage.theme.bias, *[stage.theme.muted] * 2]
        self.names = [
            Label(stage, name, colour, self.size, tag="row name")
            for name, colour in zip(names, colours, strict=True)
        ]

    def _fit(self, box: Box, side: float, cell: float) -> None:
        """Choose the size of the text, given the widths in ems of the names and of a number."""
        count, self.is_stacked = len(self.labels), self.stage.shape == "tall"
        matrix, working = count * cell, 3 * cell + 2 * _SIGN + _PADDING
        across = max(matrix, working) if self.is_stacked else matrix + _GAP + working
        rows = 2 * self.depth + 6.5 if self.is_stacked else self.depth + 3
        em = min(_LARGEST_TEXT, box.width / (side + across), box.height / rows / _TIGHTEST_ROW)
        if em < SMALLEST_TEXT:
            raise InputError(
                "This table is too large to be read in this frame. Use fewer rows or --features, "
                "numbers with fewer digits, or a wider --size.",
                "data",
            )
        self.size, self.side = em / self._em, side * em
        unit = min(_MOST_STRETCH * em, (box.width - self.side) / across)
        self.cell, self.row = cell * unit, min(_LOOSEST_ROW * em, box.height / rows)
        used = Box.sized(self.side + across * unit, rows * self.row, box.at())
        self.left, top = used.left + self.side, used.top - 1.5 * self.row
        self.places = np.array([(self.left + (k + 0.5) * self.cell, top) for k in range(count)])
        start = self.left + (matrix + _GAP) * unit
        if self.is_stacked:
            start, top = self.left + 0.2, top - (self.depth + 3.5) * self.row
        first, last = start + self.cell / 2, used.right - self.cell / 2 - _PADDING * unit
        self.slots = np.array([(x, top) for x in np.linspace(first, last, 5)])
        self._plan(used, start, matrix * unit)

    def _plan(self, used: Box, start: float, matrix: float) -> None:
        """Where things stand in each part of the scene, and the room for a large card."""
        lower, drop = self.slots[0, 1] - self.places[0, 1], -self.row
        room = used._replace(bottom=used.top - (self.depth + 2) * self.row)
        if self.is_stacked:
            aside = names = (0.0, lower)
            middle, bars = (0.0, lower / 2), (0.0, -lower / 2)
            self.card_room = self.new_card_room = room.inset(0.2)
            self.weighed = Shifts()
        else:
            spare, gained = used.right - self.left - matrix, start - self.left - 0.15
            aside, middle, names = (spare, drop), (spare / 2, drop), (gained, 0)
            bars, weighed = (-0.8 * gained, drop), ((spare - 2 * self.cell) / 2, drop / 2)
            room = room.trimmed(top=0.4 * self.row, bottom=-0.4 * self.row)
            self.card_room = room._replace(right=used.left + spare - 0.3)
            self.new_card_room = room._replace(right=used.left + gained - 0.3)
            self.weighed = Shifts(weighed, weighed, weighed)
        self.beside_card, self.alone = Shifts(aside, aside), Shifts(middle, middle)
        self.for_new = Shifts(names=names)
        self.for_bars = Shifts(names=(names[0] + bars[0], names[1] + bars[1]), working=bars)
        self.bar_ends = self.slots[0, 0] + bars[0] + 0.8 * self.cell, used.right

    def at(self, place: Point, row: float) -> Array:
        return np.array([place[0], place[1] - row * self.row])

    def cells(self, place: Point, first: float, last: float) -> Box:
        """The box of a column from one row down to another."""
        height = (last - first + 1) * self.row
        return Box.sized(self.cell, height, self.at(place, (first + last) / 2))

    @cached_marks
    def show_names(self, shift: Shift, words: float, ones: float) -> None:
        """Those of the features and of the row of ones, with these opacities."""
        for row in range(self.depth):
            self.show_name(row, row, shift, ones if row == self.depth - 1 else words)

    def show_name(self, name: int, row: float, shift: Shift, opacity: float) -> None:
        at = np.add((self.left - 0.15, self.at(self.places[0], row)[1]), shift)
        self.names[name].show(at, RIGHT, opacity=opacity, rank=Rank.NAME)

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
        """An example's numbers, tinted unless they are 0. `opacity` may be one for each row."""
        values, quiet = self.columns[column], self.stage.theme.quiet(0.55)
        for row, shown in enumerate(np.broadcast_to(opacity, self.depth).tolist()):
            text, colour = self.write_data(values[row]), None if values[row] else quiet
            self.show_text(text, self.at(place, row), colour, shown, tag, rank)
            if values[row] and shown:
                tile = self.cells(place, row, row).inset(0.04).corners
                tint = Polygons(tile, self.colour(column), layer=Layer.GRID - 1)
                self.stage.draw(tint.faded(0.22 * shown))

    @cached_marks
    def show_column(
        self, column: int, shift: Shift, counts: tuple[float, ...], labelled: float, ones: float
    ) -> None:
        """An example in its place. Its label moves down as the row of `ones` comes in."""
        place, label = self.places[column] + shift, self.labels[column]
        self.show_counts(column, place, [*counts, max(0, 2 * ones - 1)], "count")
        at = self.at(place, self.label_row(ones))
        self.show_text(signed(number(label)), at, self.colour(column), labelled, "label")

    def label_row(self, ones: float) -> float:
        return float(self.depth - 1 + min(1, 2 * ones))

    def colour(self, column: int) -> Colour:
        """That of an example's class, if it has one."""
        theme = self.stage.theme
        return theme.of_class(self.labels[column]) if column < len(self.labels) else theme.muted

    def show_head(self, column: int, at: Point, opacity: float = 1.0) -> None:
        self.show_text(number(column + 1), at, self.colour(column), opacity, "head", Rank.LABEL)

    def show_rule(self, first: Point, last: Point, row: float, opacity: float) -> None:
        """A line above a row, from one column to another."""
        half = np.array([self.cell / 2, 0])
        line = np.array([self.at(first, row - 0.5) - half, self.at(last, row - 0.5) + half])
        colour = self.stage.theme.quiet(0.6)
        self.stage.draw(Lines(line, colour, 1.6 * HAIR, opacity=opacity, layer=Layer.GRID))

    def fill(self, box: Box, colour: Colour, opacity: float, tag: str = "") -> None:
        self.stage.draw(Polygons(box.corners, colour, opacity=opacity, layer=Layer.TINT, tag=tag))
