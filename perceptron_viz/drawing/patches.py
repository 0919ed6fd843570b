"""Patches: the rectangles of pixels in which a frame differs from the one before it."""

from collections.abc import Iterable
from typing import NamedTuple

CELL = 16
"""Patches start on multiples of this, so they split none of a video's 2 x 2 blocks of colour."""


class Patch(NamedTuple):
    """In pixels from the top left. `right` and `bottom` are just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def whole(cls, size: tuple[int, int]) -> "Patch":
        return cls(0, 0, *size)

    @property
    def slices(self) -> tuple[slice, slice]:
        """Its rows and columns in an image."""
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def overlaps(self, other: "Patch") -> bool:
        left, top, right, bottom = self
        return left < other[2] and other[0] < right and top < other[3] and other[1] < bottom

    def joined(self, other: "Patch") -> "Patch":
        return Patch(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))


def merge(patches: Iterable[Patch]) -> list[Patch]:
    """Patches that cover all of these, and do not overlap each other."""
    merged: list[Patch] = []
    for patch in set(patches):
        if patch.left < patch.right and patch.top < patch.bottom:
            while met := next(filter(patch.overlaps, merged), None):
                merged.remove(met)
                patch = patch.joined(met)
            merged.append(patch)
    return merged
