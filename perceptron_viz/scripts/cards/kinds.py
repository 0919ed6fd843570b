"""What each kind of card holds."""

from dataclasses import dataclass, field
from pathlib import Path

from perceptron_viz.scripts.prose import Phrase
from perceptron_viz.scripts.tex.tree import Term


@dataclass(frozen=True)
class TitleCard:
    title: Phrase
    level: int
    """0 for the lecture's own title, else the heading's level."""
    notes: tuple[Phrase, ...] = ()


@dataclass(frozen=True)
class MathsCard:
    heading: Phrase
    formula: Term
    text: str


@dataclass(frozen=True)
class Item:
    words: Phrase
    bullet: str
    depth: int


@dataclass(frozen=True)
class ListCard:
    heading: Phrase
    items: tuple[Item, ...]


@dataclass(frozen=True)
class ImageCard:
    caption: Phrase
    checksum: str
    """What stands for the image in cache keys."""
    path: Path = field(repr=False)


@dataclass(frozen=True)
class TableCard:
    heading: Phrase
    rows: tuple[tuple[Phrase, ...], ...]
    aligns: tuple[str, ...]


@dataclass(frozen=True)
class CodeCard:
    heading: Phrase
    lines: tuple[str, ...]


Card = TitleCard | MathsCard | ListCard | ImageCard | TableCard | CodeCard
