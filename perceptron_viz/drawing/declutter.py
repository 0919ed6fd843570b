"""Keeps text from touching other text, by fading whichever matters less."""

from dataclasses import replace

import numpy as np

from perceptron_viz.drawing.marks import Lettering, Mark
from perceptron_viz.drawing.motion import ease_each

_CLEARANCE = 0.07
"""Text is whole at this distance from other text or from its clip's edge, and gone on contact."""
_SOLID = 0.1
"""The opacity from which text displaces other text entirely."""


def declutter(marks: list[Mark]) -> None:
    """Fade ranked text, in place. The fade follows the distance, so moving text never pops."""
    texts = [(index, mark) for index, mark in enumerate(marks) if isinstance(mark, Lettering)]
    texts.sort(key=lambda entry: entry[1].rank)
    if not texts or texts[-1][1].rank == 0:
        return
    boxes = np.array([mark.box for _, mark in texts])
    low, high = boxes[:, :2], boxes[:, 2:]
    one_way = (low[:, None] - high).max(axis=2)
    gaps = np.maximum(one_way, one_way.T)
    close: dict[int, list[int]] = {}
    for later, earlier in np.argwhere(np.tril(gaps < _CLEARANCE, -1)).tolist():
        close.setdefault(later, []).append(earlier)

    opacities = np.array([mark.opacity for _, mark in texts])
    for position, (index, mark) in enumerate(texts):
        if mark.rank == 0:
            continue
        kept = _room_inside_clip(mark)
        if others := close.get(position):
            touching = 1 - ease_each(gaps[position, others] / _CLEARANCE)
            kept *= 1 - float((touching * np.minimum(1, opacities[others] / _SOLID)).max())
        if kept < 1:
            opacities[position] *= kept
            marks[index] = replace(mark, opacity=mark.opacity * kept)


def _room_inside_clip(mark: Lettering) -> float:
    box, clip = mark.box, mark.clip
    if clip is None:
        return 1.0
    room = min(
        box.left - clip.left, box.bottom - clip.bottom, clip.right - box.right, clip.top - box.top
    )
    return min(1.0, max(0.0, room / _CLEARANCE))
