"""An output folder that also holds the user's files, which are never replaced or removed.

A ledger in the folder lists what each build wrote there, with checksums.
"""

import os
from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path

from perceptron_viz.messages import InputError
from perceptron_viz.output.cache.keys import key_of
from perceptron_viz.output.cache.store import Cache
from perceptron_viz.output.files import write_file
from perceptron_viz.output.inputs import Inputs
from perceptron_viz.publish.ledger import Ledger, checksum_of

Content = Callable[[], bytes]


class Folder:
    def __init__(self, path: str | os.PathLike[str], build: str, inputs: Inputs) -> None:
        """`build` names what is written, such as `article`. Builds leave one another alone."""
        self.path = Path(path).expanduser()
        self._build, self._inputs = build, inputs

    def check(self, names: Iterable[str]) -> None:
        """Refuse to go on if any of these files is in the way."""
        self._refuse_others(names, self._ours(Ledger.read(self.path)))

    def owns(self, names: Iterable[str]) -> bool:
        """Whether all these files are as this build left them."""
        return set(names) <= self._ours(Ledger.read(self.path)).keys()

    def write(self, files: Mapping[str, Content], cache: Cache, keep: Collection[str] = ()) -> None:
        """Write `files` in their order, then remove what else this build once wrote but `keep`."""
        with cache.lock(key_of(self.path.resolve())):
            ledger = Ledger.read(self.path)
            before = self._ours(ledger)
            self._refuse_others(files, before)
            after = {name: before[name] for name in keep if name in before}
            after |= {name: checksum_of(content()) for name, content in files.items()}
            # Whenever this is interrupted, the ledger knows every file, old or new.
            ledger.record(self.path, self._build, before, after)
            for name, content in files.items():
                if before.get(name) != after[name]:
                    write_file(self.path / name, content())
            for name in before.keys() - after.keys():
                if self.path / name not in self._inputs:
                    (self.path / name).unlink()
            ledger.record(self.path, self._build, after)

    def _ours(self, ledger: Ledger) -> dict[str, str]:
        """The checksums of this build's files that are still as it left them."""
        return {
            name: checksum
            for name, checksums in ledger.builds.get(self._build, {}).items()
            if not Path(name).anchor
            and ".." not in Path(name).parts
            and (file := self.path / name).is_file()
            and (checksum := checksum_of(file.read_bytes())) in checksums
        }

    def _refuse_others(self, names: Iterable[str], ours: Collection[str]) -> None:
        for name in names:
            file = self.path / name
            self._inputs.refuse(file)
            parent = next(parent for parent in file.absolute().parents if os.path.lexists(parent))
            if not parent.is_dir() or not os.access(parent, os.W_OK):
                raise InputError(f"Cannot write into {parent}. Choose another -o.", "output")
            if os.path.lexists(file) and name not in ours:
                raise InputError(
                    f"{file} was not written by an earlier build, or has been changed since. "
                    "Move it away, or choose another -o.",
                    "output",
                )
