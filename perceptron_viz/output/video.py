"""Frames to an H.264 file, encoded on a second thread while the next ones are drawn."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc, VideoReformatter
from numpy.typing import NDArray

from perceptron_viz.messages import InputError

Frames = Iterable[NDArray[np.uint8] | None]
"""(height, width, 4) RGBA frames, each valid until the next is asked for. None repeats the last."""

X264_OPTIONS = {"preset": "veryfast", "crf": "20"}
_QUEUED_FRAMES = 4
_BT709_MATRIX = 1


def require_even(size: tuple[int, int]) -> None:
    """Video keeps one colour for each 2 x 2 block of pixels."""
    width, height = size
    if width % 2 or height % 2:
        even = f"{width + width % 2}x{height + height % 2}"
        raise InputError(f"A video needs an even width and height. Use --size {even}.", "size")


def write_mp4(frames: Frames, path: Path, size: tuple[int, int], fps: int) -> None:
    with av.open(str(path), "w", "mp4", options={"movflags": "+faststart"}) as container:
        stream = container.add_stream("libx264", fps, options=X264_OPTIONS)
        stream.width, stream.height = size
        stream.pix_fmt = "yuv420p"
        codec = stream.codec_context
        codec.time_base = Fraction(1, fps)
        codec.thread_type = "FRAME"
        codec.colorspace, codec.color_range = _BT709_MATRIX, ColorRange.MPEG
        codec.color_primaries, codec.color_trc = ColorPrimaries.BT709, ColorTrc.BT709

        def encode(frame: av.VideoFrame, index: int) -> None:
            frame.pts = index
            container.mux(stream.encode(frame))

        with ThreadPoolExecutor(1) as encoder:
            queued: deque[Future[None]] = deque()
            for index, frame in enumerate(_to_yuv(frames)):
                queued.append(encoder.submit(encode, frame, index))
                if len(queued) > _QUEUED_FRAMES:
                    queued.popleft().result()
            for pending in queued:
                pending.result()
        container.mux(stream.encode(None))


def _to_yuv(frames: Frames) -> Iterator[av.VideoFrame]:
    reformatter = VideoReformatter()
    for pixels in frames:
        if pixels is not None:
            converted = reformatter.reformat(
                av.VideoFrame.from_numpy_buffer(pixels, "rgba"),
                format="yuv420p",
                dst_colorspace=Colorspace.ITU709,
                dst_color_range=ColorRange.MPEG,
                threads=1,
            )
        yield converted
