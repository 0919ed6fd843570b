"""Maths with live numbers in it. It is compiled once; the numbers are placed digit by digit."""

import re
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import ArrayLike

from perceptron_viz.drawing.box import CENTRE, Box, Point
from perceptron_viz.drawing.lettering import size_within
from perceptron_viz.drawing.marks import Rank, Run
from perceptron_viz.drawing.outlines import Outline
from perceptron_viz.drawing.stage import BODY, SMALLEST_TEXT, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.drawing.typeset import (
    SLOT_PAINT,
    digit_outlines,
    literal,
    report_missing,
    set_maths,
    slot,
)
from perceptron_viz.parts.text import Text
from perceptron_viz.wording import shorten
from perceptron_viz.words.catalogue import LONGEST_NAME
from perceptron_viz.words.numbers import Format, Written

_STRING = r'"(?:[^"\\]|\\.)*"'
_NUMBER = r"\{(\w+)(?::(\+?)(?:\.(\d)f)?)?\}"
_FIELD = re.compile(f"{_NUMBER}|{_STRING}")
_VALUE = re.compile(rf'[=:"] (?:\w*\()*(?P<field>{_NUMBER})\)*(?P<more>,| comma| quad|$)')
"""A field that is the whole of a value, as in `b = bias({b})`, and no operand."""
_ASKED = re.compile(f'@([a-z]+)|@"([a-z0-9-]+)"|{_STRING}')
_NAME = re.compile(f"{_STRING}|@[a-z]+|(?<![A-Za-z.])[A-Za-z]+")
_TYPED_ROLES = {"v": "vector", "z": "weights", "b": "bias", "u": "best", "gamma": "margin"}
"""The letters that stand for their roles when a user's formula spells them."""
_BASELINE = 0.2


@dataclass(frozen=True)
class _Field:
    name: str
    write: Format
    signed: bool
    first: ArrayLike
    pluses: list[bool]
    """For each slot, whether a plus fills the room that is kept for a minus."""

    def padded(self, texts: list[str]) -> list[str]:
        return [
            f"+{text}" if plus and text[0] != "−" and text.strip("0.") else text
            for text, plus in zip(texts, self.pluses, strict=True)
        ]

    def texts(self, value: ArrayLike) -> list[str]:
        """One text for each of the field's slots."""
        texts = [self.write(entry) for entry in np.atleast_1d(value).tolist()]
        if not self.signed:
            return texts
        return ["−", texts[0][1:]] if texts[0].startswith("−") else ["+", texts[0]]


