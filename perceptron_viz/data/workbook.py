"""Spreadsheets: .xlsx, .xls and .ods."""

import io
from dataclasses import replace
from typing import TYPE_CHECKING

from perceptron_viz.data.cells import SAMPLE_ROWS, Row
from perceptron_viz.data.grid import table_from_rows
from perceptron_viz.data.numerals import is_number
from perceptron_viz.data.table import Table, check_size, spell
from perceptron_viz.messages import InputError
from perceptron_viz.wording import shorten

if TYPE_CHECKING:
    from python_calamine import CalamineSheet


def read_workbook(name: str, content: bytes) -> Table:
    """The first sheet that holds a fair share of the numbers: not a cover page or a summary."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        sizes = {title: _numbers_in(name, book.get_sheet_by_name(title)) for title in shown}
        title = next((title for title in shown if 4 * sizes[title] >= max(sizes.values())), "")
        sheet = book.get_sheet_by_name(title)
    except CalamineError as error:
        raise InputError(
            f"Cannot read {name} as a workbook ({shorten(str(error), 80)}). "
            "Save it again as .xlsx or CSV, without a password.",
            "data",
        ) from None
    rows = enumerate(sheet.iter_rows() if sheet.height else [], 1)
    table = table_from_rows(name, (Row(k, list(map(_as_text, row))) for k, row in rows), "row")
    if len(shown) == 1:
        return table
    return replace(table, remarks=(*table.remarks, f"used sheet '{shorten(title)}'"))


def _numbers_in(name: str, sheet: "CalamineSheet") -> float:
    """Roughly how many numbers a sheet holds."""
    check_size(f"A sheet of {name}", sheet.height, sheet.width)
    sample = sheet.to_python(nrows=SAMPLE_ROWS)
    count = sum(is_number(_as_text(cell)) for row in sample for cell in row)
    return count * sheet.height / max(len(sample), 1)


def _as_text(cell: object) -> str:
    if not isinstance(cell, float):
        return str(cell)
    text = spell(cell)
    # The exponent says that the point in a true number, such as 1.234, parts no thousands.
    return f"{text}e0" if "." in text and "e" not in text else text
