"""Reading back what was written."""

import av
import numpy as np


def decode(path, format="rgb24"):
    with av.open(str(path)) as container:
        return [frame.to_ndarray(format=format) for frame in container.decode(video=0)]


def luma_psnr(drawn_rgba, decoded_yuv):
    """Against the BT.709 limited-range luma of the drawn pixels, worked out here."""
    luma = 16 + drawn_rgba[..., :3] @ np.array([0.2126, 0.7152, 0.0722]) * 219 / 255
    return 10 * np.log10(255**2 / np.mean((luma - decoded_yuv[: len(luma)]) ** 2))
