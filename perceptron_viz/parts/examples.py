"""Choosing the points and lines that make a worked example clear. X is (n, 2)."""

import numpy as np

from perceptron_core.activations import logit
from perceptron_core.cuts import best_cut, separation_by_angle
from perceptron_core.geometry import (
    direction,
    perpendicular,
    scores,
    signed_distances,
    unit,
)
from perceptron_core.margins import separable, widest_margin
from perceptron_core.types import Array, Line

_MOST_ROWS = 5_000


def clear_example(X: Array, v: Array) -> int:
    """The row of plane points (n, 2) that best shows a projection on v.

    It is far from the line, and its foot is far from the origin and from v's tip.
    """
    u = unit(v)
    along, across = X @ u, np.abs(X @ perpendicular(u))
    room = np.minimum(np.abs(along), np.abs(along - v @ u))
    return int(np.argmax(np.minimum(room, across) + 0.1 * (room + across)))


def point_to_weigh(X: Array, line: Line) -> Array:
    """A point whose two products are both easy to see, clear of the ruler and of the boundary."""
    u = unit(line.vector)
    first, second = (X * u).T
    across = -scores(X, perpendicular(u))
    lengths = [
        first * np.sign(second),
        np.abs(second),
        np.where(across > 0, across, -across / 2),
        2 * np.abs(signed_distances(X, *line)),
    ]
    point: Array = X[np.argmax(np.min(lengths, axis=0) + 0.05 * np.abs(across))]
    return point


def point_off_rulers(X: Array, vectors: Array) -> Array:
    """The point farthest from all the rulers of (k, 2) vectors, with its feet off the origin."""
    along = np.array([unit(vector) for vector in vectors])
    room = np.abs(X @ np.vstack([along, perpendicular(along)]).T)
    point: Array = X[np.argmax(room.min(axis=1) + 0.1 * room.mean(axis=1))]
    return point


def tour_from(start: Array, X: Array, vector: Array) -> Array:
    """(3, 2): `start`, a far point on its own side along the vector, and one on the other side."""
    values = scores(X, vector)
    order = np.argsort(values if scores(start, vector) < np.median(values) else -values)
    count = -(-len(X) // 3)
    stops = [start]
    for group in (X[order[:count]], X[order[-count:]]):
        stops.append(group[np.linalg.norm(group - stops[-1], axis=1).argmax()])
    return np.array(stops)


def stops_by_class(X: Array, y: Array) -> Array:
    """(4, 2): a tour that changes class at every stop, and goes far each time."""
    stops = [X[y > 0][0]]
    for label in (-1, 1, -1):
        group = X[y == label]
        room = np.linalg.norm(group[:, None] - stops, axis=2).min(axis=1)
        stops.append(group[np.argsort(room)[len(room) * 3 // 4]])
    return np.array(stops)


def best_line(X: Array, y: Array) -> Line:
    """The widest separating line if there is one; else the best cut at any whole degree."""
    if separable(X, y):
        widest = widest_margin(X, y)
        return Line(widest.vector, widest.bias)
    rows = np.random.default_rng(0).permutation(len(X))[:_MOST_ROWS]
    angles = np.radians(np.roll(np.arange(180.0), -45))  # On a tie, a diagonal shows best.
    vector = direction(angles[separation_by_angle(X[rows], y[rows], angles).argmax()])
    cut = best_cut(scores(X, vector), y, either_way=True)
    return Line(cut.sign * vector, -cut.sign * cut.threshold)


def slid_bias(X: Array, v: Array, b: float) -> float:
    """A bias that moves the boundary a quarter of the way across the data, towards its middle."""
    s = scores(X, v, b)
    shift = float(f"{np.ptp(s) / 4 or 1:.1g}")
    return b - shift if s.min() + s.max() >= 0 else b + shift


def spanning(X: Array, line: Line) -> Line:
    """The same boundary, scaled so that the outputs run from about 0.01 to 0.99 across the data."""
    spread = float(np.ptp(scores(X, *line)))
    factor = 2 * float(logit(0.99)) / spread if spread else 1.0
    return Line(factor * line.vector, factor * line.bias)
