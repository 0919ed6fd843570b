"""Cells of text to a column, a batch at a time, so that a large table is never held as text."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from perceptron_core.types import Array
from perceptron_viz.data.notation import MISSING, Notation
from perceptron_viz.data.table import NO_WORD, Column, fold, tidy


class ColumnBuilder:
    def __init__(self, notation: Notation) -> None:
        self._notation = notation
        self._numbers: list[Array] = []
        self._codes: list[NDArray[np.int32]] = []
        self._words: list[str] = []
        self._code_of: dict[str, int] = {}

    def add(self, cells: Sequence[str]) -> None:
        try:
            numbers = np.array(self._as_python_floats(cells), dtype=float)
            codes = np.full(len(cells), NO_WORD, np.int32)
        except ValueError:
            meanings = {cell: self._meaning(cell) for cell in dict.fromkeys(cells)}
            numbers = np.array([meanings[cell][0] for cell in cells], dtype=float)
            codes = np.array([meanings[cell][1] for cell in cells], dtype=np.int32)
        self._numbers.append(numbers)
        self._codes.append(codes)

    def finish(self, name: str) -> Column:
        numbers, codes = np.concatenate(self._numbers), np.concatenate(self._codes)
        self._numbers, self._codes = [], []
        return Column(name, numbers, codes, tuple(self._words), self._notation.doubtful)

    def _as_python_floats(self, cells: Sequence[str]) -> Sequence[str]:
        """The cells as `float` should see them; `ValueError` if it would misread one."""
        text = "".join(cells)
        has_decimal_commas = self._notation.decimal_mark == ","
        if "_" in text or (has_decimal_commas and "." in text):
            raise ValueError(text)
        return [cell.replace(",", ".") for cell in cells] if has_decimal_commas else cells

    def _meaning(self, cell: str) -> tuple[float, int]:
        try:
            return float(self._as_python_floats([cell])[0]), NO_WORD
        except ValueError:
            word = tidy(cell)
        if word.casefold() in MISSING:
            return np.nan, NO_WORD
        if (number := self._notation.read(word)) is not None:
            return number, NO_WORD
        code = self._code_of.setdefault(fold(word), len(self._words))
        if code == len(self._words):
            self._words.append(word)
        return np.nan, code
