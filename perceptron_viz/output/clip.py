"""What a render gives back."""

import base64
import html
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

MEDIA_TYPES = {
    "mp4": "video/mp4",
    "webm": "video/webm",
    "mov": "video/quicktime",
    "gif": "image/gif",
    "png": "image/png",
    "svg": "image/svg+xml",
}


class Cue(NamedTuple):
    """A beat as a clip shows it. Times are in seconds, and are sums of whole frames."""

    name: str
    caption: str
    start: float
    end: float


@dataclass(frozen=True)
class Clip:
    """A video or a still on disk. In a notebook it shows itself."""

    path: Path
    format: str
    size: tuple[int, int]
    seconds: float
    """0 for a still."""
    loops: bool
    beats: tuple[Cue, ...]

    def __fspath__(self) -> str:
        return str(self.path)

    def _repr_html_(self) -> str:
        # The bytes go into the notebook, which may be saved, or served from another folder.
        media_type = MEDIA_TYPES[self.format]
        source = f"data:{media_type};base64,{base64.b64encode(self.path.read_bytes()).decode()}"
        words = html.escape(" ".join(dict.fromkeys(beat.caption for beat in self.beats)))
        shared = f'src="{source}" style="max-width: 100%; max-height: 540px"'
        if media_type.startswith("image"):
            return f'<img {shared} alt="{words}">'
        playing = "controls autoplay muted playsinline" + " loop" * self.loops
        return f'<video {shared} aria-label="{words}" {playing}></video>'
