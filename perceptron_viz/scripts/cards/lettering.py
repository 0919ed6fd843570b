"""Words with maths in them, fitted to a box on the stage."""

import re
from collections.abc import Sequence

from perceptron_viz.drawing.lettering import lettering, line_length, size_within
from perceptron_viz.drawing.marks import Lettering
from perceptron_viz.drawing.outlines import Outline
from perceptron_viz.drawing.stage import BODY, Stage
from perceptron_viz.drawing.typeset import Typeface, set_markup
from perceptron_viz.parts.text import CAPTION_LAYER
from perceptron_viz.scripts.prose import Cue, Word, markup_of, text_of
from perceptron_viz.words.reading import UNSPACED


def set_lines(words: Sequence[Word], face: Typeface, ems: float, align: str = "center") -> Outline:
    """Broken into lines of at most that width; centred ones are of about equal length."""
    markup, text = markup_of(words), text_of(words)
    outline = set_markup(markup, text, face)
    width = outline.box.width
    if width <= ems:
        return outline
    ems = line_length(width, ems, align)
    # Chinese characters fill their line from top to bottom.
    leading = 0.55 if re.search(f"[{UNSPACED}]", text) else 0.35
    body = f"#set par(leading: {leading}em)\n#block(width: {ems:.2f}em, align({align})[{markup}])"
    return set_markup(body, text, face)


def subtitle(stage: Stage, cue: Cue) -> Lettering:
    """In the strip that scenes keep for their captions, on one line where that fits."""
    words, largest = [word for line in cue for word in line], stage.text_size(BODY)
    outline = set_markup(markup_of(words), text_of(words), stage.face)
    if outline.box.width * largest > stage.caption_box.width:
        lines = " \\\n".join(map(markup_of, cue))
        outline = set_markup(f"#align(center)[{lines}]", text_of(words), stage.face)
    room = stage.caption_box
    size = size_within(outline, largest, room.width, room.height)
    return lettering(outline, size, stage.theme.ink, room.at(), layer=CAPTION_LAYER, tag="subtitle")
