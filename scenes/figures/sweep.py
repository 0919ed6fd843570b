"""One turn of a vector, which rests twice and ends as fast as it starts, so that it can loop."""

import math

import numpy as np

from perceptron_core.cuts import separation_by_angle
from perceptron_core.directions import spread_along
from perceptron_core.geometry import angle_of, direction
from perceptron_core.types import Array
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.motion import ease

_WHOLE_DEGREES = np.radians(np.arange(180.0))
_RUN_UP = math.radians(140)


class Turn:
    """It starts at the vector `first`, if given, and rests at the angles `apart` and `mixed`."""

    def __init__(self, data: Dataset, first: Array | None) -> None:
        labels = None if data.y is None else data.y[data.shown]
        best, worst = best_and_worst_angle(data.X[data.shown], labels)
        self.start = best - _RUN_UP if first is None else angle_of(first)
        self.apart = best if first is None else self.start + (best - self.start) % math.pi
        self.mixed = self.apart + (worst - self.apart) % math.pi

    def angle(self, out: float, across: float, home: float, seconds: tuple[float, float]) -> float:
        """At the linear progress of its three moves. The first and the last take `seconds`."""
        first, last = self.apart - self.start, self.start + math.tau - self.mixed
        eased = first * ease(out) + (self.mixed - self.apart) * ease(across) + last * ease(home)
        # The harmonic mean of those two moves' speeds lets neither overshoot.
        speed = 2 * first * last / (first * seconds[1] + last * seconds[0])
        lead = seconds[0] * out * (1 - out) ** 2 - seconds[1] * home**2 * (1 - home)
        return self.start + eased + speed * lead


def best_and_worst_angle(X: Array, y: Array | None) -> tuple[float, float]:
    """The whole degrees, in radians, at which one cut parts the classes best and worst.

    The best points at the positive class. Ties go by how far apart the classes' means land.
    Without classes they are the angles of the widest and the narrowest spread.
    """
    directions = direction(_WHOLE_DEGREES)
    spreads = spread_along(X, directions)
    if y is None:
        return float(_WHOLE_DEGREES[spreads.argmax()]), float(_WHOLE_DEGREES[spreads.argmin()])
    gaps = directions @ (X[y > 0].mean(axis=0) - X[y < 0].mean(axis=0))
    contrast = np.abs(gaps) / np.maximum(spreads, 1e-9 * spreads.max() or 1.0)
    worst, *_, best = np.lexsort((contrast, separation_by_angle(X, y, _WHOLE_DEGREES)))
    return float(_WHOLE_DEGREES[best] + np.pi * (gaps[best] < 0)), float(_WHOLE_DEGREES[worst])
