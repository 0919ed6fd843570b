"""Finding a script, and the files that it names."""

import os
from importlib.resources import files
from pathlib import Path

from perceptron_viz.data.decoding import decoded
from perceptron_viz.messages import InputError, suggest

LARGEST_SCRIPT = 1_000_000
"""In bytes."""
_TABLES = (".csv", ".tsv", ".xlsx", ".ods", ".npy", ".npz", ".arff", ".libsvm", ".mat")


def shipped_scripts() -> dict[str, Path]:
    folder = Path(str(files("perceptron_assets"))) / "scripts"
    return {path.stem: path for path in sorted(folder.glob("*.md"))}


def find_script(reference: str | os.PathLike[str]) -> Path:
    """A file, or else a shipped script."""
    path, shipped = beside(Path(), os.fspath(reference)), shipped_scripts()
    if path.suffix.lower() in _TABLES:
        raise InputError(f"{path} is data. Name a Markdown script, and give this with --data.")
    if path.is_file():
        return path
    if os.fspath(reference) in shipped:
        return shipped[os.fspath(reference)]
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a Markdown file.")
    known = [*shipped, *(str(other) for other in sorted(path.parent.glob("*.md")))]
    raise InputError(f"There is no script '{reference}'. {suggest(str(path), known)}")


def read_script(path: Path) -> str:
    if path.stat().st_size > LARGEST_SCRIPT:
        raise InputError(f"{path} is larger than {LARGEST_SCRIPT:,} bytes. Split it up.")
    if (stream := decoded(path.read_bytes())) is None:
        raise InputError(f"{path} is not text. Save it as Markdown, in UTF-8.")
    return stream.read()


def beside(folder: Path, name: str | Path) -> Path:
    """The path that a script in `folder` means by `name`."""
    return folder / os.path.expanduser(name)  # noqa: PTH111  Path's own raises for an unknown user.


def existing_file(folder: Path, name: str) -> Path:
    if "://" in name or name.startswith(("//", "data:")):
        raise InputError(f"Nothing is downloaded. Save {name[:80]} as a file beside the script.")
    path = beside(folder, name)
    if not os.path.isfile(path):  # noqa: PTH113  Path's own raises for a name that is too long.
        raise InputError(f"There is no file '{name[:200]}'. Give its path from {folder}.")
    return path
