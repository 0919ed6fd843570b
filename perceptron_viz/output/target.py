"""Which kind of file a render writes, and where."""

import os
from pathlib import Path
from typing import get_args

from perceptron_viz.messages import InputError, notice
from perceptron_viz.options.colours import suited_theme
from perceptron_viz.options.picture import FileFormat, PictureOptions
from perceptron_viz.output.inputs import Inputs, inputs_of
from perceptron_viz.output.video import require_even
from perceptron_viz.story.catalogue import find_scene
from perceptron_viz.story.settings import Settings

DEFAULT_FOLDER = Path("renders")
STILLS = ("png", "svg")
GIF_SIZE, GIF_RATE, HIGHEST_GIF_RATE = "854x480", 25, 50

Output = str | os.PathLike[str] | None


def choose_target(settings: Settings, output: Output, suffix: str = "") -> tuple[Settings, Path]:
    """Settings whose format is decided and checked, and the file to write, which is no input.

    `output` is a file, a folder or None. A name that is made up is the scene's, then `suffix`.
    """
    path = DEFAULT_FOLDER if output is None else Path(output).expanduser()
    is_folder = output is None or path.is_dir() or os.fspath(output).endswith(("/", os.sep))
    kind = _format(settings, None if is_folder else path)
    if is_folder:
        path /= f"{find_scene(settings.scene).scene_name()}{suffix}.{kind}"
    Inputs(inputs_of(settings)).refuse(path)
    return in_format(settings, kind), path


def in_format(settings: Settings, kind: str) -> Settings:
    """Settings for this kind of file, with that kind's defaults and limits applied."""
    settings = settings.changed(format=kind)
    _check(settings)
    _check_contrast(settings.picture)
    return _for_gif(settings) if kind == "gif" else settings


def _for_gif(settings: Settings) -> Settings:
    picture = settings.picture
    if picture.quality is None:
        settings = settings.changed(size=picture.size or GIF_SIZE, fps=picture.fps or GIF_RATE)
    if settings.picture.rate > HIGHEST_GIF_RATE:
        notice(f"Writing {HIGHEST_GIF_RATE} frames a second: browsers slow a faster GIF down.")
        return settings.changed(fps=HIGHEST_GIF_RATE)
    return settings


def _check_contrast(picture: PictureOptions) -> None:
    if picture.background is not None:
        suited = suited_theme(picture.background)
        if suited != picture.theme:
            notice(
                f"The {picture.theme} theme is hard to read on {picture.background}. "
                f"Add --theme {suited}."
            )


def _format(settings: Settings, file: Path | None) -> str:
    asked = settings.picture.format
    if file is None:
        return asked or ("mp4" if settings.time.at is None else "png")
    ending = file.suffix.lower().lstrip(".")
    if ending not in get_args(FileFormat):
        if asked:
            return asked
        endings = ", ".join(f".{kind}" for kind in get_args(FileFormat))
        raise InputError(
            f"Cannot tell the format of {file}. End it with one of {endings}.", "output"
        )
    if asked not in (None, ending):
        raise InputError(f"{file} cannot be written as {asked}. End it with .{asked}.", "output")
    return ending


def _check(settings: Settings) -> None:
    picture = settings.picture
    if picture.format in STILLS:
        return
    if settings.time.at is not None:
        raise InputError("--at makes a still. Write a .png or an .svg, or leave --at out.", "at")
    if picture.transparent and picture.format in ("mp4", "gif"):
        raise InputError(
            f"{picture.format.upper()} cannot be transparent. Write WebM, MOV or PNG.",
            "transparent",
        )
    if picture.format != "gif":
        require_even(picture.pixels)
