"""What a page needs to know of a clip. The manifest is made of these, so the fields are public."""

from itertools import groupby
from typing import Literal

from pydantic import BaseModel

from perceptron_viz.output.subtitles import webvtt

_MOST_SENTENCES = 6


class TimedBeat(BaseModel):
    name: str
    caption: str
    start: float
    end: float


class ClipDescription(BaseModel):
    scene: str
    width: int
    height: int
    seconds: float
    """0 for a still."""
    loops: bool
    poster_beat: str
    beats: list[TimedBeat]

    @property
    def alt(self) -> str:
        """The captions in order. Of many, only the first, the poster's and the last."""
        sentences = list(dict.fromkeys(beat.caption for beat in self.beats))
        if len(sentences) > _MOST_SENTENCES:
            poster = next(beat.caption for beat in self.beats if beat.name == self.poster_beat)
            sentences = list(dict.fromkeys([sentences[0], poster, sentences[-1]]))
        return " ".join(" ".join(sentences).split())

    def vtt(self) -> bytes:
        """The captions as WebVTT. Neighbouring beats that share a caption share a cue."""
        cues = []
        shown = (beat for beat in self.beats if beat.end > beat.start)
        for caption, group in groupby(shown, lambda beat: " ".join(beat.caption.split())):
            beats = list(group)
            if caption:
                cues.append((round(1000 * beats[0].start), round(1000 * beats[-1].end), caption))
        return webvtt(cues).encode()


class Manifest(ClipDescription):
    version: Literal[1] = 1
    key: str
    """Equal for two embeds by one version of the program that differ in their colours alone."""
    captions: str | None
    themes: dict[Literal["light", "dark"], dict[str, str]]
    """For each theme, its files by their endings. The poster is the `png`."""
