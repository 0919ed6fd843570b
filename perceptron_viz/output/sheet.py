"""A contact sheet: the end of every beat, side by side, under its name."""

import math
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from perceptron_viz.output.stills import image_at
from perceptron_viz.story.storyboard import Storyboard

TILE_PIXELS = 800 * 450
_GAP, _HEADING = 10, 26
_PAPER, _INK = "#4a505c", "#ffffff"


def tile_size(size: tuple[int, int]) -> tuple[int, int]:
    """The frame's shape, at the size of one tile."""
    shrink = math.sqrt(TILE_PIXELS / math.prod(size))
    return round(size[0] * shrink), round(size[1] * shrink)


def write_sheet(scene: Storyboard, path: Path) -> None:
    timeline, beats = scene.timeline, scene.playback.beats
    width, height = scene.settings.picture.pixels
    rows = max(1, round(math.sqrt(len(beats) * width / height * 0.7)))
    columns = math.ceil(len(beats) / rows)
    across, down = width + _GAP, height + _HEADING
    size = (columns * across + _GAP, math.ceil(len(beats) / columns) * down + _GAP)
    sheet = Image.new("RGB", size, _PAPER)
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(16)
    for index, beat in enumerate(beats):
        row, column = divmod(index, columns)
        left, top = _GAP + column * across, row * down
        pen.text((left, top + 4), f"{beat.name}   {beat.seconds:.3g} s", _INK, font)
        sheet.paste(image_at(scene, timeline.time_of(beat.name)), (left, top + _HEADING))
    sheet.save(path, "png")
