"""A course's font for text: an installed family, or a file."""

import hashlib
import shutil
import tempfile
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from perceptron_viz.messages import suggest

if TYPE_CHECKING:
    import typst

ENDINGS = (".ttf", ".otf", ".ttc", ".otc")


class Font(NamedTuple):
    family: str
    file: Path | None = None
    digest: str = ""
    """Of the file, so that text is set anew when it changes."""

    @property
    def folders(self) -> list[str]:
        """Where Typst finds it, besides the installed fonts."""
        return [] if self.file is None else [_alone(self.file, self.digest).name]


def installed_font(family: str) -> Font:
    """Raises `ValueError`."""
    families = _fonts().families()
    found = next((known for known in families if known.casefold() == family.casefold()), None)
    if found is None:
        raise ValueError(f"no font of that name is installed. {suggest(family, families)}")
    return Font(found)


def font_in(file: Path) -> Font:
    """Raises `ValueError`."""
    font = Font("", file.resolve(), hashlib.sha256(file.read_bytes()).hexdigest())
    families = _fonts(False, False, font.folders).families()
    if not families:
        raise ValueError("that file holds no TrueType or OpenType font")
    return font._replace(family=families[0])


def _fonts(*where: bool | list[str]) -> "typst.Fonts":
    import typst

    return typst.Fonts(*where)  # type: ignore[arg-type]


@cache
def _alone(file: Path, digest: str) -> tempfile.TemporaryDirectory[str]:
    """Typst takes only folders, and would search all that lies below the file's own."""
    folder = tempfile.TemporaryDirectory(prefix="perceptron-viz-")
    shutil.copy(file, folder.name)
    return folder
