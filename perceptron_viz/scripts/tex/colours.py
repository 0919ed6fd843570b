"""Which letters of an author's formula have a role, and so a colour."""

import unicodedata
from collections.abc import Mapping

from perceptron_viz.words.catalogue import Words

Colours = Mapping[str, str]
"""The name of a theme's colour by `spelling`. It is empty for a role that has none."""


def colours_of(words: Words) -> Colours:
    letters = dict.fromkeys(words.notation.italics.values(), "") | words.colours
    return {spelling(letter): colour for letter, colour in letters.items()}


def spelling(letter: str, subscript: str = "") -> str:
    """The same for θ₀ in any weight or style. ℝ is a set, and not the letter R."""
    if "DOUBLE-STRUCK" in unicodedata.name(letter[:1] or " ", ""):
        return ""
    return unicodedata.normalize("NFKC", letter + subscript).replace("_", "")
