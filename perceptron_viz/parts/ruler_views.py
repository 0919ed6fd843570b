"""Two ways to draw a change of score: move the projected points, or move the ruler's marks.

`share` is the part of the change that the ruler takes: 0 moves only the points, 1 only the ruler.
Whatever the share, each point's place reads its true score on the ruler.
"""

from typing import NamedTuple

import numpy as np

from perceptron_core.geometry import feet, ruler_points, scores
from perceptron_core.types import Array, Line


class View(NamedTuple):
    """A ruler marked with `ruler`'s scores, and the (n, 2) places of the points on it."""

    ruler: Line
    places: Array


def shifted_view(X: Array, v: Array, b: float, share: float) -> View:
    """The scores v·x + b."""
    ruler = Line(v, share * b)
    return View(ruler, ruler_points(scores(X, v, b), *ruler))


def scaled_view(X: Array, u: Array, norm: float, held: float, share: float) -> View:
    """The scores of `norm` times the unit vector u, for a norm of either sign.

    At share 0 the ruler is that of `held` times u. Its vector is zero when there is no ruler.
    """
    stretch = (1 - share) * norm / held + share
    marked = held if share == 0 else norm / stretch if stretch else 0.0
    return View(Line(marked * u, 0.0), stretch * feet(X, u))


def held_norm(first: float, last: float) -> float:
    """The norm whose ruler stands still: 1, or the nearer size of the ends if both lie past it."""
    return float(np.median([abs(first), 1.0, abs(last)]))
