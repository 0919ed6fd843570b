"""Choices that show a sigmoid's outputs well. X is (n, 2), and v is not zero."""

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.activations import logit
from perceptron_core.geometry import length, perpendicular, ruler_points, scores, unit
from perceptron_core.types import Array, Line


def slid_bias(X: Array, v: Array, b: float) -> float:
    """A bias that moves the boundary a quarter of the way across the data, towards its middle."""
    s = scores(X, v, b)
    shift = float(f"{np.ptp(s) / 4 or 1:.1g}")
    return b - shift if s.min() + s.max() >= 0 else b + shift


def clear_landing(X: Array, v: Array, b: float) -> int:
    """A row that is far from the ruler, and lands on the upper bend of the sigmoid if any does."""
    across = np.abs(scores(X, perpendicular(unit(v))))
    return int(np.argmax(across / (across.max() or 1) - np.abs(scores(X, v, b) - logit(0.8)) / 2))


def marks_near_data(X: Array, v: Array, b: float, levels: ArrayLike) -> Array:
    """The (k, 2) points of the ruler that have those outputs, drawn in to the data if far out."""
    s = np.append(scores(X, v, b), b)
    reach = length(np.ptp(X, axis=0)) * length(v) / 6
    return ruler_points(np.clip(logit(levels), s.min() - reach, s.max() + reach), v, b)


def tilted_bias(X: Array, v: Array, b: float) -> float:
    """A bias that puts the boundary a good way from the origin, and well past where b puts it."""
    step = abs(slid_bias(X, v, 0.0))
    return float(f"{(1 if b > 0 else -1) * (abs(b) + step / 2 if b else step):.2g}")


def spanning(X: Array, line: Line) -> Line:
    """The same boundary, scaled so that the outputs run from about 0.01 to 0.99 across the data."""
    spread = float(np.ptp(scores(X, *line)))
    factor = 2 * float(logit(0.99)) / spread if spread else 1.0
    return Line(factor * line.vector, factor * line.bias)
