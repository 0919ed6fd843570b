"""Version 2 scripts: `{{ name }}` quotes a fact, and an `if` mark keeps or drops a block.

Both are look-ups in the facts of the scene block above. They work on tokens, so a fact that holds
a user's text is never read as Markdown.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from perceptron_core.rule import Rule
from perceptron_viz.messages import InputError, suggest
from perceptron_viz.scripts.errors import at_line
from perceptron_viz.scripts.markdown import is_scene, line_of, with_lines
from perceptron_viz.scripts.marks import marks_of
from perceptron_viz.story.facts import CAPTION, Fact, course_facts
from perceptron_viz.words.catalogue import Words
from perceptron_viz.words.notation import plain

Facts = Mapping[str, Fact]
_QUOTED = re.compile(r"\{\{(\s*)(-?[A-Za-z][\w.-]*)\s*\}\}")
_AS_TEX = {"−": "-", ",": "{,}", "°": r"^{\circ}", "\N{NARROW NO-BREAK SPACE}": r"\,"}


def filled_in(
    tokens: Sequence[Token], words: Words, rule: Rule, facts_of: Callable[[Token], Facts]
) -> list[Token]:
    """Copies of the tokens that are kept. `facts_of` is called for each kept scene block."""
    return list(_Filler(words, rule, facts_of).walk(SyntaxTreeNode(deepcopy(list(tokens)))))


class _Filler:
    def __init__(self, words: Words, rule: Rule, facts_of: Callable[[Token], Facts]) -> None:
        self._words, self._facts_of = words, facts_of
        self._everywhere = course_facts(words, rule)
        self._facts: Facts = self._everywhere
        self._block: Token | None = None

    def walk(self, parent: SyntaxTreeNode) -> Iterator[Token]:
        dropped_level = None
        for node in parent.children:
            first = node.token or node.to_tokens()[0]
            level = int(node.tag[1]) if node.type == "heading" else None
            if dropped_level and not (level and level <= dropped_level):
                continue
            is_kept = all(self._holds(*condition) for condition in marks_of(first).conditions)
            dropped_level = None if is_kept else level
            if not is_kept:
                continue
            self._fill(first)
            if node.nester_tokens is None:
                yield first
            elif (inner := list(self.walk(node))) or not node.children:
                yield from (first, *inner, node.nester_tokens.closing)

    def _holds(self, name: str, wanted: bool, line: int) -> bool:
        # Which beats there are depends on the data, so a beat's facts may be missing.
        may_lack = "." in name and name.rpartition(".")[2] in (CAPTION, *self._facts)
        with at_line(line):
            value = None if may_lack and name not in self._facts else self._fact(name).value
        return bool(value) == wanted

    def _fill(self, token: Token) -> None:
        if is_scene(token):
            self._block, self._facts = token, {**self._everywhere, **self._facts_of(token)}
        marks = marks_of(token)
        if marks.say:
            with at_line(marks.lines["say"]):
                token.meta["marks"] = replace(marks, say=self._in_text(marks.say))
        for part, line in [(token, line_of(token)), *with_lines(token)]:
            with at_line(line):
                for each in (part, *(part.children or () if part.type == "image" else ())):
                    if each.type.startswith("math_"):
                        each.content = _QUOTED.sub(self._as_tex, each.content)
                    elif each.type == "text":
                        each.content = self._in_text(each.content)
                if "title" in part.attrs:
                    part.attrs["title"] = self._in_text(str(part.attrs["title"]))
                if part.meta.get("say"):
                    part.meta["say"] = self._in_text(part.meta["say"])

    def _in_text(self, text: str) -> str:
        if stray := re.search(r"\{\{.{0,30}", _QUOTED.sub("", text)):
            raise InputError(
                f"'{stray[0]}' quotes no fact. Write {{{{ name }}}}, or put code in backticks."
            )
        return _QUOTED.sub(lambda found: self._quotable(found[2]).written, text)

    def _as_tex(self, found: re.Match[str]) -> str:
        name = found[2]
        if not found[1] and name not in self._facts:
            return found[0]  # TeX's own braces, as in \frac{{a}}{b}.
        if name.removeprefix("-") in self._words.notation.letters and name.startswith("-"):
            letter, _, subscript = self._words.notation.letters[name[1:]].partition("_")
            subscript = rf"\mathrm{{{subscript}}}" if len(subscript) > 1 else subscript
            return f"{{{letter}_{{{subscript}}}}}" if subscript else f"{{{letter}}}"
        fact = self._quotable(name)
        if isinstance(fact.value, str):
            return _text_as_tex(plain(fact.written))
        entries = (
            "".join(_AS_TEX.get(char, char) for char in entry)
            for entry in fact.written.split(f"{self._words.numerals.separator} ")
        )
        written = f"{self._words.numerals.separator} ".join(entries)
        return re.sub(r"e(-?\d+)", r" \\times 10^{\1}", written)

    def _fact(self, name: str) -> Fact:
        if name in self._facts:
            return self._facts[name]
        if self._block is None:
            raise InputError(f"No scene block stands above this, so there is no fact '{name}'.")
        given = (known for known, fact in self._facts.items() if fact.value is not None)
        raise InputError(
            f"The scene on line {line_of(self._block)} has no fact '{name}'. {suggest(name, given)}"
        )

    def _quotable(self, name: str) -> Fact:
        fact = self._fact(name)
        if fact.value is None:
            within = [known for known in self._facts if known.endswith(f".{name}")]
            remedy = f"Write {' or '.join(within)}" if within else f"Put <!-- if: {name} --> above"
            raise InputError(f"With this data, the scene gives no fact '{name}'. {remedy}.")
        if isinstance(fact.value, bool):
            raise InputError(f"'{name}' is true or false. Use it as <!-- if: {name} -->.")
        return fact


def _text_as_tex(text: str) -> str:
    """Each sign that TeX would obey is given by its code."""
    pieces = re.split(r"([\\{}$%#&_^~])", text)
    return "".join(
        rf"\unicode{{x{ord(piece):x}}}" if index % 2 else rf"\text{{{piece}}}"
        for index, piece in enumerate(pieces)
        if piece
    )
