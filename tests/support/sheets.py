"""A scene's sheet of pictures: a row for each look, and three moments in each row."""

from typing import NamedTuple

import numpy as np

from support.scenes import opened, painted_afresh, pose

LOOKS = {
    "dark": {"theme": "dark", "size": "480x270"},
    "light": {"theme": "light", "size": "480x270"},
    "tall": {"theme": "dark", "size": "270x480"},
}
# Not a half, where an eased motion is where an even one would be.
MID_MOTION = 0.4
GUTTER, GREY = 4, 128


class Panel(NamedTuple):
    name: str
    place: tuple[slice, slice]


class Sheet(NamedTuple):
    pixels: np.ndarray
    panels: list[Panel]


def picture(scene):
    """The marks on the stage, as (height, width, 3) of red, green and blue."""
    return painted_afresh(scene)[..., :3]


def telling_beat(scene):
    return scene.telling or scene.timeline.beats[-1].name


def chosen_moments(scene, row):
    """(beat, share) pairs, which no retiming moves. Rows differ, so that more beats are seen."""
    telling = telling_beat(scene)
    others = [beat.name for beat in scene.timeline.beats if beat.name != telling] or [telling]
    moving = others[len(others) * (2 * row + 1) // (2 * len(LOOKS))]
    rest = [name for name in others if name != moving] or others
    ending = rest[(len(rest) - 1) * row // (len(LOOKS) - 1)]
    return [(ending, 1.0), (moving, MID_MOTION), (telling, 1.0)]


def draw_sheet(name):
    names, rows = [], []
    for row, (look, options) in enumerate(LOOKS.items()):
        scene = opened(name, **options)
        moments = chosen_moments(scene, row)
        names += [f"{look}, {beat} at {share:.0%}" for beat, share in moments]
        rows.append([picture(pose(scene, *moment)) for moment in moments])
    pixels, places = laid_out(rows)
    return Sheet(pixels, [Panel(*pair) for pair in zip(names, places, strict=True)])


def laid_out(rows):
    """Rows of pictures as one picture, and the place of each in it."""
    places, top = [], 0
    for row in rows:
        left = 0
        for height, width, _ in (each.shape for each in row):
            places.append(np.s_[top : top + height, left : left + width])
            left += width + GUTTER
        top += max(map(len, row)) + GUTTER
    size = np.max([(down.stop, across.stop) for down, across in places], axis=0)
    pixels = np.full((*size, 3), GREY, np.uint8)
    for place, each in zip(places, (each for row in rows for each in row), strict=True):
        pixels[place] = each
    return pixels, places
