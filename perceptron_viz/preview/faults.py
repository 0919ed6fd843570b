"""Errors and notices, caught for the page."""

import logging
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from perceptron_viz.messages import InputError, logger


def describe_fault(error: BaseException, own_files: Iterable[Path] = ()) -> dict[str, Any]:
    """One line; the option at fault; and for a fault in code, the calls that led to it."""
    if isinstance(error, InputError):
        return {"message": str(error), "option": error.option, "trace": None}
    report = traceback.TracebackException.from_exception(error)
    own = {str(path.resolve()) for path in own_files}
    places = [frame.filename for frame in report.stack]
    if own.intersection(places) or isinstance(error, SyntaxError):
        first = next((index for index, place in enumerate(places) if place in own), len(places))
        del report.stack[:first]
    message = list(report.format_exception_only())[-1].strip()
    return {"message": message, "option": None, "trace": "".join(report.format(chain=False))}


@contextmanager
def collected_notices(notices: list[str]) -> Iterator[None]:
    """Put each notice in the list once, and keep it off the terminal, which a drag would flood."""

    def collect(record: logging.LogRecord) -> bool:
        if record.getMessage() not in notices:
            notices.append(record.getMessage())
        return False

    logger.addFilter(collect)
    try:
        yield
    finally:
        logger.removeFilter(collect)
