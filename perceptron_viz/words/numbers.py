"""Numbers as they are written in pictures: a real minus sign, and never −0.00."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.types import Array


@dataclass(frozen=True)
class Format:
    decimals: int
    exponent: int = 0
    """A power of ten that is written after every value, so that the width stays fixed."""

    @classmethod
    def fitting(cls, values: ArrayLike, decimals: int | None = None) -> "Format":
        """One format for all of `values`, with about three figures in the largest."""
        array = np.asarray(values)
        largest = float(np.abs(array).max(initial=0))
        if array.dtype.kind in "iub" and largest < 1e9 and not decimals:
            return cls(0)
        power = math.floor(math.log10(largest)) if 0 < largest < math.inf else 0
        if power >= 6 or (power < -3 and decimals is None):
            return cls(2, power)
        if decimals is None:
            decimals = 1 - power if power < -1 else max(0, min(2, 3 - power))
        return cls(decimals)

    def __call__(self, value: float) -> str:
        mantissa = value / 10.0**self.exponent
        grouping = "," if abs(mantissa) >= 10_000 else ""
        text = f"{mantissa:z{grouping}.{self.decimals}f}"
        return (f"{text}e{self.exponent}" if self.exponent else text).replace("-", "−")


def number(value: float, decimals: int | None = None) -> str:
    """One number for a caption. Integers have no decimals."""
    return Format.fitting(value, decimals)(value)


def pair(vector: ArrayLike) -> str:
    """A vector for a caption, such as (0.56, 0.83)."""
    write = Format.fitting(vector)
    return f"({', '.join(write(entry) for entry in np.asarray(vector))})"


def degrees(radians: float) -> str:
    return f"{round(math.degrees(radians)) % 360}°"


def signed_degrees(radians: float) -> str:
    return f"{number(round(math.degrees(radians)))}°"


def plural(count: int, noun: str, nouns: str | None = None) -> str:
    return f"{number(count)} {noun if count == 1 else nouns or noun + 's'}"


def tick_label(value: float) -> str:
    """A round value, as briefly as it can be written."""
    if value != 0 and not 1e-3 <= abs(value) < 1e5:
        mantissa, exponent = f"{value:.9e}".split("e")
        return f"{float(mantissa):.10g}e{int(exponent)}".replace("-", "−")
    return f"{value:z.10g}".replace("-", "−")


def round_steps(least: float) -> tuple[float, float]:
    """The smallest of 1, 2 or 5 times a power of ten that is ≥ `least`, and the next such step."""
    power = 10.0 ** math.floor(math.log10(least))
    steps = [factor * power for factor in (1, 2, 5, 10, 20) if factor * power >= least * (1 - 1e-9)]
    return steps[0], steps[1]


def multiples(step: float, low: float, high: float) -> Array:
    """The multiples of `step` from `low` to `high`."""
    first, last = math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9)
    return (first + np.arange(last - first + 1, dtype=float)) * step


def out_of(count: int, total: int) -> str:
    return f"{number(count)} of {number(total)}"
