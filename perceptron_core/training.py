"""Gradient descent in two stretches: with the penalty on ‖v‖, and then on from there without it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import length, perpendicular, unit
from perceptron_core.logistic import Descent, descend, logistic_loss, logistic_regression
from perceptron_core.types import Array, Line

_SETTLED = 0.02
"""How near the least loss's weights, as a share of their length, counts as having arrived."""


@dataclass(frozen=True)
class Training:
    X: Array
    y: Array
    held: Descent
    free: Descent
    settled: bool
    """Whether the first stretch ends at the least loss."""

    @property
    def path(self) -> Array:
        """(steps + 1, 3): (v, b) at the start and after every step of both stretches."""
        held, free = (np.column_stack([run.vectors, run.biases]) for run in (self.held, self.free))
        return np.vstack([held, free[1:]])

    def loss(self, line: Line, penalty: float) -> float:
        return logistic_loss(self.X, self.y, *line, penalty)


def train(
    X: Array, y: Array, steps: tuple[int, int], penalty: float, start: ArrayLike | None
) -> Training:
    """X is (n, 2). Without `start`, it sets off from a weak guess that is well off the answer."""
    best = logistic_regression(X, y, 1 / penalty)
    if start is None:
        towards = unit(best.vector) if best.vector.any() else np.array([1.0, 0.0])
        size = length(np.abs(X).max(axis=0)) or 1.0
        start = [*(2 * perpendicular(towards) + towards / 2) / size, 0.0]
    held = descend(X, y, steps[0], penalty, start)
    end = Line(held.vectors[-1], float(held.biases[-1]))
    settled = length(end.vector - best.vector) <= _SETTLED * length(best.vector)
    return Training(X, y, held, descend(X, y, steps[1], 0.0, end), settled)


def line_at(path: Array, step: float) -> Line:
    """The weights part of the way along a step."""
    first = min(int(step), len(path) - 2)
    share = step - first
    z = path[first] * (1 - share) + path[first + 1] * share
    return Line(z[:-1], float(z[-1]))
