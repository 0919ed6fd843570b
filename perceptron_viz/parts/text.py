"""Literal text: labels, captions, and numbers that stand on their own."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from perceptron_core.geometry import unit
from perceptron_core.types import Array
from perceptron_viz.drawing.box import CENTRE, LEFT, Box, Point
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.lettering import backed, fit_words, lettering
from perceptron_viz.drawing.marks import Layer, Rank
from perceptron_viz.drawing.outlines import Outline
from perceptron_viz.drawing.stage import BODY, SMALL, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.drawing.typeset import set_number

_CAPTION_SIZE = 0.38
CAPTION_LAYER = Layer.GRID + 5
"""Under everything that moves, so that the camera keeps it from frame to frame."""


class Text(Block):
    """Typeset text of a fixed extent. It can stand in the panel, or be shown anywhere."""

    def __init__(
        self, stage: Stage, outline: Outline, size: float, colour: Colour | None, tag: str
    ) -> None:
        self.stage = stage
        self.size = size
        self.colour = colour or stage.theme.ink
        self.tag = tag
        self.outline = outline
        self.width, self.height = outline.box.width * size, outline.box.height * size

    def placed_near(self, point: Array, side: Point, gap: float, room: Box) -> tuple[Array, Point]:
        """The place and anchor `gap` from a stage point, towards `side`, and wholly in `room`."""
        outward = unit(side) if np.any(side) else np.array([0.0, 1.0])
        anchor, at = beside(outward), point + gap * outward
        box = Box.sized(self.width, self.height, at, anchor)
        at += np.maximum(np.subtract(room[:2], box[:2]), 0)
        at += np.minimum(np.subtract(room[2:], box[2:]), 0)
        return at, anchor

    def overhang(self, side: Array) -> float:
        """How far a corner reaches back past its anchor, when it stands towards that unit side."""
        extent = Box.sized(self.width, self.height, (0, 0), beside(side.tolist()))
        return max(0.0, -float((extent.corners @ side).min()))

    def _draw(
        self, at: Point | None, anchor: Point, colour: Colour | None, rank: int, **look: Any
    ) -> None:
        if at is None:
            at, anchor = self.box.at(LEFT), LEFT
        look |= {"halo": rank != Rank.FIXED, "rank": rank, "tag": self.tag}
        self.stage.draw(
            lettering(self.outline, self.size, colour or self.colour, at, anchor, **look)
        )


class Label(Text):
    """Words, drawn literally. What is wider than `width` shrinks, and is then cut short.

    With `wrap` it is first broken into lines. The notation's letters take their colours.
    """

    def __init__(
        self,
        stage: Stage,
        text: str,
        colour: Colour | None = None,
        size: float = BODY,
        *,
        width: float | None = None,
        wrap: bool = False,
        tag: str = "label",
    ) -> None:
        width, size = stage.panel_width if width is None else width, stage.text_size(size)
        align = "left" if wrap else None
        outline, size = fit_words(text, stage.face, size, width, math.inf, align)
        super().__init__(stage, outline, size, colour, tag)
        self.text = outline.source

    def show(
        self,
        at: Point | None = None,
        anchor: Point = CENTRE,
        *,
        opacity: float = 1.0,
        colour: Colour | None = None,
        rank: int = Rank.FIXED,
        clip: Box | None = None,
    ) -> None:
        """With its `anchor` on the stage point `at`; by default, in its place in the panel.

        Text that lies over a figure takes a `rank`, which also gives it a halo.
        """
        self._draw(at, anchor, colour, rank, opacity=opacity, clip=clip)


def show_number(
    stage: Stage,
    text: str,
    at: Point,
    anchor: Point = CENTRE,
    colour: Colour | None = None,
    *,
    size: float = SMALL,
    opacity: float = 1.0,
    rank: int = Rank.TICK,
    halo: bool = True,
    clip: Box | None = None,
    layer: float = Layer.TEXT,
    tag: str = "number",
) -> None:
    """Draw a number, as `words.numbers` writes it, without compiling anything."""
    stage.draw(
        lettering(
            set_number(stage.words.numerals(text)),
            stage.text_size(size),
            colour or stage.theme.ink,
            at,
            anchor,
            halo=halo,
            rank=rank,
            opacity=opacity,
            clip=clip,
            layer=layer,
            tag=tag,
        )
    )


def number_width(stage: Stage, text: str, size: float = SMALL) -> float:
    return set_number(text).box.width * stage.text_size(size)


def beside(direction: Point) -> tuple[float, float]:
    """The anchor that keeps upright text clear of a point, on the side that a unit vector shows."""
    return (-max(-1, min(1, 1.6 * direction[0])), -max(-1, min(1, 1.6 * direction[1])))


def show_backed(stage: Stage, show: Callable[[], object]) -> None:
    """Call `show`, and put each text that it draws on a plate."""
    stage.draw(*map(backed, stage.record(show)))


def show_caption(stage: Stage, text: str, opacity: float = 1.0) -> None:
    if not text.strip():
        return
    room, size = stage.caption_box, stage.text_size(_CAPTION_SIZE)
    fitted = fit_words(text, stage.face, size, room.width, room.height, "center")
    mark = lettering(*fitted, stage.theme.ink, room.at(), layer=CAPTION_LAYER, tag="caption")
    stage.draw(mark.faded(opacity))
