"""Numbers as a viewer reads them: with a real minus sign, and never −0.00.

They are written with a decimal point. `Numerals` gives them a language's signs as they are shown.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np
from babel.numbers import get_decimal_symbol, get_group_symbol
from numpy.typing import ArrayLike

from perceptron_core.types import Array


class Written(str):
    """A number or vector as it is written. Plural rules and a scene's facts use its `value`."""

    value: ArrayLike

    @classmethod
    def of(cls, value: ArrayLike, text: str) -> Self:
        written = cls(text)
        written.value = value
        return written


class Numerals:
    """A language's signs for decimals, for thousands and between a vector's entries."""

    def __init__(self, language: str) -> None:
        point, group = get_decimal_symbol(language), get_group_symbol(language)
        self.separator = ";" if point == "," else ","
        self._signs = None if point + group == ".," else str.maketrans(".,", point + group)

    def __call__(self, text: str) -> str:
        if self._signs is None:
            return text
        return f"{self.separator} ".join(part.translate(self._signs) for part in text.split(", "))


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

    def rounded(self, value: float) -> float:
        """The value that is written, so that arithmetic on it can be checked by hand."""
        return round(float(value), self.decimals - self.exponent)

    def at_rest(self, value: float) -> str:
        """With no trailing zeros, unless a small value would then read as exactly 0."""
        mantissa, e, exponent = self(value).partition("e")
        trimmed = mantissa.rstrip("0").rstrip(".") if "." in mantissa else mantissa
        if trimmed == "0":
            return "0" if abs(value) < 1e-9 * 10.0**self.exponent else self(value)
        return trimmed + e + exponent


def narrow_format(values: ArrayLike) -> Format:
    """Three figures in the largest value, so that any of them fits in a node."""
    largest = float(np.abs(values).max())
    if largest < 10:
        return Format.fitting(np.asarray(values, dtype=float))
    return Format.fitting(largest, int(largest < 100))


def fewest_decimals(values: ArrayLike, below: int = 2) -> int | None:
    """The fewest that write all the values in full, unless that takes `below` or more."""
    array = np.asarray(values, dtype=float)
    rounding = 1e-9 * np.abs(array).max()
    return next((n for n in range(below) if np.abs(array - array.round(n)).max() <= rounding), None)


def brief_format(values: ArrayLike, full: Callable[[ArrayLike], Format] = Format.fitting) -> Format:
    """The `full` format without the decimals that are 0 in all the values."""
    write = full(values)
    decimals = fewest_decimals(values, write.decimals)
    return write if write.exponent or decimals is None else Format(decimals)


def number(value: float, decimals: int | None = None) -> Written:
    """One number, to at most these decimals. With them, a share never rounds to 0 or 1."""
    while decimals and decimals < 6 and 0 < value < 1 and round(value, decimals) in (0, 1):
        decimals += 1
    return Written.of(value, Format.fitting(value, decimals).at_rest(value))


def adding_up(terms: ArrayLike, decimals: int | None = None) -> tuple[Array, float, int]:
    """(k,) terms and their sum, rounded so that they still add up; and the decimals that it took.

    The sum is rounded truly. By default it keeps two figures, even where large terms cancel.
    """
    exact = np.asarray(terms, dtype=float)
    total, largest = float(exact.sum()), float(np.abs(exact).max())
    if decimals is None:
        size = abs(total) if abs(total) > 1e-7 * largest else largest or 1.0
        decimals = max(0 if size >= 1000 else 2, 1 - math.floor(math.log10(size)))
    steps = exact * 10.0**decimals
    rounded, whole = np.rint(steps), round(total * 10.0**decimals)
    # The terms that were nearest to rounding the other way make up the difference.
    missing = round(whole - rounded.sum())
    rounded[np.argsort(np.sign(missing) * (rounded - steps))[: abs(missing)]] += np.sign(missing)
    return rounded / 10.0**decimals, whole / 10.0**decimals, decimals


def equals_sign(values: ArrayLike) -> str:
    """Maths for "=" if `number` writes all the values in full, and else for "≈"."""
    flat = np.ravel(values).tolist()
    written = [float(number(value).replace("−", "-").replace(",", "")) for value in flat]
    return "=" if np.allclose(written, flat, rtol=1e-9, atol=1e-12) else "approx"


def brief(value: float, *, bracketed: bool = False) -> Written:
    """As `number`, without needless decimals. A negative factor is `bracketed`."""
    text = brief_format(round(value, 10))(value)
    return Written.of(value, f"({text})" if bracketed and text.startswith("−") else text)


def signed(text: str) -> str:
    """A written number with its sign, even if that is a plus."""
    return text if text.startswith("−") else f"+{text}"


def pair(vector: ArrayLike) -> Written:
    """A vector for a caption, such as (0.56, 0.83)."""
    write = Format.fitting(vector)
    return Written.of(
        vector, f"({', '.join(write.at_rest(entry) for entry in np.asarray(vector))})"
    )


def brief_pair(vector: Array) -> Written:
    """As `pair`, without needless decimals in any entry."""
    return Written.of(vector, f"({', '.join(map(brief, vector))})")


def degrees(radians: float, *, signed: bool = False) -> Written:
    """In whole degrees, from 0 to 359 unless it is `signed`."""
    whole = round(math.degrees(radians))
    whole = whole if signed else whole % 360
    return Written.of(whole, f"{number(whole)}°")


def short(value: float) -> Written:
    """A round value, or one that the user typed, for a caption."""
    return Written.of(value, tick_label(value))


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
