"""Texts as cards, whose counted words are lit, and fly to their rows of a column."""

import math
from typing import NamedTuple

import numpy as np

from perceptron_core.types import Array, floats
from perceptron_scenes.figures.spam.table import Table, between
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import LEFT, Box
from perceptron_viz.drawing.lettering import lettering
from perceptron_viz.drawing.marks import THIN, Layer, Rank
from perceptron_viz.drawing.motion import clamp, ease, ease_each, mix
from perceptron_viz.drawing.stage import SMALLEST_TEXT
from perceptron_viz.parts.text import Label
from perceptron_viz.wording import shorten

_LARGEST, _GAP = 0.66, 0.22
_LINE, _NEW_LINE, _SPACE, _MARGIN, _LEADING = 8.6, 5.7, 0.33, 0.55, 1.35
"""In ems. A new example's card is narrower."""


class _Word(NamedTuple):
    label: Label
    row: int | None
    """The row that counts it, if one does."""
    at: tuple[float, float]
    """Its left end, in ems from the card's top left."""


class Cards:
    def __init__(self, table: Table, data: Dataset, sentences: int) -> None:
        """The catalogue has a sentence for that many examples. Any other is a list of its words."""
        self._table, self._stage, count = table, table.stage, len(table.labels)
        self._words = [shorten(word, 14) for word in data.features]
        self._texts = [self._set(data, k, k < sentences) for k in range(len(table.columns))]
        self._spread = self._grid(self._stage.area, range(count))
        room = self._stage.area._replace(top=table.box.bottom + table.row)
        if self._stage.shape == "wide":
            room = self._stage.area._replace(left=table.weights_room.left + 0.3)
        self._aside, (self._alone,) = self._grid(room, range(count)), self._grid(room, range(1))
        vacated = table.box._replace(right=table.box.left + (count - 1) * table.cell - 0.05)
        self._aside += [
            self._grid(vacated, range(k, k + 1))[0] for k in range(count, len(self._texts))
        ]

    def _set(self, data: Dataset, example: int, is_sentence: bool) -> list[_Word]:
        """A card's title, and then its words, broken into lines."""
        table, stage, is_known = self._table, self._stage, example < len(self._table.labels)
        say, colour = stage.words.say, table.colour(example)
        texts = np.repeat(self._words, table.columns[example, :-1].astype(int)).tolist()
        if is_sentence:
            texts = say(f"mail-{example + 1}", **{word: word for word in self._words}).split()
        title = say("card-title", number=example + 1)
        if is_known:
            name = shorten(data.class_names(stage.words)[int(table.labels[example])], 14)
            title = say("card-with-class", number=example + 1, **{"class": name})
        words = [_Word(Label(stage, title, colour, tag="card title"), None, (_MARGIN, -0.85))]
        x, y = 0.0, -2.6
        for text in texts:
            row = self._words.index(text) if text in self._words else None
            ink, tag = (stage.theme.muted, "filler") if row is None else (None, "word")
            label = Label(stage, text, ink, tag=tag)
            if x and x + label.width / label.size > (_LINE if is_known else _NEW_LINE):
                x, y = 0.0, y - _LEADING
            words.append(_Word(label, row, (_MARGIN + x, y)))
            x += label.width / label.size + _SPACE
        return words

    def _extent(self, examples: range) -> Array:
        """The ems across and down that the largest of these cards needs."""
        words = [word for k in examples for word in self._texts[k]]
        ends = [(w.at[0] + w.label.width / w.label.size + _MARGIN, 1 - w.at[1]) for w in words]
        extent: Array = np.max(ends, axis=0)
        return extent

    def _grid(self, room: Box, examples: range) -> list[tuple[Box, float]]:
        """The box and the em of each card, in the grid that makes them largest."""
        extent, count = self._extent(examples), len(examples)

        def em(across: int) -> float:
            pitch = np.array([room.width / across, room.height / math.ceil(count / across)])
            return min(_LARGEST, float(((pitch - _GAP) / extent).min()))

        across = max(range(1, count + 1), key=em)
        size, middle = extent * em(across), np.array([across - 1, (count - 1) // across]) / 2
        places = [(np.array([k % across, k // across]) - middle) * (1, -1) for k in range(count)]
        boxes = [Box.sized(size[0], size[1], room.at() + place * (size + _GAP)) for place in places]
        return [(box, em(across)) for box in boxes]

    def _flights(self, example: int, flown: float) -> list[tuple[_Word, int, float]]:
        """Each counted word, with its row and its linear progress. They set off in turn."""
        counted = [(word, word.row) for word in self._texts[example] if word.row is not None]
        starts = np.linspace(0, 0.6, len(counted)).tolist()
        return [(*w, clamp((flown - t) / 0.32)) for w, t in zip(counted, starts, strict=True)]

    def counted(self, example: int, flown: float) -> tuple[float, ...]:
        """The opacity of each count: it appears as its last word lands, and the zeros last."""
        shown = np.full(len(self._words), 8 * flown - 7)
        for _, row, flight in self._flights(example, flown):
            shown[row] = 5 * flight - 4
        return tuple(ease_each(shown).tolist())

    def show_known(
        self, example: int, moved: float, flown: float, filed: float, end: Box, shrunk: float
    ) -> None:
        """The first card is `moved` aside, has its words `flown`, and is `filed` among the others.

        Each is then `shrunk` into its box `end`.
        """
        (box, em), stops = self._spread[example], [(self._aside[example], float(filed > 0))]
        if not example:
            stops = [(self._alone, moved), (self._aside[0], filed)]
        for (then, size), share in stops:
            box, em = between(box, then, share), mix(em, size, share)
        box = between(box, end, ease(1.25 * shrunk - 0.25))
        # Sizes come in small steps, so that a card that grows reuses its stamps.
        em = math.floor(100 * em) / 100
        self._show(example, box, em, 0 if example else flown, 1 - ease(5 * shrunk))
        self._table.fill(box, self._table.colour(example), shrunk**2)

    def show_new(self, example: int, flown: float) -> None:
        self._show(example, *self._aside[example], flown, 1)

    def _show(self, example: int, box: Box, em: float, flown: float, written: float) -> None:
        table, colour = self._table, self._table.colour(example)
        table.fill(box, colour, 0.08)
        table.outline(box, colour, THIN, 1, "card")
        if em < SMALLEST_TEXT:
            return
        table.fill(box._replace(bottom=box.top - 1.65 * em), colour, 0.14 * written)

        def start(word: _Word) -> Array:
            return box.at((-1, 1)) + em * floats(word.at)

        def write(label: Label, at: Array, opacity: float, rank: int) -> Box:
            mark = lettering(label.outline, em, label.colour, at, LEFT, rank=rank, tag=label.tag)
            self._stage.draw(mark.faded(opacity))
            return mark.box

        for word in self._texts[example]:
            ink = write(word.label, start(word), written, Rank.FIXED if flown else Rank.NAME)
            if word.row is not None:
                table.fill(ink.inset(-0.1 * em), colour, 0.3 * written)
        for word, row, flight in self._flights(example, flown):
            if 0 < flight < 1:
                # Its tint flies, and not its letters, which would print over those that they pass.
                ink = write(word.label, start(word), 0, Rank.NAME).inset(-0.1 * em)
                tile = between(ink, table.tile(table.place_of(example), row), ease(flight / 0.85))
                shown = ease(8 * flight) * ease(5 - 5 * flight)
                table.fill(tile, colour, 0.45 * shown, Layer.GUIDE, "flying word")
