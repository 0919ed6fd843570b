"""Texts as cards, whose words fly to their rows of a column and turn into counts."""

import math

import numpy as np

from perceptron_core.types import Array
from perceptron_scenes.figures.spam.table import Shift, Table
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import TOP, Box
from perceptron_viz.drawing.lettering import lettering
from perceptron_viz.drawing.marks import THIN, Lines, Rank
from perceptron_viz.drawing.motion import ease, ease_each, mix
from perceptron_viz.drawing.stage import SMALLEST_TEXT
from perceptron_viz.drawing.theme import blend
from perceptron_viz.parts.focus import dim
from perceptron_viz.parts.text import Label
from perceptron_viz.wording import shorten

_MOST_REPEATS, _MOST_WORDS = 3, 9
_LARGEST, _GAP = 0.62, 0.3
_HEADING = 1.7
"""The lines that a card's title takes, with the room about its words."""


def are_word_counts(X: Array) -> bool:
    """Whether the table could count the words of short texts."""
    counts = np.isin(X, np.arange(_MOST_REPEATS + 1)).all()
    return bool(counts and X.shape[1] > 2 and X.sum(axis=1).max() <= _MOST_WORDS)


class Cards:
    def __init__(self, table: Table, data: Dataset, guesses: Array) -> None:
        """`guesses` are the labels that the new examples will be given."""
        self._table, stage, count = table, table.stage, len(table.labels)
        words, area = stage.words, stage.area.inset(0.1)
        rows = np.arange(table.depth - 1)
        self._texts = [np.repeat(rows, text) for text in table.columns[:, :-1].astype(int)]
        self._words = [Label(stage, shorten(word, 14), tag="word") for word in data.features]
        names = {label: shorten(name, 14) for label, name in data.class_names(words).items()}
        self._labels = [*table.labels.astype(int).tolist(), *guesses.astype(int).tolist()]
        self._titles = []
        for index, label in enumerate(self._labels):
            values = {"number": index + 1, "class": names[label]}
            plain, full = (
                words.say(title, **values) for title in ("card-title", "card-with-class")
            )
            colours = {plain: stage.theme.ink, full: stage.theme.of_class(label)}
            self._titles.append(
                [Label(stage, *title, tag="card title") for title in colours.items()]
            )
        self._ems = max(word.width / word.size for word in self._words) + 1
        self._title_ems = max(full.width / full.size for _, full in self._titles) + 0.7
        self._lines = max(map(len, self._texts[:count])) + _HEADING

        def pitch(across: int) -> tuple[float, float]:
            return min(4.2, area.width / across), min(4.4, area.height / math.ceil(count / across))

        def size(across: int) -> float:
            box = Box(0, 0, *pitch(across)).inset(_GAP / 2)
            return min(self._size(box, self._lines), box.width / self._title_ems)

        across = max(range(1, count + 1), key=size)
        (width, height), bands = pitch(across), math.ceil(count / across)
        self._spread = []
        for index in range(count):
            band, place = divmod(index, across)
            offset = ((place - (across - 1) / 2) * width, ((bands - 1) / 2 - band) * height)
            self._spread.append(Box.sized(width - _GAP, height - _GAP, area.at() + offset))

    def _size(self, box: Box, lines: float) -> float:
        return min(_LARGEST, box.width / self._ems, box.height / lines / 1.25)

    def counted(self, index: int, flown: float) -> tuple[float, ...]:
        """The opacity of each count: it appears as its last word lands, and the zeros last."""
        shown = np.full(len(self._words), ease(8 * flown - 7))
        shown[self._texts[index]] = ease_each(5 * self._flights(index, flown) - 4)
        return tuple(shown.tolist())

    def _flights(self, index: int, flown: float) -> Array:
        """The linear progress of each word of a card. They set off in turn."""
        starts = np.linspace(0, 0.5, len(self._texts[index]))
        flights: Array = np.clip((flown - starts) / 0.38, 0, 1)
        return flights

    def show_known(
        self, shift: Shift, lights: Array, picked: float, flown: float, filed: float
    ) -> None:
        """The first card is `picked` and grows, and the others shrink into their columns' heads.

        Its words are `flown` to its column, and it is then `filed` as they were.
        """
        table = self._table
        for index, spread in enumerate(self._spread):
            place = table.places[index] + shift
            head = table.cells(place, -1, -1).inset(0.07)
            box = _between(spread, head if index else self._large(table.card_room), picked)
            shrunk = picked if index else filed
            box = box if index else _between(box, head, filed)
            with table.stage.faded(dim(0.8 - 0.8 * lights[index])):
                self._show(index, box, place, 0 if index else flown, 1 - ease(3 * shrunk), 1)
                table.show_head(index, box.at(), ease(4 * shrunk - 3))

    def show_new(self, index: int, flown: float, guessed: float) -> None:
        table = self._table
        self._show(index, self._large(table.new_card_room), table.slots[2], flown, 1, guessed)

    def _large(self, room: Box) -> Box:
        return Box.sized(min(room.width, 4.4), room.height, room.at())

    def _show(
        self, index: int, box: Box, place: Array, flown: float, written: float, known: float
    ) -> None:
        """A card's text is `written` and its class `known`. Copies of its words fly to `place`."""
        table, text, theme = self._table, self._texts[index], self._table.stage.theme
        colour = blend(theme.muted, theme.of_class(self._labels[index]), known)
        table.fill(box, colour, 0.1)
        table.stage.draw(Lines(np.vstack([box.corners, box.corners[:2]]), colour, THIN, tag="card"))
        lines = max(self._lines, len(text) + _HEADING)
        pitch, size = box.height / lines, self._size(box, lines)

        def write(label: Label, size: float, at: Array, opacity: float, rank: int) -> None:
            # Sizes come in small steps, so that a card that grows reuses its stamps.
            size = max(SMALLEST_TEXT, round(size, 2))
            mark = lettering(label.outline, size, label.colour, at, rank=rank, tag=label.tag)
            table.stage.draw(mark.faded(opacity))

        top, title_size = box.at(TOP) - (0, 0.6 * pitch), min(size, box.width / self._title_ems)
        title = self._titles[index][known > 0.5]
        write(title, title_size, top, written * abs(2 * known - 1), Rank.LABEL)
        table.fill(box._replace(bottom=box.top - 1.2 * pitch), colour, 0.14 * written)
        flights = self._flights(index, flown).tolist()
        for line, (row, flight) in enumerate(zip(text.tolist(), flights, strict=True)):
            word, start = self._words[row], top - (0, (line + 1.3) * pitch)
            write(word, size, start, written, Rank.NAME)
            if 0 < flight < 1:
                moved, shown = ease(flight / 0.85), ease(8 * flight) * ease(5 - 5 * flight)
                at = mix(start, table.at(place, row), moved)
                write(word, mix(size, 0.8 * size, moved), at, shown, Rank.FLYING)


def _between(start: Box, end: Box, progress: float) -> Box:
    return Box(*mix(np.array(start), np.array(end), progress).tolist())
