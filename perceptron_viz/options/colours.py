"""Colours as users name them."""

import re
from typing import Literal

from PIL import ImageColor

NEUTRAL_ROLES = ("ink", "muted", "ruler")
"""These stand against the background, so a course's own suit only its own theme."""
COLOUR_ROLES = (
    *NEUTRAL_ROLES,
    *("negative", "positive", "vector", "bias", "boundary", "output", "mistake", "best"),
    *("radius", "ihat", "jhat"),
)


def read_colour(colour: str) -> str:
    """A CSS colour, as `ImageColor` takes it. Raises `ValueError`."""
    # A shell takes an unquoted # for the start of a comment, so people leave it out.
    if re.fullmatch("[0-9a-fA-F]{6}|[0-9a-fA-F]{3}", colour):
        return f"#{colour}"
    try:
        ImageColor.getrgb(colour)
    except ValueError:
        raise ValueError("give a CSS colour, such as '#0b1020' or ivory") from None
    return colour


def suited_theme(background: str) -> Literal["dark", "light"]:
    grey = ImageColor.getcolor(background, "L")
    return "light" if isinstance(grey, int) and grey > 127 else "dark"
