"""Drawn frames, and their conversion to a video's colours."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import NamedTuple, cast

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter
from numpy.typing import NDArray
from PIL import Image

from perceptron_viz.drawing.patches import Patch
from perceptron_viz.output.codecs import Encoding

_BLEED = 4
"""Rows above and below a pixel, in whole 2 x 2 blocks, whose colour is blended with its own."""


class Frame(NamedTuple):
    pixels: NDArray[np.uint8]
    """(height, width, 4) RGBA with alpha premultiplied, valid until the next frame is asked for."""
    patches: Sequence[Patch]
    """Outside them it is the same as the frame before. Those of a first frame are ignored."""

    @classmethod
    def new(cls, pixels: NDArray[np.uint8]) -> "Frame":
        """One that may differ anywhere."""
        return cls(pixels, [Patch.whole((pixels.shape[1], pixels.shape[0]))])


Frames = Iterable[Frame]
_Convert = Callable[[NDArray[np.uint8]], av.VideoFrame]


def to_yuv(frames: Frames, encoding: Encoding) -> Iterator[av.VideoFrame]:
    """A held frame is converted once."""
    # Setting one up for a new size costs as much as converting a small patch.
    reformatter_for = lru_cache(8)(lambda shape: VideoReformatter())

    def convert(pixels: NDArray[np.uint8]) -> av.VideoFrame:
        return reformatter_for(pixels.shape).reformat(
            av.VideoFrame.from_numpy_buffer(pixels, "rgba"),
            format=encoding.pixel_format,
            dst_colorspace=Colorspace.ITU709,
            dst_color_range=ColorRange.MPEG,
            threads=1,
        )

    return _with_alpha(frames, convert) if encoding.has_alpha else _by_patches(frames, convert)


def _with_alpha(frames: Frames, convert: _Convert) -> Iterator[av.VideoFrame]:
    # Among the drawing's small objects, glibc cannot reuse the aligned blocks that FFmpeg asks
    # for, and would pile up gigabytes of them. Another thread has a heap of its own.
    with ThreadPoolExecutor(1) as apart:
        converted = None
        for pixels, patches in frames:
            if converted is None or patches:
                converted = apart.submit(convert, _straighten(pixels)).result()
            yield converted


def _by_patches(frames: Frames, convert: _Convert) -> Iterator[av.VideoFrame]:
    """Only the patches are converted, with the same result as if every pixel were."""
    converted = None
    for pixels, patches in frames:
        if converted is None or patches == Frame.new(pixels).patches:
            converted = convert(pixels)
        elif patches:
            # The encoder may still be reading the frame before.
            converted = _copy(converted)
            for left, top, right, bottom in patches:
                first, start = max(0, top - _BLEED), max(0, top - 2 * _BLEED)
                stop = min(len(pixels), bottom + _BLEED)
                part = convert(pixels[start : stop + _BLEED, left:right])
                for into, new, step in zip(
                    _planes(converted), _planes(part), (1, 2, 2), strict=True
                ):
                    rows = new[(first - start) // step : (stop - start) // step]
                    into[first // step : stop // step, left // step : right // step] = rows
        yield converted


def _planes(frame: av.VideoFrame) -> list[NDArray[np.uint8]]:
    return [
        np.frombuffer(cast(bytes, plane), np.uint8).reshape(plane.height, -1)[:, : plane.width]
        for plane in frame.planes
    ]


def _copy(frame: av.VideoFrame) -> av.VideoFrame:
    """Of a yuv420p frame."""
    # glibc reuses numpy's blocks. FFmpeg's aligned ones would cost 200 MB more.
    room = np.empty((frame.height * 3 // 2, frame.width), np.uint8)
    copy = av.VideoFrame.from_numpy_buffer(room, "yuv420p")
    copy.colorspace, copy.color_range = frame.colorspace, frame.color_range
    for into, plane in zip(_planes(copy), _planes(frame), strict=True):
        np.copyto(into, plane)
    return copy


def _straighten(pixels: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Cairo multiplies colours by their alpha; players would do so again, and darken every edge."""
    size = (pixels.shape[1], pixels.shape[0])
    return np.array(Image.frombytes("RGBA", size, pixels.data, "raw", "RGBa"))
