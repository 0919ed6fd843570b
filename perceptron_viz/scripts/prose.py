"""Prose as words that know how they are written, typeset and said; and as subtitle lines."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from markdown_it.token import Token

from perceptron_viz.drawing.typeset import literal
from perceptron_viz.scripts.tex.spoken import spoken, spoken_text
from perceptron_viz.scripts.tex.tree import read
from perceptron_viz.scripts.tex.typeset import typeset
from perceptron_viz.scripts.tex.written import written
from perceptron_viz.words.catalogue import Words
from perceptron_viz.words.notation import CARD_COLOURS, plain

LINE_LENGTH = 42
"""In characters: the usual limit for subtitles."""
_PIECE = re.compile(r"\s+|[^\s。！？，]+[。！？，]?|.")
_SENTENCE_END = re.compile(r"[.!?。！？][\"'”’)\]]*\s*$")
_ABBREVIATION = re.compile(r"\W*(?:e\.g|i\.e|cf|vs|al|fig|eq|dr|mr|mrs|ms|prof|st)\. ", re.I)
_BOUND_TO_NEXT = re.compile(r"(?:[−-]?[\d.,]*\d|et|Dr\.|Prof\.) ")
"""A line should not end between a number and its unit, or within a name."""
_FACES = {"em": 'style: "italic"', "strong": 'weight: "bold"'}


class Word(NamedTuple):
    """A word with its punctuation, or a whole formula. Each form ends in the space after it."""

    text: str
    markup: str
    """For Typst."""
    sound: str


Phrase = tuple[Word, ...]
Cue = tuple[Phrase, ...]
"""A subtitle: one line or two."""


def text_of(words: Sequence[Word]) -> str:
    return "".join(word.text for word in words).strip()


def markup_of(words: Sequence[Word]) -> str:
    return "".join(word.markup for word in words).strip()


def sound_of(words: Sequence[Word], catalogue: Words) -> str:
    return spoken_text("".join(word.sound for word in words), catalogue)


def length_of(words: Sequence[Word]) -> int:
    """The room that they take, with East Asian characters counted twice."""
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text_of(words))


def plain_words(text: str, catalogue: Words) -> Phrase:
    """Literal text, in which the notation's letters take their colours."""
    return read_words([Token("text", "", 0, content=text)], catalogue)


def read_words(tokens: Sequence[Token], catalogue: Words) -> Phrase:
    words: list[Word] = []
    faces: list[str] = []
    is_open = False
    for token in tokens:
        if token.tag in _FACES:
            faces = [*faces, _FACES[token.tag]] if token.nesting > 0 else faces[:-1]
        for piece in _pieces(token, faces, catalogue):
            is_space = piece.text == " "
            is_short = is_open and length_of([words[-1], piece]) <= LINE_LENGTH
            if is_open and (is_space or is_short):
                words[-1] = Word(*map(str.__add__, words[-1], piece))
            elif not is_space:
                words.append(piece)
            is_open = not is_space and not piece.text.endswith(tuple("。！？，"))
        if "say" in token.meta and words:
            ending = re.findall(r"[.,;:!?]*\s*$", words[-1].text)[0]
            words[-1] = words[-1]._replace(sound=token.meta["say"] + ending)
    return tuple(words)


def _pieces(token: Token, faces: Sequence[str], catalogue: Words) -> Iterator[Word]:
    if token.type.startswith("math_"):
        term = read(token.content)
        text, sound = written(term, catalogue), spoken(term, catalogue)
        if len(text) <= LINE_LENGTH:
            yield Word(text, f"#box[${typeset(term, flat=True)}$];", sound)
        else:
            for index, word in enumerate(plain_words(text, catalogue)):
                yield word._replace(sound="" if index else f"{sound} ")
    elif token.type.endswith("break"):
        yield Word(" ", " ", " ")
    elif token.type in ("text", "code_inline"):
        for piece in _PIECE.findall(token.content):
            if piece.isspace():
                yield Word(" ", " ", " ")
                continue
            size = LINE_LENGTH if length_of([Word(piece, "", "")]) == len(piece) else 20
            for part in textwrap.wrap(piece, size, break_on_hyphens=False):
                yield Word(plain(part), _markup(part, token.type, faces), plain(part))


def _markup(text: str, kind: str, faces: Sequence[str]) -> str:
    if kind == "code_inline":
        return f"#raw({literal(text)});"
    parts = (part for part in re.split(f"([{''.join(CARD_COLOURS)}])", text) if part)
    body = "".join(f"#{CARD_COLOURS.get(part, 'text')}({literal(part)});" for part in parts)
    if not faces:
        return body
    # The maths font, which sets all other text, has no bold or italic of its own.
    return f'#text(font: "New Computer Modern", {", ".join(sorted(set(faces)))})[{body}];'


def sentences(words: Phrase) -> list[Phrase]:
    found: list[Phrase] = []
    start = 0
    for index, (word, after) in enumerate(pairwise(words)):
        is_abbreviation = _ABBREVIATION.fullmatch(word.text)
        goes_on = after.text[:1].islower() and "$" not in after.markup
        if _SENTENCE_END.search(word.text) and not is_abbreviation and not goes_on:
            found.append(words[start : index + 1])
            start = index + 1
    return [*found, words[start:]] if words else []


def cues(words: Phrase) -> list[Cue]:
    """One sentence as subtitles of about equal length, parted at punctuation where it can be."""
    if length_of(words) <= LINE_LENGTH or len(words) < 2:
        return [(words,)] if words else []
    total = length_of(words)
    before = list(accumulate(length_of([word]) + word.text.endswith(" ") for word in words[:-1]))
    count = -(-total // (2 * LINE_LENGTH - 6))

    def best(cuts: Sequence[int], aim: float) -> int:
        def badness(cut: int) -> float:
            has_pause = words[cut - 1].text.rstrip().endswith(tuple(",;:，—"))
            is_bound = _BOUND_TO_NEXT.fullmatch(words[cut - 1].text) is not None
            return abs(before[cut - 1] - aim) - 16 * has_pause + 12 * is_bound

        return min(cuts, key=badness)

    everywhere = range(1, len(words))
    fitting = [
        cut for cut in everywhere if total - LINE_LENGTH <= before[cut - 1] <= LINE_LENGTH + 1
    ]
    if fitting:
        cut = best(fitting, total / 2)
        return [(words[:cut], words[cut:])]
    count = max(2, count)
    cut = best(everywhere, total * (count // 2) / count)
    return cues(words[:cut]) + cues(words[cut:])
