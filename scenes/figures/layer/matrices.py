"""Equations of matrices, laid out so that their numbers can be placed one by one."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from perceptron_core.types import Array
from perceptron_viz.drawing.box import Box
from perceptron_viz.parts.formula import Formula

ROW, _PAD, _GAP, _NAME = 0.7, 0.2, 0.12, 0.68


class Matrix(NamedTuple):
    """A term whose (rows, columns) cells each need that much width."""

    widths: Array

    @property
    def size(self) -> tuple[float, float]:
        return float((self.widths.max(axis=0) + _PAD).sum()) + _GAP, ROW * len(self.widths)


class Equation:
    """Signs and matrices in a row. A group of them that does not fit starts another line.

    A str in a group is the key of a matrix in `terms`.
    """

    def __init__(
        self, groups: Sequence[Sequence[Formula | str]], terms: dict[str, Matrix], width: float
    ):
        self.terms = terms
        self.lines: list[list[Formula | str]] = [[]]
        for group in groups:
            if self.lines[-1] and self._width([*self.lines[-1], *group]) > width:
                self.lines.append([])
            self.lines[-1] += group
        self._heights = [max(self._size(item)[1] for item in line) for line in self.lines]
        self.height = sum(self._heights) + _NAME * len(self.lines)

    def _size(self, item: Formula | str) -> tuple[float, float]:
        return self.terms[item].size if isinstance(item, str) else (item.width, ROW)

    def _width(self, line: Sequence[Formula | str]) -> float:
        return sum(self._size(item)[0] + _GAP for item in line) - _GAP

    def place(self, box: Box) -> None:
        self.boxes: dict[Formula | str, Box] = {}
        top = box.at()[1] + self.height / 2
        for line, height in zip(self.lines, self._heights, strict=True):
            left = box.at()[0] - self._width(line) / 2
            for item in line:
                self.boxes[item] = Box.sized(*self._size(item), (left, top - height / 2), (-1, 0))
                left = self.boxes[item].right + _GAP
            top -= height + _NAME

    def cells(self, key: str) -> Array:
        """The (rows, columns, 2) centres of a matrix's cells."""
        box, needed = self.boxes[key], self.terms[key].widths
        widths = needed.max(axis=0) + _PAD
        xs = box.left + _GAP / 2 + np.cumsum(widths) - widths / 2
        ys = box.top - ROW * (np.arange(len(needed)) + 0.5)
        return np.stack(np.meshgrid(xs, ys), axis=-1)
