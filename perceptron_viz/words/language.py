"""A language with a course's own words, and the messages that it has."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from babel import Locale, UnknownLocaleError
from fluent.runtime import FluentBundle
from fluent.syntax import ast

from perceptron_viz.wording import counted
from perceptron_viz.words import sources
from perceptron_viz.words.notation import Notation
from perceptron_viz.words.sources import ENGLISH, Parts, Source

_EPOCH = "epoch"
"""The catalogue that gives the terms for a pass anew, for a course that calls it an epoch."""


@dataclass(frozen=True)
class Language:
    tag: str = ENGLISH
    """As `read_tag` gives it, such as `de` or `es-MX`. The region decides the numbers' signs."""
    says_epoch: bool = False
    own: tuple[Source, ...] = ()

    @property
    def base(self) -> str:
        return self.tag.partition("-")[0]

    @property
    def has_words(self) -> bool:
        return bool(self.own) or self.base in sources.shipped_languages()

    @property
    def english(self) -> "Language":
        """What a missing message falls back on."""
        return Language(says_epoch=self.says_epoch)

    def parts(self, catalogues: tuple[str, ...]) -> Parts:
        """What it has of `common` and these catalogues. A later one has the last word."""
        parts: Parts = {}
        for name in ("common", *[_EPOCH] * self.says_epoch, *catalogues):
            parts |= sources.shipped(name, self.base)
            for source in self.own:
                if source.catalogue == name:
                    parts |= sources.parts_of(source.text, source.origin)
        return parts

    def origin_of(self, message: str, catalogues: tuple[str, ...]) -> str | None:
        """Where the course gave this message, if it did."""
        given = (source for source in reversed(self.own) if source.catalogue in catalogues)
        return next(
            (one.origin for one in given if message in sources.parts_of(one.text, one.origin)), None
        )

    @cached_property
    def shortfall(self) -> str:
        """One notice for all that is missing, whichever message is the first to be asked for."""
        if not self.has_words:
            return (
                f"There are no words for the language '{self.tag}', so English is used. Choose "
                f"from {', '.join(sources.shipped_languages())}, or give a course a catalogue."
            )
        missing = []
        for name in sources.catalogue_names():
            own = self.parts((name,))
            lacking = (part for part in sources.shipped(name) if part not in own)
            missing += [f"'{part}' in {name}.ftl" for part in lacking if not part.startswith("-")]
        return (
            f"The words for '{self.tag}' lack {counted(len(missing), 'message')}, such as "
            f"{missing[0]}. English is used for those."
        )


def read_tag(typed: str) -> str:
    """`de-AT` from `de_at`. Raises `ValueError`."""
    try:
        locale = Locale.parse(typed.strip().replace("_", "-"), sep="-")
    except (ValueError, UnknownLocaleError):
        choices = ", ".join(sources.shipped_languages())
        raise ValueError(f"give a language's tag, such as {choices}") from None
    return "-".join(filter(None, (locale.language, locale.script, locale.territory)))


@lru_cache(maxsize=256)
def bundle(language: Language, catalogues: tuple[str, ...], notation: Notation) -> FluentBundle:
    """It holds English wherever the language lacks a part, so that one message can quote any."""
    parts = language.english.parts(catalogues) | language.parts(catalogues)
    for role, letter in notation.italics.items():
        parts[f"-{role}"] = ast.Pattern([ast.TextElement(letter)])
    made = FluentBundle([language.base], use_isolating=False)
    made.add_resource(ast.Resource(list(sources.entries(parts))))
    return made


def term_text(source: FluentBundle, term: str) -> str:
    """Fluent formats a term only within a message."""
    quoting = ast.Pattern([ast.Placeable(ast.TermReference(ast.Identifier(term[1:])))])
    source.add_resource(ast.Resource([ast.Message(ast.Identifier(f"term{term}"), quoting)]))
    pattern = source.get_message(f"term{term}").value
    assert pattern is not None
    return str(source.format_pattern(pattern)[0])
