"""Between a scene's own time and the page's, which counts seconds into what is played."""

from contextlib import suppress
from typing import Any

from perceptron_core.types import Line
from perceptron_viz.messages import InputError
from perceptron_viz.preview.handles import is_as_set
from perceptron_viz.story.storyboard import Storyboard

_DECIMALS = 3


def scene_time(scene: Storyboard, at: float | str | None) -> float:
    """As `--at`, but a moment that an edit has taken away gives way to one that is left."""
    playback = scene.playback
    if isinstance(at, float):
        return playback.time_at(min(max(round(at, _DECIMALS), 0), playback.seconds))
    if at is not None:
        with suppress(InputError):
            return playback.time_at(at)
    return scene.still_time()


def seconds_into(scene: Storyboard, time: float) -> float:
    playback = scene.playback
    return playback.seconds * (time - playback.start) / (playback.end - playback.start)


def position(scene: Storyboard, time: float) -> float | str:
    """The value of `--at` that shows this moment: a beat's name wherever one ends."""
    index = scene.playback.index_at(time)
    if abs(scene.timeline.ends[index] - time) < 1e-9:
        return scene.timeline.beats[index].name
    return round(seconds_into(scene, time), _DECIMALS)


def time_that_shows(scene: Storyboard, line: Line | None, handle: str, time: float) -> float:
    """The nearest end of a beat at which that handle is where the options put it; else `time`."""
    playback = scene.playback
    stops = [playback.start, *(scene.timeline.ends[index] for index in playback.indices)]
    for moment in sorted(stops, key=lambda stop: abs(stop - time)):
        scene.seek(moment)
        if is_as_set(scene, line, handle):
            return moment
    return time


def describe_timeline(scene: Storyboard) -> dict[str, Any]:
    playback, timeline = scene.playback, scene.timeline
    return {
        "seconds": playback.seconds,
        "fps": scene.settings.picture.rate,
        "loops": playback.loops,
        "beats": [
            {
                "name": timeline.beats[index].name,
                "start": seconds_into(scene, timeline.starts[index]),
                "end": seconds_into(scene, timeline.ends[index]),
            }
            for index in playback.indices
        ],
    }
