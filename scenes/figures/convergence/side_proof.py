"""A run's true lengths and shadows, and the updates that serve as its examples."""

from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import length, unit
from perceptron_core.proof import Proof
from perceptron_core.types import Array, floats

_EARLY_UPDATES = 6


def side_view(points: ArrayLike, axis: Array) -> Array:
    """(..., d) points as (..., 2): the shadow on a unit `axis`, and the distance from that axis.

    In any dimension this keeps each point's length and its angle to the axis.
    """
    shadows = floats(points) @ axis
    across = floats(points) - np.multiply.outer(shadows, axis)
    return np.stack([shadows, np.linalg.norm(across, axis=-1)], axis=-1)


class SideProof(Proof):
    @cached_property
    def path(self) -> Array:
        """z at the start and after each update, as (updates + 1, 2): distance from u, shadow."""
        return side_view(self.run.weights, self.promise.direction)[:, ::-1]

    def update_from_z(self, update: int) -> Array:
        """ηa as (2,): how far it goes along the z that it is added to, and how far across."""
        return side_view(self.move(update), unit(self.run.weights[update]))

    @property
    def early(self) -> int:
        """The count of updates before the example; but at least 1, so that there is an arrow."""
        return max(1, self.example)

    @cached_property
    def example(self) -> int:
        """An early update that shows the proof well: a roomy triangle, and a clear advance."""

        def clarity(update: int) -> float:
            along, across = self.update_from_z(update)
            advance = self.path[update + 1, 1] - self.path[update, 1]
            backward = max(-along, 0.05 * across)
            return float(advance * backward * across**2 * length(self.path[update]))

        return max(range(min(self.run.updates, _EARLY_UPDATES)), key=clarity)
