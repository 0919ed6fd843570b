"""Messages: whole sentences and labels, in a course's language and letters."""

import re
from typing import Any

import numpy as np

from perceptron_viz.messages import InputError, notice
from perceptron_viz.wording import shorten
from perceptron_viz.words.language import Language, bundle, term_text
from perceptron_viz.words.notation import USUAL, Notation
from perceptron_viz.words.numbers import Numerals, Written, number, pair
from perceptron_viz.words.sources import UNWRITTEN, catalogue_file

LONGEST_NAME = 24
"""A user's name for a class or a column is cut to this length in a sentence or a formula."""
_UNIT = re.compile(r"(\w{3,})_(mm|cm|km|mg|kg|g|ml|ms|kHz|Hz)")
_BUILT_IN_CLASSES = {"spam": "spam-class", "not spam": "not-spam-class"}
_ENGLISH = Language()


class Words:
    """The messages of `common` and of other catalogues, of which a later one has the last word.

    A value is text, a number or a vector. The writers of `words.numbers` set its precision.
    """

    def __init__(
        self,
        *catalogues: str,
        notation: Notation = USUAL,
        language: Language = _ENGLISH,
        own_letters: bool = False,
    ) -> None:
        if not language.has_words:
            notice(language.shortfall)
            language = language.english
        self.notation, self.language = notation, language
        either = {} if own_letters else dict.fromkeys("𝑣𝑤", "vector")
        self.colours = either | notation.colours
        """For an author's italic letters. Unless a course chooses, v and w are both the vector."""
        self.numerals = Numerals(language.tag.replace("-", "_"))
        self.known: dict[str, Any] = {}
        """The values that the messages were given."""
        self._arguments_known: dict[str, Any] = {}
        self._catalogues = catalogues
        self._own = language.parts(catalogues)
        self._all = language.english.parts(catalogues)
        self._bundle = bundle(language, catalogues, notation)

    def __deepcopy__(self, memo: object) -> "Words":
        # Manim copies the stage whenever it animates it.
        return self

    def __contains__(self, message: str) -> bool:
        return message in self._all

    def know(self, **facts: Any) -> None:
        """Give these values to every later message."""
        self.known |= facts
        self._arguments_known |= self._arguments(facts)

    @property
    def facts(self) -> dict[str, Any]:
        """What is `known`, as plain data."""
        return {name: as_data(value) for name, value in self.known.items()}

    def write(self, value: Any) -> str:
        """A value as a message shows it."""
        if not isinstance(value, str):
            value = pair(value) if np.ndim(value) else number(value)
        return self.numerals(value) if isinstance(value, Written) else str(value)

    def terms(self) -> dict[str, str]:
        """The letters, such as `-vector`, and the words for a pass, such as `-passes`."""
        names = [f"-{role}" for role in self.notation.letters]
        names += [name for name in self._all | self._own if re.fullmatch(r"-[\w-]+", name)]
        return {name: term_text(self._bundle, name) for name in names}

    def say(self, message: str, /, **values: Any) -> str:
        """A message with the facts, and these values, filled in. `a.b` is its attribute."""
        name, _, attribute = message.partition(".")
        source = self._bundle
        if message in self._all and message not in self._own:
            notice(self.language.shortfall)
            source = bundle(self.language.english, self._catalogues, self.notation)
        found = source.get_message(name)
        pattern = found.attributes[attribute] if attribute else found.value
        assert pattern is not None
        text, errors = source.format_pattern(
            pattern, self._arguments_known | self._arguments(values)
        )
        if errors:
            fault = f"the message '{message}' cannot be filled in. {errors[0]}"
            if not self.language.own:
                raise LookupError(fault)
            origin = self.language.origin_of(message, ("common", *self._catalogues))
            known = ", ".join(f"${name}" for name in (*self.facts, *values) if "." not in name)
            raise InputError(
                f"{origin or self.language.own[0].origin}: {fault.replace(UNWRITTEN, '')}. "
                f"It can use the letters, such as {{ -vector }}, and {known or 'no facts'}.",
                "course",
            )
        return str(text)

    def class_name(self, name: str) -> str:
        """What to call a class: a bare number would read as a quantity."""
        if name in _BUILT_IN_CLASSES:
            return self.say(_BUILT_IN_CLASSES[name])
        short = shorten(name, LONGEST_NAME)
        is_number = re.fullmatch(r"[-+−]?[\d.]*", name)
        return self.say("numbered-class", name=short) if is_number else short

    def feature_name(self, name: str, with_unit: bool = True) -> str:
        """A column's name as words: `length_mm` is "length (mm)". x₁ takes the input's letter."""
        if found := _UNIT.fullmatch(name):
            built_in = "column-" + found[1].replace("_", "-")
            name = self.say(built_in) if built_in in self._own else found[1]
            name = self.say("with-unit", name=name, unit=found[2]) if with_unit else name
        name = re.sub(r"(?<=[^\W_]{2})_(?=[^\W_])", " ", name)
        return re.sub("^x(?=[₀-₉])", self.notation.italics["input"], name)

    def _arguments(self, values: dict[str, Any]) -> dict[str, Any]:
        unwritten = {name + UNWRITTEN: as_data(value) for name, value in values.items()}
        return unwritten | {name: self.write(value) for name, value in values.items()}


def as_data(value: Any) -> Any:
    """A message's value as text, a number or a list of numbers."""
    value = value.value if isinstance(value, Written) else value
    return value if isinstance(value, str) else np.asarray(value).tolist()


def catalogues_of(scene: type) -> list[str]:
    """Those that have the name of a scene's class or of its bases: `by_hand` for `ByHand`."""
    classes = (base.__name__ for base in reversed(scene.__mro__) if hasattr(base, "pose"))
    names = (re.sub("(?<=[a-z0-9])(?=[A-Z])", "_", name).lower() for name in classes)
    return [name for name in names if catalogue_file(name).is_file()]
