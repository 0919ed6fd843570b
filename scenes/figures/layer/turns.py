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
