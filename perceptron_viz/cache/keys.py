"""Cache keys: hashes of everything that decides a file, and of nothing else."""

import hashlib
import secrets
import sys
from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import perceptron_core
import perceptron_viz
from perceptron_viz.data.builtin import BUILTINS
from perceptron_viz.story.catalogue import find_scene
from perceptron_viz.story.settings import Settings

_LIBRARIES = ("av", "manim", "numpy", "pillow", "pycairo", "scipy", "typst")


def key_of(*facts: object) -> str:
    """A key for facts whose `repr` is complete and the same in every run."""
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:32]


def clip_key(settings: Settings, *extra: object) -> str:
    """The key of what `settings` draw. `extra` is whatever else decides the file, as in `key_of`.

    It reads the data, so it raises `InputError` for data that cannot be read.
    """
    scene, picture = find_scene(settings.scene), settings.picture
    return key_of(
        code_key(),
        _scene_code(scene),
        {name: _by_content(value) for name, value in settings.params},
        _data(settings, scene.default_data) if scene.default_data else None,
        picture.pixels,
        picture.rate,
        picture.model_dump(exclude={"quality", "size", "fps"}),
        dict(settings.time),
        extra,
    )


@cache
def code_key() -> str:
    """Stands for this product's code and built-in data, and for the libraries that draw."""
    packages = [Path(package.__path__[0]) for package in (perceptron_core, perceptron_viz)]
    files = [file for package in packages for file in sorted(package.rglob("*.py"))]
    files += [builtin.path for builtin in BUILTINS.values()]
    return key_of(_digests(files), [version(library) for library in _LIBRARIES])


def _digests(files: Iterable[Any]) -> list[str]:
    return [hashlib.sha256(file.read_bytes()).hexdigest() for file in files]


def _scene_code(scene: type) -> object:
    """The files that define a scene and the scenes that it derives from."""
    own = [base for base in scene.__mro__ if hasattr(base, "scene_name")]
    files = [getattr(sys.modules.get(base.__module__), "__file__", None) for base in own]
    if not all(file and Path(file).is_file() for file in files):
        # A class from a notebook has no file to tell by that it has changed.
        return secrets.token_hex()
    return scene.__qualname__, _digests(Path(str(file)) for file in files)


def _by_content(value: object) -> object:
    if isinstance(value, Path) and value.expanduser().is_file():
        return _digests([value.expanduser()])
    return value


def _data(settings: Settings, default: str) -> object:
    # A built-in set may bring a line of its own, which a file with the same rows does not.
    source = default if settings.data.data is None else settings.data.data
    builtin = source if isinstance(source, str) and source in BUILTINS else None
    choices = settings.data.model_dump(exclude={"data"})
    return builtin, choices, settings.dataset().fingerprint()
