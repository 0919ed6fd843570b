"""The classes pushed together: what the theorem then allows, and what learning does."""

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
    """`runs` and `promises` are for the data, and for the share `closest` of its margin."""

    def __init__(self, X: Array, y: Array, closest: float, params: FromZeroParams) -> None:
        self._X, self._y, self.params, self._outermost = X, y, params, outermost(X, y)
        self._at_rest = {1.0: promise(X, y, params.step, params.delta)}
        self.widest, self.closest = widest_margin(X, y), closest
        self._at_rest[closest] = self.promise_at(closest)
        self.promises = list(self._at_rest.values())
        training = params.model_dump(include=set(FromZeroParams.model_fields))
        # The runs share the work that one is allowed.
        self.runs = [
            train_perceptron(self.moved(share, slice(None)), y, max_work=MAX_WORK / 2, **training)
            for share in (1, closest)
        ]

    def moved(self, share: float, rows: Indices | slice) -> Array:
        """These rows, moved straight at the widest-margin line until `share` is left."""
        shift = (1 - share) * self.widest.margin * unit(self.widest.vector)
        return floats(self._X[rows] - np.outer(self._y[rows], shift))

    def promise_at(self, share: float) -> Promise:
        rows, step, delta = self._outermost, self.params.step, self.params.delta
        known = self._at_rest.get(share)
        return known or promise(self.moved(share, rows), self._y[rows], step, delta)
