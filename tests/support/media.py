"""Reading back what was written, with decoders that had no part in writing it where possible."""

import io
import os

import av
import numpy as np
from PIL import Image, ImageSequence


def decode(path):
    """A video's frames, as (n, height, width, 4) integers with straight alpha."""
    with av.open(os.fspath(path)) as container:
        stream = container.streams.video[0]
        # FFmpeg's own VP9 decoder leaves alpha out.
        is_vp9 = stream.codec_context.name == "vp9"
        codec = av.CodecContext.create("libvpx-vp9", "r") if is_vp9 else stream.codec_context
        frames = [frame for packet in container.demux(stream) for frame in codec.decode(packet)]
        return np.array([frame.to_ndarray(format="rgba") for frame in frames], np.int16)


def gif_frames(path):
    """A GIF's RGBA frames, and their delays in milliseconds."""
    with Image.open(path) as gif:
        read = [
            (np.array(frame.convert("RGBA"), np.int16), frame.info["duration"])
            for frame in ImageSequence.Iterator(gif)
        ]
    frames, delays = zip(*read, strict=True)
    return np.array(frames), list(delays)


def pixels(image):
    """The RGBA integers of an image file, or of its bytes."""
    with Image.open(io.BytesIO(image) if isinstance(image, bytes) else image) as opened:
        return np.array(opened.convert("RGBA"), np.int16)


def psnr(first, second):
    """In decibels, over red, green and blue."""
    return 10 * np.log10(255**2 / np.mean((first[..., :3] - second[..., :3].astype(float)) ** 2))
