"""The only files that a page can reach: those named on the command line, and its own uploads.

A page knows a file by a handle, `file:NAME` or `upload:DIGEST/NAME`, which is never opened as a
path. Handles stand in saved links, so their form must not change.
"""

import hashlib
import re
import shutil
from collections.abc import Iterable
from pathlib import Path

from perceptron_viz.data.table import tidy
from perceptron_viz.messages import InputError
from perceptron_viz.output.cache.store import cache_folder
from perceptron_viz.output.files import replacing

KEPT_UPLOADS = 20
_LONGEST_NAME = 60

Stamp = tuple[tuple[str, tuple[int, int, int] | None], ...]


class Files:
    def __init__(self) -> None:
        self.named: dict[str, Path] = {}
        """By handle, each as it was typed."""
        self._watched: dict[str, Path] = {}
        self._uploads = cache_folder().with_name("uploads")

    def name(self, path: Path) -> str:
        """Let pages use this file, and watch it. Returns its handle."""
        handle, count = f"file:{path.name}", 1
        while self.named.get(handle, path).resolve() != path.resolve():
            count += 1
            handle = f"file:{count}/{path.name}"
        # The server's thread may be reading the old dictionary.
        self.named = {handle: path} | self.named
        return handle

    def watch(self, paths: Iterable[Path]) -> None:
        """Notice when these are saved, without letting pages use them."""
        self._watched = self._watched | {str(path): path for path in paths}

    def keep(self, name: str, content: bytes) -> str:
        """Store an upload in the user's cache, where links and commands find it later."""
        name = re.sub(r'[/\\:*?"<>|]', "_", tidy(name))[-_LONGEST_NAME:].strip(". ") or "data"
        digest = hashlib.sha256(content).hexdigest()[:12]
        self._uploads.mkdir(0o700, parents=True, exist_ok=True)
        with replacing(self._uploads / digest / name) as draft:
            draft.write_bytes(content)
        folders = sorted(self._uploads.glob("*/"), key=lambda folder: folder.stat().st_mtime_ns)
        for folder in folders[:-KEPT_UPLOADS]:
            shutil.rmtree(folder, ignore_errors=True)
        return f"upload:{digest}/{name}"

    def path(self, handle: str, option: str | None = None) -> Path:
        if handle in self.named:
            return self.named[handle]
        for kept in self._uploads.glob("*/*"):
            if handle == f"upload:{kept.parent.name}/{kept.name}":
                return kept
        name = tidy(re.sub(r"^(file:|upload:\w+/)", "", handle))[-2 * _LONGEST_NAME :]
        raise InputError(
            f"This preview has no file {name}. Drop it on the page, or give it to the command.",
            option,
        )

    def is_upload(self, path: Path) -> bool:
        return path.is_relative_to(self._uploads)

    def stamp(self) -> Stamp:
        """Changes whenever a named or watched file is saved, in place or by renaming onto it."""
        files = self.named | self._watched
        return tuple((handle, _identity(path)) for handle, path in files.items())


def _identity(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
