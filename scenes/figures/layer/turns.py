"""The neurons take turns. A turn's progress runs evenly from 0 to 1, one for each neuron."""

import numpy as np

from perceptron_core.types import Array
from perceptron_viz.drawing.motion import ease_each


def in_turn(progress: float, count: int) -> Array:
    """Each neuron's progress."""
    return np.clip(progress * count - np.arange(count), 0, 1)


def spotlight(turns: Array) -> Array:
    """How brightly each is lit: fully for all but the ends of its turn."""
    return ease_each(7 * np.minimum(turns, 1 - turns))


def passed(progress: float, count: int) -> Array:
    """How far a tour of that many stops has left each behind, or has reached the last."""
    legs = (count - 1) * progress - np.append(np.arange(count - 1) + 0.3, count - 1.3)
    return ease_each(6 * legs)


def flight(turns: Array) -> Array:
    """How far each one's numbers have flown. They can be read before and after."""
    return np.clip((turns - 0.25) / 0.5, 0, 1)
