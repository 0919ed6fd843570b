"""What becomes of the theorem's bound, and of the true count, as the classes move together."""

import numpy as np
import scipy

from perceptron_core.geometry import unit
from perceptron_core.margins import widest_margin
from perceptron_core.perceptron import MAX_WORK, train_perceptron
from perceptron_core.proof import Promise, promise
from perceptron_core.types import Array, Indices, floats
from perceptron_viz.options.learning import FromZeroParams

_FEW_ROWS = 200


def outermost(X: Array, y: Array) -> Indices:
    """Rows that include the corners of each class's hull, on which alone R and γ depend."""
    corners = []
    for label in (-1, 1):
        rows = np.flatnonzero(y == label)
        if len(rows) > _FEW_ROWS:
            spread = (X[rows] - X[rows].mean(axis=0)) / np.where(np.ptp(X, 0), np.ptp(X, 0), 1)
            rows = rows[scipy.spatial.ConvexHull(spread, qhull_options="QJ").vertices]
        corners.append(rows)
    return np.concatenate(corners)


class Narrowing:
    """A run at each of several stops, down to the share `closest` of the geometric margin.

    Its arrays have one entry for each stop. The `margins` are evenly spaced in log.
    """

    def __init__(self, X: Array, y: Array, closest: float, params: FromZeroParams) -> None:
        self._X, self._y, self._params, self._outermost = X, y, params, outermost(X, y)
        self._at_rest = {1.0: promise(X, y, params.step, params.delta)}
        self.widest = widest_margin(X, y)
        self._at_rest[closest] = self.promise_at(closest)
        shares = np.geomspace(1, closest, 17 if len(y) <= 2_000 else 5)
        self.margins = self.widest.margin * shares
        training = params.model_dump(include=set(FromZeroParams.model_fields))
        stops = []
        for share in shares:
            moved = self.moved(share, np.arange(len(y)))
            # The runs share the work that one is allowed.
            run = train_perceptron(moved, y, max_work=MAX_WORK / len(shares), **training)
            radius, gamma, _, bound = promise(moved, y, run.step, run.delta)
            stops.append((radius, gamma, bound, run.updates, run.converged))
        columns = map(np.array, zip(*stops, strict=True))
        self.radii, self.gammas, self.bounds, self.updates, self.converged = columns

    def moved(self, share: float, rows: Indices) -> Array:
        """These rows, moved straight at the widest-margin line until `share` is left."""
        shift = (1 - share) * self.widest.margin * unit(self.widest.vector)
        return floats(self._X[rows] - np.outer(self._y[rows], shift))

    def promise_at(self, share: float) -> Promise:
        rows, step, delta = self._outermost, self._params.step, self._params.delta
        known = self._at_rest.get(share)
        return known or promise(self.moved(share, rows), self._y[rows], step, delta)
