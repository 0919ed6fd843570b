"""Logistic regression: its loss, its exact minimum, and gradient descent towards it.

With z = (v, b) and aᵢ = yᵢ(xᵢ, 1), the loss is (Σ log(1 + exp(−aᵢ·z)) + penalty·‖v‖²/2)/n.
The penalty is 1/C, and spares the bias.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.activations import sigmoid
from perceptron_core.lifting import joined, lift
from perceptron_core.types import EPSILON, Array, Line, floats, frozen, two_classes

_MAX_NEWTON_STEPS = 200


class Descent(NamedTuple):
    """The start and the state after each step: vectors (steps + 1, d), biases and losses."""

    vectors: Array
    biases: Array
    losses: Array


@dataclass(frozen=True)
class Loss:
    """The loss as a function of z, for the lifted rows A."""

    A: Array
    penalty: float

    @property
    def ridge(self) -> Array:
        return np.append(np.full(self.A.shape[1] - 1, self.penalty), 0.0)

    def at(self, z: Array) -> float:
        # log(1 + e⁻ᵃ) in two parts that cannot overflow, which is quicker than np.logaddexp.
        agreements = self.A @ z
        costs = -np.abs(agreements)
        np.log1p(np.exp(costs, out=costs), out=costs)
        total = costs.sum() - np.minimum(agreements, 0, out=agreements).sum()
        return float(total + self.ridge @ z**2 / 2) / len(self.A)

    def gradient(self, z: Array) -> Array:
        return (self.ridge * z - sigmoid(-(self.A @ z)) @ self.A) / len(self.A)

    def hessian(self, z: Array) -> Array:
        doubt = sigmoid(-np.abs(self.A @ z))
        return ((self.A.T * (doubt * (1 - doubt))) @ self.A + np.diag(self.ridge)) / len(self.A)

    def safe_rate(self) -> float:
        """One over the greatest curvature, so that no step can raise the loss."""
        return 1 / float(np.linalg.eigvalsh(self.hessian(np.zeros(self.A.shape[1])))[-1])

    def path(self, start: Line | ArrayLike | None, steps: int, rate: float) -> Array:
        """(steps + 1, d + 1): z at the start and after each step of gradient descent."""
        path = np.empty((steps + 1, self.A.shape[1]))
        path[0] = joined(start, self.A.shape[1])
        for k in range(steps):
            path[k + 1] = path[k] - rate * self.gradient(path[k])
        return frozen(path)


def logistic_loss(
    X: ArrayLike, y: ArrayLike, v: ArrayLike, b: float = 0.0, penalty: float = 1.0
) -> float:
    """The loss per row. At penalty 0 it is the mean cross-entropy: log 2 for a coin toss."""
    return Loss(lift(X, y), penalty).at(np.append(floats(v), b))


def logistic_regression(X: ArrayLike, y: ArrayLike, *, C: float = 1.0) -> Line:
    """The line of least loss at penalty 1/C, by Newton's method, whatever the columns' units."""
    X, y = two_classes(X, y, "logistic regression")
    if not 0 < C < np.inf:
        raise ValueError("C must be positive and finite")
    # The bias is free, so moving the origin into the data changes nothing but the rounding.
    centre = np.median(X, axis=0)
    loss = Loss(lift(X - centre, y), 1 / C)
    z = np.zeros(X.shape[1] + 1)
    height = loss.at(z)
    for _ in range(_MAX_NEWTON_STEPS):
        gradient, hessian = loss.gradient(z), loss.hessian(z)
        units = np.sqrt(np.diag(hessian))
        move = np.linalg.lstsq(hessian / np.outer(units, units), gradient / units)[0] / units
        promised = gradient @ move
        while (lower := loss.at(z - move)) > height * (1 + 64 * EPSILON):
            move /= 2
        z, height = z - move, lower
        if min(promised, gradient @ move) <= 1e-20 * height:
            break
    return Line(frozen(z[:-1] + 0.0), float(z[-1] - z[:-1] @ centre))


def descend(
    X: ArrayLike,
    y: ArrayLike,
    steps: int = 200,
    penalty: float = 1.0,
    start: Line | ArrayLike | None = None,
    rate: float | None = None,
) -> Descent:
    """Plain gradient descent on the loss, from `start`: a Line or (v, b) in one row; else zero.

    The default rate is one over the loss's greatest curvature, so that no step can raise the loss.
    """
    loss = Loss(lift(X, y), float(penalty))
    path = loss.path(start, steps, loss.safe_rate() if rate is None else rate)
    return Descent(path[:, :-1], path[:, -1], frozen(np.array([loss.at(z) for z in path])))
