"""A folder of built files that many processes share.

entries/KEY.mp4/CHECKSUM.mp4   a file, named by its content, so that damage shows
leases/TOKEN/KEY.mp4           an empty mark: a running build needs that entry
leases/TOKEN.lock              held for as long as that build lives
"""

import hashlib
import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from perceptron_viz.messages import InputError
from perceptron_viz.output.files import replacing

CAP_VARIABLE = "PERCEPTRON_VIZ_CACHE_MB"
DEFAULT_CAP_MB = 2000


def cache_folder() -> Path:
    return user_cache_path("perceptron-viz", appauthor=False) / "clips"


def cap_in_bytes() -> int:
    typed = os.environ.get(CAP_VARIABLE, "").strip() or str(DEFAULT_CAP_MB)
    if not typed.isdecimal():
        raise InputError(f"Cannot use {CAP_VARIABLE}={typed}. Give a whole number of megabytes.")
    return int(typed) * 1_000_000


@dataclass(frozen=True)
class Cache:
    """Use it as `with Cache.open() as cache`. It pickles, so jobs can take it to their workers.

    Every path that it gives out stays in place until that block ends. Never write to one.
    """

    folder: Path
    _lease: Path

    @classmethod
    @contextmanager
    def open(cls) -> Iterator[Self]:
        """On the way out, the entries used longest ago are removed until the rest fit the cap."""
        folder, cap = cache_folder(), cap_in_bytes()
        cache = cls(folder, folder / "leases" / secrets.token_hex(8))
        alive = FileLock(cache._lease.with_suffix(".lock"))
        try:
            with cache._bookkeeping():
                cache._lease.mkdir(parents=True)
                alive.acquire()
        except OSError as error:
            raise InputError(
                f"Cannot keep a cache in {folder}: {error.strerror}. "
                "Set XDG_CACHE_HOME to a folder that you can write to."
            ) from None
        try:
            yield cache
        finally:
            alive.release()
            cache.shrink(cap)

    def find(self, key: str, suffix: str) -> Path | None:
        """The entry, if it is there and whole. `suffix` is an ending such as `.mp4`."""
        return _whole_file(self._claim(key + suffix), suffix)

    def fetch(self, key: str, suffix: str, build: Callable[[Path], object]) -> Path:
        """The entry, which `build` writes to the path that it is given if need be.

        If another process is building the same entry, this one waits for it.
        """
        entry = self._claim(key + suffix)
        with FileLock(entry / "lock"):
            if found := _whole_file(entry, suffix):
                return found
            for leftover in entry.iterdir():
                if leftover.name != "lock":
                    leftover.unlink()
            built = entry / f"built{suffix}"
            with replacing(built) as draft:
                build(draft)
            return built.replace(entry / f"{checksum(built)}{suffix}")

    def lock(self, key: str) -> FileLock:
        """For other work that two builds must not do at once."""
        return FileLock(self._claim(key) / "lock")

    def sizes(self) -> dict[Path, int]:
        """The bytes in each entry's folder, from the one used longest ago to the latest."""
        entries = sorted(
            (self.folder / "entries").glob("*/"), key=lambda path: path.stat().st_mtime
        )
        return {entry: sum(map(_size, entry.iterdir())) for entry in entries}

    def shrink(self, cap: int) -> int:
        """Remove entries that no running build needs, down to `cap` bytes. Gives the bytes left."""
        with self._bookkeeping():
            needed, sizes = self._needed(), self.sizes()
            total = sum(sizes.values())
            for entry, size in sizes.items():
                if entry.name not in needed and (total > cap or not size):
                    shutil.rmtree(entry, ignore_errors=True)
                    total -= size
        return total

    def _bookkeeping(self) -> FileLock:
        return FileLock(self.folder / "lock")

    def _claim(self, name: str) -> Path:
        entry = self.folder / "entries" / name
        with self._bookkeeping():
            (self._lease / name).touch()
            entry.mkdir(parents=True, exist_ok=True)
            os.utime(entry)
        return entry

    def _needed(self) -> set[str]:
        """The entries of running builds. The leases of those that ended or died are removed."""
        needed: set[str] = set()
        for lease in list(self._lease.parent.glob("*/")):
            lock = lease.with_suffix(".lock")
            try:
                with FileLock(lock, blocking=False):
                    shutil.rmtree(lease, ignore_errors=True)
                lock.unlink(missing_ok=True)
            except Timeout:
                needed.update(mark.name for mark in lease.iterdir())
        return needed


def _whole_file(entry: Path, suffix: str) -> Path | None:
    for file in entry.glob(f"{'?' * 32}{suffix}"):
        try:
            if file.name == checksum(file) + suffix:
                return file
        except FileNotFoundError:  # Another process found it damaged first.
            continue
    return None


def checksum(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()[:32]


def _size(file: Path) -> int:
    try:
        return file.stat().st_size
    except FileNotFoundError:  # A draft has just been renamed.
        return 0
