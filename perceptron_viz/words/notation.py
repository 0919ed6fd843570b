"""The letter that stands for each role, such as the vector or the score.

A message asks for one as `{ -vector }`, and a formula as `@vector`. In plain text a letter is
Unicode's mathematical italic, so that no word of a user's is taken for one.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

_COLOURS = {
    "vector": "vector",
    "weights": "vector",
    "bias": "bias",
    "activation": "output",
    "best": "best",
    "margin": "best",
    "radius": "radius",
}
"""The theme's colour for each role that has one."""
_ITALIC = re.compile("[𝐴-𝑧𝛢-𝜛ℎ]")


@dataclass(frozen=True)
class Notation:
    vector: str = "v"
    bias: str = "b"
    score: str = "s"
    step: str = "η"
    activation: str = "g"
    input: str = "x"
    label: str = "y"
    tolerance: str = "δ"
    probability: str = "p"
    weights: str = "z"
    """The vector and the bias as one vector."""
    lifted: str = "a"
    """A point with a last entry of 1, times its label."""
    stack: str = "A"
    """The matrix of all the lifted points."""
    best: str = "u"
    """The direction on which the lifted points' shortest shadow is longest."""
    margin: str = "γ"
    radius: str = "R"
    count: str = "M"
    """The number of updates."""
    angle: str = "θ"
    hidden: str = "h"
    """A layer's outputs."""
    offset: str = "c"
    """The bias of a network's last neuron."""

    @cached_property
    def letters(self) -> dict[str, str]:
        """By role. A layer's `matrix`, whose rows are vectors, has the vector's capital."""
        own = {role: getattr(self, role) for role in self.__dataclass_fields__}
        return own | {"matrix": self.vector.upper()}

    @cached_property
    def italics(self) -> dict[str, str]:
        """By role, as they stand in plain text."""
        return {role: _italic(letter) for role, letter in self.letters.items()}

    @cached_property
    def colours(self) -> dict[str, str]:
        """The name of the theme's colour for each italic letter that has one."""
        return {self.italics[role]: colour for role, colour in _COLOURS.items()}

    def maths(self, role: str) -> str:
        """A role's letter in its colour, as Typst maths."""
        letter = self.letters[role]
        return f" {_COLOURS[role]}({letter})" if role in _COLOURS else letter


def plain(text: str) -> str:
    """The same text in ordinary letters, for subtitles, alt text and the terminal."""
    return _ITALIC.sub(lambda letter: unicodedata.normalize("NFKC", letter[0]), text)


def _italic(letter: str) -> str:
    if letter == "h":
        return "ℎ"  # Unicode had this one before the others, as Planck's constant.
    _, case, _, name = unicodedata.name(letter).split(maxsplit=3)
    return unicodedata.lookup(f"MATHEMATICAL ITALIC {case} {name}")


USUAL = Notation()
CARD_COLOURS = USUAL.colours | Notation(vector="w").colours
"""On a script's cards, both usual letters for the vector take its colour."""
