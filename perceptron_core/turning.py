"""What a unit vector finds as it turns in the plane."""

import numpy as np

from perceptron_core.cuts import separation_by_angle
from perceptron_core.directions import spread_along
from perceptron_core.geometry import direction
from perceptron_core.types import Array

_WHOLE_DEGREES = np.radians(np.arange(180.0))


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


def shortest_turn(start: float, end: float) -> float:
    """The angle that points as `end` does and is at most half a turn from `start`."""
    return start + (end - start + np.pi) % (2 * np.pi) - np.pi
