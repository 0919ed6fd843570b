"""The quantities in the proof of the convergence theorem, for one run from zero.

After M updates, Mηγ ≤ u·z ≤ ‖z‖ ≤ √(M(η²R² + 2ηδ)): the floor, the shadow, the length, the ceiling.
Here η is the run's `rate`.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import length
from perceptron_core.margins import guarantee
from perceptron_core.run import Run
from perceptron_core.types import Array, Inseparable, floats


class Promise(NamedTuple):
    """The `Guarantee` of data that is separable: R, γ, u and the most updates from zero."""

    radius: float
    gamma: float
    direction: Array
    bound: float


def promise(
    X: ArrayLike, y: ArrayLike, step: float = 1.0, delta: float = 0.0, no_bias: bool = False
) -> Promise:
    _, radius, gamma, best, bound = guarantee(X, y, step=step, delta=delta, no_bias=no_bias)
    if gamma is None or best is None or bound is None:
        raise Inseparable(
            f"No line{' through the origin' * no_bias} separates the two classes, so no weights "
            "get every point right and there is no margin γ."
        )
    return Promise(radius, gamma, best, bound)


@dataclass(frozen=True, eq=False)
class Proof:
    run: Run
    promise: Promise

    @property
    def advance(self) -> float:
        """ηγ, the least that an update adds to u·z."""
        return self.run.rate * self.promise.gamma

    @property
    def stride(self) -> float:
        """ηR, the longest that an update can be."""
        return self.run.rate * self.promise.radius

    @property
    def growth(self) -> float:
        """η²R² + 2ηδ, the most that an update adds to ‖z‖²."""
        return self.stride**2 + 2 * self.run.rate * self.run.delta

    def floor(self, updates: ArrayLike) -> Array:
        return floats(self.advance * floats(updates))

    def ceiling(self, updates: ArrayLike) -> Array:
        return floats(np.sqrt(self.growth * floats(updates)))

    def move(self, update: int) -> Array:
        """The ηa (d + 1,) that this update, counted from 0, adds to z."""
        return floats(self.run.rate * self.run.lifted[self.run.rows[update]])

    def leeway(self, update: int) -> float:
        """The farthest that any mistake could carry this z along itself: ηδ/‖z‖, within ηR."""
        size = length(self.run.weights[update])
        return min(self.stride, self.run.rate * self.run.delta / size) if size else 0.0
