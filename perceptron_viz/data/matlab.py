"""MATLAB's .mat files, up to version 7."""

import io
import math
import re
import warnings
from typing import Any

import numpy as np

from perceptron_viz.data.arrays import read_object
from perceptron_viz.data.table import Table, check_size
from perceptron_viz.messages import InputError

# Version 4 opens with no words, but with a matrix's type, shape, complexity and name.
OPENING = re.compile(
    rb"MATLAB \d\.\d MAT-file|[\0-\x34]\0{3}.{8}[\0\1]\0{3}[\2-\x40]\0{3}[A-Za-z]", re.DOTALL
)
REMEDY = "Save the points and their labels as plain arrays, with save('data.mat', 'X', 'y', '-v7')."


def read_matlab(name: str, content: bytes) -> Table:
    if content.startswith(b"MATLAB 7.3"):
        raise InputError(f"{name} is a MATLAB 7.3 file, which is not read. {REMEDY}", "data")
    variables = _variables(name, content)
    if len(variables) == 1 and isinstance(struct := next(iter(variables.values())), dict):
        variables = struct
    arrays = {key: value for key, value in variables.items() if _is_plain_array(value)}
    if not arrays:
        raise InputError(f"{name} holds no array that can be read. {REMEDY}", "data")
    X, y = arrays.get("X", arrays.get("x")), arrays.get("y", arrays.get("Y"))
    if X is None or y is None or (X.ndim == 1 and len(arrays) > 2 and "X" not in arrays):
        return read_object(name, arrays)
    if y.shape[0] == 1:  # A sparse row.
        y = y.T
    # MATLAB's own toolboxes often keep a column for each point.
    return read_object(name, (X.T if X.shape[0] != y.shape[0] == X.shape[-1] else X, y))


def _variables(name: str, content: bytes) -> dict[str, Any]:
    from scipy.io import loadmat, whosmat

    file: Any = io.BytesIO(content)  # The stubs of scipy know only of paths.
    try:
        with warnings.catch_warnings(action="ignore"):
            listed = whosmat(file)
            check_size(
                name, sum(math.prod(size) for _, size, kind in listed if kind != "sparse"), 1
            )
            loaded = loadmat(file, simplify_cells=True)
    except InputError:
        raise
    except Exception:  # scipy raises a dozen kinds.
        raise InputError(
            f"{name} is damaged, or holds a MATLAB object such as a table. {REMEDY}", "data"
        ) from None
    return {key: value for key, value in loaded.items() if not key.startswith("__")}


def _is_plain_array(value: Any) -> bool:
    """Single numbers and strings are notes on the data, and records are MATLAB's objects."""
    return bool(getattr(value, "shape", ())) and not np.dtype(value.dtype).names
