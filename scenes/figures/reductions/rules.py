"""Ways to turn a point of the plane into one number, and the curves on which it is the same."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
import scipy

from perceptron_core.cuts import separation_by_angle
from perceptron_core.geometry import angle_of, direction, perpendicular, ruler_points, scores, unit
from perceptron_core.types import Array, floats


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


def telling_row(points: Array, counts: Array) -> int:
    """A row that has neighbours yet stands clear, with coordinates unlike each other and 0."""
    nearest = floats(scipy.spatial.KDTree(points).query(points, k=2)[0])[:, 1]
    distinct = np.minimum(np.abs(points).min(axis=1), np.abs(points[:, 0] - points[:, 1]))
    clear = np.minimum(distinct, 2 * nearest) + 1e-3 * np.abs(points).sum(axis=1)
    sociable = counts >= np.quantile(counts, 0.4, method="lower")
    return int(np.where(sociable, clear, -1).argmax())


def best_turn(points: Array, labels: Array | None, v: Array) -> float:
    """The angle that turns v to the line whose best cut gets most right; the least, of equals."""
    if labels is None:
        return 0.0
    turns = np.radians(sorted(range(-90, 90), key=abs))
    # The mean's direction is among them, so that no projection on show beats the turned one.
    turns = np.append(turns, (np.pi * 3 / 4 - angle_of(v)) % np.pi - np.pi / 2)
    return float(turns[separation_by_angle(points, labels, angle_of(v) + turns).argmax()])
