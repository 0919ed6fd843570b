"""What each kind of card holds."""

from dataclasses import dataclass, field
from pathlib import Path

from perceptron_viz.scripts.prose import Words
from perceptron_viz.scripts.tex.tree import Term


@dataclass(frozen=True)
class TitleCard:
    title: Words
    level: int
    """0 for the lecture's own title, else the heading's level."""
    notes: tuple[Words, ...] = ()


@dataclass(frozen=True)
class MathsCard:
    heading: Words
    formula: Term


@dataclass(frozen=True)
class Item:
    words: Words
    bullet: str
    depth: int


@dataclass(frozen=True)
class ListCard:
    heading: Words
    items: tuple[Item, ...]


@dataclass(frozen=True)
class ImageCard:
    caption: Words
    checksum: str
    """What stands for the image in cache keys."""
    path: Path = field(repr=False)


@dataclass(frozen=True)
class TableCard:
    heading: Words
    rows: tuple[tuple[Words, ...], ...]
    aligns: tuple[str, ...]


@dataclass(frozen=True)
class CodeCard:
    heading: Words
    lines: tuple[str, ...]


Card = TitleCard | MathsCard | ListCard | ImageCard | TableCard | CodeCard
