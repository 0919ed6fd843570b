"""Letters for captions and labels, which are otherwise plain text.

They are Unicode's mathematical italics, so that no word of a user's is taken for one. Pictures
draw them in the colour of the thing that they name.
"""

import re

from perceptron_viz.wording import shorten

V, B, S, G, X, Y = "𝑣", "𝑏", "𝑠", "𝑔", "𝑥", "𝑦"
A, U, Z, M, R, GAMMA = "𝑎", "𝑢", "𝑧", "𝑀", "𝑅", "𝛾"
W = "𝑤"

ROLE_OF = {
    V: "vector",
    W: "vector",
    Z: "vector",
    B: "bias",
    G: "output",
    U: "best",
    GAMMA: "best",
    R: "radius",
}
_PLAIN = str.maketrans(V + B + S + G + X + Y + A + U + Z + M + R + GAMMA + W, "vbsgxyauzMRγw")


def with_symbol(text: str, symbol: str) -> str:
    """Call the vector `v` or `w`."""
    return text.replace(V, W) if symbol == "w" else text


def plain(text: str) -> str:
    """The same text in ordinary letters, for subtitles, alt text and the terminal."""
    return text.translate(_PLAIN)


def class_words(name: str) -> str:
    """What to call a class in a legend or a sentence: a bare number would read as a quantity."""
    short = shorten(name, 24)
    return f"class {short}" if re.fullmatch(r"[-+−]?[\d.]*", name) else short


def axis_words(name: str) -> str:
    """A feature's name, with the x of x₁ in italics."""
    return re.sub("^x(?=[₀-₉])", X, name)
