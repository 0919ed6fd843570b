"""All of a lecture's sounds as one AAC track, a second at a time."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from pathlib import Path

import av
import numpy as np
from numpy.typing import NDArray

from perceptron_viz.output.cache.store import Cache
from perceptron_viz.publish.lecture.speech import RATE

SUFFIX = ".m4a"
_BIT_RATE = 96_000
# Every edit encodes the whole track again, and speech at this rate needs neither noise tool.
_ENCODER = {"aac_coder": "fast", "aac_pns": "0", "aac_tns": "0"}

Placed = Sequence[tuple[int, Path]]
"""Files of samples, in order, each with the sample at which it starts."""


def render(key: str, placed: Placed, length: int, cache: Cache) -> dict[str, Path]:
    """A worker's job. `length` is in samples."""
    return {key: cache.fetch(key, SUFFIX, partial(_write, placed, length))}


def _write(placed: Placed, length: int, path: Path) -> None:
    with av.open(str(path), "w", "mp4") as container:
        stream = container.add_stream("aac", RATE, _ENCODER, layout="mono")
        stream.bit_rate = _BIT_RATE
        at = 0
        for samples in _samples(placed, length):
            frame = av.AudioFrame.from_ndarray(samples[None], "s16", "mono")
            frame.sample_rate, frame.time_base, frame.pts = RATE, Fraction(1, RATE), at
            container.mux(stream.encode(frame))
            at += len(samples)
        container.mux(stream.encode(None))


def _samples(placed: Placed, length: int) -> Iterator[NDArray[np.int16]]:
    at = 0
    for start, path in placed:
        yield from _silence(start - at)
        at = max(at, start)
        with path.open("rb") as file:
            while len(samples := np.fromfile(file, "<i2", RATE)):
                at += len(samples)
                yield samples
    yield from _silence(length - at)


def _silence(count: int) -> Iterator[NDArray[np.int16]]:
    return (np.zeros(min(RATE, count - done), np.int16) for done in range(0, count, RATE))
