"""Keeps a ruler's own numbers from crowding a reading that is written on it."""

import math
from collections.abc import Iterable
from dataclasses import replace

from perceptron_core.types import Array
from perceptron_viz.drawing.marks import Lettering, Mark
from perceptron_viz.drawing.motion import ease

_GONE, _WHOLE = 0.4, 0.55
"""Stage distances from the reading to the nearest edge of a number."""


def clear_of(marks: Iterable[Mark], reading: Array, strength: float) -> list[Mark]:
    """The marks, with their text faded by up to `strength` near the stage point `reading`."""
    cleared = []
    x, y = reading.tolist()
    for mark in marks:
        left = 1.0
        if isinstance(mark, Lettering):
            box = mark.box
            gap = math.hypot(
                max(box.left - x, 0, x - box.right), max(box.bottom - y, 0, y - box.top)
            )
            left -= strength * ease((_WHOLE - gap) / (_WHOLE - _GONE))
        cleared.append(mark if left == 1 else replace(mark, opacity=mark.opacity * left))
    return cleared
