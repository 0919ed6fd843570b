"""Text files: which kind each is, and CSV, TSV and columns parted by spaces."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, NamedTuple, TextIO

from perceptron_viz.data.arff import is_arff, read_arff
from perceptron_viz.data.cells import SAMPLE_ROWS, Row
from perceptron_viz.data.decoding import UNICODE, decoded
from perceptron_viz.data.grid import table_from_rows
from perceptron_viz.data.libsvm import is_libsvm, read_libsvm
from perceptron_viz.data.numerals import is_number
from perceptron_viz.data.table import MAX_COLUMNS, Table, check_size
from perceptron_viz.messages import InputError

if TYPE_CHECKING:
    from _csv import Reader

_LONGEST_LINE = 1_000_000
_SAMPLE_CHARACTERS = 50_000
_COMMENT = re.compile(r"\s*#(\s|[,;#]|$)")


def read_text(name: str, content: bytes, encoding: str | None = None) -> Table:
    if (stream := decoded(content, encoding)) is None:
        raise InputError(
            f"{name} is not a table that can be read. Save it as CSV (UTF-8), .xlsx, .ods or .npy.",
            "data",
        )
    try:
        first = next((line for line in _lines(stream) if line.lstrip()[:1] not in ("", "%")), "")
        sample = _head(line for line in _lines(stream) if line.lstrip()[:1] not in ("", "#"))
        if is_arff(first):
            table = read_arff(name, _lines(stream))
        elif is_libsvm(sample):
            table = read_libsvm(name, _lines(stream))
        else:
            count = max(content.count(b"\n"), content.count(b"\r"))
            table = _read_delimited(name, _lines(stream), count)
    except UnicodeError:
        raise InputError(
            f"{name} is not in the encoding {encoding}. Name another, or leave out --encoding.",
            "encoding",
        ) from None
    if encoding or stream.encoding.lower() in UNICODE:
        return table
    remark = f"letters read as {stream.encoding} (--encoding names another)"
    return replace(table, remarks=(*table.remarks, remark))


def _lines(stream: TextIO) -> Iterator[str]:
    """From the top. A named encoding such as utf-8 leaves the byte-order mark in the text."""
    stream.seek(0)
    lines = iter(partial(stream.readline, _LONGEST_LINE), "")
    return chain([next(lines, "").removeprefix("\ufeff")], lines)


def _read_delimited(name: str, lines: Iterator[str], count: int) -> Table:
    head = _head(lines)
    delimiter = _delimiter(head)
    narrowest = min((len(row) for row in _sampled(head, delimiter)[-3:]), default=1)
    check_size(name, count - 1, narrowest)
    lines = chain(_with_commented_header(head, delimiter), lines)
    rows = _rows(name, ("\n" if line.startswith("# ") else line for line in lines), delimiter)
    return table_from_rows(name, rows, "line", delimiter)


def _head(lines: Iterator[str]) -> list[str]:
    head, size = [], 0
    for line in islice(lines, SAMPLE_ROWS):
        head.append(line)
        size += len(line)
        if size > _LONGEST_LINE or (size > _SAMPLE_CHARACTERS and len(head) > 10):
            break
    return head


def _reader(lines: Iterable[str], delimiter: str) -> "Reader":
    if delimiter == " ":
        lines = (line.replace("\t", " ").strip() + "\n" for line in lines)
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _sampled(head: list[str], delimiter: str) -> list[list[str]]:
    lines = (line for line in head if not _COMMENT.match(line))
    try:
        return [cells for cells in _reader(lines, delimiter) if any(map(str.strip, cells))]
    except csv.Error:
        return []


class _Split(NamedTuple):
    """How well a delimiter parts a sample, judged on the rows of the commonest width."""

    digits: int
    """How many digits end up in cells that are numbers."""
    rows: int
    width: int
    words: str

    @classmethod
    def of(cls, head: list[str], delimiter: str) -> "_Split":
        rows = _sampled(head, delimiter)
        widths = Counter(map(len, rows))
        width = max(widths, key=lambda width: (widths[width], width), default=0)
        digits, words = 0, []
        for cell in (cell for row in rows if len(row) == width for cell in row[:MAX_COLUMNS]):
            if is_number(cell):
                digits += sum(map(str.isdigit, cell))
            else:
                words.append(cell)
        return cls(digits, widths[width], width, "".join(words))


def _delimiter(head: list[str]) -> str:
    """The one that yields the most numbers. `csv.Sniffer` trips on titles and decimal commas."""
    splits = {mark: _Split.of(head, mark) for mark in "\t;|," if mark in "".join(head)}
    parting = [mark for mark, split in splits.items() if split.width > 1]
    spaced = _Split.of(head, " ")
    if not parting:
        return " " if spaced.width > 1 else "\t"
    best = max(parting, key=lambda mark: splits[mark].digits)
    rival = splits[best]
    is_no_worse = spaced.digits >= rival.digits and spaced.rows >= rival.rows
    return " " if is_no_worse and spaced[:2] != rival[:2] and best not in spaced.words else best


def _with_commented_header(head: list[str], delimiter: str) -> list[str]:
    """Blank the opening comments, but keep a last one that names the columns, as numpy writes."""
    first = next((k for k, line in enumerate(head) if line.strip() and not _COMMENT.match(line)), 0)
    if not first:
        return head
    rows = _sampled(head, delimiter)
    last = head[first - 1].strip()
    for names in (last.lstrip("# "), last):
        found = next(_reader([names], delimiter))
        if rows and len(found) == len(rows[0]) and any(map(is_number, rows[0])):
            return ["\n"] * (first - 1) + [names + "\n", *head[first:]]
    return ["\n"] * first + head[first:]


def _rows(name: str, lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    # An empty line at the end comes back as an empty row, unless an open quote swallows it.
    reader = _reader(chain(lines, ["\n"]), delimiter)
    line = 1
    try:
        previous = Row(line, next(reader))
        line = reader.line_num + 1
        for cells in reader:
            yield previous
            previous, line = Row(line, cells), reader.line_num + 1
        if not previous.cells:
            return
        line = previous.line
    except csv.Error:
        pass
    raise InputError(
        f"{name}, line {line} opens a quote that is not closed, or has a cell of more than "
        f"{csv.field_size_limit():,} characters. Correct that line.",
        "data",
    )
