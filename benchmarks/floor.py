"""The floor: import Manim, then convert and encode a clip's frames, and draw nothing.

    python -m benchmarks.floor RECORDING OUTPUT

Raw frames would not fit in memory, so a recording holds the pixels that change in each. The
process prints the seconds that it took to load that, for the caller to subtract.
"""

import pickle
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from perceptron_viz.cli.startup import import_manim
from perceptron_viz.output.frames import Frame, Frames
from perceptron_viz.output.video import write_mp4

if TYPE_CHECKING:
    from perceptron_viz.story.storyboard import Storyboard


def record(scene: "Storyboard", path: Path) -> float:
    """Store the scene's frames, and return the mean CPU seconds that drawing one took."""
    picture = scene.settings.picture
    before = np.zeros(scene.pixels.size // 4, np.uint32)
    changes: list[Any] = []
    drawing = 0.0
    for moment in scene.playback.times(picture.rate):
        started = time.process_time()
        changed = scene.photograph(moment)
        drawing += time.process_time() - started
        if changes and not changed:
            changes.append(None)
            continue
        after = scene.pixels.view(np.uint32).ravel()
        places = np.flatnonzero(after != before).astype(np.int32)
        is_most = len(places) > len(after) // 4
        changes.append((slice(None), after.copy()) if is_most else (places, after[places]))
        before[:] = after
    with path.open("wb") as file:
        pickle.dump((picture.pixels, picture.rate, changes), file, protocol=5)
    return drawing / len(changes)


def replay(changes: list[Any], size: tuple[int, int]) -> Frames:
    pixels = np.zeros((size[1], size[0], 4), np.uint8)
    packed = pixels.view(np.uint32).ravel()
    for change in changes:
        if change is not None:
            packed[change[0]] = change[1]
        yield Frame(pixels, []) if change is None else Frame.new(pixels)


def main(recording: str, output: str) -> None:
    import_manim()

    started = time.perf_counter()
    with Path(recording).open("rb") as file:
        size, fps, changes = pickle.load(file)
    print(time.perf_counter() - started)
    write_mp4(replay(changes, size), Path(output), size, fps)


if __name__ == "__main__":
    main(*sys.argv[1:])
