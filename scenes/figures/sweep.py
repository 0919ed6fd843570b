"""One turn of a vector, which rests twice and ends as fast as it starts, so that it can loop."""

import math

from perceptron_core.geometry import angle_of
from perceptron_core.turning import best_and_worst_angle
from perceptron_core.types import Array
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.motion import ease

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
