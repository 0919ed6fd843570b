"""Maths with live numbers in it. It is compiled once; the numbers are placed digit by digit."""

import re
from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.types import Array
from perceptron_viz.drawing.box import CENTRE, Box, Point
from perceptron_viz.drawing.lettering import size_within
from perceptron_viz.drawing.marks import Rank, Run
from perceptron_viz.drawing.slots import Slots, digits_width
from perceptron_viz.drawing.stage import BODY, SMALLEST_TEXT, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.drawing.typeset import (
    literal,
    report_missing,
    set_maths,
    slot,
)
from perceptron_viz.parts.text import Text
from perceptron_viz.wording import shorten
from perceptron_viz.words.catalogue import LONGEST_NAME
from perceptron_viz.words.numbers import Format, Written, number

_STRING = r'"(?:[^"\\]|\\.)*"'
_NUMBER = r"\{(\w+)(?::(\+|\(\))?(?:\.(\d)(f?))?)?\}"
_FIELD = re.compile(f"{_NUMBER}|{_STRING}")
_ASKED = re.compile(f'@([a-z]+)|@"([a-z0-9-]+)"|{_STRING}')
_NAME = re.compile(f"{_STRING}|@[a-z]+|(?<![A-Za-z.])[A-Za-z]+")
_TYPED_ROLES = {"v": "vector", "z": "weights", "b": "bias", "u": "best", "gamma": "margin"}
"""The letters that stand for their roles when a user's formula spells them."""
_MOST_RESTING, _MOST_MEASURED = 4000, 12


class _Field:
    """A number or a vector of a formula, which is declared with the (k,) or (k, d) `rows`."""

    def __init__(self, name: str, rows: Array, sign: str, decimals: str, is_fixed: bool) -> None:
        self.name, self.first, self._sign = name, rows[0], sign
        self._decimals = int(decimals) if decimals else None
        self._write = Format.fitting(rows, self._decimals)
        self._noise = 1e-9 * float(np.abs(rows).max())
        resting = [] if is_fixed else [0, *rows.ravel()[:_MOST_RESTING].tolist()]
        self._resting = {f"{value:z.9g}" for value in resting}
        extremes = [self._signed(map(self._write, np.ravel(e))) for e in (rows.min(0), rows.max(0))]
        # Digits are equally wide, so other numbers of this form need no new compile.
        self.widest = [
            re.sub("[0-9]", "0", max(texts, key=digits_width))
            for texts in zip(*extremes, *map(self.texts, rows[:_MOST_MEASURED]), strict=True)
        ]

    def texts(self, value: ArrayLike) -> list[str]:
        """One text for each of the field's slots. At rest, they are those of a caption."""
        entries = np.atleast_1d(value).tolist()
        if not all(f"{entry:z.9g}" in self._resting for entry in entries):
            return self._signed(map(self._write, entries))
        entries = [0 if abs(entry) < self._noise else entry for entry in entries]
        if len(entries) == 1:
            return self._signed([number(entries[0], self._decimals)])
        return self._signed(map(Format.fitting(entries, self._decimals).at_rest, entries))

    def _signed(self, written: Iterable[str]) -> list[str]:
        texts = list(written)
        if self._sign == "+":
            return ["−", texts[0][1:]] if texts[0].startswith("−") else ["+", texts[0]]
        return [f"({text})" if self._sign and text.startswith("−") else text for text in texts]


class Formula(Text):
    """Typst maths in which each `{name}` is a live number.

    The keyword `name` holds the values at which it rests, and its extremes: (k,) for a number,
    (k, d) for a vector, written `a, b`. They set its precision and the room that is kept for it.
    It is written without trailing zeros at those values, and with steady digits between them.
    `{name:.3}` gives it at most three decimals, and `{name:.3f}` always three. `{name:+}` writes
    `+ 2.4` or `− 2.4`, and `{name:()}` brackets a negative factor. A keyword that is a str is drawn
    literally, which is the way in for a user's text. `{,}` is the comma between listed numbers,
    which is a semicolon in a language with a decimal comma.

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

        template = template.replace("{,}", "," if words.numerals.separator == "," else r"\; thin")
        template = _ASKED.sub(look_up, template)
        self._template = _ASKED.sub(spell, template)
        self._words = {
            name: words.numerals(word) if isinstance(word, Written) else word
            for name, word in values.items()
            if isinstance(word, str)
        }
        self._fields: list[_Field] = []
        widest: list[str] = []

        def keep_room(match: re.Match[str]) -> str:
            name, sign, decimals, is_fixed = match.groups("")
            if not name:
                return match[0]
            if name in self._words:
                return _quoted(shorten(self._words[name], LONGEST_NAME))
            field = _Field(name, np.atleast_1d(values[name]), sign, decimals, bool(is_fixed))
            self._fields.append(field)
            slots = [slot(len(widest) + index, text) for index, text in enumerate(field.widest)]
            widest.extend(field.widest)
            if sign == "+":
                return f'class("binary", {slots[0]}) {slots[1]}'
            return f" \\{words.numerals.separator} thin ".join(slots)

        outline = set_maths(_NAME.sub(colour_letter, _FIELD.sub(keep_room, template)), stage.face)
        self._slots = Slots(outline, widest)
        width = stage.panel_width if width is None else width
        size = max(SMALLEST_TEXT, size_within(outline, stage.text_size(size), width))
        super().__init__(stage, outline, size, colour, tag)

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
        text, runs, spare = self.compose(values)
        look = {"text": text, "runs": runs, "spare": spare}
        self._draw(at, anchor, colour, rank, opacity=opacity, clip=clip, **look)

    def compose(self, values: Mapping[str, ArrayLike]) -> tuple[str, tuple[Run, ...], float]:
        """What it reads with these numbers, its runs, and the ems of its width that are unused."""
        written = [field.texts(values.get(field.name, field.first)) for field in self._fields]
        texts = [self.stage.words.numerals(text) for texts in written for text in texts]
        return self._reading(written), *self._slots.filled(texts)

    def _reading(self, written: list[list[str]]) -> str:
        numbers = iter(written)

        def fill(match: re.Match[str]) -> str:
            name, sign, *_ = match.groups("")
            if not name or name in self._words:
                return self._words.get(name, match[0])
            return self.stage.words.numerals((" " if sign == "+" else ", ").join(next(numbers)))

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
        spec = "" if decimals is None else f":.{decimals}"
        live = [name for name, value in values.items() if not isinstance(value, str)]
        # Characters for private use hold the numbers' places while the message is filled in.
        holders = {name: chr(0xF0000 + index) for index, name in enumerate(live)}
        maths = {holder: f"{{{name}{spec}}}" for name, holder in holders.items()} | {"=": "="}
        maths |= {letter: f"@{role}" for role, letter in stage.words.notation.italics.items()}
        text = stage.words.say(message, **(values | holders))
        pieces = re.split(
            f"( ?(?:{stage.words.notation.pattern}|[={''.join(holders.values())}]) ?)", text
        )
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
