"""Equations of matrices, laid out so that their numbers can be placed one by one."""

from collections.abc import Mapping, Sequence

import numpy as np

from perceptron_core.types import Array
from perceptron_viz.drawing.box import Box

ROW, _PAD, _GAP, _NAME = 1.5, 0.5, 0.3, 1.3
"""In sizes of the numbers."""


class Equation:
    """Terms in a row. A group of them that does not fit in `width` starts another line.

    `widths` are the (rows, columns) widths of a term's numbers at size 1, or the width of a sign.
    """

    def __init__(
        self, groups: Sequence[str], widths: Mapping[str, Array | float], size: float, width: float
    ) -> None:
        self._size, self._columns, self._sizes = size, {}, {}
        for key in "".join(groups):
            if isinstance(own := widths[key], float):
                self._sizes[key] = size * own, size * ROW
            else:
                self._columns[key] = columns = size * (own.max(axis=0) + _PAD)
                self._sizes[key] = float(columns.sum()), size * ROW * len(own)
        self.lines = [groups[0]]
        for group in groups[1:]:
            if self._width(self.lines[-1] + group) > width:
                self.lines.append("")
            self.lines[-1] += group
        self._heights = [max(self._sizes[key][1] for key in line) for line in self.lines]
        self.height = sum(self._heights) + size * _NAME * len(self.lines)

    def _width(self, line: str) -> float:
        return sum(self._sizes[key][0] for key in line) + self._size * _GAP * (len(line) - 1)

    def place(self, middle: Array) -> None:
        self.boxes: dict[str, Box] = {}
        top = middle[1] + self.height / 2
        for line, height in zip(self.lines, self._heights, strict=True):
            left = middle[0] - self._width(line) / 2
            for key in line:
                self.boxes[key] = Box.sized(*self._sizes[key], (left, top - height / 2), (-1, 0))
                left = self.boxes[key].right + self._size * _GAP
            top -= height + self._size * _NAME

    def cells(self, key: str) -> Array:
        """The (rows, columns, 2) centres of a matrix's cells."""
        box, widths, row = self.boxes[key], self._columns[key], self._size * ROW
        ys = box.top - row * (np.arange(round(box.height / row)) + 0.5)
        return np.stack(np.meshgrid(box.left + np.cumsum(widths) - widths / 2, ys), axis=-1)
