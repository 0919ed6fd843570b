"""Messages: whole sentences and labels, from the Fluent files in assets/words/."""

import re
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast, visitor

from perceptron_viz.wording import shorten
from perceptron_viz.words.notation import USUAL, Notation
from perceptron_viz.words.numbers import Numerals, Written, number, pair

FOLDER = Path(str(files("perceptron_assets"))) / "words"
LONGEST_NAME = 24
"""A user's name for a class or a column is cut to this length in a sentence or a formula."""
_UNIT = re.compile(r"(\w{3,})_(mm|cm|km|mg|kg|g|ml|ms|kHz|Hz)")
_UNWRITTEN = "#"
"""Ends the name under which a selector finds a value as it is. No name in a file can have it."""


class Words:
    """The messages of `common` and of other catalogues, of which a later one has the last word.

    A value is text, a number or a vector. The writers of `words.numbers` set its precision.
    """

    def __init__(self, *catalogues: str, notation: Notation = USUAL, language: str = "en") -> None:
        self.notation = notation
        self.numerals = Numerals(language)
        self.facts: dict[str, Any] = {}
        """The values that the messages were given, as plain data."""
        self._known: dict[str, Any] = {}
        self._bundle = _bundle(("common", *catalogues), notation, language)

    def __deepcopy__(self, memo: object) -> "Words":
        # Manim copies the stage whenever it animates it.
        return self

    def __contains__(self, message: str) -> bool:
        name, _, attribute = message.partition(".")
        if not self._bundle.has_message(name):
            return False
        return not attribute or attribute in self._bundle.get_message(name).attributes

    def know(self, **facts: Any) -> None:
        """Give these values to every later message."""
        self.facts |= {name: as_data(value) for name, value in facts.items()}
        self._known |= self._arguments(facts)

    def say(self, message: str, /, **values: Any) -> str:
        """A message with the facts, and these values, filled in. `a.b` is its attribute."""
        name, _, attribute = message.partition(".")
        found = self._bundle.get_message(name)
        pattern = found.attributes[attribute] if attribute else found.value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, self._known | self._arguments(values))
        if errors:
            raise LookupError(f"The message '{message}' cannot be filled in: {errors[0]}")
        return str(text)

    def class_name(self, name: str) -> str:
        """What to call a class: a bare number would read as a quantity."""
        short = shorten(name, LONGEST_NAME)
        is_number = re.fullmatch(r"[-+−]?[\d.]*", name)
        return self.say("numbered-class", name=short) if is_number else short

    def feature_name(self, name: str, with_unit: bool = True) -> str:
        """A column's name as words: `length_mm` is "length (mm)". x₁ takes the input's letter."""
        if found := _UNIT.fullmatch(name):
            name = self.say("with-unit", name=found[1], unit=found[2]) if with_unit else found[1]
        name = re.sub(r"(?<=[^\W_]{2})_(?=[^\W_])", " ", name)
        return re.sub("^x(?=[₀-₉])", self.notation.italics["input"], name)

    def _arguments(self, values: dict[str, Any]) -> dict[str, Any]:
        arguments = {}
        for name, value in values.items():
            if not isinstance(value, str):
                value = pair(value) if np.ndim(value) else number(value)
            arguments[name] = self.numerals(value) if isinstance(value, Written) else value
            arguments[name + _UNWRITTEN] = as_data(value)
        return arguments


def as_data(value: Any) -> Any:
    """A message's value as text, a number or a list of numbers."""
    value = value.value if isinstance(value, Written) else value
    return value if isinstance(value, str) else np.asarray(value).tolist()


def catalogue_file(name: str, language: str = "en") -> Path:
    return FOLDER / language / f"{name}.ftl"


def catalogues_of(scene: type) -> list[str]:
    """Those that have the name of a scene's class or of its bases: `by_hand` for `ByHand`."""
    classes = (base.__name__ for base in reversed(scene.__mro__) if hasattr(base, "pose"))
    names = (re.sub("(?<=[a-z0-9])(?=[A-Z])", "_", name).lower() for name in classes)
    return [name for name in names if catalogue_file(name).is_file()]


@cache
def _bundle(catalogues: tuple[str, ...], notation: Notation, language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    letters = [
        ast.Term(ast.Identifier(role), ast.Pattern([ast.TextElement(letter)]))
        for role, letter in notation.italics.items()
    ]
    bundle.add_resource(ast.Resource(list(letters)))
    for name in catalogues:
        bundle.add_resource(_read(catalogue_file(name, language)), allow_overrides=True)
    return bundle


@cache
def _read(file: Path) -> ast.Resource:
    resource = FluentParser(with_spans=False).parse(file.read_text(encoding="utf-8"))
    _Selectors().visit(resource)
    return resource


class _Selectors(visitor.Visitor):
    """Fluent is given numbers already written, but plural rules need them as they are."""

    def visit_SelectExpression(self, node: ast.SelectExpression) -> None:
        if isinstance(node.selector, ast.VariableReference):
            node.selector.id.name += _UNWRITTEN
        self.generic_visit(node)
