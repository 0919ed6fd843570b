"""Cells of text to a column, a batch at a time, so that a large table is never held as text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from perceptron_core.types import Array, Indices
from perceptron_viz.data.numerals import MISSING, Notation
from perceptron_viz.data.table import NO_WORD, Column, check_size, fold, tidy
from perceptron_viz.messages import InputError

SAMPLE_ROWS = 200
_BATCH_CELLS = 20_000


@dataclass(slots=True)
class Row:
    line: int
    cells: Sequence[str]


class ColumnBuilder:
    def __init__(self, notation: Notation | None) -> None:
        """With no `notation`, every cell is a word."""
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
        doubtful = self._notation.doubtful if self._notation else ""
        return Column(name, numbers, codes, tuple(self._words), doubtful)

    def _as_python_floats(self, cells: Sequence[str]) -> Sequence[str]:
        """The cells as `float` should see them; `ValueError` if it would misread one."""
        text = "".join(cells)
        if self._notation is None:
            raise ValueError(text)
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
        if self._notation and (number := self._notation.read(word)) is not None:
            return number, NO_WORD
        code = self._code_of.setdefault(fold(word), len(self._words))
        if code == len(self._words):
            self._words.append(word)
        return np.nan, code


def fill(name: str, builders: Sequence[ColumnBuilder], rows: Iterator[Row]) -> Indices:
    """Give each builder its cell of every row. Returns the rows' lines."""
    lines, count = [], 0
    while batch := list(islice(rows, max(SAMPLE_ROWS, _BATCH_CELLS // len(builders)))):
        check_size(name, count := count + len(batch), len(builders))
        numbers, grid = [row.line for row in batch], [row.cells for row in batch]
        for builder, column in zip(builders, zip(*grid, strict=True), strict=True):
            builder.add(column)
        lines.append(np.array(numbers, dtype=np.intp))
    if not lines:
        raise InputError(f"{name} has a header but no data. Add a row for each point.", "data")
    return np.concatenate(lines)
