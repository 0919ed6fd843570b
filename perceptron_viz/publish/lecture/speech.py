"""Spoken sentences and recordings, as cached samples of one loudness."""

from collections.abc import Iterable
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import av
import numpy as np
from numpy.typing import NDArray

from perceptron_viz.messages import InputError
from perceptron_viz.output.cache.keys import code_key, key_of
from perceptron_viz.output.cache.store import Cache, checksum
from perceptron_viz.publish.lecture.voices import Voice

RATE = 48_000
SUFFIX = ".pcm"
"""Mono, 16 bits, at `RATE`."""
LONGEST_RECORDING = 600
"""In seconds."""
_LEVEL = 10 ** (-19 / 20)
"""The RMS of speech, without its pauses."""
_KNEE, _CEILING = 0.6, 0.85
_WINDOW = RATE // 20
_MARGIN = 2
"""The windows of silence that are kept at each end."""
_SILENT = 1e-4


class Sound(NamedTuple):
    path: Path
    seconds: float

    @classmethod
    def of(cls, path: Path) -> "Sound":
        return cls(path, path.stat().st_size / 2 / RATE)


def sound_key(source: str | Path, voice: Voice | None) -> str:
    if isinstance(source, Path):
        return key_of(code_key(), "recording", checksum(source))
    assert voice is not None
    return key_of(code_key(), "speech", voice.identity, source)


def make_sound(source: str | Path, voice: Voice | None, cache: Cache) -> Sound:
    """A worker's job. `source` is words for the voice, or a recording."""
    return Sound.of(cache.fetch(sound_key(source, voice), SUFFIX, partial(_write, source, voice)))


def _write(source: str | Path, voice: Voice | None, path: Path) -> None:
    if isinstance(source, Path):
        with av.open(str(source.absolute())) as container:
            try:
                samples = _resampled(container.decode(audio=0))
            except av.FFmpegError:
                raise InputError(f"{source} is damaged. Save it again.") from None
    else:
        assert voice is not None
        raw, rate = voice.speak(source)
        # The padding is trimmed again, and keeps a frame from being empty.
        frame = av.AudioFrame.from_ndarray(np.pad(raw, (0, _WINDOW))[None], "flt", "mono")
        frame.sample_rate = rate
        samples = _resampled([frame])
    path.write_bytes(np.rint(32767 * levelled(samples)).astype("<i2").tobytes())


def _resampled(frames: Iterable[av.AudioFrame]) -> NDArray[np.float32]:
    resampler = av.AudioResampler("flt", "mono", RATE)
    made = (out for frame in chain(frames, [None]) for out in resampler.resample(frame))
    samples = np.concatenate([np.zeros(0), *(frame.to_ndarray()[0] for frame in made)], dtype="f4")
    return np.nan_to_num(samples, copy=False)


def levelled(samples: NDArray[np.float32]) -> NDArray[np.float32]:
    """Without the silence at either end, at the common loudness, and with peaks rounded off."""
    windows = np.pad(samples, (0, -len(samples) % _WINDOW)).reshape(-1, _WINDOW)
    power = np.square(windows).mean(axis=1)
    if not len(power) or power.max() < _SILENT**2:
        return samples[:0]
    # As in EBU R 128, whatever is 10 dB below the mean is a pause and does not count.
    speech = power[power > power.mean() / 10].mean()
    heard = np.flatnonzero(power > speech / 1000)
    kept = windows[max(0, heard[0] - _MARGIN) : heard[-1] + 1 + _MARGIN].ravel()
    kept *= _LEVEL / np.sqrt(speech)
    peaks, room = np.abs(kept) > _KNEE, _CEILING - _KNEE
    kept[peaks] = np.sign(kept[peaks]) * (_KNEE + room * np.tanh((abs(kept[peaks]) - _KNEE) / room))
    return kept


def check_recording(path: Path) -> None:
    unreadable = InputError(f"{path.name} is not a recording. Save it as WAV, FLAC, MP3 or M4A.")
    try:
        with av.open(str(path.absolute())) as container:
            seconds = (container.duration or 0) / av.time_base
            if not container.streams.audio:
                raise unreadable
    except av.FFmpegError:
        raise unreadable from None
    if seconds > LONGEST_RECORDING:
        raise InputError(f"{path.name} is longer than {LONGEST_RECORDING} s. Split it up.")
