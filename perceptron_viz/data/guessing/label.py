"""Which column holds the classes."""

import re

import numpy as np

from perceptron_viz.data.guessing.features import is_identifier
from perceptron_viz.data.table import LABEL_NAME, Column, Table, fold
from perceptron_viz.messages import InputError
from perceptron_viz.wording import listing, shorten

MOST_CLASSES = 20
_MOST_OFFERS = 8
_USUAL_NAME = re.compile(
    r"y|survived|species|variety|diagnosis|result|category|default|churn|spam|approved|passed"
)


def label_candidates(table: Table) -> list[Column]:
    """The columns with a few values, which recur. The likeliest to hold the classes is first."""
    return _ranked([column for column in table.columns if _could_be_classes(column, table)], table)


def _ranked(columns: list[Column], table: Table) -> list[Column]:
    def signs(column: Column) -> tuple[bool, ...]:
        return (
            column.name == table.label,
            bool(LABEL_NAME.fullmatch(fold(column.name))),
            bool(_USUAL_NAME.fullmatch(fold(column.name))),
            not _is_lopsided(column),
            column is table.columns[-1],
            column is table.columns[0],
            column.distinct == 2,
        )

    return sorted(columns, key=signs, reverse=True)


def _is_lopsided(column: Column) -> bool:
    """Whether nine rows in ten have one value, as a pixel at the edge of a picture does."""
    cells = column.numbers if column.is_numeric else column.codes
    return bool(np.unique(cells, return_counts=True)[1].max() >= 0.9 * len(cells))


def _could_be_classes(column: Column, table: Table) -> bool:
    rows = np.count_nonzero(column.present)
    if column.name == table.label:
        return True
    if not 1 <= column.distinct <= MOST_CLASSES:
        return False
    if LABEL_NAME.fullmatch(fold(column.name)):
        return True
    if column.distinct == 1 or is_identifier(column):
        return False
    if not column.is_numeric:
        return bool(column.distinct == 2 or 2 * column.distinct <= rows)
    if column.strays.any() or not column.is_whole:
        return False
    if column.distinct == 2:
        return bool(rows > 3 or set(column.levels) <= {-1, 0, 1})
    return bool(5 * column.distinct <= rows and np.abs(column.levels).max() <= MOST_CLASSES)


def choose_label(
    table: Table, typed: str | None, features: list[Column], classes: list[str]
) -> Column | None:
    """The column named, or else the evident one. `classes` are values that it should hold."""
    if typed is not None:
        if fold(typed) == "none" and not table.find(typed):
            return None
        return table.column(typed, "label")
    if table.label is not None:
        return table.column(table.label, "label")
    free = [column for column in table.columns if column not in features]
    candidates = [column for column in free if _could_be_classes(column, table)]
    holding = _holding(candidates, classes) or _holding(
        [c for c in free if not c.is_numeric], classes
    )
    # A word such as Gentoo points at its column; a 1 might be in any.
    pointed_at = [column for column in holding if not column.is_numeric]
    named = [column for column in pointed_at or free if LABEL_NAME.fullmatch(fold(column.name))]
    likely = (
        [column for column in named if column in candidates]
        or named
        or _likeliest(holding or candidates, table, asked_for=bool(classes or features))
    )
    if len(likely) > 1:
        likely = _ranked(likely, table)
        offers = [f"{shorten(c.name)} ({listing(c.values(), 4)})" for c in likely[:_MOST_OFFERS]]
        if others := likely[_MOST_OFFERS:]:
            offers.append(f"and {len(others):,} more")
        raise InputError(
            f"Several columns of {table.name} could hold the classes: {'; '.join(offers)}. "
            "Choose one with --label (the likeliest is first), or give --label none.",
            "label",
        )
    return likely[0] if likely else None


def _holding(columns: list[Column], classes: list[str]) -> list[Column]:
    return [c for c in columns if classes and all(c.holds(value).any() for value in classes)]


def _likeliest(candidates: list[Column], table: Table, asked_for: bool) -> list[Column]:
    """One column if it stands out, several if it is open, none if all look like features."""
    pairs = [c for c in candidates if c.is_numeric and c.distinct == 2]
    if named := [c for c in pairs if fold(c.name) == "y"]:
        return named
    first, last = table.columns[0], table.columns[-1]
    worded = [c for c in candidates if not c.is_numeric]
    ends = [c for c in candidates if c in (first, last)]
    if worded == [last]:
        return worded
    if first is last:
        return []
    if last in pairs and not worded:
        return [last]
    if found := worded + pairs:
        # A pixel that is nearly always blank has two values too, so it does not settle the matter.
        is_pixel = not worded and found[0].name[-1].isdigit() and _is_lopsided(found[0])
        is_open = len(found) > 1 or is_pixel
        return [c for c in candidates if c in found + ends] if is_open else found
    if asked_for:
        return candidates
    return ends if candidates in ([first], [last]) and len(table.columns) > 2 else []
