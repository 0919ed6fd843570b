"""Separability, the convergence theorem's R and γ, and the widest-margin line.

γ is measured on the lifted rows aᵢ = yᵢ(xᵢ, 1), and the geometric margin among the points
themselves. They are different numbers.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import length, unit
from perceptron_core.hull import shortest_solution
from perceptron_core.lifting import lengths, lift, unit_threshold
from perceptron_core.types import (
    EPSILON,
    Array,
    Indices,
    Undefined,
    floats,
    frozen,
    two_classes,
)

_RESOLUTION = 1e-13
_TOUCHING = 1e-6  # The share of the margin within which a point counts as on its edge.


class Guarantee(NamedTuple):
    """R; γ, the largest min u·aᵢ over unit u; that u (d + 1,); and the most updates from zero.

    The last three are None when the data is not separable.
    """

    separable: bool
    radius: float
    gamma: float | None
    direction: Array | None
    bound: float | None


class Margin(NamedTuple):
    """The line in the middle of the widest empty slab, and half that slab's width.

    The `support` rows lie on the slab's edges, where y·s = 1, so the margin is 1/‖vector‖.
    """

    vector: Array
    bias: float
    margin: float
    support: Indices


def separable(X: ArrayLike, y: ArrayLike, no_bias: bool = False) -> bool:
    """Whether some line has y·s > 0 on every row, by more than the rounding of the data.

    With `no_bias` it must pass through the origin.
    """
    X = floats(X)
    # No shift or scaling of a column, or scaling of an aᵢ, changes the answer: use the best posed.
    centre = np.zeros(X.shape[1]) if no_bias else np.median(X, axis=0)
    spread = np.array([_typical_size(x - middle) for x, middle in zip(X.T, centre, strict=True)])
    A = lift((X - centre) / spread, y, no_bias)
    if no_bias and not A.any(axis=1).all():
        return False
    z = _shortest(A / lengths(A)[:, None], _RESOLUTION)
    return z is not None and bool(np.all(A @ z > EPSILON * (np.abs(X) @ np.abs(z[:-1] / spread))))


def guarantee(
    X: ArrayLike, y: ArrayLike, *, step: float = 1.0, delta: float = 0.0, no_bias: bool = False
) -> Guarantee:
    """What the theorem promises: from zero, in any order, at most (R² + 2δ/η)/γ² updates.

    It holds for the error rule too, with δ = 0. With `no_bias`, aᵢ is yᵢ(xᵢ, 0).
    """
    A = lift(X, y, no_bias)
    R, threshold = float(lengths(A).max()), unit_threshold(step, delta)
    z = _shortest(A) if separable(X, y, no_bias) else None
    if z is None:
        return Guarantee(False, R, None, None, None)
    gamma = 1 / length(z)
    # A run can meet the bound exactly, so 2 must not come out as 1.9999999999999996.
    bound = float(f"{(R**2 + 2 * threshold) / gamma**2:.12g}")
    return Guarantee(True, R, gamma, frozen(unit(z) + 0.0), bound)


def widest_margin(X: ArrayLike, y: ArrayLike) -> Margin:
    """The separating line that lies farthest from its nearest point."""
    X, y = two_classes(X, y, "the widest-margin line")
    centre = np.median(X, axis=0)
    centred = X - centre
    positive, negative = centred[y > 0], centred[y < 0]

    # A bias with every y·s ≥ 1 exists just when v·(p − q)/2 ≥ 1 for each positive p and negative q.
    def worst_pairs(v: Array) -> Array:
        p, q = positive[_least(positive @ v, len(v))], negative[_least(-(negative @ v), len(v))]
        ranks = np.arange(max(len(p), len(q)))
        return floats((p[ranks % len(p)] - q[ranks % len(q)]) / 2)

    v = shortest_solution(worst_pairs, X.shape[1]) if separable(X, y) else None
    if v is None:
        raise Undefined("no line separates the two classes, so there is no widest margin")
    bias = -((positive @ v).min() + (negative @ v).max()) / 2
    support = np.flatnonzero(y * (centred @ v + bias) <= 1 + _TOUCHING)
    return Margin(frozen(v + 0.0), float(bias - centre @ v) + 0.0, 1 / length(v), frozen(support))


def _shortest(A: Array, resolution: float = 0.0) -> Array | None:
    return shortest_solution(lambda z: A[_least(A @ z, len(z))], A.shape[1], resolution)


def _least(values: Array, width: int) -> Indices:
    """Where the least values are, least first: enough to pin down `width` unknowns twice over."""
    count = min(len(values), 2 * width + 8)
    places = np.argpartition(values, count - 1)[:count]
    return places[np.argsort(values[places])]


def _typical_size(offsets: Array) -> float:
    """The median size of those that are not zero, which an outlier cannot move; else 1."""
    sizes = np.abs(offsets[offsets != 0])
    return float(np.quantile(sizes, 0.5, method="lower")) if len(sizes) else 1.0
