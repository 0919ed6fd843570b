"""A scene whose every frame tells which it is, and readers for what a lecture writes."""

import re
from pathlib import Path

import av
import numpy as np

# The left of the frame is white in odd beats; the right brightens with the time within a beat.
SCENE = """
from perceptron_viz.drawing.marks import Polygons
from perceptron_viz.kit import Beat, Params, Storyboard

class SignalParams(Params):
    count: int = 4
    seconds: float = 1

class Signal(Storyboard):
    params: SignalParams
    default_data = None

    def build(self):
        count, seconds = self.params.count, self.params.seconds
        return [Beat(f"b{k}", seconds, f"Beat {k}.") for k in range(count)]

    def pose(self, now):
        left, right = self.stage.area.split(1, 1, across=True)
        self.stage.draw(Polygons(left.corners, (1, int(now.beat[1:]) % 2, 0)))
        self.stage.draw(Polygons(right.corners, (0, 0, now.linear(now.beat))))

class Turning(Signal):
    loops = True
"""


def write_script(text, folder=Path()):
    (folder / "own.py").write_text(SCENE)
    (folder / "talk.md").write_text(text, "utf-8")
    return folder / "talk.md"


def signals(path):
    """For each frame, its beat's parity (-1 unless the scene is fully lit) and its progress."""
    rows = []
    with av.open(str(path)) as container:
        for frame in container.decode(video=0):
            pixels = frame.to_ndarray(format="rgb24")
            left, right = pixels[len(pixels) // 3, [frame.width // 4, 3 * frame.width // 4]]
            is_lit = left[0] > 248 and left[2] < 40
            rows.append((int(left[1] > 127) if is_lit else -1, right[2] / 255))
    return np.array(rows).T


def read_cues(path):
    """(start, end, text) from SRT or WebVTT."""
    stamp = r"(\d\d):(\d\d):(\d\d)[.,](\d{3})"
    found = re.findall(rf"{stamp} --> {stamp}\n((?:.+\n)+)", Path(path).read_text("utf-8"))
    times = np.array([cue[:8] for cue in found], int).reshape(-1, 2, 4) @ [3600, 60, 1, 0.001]
    return [(*pair, cue[8].strip()) for pair, cue in zip(times.tolist(), found, strict=True)]


def read_sound(path):
    """Samples, at 48,000 to a second."""
    with av.open(str(path)) as container:
        return np.concatenate([frame.to_ndarray()[0] for frame in container.decode(audio=0)])


def read_chapters(path):
    with av.open(str(path)) as container:
        return [
            (float(each["start"] * each["time_base"]), each["metadata"]["title"])
            for each in container.chapters()
        ]
