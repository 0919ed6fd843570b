"""Rows of text cells, from a text file or a sheet, to a table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from perceptron_viz.data.cells import SAMPLE_ROWS, ColumnBuilder, Row, fill
from perceptron_viz.data.guessing.header import Shape
from perceptron_viz.data.numerals import notations
from perceptron_viz.data.table import Column, Table, check_size, unique_names
from perceptron_viz.messages import InputError
from perceptron_viz.wording import counted, numbered


def table_from_rows(name: str, rows: Iterable[Row], line_word: str, delimiter: str = "") -> Table:
    """Find the header and the data among `rows`. A sheet has no `delimiter`."""
    remaining = (row for row in rows if "".join(row.cells).strip())
    sample = list(islice(remaining, SAMPLE_ROWS))
    if not sample:
        raise InputError(f"{name} is empty. Give a table with a row for each point.", "data")
    check_size(name, 0, max(len(row.cells) for row in sample))
    shape = Shape.of(sample)
    start = shape.start()
    heading = None if start.header is None else sample[start.header].cells
    body = [row for row in sample[start.data :] if row.cells != heading]
    if not body:
        raise InputError(f"{name} has a header but no data. Add a row for each point.", "data")
    skipped = [row.line for k, row in enumerate(sample[: start.data]) if k != start.header]
    header = None if heading is None else _header(heading, body)
    width = len(header) if header else _usual_width(body)

    def fitted(row: Row) -> Row:
        # Between spaces an empty cell leaves no trace, so the later cells would shift.
        if any(map(str.strip, row.cells[width:])) or (delimiter == " " and len(row.cells) < width):
            raise InputError(
                f"{name}, {line_word} {row.line} has {counted(len(row.cells), 'cell')}, where "
                f"{width} are expected. Put quotes round any cell that holds the separator, and "
                "write NA for a missing value.",
                "data",
            )
        return Row(row.line, [*row.cells[:width], *[""] * (width - len(row.cells))])

    cells = [[row.cells[k] for row in body if k < len(row.cells)] for k in range(width)]
    builders = [ColumnBuilder(notation) for notation in notations(cells, delimiter)]
    data = _without_footer(chain(body, remaining), shape, skipped)
    # The heading recurs where files were joined.
    even = (row if len(row.cells) == width else fitted(row) for row in data if row.cells != heading)
    lines = fill(name, builders, even)

    titles = header or [""] * width
    columns = _named([b.finish(title.strip()) for b, title in zip(builders, titles, strict=True)])
    remarks = (f"skipped {numbered(line_word, skipped)} (not data)",) if skipped else ()
    return Table(name, columns, lines, line_word, bool(header), remarks=remarks)


def _usual_width(rows: list[Row]) -> int:
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]


def _header(cells: Sequence[str], body: list[Row]) -> list[str]:
    """The header's cells, with a place for the row names that R writes under no heading."""
    firsts = [row.cells[0].strip() for row in body]
    counts_rows = firsts == [str(k + 1) for k in range(len(body))]
    names_rows = len(set(firsts)) == len(firsts) and not any(cell[-1:].isdigit() for cell in firsts)
    one_more = all(len(row.cells) == len(cells) + 1 and row.cells[-1].strip() for row in body)
    return ["", *cells] if one_more and (counts_rows or names_rows) else list(cells)


def _without_footer(rows: Iterator[Row], shape: Shape, skipped: list[int]) -> Iterator[Row]:
    """The rows, but for any totals and notes at the end, whose lines are added to `skipped`."""
    held = list(islice(rows, SAMPLE_ROWS))
    while later := list(islice(rows, SAMPLE_ROWS)):
        both = held + later
        yield from both[:-SAMPLE_ROWS]
        held = both[-SAMPLE_ROWS:]
    while len(held) > 1 and shape.is_footer(held[-1]):
        skipped.append(held.pop().line)
    skipped.sort()
    yield from held


def _named(columns: list[Column]) -> tuple[Column, ...]:
    """Those that are not blank from top to bottom, each under a name of its own."""
    columns = [column for column in columns if column.name or column.present.any()]
    titles = [column.name for column in columns]
    if any(titles) and not titles[0]:
        titles[0] = "index"
    names = unique_names(titles)
    return tuple(replace(column, name=name) for column, name in zip(columns, names, strict=True))
