"""The classes pushed together: what the theorem then allows, and what learning does."""

from dataclasses import replace
from functools import partial

import numpy as np
import scipy

from perceptron_core.geometry import unit
from perceptron_core.margins import Margin, widest_margin
from perceptron_core.perceptron import MAX_WORK
from perceptron_core.proof import Promise, promise
from perceptron_core.rule import Rule
from perceptron_core.types import Array, Indices, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.data.fitting.learning import learn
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


def _through_origin(X: Array, y: Array, best: Promise) -> Margin:
    """The widest band whose middle meets the origin. Half its width is γ."""
    v = best.direction[:-1] / best.gamma
    return Margin(v, 0.0, best.gamma, np.flatnonzero(y * (X @ v) < 1 + 1e-6))


class Narrowing:
    """`runs` and `promises` are for the data, and for the share `closest` of its margin."""

    def __init__(self, data: Dataset, closest: float, params: FromZeroParams, rule: Rule) -> None:
        X, y = self._X, self._y = data.X, data.labels()
        self.params, self.closest, self._outermost = params, closest, outermost(X, y)
        self._promise = partial(promise, step=params.step, delta=params.delta, no_bias=rule.no_bias)
        self._at_rest = {1.0: (wide := self._promise(X, y))}
        self.widest = _through_origin(X, y, wide) if rule.no_bias else widest_margin(X, y)
        self._at_rest[closest] = self.promise_at(closest)
        self.promises = list(self._at_rest.values())
        # The runs share the work that one is allowed.
        self.runs = [
            learn(
                replace(data, X=self.moved(share, slice(None))), params, rule, max_work=MAX_WORK / 2
            )
            for share in (1, closest)
        ]

    def moved(self, share: float, rows: Indices | slice) -> Array:
        """These rows, moved straight at the widest-margin line until `share` is left."""
        shift = (1 - share) * self.widest.margin * unit(self.widest.vector)
        return floats(self._X[rows] - np.outer(self._y[rows], shift))

    def promise_at(self, share: float) -> Promise:
        rows = self._outermost
        return self._at_rest.get(share) or self._promise(self.moved(share, rows), self._y[rows])
