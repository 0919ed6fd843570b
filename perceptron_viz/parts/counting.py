"""Playing a run's updates in a fixed time, however many there are."""

import math

from perceptron_viz.drawing.motion import ease, mix

FEW_UPDATES = 30


def count_up(progress: float, total: int, wait: float = 0.1) -> float:
    """A count from 0 to `total`. Many updates gather speed and then settle.

    A few ease in one by one, each after the share `wait` of its time.
    """
    if total > FEW_UPDATES:
        return total * math.pow(ease(progress), math.log10(total))
    done, part = divmod(progress * total, 1)
    return done + ease((part - wait) / (0.9 - wait))


def count_on(progress: float, first: float, last: float) -> float:
    """A count that may grow by many powers of ten, and is seen to move all the way."""
    if not 0 < progress < 1:
        return last if progress > 0 else first
    return math.pow(mix(math.pow(first, 1 / 6), math.pow(last, 1 / 6), progress), 6)
