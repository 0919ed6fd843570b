"""Weka's ARFF. scipy's reader refuses strings and sparse rows, and liac-arff dates and ranges."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from perceptron_viz.data.cells import ColumnBuilder, Row, fill
from perceptron_viz.data.numerals import Notation, is_number
from perceptron_viz.data.table import LABEL_NAME, Table, check_size, fold, unique_names
from perceptron_viz.messages import InputError
from perceptron_viz.wording import counted

_QUOTED = r"""'(?:\\.|[^\\'])*+'|"(?:\\.|[^\\"])*+\""""
_ATTRIBUTE = re.compile(
    rf"@attribute\s+({_QUOTED}|[^\s{{]++)\s*(?:\{{((?:{_QUOTED}|[^}}])*+)\}}|(numeric|real|integer|string|date)\b)",
    re.IGNORECASE,
)
_VALUE = rf"{_QUOTED}|[^\s,{{}}%'\"][^\s,{{}}%]*+"
# A value, the nothing between two commas, a comment, or a mark.
_TOKEN = re.compile(rf"{_VALUE}|(?<=,)(?=\s*+,)|%.*|[^\s,]")
_SIMPLE = r"""(?:'[^'\\,]*+'|[^\s,'"{%]*+)"""
# Most rows need only be split at their commas, which is several times quicker.
_SIMPLE_ROW = re.compile(rf"{_SIMPLE}(?: *+, *+{_SIMPLE})*+")
_DECLARATION = re.compile(r"\s*@(relation|attribute)\s", re.IGNORECASE)


class _Attribute(NamedTuple):
    name: str
    is_text: bool
    values: list[str]
    """Those that a nominal attribute declares."""


def is_arff(first_line: str) -> bool:
    """`first_line` is the first that is neither empty nor a comment."""
    return bool(_DECLARATION.match(first_line))


def read_arff(name: str, lines: Iterable[str]) -> Table:
    stripped = enumerate(map(str.strip, lines), 1)
    numbered = ((number, line) for number, line in stripped if line and line[0] != "%")
    attributes = _attributes(name, numbered)
    builders = [ColumnBuilder(None if one.is_text else Notation()) for one in attributes]
    # What a sparse row means by leaving an attribute out.
    zeros = [one.values[0] if one.values else "0" for one in attributes]
    places = fill(name, builders, _rows(name, numbered, zeros))
    names = unique_names(one.name for one in attributes)
    columns = tuple(builder.finish(title) for builder, title in zip(builders, names, strict=True))
    nominal = [title for title, one in zip(names, attributes, strict=True) if one.values]
    named = [title for title in names if LABEL_NAME.fullmatch(fold(title))]
    # Weka takes the last attribute for the class.
    label = next((title for title in reversed(named or names[-1:]) if title in nominal), None)
    return Table(name, columns, places, "line", label=label)


def _attributes(name: str, lines: Iterator[tuple[int, str]]) -> list[_Attribute]:
    attributes = []
    for number, line in lines:
        if found := _ATTRIBUTE.match(line):
            title, declared, kind = found.groups("")
            values = [_plain(token) for token in _TOKEN.findall(declared)]
            is_text = kind.lower() in ("string", "date") or not all(map(is_number, values))
            attributes.append(_Attribute(_plain(title), is_text, values))
        elif line.lower().startswith("@data") and attributes:
            check_size(name, 0, len(attributes))
            return attributes
        elif not line.lower().startswith("@relation"):
            raise InputError(
                f"{name}, line {number} is not an attribute that can be read. Write @attribute, "
                "a name, and numeric, string, date or {a,b}; then @data above the rows.",
                "data",
            )
    raise InputError(f"{name} has no @data line. Add one, and a row for each point.", "data")


def _rows(name: str, lines: Iterator[tuple[int, str]], zeros: list[str]) -> Iterator[Row]:
    for number, line in lines:
        try:
            is_simple = _SIMPLE_ROW.fullmatch(line)
            cells = line.replace("'", "").split(",") if is_simple else _cells(line, zeros)
        except (ValueError, IndexError):
            raise InputError(
                f"{name}, line {number} has an open quote or brace, or an index that no attribute "
                "has. Write a,b,c or {0 a, 2 c}.",
                "data",
            ) from None
        if len(cells) > len(zeros):
            cells = list(filter(str.strip, cells))  # Weka overlooks a spare comma.
        if len(cells) != len(zeros):
            raise InputError(
                f"{name}, line {number} has {counted(len(cells), 'value')} for "
                f"{counted(len(zeros), 'attribute')}. Put quotes round a value that holds a space "
                "or a comma, and write ? for a missing one.",
                "data",
            )
        yield Row(number, cells)


def _cells(line: str, zeros: list[str]) -> list[str]:
    tokens = _TOKEN.findall(line)
    if tokens and tokens[-1].startswith("%"):
        tokens.pop()
    if len(tokens) > 3 and tokens[-3] == "{" and tokens[-1] == "}":
        del tokens[-3:]  # The row's weight.
    if "'" in tokens or '"' in tokens:
        raise ValueError(line)
    if tokens[:1] != ["{"]:
        return list(map(_plain, tokens))
    cells = zeros.copy()
    end = tokens.index("}")
    for index, value in zip(tokens[1:end:2], tokens[2:end:2], strict=True):
        if not index.isdigit():
            raise ValueError(line)
        cells[int(index)] = _plain(value)
    return cells


def _plain(token: str) -> str:
    if not token.startswith(("'", '"')):
        return token
    return re.sub(r"\\(.)", lambda found: " " if found[1] in "nrt" else found[1], token[1:-1])
