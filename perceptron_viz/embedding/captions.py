"""A clip's captions as WebVTT."""

import html
from itertools import groupby

from perceptron_viz.embedding.facts import ClipFacts


def webvtt(facts: ClipFacts) -> bytes:
    """Neighbouring beats that share a caption share a cue."""
    blocks = ["WEBVTT"]
    shown = (beat for beat in facts.beats if beat.end > beat.start)
    for caption, group in groupby(shown, lambda beat: " ".join(beat.caption.split())):
        beats = list(group)
        times = f"{_timestamp(beats[0].start)} --> {_timestamp(beats[-1].end)}"
        if caption:
            blocks.append(f"{times}\n{html.escape(caption, quote=False)}")
    return ("\n\n".join(blocks) + "\n").encode()


def _timestamp(seconds: float) -> str:
    minutes, milliseconds = divmod(round(seconds * 1000), 60_000)
    return f"{minutes // 60:02}:{minutes % 60:02}:{milliseconds / 1000:06.3f}"
