"""The scenes, one class per file. Each is imported only when it is asked for."""

import importlib
from typing import Any

from perceptron_viz.story.catalogue import SCENE_NAMES, class_name, module_name

_NAMES = {class_name(name): name for name in SCENE_NAMES}
__all__ = list(_NAMES)


def __getattr__(name: str) -> Any:
    if name not in _NAMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(module_name(_NAMES[name])), name)
