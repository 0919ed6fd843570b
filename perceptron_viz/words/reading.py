"""Writing that has no spaces, and the time that text takes to read."""

import re

UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
"""For a regular expression's class: Chinese characters, and the kana that Japanese adds."""
WIDE_OPENING, WIDE_CLOSING = "（《〈「『【", "。！？，、；：）》〉」』】"
WIDE = UNSPACED + WIDE_OPENING + WIDE_CLOSING
_CHARACTER = re.compile(f"[{UNSPACED}]")
_LETTERS_A_CHARACTER = 3


def reading_length(text: str) -> int:
    """As a number of letters that take as long to read."""
    return len(text) + (_LETTERS_A_CHARACTER - 1) * len(_CHARACTER.findall(text))
