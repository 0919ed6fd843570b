"""Scores, projections and boundaries, in the data's own coordinates.

X is (n, d), or any stack of points (..., d). Angles are radians, anticlockwise from the first axis.
At v = 0 there is no line: whatever would lie on it collapses to the origin, and nothing is NaN.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.types import Array, Mask, floats, labelled


def scores(X: ArrayLike, v: ArrayLike, b: float = 0.0) -> Array:
    """s = v·x + b for each point."""
    # Summed left to right: a matrix product rounds, and so breaks ties, differently by machine.
    columns, v = np.moveaxis(floats(X), -1, 0), floats(v)
    if len(columns) != len(v):
        raise ValueError(f"v has {len(v)} entries, but each point has {len(columns)}")
    return floats(sum(x * weight for x, weight in zip(columns, v, strict=True)) + b)


def predict(X: ArrayLike, v: ArrayLike, b: float = 0.0) -> Array:
    """+1 where s ≥ 0, and −1 elsewhere."""
    return np.where(scores(X, v, b) >= 0, 1.0, -1.0)


def mistakes(X: ArrayLike, y: ArrayLike, v: ArrayLike, b: float = 0.0) -> Mask:
    """Which points are predicted wrongly. A positive point on the boundary is not among them."""
    return np.not_equal(predict(X, v, b), floats(y))


def accuracy(X: ArrayLike, y: ArrayLike, v: ArrayLike, b: float = 0.0) -> float:
    """The share of points predicted rightly, from 0 to 1."""
    return float(np.mean(~mistakes(*labelled(X, y), v, b)))


def length(v: ArrayLike) -> float:
    """‖v‖, free of overflow and underflow."""
    return math.hypot(*floats(v))


def unit(v: ArrayLike) -> Array:
    """v/‖v‖; zero stays zero."""
    return floats(v) / (length(v) or 1.0)


def direction(angle: ArrayLike) -> Array:
    """The unit vector (2,) at an angle, or one a row (k, 2) for k angles."""
    return np.stack([np.cos(floats(angle)), np.sin(floats(angle))], axis=-1)


def angle_of(v: ArrayLike) -> float:
    """The angle of a plane vector, in (−π, π]; 0 for the zero vector."""
    across, up = floats(v) + 0.0  # Adding zero turns −0.0, which atan2 tells apart, into 0.0.
    return math.atan2(up, across)


def perpendicular(v: ArrayLike) -> Array:
    """A plane vector turned a quarter turn anticlockwise."""
    return floats(v)[..., ::-1] * (-1.0, 1.0) + 0.0


def rotate(X: ArrayLike, angle: float) -> Array:
    """Plane points turned anticlockwise about the origin."""
    first_axis = direction(angle)
    return floats(X) @ np.stack([first_axis, perpendicular(first_axis)])


def feet(X: ArrayLike, v: ArrayLike) -> Array:
    """(v·x) v/‖v‖²: where each point lands on the line through the origin along v."""
    u = unit(v)
    return np.multiply.outer(scores(X, u), u)


def signed_distances(X: ArrayLike, v: ArrayLike, b: float = 0.0) -> Array:
    """s/‖v‖, positive on the side that v points to. At v = 0 it is ±∞ by the predicted class."""
    if size := length(v):
        return scores(X, v, b) / size
    return predict(X, v, b) * np.inf


def ruler_points(readings: ArrayLike, v: ArrayLike, b: float = 0.0) -> Array:
    """(s − b) v/‖v‖²: the points (k, d) of the line along v where v·x + b takes k readings s."""
    return np.multiply.outer((floats(readings) - b) / (length(v) or 1.0), unit(v))


def boundary_point(v: ArrayLike, b: float) -> Array | None:
    """−b v/‖v‖²: the ruler's zero, and the boundary's nearest point to the origin."""
    return ruler_points(0.0, v, b) if length(v) else None


def shortest_turn(start: float, end: float) -> float:
    """The angle that points as `end` does and is at most half a turn from `start`."""
    return start + (end - start + np.pi) % (2 * np.pi) - np.pi
