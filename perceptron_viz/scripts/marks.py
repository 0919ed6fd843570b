"""Marks: the comments that tell a lecture what to do with a paragraph."""

import difflib
import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from markdown_it.token import Token

from perceptron_viz.messages import InputError
from perceptron_viz.scripts.errors import LineError, at_line
from perceptron_viz.scripts.markdown import line_of, with_lines
from perceptron_viz.scripts.source import existing_file

LONGEST_PAUSE = 60
_FORMS = {
    "beat": "beat: NAME",
    "lead-in": "lead-in",
    "say": "say: WORDS",
    "audio": "audio: FILE",
    "pause": "pause: SECONDS",
    "article-only": "article-only",
}
_CONDITION = re.compile(r"if ?: ?(not )?([\w.-]+)", re.IGNORECASE)


@dataclass(frozen=True)
class Marks:
    beat: str | None = None
    lead_in: bool = False
    say: str | None = None
    audio: Path | None = None
    pause: float = 0.0
    article_only: bool = False
    lines: dict[str, int] = field(default_factory=dict)
    """The line of each of those marks that is set."""
    conditions: tuple[tuple[str, bool, int], ...] = ()
    """Each `if` mark's fact, the truth that it must have, and the mark's line."""
    otherwise: str | None = None
    """Flags to add to a scene block if the scene refuses it as it is."""


def marks_of(token: Token) -> Marks:
    marks: Marks = token.meta.get("marks", Marks())
    return marks


def take_marks(tokens: list[Token], folder: Path, version: int = 1) -> list[Token]:
    """The tokens without their comments. Marks move into the `meta` of what they belong to.

    An inline token's `meta["say"]` is the sound of its formula, or of its last word.
    """
    kept: list[Token] = []
    for index, token in enumerate(tokens):
        if token.type != "comment":
            if token.type == "inline":
                _take_inline(token, kept[-1], folder, version)
            kept.append(token)
        elif mark := _read(token.content, line_of(token), folder, version):
            _add(_owner(tokens, index), *mark, line_of(token))
    return kept


def _owner(tokens: list[Token], index: int) -> Token:
    """The block below a comment, unless the comment touches only the block above."""
    comment = tokens[index]
    assert comment.map is not None
    top, bottom = comment.map
    below = above = None
    for token in (tokens[after] for after in range(index + 1, len(tokens))):
        if token.type != "comment":
            below = token if token.map else None
            break
        bottom = token.map[1] if token.map and token.map[0] <= bottom else bottom
    for token in (tokens[before] for before in reversed(range(index))):
        if not token.map:
            continue
        if token.type == "comment":
            top = token.map[0] if token.map[1] >= top else top
        elif token.level <= comment.level:
            # A list's lines take in the blank ones that follow it.
            is_prose = token.type in ("paragraph_open", "math_block")
            above = token if is_prose and token.map[1] == top else None
            break
    owner = below if below and (not above or line_of(below) == bottom + 1) else above
    if owner is None:
        raise LineError(line_of(comment), "This mark has no paragraph. Put it just above one.")
    return owner


def _take_inline(inline: Token, block: Token, folder: Path, version: int) -> None:
    kept: list[Token] = []
    for child, line in with_lines(inline):
        if child.type != "comment":
            kept.append(child)
        elif mark := _read(child.content, line, folder, version):
            before = next((token for token in reversed(kept) if token.content.strip()), None)
            if mark[0] == "say" and before:
                before.meta["say"] = mark[1]
            else:
                _add(block, *mark, line)
    if kept and kept[0].type == "text":
        kept[0].content = kept[0].content.lstrip()
    if kept and kept[-1].type == "text":
        kept[-1].content = kept[-1].content.rstrip()
    inline.children = kept


def _add(block: Token, name: str, value: Any, line: int) -> None:
    marks = marks_of(block)
    if name == "if":
        fact, wanted = value
        block.meta["marks"] = replace(marks, conditions=(*marks.conditions, (fact, wanted, line)))
        return
    if name in marks.lines:
        raise LineError(line, f"This paragraph has a second '{name}' mark. Keep one, or split it.")
    changes = {name.replace("-", "_"): value}
    block.meta["marks"] = replace(marks, lines=marks.lines | {name: line}, **changes)


def _read(comment: str, line: int, folder: Path, version: int) -> tuple[str, Any] | None:
    """A mark's name and value, or None for an ordinary comment."""
    words = " ".join(comment.split())
    typed, colon, value = (part.strip() for part in words.partition(":"))
    name = typed.lower()
    if version > 1 and (condition := _CONDITION.fullmatch(words)):
        return "if", (condition[2], not condition[1])
    if version > 1 and (name == "if" or re.fullmatch(r"if (not )?\S+", name)):
        raise LineError(line, "Write <!-- if: NAME --> or <!-- if: not NAME -->, with one fact.")
    if version > 1 and name == "otherwise" and colon:
        return name, value
    if name in _FORMS and bool(colon) == (":" in _FORMS[name]):
        with at_line(line):
            return name, _value(name, value, folder)
    without_colon = re.fullmatch(r"(beat|audio|pause)[ =]+\S+", name)
    near = difflib.get_close_matches(without_colon[1] if without_colon else name, _FORMS, 1, 0.75)
    if near:
        raise LineError(line, f"'{words[:60]}' is not a mark. Write <!-- {_FORMS[near[0]]} -->.")
    return None


def _value(name: str, value: str, folder: Path) -> Any:
    if name == "audio":
        return existing_file(folder, value)
    if name == "pause":
        number = re.fullmatch(r"([0-9]*\.?[0-9]+) ?s?", value)
        if not number or float(number[1]) > LONGEST_PAUSE:
            raise InputError(f"Cannot pause for '{value}'. Give from 0 to {LONGEST_PAUSE} seconds.")
        return float(number[1])
    return value if ":" in _FORMS[name] else True
