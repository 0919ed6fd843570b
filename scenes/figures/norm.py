"""A view that starts close on part of a plane, and draws back to the whole of it."""

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.types import Array
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.motion import mix
from perceptron_viz.parts.plane import Plane

_WORTHWHILE = 1.15
"""A smaller change of scale would only distract."""
_MOST_WIDENING = 1.6


def modest_growth(points: Array, feet: Array) -> float:
    """2, unless a view that held the (n, 2) feet at twice their distance would dwarf the points."""
    before, after = (np.ptp(np.vstack([(0, 0), points, k * feet]), axis=0) for k in (1, 2))
    return 2.0 if (after <= _MOST_WIDENING * before).all() else 1.5


class Zoom:
    """The close view holds the origin and each of the (..., 2) items of `content`."""

    def __init__(self, plane: Plane, *content: ArrayLike) -> None:
        self._plane = plane
        points = np.vstack([(0, 0), *(np.reshape(item, (-1, 2)) for item in content)])
        self._wide, close = (plane.scale, plane.origin), plane.fit(Box.around(points))
        self._close = close if close[0] > _WORTHWHILE * plane.scale else self._wide
        self.factor = self._close[0] / plane.scale
        """How much larger things are in the close view."""

    def look(self, widened: float) -> None:
        if self.factor > 1:
            (near, start), (far, end) = self._close, self._wide
            self._plane.move_to(mix(near, far, widened), mix(start, end, widened))
