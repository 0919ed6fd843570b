"""Which column holds the classes, and which hold the features."""

import re

import numpy as np

from perceptron_viz.data.table import LABEL_NAME, Column, Table, fold
from perceptron_viz.messages import InputError
from perceptron_viz.wording import listing, shorten

MOST_CLASSES = 20
_ID_NAME = re.compile(
    r"(.*[ _.-])?(id|uid|idx|index|rownames?)|(row|obs|serial)([ _.]?(id|no|number))?"
    r"|#|no|nr|unnamed: \d+"
)
_DATE_NAME = re.compile(r"(.*[ _.])?(date|datetime|timestamp)")
_FEATURE_NAME = re.compile(r"[a-z]_?\d*")


def label_candidates(table: Table) -> list[Column]:
    """The columns that could hold classes: those with a few values, which recur."""
    return [column for column in table.columns if _could_be_classes(column, table)]


def _could_be_classes(column: Column, table: Table) -> bool:
    rows = np.count_nonzero(column.present)
    if column.name == table.label:
        return True
    if not 1 <= column.distinct <= MOST_CLASSES:
        return False
    if LABEL_NAME.fullmatch(fold(column.name)):
        return True
    if column.distinct == 1 or _is_identifier(column):
        return False
    if not column.is_numeric:
        return bool(column.distinct == 2 or 2 * column.distinct <= rows)
    if column.strays.any() or not _is_whole(column):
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
    candidates = [column for column in label_candidates(table) if column in free]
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
        offers = (f"{shorten(c.name)} ({listing(c.values(), 4)})" for c in likely[:8])
        raise InputError(
            f"Several columns of {table.name} could hold the classes: {'; '.join(offers)}. "
            "Choose one with --label, or give --label none.",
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
    last = table.columns[-1]
    if worded := [c for c in candidates if not c.is_numeric]:
        return worded if worded == [last] else [c for c in candidates if c in worded + pairs]
    if len(table.columns) == 1:
        return []
    if last in pairs:
        return [last]
    if pairs or asked_for:
        return pairs or candidates
    at_an_end = candidates in ([table.columns[0]], [last])
    return candidates if at_an_end and len(table.columns) > 2 else []


def default_features(table: Table, label: Column | None) -> list[Column]:
    """The numeric columns, but for labels, dates and those that only number the rows."""
    features = [c for c in table.columns if c is not label and _is_measure(c)]
    if label is None:
        features = [c for c in features if not LABEL_NAME.fullmatch(fold(c.name))]
    if len(features) > 2 and features[0] is table.columns[0] and _counts_rows(features[0], table):
        del features[0]
    others = [column for column in table.columns if column is not label]
    features = features or [column for column in others if column.is_boolean]
    if not features:
        worded = next((column for column in others if column.strays.any()), None)
        example = f" ('{shorten(worded.words[0])}' is not a number)" if worded else ""
        raise InputError(
            f"{table.name} has no column of numbers to use as a feature{example}. "
            f"Its columns are {listing(column.name for column in table.columns)}; "
            "give a table with a row for each point and a column for each feature.",
            "data",
        )
    return features


def _is_measure(column: Column) -> bool:
    is_date = _DATE_NAME.fullmatch(fold(column.name))
    return column.is_numeric and not is_date and not _is_identifier(column)


def _is_identifier(column: Column) -> bool:
    """Whether it is named as an index or an ID, and is not a measure such as a heat index."""
    name = fold(re.sub(r"(?<=[a-z])(?=I[dD]$)", " ", column.name))
    if not (_ID_NAME.fullmatch(name) and _is_whole(column)):
        return False
    rows = np.count_nonzero(column.present)
    if name.endswith("id"):
        return bool(column.distinct > 2 or column.distinct == rows)
    is_qualified = name.endswith("index") and name != "index"
    return _is_consecutive(column) if is_qualified else bool(column.distinct == rows)


def _counts_rows(column: Column, table: Table) -> bool:
    named_as_feature = table.has_header and _FEATURE_NAME.fullmatch(fold(column.name))
    is_long = len(table.lines) >= 6
    return is_long and not named_as_feature and table.label is None and _is_consecutive(column)


def _is_consecutive(column: Column) -> bool:
    return bool(column.numbers[0] in (0, 1) and (np.diff(column.numbers) == 1).all())


def _is_whole(column: Column) -> bool:
    return bool((column.levels == np.round(column.levels)).all())
