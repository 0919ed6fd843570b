"""Words and maths set by Typst, in memory and with its own fonts, so no LaTeX is needed."""

import re
from functools import cache, lru_cache

import cairo
import typst

from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.lock import DRAWING
from perceptron_viz.drawing.outlines import POINTS_PER_EM, Outline, read_svg
from perceptron_viz.drawing.theme import ROLES
from perceptron_viz.messages import InputError, notice
from perceptron_viz.words.notation import USUAL, Notation

# Text is set once for all themes: paint 0 is the text's own colour, paint 1 + i is role i, and
# adding SLOT_PAINT * (1 + i) marks the place kept for a formula's number i.
SLOT_PAINT = 256
DIGITS = "0123456789.,−+e°()"

_PREAMBLE = "\n".join(
    [
        "#set page(width: auto, height: auto, margin: 0pt, fill: none)",
        '#set text(font: ("New Computer Modern Math", "New Computer Modern", "Libertinus Serif"))',
        f"#set text(size: {POINTS_PER_EM}pt, weight: 450, top-edge: 0.8em, bottom-edge: -0.2em)",
        "#set par(leading: 0.25em)",
        "#show math.equation: set par(leading: 0.6em)",
        "#let slot(number, widest) = context text(",
        "  fill: rgb(0, number, rgb(text.fill).components().at(2)), widest)",
        *(
            f'#let {role}(body) = text(fill: rgb("#{1 + index:06x}"), body)'
            for index, role in enumerate(ROLES)
        ),
        "",
    ]
)
# The font's own underscore is a hairline, which is lost in a small picture.
_UNDERSCORE_RULE = (
    '#show "_": context box(inset: (x: 0.05em), baseline: 0.14em,'
    " rect(width: 0.48em, height: 0.085em, fill: text.fill))\n"
)
_SPACE_IN_MATHS = re.compile(r" (?=[=·+−×<>≤≥] )|(?<= [=·+−×<>≤≥]) |(?<=,) (?=[^ ()]{1,9}\))")


@cache
def _compiler() -> typst.Compiler:
    return typst.Compiler()


def _compile(markup: str, source: str) -> Outline:
    try:
        with DRAWING:
            svg = _compiler().compile((_PREAMBLE + markup).encode(), format="svg")
    except typst.TypstError as error:
        raise InputError(f"Cannot typeset {source}: {error.message}.") from None
    assert isinstance(svg, bytes)
    return read_svg(svg, source)


def literal(text: str) -> str:
    """A Typst string that holds `text` on one line, whatever markup it looks like."""
    one_line = "".join(" " if char.isspace() or char < " " else char for char in text)
    return '"' + one_line.replace("\\", "\\\\").replace('"', '\\"') + '"'


@lru_cache(maxsize=1024)
def set_words(
    text: str, notation: Notation = USUAL, width: float | None = None, align: str = "center"
) -> Outline:
    """Literal text, with its letters in colour. With a `width` in ems it is broken into lines."""
    report_missing(text)
    body = f"#{literal(text)}"
    if width is not None:
        body = _SPACE_IN_MATHS.sub("\N{NO-BREAK SPACE}", body)
        body = f"#block(width: {width}em, align({align})[{body}])"
    colouring = "".join(f'#show "{letter}": {role}\n' for letter, role in notation.colours.items())
    return _compile(_UNDERSCORE_RULE + colouring + body, text)


@lru_cache(maxsize=1024)
def set_maths(source: str) -> Outline:
    """Typst maths. Never pass a user's text except through `literal`.

    Each of the theme's roles is a function that colours its argument: `output(p)`.
    """
    return _compile(f"{_UNDERSCORE_RULE}$ {source} $", source)


@lru_cache(maxsize=256)
def set_markup(markup: str, words: str) -> Outline:
    """Typst markup that says `words`. Never pass a user's text except through `literal`."""
    report_missing(words)
    return _compile(markup, words)


def slot(index: int, widest: str) -> str:
    """Maths that keeps room for a number as wide as `widest`."""
    return f'#slot({1 + index}, "{widest}");'


@cache
def digit_outlines() -> dict[str, Outline]:
    """Every character that a number can have, so that no number needs a compile of its own."""
    return {char: _compile(f"#{literal(char)}", char) for char in DIGITS}


@lru_cache(maxsize=1024)
def set_number(text: str) -> Outline:
    """A written number as one outline, put together from its digits."""
    pieces, x = [], 0.0
    for char in text:
        digit = digit_outlines()[char]
        for piece in digit.pieces:
            ink = piece.ink._replace(left=piece.ink.left + x, right=piece.ink.right + x)
            pieces.append(piece._replace(matrix=piece.matrix.multiply(cairo.Matrix(x0=x)), ink=ink))
        x += digit.box.width
    # The box hugs the digits, so that a number centres on its tick.
    return Outline(text, tuple(pieces), Box(0, 0.1, x, 0.95))


def report_missing(text: str) -> None:
    for char in dict.fromkeys(text):
        if not char.isascii() and char.isprintable():
            _report_if_missing(char)


@lru_cache(maxsize=4096)
def _report_if_missing(char: str) -> None:
    drawn = _compile(f"#{literal(char)}", char).pieces
    if not drawn or drawn[0].path is _compile('#"\\u{10fffd}"', "no glyph").pieces[0].path:
        notice(
            f"No installed font has an outline for {char} (U+{ord(char):04X}). "
            "Install one that does, such as a Noto font."
        )
