"""Piper's voices: finding one, and having it speak."""

import json
import logging
import os
import re
import sys
import textwrap
from dataclasses import dataclass
from functools import lru_cache
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from babel.core import get_global
from numpy.typing import NDArray

from perceptron_viz.messages import InputError, notice
from perceptron_viz.output.cache.store import checksum
from perceptron_viz.scripts.source import beside

if TYPE_CHECKING:
    from piper import PiperVoice

REPOSITORY = "rhasspy/piper-voices"
EXAMPLE = "en_US-ljspeech-medium"
_EXAMPLES = {
    "en": EXAMPLE,
    "de": "de_DE-thorsten-medium",
    "es": "es_ES-davefx-medium",
    "zh": "zh_CN-huayan-medium",
}
_LONGEST_BREATH = 500
"""In characters. The model's memory grows with what it says at once."""
_EXTRAS = {"pinyin": "zh", "japanese": "ja", "thai": "th"}
"""The extra of Piper's that each kind of phoneme needs."""
_NAME = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(x_low|low|medium|high)")


@dataclass(frozen=True)
class Voice:
    model: Path
    config: Path
    identity: tuple[str, ...]
    """What stands for it in cache keys."""

    def check_language(self, tag: str) -> None:
        """Gives a notice if the voice was made for another language than this."""
        try:
            config = json.loads(self.config.read_bytes())
            spoken = _language_of(
                config.get("language", {}).get("code") or config["espeak"]["voice"]
            )
        except (ValueError, LookupError, TypeError, AttributeError):
            return  # A damaged file is refused when the voice is loaded.
        if spoken != (wanted := _language_of(tag)):
            such_as = f", such as {_EXAMPLES[wanted]}" if wanted in _EXAMPLES else ""
            notice(
                f"The voice {self.model.stem} speaks '{spoken}', but the lecture's language is "
                f"'{tag}'. Choose a voice for that{such_as}, or set the script's language."
            )

    def speak(self, text: str) -> tuple[NDArray[np.float32], int]:
        """Mono samples, and how many there are to a second."""
        piper = _load(self)
        # Piper would take [[ ]] for phonemes.
        breaths = textwrap.wrap(re.sub(r"[\[\]]", " ", text), _LONGEST_BREATH)
        chunks = (chunk for breath in breaths for chunk in piper.synthesize(breath))
        try:
            samples = [np.zeros(0, np.float32), *(chunk.audio_float_array for chunk in chunks)]
        except ImportError:
            if (extra := _EXTRAS.get(piper.config.phoneme_type.value)) is None:
                raise
            raise InputError(
                f"The voice {self.model.stem} needs more of Piper for its language. Install it "
                f'with: {sys.executable} -m pip install "piper-tts[{extra}]"',
                "voice",
            ) from None
        return np.concatenate(samples), piper.config.sample_rate


def _language_of(code: str) -> str:
    """`zh` from Piper's `zh_CN` or eSpeak's `cmn`."""
    language = re.split("[-_]", code.lower())[0]
    language = get_global("language_aliases").get(language, language).partition("_")[0]
    return "nb" if language == "no" else str(language)


def find_voice(name: str) -> Voice:
    """A model's file, or else a name in Piper's collection, which is downloaded once."""
    if not (find_spec("piper") and find_spec("huggingface_hub")):
        raise InputError(
            "A voice needs Piper, which is not installed. Give this command to ./run in a clone, "
            "which installs it.",
            "voice",
        )
    model = beside(Path(), name)
    if os.path.isfile(model):  # noqa: PTH113  Path's own raises for a name that is too long.
        config = Path(f"{model}.json")
        if not config.is_file():
            raise InputError(f"The voice {name} needs its file {config.name} beside it.", "voice")
    elif parts := _NAME.fullmatch(name):
        stem = f"{parts[2]}/{parts[1]}/{parts[3]}/{parts[4]}/{name}.onnx"
        config, model = _download(name, f"{stem}.json"), _download(name, stem)
    else:
        raise InputError(
            f"There is no voice '{name}'. Give a name such as {EXAMPLE}, or a Piper .onnx file.",
            "voice",
        )
    return Voice(model, config, (checksum(model), checksum(config), version("piper-tts")))


def _download(name: str, file: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(kept := try_to_load_from_cache(REPOSITORY, file), str):
        return Path(kept)
    # Manim's import sends every library's INFO lines to standard output, which is for paths.
    for client in ("httpx", "httpx2"):
        logging.getLogger(client).setLevel(logging.WARNING)
    try:
        return Path(hf_hub_download(REPOSITORY, file))
    except Exception:  # The errors of its HTTP client share no base class with its own.
        raise InputError(
            f"Cannot download the voice {name}. Check your connection, and the name at "
            f"https://huggingface.co/{REPOSITORY}, or give a Piper .onnx file.",
            "voice",
        ) from None


@lru_cache(maxsize=1)
def _load(voice: Voice) -> "PiperVoice":
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    # Workers speak side by side, so each keeps to one core.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    try:
        config = PiperConfig.from_dict(json.loads(voice.config.read_bytes()))
        session = onnxruntime.InferenceSession(voice.model, options, ["CPUExecutionProvider"])
    except Exception:  # ONNX Runtime's errors share no base class.
        raise InputError(
            f"{voice.model} is damaged, or is not a Piper voice. Download it again.", "voice"
        ) from None
    return PiperVoice(session, config)
