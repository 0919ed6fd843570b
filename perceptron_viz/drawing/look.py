"""A course's look: its colours in a theme, and its logo as a mark."""

import colorsys
from dataclasses import replace
from itertools import combinations

import numpy as np
from PIL import Image

from perceptron_viz.drawing.box import CENTRE, Box, Point
from perceptron_viz.drawing.images import fitted_image
from perceptron_viz.drawing.marks import Layer, Raster
from perceptron_viz.drawing.theme import ROLES, THEMES, Colour, Theme, parse_colour
from perceptron_viz.messages import InputError, notice
from perceptron_viz.options.colours import NEUTRAL_ROLES
from perceptron_viz.options.picture import PictureOptions
from perceptron_viz.wording import listing

_LEAST_DIFFERENCE = 14
"""In CIELAB units. No two of a shipped theme's colours that are drawn together are as close."""
_LEAST_LIGHTNESS = 22
"""Between a colour and the background. A thin line needs this, whatever its hue."""
_CLEAR_LIGHTNESS, _MENDED_LIGHTNESS = 40, 52
_SELDOM_DRAWN = ("ihat", "jhat")


def theme_of(picture: PictureOptions) -> Theme:
    own = {role: parse_colour(colour) for role, colour in picture.colours.items()}
    theme = replace(THEMES[picture.theme], **own)
    if picture.theme == picture.loaded.flags.get("theme", "dark"):
        return theme
    chosen = own.keys() - {"background"}
    return replace(theme, **{role: _standing_out(own[role], theme) for role in chosen})


def _standing_out(colour: Colour, theme: Theme) -> Colour:
    """A colour that was chosen for the other theme keeps its hue, and may change its lightness."""
    behind = _lab(theme.background)[0]
    if abs(_lab(colour)[0] - behind) >= _CLEAR_LIGHTNESS:
        return colour
    hue, lightness, saturation = colorsys.rgb_to_hls(*colour)
    for step in np.linspace(lightness, float(behind < 50), 21).tolist():
        colour = colorsys.hls_to_rgb(hue, step, saturation)
        if abs(_lab(colour)[0] - behind) >= _MENDED_LIGHTNESS:
            break
    return colour


def check_colours(picture: PictureOptions) -> None:
    """Gives a notice where a course's own colours are lost in the background, or in each other."""
    theme, course = theme_of(picture), picture.loaded
    chosen = {role for role in picture.colours if role in course.colours or role in course.flags}
    if not chosen:
        return
    lab = {role: _lab(getattr(theme, role)) for role in ROLES}
    behind = lab.pop("background")
    if faint := [
        role
        for role, colour in lab.items()
        if abs(colour[0] - behind[0]) < _LEAST_LIGHTNESS and chosen & {role, "background"}
    ]:
        notice(
            f"{picture.course}: look.colours: {listing(faint)} cannot be told from the "
            f"{picture.theme} theme's background. Choose a stronger colour, or another theme."
        )
    for pair in combinations(lab, 2):
        matters = chosen & set(pair) and not set(pair) <= set(NEUTRAL_ROLES)
        matters = matters and set(pair) & set(_SELDOM_DRAWN) <= chosen
        if matters and np.linalg.norm(lab[pair[0]] - lab[pair[1]]) < _LEAST_DIFFERENCE:
            notice(
                f"{picture.course}: look.colours: {listing(pair)} cannot be told from each "
                "other. Give one of them another colour."
            )


def _lab(colour: Colour) -> np.ndarray:
    pixel = Image.new("RGB", (1, 1), tuple(round(255 * part) for part in colour)).convert("LAB")
    lightness, *hues = (np.asarray(band, dtype=float).item() for band in pixel.split())
    return np.array([lightness / 2.55, *hues])


def logo_mark(
    picture: PictureOptions, room: Box, scale: float, anchor: Point = CENTRE
) -> Raster | None:
    """The course's logo, as large as fits in `room`. `scale` is the pixels in a stage unit."""
    if (file := picture.loaded.logo) is None:
        return None
    try:
        image = fitted_image(file, (round(room.width * scale), round(room.height * scale)))
    except ValueError:
        raise InputError(
            f"{picture.course}: look.logo: {file.name} is no image. Save it as PNG, JPEG or SVG.",
            "course",
        ) from None
    box = Box.sized(image.width / scale, image.height / scale, room.at(anchor), anchor)
    return Raster(np.asarray(image), box, layer=Layer.TEXT, tag="logo")
