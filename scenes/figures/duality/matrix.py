"""The map's 1 × 2 matrix, which tips up into a column."""

import numpy as np

from perceptron_core.geometry import direction
from perceptron_core.types import Array
from perceptron_viz.drawing.box import LEFT, Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.stage import HUGE, LARGE, Stage
from perceptron_viz.parts.brace import show_brackets
from perceptron_viz.parts.diagram.wiring import Entry
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.text import number_width
from perceptron_viz.words.numbers import brief

_ROW = 0.74
_NAMES = ('@"matrix-name"', "@vector =")


class TippingMatrix(Block):
    def __init__(self, stage: Stage, vector: Array) -> None:
        self.stage, self._colours = stage, (stage.theme.ihat, stage.theme.jhat)
        self._texts = list(map(brief, vector))
        self._cell = max(_ROW, *(number_width(stage, text, HUGE) + 0.3 for text in self._texts))
        self._names = [Formula(stage, _NAMES[0], size=LARGE), Formula(stage, _NAMES[1], size=HUGE)]
        self.width, self.height = self._names[0].width + 0.2 + 2 * self._cell, _ROW + 0.3

    def show(self, starts: list[Array], filled: float, tipped: float) -> None:
        """Its two entries fly in from the stage points `starts`, as it is `filled`."""
        stage, cell = self.stage, self._cell
        left, middle = self.box.at(LEFT) + np.array([self._names[0].width + 0.2, 0])
        # The entries swing wide enough to pass each other.
        across, up = np.sqrt(np.abs(direction(tipped * np.pi / 2)).round(12))
        box = Box.sized(cell * (1 + across), _ROW * (1 + up), (left, middle), LEFT)
        offsets = np.outer([-1, 1], (cell * across, -_ROW * up)) / 2
        show_brackets(stage, box, stage.theme.ink)
        for name, shown in zip(self._names, (1 - 2 * tipped, 2 * tipped - 1), strict=True):
            name.show((left - 0.2, middle), (1, 0), opacity=shown)
        for k, (text, colour) in enumerate(zip(self._texts, self._colours, strict=True)):
            Entry(text, box.at() + offsets[k], colour, "entry", HUGE).fly(stage, starts[k], filled)
