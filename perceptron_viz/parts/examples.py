"""Choosing the points and lines that make a worked example clear. X is (n, 2)."""

import numpy as np

from perceptron_core.activations import logit
from perceptron_core.geometry import perpendicular, scores, unit
from perceptron_core.types import Array, Line


def clear_example(X: Array, v: Array) -> int:
    """The row of plane points (n, 2) that best shows a projection on v.

    It is far from the line, and its foot is far from the origin and from v's tip.
    """
    u = unit(v)
    along, across = X @ u, np.abs(X @ perpendicular(u))
    room = np.minimum(np.abs(along), np.abs(along - v @ u))
    return int(np.argmax(np.minimum(room, across) + 0.1 * (room + across)))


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


def bending(X: Array, line: Line, least: float, most: float = np.inf) -> Line:
    """The same boundary, scaled if need be so that the scores span from `least` to `most`."""
    spread = float(np.ptp(scores(X, *line)))
    factor = float(np.clip(spread, least, most)) / spread if spread else 1.0
    return Line(factor * line.vector, factor * line.bias)
