"""The smallest network that bends a boundary: two sigmoid neurons that feed a third.

For plane points x, the layer's outputs are h = g(Vx + b), and the last neuron scores v·h + c.
"""

from typing import NamedTuple

import numpy as np
import scipy
from numpy.typing import ArrayLike

from perceptron_core.activations import sigmoid
from perceptron_core.geometry import scores
from perceptron_core.types import EPSILON, Array, Line, floats, two_classes

_STARTS = 16
_TRIAL_STEPS, _FINAL_STEPS = 30, 200
_MOST_ROWS = 1_000
_LAYER_DECAY, _LAST_DECAY = 0.025, 0.0001
"""A gentle layer bends the grid without crushing it; the last neuron supplies the sharpness."""


class Layer(NamedTuple):
    """k neurons that read the same point: `vectors` is (k, d), a row each, and `biases` is (k,)."""

    vectors: Array
    biases: Array

    def scores(self, X: ArrayLike) -> Array:
        """Vx + b, as (..., k), for points (..., d)."""
        return floats(floats(X) @ self.vectors.T + self.biases)


class Network(NamedTuple):
    layer: Layer
    last: Line

    def hidden(self, X: ArrayLike) -> Array:
        """Where the layer carries points (..., 2): into the unit square."""
        return sigmoid(self.layer.scores(X))

    def scores(self, X: ArrayLike) -> Array:
        """The last neuron's score. The positive class is predicted where it is ≥ 0."""
        return scores(self.hidden(X), *self.last)


def network_loss(weights: Array, X: Array, y: Array, openness: float) -> tuple[float, Array]:
    """The loss and its gradient at the nine `weights`: V row by row, b, v and c.

    It is the mean cross-entropy plus two penalties, which fade as the rows grow in number. One
    keeps the weights small. The other, −openness·log|det V|, keeps the layer's vectors from lining
    up, as they otherwise do on XOR: that flattens the plane to a curve, and leaves no grid to see.
    """
    network = _unpacked(weights)
    V, v = network.layer.vectors, network.last.vector
    h = network.hidden(X)
    margins = y * (h @ v + network.last.bias)
    area = V[0, 0] * V[1, 1] - V[0, 1] * V[1, 0] or EPSILON
    decay, last_decay, openness = np.array([_LAYER_DECAY, _LAST_DECAY, openness]) / len(X) ** 0.5
    loss = np.logaddexp(0, -margins).mean() + (decay * (V**2).sum() + last_decay * v @ v) / 2
    by_score = -y * sigmoid(-margins) / len(X)
    by_layer = np.outer(by_score, v) * h * (1 - h)
    by_area = np.array([[V[1, 1], -V[1, 0]], [-V[0, 1], V[0, 0]]])
    by_V = by_layer.T @ X + decay * V - openness * by_area / area
    by_v = by_score @ h + last_decay * v
    gradient = [by_V.ravel(), by_layer.sum(axis=0), by_v, [by_score.sum()]]
    return float(loss - openness * np.log(abs(area))), np.concatenate(gradient)


def train_network(X: ArrayLike, y: ArrayLike, seed: int = 0, openness: float = 0.0) -> Network:
    """The network of least loss from several seeded starts, for plane points (n, 2).

    One start is not enough: so small a network often settles in a poor minimum. Training reads
    standardised columns, and a sample of many rows; the result applies to X as it was given.
    """
    X, y = two_classes(X, y, "a network")
    rng = np.random.default_rng(seed)
    centre, spread = X.mean(axis=0), X.std(axis=0)
    spread = np.where(np.ptp(X, axis=0) > 0, spread, spread.max() or 1.0)
    rows = rng.permutation(len(X))[:_MOST_ROWS]
    sample = ((X[rows] - centre) / spread, y[rows])

    def descend(start: Array, penalty: float, steps: int) -> tuple[float, Array]:
        found = scipy.optimize.minimize(
            network_loss, start, (*sample, penalty), "BFGS", jac=True, options={"maxiter": steps}
        )
        return found.fun, found.x

    # The penalty on det V walls a start in, so the trials go without it.
    trials = [descend(start, 0.0, _TRIAL_STEPS) for start in rng.standard_normal((_STARTS, 9))]
    _, best = min(trials, key=lambda trial: trial[0])
    layer, last = _unpacked(descend(best, openness, _FINAL_STEPS)[1])
    vectors = layer.vectors / spread
    return Network(Layer(vectors, layer.biases - vectors @ centre), last)


def _unpacked(weights: Array) -> Network:
    return Network(Layer(weights[:4].reshape(2, 2), weights[4:6]), Line(weights[6:8], weights[8]))
