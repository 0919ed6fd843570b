"""One scene to one file."""

from pathlib import Path

from perceptron_viz.output.clip import Clip, Cue
from perceptron_viz.output.files import replacing
from perceptron_viz.output.stills import write_png
from perceptron_viz.output.target import STILLS
from perceptron_viz.output.video import Frames, write_mp4
from perceptron_viz.progress import Advance, ignore
from perceptron_viz.story.storyboard import Storyboard


def frame_count(scene: Storyboard) -> int:
    picture = scene.settings.picture
    return 1 if picture.format in STILLS else scene.playback.frame_count(picture.rate)


def draw_frames(scene: Storyboard, times: list[float], advance: Advance = ignore) -> Frames:
    for index, time in enumerate(times):
        yield scene.pixels if scene.photograph(time) or index == 0 else None
        advance(1)


def write_clip(scene: Storyboard, path: Path, advance: Advance = ignore) -> Clip:
    """Write the format in the scene's settings, advancing by one for each frame."""
    picture = scene.settings.picture
    with replacing(path) as draft:
        if picture.format in STILLS:
            write_png(scene, draft)
            advance(1)
        else:
            frames = draw_frames(scene, scene.playback.times(picture.rate), advance)
            write_mp4(frames, draft, picture.pixels, picture.rate)
    return describe(scene, path)


def describe(scene: Storyboard, path: Path) -> Clip:
    picture, playback = scene.settings.picture, scene.playback
    assert picture.format is not None
    if picture.format in STILLS:
        beat = scene.timeline.beats[playback.index_at(scene.still_time())]
        cue = Cue(beat.name, scene.caption(beat), 0, 0)
        return Clip(path, picture.format, picture.pixels, 0, False, (cue,))
    fps = picture.rate
    cues = tuple(
        Cue(beat.name, scene.caption(beat), first / fps, stop / fps)
        for beat, first, stop in playback.played_beats(fps)
    )
    return Clip(path, picture.format, picture.pixels, cues[-1].end, playback.loops, cues)
