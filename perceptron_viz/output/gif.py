"""Frames to a GIF that repeats for ever."""

from fractions import Fraction
from pathlib import Path
from typing import Any

import av

from perceptron_viz.output.frames import Frames
from perceptron_viz.output.palette import Palette

_TICKS_PER_SECOND = 100


def write_gif(
    frames: Frames, path: Path, size: tuple[int, int], fps: int, palette: Palette
) -> None:
    """GIF counts hundredths of a second. Times are rounded, not delays, so no error builds up."""

    def ticks(index: int) -> int:
        return round(index * _TICKS_PER_SECOND / fps)

    with av.open(str(path), "w", "gif") as container:
        stream = container.add_stream("gif", _TICKS_PER_SECOND)
        assert isinstance(stream, av.VideoStream)
        stream.width, stream.height = size
        stream.pix_fmt = "pal8"
        for index, (pixels, patches) in enumerate(frames):
            if patches or index == 0:
                planes: Any = (palette.entries(pixels), palette.argb)
                frame = av.VideoFrame.from_ndarray(planes, "pal8")
            frame.pts, frame.time_base = ticks(index), Fraction(1, _TICKS_PER_SECOND)
            for packet in stream.encode(frame):
                packet.duration = ticks(index + 1) - ticks(index)
                container.mux(packet)
        container.mux(stream.encode(None))
