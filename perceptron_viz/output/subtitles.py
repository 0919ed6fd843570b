"""Subtitle files, and lists of chapters."""

import html
import re
from collections.abc import Iterable

from babel.core import get_global

TimedText = tuple[int, int, str]
"""Its start and its end in milliseconds, and its plain text."""
_NOT_FOR_MP4 = re.compile(
    "alb|arm|baq|bur|chi|cze|dut|fre|geo|ger|gre|ice|mac|mao|may|per|rum|slo|tib|wel|twi|prp"
)
"""Libraries' codes and dialects' codes, which Babel lists after those of ISO 639-2/T."""


def webvtt(cues: Iterable[TimedText]) -> str:
    blocks = (f"{_range(start, end)}\n{html.escape(text, False)}\n" for start, end, text in cues)
    return "\n".join(["WEBVTT\n", *blocks])


def srt(cues: Iterable[TimedText]) -> str:
    return "".join(
        f"{number}\n{_range(start, end).replace('.', ',')}\n{without_tags(text)}\n\n"
        for number, (start, end, text) in enumerate(cues, 1)
    )


def track_language(tag: str) -> str:
    """The three letters by which an MP4 names a language: `deu` for `de-AT`."""
    language, aliases = tag.partition("-")[0], get_global("language_aliases")
    codes = [code for code, meant in aliases.items() if meant == language and len(code) == 3]
    codes = [code for code in codes if not _NOT_FOR_MP4.fullmatch(code)]
    return language if len(language) == 3 else codes[-1] if codes else "und"


def chapter_list(chapters: Iterable[TimedText]) -> str:
    """As YouTube reads it from a description."""
    return "".join(f"{clock(start // 1000)} {title}\n" for start, _, title in chapters)


def clock(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def without_tags(text: str) -> str:
    """SRT has no escapes, so an invisible word joiner spoils whatever a player would obey."""
    return re.sub(r"<(?=[A-Za-z/])|\{(?=\\|\w:)|\\(?=[Nnh])|--(?=>)", "\\g<0>\u2060", text)


def _range(start: int, end: int) -> str:
    return " --> ".join(
        f"{time // 3_600_000:02}:{time // 60_000 % 60:02}:{time % 60_000 / 1000:06.3f}"
        for time in (start, end)
    )
