"""Typeset maths with slots for numbers. What follows a short number closes up behind it."""

from collections.abc import Sequence
from typing import NamedTuple

from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import Run
from perceptron_viz.drawing.outlines import Outline
from perceptron_viz.drawing.typeset import SLOT_PAINT, digit_outlines

BASELINE = 0.2
_SAME_LINE = 0.85
"""Ems between baselines: the parts of a fraction are nearer than this, and two lines are not."""


class _Slot(NamedTuple):
    left: float
    baseline: float
    width: float
    paint: int


def digits_width(text: str) -> float:
    """In ems."""
    return sum(digit_outlines()[char].box.width for char in text)


class Slots:
    """`outline` was set with a `typeset.slot` for each of the texts `widest`."""

    def __init__(self, outline: Outline, widest: Sequence[str]) -> None:
        self._slots = []
        for index, text in enumerate(widest, 1):
            first = next(piece for piece in outline.pieces if piece.paint // SLOT_PAINT == index)
            x, y = first.matrix.x0, first.matrix.y0
            self._slots.append(_Slot(x, y, digits_width(text), first.paint % SLOT_PAINT))
        self._before = [self._slots_before(slot.left, slot.baseline) for slot in self._slots]
        fixed = [piece for piece in outline.pieces if piece.paint < SLOT_PAINT]
        behind = [self._slots_before(piece.ink.left, piece.matrix.y0) for piece in fixed]
        self._stretches = {}
        for slots in dict.fromkeys(behind):
            own = tuple(p for p, theirs in zip(fixed, behind, strict=True) if theirs == slots)
            self._stretches[slots] = Outline(outline.source, own, Box.around([p.ink for p in own]))
        # Even with nothing but numbers in it, a formula's first run tells its source.
        self._stretches = self._stretches or {(): Outline(outline.source, (), Box(0, 0, 0, 0))}
        self._is_one_line = outline.box.height < 1.9 or len(self._slots) == 0

    def _slots_before(self, x: float, y: float) -> tuple[int, ...]:
        return tuple(
            index
            for index, slot in enumerate(self._slots)
            if slot.left + slot.width / 2 < x and abs(slot.baseline - y) < _SAME_LINE
        )

    def filled(self, texts: Sequence[str]) -> tuple[tuple[Run, ...], float]:
        """The runs with a text in each slot, and the ems of the width that they leave unused."""
        spare = [s.width - digits_width(text) for s, text in zip(self._slots, texts, strict=True)]
        runs = [Run(own, -sum(spare[i] for i in slots)) for slots, own in self._stretches.items()]
        digits = digit_outlines()
        for slot, before, text in zip(self._slots, self._before, texts, strict=True):
            x = slot.left - sum(spare[index] for index in before)
            for char in text:
                runs.append(Run(digits[char], x, slot.baseline - BASELINE, slot.paint))
                x += digits[char].box.width
        return tuple(runs), sum(spare) if self._is_one_line else 0.0
