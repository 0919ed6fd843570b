"""Text fitted to its room, placed on the stage, and backed where it needs to be."""

import math
from dataclasses import replace
from functools import lru_cache
from typing import Any

import cairo

from perceptron_viz.drawing.box import CENTRE, Box, Point
from perceptron_viz.drawing.marks import Lettering, Mark, Run
from perceptron_viz.drawing.outlines import POINTS_PER_EM, Outline, Piece
from perceptron_viz.drawing.stage import SMALLEST_TEXT
from perceptron_viz.drawing.theme import ROLES, Colour
from perceptron_viz.drawing.typeset import Typeface, set_words
from perceptron_viz.wording import shorten

_BACKGROUND = 1 + ROLES.index("background")
_MARGIN = 0.06
"""In ems. The text's halo adds to it, and rounds the corners."""
_LONGEST_TEXT = 400
_WIDEST_EMS = 42


def lettering(
    outline: Outline,
    size: float,
    colour: Colour,
    at: Point,
    anchor: Point = CENTRE,
    *,
    text: str | None = None,
    runs: tuple[Run, ...] | None = None,
    spare: float = 0.0,
    **look: Any,
) -> Lettering:
    """The mark with its `anchor` on the stage point `at`. `look` gives its other fields.

    `runs` are drawn in the outline's place, and leave `spare` ems of its width unused.
    """
    own = outline.box
    box = Box.sized((own.width - spare) * size, own.height * size, at, anchor)
    origin = (box.left - own.left * size, box.bottom - own.bottom * size)
    runs = (Run(outline),) if runs is None else runs
    return Lettering(text or outline.source, runs, origin, size, colour, box, **look)


def size_within(outline: Outline, largest: float, width: float, height: float = math.inf) -> float:
    """The largest em, up to `largest`, at which it fits."""
    return min(largest, width / (outline.box.width or 1), height / (outline.box.height or 1))


def line_length(whole: float, most: float, align: str) -> float:
    """The ems at which to break text that is `whole` long. Centred lines are about equal."""
    even = whole / math.ceil(whole / max(1, most - 2)) + 2.5
    return round(min(most - 0.1, even), 1) if align == "center" else math.floor(100 * most) / 100


@lru_cache(maxsize=1024)
def fit_words(
    text: str, face: Typeface, size: float, width: float, height: float, align: str | None
) -> tuple[Outline, float]:
    """The text and its size. It wraps if it has an `align`, then shrinks, and is then cut short."""
    text = shorten(text, _LONGEST_TEXT)
    while True:
        outline, ems = set_words(text, face), min(_WIDEST_EMS, width / size)
        if align and outline.box.width > ems:
            outline = set_words(text, face, line_length(outline.box.width, ems, align), align)
        fitting = size_within(outline, size, width, height)
        if fitting >= size or len(text) <= 2:
            return outline, size
        if size > SMALLEST_TEXT:
            size = max(SMALLEST_TEXT, 0.94 * size if align else fitting)
        else:
            share = 0.9 if align else fitting / size
            text = shorten(text, max(2, min(len(text) - 1, int(len(text) * share))))


def backed(mark: Mark) -> Mark:
    """Text on its plate, with which it fades as one. Any other mark is left as it is."""
    if not isinstance(mark, Lettering):
        return mark
    return replace(mark, runs=_on_plate(tuple(mark.runs)))


@lru_cache(maxsize=1024)
def _on_plate(runs: tuple[Run, ...]) -> tuple[Run, ...]:
    inks = [piece.ink.corners + run[1:3] for run in runs for piece in run.outline.pieces]
    if not inks:
        return runs
    box = Box.around(inks).inset(-_MARGIN)
    context = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
    context.rectangle(*(POINTS_PER_EM * length for length in (*box[:2], box.width, box.height)))
    to_ems = cairo.Matrix(xx=1 / POINTS_PER_EM, yy=1 / POINTS_PER_EM)
    return Run(Outline("", (Piece(context.copy_path(), to_ems, box, _BACKGROUND),), box)), *runs
