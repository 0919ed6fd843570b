"""The list, kept in an output folder, of what each build wrote there."""

import hashlib
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ValidationError

from perceptron_viz.messages import InputError
from perceptron_viz.output.files import write_file

LEDGER = ".perceptron-viz.json"


class Ledger(BaseModel):
    version: Literal[1] = 1
    builds: dict[str, dict[str, list[str]]] = {}
    """For each build, its files and the checksums that they may have."""

    @classmethod
    def read(cls, folder: Path) -> Self:
        file = folder / LEDGER
        try:
            return cls.model_validate_json(file.read_bytes()) if file.is_file() else cls()
        except ValidationError:
            raise InputError(
                f"Cannot read {file}, the list of what was written there. Choose another -o.",
                "output",
            ) from None

    def record(self, folder: Path, build: str, *states: dict[str, str]) -> None:
        """Each state gives checksums by name. A file of `build` may be in any of them."""
        self.builds[build] = {
            name: [state[name] for state in states if name in state]
            for name in sorted(set[str]().union(*states))
        }
        write_file(folder / LEDGER, f"{self.model_dump_json(indent=1)}\n".encode())


def checksum_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]
