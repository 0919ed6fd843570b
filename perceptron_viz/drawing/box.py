"""Rectangles on the stage, whose origin is the frame's centre, with x right and y up."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.types import Array

Point = Array | tuple[float, float]

# Anchors: a place in a box, from (-1, -1) at its bottom left to (1, 1) at its top right.
CENTRE, LEFT, RIGHT, TOP, BOTTOM = (0.0, 0.0), (-1.0, 0.0), (1.0, 0.0), (0.0, 1.0), (0.0, -1.0)


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, points: ArrayLike) -> "Box":
        """The smallest box that holds the (..., 2) points."""
        flat = np.asarray(points, dtype=float).reshape(-1, 2)
        return cls(*flat.min(axis=0).tolist(), *flat.max(axis=0).tolist())

    @classmethod
    def sized(cls, width: float, height: float, at: Point, anchor: Point = CENTRE) -> "Box":
        """A box of that size with its `anchor` on `at`."""
        left = float(at[0]) - (float(anchor[0]) + 1) * width / 2
        bottom = float(at[1]) - (float(anchor[1]) + 1) * height / 2
        return cls(left, bottom, left + width, bottom + height)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def corners(self) -> Array:
        """(4, 2), anticlockwise from the bottom left."""
        left, bottom, right, top = self
        return np.array([[left, bottom], [right, bottom], [right, top], [left, top]])

    def at(self, anchor: Point = CENTRE) -> Array:
        x = self.left + (anchor[0] + 1) * self.width / 2
        return np.array([x, self.bottom + (anchor[1] + 1) * self.height / 2])

    def inset(self, margin: float) -> "Box":
        return self.trimmed(margin, margin, margin, margin)

    def trimmed(
        self, left: float = 0, bottom: float = 0, right: float = 0, top: float = 0
    ) -> "Box":
        return Box(self.left + left, self.bottom + bottom, self.right - right, self.top - top)

    def split(self, *shares: float, gap: float = 0.4, across: bool | None = None) -> list["Box"]:
        """Boxes left to right (`across`) or top to bottom; by default along the longer side."""
        if across is None:
            across = self.width >= self.height
        room = (self.width if across else self.height) - gap * (len(shares) - 1)
        boxes, used = [], 0.0
        for share in shares:
            length = room * share / sum(shares)
            if across:
                boxes.append(self._replace(left=self.left + used, right=self.left + used + length))
            else:
                boxes.append(self._replace(top=self.top - used, bottom=self.top - used - length))
            used += length + gap
        return boxes

    def chord(self, through: Point, direction: Point) -> tuple[float, float] | None:
        """The range of t for which `through + t * direction` is inside, or None if it never is."""
        low, high = -math.inf, math.inf
        for start, step, near, far in (
            (float(through[0]), float(direction[0]), self.left, self.right),
            (float(through[1]), float(direction[1]), self.bottom, self.top),
        ):
            if step != 0:
                enters, leaves = sorted(((near - start) / step, (far - start) / step))
                low, high = max(low, enters), min(high, leaves)
            elif not near <= start <= far:
                return None
        return (low, high) if -math.inf < low < high else None


def where_positive(polygon: Array, values: Array) -> Array:
    """The part of a convex (m, d) polygon where a linear function, given at its corners, is ≥ 0."""
    kept = []
    for index, (corner, value) in enumerate(zip(polygon, values, strict=True)):
        before, value_before = polygon[index - 1], values[index - 1]
        if (value >= 0) != (value_before >= 0):
            kept.append(before + (corner - before) * value_before / (value_before - value))
        if value >= 0:
            kept.append(corner)
    return np.array(kept).reshape(-1, polygon.shape[1])
