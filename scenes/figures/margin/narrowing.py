"""What becomes of the theorem's bound, and of the true count, as the classes move together."""

from typing import Any, NamedTuple

import numpy as np
import scipy

from perceptron_core.geometry import unit
from perceptron_core.margins import Margin
from perceptron_core.perceptron import MAX_WORK, train_perceptron
from perceptron_core.proof import promise
from perceptron_core.types import Array, Indices, Mask, floats

_FEW_ROWS = 200


class Narrowing(NamedTuple):
    """One entry for each share of the geometric margin that is left."""

    radii: Array
    gammas: Array
    bounds: Array
    updates: Indices
    converged: Mask


def moved_closer(X: Array, y: Array, widest: Margin, share: float) -> Array:
    """Each class moved straight at the widest-margin line, until `share` of the margin is left."""
    return floats(X - np.outer(y, (1 - share) * widest.margin * unit(widest.vector)))


def outermost(X: Array, y: Array) -> Indices:
    """Rows that include the corners of each class's hull, on which alone R and γ depend."""
    kept = []
    for label in (-1, 1):
        rows = np.flatnonzero(y == label)
        if len(rows) > _FEW_ROWS:
            spread = (X[rows] - X[rows].mean(axis=0)) / np.where(np.ptp(X, 0), np.ptp(X, 0), 1)
            rows = rows[scipy.spatial.ConvexHull(spread, qhull_options="QJ").vertices]
        kept.append(rows)
    return np.concatenate(kept)


def narrowing(X: Array, y: Array, widest: Margin, shares: Array, **training: Any) -> Narrowing:
    """`training` is for `train_perceptron`. The runs share the work that one is allowed."""
    rows = []
    for share in shares:
        moved = moved_closer(X, y, widest, share)
        run = train_perceptron(moved, y, max_work=MAX_WORK / len(shares), **training)
        radius, gamma, _, bound = promise(moved, y, run.step, run.delta)
        rows.append((radius, gamma, bound, run.updates, run.converged))
    return Narrowing._make(map(np.array, zip(*rows, strict=True)))
