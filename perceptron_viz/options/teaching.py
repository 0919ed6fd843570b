"""Options for how a course teaches: its file, and the flags that override it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, BeforeValidator, PrivateAttr

from perceptron_core.rule import Rule, RuleName, Ties
from perceptron_viz.messages import InputError
from perceptron_viz.options.course import Course, find_course, read_course
from perceptron_viz.options.model import Options, as_typed, option
from perceptron_viz.options.rule import read_labels, rule_of
from perceptron_viz.words.catalogue import Words
from perceptron_viz.words.language import Language, read_tag
from perceptron_viz.words.notation import Notation, read_letter
from perceptron_viz.words.sources import ENGLISH

RULE_FLAGS = ("rule", "labels", "ties", "no_bias")
_BELONGS_TO = {"labels": "rule", "ties": "rule", "background": "theme"}
"""A course's value for the first holds only while no flag changes its second."""


class TeachingOptions(Options):
    """`pick` fills in from the course file whatever no flag gives."""

    heading: ClassVar[str] = "Course"

    course: Annotated[Path, BeforeValidator(lambda typed: find_course(str(typed)))] | None = option(
        None, "A course file, or a shipped course's name. Flags override it.", "NAME|FILE"
    )
    language: Annotated[str, AfterValidator(read_tag)] = option(
        ENGLISH, "The language of all that a viewer reads or hears: en, de, es or zh.", "TAG"
    )
    symbol: Annotated[str, AfterValidator(read_letter)] = option(
        "v", "The vector's letter, Latin or Greek, such as w or θ.", "LETTER"
    )
    rule: RuleName = option(
        "agreement", "Add ηyx wherever y·s ≤ δ; or add η(y − ŷ)x, where ŷ is the prediction."
    )
    labels: Annotated[tuple[int, int], BeforeValidator(read_labels)] | None = option(
        None, "The classes' labels.  [default: 0,1 for the error rule, else -1,1]", "-1,1|0,1"
    )
    ties: Ties = option("positive", "The class that a score of 0 predicts, for the error rule.")
    no_bias: bool = option(False, "Learn with no bias, so that the boundary meets the origin.")

    _course: Course = PrivateAttr(default_factory=Course)
    _typed: frozenset[str] = PrivateAttr(frozenset())

    @classmethod
    def pick(cls, options: Mapping[str, Any]) -> Self:
        picked = typed = super().pick(options)
        if typed.course is not None:
            course = read_course(typed.course)
            given = {name: getattr(typed, name) for name in typed.model_fields_set}
            filled = {"symbol": course.letters.get("vector"), **course.flags}
            for name, owner in _BELONGS_TO.items():
                if owner in given and given[owner] != filled.get(owner, cls._usual(owner)):
                    filled.pop(name, None)
            picked = super().pick(filled | given)
            picked._course, picked._typed = course, frozenset(given)
        picked._check()
        return picked

    @classmethod
    def _usual(cls, name: str) -> Any:
        return cls.model_fields[name].default

    def _check(self) -> None:
        for name, alone in (("labels", (self.labels, None)), ("ties", (None, self.ties))):
            try:
                rule_of(self.rule, *alone, remedy="Add --rule error")
            except ValueError as reason:
                typed = as_typed(getattr(self, name))
                raise InputError(f"Cannot use --{name} {typed}: {reason}.", name) from None
        for role, letter in self._course.letters.items():
            if letter == self.symbol and role != "vector" and "symbol" in self.model_fields_set:
                raise InputError(
                    f"Cannot use --symbol {letter}: it is the {role} in {self.course}.", "symbol"
                )

    def given(self) -> dict[str, Any]:
        """Without what the course gave. A flag that overrides it is kept, even at its default."""
        given = super().given()
        if self.course is None:
            return given
        kept = self._typed & {*given, *self._course.flags, "symbol"}
        return {name: value for name, value in self if name in kept}

    def with_flags(self, **flags: Any) -> Self:
        """The same with these flags too. None takes one away."""
        return self.pick(self.given() | flags)

    @property
    def loaded(self) -> Course:
        """What the course file holds. With no file, that is nothing."""
        return self._course

    @property
    def learning_rule(self) -> Rule:
        return Rule.of(self.rule, self.labels, self.ties, self.no_bias)

    @property
    def notation(self) -> Notation:
        vector = {"vector": self.symbol} if "symbol" in self.model_fields_set else {}
        return Notation.choosing({**self._course.letters, **vector})

    def words(self, *catalogues: str) -> Words:
        """A course's own words are in its own language, and are left out in any other."""
        written_in = Language(self._course.flags.get("language", self.language))
        own = self._course.words if Language(self.language).base == written_in.base else ()
        language = Language(self.language, self._course.says_epoch, own)
        return Words(
            *catalogues,
            notation=self.notation,
            language=language,
            own_letters=bool(self._course.letters),
        )