class Formula(Text):
    """Typst maths in which each `{name}` is a number of fixed width.

    The keyword `name` holds the values that will be shown, or just their extremes, from which the
    format and the width follow: (k,) for a number, (k, d) for a vector, written `a, b`. Integers
    have no decimals. `{name:.3f}` fixes the decimals, and `{name:+}` writes `+ 2.40` or `− 2.40`.
    A number that stands alone after its name leaves no gap: if it can be negative it is drawn with
    its sign, and an integer that ends the formula starts right after the name.
    A keyword that is a str is drawn literally, which is the way in for a user's text.

    `@vector` is that role's letter in its colour, and `@"name"` is a word from the catalogue. Every
    colour of the theme is a function: `Formula(stage, "@vector dot @input = ruler({s})", s=s)`.
    """

    def __init__(
        self,
        stage: Stage,
        template: str,
        colour: Colour | None = None,
        size: float = BODY,
        *,
        width: float | None = None,
        tag: str = "formula",
        **values: ArrayLike,
    ) -> None:
        words = stage.words

        def spell(match: re.Match[str]) -> str:
            return words.notation.letters.get(match[1], match[0])

        def look_up(match: re.Match[str]) -> str:
            return _quoted(words.say(match[2])) if match[2] else match[0]

        def colour_letter(match: re.Match[str]) -> str:
            role = match[0][1:] if match[0][0] == "@" else _TYPED_ROLES.get(match[0])
            return words.notation.maths(role) if role in words.notation.letters else match[0]

        template = _ASKED.sub(look_up, template)
        self._template = _ASKED.sub(spell, template)
        self._words = {
            name: words.numerals(word) if isinstance(word, Written) else word
            for name, word in values.items()
            if isinstance(word, str)
        }
        self._fields: list[_Field] = []
        widest: list[str] = []
        followers = {found.start("field"): found["more"] for found in _VALUE.finditer(template)}
        self._count_slot: int | None = None

        def keep_room(match: re.Match[str]) -> str:
            name, sign, decimals = match.groups()
            if name is None:
                return match[0]
            if name in self._words:
                return _quoted(shorten(self._words[name], LONGEST_NAME))
            rows = np.atleast_1d(values[name])
            write = Format.fitting(rows, int(decimals) if decimals else None)
            field = _Field(name, write, bool(sign), rows[0], [])
            lows, highs = field.texts(rows.min(0)), field.texts(rows.max(0))
            follower = None if sign else followers.get(match.start())
            field.pluses.extend(follower is not None and low[0] == "−" for low in lows)
            if follower == "" and rows.ndim == 1 and rows.dtype.kind in "iu":
                self._count_slot = len(widest)
            self._fields.append(field)
            slots = []
            for extremes in zip(lows, field.padded(highs), strict=True):
                # Digits are equally wide, so other numbers of this form need no new compile.
                widest.append(re.sub("[0-9]", "0", max(extremes, key=_width)))
                slots.append(slot(len(widest) - 1, widest[-1]))
            between = f" \\{words.numerals.separator} thin "
            return f'class("binary", {slots[0]}) {slots[1]}' if sign else between.join(slots)

        outline = set_maths(_NAME.sub(colour_letter, _FIELD.sub(keep_room, template)))
        self._slots = [_find_slot(outline, index, text) for index, text in enumerate(widest)]
        fixed = tuple(piece for piece in outline.pieces if piece.paint < SLOT_PAINT)
        width = stage.panel_width if width is None else width
        size = max(SMALLEST_TEXT, size_within(outline, stage.text_size(size), width))
        super().__init__(stage, Outline(outline.source, fixed, outline.box), size, colour, tag)

    def show(
        self,
        at: Point | None = None,
        anchor: Point = CENTRE,
        *,
        opacity: float = 1.0,
        colour: Colour | None = None,
        rank: int = Rank.FIXED,
        clip: Box | None = None,
        **values: ArrayLike,
    ) -> None:
        """As `Label.show`. A number that is not given keeps the first of its values."""
        if opacity <= 0:
            return
        written = [field.texts(values.get(field.name, field.first)) for field in self._fields]
        runs, digits, numerals = [], digit_outlines(), self.stage.words.numerals
        texts = chain.from_iterable(map(_Field.padded, self._fields, written))
        for index, (text, (left, right, y, paint)) in enumerate(
            zip(texts, self._slots, strict=True)
        ):
            x = left + _width(text) if index == self._count_slot else right
            for char in reversed(numerals(text)):
                x -= digits[char].box.width
                runs.append(Run(digits[char], x, y, paint))
        self._draw(self._reading(written), tuple(runs), at, anchor, opacity, colour, rank, clip)

    def _reading(self, written: list[list[str]]) -> str:
        numbers = iter(written)

        def fill(match: re.Match[str]) -> str:
            name, sign, _ = match.groups("")
            if not name or name in self._words:
                return self._words.get(name, match[0])
            return self.stage.words.numerals((" " if sign else ", ").join(next(numbers)))

        return _FIELD.sub(fill, self._template)


class Readout(Formula):
    """A message of the catalogue with live numbers in it, which are given as for a `Formula`.

    `before` is maths that stands in front of it.
    """

    def __init__(
        self,
        stage: Stage,
        message: str,
        colour: Colour | None = None,
        size: float = BODY,
        *,
        before: str = "",
        decimals: int | None = None,
        width: float | None = None,
        tag: str = "formula",
        **values: ArrayLike,
    ) -> None:
        spec = "" if decimals is None else f":.{decimals}f"
        live = [name for name, value in values.items() if not isinstance(value, str)]
        # Characters for private use hold the numbers' places while the message is filled in.
        holders = {name: chr(0xF0000 + index) for index, name in enumerate(live)}
        maths = {holder: f"{{{name}{spec}}}" for name, holder in holders.items()} | {"=": "="}
        maths |= {letter: f"@{role}" for role, letter in stage.words.notation.italics.items()}
        text = stage.words.say(message, **(values | holders))
        pieces = re.split(f"( ?[{''.join(maths)}] ?)", text)
        template = "".join(
            piece.replace(core, maths.get(core) or _quoted(core))
            if (core := piece.strip())
            else piece
            for piece in pieces
        )
        super().__init__(stage, before + template, colour, size, width=width, tag=tag, **values)


def _quoted(text: str) -> str:
    report_missing(text)
    return literal(text)


def _width(text: str) -> float:
    return sum(digit_outlines()[char].box.width for char in text)


def _find_slot(outline: Outline, index: int, widest: str) -> tuple[float, float, float, int]:
    """Its left, right and bottom in ems, and the paint of its digits."""
    first = next(piece for piece in outline.pieces if piece.paint // SLOT_PAINT == 1 + index)
    left = first.matrix.x0
    return left, left + _width(widest), first.matrix.y0 - _BASELINE, first.paint % SLOT_PAINT
