"""The shapes that the maths passes around.

Throughout the package X is (n, d), one point a row; y is (n,) with labels ±1; v is (d,).
"""

from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]

EPSILON = float(np.finfo(np.float64).eps)

_AnyArray = TypeVar("_AnyArray", bound=NDArray[Any])


class Undefined(ValueError):
    """The data has no such result. The message is a one-line reason, fit to show a user."""


class Line(NamedTuple):
    """The classifier with score vector·x + bias; in more than two dimensions, a hyperplane."""

    vector: Array
    bias: float


def floats(values: ArrayLike) -> Array:
    return np.asarray(values, dtype=np.float64)


def frozen(array: _AnyArray) -> _AnyArray:
    """Make an array read-only. It must be the caller's own, never an argument passed through."""
    array.flags.writeable = False
    return array


def require_both_classes(y: Array, method: str) -> None:
    if not (np.any(y > 0) and np.any(y < 0)):
        raise Undefined(f"{method} needs two classes, and this data has only one")
