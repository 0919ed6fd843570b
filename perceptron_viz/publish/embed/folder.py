"""An output folder that also holds the user's files, which are never replaced or removed.

A ledger in the folder lists what each build wrote there, with checksums.
"""

import hashlib
import os
from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from perceptron_viz.messages import InputError
from perceptron_viz.output.cache.keys import key_of
from perceptron_viz.output.cache.store import Cache
from perceptron_viz.output.files import replacing

LEDGER = ".perceptron-viz.json"

Content = Callable[[], bytes]


class _Ledger(BaseModel):
    version: Literal[1] = 1
    builds: dict[str, dict[str, list[str]]] = {}
    """For each build, its files and the checksums that they may have."""


class Folder:
    def __init__(self, path: str | os.PathLike[str], build: str) -> None:
        """`build` names what is written, such as `article`. Builds leave one another alone."""
        self.path = Path(path).expanduser()
        self._build = build

    def check(self, names: Iterable[str]) -> None:
        """Refuse to go on if any of these files is in the way."""
        self._refuse_others(names, self._ours(self._ledger()))

    def owns(self, names: Iterable[str]) -> bool:
        """Whether all these files are as this build left them."""
        return set(names) <= self._ours(self._ledger()).keys()

    def write(self, files: Mapping[str, Content], cache: Cache, keep: Collection[str] = ()) -> None:
        """Write `files` in their order, then remove what else this build once wrote but `keep`."""
        with cache.lock(key_of(self.path.resolve())):
            ledger = self._ledger()
            before = self._ours(ledger)
            self._refuse_others(files, before)
            after = {name: before[name] for name in keep if name in before}
            after |= {name: _checksum(content()) for name, content in files.items()}
            # Whenever this is interrupted, the ledger knows every file, old or new.
            self._record(ledger, before, after)
            for name, content in files.items():
                if before.get(name) != after[name]:
                    with replacing(self.path / name) as draft:
                        draft.write_bytes(content())
            for name in before.keys() - after.keys():
                (self.path / name).unlink()
            self._record(ledger, after)

    def _ledger(self) -> _Ledger:
        file = self.path / LEDGER
        try:
            return _Ledger.model_validate_json(file.read_bytes()) if file.is_file() else _Ledger()
        except ValidationError:
            raise InputError(
                f"Cannot read {file}, the list of what was written there. Choose another -o.",
                "output",
            ) from None

    def _record(self, ledger: _Ledger, *states: dict[str, str]) -> None:
        ledger.builds[self._build] = {
            name: [state[name] for state in states if name in state]
            for name in sorted(set[str]().union(*states))
        }
        with replacing(self.path / LEDGER) as draft:
            draft.write_text(ledger.model_dump_json(indent=1) + "\n", "utf-8")

    def _ours(self, ledger: _Ledger) -> dict[str, str]:
        """The checksums of this build's files that are still as it left them."""
        return {
            name: checksum
            for name, checksums in ledger.builds.get(self._build, {}).items()
            if not Path(name).anchor
            and ".." not in Path(name).parts
            and (file := self.path / name).is_file()
            and (checksum := _checksum(file.read_bytes())) in checksums
        }

    def _refuse_others(self, names: Iterable[str], ours: Collection[str]) -> None:
        for name in names:
            file = self.path / name
            parent = next(parent for parent in file.absolute().parents if os.path.lexists(parent))
            if not parent.is_dir() or not os.access(parent, os.W_OK):
                raise InputError(f"Cannot write into {parent}. Choose another -o.", "output")
            if os.path.lexists(file) and name not in ours:
                raise InputError(
                    f"{file} was not written by an earlier build, or has been changed since. "
                    "Move it away, or choose another -o.",
                    "output",
                )


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]
