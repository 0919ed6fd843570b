"""The best place to cut a ruler in two."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import direction
from perceptron_core.types import EPSILON, Array, Indices, floats, frozen


class Cut(NamedTuple):
    """Predicts the positive class where sign·(value − threshold) ≥ 0, with `correct` rows right."""

    threshold: float
    correct: int
    sign: int


def best_cut(values: ArrayLike, y: ArrayLike, either_way: bool = False) -> Cut:
    """The cut through values (n,) that gets the most rows right, in the middle of its gap.

    The positive class lies above it, or on whichever side is better if `either_way`. Among equally
    good cuts the widest gap wins. If none beats calling all rows one class, it lies past an end.
    """
    values, y = floats(values), floats(y)
    size = float(np.abs(values).max())
    ordered, places, right = _cuts(values, y, size)
    overhang = (np.ptp(values) or size or 1.0) / 10
    edges = np.concatenate([[ordered[0] - overhang], ordered, [ordered[-1] + overhang]])
    gaps = np.diff(ordered, prepend=ordered[0], append=ordered[-1])[places]

    def best(correct: Indices, sign: int) -> tuple[int, float, int, int]:
        winner = np.where(correct == correct.max(), gaps, -1.0).argmax()
        return int(correct[winner]), gaps[winner], sign, places[winner]

    upward = best(right, 1)
    correct, _, sign, place = max(upward, best(len(y) - right, -1)) if either_way else upward
    return Cut(float(edges[place] + edges[place + 1]) / 2, correct, sign)


def separation_by_angle(X: ArrayLike, y: ArrayLike, angles: ArrayLike) -> Indices:
    """For plane points and k angles, the rows (k,) that the best cut, either way, gets right."""
    X, y = floats(X), floats(y)
    size = float(np.abs(X).max())

    def separation(u: Array) -> int:
        _, _, right = _cuts(X @ u, y, size)
        return int(max(right.max(), len(y) - right.min()))

    return frozen(np.array([separation(u) for u in direction(np.ravel(angles))], dtype=np.intp))


def _cuts(values: Array, y: Array, size: float) -> tuple[Array, Indices, Indices]:
    """The sorted values; how many lie below each possible cut; and the rows that each gets right.

    No cut passes between values that differ only by the rounding of numbers as large as `size`.
    """
    order = np.argsort(values)
    ordered = values[order]
    places = np.flatnonzero(np.diff(ordered, prepend=-np.inf, append=np.inf) > 8 * EPSILON * size)
    # Moving the cut up past a row gains it if it is negative, and loses it if it is positive.
    lost = np.concatenate([[0.0], np.cumsum(y[order])])
    return ordered, places, (np.count_nonzero(y > 0) - lost[places]).astype(np.intp)
