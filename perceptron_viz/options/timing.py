"""Options that choose which part of a scene is played, and how fast."""

from typing import Annotated, ClassVar

from pydantic import Field

from perceptron_viz.options.model import Options, option

LONGEST_CLIP = 3600
"""In seconds."""


class TimeOptions(Options):
    heading: ClassVar[str] = "Time"

    duration: float | None = option(
        None, "Stretch what is played to this length.", "SECONDS", gt=0, le=LONGEST_CLIP
    )
    from_: str | None = option(None, "Start with this beat.", "BEAT")
    to: str | None = option(None, "End with this beat.", "BEAT")
    at: Annotated[float | str, Field(union_mode="left_to_right")] | None = option(
        None, "A still of this time, or of this beat's end.", "SECONDS|BEAT"
    )
