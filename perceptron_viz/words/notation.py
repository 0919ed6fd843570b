"""The letter that stands for each role, such as the vector or the score.

A message asks for one as `{ -vector }`, and a formula as `@vector`. In plain text a letter is
Unicode's mathematical italic, so that no word of a user's is taken for one. A letter may have a
subscript, which is written `θ_0` here.
"""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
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
_SPARE = {
    "weights": "ωζψ",
    "lifted": "qrc",
    "stack": "QBP",
    "best": "eqn",
    "margin": "ρμκ",
    "radius": "DLB",
    "count": "NKT",
    "angle": "φαψ",
    "hidden": "kmq",
    "offset": "dkm",
    "matrix": "VUB",
    "transposed": "UTB",
    "probability": "qPπ",
    "tolerance": "ετκ",
    "step": "αλκ",
    "activation": "fφσ",
}
"""What a role falls back on when a course gives its usual letter to another."""
_ANY_SPARE = "tcdfkmnqrλμξτχ"
_ITALIC = re.compile("[𝐴-𝑧𝛢-𝜛ℎ]")
_LETTER = re.compile(r"([A-Za-zΑ-ΡΣ-Ωα-ω])(?:_\{?([A-Za-z0-9]{1,3})\}?|([0-9]{1,3}))?")
_GREEK_NAME = re.compile(r"\\?([A-Za-z]{2,7})(?![A-Za-z])")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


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
    matrix: str = "V"
    """A layer's matrix, whose rows are vectors. It has the vector's capital, if that is free."""
    transposed: str = "W"
    """A layer's matrix with its vectors as columns."""

    @classmethod
    def choosing(cls, chosen: Mapping[str, str]) -> "Notation":
        """These letters for their roles. Any other role gives way if its own is among them."""
        usual = {field.name: str(field.default) for field in fields(cls)}
        usual["matrix"] = chosen.get("vector", "v")[0].upper()
        letters, taken = dict(chosen), {letter[0] for letter in chosen.values()}
        for role, letter in usual.items():
            if role not in letters and letter not in taken:
                letters[role] = letter
                taken.add(letter)
        for role in usual:
            if role not in letters:
                spare = _SPARE.get(role, "") + _ANY_SPARE
                letters[role] = next(letter for letter in spare if letter not in taken)
                taken.add(letters[role])
        return cls(**letters)

    @cached_property
    def letters(self) -> dict[str, str]:
        """By role, with any subscript after an underscore."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @cached_property
    def italics(self) -> dict[str, str]:
        """By role, as they stand in plain text."""
        return {role: _italic(letter) for role, letter in self.letters.items()}

    @cached_property
    def pattern(self) -> str:
        """A regular expression for any of the `italics`. It takes θ₀ whole, and not as θ."""
        return "|".join(sorted(self.italics.values(), key=len, reverse=True))

    @cached_property
    def colours(self) -> dict[str, str]:
        """The name of the theme's colour for each italic letter that has one."""
        return {self.italics[role]: colour for role, colour in _COLOURS.items()}

    def maths(self, role: str) -> str:
        """A role's letter in its colour, as Typst maths. Another subscript may follow it."""
        letter, _, subscript = self.letters[role].partition("_")
        if subscript:
            subscript = subscript if len(subscript) == 1 else f'"{subscript}"'
            letter = f' class("normal", {letter}_{subscript})'
        return f" {_COLOURS[role]}({letter})" if role in _COLOURS else letter


def read_letter(typed: str) -> str:
    """A letter as a `Notation` holds it, from `θ₀`, `θ_0` or `\\theta_{0}`. Raises `ValueError`."""
    text = unicodedata.normalize("NFKC", typed).strip().strip("$")
    if named := _GREEK_NAME.match(text):
        case = "CAPITAL" if named[1][0].isupper() else "SMALL"
        name = named[1].upper().replace("LAMBDA", "LAMDA")
        with suppress(KeyError):
            text = unicodedata.lookup(f"GREEK {case} LETTER {name}") + text[named.end() :]
    found = _LETTER.fullmatch(text)
    if found is None:
        raise ValueError(
            "give one Latin or Greek letter, with at most three letters or digits as its "
            "subscript, such as w, θ or θ_0"
        )
    return "_".join(filter(None, found.groups()))


def plain(text: str) -> str:
    """The same text in ordinary letters, for subtitles, alt text and the terminal."""
    return _ITALIC.sub(lambda letter: unicodedata.normalize("NFKC", letter[0]), text)


def _italic(written: str) -> str:
    letter, _, subscript = written.partition("_")
    # Unicode has lowered digits, but few lowered letters.
    rest = subscript.translate(_LOWERED) if subscript.isdigit() else written[1:]
    if letter == "h":
        return f"ℎ{rest}"  # Unicode had this one before the others, as Planck's constant.
    _, case, _, name = unicodedata.name(letter).split(maxsplit=3)
    return unicodedata.lookup(f"MATHEMATICAL ITALIC {case} {name}") + rest


USUAL = Notation()
