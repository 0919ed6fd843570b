"""What a lecture takes beyond its data and picture options."""

from pathlib import Path
from typing import ClassVar

from perceptron_viz.options.data import Name
from perceptron_viz.options.model import Options, option


class LectureOptions(Options):
    heading: ClassVar[str] = "Lecture"

    voice: str | Path | None = option(
        None, "Speak with a Piper voice, such as en_US-ljspeech-medium, or its file.", "NAME|FILE"
    )
    burn_subtitles: bool = option(False, "Draw the subtitles into the picture.")
    chapter: Name | None = option(None, "Only this chapter.", "NUMBER|TITLE")
    allow_code: bool = option(False, "Let the script run scenes from Python files.")
