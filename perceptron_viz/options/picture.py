"""Options for what a picture looks like, whatever its scene."""

import re
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, field_validator

from perceptron_viz.options.colours import NEUTRAL_ROLES, read_colour
from perceptron_viz.options.model import option
from perceptron_viz.options.teaching import TeachingOptions

FileFormat = Literal["mp4", "webm", "mov", "gif", "png", "svg"]

PRESETS = {
    "l": ((854, 480), 15),
    "m": ((1280, 720), 30),
    "h": ((1920, 1080), 60),
    "k": ((3840, 2160), 60),
}
SHORTEST_SIDE, LONGEST_SIDE = 64, 4096
MOST_ELONGATED = 3
HIGHEST_RATE = 120


class PictureOptions(TeachingOptions):
    heading: ClassVar[str] = "Picture"

    quality: Literal["l", "m", "h", "k"] | None = option(
        None,
        "480p15, 720p30, 1080p60 or 2160p60.  [default: h; less for a GIF or a page]",
        short="-q",
    )
    size: str | None = option(None, "Width and height in pixels, such as 1080x1920.", "WxH")
    fps: int | None = option(None, "Frames per second.", "N", ge=1, le=HIGHEST_RATE)
    theme: Literal["dark", "light"] = option("dark", "The colours.")
    background: Annotated[str, AfterValidator(read_colour)] | None = option(
        None, "A CSS colour behind the picture.", "COLOUR"
    )
    transparent: bool = option(False, "Leave the background out (WebM, MOV, PNG, SVG).", short="-t")
    captions: bool = option(True, "Leave the captions out, and use their room.")
    format: FileFormat | None = option(None, "The kind of file.  [default: from -o, else mp4]")

    @field_validator("size", mode="before")
    @classmethod
    def _check_size(cls, size: Any) -> str | None:
        if size is None:
            return None
        text = "x".join(map(str, size)) if isinstance(size, tuple | list) else str(size)
        match = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
        if not match:
            raise ValueError("write it as WIDTHxHEIGHT, such as 1280x720")
        sides = [int(side) for side in match.groups()]
        if min(sides) < SHORTEST_SIDE or max(sides) > LONGEST_SIDE:
            raise ValueError(f"each side must be from {SHORTEST_SIDE} to {LONGEST_SIDE} pixels")
        if max(sides) > MOST_ELONGATED * min(sides):
            raise ValueError(f"one side may be at most {MOST_ELONGATED} times the other")
        return f"{sides[0]}x{sides[1]}"

    @property
    def colours(self) -> dict[str, str]:
        """By role, those that take the place of the theme's."""
        is_its_theme = self.theme == self.loaded.flags.get("theme", "dark")
        own = self.loaded.colours | {"background": self.background}
        return {
            role: colour
            for role, colour in own.items()
            if colour and (is_its_theme or role not in NEUTRAL_ROLES)
        }

    @property
    def pixels(self) -> tuple[int, int]:
        """Width and height."""
        if self.size is None:
            return PRESETS[self.quality or "h"][0]
        width, height = self.size.split("x")
        return int(width), int(height)

    @property
    def rate(self) -> int:
        """Frames per second."""
        return self.fps or PRESETS[self.quality or "h"][1]
