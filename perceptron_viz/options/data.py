"""Which data to use, and how to read it."""

from typing import Annotated, Any, ClassVar, Literal

import numpy as np
from pydantic import BeforeValidator

from perceptron_viz.options.model import Options, option, split_commas

Scale = Literal["auto", "raw", "standard"]


def _as_text(value: Any) -> Any:
    """From Python, a class or a column's name may be a number or a boolean."""
    return str(value) if isinstance(value, int | float | np.generic) else value


Name = Annotated[str, BeforeValidator(_as_text)]
Names = Annotated[tuple[Name, ...], BeforeValidator(split_commas)]


class DataOptions(Options):
    """Every default is None, so that one set of these can be laid over another."""

    heading: ClassVar[str] = "Data"

    data: Any = option(
        None,
        "A built-in set, a file (CSV, TSV, text, xlsx, ods, ARFF, LIBSVM, mat, npy, npz), or - for "
        "standard input.",
        "NAME|FILE",
    )
    features: Names | None = option(
        None, "The columns to use, by name or number.  [default: all numeric ones]", "A,B,..."
    )
    label: Name | None = option(
        None, "The column of classes, or 'none'.  [default: the evident one]", "COLUMN"
    )
    positive: Name | None = option(
        None, "The positive class.  [default: the larger of two]", "VALUE"
    )
    negative: Name | None = option(
        None, "The negative class.  [default: all that are not positive]", "VALUE"
    )
    scale: Scale | None = option(
        None,
        "Use the values as they are, or standardise them; auto does so only where they would be "
        "unreadable.  [default: auto for pictures, raw for fit]",
    )
    encoding: str | None = option(
        None, "The encoding of a text table, such as windows-1250.  [default: detected]", "NAME"
    )
