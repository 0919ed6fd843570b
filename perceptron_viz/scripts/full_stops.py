"""Full stops that end no sentence: those of a language's abbreviations and ordinals."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from perceptron_viz.words.catalogue import Words

_ENTRY = re.compile(r"([^,()\s][^,()]*?)\s*(?:\(([^()]*)\))?\s*(?:,|$)")
_NUMBER = re.compile(r"(?:\A|[.!?][\"“«»)]?\s|\b([^\W\d]+)\s)[\"„«»(]?(\d{1,3})\.(?=\s+(\w+))")


class Shortened(NamedTuple):
    """Where it stands in a text, and what a voice says for it."""

    start: int
    end: int
    sound: str


def shortened(text: str, words: Words) -> list[Shortened]:
    found = list(_abbreviations(text, words))
    # The number in "Abb. 2." follows a full stop, but does not start a sentence.
    ends = {one.end + 1 for one in found}
    return sorted(found + [one for one in _ordinals(text, words) if one.start not in ends])


def written_out(text: str, words: Words) -> str:
    """A voice stops at every full stop, and reads "3." as three."""
    reached = len(text)
    for start, end, sound in reversed(shortened(text, words)):
        if end <= reached:  # A course may list one abbreviation that is part of another.
            text, reached = text[:start] + sound + text[end:], start
    return text


def _abbreviations(text: str, words: Words) -> Iterator[Shortened]:
    for pattern, sound in _listed(words.say("abbreviations")):
        for found in pattern.finditer(text):
            yield Shortened(*found.span(), sound or found[0])


@lru_cache(maxsize=16)
def _listed(entries: str) -> list[tuple[re.Pattern[str], str]]:
    """From `z. B. (zum Beispiel), Dr.`. The spaces within one may be left out."""
    listed = []
    for written, sound in _ENTRY.findall(entries):
        body = r"\s?".join(map(re.escape, written.split()))
        listed.append((re.compile(rf"(?<![\w.'’-]){body}(?=[\s,;:])", re.IGNORECASE), sound))
    return listed


def _ordinals(text: str, words: Words) -> Iterator[Shortened]:
    leading, following = (
        re.findall(r"\w+", words.say(message)) for message in ("before-ordinal", "after-ordinal")
    )
    for found in _NUMBER.finditer(text) if leading or following else ():
        before = (found[1] or "").lower()
        if not before or before in leading or found[3] in following:
            sound = words.say(
                "ordinal", number=int(found[2]), before=before or "none", after=found[3]
            )
            yield Shortened(found.start(2), found.end(), sound)
