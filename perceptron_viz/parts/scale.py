"""Scales: how far along an axis each value stands, and which values get ticks.

A scale knows nothing of the stage. One that zooms is made anew in every pose.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.types import Array, floats
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.words.numbers import multiples, round_steps, tick_label

FADE_BAND = 0.14
"""One level of ticks gives way to the next while their spacing changes by this share."""


def settled(closest: float, units: Sequence[float]) -> float:
    """A stage distance between ticks, from `closest` up, at which none is left half faded.

    `units` are the values that one stage unit stands for, wherever the axis comes to rest.
    """

    def unsettled(spacing: float) -> int:
        leasts = [spacing * unit for unit in units]
        return sum(math.log(round_steps(least)[0] / least) < FADE_BAND for least in leasts)

    return min((closest * 1.08**index for index in range(8)), key=unsettled)


class Tick(NamedTuple):
    value: float
    label: str
    opacity: float = 1.0


@dataclass(frozen=True)
class Scale:
    """Even from `low` to `high`. Its ticks are round, and whole numbers with `whole`.

    `marks` are values to tick in their place. A `gap` is the least share of the axis between ticks.
    """

    low: float
    high: float
    _: KW_ONLY
    whole: bool = False
    marks: Sequence[float] = ()
    write: Callable[[float], str] = tick_label

    def _warp(self, values: ArrayLike) -> Array:
        return floats(values)

    def shares(self, values: ArrayLike) -> Array:
        """How far along the axis the values stand: 0 at `low`, and 1 at `high`."""
        low, high = self._warp((self.low, self.high))
        return floats((self._warp(values) - low) / (high - low or 1))

    def between(self, start: float, end: float, progress: float) -> float:
        """The value that stands that share of the way from one value to another."""
        return mix(start, end, progress)

    def ticks(self, gap: float, opacity: float = 1.0) -> list[Tick]:
        return self.ticks_at(self.marks or self._round_values(gap), opacity)

    def ticks_at(self, values: Iterable[float], opacity: float = 1.0) -> list[Tick]:
        return [Tick(float(value), self.write(value), opacity) for value in values]

    def _round_values(self, gap: float) -> Iterable[float]:
        step = round_steps(max(gap * (self.high - self.low), self.whole))[0]
        return multiples(step, self.low, self.high)

    def fading_ticks(self, least: float) -> list[Tick]:
        """For an even scale that zooms: round values at least `least` apart, which never pop.

        Ticks that are about to crowd fade out, and only then do those of the next level fade in.
        """
        fine, coarse = round_steps(least)
        room = math.log(fine / least) / FADE_BAND
        shown = dict.fromkeys(multiples(fine, self.low, self.high).tolist(), ease(2 * room - 1))
        if room < 1:
            for value in multiples(coarse, self.low, self.high).tolist():
                nearest = round(value / fine) * fine
                if math.isclose(nearest, value, abs_tol=1e-6 * fine):
                    shown[nearest] = 1.0
                else:
                    shown[value] = ease(1 - 2 * room)
        return [Tick(value, self.write(value), own) for value, own in shown.items() if own > 0]


@dataclass(frozen=True)
class LogScale(Scale):
    """Even in log(value + `shift`), so a shift of 1 holds 0. Lesser values rest on its end."""

    shift: float = 0.0

    def _warp(self, values: ArrayLike) -> Array:
        return floats(np.log10(np.maximum(floats(values), min(self.low, self.high)) + self.shift))

    def between(self, start: float, end: float, progress: float) -> float:
        return float(10 ** mix(self._warp(start), self._warp(end), progress) - self.shift)

    def _round_values(self, gap: float) -> Iterable[float]:
        low, high = np.log10(sorted((self.low or self.shift, self.high)))
        return 10 ** multiples(max(1, math.ceil(gap * (high - low))), low, high)


class RootScale(Scale):
    """Even in the square root, from 0. It has ticks at its ends, and two round ones between."""

    def _warp(self, values: ArrayLike) -> Array:
        return np.sqrt(floats(values))

    def between(self, start: float, end: float, progress: float) -> float:
        return mix(math.sqrt(start), math.sqrt(end), progress) ** 2

    def _round_values(self, gap: float) -> Iterable[float]:
        return sorted({0, self.high, *(round_steps(self.high * part)[0] for part in (0.035, 0.19))})


@dataclass(frozen=True)
class BlendedScale(Scale):
    """An even scale that has turned into `other` by the share `progress`."""

    other: Scale
    progress: float

    def shares(self, values: ArrayLike) -> Array:
        even = super().shares(values)
        return mix(even, self.other.shares(values), self.progress) if self.progress else even
