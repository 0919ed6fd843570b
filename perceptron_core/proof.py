"""The quantities in the proof of the convergence theorem, for one run from zero.

After M updates, Mηγ ≤ u·z ≤ ‖z‖ ≤ √(M(η²R² + 2ηδ)): the floor, the shadow, the length, the ceiling.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import direction, length, unit
from perceptron_core.margins import guarantee
from perceptron_core.run import Run
from perceptron_core.types import Array, Inseparable, floats

_EARLY_UPDATES = 6


class Promise(NamedTuple):
    """The `Guarantee` of data that is separable: R, γ, u and the most updates from zero."""

    radius: float
    gamma: float
    direction: Array
    bound: float


def promise(X: ArrayLike, y: ArrayLike, step: float = 1.0, delta: float = 0.0) -> Promise:
    _, radius, gamma, best, bound = guarantee(X, y, step=step, delta=delta)
    if gamma is None or best is None or bound is None:
        raise Inseparable(
            "No line separates the two classes, so no weights get every point right and there is "
            "no margin γ."
        )
    return Promise(radius, gamma, best, bound)


def side_view(points: ArrayLike, axis: Array) -> Array:
    """(..., d) points as (..., 2): the shadow on a unit `axis`, and the distance from that axis.

    In any dimension this keeps each point's length and its angle to the axis.
    """
    shadows = floats(points) @ axis
    across = floats(points) - np.multiply.outer(shadows, axis)
    return np.stack([shadows, np.linalg.norm(across, axis=-1)], axis=-1)


def root_spiral(count: int) -> Array:
    """(count + 1, 2) corners from the origin, each a unit step at right angles to the last one.

    Corner M is √M from the origin, and the spiral turns anticlockwise to end on the first axis.
    """
    radii = np.sqrt(np.arange(count + 1))
    angles = np.cumsum([0, *np.arctan2(1, radii[:-1])])
    return floats(radii[:, None] * direction(angles - angles[-1]))


@dataclass(frozen=True, eq=False)
class Proof:
    run: Run
    promise: Promise

    @property
    def advance(self) -> float:
        """ηγ, the least that an update adds to u·z."""
        return self.run.step * self.promise.gamma

    @property
    def stride(self) -> float:
        """ηR, the longest that an update can be."""
        return self.run.step * self.promise.radius

    @property
    def growth(self) -> float:
        """η²R² + 2ηδ, the most that an update adds to ‖z‖²."""
        return self.stride**2 + 2 * self.run.step * self.run.delta

    def floor(self, updates: ArrayLike) -> Array:
        return floats(self.advance * floats(updates))

    def ceiling(self, updates: ArrayLike) -> Array:
        return floats(np.sqrt(self.growth * floats(updates)))

    @cached_property
    def path(self) -> Array:
        """z at the start and after each update, in the side view of u, as (updates + 1, 2)."""
        return side_view(self.run.weights, self.promise.direction)

    def move(self, update: int) -> Array:
        """The ηa (d + 1,) that this update, counted from 0, adds to z."""
        return floats(self.run.step * self.run.lifted[self.run.rows[update]])

    def update_from_z(self, update: int) -> Array:
        """ηa as (2,): how far it goes along the z that it is added to, and how far across."""
        return side_view(self.move(update), unit(self.run.weights[update]))

    def leeway(self, update: int) -> float:
        """The farthest that any mistake could carry this z along itself: ηδ/‖z‖, within ηR."""
        size = length(self.run.weights[update])
        return min(self.stride, self.run.step * self.run.delta / size) if size else 0.0

    @cached_property
    def example(self) -> int:
        """An early update that shows the proof well: a roomy triangle, and a clear advance."""

        def clarity(update: int) -> float:
            along, across = self.update_from_z(update)
            advance = self.path[update + 1, 0] - self.path[update, 0]
            backward = max(-along, 0.05 * across)
            return float(advance * backward * across**2 * length(self.path[update]))

        return max(range(min(self.run.updates, _EARLY_UPDATES)), key=clarity)

    @cached_property
    def slanted(self) -> int:
        """The count after which an early z is both long and well away from u."""
        early = self.path[1 : _EARLY_UPDATES + 1]
        return 1 + int(np.argmax(early[:, 0] * early[:, 1]))
