"""What two frames' marks have in common, and which pixels the others may touch."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import Dots, Lettering, Lines, Mark, Raster
from perceptron_viz.drawing.painter import HALO_WIDTH, marker_reach
from perceptron_viz.drawing.patches import CELL, Patch, merge

_SOFT_EDGE = 2
"""Pixels beyond a shape that smoothing and rounding can reach."""


class Placed(NamedTuple):
    mark: Mark
    look: tuple[object, ...]
    """Equal for marks that paint alike."""
    patch: Patch


class Changes:
    """Follows the frames of a camera of `size`, at `scale` pixels per stage unit."""

    def __init__(self, size: tuple[int, int], scale: float) -> None:
        self._size = size
        self._scale = scale
        self.placed: list[Placed] = []
        """The latest frame's marks."""
        self.unchanged = 0
        """How many of them, from the first, are as in the frame before."""

    def advance(self, marks: Sequence[Mark]) -> list[Patch]:
        """Take the next frame, and return patches outside which it is the same as the last."""
        before, self.placed, self.unchanged = self.placed, [], 0
        positions = {entry.look: index for index, entry in enumerate(before)}
        changed: list[Placed] = []
        # Marks are matched in order, since two that swap places may paint differently.
        matched = 0
        for mark in marks:
            expected = before[matched] if matched < len(before) else None
            look = expected.look if expected and expected.mark is mark else _look(mark)
            position = matched if expected and expected.look == look else positions.get(look, -1)
            if position >= matched:
                changed += before[matched:position]
                matched = position + 1
                self.placed.append(before[position])
                self.unchanged += not changed
            else:
                self.placed.append(Placed(mark, look, self._patch(mark)))
                changed.append(self.placed[-1])
        return merge(entry.patch for entry in changed + before[matched:])

    def _patch(self, mark: Mark) -> Patch:
        left, bottom, right, top = _extent(mark)
        (width, height), scale = self._size, self._scale
        if clip := mark.clip:
            left, bottom = max(clip.left, left), max(clip.bottom, bottom)
            right, top = min(clip.right, right), min(clip.top, top)
        # With the limit first, a coordinate that is not a number gives way to it.
        return Patch(
            int(max(0, width / 2 + left * scale - _SOFT_EDGE)) // CELL * CELL,
            int(max(0, height / 2 - top * scale - _SOFT_EDGE)) // CELL * CELL,
            int(min(width, (width / 2 + right * scale + _SOFT_EDGE) // CELL * CELL + CELL)),
            int(min(height, (height / 2 - bottom * scale + _SOFT_EDGE) // CELL * CELL + CELL)),
        )


def _look(mark: Mark) -> tuple[object, ...]:
    values = vars(mark).values()
    if isinstance(mark, Lettering):
        return tuple(values)
    return type(mark), *(
        [(value.shape, value.tobytes()) if type(value) is np.ndarray else value for value in values]
    )


def _extent(mark: Mark) -> Box:
    """A box on the stage that holds all of a mark's ink."""
    if isinstance(mark, Raster):
        return mark.box
    if isinstance(mark, Lettering):
        # A number that is wider than the room kept for it sticks out of the mark's own box.
        left, bottom, right, top = mark.box
        x, em = mark.origin[0], mark.size
        for outline, offset, _, _ in mark.runs:
            left = min(left, x + (offset + outline.box.left) * em)
            right = max(right, x + (offset + outline.box.right) * em)
        rim = HALO_WIDTH * em
        return Box(left - rim, bottom - rim, right + rim, top + rim)
    reach = marker_reach(mark) if isinstance(mark, Dots) else 0.0
    reach = mark.width / 2 if isinstance(mark, Lines) else reach
    return Box.around(vars(mark)["points"]).inset(-reach)
