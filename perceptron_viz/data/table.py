"""A table as it was read, before any column is given a meaning."""

import itertools
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from perceptron_core.types import Array, Indices, Mask
from perceptron_viz.messages import InputError, suggest
from perceptron_viz.wording import shorten

MAX_BYTES = 200_000_000
MAX_COLUMNS = 1_000
MAX_CELLS = 25_000_000

NO_WORD = -1
LABEL_NAME = re.compile(r"(.*[ _.])?(labels?|class(es)?|target|outcome)([ _.](name|id))?")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\ufeff]")
# These can name a class, so they are missing values only among numbers.
_NO_NUMBER = {"-", "--", "–", "—", ".", "none"}


def tidy(text: str) -> str:
    """A name as one line that is safe to print."""
    return " ".join(_CONTROL.sub(" ", unicodedata.normalize("NFC", text)).split())


def fold(text: str) -> str:
    """What two spellings of one name have in common: no case, padding or final full stop."""
    plain = " ".join(unicodedata.normalize("NFKC", text).casefold().replace("−", "-").split())
    return plain.removesuffix(".") or plain


def spell(number: float) -> str:
    """A number as a cell would hold it."""
    return repr(float(number) + 0.0).removesuffix(".0")


def unique_names(titles: Iterable[str]) -> list[str]:
    """Column names: x1, x2… in place of blanks, and `a (2)` for a second `a`."""
    names: dict[str, None] = {}
    for place, title in enumerate(titles, 1):
        first = tidy(title) or f"x{place}"
        repeats = (f"{first} ({k})" for k in itertools.count(2))
        names[next(name for name in itertools.chain([first], repeats) if name not in names)] = None
    return list(names)


def check_bytes(name: str, size: int, state: str = "") -> None:
    if size > MAX_BYTES:
        raise InputError(
            f"{name} is larger than the limit of {MAX_BYTES // 1_000_000} MB{state}. "
            "Use fewer rows or columns.",
            "data",
        )


def check_size(name: str, rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise InputError(
            f"{name} has {columns:,} columns, and the limit is {MAX_COLUMNS:,}. "
            "Keep only those that you need, with one row for each point.",
            "data",
        )
    if rows * columns > MAX_CELLS:
        raise InputError(
            f"{name} has more than the limit of {MAX_CELLS:,} cells. Use fewer rows or columns.",
            "data",
        )


@dataclass(frozen=True, eq=False)
class Column:
    """Each cell is a number, a word, or missing."""

    name: str
    numbers: Array
    """(n,), NaN where the cell is not a number."""
    codes: NDArray[np.int32]
    """(n,), the cell's place in `words`, or NO_WORD."""
    words: tuple[str, ...] = ()
    doubtful: str = ""
    """A cell such as 1,234, if its numbers could be read in two ways."""

    @cached_property
    def strays(self) -> Mask:
        """The cells that are neither a number nor a way to leave one out."""
        is_stray = np.array([*(word.casefold() not in _NO_NUMBER for word in self.words), False])
        return is_stray[self.codes]

    @cached_property
    def is_numeric(self) -> bool:
        """Whether it is meant to hold numbers, though a word may have strayed in."""
        count = np.count_nonzero(~np.isnan(self.numbers))
        return bool(self.doubtful or (count and count >= np.count_nonzero(self.strays)))

    @property
    def is_boolean(self) -> bool:
        return bool(self.words) and all(word.lower() in ("false", "true") for word in self.words)

    @property
    def is_whole(self) -> bool:
        return bool((self.levels == np.round(self.levels)).all())

    @cached_property
    def present(self) -> Mask:
        return np.where(np.isnan(self.numbers), self.codes != NO_WORD, True)

    @cached_property
    def levels(self) -> Array:
        """The distinct numbers, in order."""
        return np.unique(self.numbers[~np.isnan(self.numbers)])

    @property
    def distinct(self) -> int:
        return len(self.levels) + len(self.words)

    def values(self) -> list[str]:
        """The distinct cells: numbers in order, then words in alphabetical order."""
        return [*map(spell, self.levels), *sorted(self.words, key=_word_order)]

    def holds(self, value: str) -> Mask:
        """The cells that equal `value`, however either is spelled."""
        wanted = fold(value)
        is_match = np.array([*(fold(word) == wanted for word in self.words), False])
        found: Mask = is_match[self.codes]
        if re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", wanted):
            found |= self.numbers == float(wanted)
        return found

    def as_feature(self) -> "Column":
        """Itself, but with 0 and 1 in place of false and true."""
        if not self.is_boolean:
            return self
        truth = np.where(self.codes == NO_WORD, self.numbers, self.holds("true"))
        return Column(self.name, truth, np.full_like(self.codes, NO_WORD))

    def cell(self, row: int) -> str:
        code = self.codes[row]
        return spell(self.numbers[row]) if code == NO_WORD else self.words[code]


def _word_order(word: str) -> str:
    return fold(word).replace("+", "\U0010ffff")  # + comes after -


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    columns: tuple[Column, ...]
    lines: Indices
    """(n,), where each row stands in its source, counted from 1."""
    line_word: str = "row"
    has_header: bool = True
    label: str | None = None
    """The column of classes, where the source itself says which it is, as (X, y) does."""
    remarks: tuple[str, ...] = ()
    """What was skipped or chosen in reading it."""
    is_sparse: bool = False
    """Whether a column that the source never mentions is one of zeros."""

    def place(self, row: int) -> str:
        return f"{self.name}, {self.line_word} {self.lines[row]}"

    def find(self, typed: str) -> Column | None:
        """The column of this name, allowing for case, and for spaces in place of underscores."""
        for same in (str.strip, fold, _letters):
            found = [column for column in self.columns if same(column.name) == same(typed)]
            if len(found) == 1 and same(typed):
                return found[0]
        return None

    def column(self, typed: str, option: str) -> Column:
        """The column of this name or number, or else an error that offers the nearest."""
        if column := self.find(typed):
            return column
        if re.fullmatch(r"[0-9]{1,4}", typed) and 1 <= int(typed) <= len(self.columns):
            return self.columns[int(typed) - 1]
        nearest = suggest(typed, (column.name for column in self.columns))
        raise InputError(f"{self.name} has no column '{shorten(typed)}'. {nearest}", option)


def _letters(name: str) -> str:
    return re.sub(r"[\s_.,()\[\]-]+", "", fold(name))
