"""What the product tells its user: errors in their input, and notices."""

import difflib
import logging
import os
import sys
from collections import deque
from collections.abc import Iterable

_said: deque[str] = deque(maxlen=200)


class _StandardError(logging.Handler):
    """Says each thing once, although one job may read the same data for many scenes."""

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()) not in _said:
            _said.append(message)
            print(message, file=sys.stderr)


logger = logging.getLogger("perceptron_viz")
logger.addHandler(_StandardError())
# Manim gives the root logger a handler that writes to standard output.
logger.propagate = False


class InputError(ValueError):
    """Input that cannot be used. The message is one line with the cause and the remedy."""

    def __init__(self, message: str, option: str | None = None) -> None:
        super().__init__(message)
        self.option = option
        """The option at fault, by its Python name, if there is one."""


def notice(message: str) -> None:
    """Tell the user something that they should know about the result."""
    logger.warning(message)


def forget_notices() -> None:
    """Start a new job, whose user has been told nothing yet."""
    _said.clear()


def program_name() -> str:
    """What the user types to start the command. `./run` says so, since it is not on the PATH."""
    return os.environ.get("PERCEPTRON_VIZ_PROGRAM", "perceptron-viz")


def suggest(typed: str, known: Iterable[str]) -> str:
    """A sentence that offers the known names nearest to a mistyped one, or else lists them."""
    names = {name.casefold(): name for name in known}
    nearest = difflib.get_close_matches(typed.casefold(), names, n=3, cutoff=0.6)
    if nearest:
        return f"Did you mean {' or '.join(names[name] for name in nearest)}?"
    listed = list(names.values())
    return f"Choose from {', '.join(listed[:30])}{', …' if len(listed) > 30 else '.'}"
