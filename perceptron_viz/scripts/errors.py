"""Errors that name their line in the script."""

from collections.abc import Iterator
from contextlib import contextmanager

from perceptron_viz.messages import InputError


class LineError(InputError):
    """A fault at a line, counted from 1. `in_script` adds the file's name."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(reason)
        self.line = line


@contextmanager
def at_line(line: int) -> Iterator[None]:
    """Blame any bad input in the `with` block on this line."""
    try:
        yield
    except LineError:
        raise
    except InputError as error:
        raise LineError(line, str(error)) from None


@contextmanager
def in_script(name: str) -> Iterator[None]:
    try:
        yield
    except LineError as error:
        raise InputError(f"{name}, line {error.line}: {error}") from None
