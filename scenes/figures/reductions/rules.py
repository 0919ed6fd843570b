"""Ways to turn a point of the plane into one number, and the curves on which it is the same."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
import scipy

from perceptron_core.cuts import best_cut, separation_by_angle
from perceptron_core.geometry import (
    angle_of,
    direction,
    perpendicular,
    rotate,
    ruler_points,
    scores,
    unit,
)
from perceptron_core.types import Array, floats
from perceptron_viz.data.dataset import Dataset

NAMES = ("distance", "neighbours", "mean", "largest", "smallest", "projection")


class Reduction(NamedTuple):
    values: Callable[[Array], Array]
    """Takes (..., 2) points to their numbers."""
    contours: Callable[[Array, float], Array]
    """Takes k numbers and a reach r to (k, m, 2) curves, whole within r of the origin."""


def _circles(levels: Array, reach: float) -> Array:
    return np.multiply.outer(np.maximum(levels, 0), direction(np.linspace(0, 2 * np.pi, 121)))


def _corners(sign: int, levels: Array, reach: float) -> Array:
    arms = 2 * sign * reach * np.array([(1.0, 0.0), (0.0, 0.0), (0.0, 1.0)])
    return floats(levels[:, None, None] + arms)


def projection(v: Array) -> Reduction:
    """v·x, for a v that is not zero."""

    def lines(levels: Array, reach: float) -> Array:
        across = np.outer([-reach, reach], perpendicular(unit(v)))
        return floats(ruler_points(levels, v)[:, None] + across)

    return Reduction(lambda X: scores(X, v), lines)


def with_contours(v: Array) -> dict[str, Reduction]:
    """All but the count of neighbours, by name."""
    return {
        "distance": Reduction(lambda X: np.hypot(X[..., 0], X[..., 1]), _circles),
        "mean": projection(np.array([0.5, 0.5])),
        "largest": Reduction(lambda X: X.max(axis=-1), partial(_corners, -1)),
        "smallest": Reduction(lambda X: X.min(axis=-1), partial(_corners, 1)),
        "projection": projection(v),
    }


def neighbour_counts(X: Array, points: Array, radius: float) -> Array:
    """For (k, d) points that are rows of X, how many other rows lie at most `radius` away."""
    tree = scipy.spatial.KDTree(X, leafsize=64)
    return floats(tree.query_ball_point(points, radius, return_length=True)) - 1


def telling_row(points: Array, counts: Array, v: Array) -> int:
    """A row that has neighbours yet stands clear of the axes, the diagonal and the ruler."""
    nearest = floats(scipy.spatial.KDTree(points).query(points, k=2)[0])[:, 1]
    normals = np.array([(1, 0), (0, 1), unit((1, -1)), perpendicular(unit(v))])
    distinct = np.abs(points @ normals.T).min(axis=1)
    clear = distinct + 2 * nearest + 0.25 * points[:, 0] + np.minimum(points, 0).sum(axis=1)
    fewest = min(counts.max(), max(3, np.quantile(counts, 0.05)))
    return int(np.where(counts >= fewest, clear, -1).argmax())


def best_direction(points: Array, labels: Array) -> Array:
    """The unit vector whose best cut gets most right, with the positive class above the cut."""
    # The mean's direction is among them, so that the mean never beats the turned projection.
    angles = np.radians(np.arange(180))
    right = separation_by_angle(points, labels, angles)
    tied = direction(angles[right == right.max()])
    # The middle one of equals leaves the clearest gap.
    best: Array = tied[np.abs(tied @ tied.T).sum(axis=1).argmax()]
    return best_cut(points @ best, labels, either_way=True).sign * best


class Swing:
    """A vector's turn from `first`, by default a poor direction, to the one that suits the data."""

    def __init__(self, data: Dataset, v: Array, is_asked_for: bool) -> None:
        self.first, self._turn = v, np.pi / 2
        if data.y is not None:
            points, labels = data.X[data.shown], data.y[data.shown]
            best = best_direction(points, labels)
            first = v if is_asked_for else perpendicular(best)
            sign = best_cut(points @ first, labels, either_way=True).sign
            # The classes keep their sides of the cut all through the turn.
            self.first, last = (first, sign * best) if is_asked_for else (sign * first, best)
            self._turn = angle_of(rotate(last, -angle_of(self.first)))

    def at(self, swung: float) -> Array:
        return rotate(self.first, swung * self._turn) if swung else self.first
