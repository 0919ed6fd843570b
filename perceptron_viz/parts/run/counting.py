"""Playing a run's updates in a fixed time, however many there are."""

import math

import numpy as np

from perceptron_core.types import Array, Indices, floats
from perceptron_viz.drawing.motion import ease, mix

_FEW_UPDATES = 30
_MOST_STATES = 400


def count_up(progress: float, total: int, wait: float = 0.1) -> float:
    """A count from 0 to `total`. Many updates gather speed and then settle.

    A few ease in one by one, each after the share `wait` of its time.
    """
    if total > _FEW_UPDATES:
        return total * math.pow(ease(progress), math.log10(total))
    done, part = divmod(progress * total, 1)
    return done + ease((part - wait) / (0.9 - wait))


def count_on(progress: float, first: float, last: float) -> float:
    """A count that may grow by many powers of ten, and is seen to move all the way."""
    if not 0 < progress < 1:
        return last if progress > 0 else first
    return math.pow(mix(math.pow(first, 1 / 6), math.pow(last, 1 / 6), progress), 6)


def sampled(updates: int) -> Indices:
    """The counts from 0 to `updates` that are drawn: all, or enough for linear and log axes."""
    if updates <= _MOST_STATES:
        return np.arange(updates + 1)
    even, early = np.linspace(0, updates, 300), np.geomspace(1, updates, 100)
    return np.unique(np.concatenate([even, early]).round().astype(np.intp))


def between(states: Array, updates: float) -> Array:
    """The row of `states` at a count. Between whole counts it moves straight to the next."""
    before = min(int(updates), len(states) - 2)
    return floats(mix(states[before], states[before + 1], min(1.0, updates - before)))
