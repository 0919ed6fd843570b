"""Wherever data comes from, to a table."""

import csv
from pathlib import Path
from typing import Any

import numpy as np

from perceptron_viz.data.builtin import BUILTINS
from perceptron_viz.data.table import NO_WORD, Column, Table


def read_table(data: Any) -> Table:
    path = BUILTINS[data].path if data in BUILTINS else Path(data)
    header, *rows = csv.reader(path.read_text("utf-8").splitlines())
    columns = []
    for name, cells in zip(header, zip(*rows, strict=True), strict=True):
        numbers, codes = np.full(len(rows), np.nan), np.full(len(rows), NO_WORD, np.int32)
        words: dict[str, int] = {}
        for row, cell in enumerate(cells):
            try:
                numbers[row] = float("nan" if cell in ("", "NA") else cell)
            except ValueError:
                codes[row] = words.setdefault(cell, len(words))
        columns.append(Column(name, numbers, codes, tuple(words)))
    return Table(path.name, tuple(columns), np.arange(len(rows)) + 2, "line")
