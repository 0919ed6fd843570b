"""A plate of background behind text, for where a halo round each glyph is not enough."""

from dataclasses import replace
from functools import lru_cache

import cairo

from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import Lettering, Mark, Run
from perceptron_viz.drawing.outlines import POINTS_PER_EM, Outline, Piece
from perceptron_viz.drawing.theme import ROLES

_BACKGROUND = 1 + ROLES.index("background")
_MARGIN = 0.06
"""In ems. The text's halo adds to it, and rounds the corners."""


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
