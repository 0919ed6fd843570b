"""How much of the picture a label would hide, by which to choose its place."""

import numpy as np

from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import Box, Point

_BERTH = 0.17


def nearness(centres: Array, size: Point, taken: Array) -> Array:
    """(k, n): 1 where a label of this size covers a stage point, falling to 0 as it clears it."""
    gaps = np.maximum(np.abs(centres[:, None] - taken) - np.divide(size, 2), 0)
    return floats(np.maximum(1 - np.linalg.norm(gaps, axis=-1) / _BERTH, 0))


def crowding(centres: Array, size: Point, taken: Array, box: Box) -> Array:
    """(k,): about how many of the `taken` points each label hides. Leaving `box` is worse."""
    room, half = box.inset(0.08), np.divide(size, 2)
    outside = ((centres - half < room[:2]) | (centres + half > room[2:])).any(axis=1)
    return floats(nearness(centres, size, taken).sum(axis=1) + (1 + len(taken)) * outside)
