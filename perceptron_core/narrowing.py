"""What becomes of the theorem's bound, and of the true count, as the classes move together."""

from typing import Any, NamedTuple

import numpy as np

from perceptron_core.geometry import unit
from perceptron_core.margins import Margin
from perceptron_core.perceptron import MAX_WORK, train_perceptron
from perceptron_core.proof import promise
from perceptron_core.types import Array, Indices, Mask, floats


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


def narrowing(X: Array, y: Array, widest: Margin, shares: Array, **training: Any) -> Narrowing:
    """`training` is for `train_perceptron`. The runs share the work that one is allowed."""
    rows = []
    for share in shares:
        moved = moved_closer(X, y, widest, share)
        run = train_perceptron(moved, y, max_work=MAX_WORK / len(shares), **training)
        radius, gamma, _, bound = promise(moved, y, run.step, run.delta)
        rows.append((radius, gamma, bound, run.updates, run.converged))
    return Narrowing._make(map(np.array, zip(*rows, strict=True)))
