"""Words with maths in them, fitted to a box on the stage."""

from collections.abc import Sequence
from dataclasses import replace

from perceptron_viz.drawing.box import CENTRE, Box, Point
from perceptron_viz.drawing.marks import Layer, Lettering, Run
from perceptron_viz.drawing.outlines import Outline
from perceptron_viz.drawing.stage import BODY, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.drawing.typeset import set_markup
from perceptron_viz.scripts.prose import Cue, Word, markup_of, text_of


def set_lines(words: Sequence[Word], ems: float, align: str = "center") -> Outline:
    """Broken into lines of at most that width; centred ones are of about equal length."""
    markup, text = markup_of(words), text_of(words)
    outline = set_markup(markup, text)
    width = outline.box.width
    if width <= ems:
        return outline
    if align == "center":
        ems = min(ems, width / -(-width // ems) + 2.5)
    body = f"#set par(leading: 0.35em)\n#block(width: {ems:.2f}em, align({align})[{markup}])"
    return set_markup(body, text)


def size_within(outline: Outline, room: Box, largest: float) -> float:
    """The largest em, up to `largest`, at which it fits."""
    box = outline.box
    return min(largest, room.width / (box.width or 1), room.height / (box.height or 1))


def lettering(
    outline: Outline, size: float, colour: Colour, at: Point, anchor: Point = CENTRE, tag: str = ""
) -> Lettering:
    own = outline.box
    box = Box.sized(own.width * size, own.height * size, at, anchor)
    origin = (box.left - own.left * size, box.bottom - own.bottom * size)
    return Lettering(outline.source, (Run(outline),), origin, size, colour, box, tag=tag)


def subtitle(stage: Stage, cue: Cue) -> Lettering:
    """In the strip that scenes keep for their captions, on one line where that fits."""
    words, largest = [word for line in cue for word in line], stage.text_size(BODY)
    outline = set_markup(markup_of(words), text_of(words))
    if outline.box.width * largest > stage.caption_box.width:
        lines = " \\\n".join(map(markup_of, cue))
        outline = set_markup(f"#align(center)[{lines}]", text_of(words))
    size = size_within(outline, stage.caption_box, largest)
    mark = lettering(outline, size, stage.theme.ink, stage.caption_box.at(), tag="subtitle")
    # Under everything that moves, so that the camera keeps it from frame to frame.
    return replace(mark, layer=Layer.GRID + 5)
