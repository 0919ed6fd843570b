import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from perceptron_viz.drawing.patches import CELL, Patch
from perceptron_viz.output.codecs import file_encoding
from perceptron_viz.output.frames import Frame, to_yuv

spans = st.tuples(st.integers(0, 5), st.integers(1, 4))


@given(
    st.lists(st.lists(st.tuples(spans, spans), max_size=3), min_size=2, max_size=5),
    st.integers(41, 70),
    st.integers(41, 70),
    st.booleans(),
)
def test_converting_patches_equals_converting_everything(changes, columns, rows, transparent):
    random, width, height = np.random.default_rng(0), 2 * columns, 2 * rows
    pixels, frames = random.integers(0, 256, (height, width, 4), np.uint8), []
    for change in changes:
        pixels = pixels.copy()
        patches = [
            Patch(CELL * x, CELL * y, min(width, CELL * (x + wide)), min(height, CELL * (y + high)))
            for (x, wide), (y, high) in change
        ]
        for patch in patches:
            pixels[patch.slices] = random.integers(0, 256, pixels[patch.slices].shape)
        frames.append(Frame(pixels, patches))
    encoding = file_encoding("webm", transparent)
    patched = list(to_yuv(frames, encoding))
    for frame, converted in zip(frames, patched, strict=True):
        (whole,) = to_yuv([frame], encoding)
        for plane, expected in zip(converted.planes, whole.planes, strict=True):
            assert np.array_equal(samples(plane), samples(expected))


def samples(plane):
    return np.frombuffer(plane, np.uint8).reshape(plane.height, -1)[:, : plane.width]
