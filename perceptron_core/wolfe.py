"""Wolfe's nearest-point algorithm in long decimals, for a hull too near the origin for floats."""

from decimal import Decimal, localcontext
from typing import Any

import numpy as np
from numpy.typing import NDArray

from perceptron_core.types import Array, Mask, Undefined

Decimals = NDArray[Any]

_DIGITS = 240
_MAX_WORK = 10_000_000  # Multiplications: a few seconds.


def solve_in_decimals(A: Array, guess: Mask, touching: float) -> Array | None:
    """The shortest z with Az ≥ 1, or None if the rows' hull comes within `touching` of the origin.

    The search starts from the `guess` rows.
    """
    with localcontext(prec=_DIGITS):
        rows = np.array([[Decimal(entry) for entry in row] for row in A])
        face = _Face(rows)
        for row in rows[guess]:
            face.add(row)
        face.shares += Decimal(1) / len(face.shares)
        while True:
            nearest = face.settle()
            squared = nearest @ nearest
            if squared <= Decimal(touching) ** 2:
                return None
            shadows = rows @ nearest
            if shadows.min() >= squared * (1 - Decimal("1e-15")):
                return np.array(nearest / squared, dtype=np.float64)
            face.add(rows[shadows.argmin()])
            face.spend(rows.size)


class _Face:
    """A point of the hull, as `shares` of some `corners`.

    `inverse` is that of the corners' Gram matrix with a constant added throughout, which makes it
    invertible. Its row sums are then in proportion to the shares nearest the origin.
    """

    def __init__(self, rows: Decimals) -> None:
        self.constant = np.abs(rows).max() ** 2
        self.corners = rows[:0]
        self.shares = np.empty(0, dtype=object)
        self.inverse = np.empty((0, 0), dtype=object)
        self.work = 0

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > _MAX_WORK:
            raise Undefined("the margin is too thin to measure; standardise the features")

    def add(self, row: Decimals) -> None:
        """Take one more corner, with no share yet, unless it lies in the flat of the others."""
        overlaps = self.corners @ row + self.constant
        along = self.inverse @ overlaps
        border = np.array([*along, Decimal(-1)])
        remainder = row @ row + self.constant - overlaps @ along
        if remainder <= self.constant * Decimal("1e-120"):
            return
        grown = np.outer(border, border / remainder)
        grown[:-1, :-1] += self.inverse
        self.inverse = grown
        self.corners = np.vstack([self.corners, row])
        self.shares = np.array([*self.shares, Decimal(0)])
        self.spend(2 * self.inverse.size + self.corners.size)

    def drop(self, corner: int) -> None:
        kept = np.arange(len(self.shares)) != corner
        border = self.inverse[corner]
        self.inverse = (self.inverse - np.outer(border, border / border[corner]))[kept][:, kept]
        self.corners, self.shares = self.corners[kept], self.shares[kept]
        self.spend(self.inverse.size)

    def settle(self) -> Decimals:
        """Slide towards the origin, dropping each corner whose share runs out; give the point."""
        while (target := self.inverse.sum(axis=1)).min() < 0:
            target /= target.sum()
            falling = np.flatnonzero(target < 0)
            room = self.shares[falling] / (self.shares[falling] - target[falling])
            self.shares += room.min() * (target - self.shares)
            self.drop(falling[room.argmin()])
        self.shares = target / target.sum()
        nearest: Decimals = self.shares @ self.corners
        return nearest
