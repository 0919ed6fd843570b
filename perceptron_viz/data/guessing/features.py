"""Which columns hold measurements, and which are IDs, dates or text."""

import re
from collections import Counter

import numpy as np

from perceptron_core.types import Array
from perceptron_viz.data.table import LABEL_NAME, Column, Table, fold
from perceptron_viz.messages import InputError
from perceptron_viz.wording import listing, shorten

_ID_NAME = re.compile(
    r"(.*[ _.-])?(id|uid|idx|index|rownames?)|(row|obs|serial)([ _.]?(id|no|number))?"
    r"|#|no|nr|unnamed: \d+"
)
_DATE_NAME = re.compile(r"(.*[ _.])?(date|datetime|timestamp)")
_FEATURE_NAME = re.compile(r"[a-z]_?\d*")
_CODE_NAME = re.compile(r"(.*[ _.-])?(code|number|no|nr|key)")
_MISTYPED_NUMBER = re.compile(r"[-+−]?[\d., ]+")
_MOST_COMPARED = 2_000


def default_features(table: Table, label: Column | None) -> list[Column]:
    """The numeric columns, but for labels, dates and those that only number the rows."""
    features = [c for c in table.columns if c is not label and _is_measure(c)]
    if label is None:
        features = [c for c in features if not LABEL_NAME.fullmatch(fold(c.name))]
        features = [c for c in features if c.name != table.label]
    could_be_id = len(features) > 2 and features[0] is table.columns[0] and table.label is None
    if could_be_id and (_counts_rows(table) or _holds_codes(table, features[1:], label)):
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
    return column.is_numeric and not (is_date or is_identifier(column) or _is_text(column))


def _is_text(column: Column) -> bool:
    """Whether words are too many to be slips. One that recurs among many numbers marks gaps."""
    if np.count_nonzero(column.strays) < 3:
        return False
    is_word = np.array([not _MISTYPED_NUMBER.fullmatch(word) for word in column.words])
    codes = column.codes[column.strays]
    codes = codes[is_word[codes]]
    is_varied = len(np.unique(codes)) > 1 or len(column.levels) <= 5
    return is_varied and len(codes) >= max(3, 0.05 * np.count_nonzero(column.present))


def is_identifier(column: Column) -> bool:
    """Whether it is named as an index or an ID, and is not a measure such as a heat index."""
    name = fold(re.sub(r"(?<=[a-z])(?=I[dD]$)", " ", column.name))
    if not (_ID_NAME.fullmatch(name) and column.is_whole):
        return False
    rows = np.count_nonzero(column.present)
    if name.endswith("id"):
        return bool(column.distinct > 2 or column.distinct == rows)
    is_qualified = name.endswith("index") and name != "index"
    return _is_consecutive(column) if is_qualified else bool(column.distinct == rows)


def _counts_rows(table: Table) -> bool:
    """Whether the first column runs 1, 2, 3…, or with no header 1001, 1002…, but not in years."""
    column = table.columns[0]
    if len(table.lines) < 6 or (table.has_header and _FEATURE_NAME.fullmatch(fold(column.name))):
        return False
    start = column.numbers[0]
    is_serial = not table.has_header and start >= 100 and not 1500 <= start <= 2100
    return _is_consecutive(column) or bool(is_serial and (np.diff(column.numbers) == 1).all())


def _holds_codes(table: Table, others: list[Column], label: Column | None) -> bool:
    """Whether the first column holds IDs, and not large measurements such as prices."""
    column = table.columns[0]
    if table.has_header and not _CODE_NAME.fullmatch(fold(column.name)):
        return False
    rows = slice(None, None, 1 + len(table.lines) // _MOST_COMPARED)
    codes = column.numbers[rows]
    if len(codes) < 6 or not (column.is_whole and np.isfinite(codes).all() and codes.min() > 0):
        return False
    spelled = [f"{code:.0f}" for code in codes]
    # Codes are issued in one length or with one prefix, and are never rounded.
    alike = Counter([*map(len, spelled), *(code[0] for code in spelled)]).most_common(1)[0][1]
    if (
        np.median(codes) < 100_000
        or len(set(spelled)) < 0.8 * len(codes)
        or 2 * alike <= len(codes)
        or np.mean(codes % 10 == 0) > 0.6
    ):
        return False
    if table.has_header:
        return True
    if any(np.abs(other.levels).max(initial=0) > np.median(codes) for other in others):
        return False
    # How far a correlation strays by chance; further, where many columns are tried.
    chance = 1 / np.sqrt(len(codes))
    limits = [(other, 3.5 * chance) for other in others] + (
        [(label, 2.5 * chance)] if label else []
    )
    return all(
        abs(_rank_correlation(codes, np.where(c.codes < 0, c.numbers, c.codes)[rows]))
        < np.clip(limit, 0.3, 0.8)
        for c, limit in limits
    )


def _rank_correlation(first: Array, second: Array) -> float:
    """Spearman's. Importing scipy.stats for it would take longer than reading most tables."""
    a, b = (
        np.searchsorted(np.sort(x), x) + np.searchsorted(np.sort(x), x, "right")
        for x in (first, second)
    )
    return float(np.corrcoef(a, b)[0, 1]) if np.ptp(b) else 0.0


def _is_consecutive(column: Column) -> bool:
    return bool(column.numbers[0] in (0, 1) and (np.diff(column.numbers) == 1).all())
