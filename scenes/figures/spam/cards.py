"""Texts as cards, whose words fly to their rows of the table and turn into counts."""

import math

import numpy as np

from perceptron_core.types import Array
from perceptron_scenes.figures.spam.table import Table
from perceptron_viz.drawing.box import TOP, Box
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.marks import THIN, Dots, Lines, Rank
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.markers import class_shape
from perceptron_viz.parts.text import Label
from perceptron_viz.wording import shorten

_MOST_REPEATS, _MOST_WORDS = 3, 9
_SIZE, _GAP = 0.32, 0.22


def are_word_counts(X: Array) -> bool:
    """Whether the table could count the words of short texts."""
    counts = np.isin(X, np.arange(_MOST_REPEATS + 1)).all()
    return bool(counts and X.shape[1] > 2 and X.sum(axis=1).max() <= _MOST_WORDS)


class Cards:
    def __init__(self, stage: Stage, box: Box, table: Table, words: tuple[str, ...]) -> None:
        self.stage = stage
        self._table, counts = table, table.columns[:, :-1].astype(int)
        self._texts = [np.repeat(np.arange(len(words)), text).tolist() for text in counts]
        bands = math.ceil(len(counts) / (box.width // 1.45))
        across, lines = math.ceil(len(counts) / bands), max(map(len, self._texts)) + 2
        self._line = min(0.48, (box.height / bands - _GAP) / lines)
        width, height = min(1.9, box.width / across), lines * self._line + _GAP
        size = min(_SIZE, self._line / 1.2)
        self._words = [
            Label(stage, shorten(word, 14), size=size, width=width - 2 * _GAP, tag="word")
            for word in words
        ]
        self._boxes = []
        for index in range(len(counts)):
            band, place = divmod(index, across)
            offset = ((place - (across - 1) / 2) * width, ((bands - 1) / 2 - band) * height)
            self._boxes.append(Box.sized(width - _GAP, height - _GAP, box.at() + offset))

    @cached_marks
    def show(self, index: int, label: float, flown: float) -> None:
        """One card. As `flown` goes from 0 to 1 it dissolves, and its words go to their cells."""
        table, card, colour = self._table, self._boxes[index], self._table.colour(label)
        place, moved, present = table.places[index], ease(flown / 0.7), 1 - ease(flown / 0.25)
        table.fill(card, colour, 0.1 * present)
        edge = np.vstack([card.corners, card.corners[:2]])
        self.stage.draw(Lines(edge, colour, THIN, opacity=0.8 * present, tag="card"))
        head = card.at(TOP) - (0, 0.7 * self._line)
        if label:
            marker = np.array([head - (0.36, 0)])
            self.stage.draw(Dots(marker, colour, 0.085, class_shape(label), opacity=present))
        table.show_head(index, mix(head, table.at(place, -1), moved), label)
        for line, word in enumerate(self._texts[index], 1):
            start = head - (0, (line + 0.2) * self._line)
            shown = 1 - ease((flown - 0.6) / 0.2)
            self._words[word].show(
                mix(start, table.at(place, word), moved),
                opacity=shown,
                rank=Rank.NAME + (shown < 1),
            )
