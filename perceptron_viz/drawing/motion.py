"""Easing. A progress runs from 0 to 1."""

from typing import TypeVar

import numpy as np

from perceptron_core.types import Array

Value = TypeVar("Value", float, Array)


def clamp(progress: float) -> float:
    return 0.0 if progress <= 0 else 1.0 if progress >= 1 else float(progress)


def _smoothstep(progress: Value) -> Value:
    return progress * progress * (3 - 2 * progress)


def ease(progress: float) -> float:
    """Start and stop gently. Progress outside 0..1 is clamped."""
    return _smoothstep(clamp(progress))


def ease_each(progress: Array) -> Array:
    return _smoothstep(np.clip(progress, 0, 1))


def mix(start: Value, end: Value, progress: float) -> Value:
    """Exactly `start` at 0 and exactly `end` at 1."""
    return start * (1 - progress) + end * progress


def mix_each(start: Array, end: Array, progress: Array) -> Array:
    """Move each of n rows from `start` to `end` by its own (n,) progress."""
    return start * (1 - progress[:, None]) + end * progress[:, None]


def stagger(progress: float, order: Array, lag: float = 0.5) -> Array:
    """Eased progress of n things that set off in turn, those with the least `order` first.

    The last one sets off when the linear `progress` reaches `lag`.
    """
    if progress <= 0 or progress >= 1:
        return np.full(len(order), clamp(progress))
    delays = lag * (order - order.min()) / (np.ptp(order) or 1)
    return ease_each((progress - delays) / (1 - lag))
