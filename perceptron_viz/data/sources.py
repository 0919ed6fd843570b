"""Wherever data comes from, to a table. A file's kind is told by its content, not its name."""

import io
import os
import sys
import zlib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, BinaryIO
from zipfile import BadZipFile, ZipFile

from perceptron_viz.data import matlab
from perceptron_viz.data.arrays import read_numpy, read_object
from perceptron_viz.data.builtin import BUILTINS
from perceptron_viz.data.extent import check_extent
from perceptron_viz.data.table import MAX_BYTES, Table, check_bytes, tidy
from perceptron_viz.data.text import read_text
from perceptron_viz.data.workbook import read_workbook
from perceptron_viz.messages import InputError, suggest

STANDARD_INPUT = "standard input"
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
_OTHER_KINDS = {
    (b"\x80\x02", b"\x80\x03", b"\x80\x04", b"\x80\x05"): "a pickle, which is never loaded",
    (b"\x1f\x8b", b"BZh9", b"\xfd7zXZ"): "compressed",
    (b"\x89HDF",): "an HDF5 file",
    (b"PAR1",): "a Parquet file",
    (b"{", b"[{", b"[[", b"[\n", b"[\r"): "JSON",
    (b"<!", b"<?xml", b"<html"): "a web page or XML",
    (b"%PDF",): "a PDF",
}


def read_table(data: Any, encoding: str | None = None) -> Table:
    """The same table comes back for as long as a file's content is the same."""
    if not isinstance(data, str | os.PathLike):
        return read_object("the data", data)
    if data == "-":
        return _parse(STANDARD_INPUT, read_standard_input(), encoding)
    if isinstance(data, str) and data in BUILTINS:
        return _read_builtin(data)
    path = Path(os.path.expanduser(data))  # noqa: PTH111  Path's own raises for an unknown user.
    try:
        content = _read_once(path) if path.is_fifo() else _read(path)
    except FileNotFoundError:
        raise InputError(_not_found(str(data), path), "data") from None
    except OSError as error:
        raise InputError(f"Cannot read '{data}': {error.strerror}. Name a file.", "data") from None
    return _parse(tidy(path.name), content, encoding)


@cache
def _read_builtin(name: str) -> Table:
    return read_text(name, BUILTINS[name].path.read_bytes(), "utf-8")


def read_standard_input() -> bytes:
    if sys.stdin is None or sys.stdin.isatty():
        raise InputError("--data - reads standard input. Pipe a table into it.", "data")
    return _drained(sys.stdin.buffer)


def _not_found(typed: str, path: Path) -> str:
    if "://" in typed:
        return f"Nothing is downloaded. Save {typed} as a file, and name that."
    if typed == path.stem:
        return f"There is no file or built-in set '{typed}'. {suggest(typed, BUILTINS)}"
    alike = [other.name for other in path.parent.glob("*") if other.suffix == path.suffix]
    return (
        f"There is no file '{typed}'. {suggest(path.name, alike) if alike else 'Check its path.'}"
    )


@lru_cache(maxsize=1)
def _drained(stream: BinaryIO) -> bytes:
    """A stream can be read only once, but may be loaded many times."""
    return stream.read(MAX_BYTES + 1)


def _read(path: Path) -> bytes:
    check_bytes(tidy(path.name), path.stat().st_size)
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


_read_once = lru_cache(maxsize=2)(_read)


@lru_cache(maxsize=4)
def _parse(name: str, content: bytes, encoding: str | None) -> Table:
    check_bytes(name, len(content))
    if not content:
        raise InputError(f"{name} is empty. Give a table with a row for each point.", "data")
    for openings, kind in _OTHER_KINDS.items():
        if content.startswith(openings):
            raise InputError(f"{name} is {kind}. Save it as CSV, .xlsx, .ods or .npy.", "data")
    if content.startswith(b"\x93NUMPY"):
        return read_numpy(name, content)
    if content.startswith(_OLD_WORKBOOK):
        return read_workbook(name, content)
    if content.startswith(b"PK\x03\x04"):
        return _read_archive(name, content)
    if matlab.OPENING.match(content):
        return matlab.read_matlab(name, content)
    # One matrix in Octave's text is a table with comments above it.
    is_octave_text = content.startswith(b"# Created by Octave") and content.count(b"# name:") > 1
    if is_octave_text or content.startswith(b"Octave-1-"):
        raise InputError(f"{name} is in Octave's own format. {matlab.REMEDY}", "data")
    return read_text(name, content, encoding)


def _read_archive(name: str, content: bytes) -> Table:
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            members = archive.infolist()
            check_bytes(name, sum(member.file_size for member in members), " once unpacked")
            if all(member.filename.endswith(".npy") for member in members):
                return read_numpy(name, content)
            if not any(member.filename.endswith(".xml") for member in members):
                raise InputError(f"{name} is a zip archive. Unpack it, and name a file.", "data")
            check_extent(name, archive)
    except (BadZipFile, zlib.error, RuntimeError):
        raise InputError(f"{name} is damaged or cut short. Save it again.", "data") from None
    return read_workbook(name, content)
