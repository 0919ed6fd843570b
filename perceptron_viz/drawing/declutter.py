"""Keeps text from touching other text, by fading whichever matters less."""

from functools import lru_cache
from itertools import chain

import numpy as np

from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import Lettering, Mark
from perceptron_viz.drawing.motion import ease

_CLEARANCE = 0.07
"""Text is whole at this distance from other text or from its clip's edge, and gone on contact."""
_SOLID = 0.1
"""The opacity from which text displaces other text entirely."""


def declutter(marks: list[Mark]) -> None:
    """Fade ranked text, in place. The fade follows the distance, so moving text never pops."""
    texts = [(index, mark) for index, mark in enumerate(marks) if isinstance(mark, Lettering)]
    texts.sort(key=lambda entry: entry[1].rank)
    if not texts or texts[-1][1].rank <= 0:
        return
    touches = _touches(tuple([mark.box for _, mark in texts]))
    opacities = [mark.opacity for _, mark in texts]
    for position, (index, mark) in enumerate(texts):
        if mark.rank <= 0:
            continue
        kept = _room_inside_clip(mark)
        if others := touches.get(position):
            kept *= 1 - max(touch * min(1, opacities[other] / _SOLID) for other, touch in others)
        if kept < 1:
            opacities[position] *= kept
            marks[index] = mark.faded(kept)


@lru_cache(maxsize=1)
def _touches(boxes: tuple[Box, ...]) -> dict[int, list[tuple[int, float]]]:
    """For each box, the earlier ones that are too close, and how much so: 1 is contact."""
    left, bottom, right, top = np.fromiter(chain.from_iterable(boxes), float).reshape(-1, 4).T
    one_way = np.maximum(left[:, None] - right, bottom[:, None] - top)
    gaps = np.maximum(one_way, one_way.T)
    touches: dict[int, list[tuple[int, float]]] = {}
    for place in np.flatnonzero(gaps < _CLEARANCE).tolist():
        later, earlier = divmod(place, len(boxes))
        if earlier < later:
            touches.setdefault(later, []).append((earlier, 1 - ease(gaps.item(place) / _CLEARANCE)))
    return touches


def _room_inside_clip(mark: Lettering) -> float:
    box, clip = mark.box, mark.clip
    if clip is None:
        return 1.0
    room = min(
        box.left - clip.left, box.bottom - clip.bottom, clip.right - box.right, clip.top - box.top
    )
    return min(1.0, max(0.0, room / _CLEARANCE))
