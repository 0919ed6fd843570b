"""The sentence under the picture."""

from functools import lru_cache

from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import Layer, Lettering, Run
from perceptron_viz.drawing.outlines import Outline
from perceptron_viz.drawing.stage import BODY, SMALLEST_TEXT, Stage
from perceptron_viz.drawing.typeset import set_words
from perceptron_viz.wording import shorten
from perceptron_viz.words.notation import with_symbol

_LONGEST = 400
_WIDEST_EMS = 42


class Captions:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def show(self, text: str, opacity: float = 1.0) -> None:
        if not text.strip():
            return
        stage, room = self._stage, self._stage.caption_box
        text = with_symbol(text, stage.symbol)
        outline, size = _fit(text, room.width, room.height, stage.text_size(BODY))
        box = Box.sized(outline.box.width * size, outline.box.height * size, room.at())
        origin = (box.left - outline.box.left * size, box.bottom - outline.box.bottom * size)
        stage.draw(
            Lettering(
                *(outline.source, (Run(outline),), origin, size, stage.theme.ink, box),
                opacity=opacity,
                # Under everything that moves, so that the camera keeps it from frame to frame.
                layer=Layer.GRID + 5,
                tag="caption",
            )
        )


@lru_cache(maxsize=256)
def _fit(text: str, width: float, height: float, size: float) -> tuple[Outline, float]:
    """The text in lines of about equal length. It shrinks to fit, and is cut short if it must."""
    text = shorten(text, _LONGEST)
    while True:
        ems = min(_WIDEST_EMS, width / size)
        outline = set_words(text)
        if outline.box.width > ems:
            even = outline.box.width / -(-outline.box.width // (ems - 2)) + 2.5
            outline = set_words(text, round(min(ems - 0.1, even), 1))
        if outline.box.height * size <= height and outline.box.width * size <= width:
            return outline, size
        if size > SMALLEST_TEXT:
            size = max(SMALLEST_TEXT, size * 0.94)
        else:
            text = shorten(text, len(text) * 9 // 10)
