"""How far a workbook's sheets reach.

A sheet is read as a full rectangle, so one far-off cell in a small file could ask for gigabytes.
"""

import re
from collections.abc import Iterator
from zipfile import ZipFile

from perceptron_viz.data.table import check_size

_XLSX_FILLED_CELL = re.compile(rb'c r="([A-Z]{1,3})([0-9]{1,9})"[^<>]*(?<!/)>')
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^<>]*)>")
_ODS_REPEATS = re.compile(rb'-repeated="([0-9]{1,18})"')


def check_extent(name: str, archive: ZipFile) -> None:
    for member in archive.namelist():
        if member == "content.xml":
            cells = _ods_cells(archive.read(member))
        elif member.startswith("xl/worksheets/") and member.endswith(".xml"):
            cells = _xlsx_cells(archive.read(member))
        else:
            continue
        height = width = 0
        for row, column in cells:
            if row > height or column > width:
                height, width = max(height, row), max(width, column)
                check_size(f"A sheet of {name}", height, width)


def _xlsx_cells(xml: bytes) -> Iterator[tuple[int, int]]:
    """The row and column, from 1, of each cell that holds something."""
    for cell in _XLSX_FILLED_CELL.finditer(xml):
        column = 0
        for letter in cell[1]:
            column = 26 * column + letter - ord("A") + 1
        yield int(cell[2]), column


def _ods_cells(xml: bytes) -> Iterator[tuple[int, int]]:
    row = column = 0
    for tag in _ODS_TAG.finditer(xml):
        kind, attributes = tag.groups()
        repeats = int(match[1]) if (match := _ODS_REPEATS.search(attributes)) else 1
        if kind == b"table":
            row = 0
        elif kind == b"table-row":
            row, column = row + repeats, 0
        else:
            column += repeats
            if b"value-type" in attributes:
                yield row, column
