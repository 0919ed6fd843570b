"""The sentence under the picture."""

from perceptron_viz.drawing.lettering import fit_words, lettering
from perceptron_viz.drawing.marks import Layer
from perceptron_viz.drawing.stage import BODY, Stage

CAPTION_LAYER = Layer.GRID + 5
"""Under everything that moves, so that the camera keeps it from frame to frame."""


def show_caption(stage: Stage, text: str, opacity: float = 1.0) -> None:
    if not text.strip():
        return
    room, size = stage.caption_box, stage.text_size(BODY)
    fitted = fit_words(text, stage.words.notation, size, room.width, room.height, "center")
    mark = lettering(*fitted, stage.theme.ink, room.at(), layer=CAPTION_LAYER, tag="caption")
    stage.draw(mark.faded(opacity))
