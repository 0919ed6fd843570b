"""Letters that code still spells for itself."""

import re

from perceptron_viz.wording import shorten

V, B, S, G, X, Y = "𝑣", "𝑏", "𝑠", "𝑔", "𝑥", "𝑦"
A, U, Z, M, R, GAMMA = "𝑎", "𝑢", "𝑧", "𝑀", "𝑅", "𝛾"
W = "𝑤"


def class_words(name: str) -> str:
    """What to call a class in a legend or a sentence: a bare number would read as a quantity."""
    short = shorten(name, 24)
    return f"class {short}" if re.fullmatch(r"[-+−]?[\d.]*", name) else short


def axis_words(name: str) -> str:
    """A feature's name, with the x of x₁ in italics."""
    return re.sub("^x(?=[₀-₉])", X, name)
