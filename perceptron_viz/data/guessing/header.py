"""Where a table starts and ends, among the titles, notes and totals that surround it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from perceptron_viz.data.cells import Row
from perceptron_viz.data.numerals import MISSING, is_number
from perceptron_viz.data.table import LABEL_NAME, fold

_TOTAL = re.compile(r"((grand|sub) ?)?(totals?|sum):?")
_STATISTIC = re.compile(r"(mean|average|median|count):?")
_YEAR = re.compile(r"(1[89]|20)[0-9]{2}")


class Start(NamedTuple):
    """Places in the rows given: of the header, if there is one, and of the first row of data."""

    header: int | None
    data: int


@dataclass(frozen=True)
class Shape:
    """What an ordinary row of the table looks like."""

    rows: list[dict[int, str]]
    """The cells that are not empty, by column."""
    filled: set[int]
    numeric: set[int]

    @classmethod
    def of(cls, sample: Sequence[Row]) -> "Shape":
        rows = [_filled_cells(row) for row in sample]
        numbers = [{k for k, cell in row.items() if is_number(cell)} for row in rows]
        body = [(row, found) for row, found in zip(rows, numbers, strict=True) if found]
        filled, numeric = set(), set()
        for k in {k for row, _ in body for k in row}:
            if 2 * sum(k in row for row, _ in body) > len(body):
                filled.add(k)
                present = sum(row.get(k, "").casefold() not in MISSING for row, _ in body)
                if 2 * sum(k in found for _, found in body) >= max(present, 1):
                    numeric.add(k)
        return cls(rows, filled, numeric)

    def start(self) -> Start:
        if not self.numeric:
            return Start(0, 1)
        wide = [k for k, row in enumerate(self.rows) if self._is_wide(row)]
        if not wide:
            return Start(0, 1)
        complete = next((k for k in wide if self._is_complete(self.rows[k])), wide[-1])
        headings = [k for k in wide if k <= complete and self._is_heading(self.rows[k])]
        if not headings:
            first = wide[0]
            is_header = self._is_numbered(first) or self._is_dated(first) or self._is_mixed(first)
            return Start(first, first + 1) if is_header else Start(None, first)
        # Of a heading over several rows (groups, names, units), the names are the most varied.
        block = [k for k in headings if set(range(k, headings[-1])) <= set(headings)]
        header = max(block, key=lambda k: len(set(self.rows[k].values())))
        data = header + 1
        while data < complete and self._is_units(self.rows[data]):
            data += 1
        return Start(header, data)

    def is_footer(self, row: Row) -> bool:
        """Whether a last row is a total or a note."""
        cells = _filled_cells(row)
        words = [(k, cell) for k, cell in cells.items() if not is_number(cell)]
        if not words or self._recurs(*words[0]):
            return False
        is_note = len(cells) == 1 and len(self.filled) > 1
        column, word = words[0][0], fold(words[0][1])
        # After the numbers, "average" is more likely a class.
        is_statistic = column == min(cells) and _STATISTIC.fullmatch(word)
        return bool(is_note or is_statistic or _TOTAL.fullmatch(word))

    def _is_wide(self, row: dict[int, str]) -> bool:
        unnamed_index = len(self.filled) == 2 and row.keys() == {max(self.filled)}
        return unnamed_index or 2 * len(self.filled & row.keys()) > len(self.filled)

    def _is_complete(self, row: dict[int, str]) -> bool:
        return self.filled <= row.keys() and all(is_number(row[k]) for k in self.numeric)

    def _is_heading(self, row: dict[int, str]) -> bool:
        if any(LABEL_NAME.fullmatch(fold(c)) and not self._recurs(k, c) for k, c in row.items()):
            return True
        cells = [row[k] for k in self.numeric if row.get(k, "").casefold() not in MISSING]
        return len(cells) > 2 * sum(map(is_number, cells))

    def _is_units(self, row: dict[int, str]) -> bool:
        return not any(is_number(cell) or self._recurs(k, cell) for k, cell in row.items())

    def _is_numbered(self, place: int) -> bool:
        """Whether a row is the 0, 1, 2… that pandas writes over columns with no names."""
        row, later = self.rows[place], self.rows[place + 1 :]
        if len(row) < 2 or list(row.values()) != [str(k) for k in range(len(row))]:
            return False
        is_whole = (any(other.get(k, "").lstrip("-").isdigit() for other in later) for k in row)
        return len(later) > 2 and (not self.filled <= row.keys() or not all(is_whole))

    def _is_dated(self, place: int) -> bool:
        """Whether a row has years, and only years, over columns of other numbers."""
        row, *later = [
            [bool(_YEAR.fullmatch(cells.get(k, ""))) for k in self.numeric]
            for cells in self.rows[place:]
        ]
        return len(row) > 1 and all(row) and bool(later) and not any(map(all, later))

    def _is_mixed(self, place: int) -> bool:
        """Whether a row is like Name,1,2,3,Passed: rising whole numbers, and an odd word."""
        row, later = self.rows[place], self.rows[place + 1 :]
        words = {k: cell for k, cell in row.items() if not re.fullmatch(r"[0-9]{1,9}", cell)}
        steps = {b - a for a, b in pairwise(int(row[k]) for k in row if k not in words)}
        if min(steps, default=0) <= 0 or any(
            is_number(cell) or cell.casefold() in MISSING or self._recurs(k, cell)
            for k, cell in words.items()
        ):
            return False
        for k, word in words.items():
            kinds = len({fold(other[k]) for other in later if k in other} - MISSING)
            is_new = all(fold(other.get(k, "")) != fold(word) for other in later)
            over_classes = is_new and kinds > 1 and len(later) >= (4 if kinds == 2 else 5 * kinds)
            if over_classes or fold(word) in ("name", "id") or (k in self.numeric and steps == {1}):
                return True
        return False

    def _recurs(self, column: int, cell: str) -> bool:
        return sum(row.get(column) == cell for row in self.rows) > 1


def _filled_cells(row: Row) -> dict[int, str]:
    return {k: cell.strip() for k, cell in enumerate(row.cells) if cell.strip()}
