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


class Inseparable(Undefined):
    """It has none because no line separates the classes."""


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


def points(X: ArrayLike) -> Array:
    """X as floats, or `ValueError` if it is not (n, d) and finite."""
    X = floats(X)
    if X.ndim != 2 or not len(X):
        raise ValueError(f"X must be (n, d) with n ≥ 1, not {X.shape}")
    if not np.isfinite(X).all():
        raise ValueError("X must be finite")
    return X


def labelled(X: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    """As `points`, with a label for each. Labels of 0 and 1 would give wrong answers in silence."""
    X, y = points(X), floats(y)
    if y.shape != X.shape[:1]:
        raise ValueError(f"y must be ({len(X)},), a label for each row of X, not {y.shape}")
    if not np.all(np.abs(y) == 1):
        raise ValueError("every label must be −1 or +1")
    return X, y


def two_classes(X: ArrayLike, y: ArrayLike, method: str) -> tuple[Array, Array]:
    """As `labelled`, for a `method` that is `Undefined` on one class."""
    X, y = labelled(X, y)
    if y.min() == y.max():
        raise Undefined(f"{method} needs two classes, and this data has only one")
    return X, y
