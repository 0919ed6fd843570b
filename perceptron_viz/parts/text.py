"""Literal text: labels, and numbers that stand on their own."""

from collections.abc import Sequence

import numpy as np

from perceptron_core.geometry import unit
from perceptron_core.types import Array
from perceptron_viz.drawing.box import CENTRE, LEFT, Box, Point
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import Layer, Lettering, Rank, Run
from perceptron_viz.drawing.outlines import Outline
from perceptron_viz.drawing.stage import BODY, SMALL, SMALLEST_TEXT, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.drawing.typeset import set_number, set_words
from perceptron_viz.wording import shorten
from perceptron_viz.words.notation import with_symbol

_LONGEST_TEXT = 400


class Text(Block):
    """Typeset text of a fixed extent. It can stand in the panel, or be shown anywhere."""

    def __init__(
        self, stage: Stage, outline: Outline, size: float, colour: Colour | None, tag: str
    ) -> None:
        self.stage = stage
        self.size = size
        self.colour = colour or stage.theme.ink
        self.tag = tag
        self._outline = outline
        self.width, self.height = outline.box.width * size, outline.box.height * size

    def placed_near(self, point: Array, side: Point, gap: float, room: Box) -> tuple[Array, Point]:
        """The place and anchor `gap` from a stage point, towards `side`, and wholly in `room`."""
        outward = unit(side) if np.any(side) else np.array([0.0, 1.0])
        anchor, at = beside(outward), point + gap * outward
        box = Box.sized(self.width, self.height, at, anchor)
        at += np.maximum(np.subtract(room[:2], box[:2]), 0)
        at += np.minimum(np.subtract(room[2:], box[2:]), 0)
        return at, anchor

    def _draw(
        self,
        text: str,
        runs: Sequence[Run],
        at: Point | None,
        anchor: Point,
        opacity: float,
        colour: Colour | None,
        rank: int,
        clip: Box | None,
    ) -> None:
        if at is None:
            at, anchor = self.box.at(LEFT), LEFT
        box = Box.sized(self.width, self.height, at, anchor)
        own = self._outline.box
        origin = (box.left - own.left * self.size, box.bottom - own.bottom * self.size)
        self.stage.draw(
            Lettering(
                *(text, tuple(runs), origin, self.size, colour or self.colour, box),
                halo=rank != Rank.FIXED,
                rank=rank,
                opacity=opacity,
                clip=clip,
                tag=self.tag,
            )
        )


class Label(Text):
    """Words, drawn literally. What is wider than `width` shrinks, and is then cut short.

    With `wrap` it is first broken into lines. The letters of `drawing.symbols` take their colours.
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
        text = shorten(with_symbol(text, stage.symbol), _LONGEST_TEXT)
        width = stage.panel_width if width is None else width
        size = stage.text_size(size)
        outline = set_words(text)
        if wrap and outline.box.width * size > width:
            outline = set_words(text, round(width / size, 2), "left")
        while outline.box.width * SMALLEST_TEXT > width and len(text) > 2:
            share = width / (outline.box.width * SMALLEST_TEXT)
            text = shorten(text, max(2, min(len(text) - 1, int(len(text) * share))))
            outline = set_words(text)
        size = max(SMALLEST_TEXT, min(size, width / (outline.box.width or 1)))
        super().__init__(stage, outline, size, colour, tag)
        self.text = text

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
        self._draw(self.text, (Run(self._outline),), at, anchor, opacity, colour, rank, clip)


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
    """Draw a number, as `drawing.numbers` writes it, without compiling anything."""
    outline, em = set_number(text), stage.text_size(size)
    box = Box.sized(outline.box.width * em, outline.box.height * em, at, anchor)
    origin = (box.left, box.bottom - outline.box.bottom * em)
    stage.draw(
        Lettering(
            *(text, (Run(outline),), origin, em, colour or stage.theme.ink, box, halo, rank),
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
