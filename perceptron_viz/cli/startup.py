"""How the command sets up its process. A Python caller's process is left as it is."""

import gc
import importlib
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_ENVIRONMENT = {
    # The matrices are thin, so more threads of numpy's and scipy's OpenBLAS would mostly spin.
    "OPENBLAS_NUM_THREADS": "1",
    # If the user asks for more, the idle ones spin for 2^N cycles. By default N is 28.
    "OPENBLAS_THREAD_TIMEOUT": "18",
    # Looking for plugins reads the metadata of every installed package.
    "PYDANTIC_DISABLE_PLUGINS": "1",
}


def tune_libraries() -> None:
    """Call it before numpy is imported. Workers inherit it, and the user's own settings stand."""
    for name, value in _ENVIRONMENT.items():
        os.environ.setdefault(name, value)
    # A table is read in batches of short-lived rows, which the default of 700 scans many times.
    gc.set_threshold(50_000)


def print_any_letter() -> None:
    """Files and pipes get UTF-8, where Windows would choose a code page that has no θ or −."""
    for stream, errors in ((sys.stdout, "surrogateescape"), (sys.stderr, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            if stream.isatty():
                stream.reconfigure(errors="backslashreplace")
            else:
                stream.reconfigure(encoding="utf-8", errors=errors)


@contextmanager
def without_collecting() -> Iterator[None]:
    """The first imports make many objects that last. Never scanning them saves a quarter."""
    if "manim" in sys.modules:
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def import_manim() -> None:
    """Without IPython, which Manim imports wherever it is installed, for its notebook magic."""
    modules: dict[str, Any] = sys.modules
    is_hidden = modules.setdefault("IPython", None) is None
    try:
        with without_collecting():
            importlib.import_module("manim")
    finally:
        if is_hidden:
            del modules["IPython"]
