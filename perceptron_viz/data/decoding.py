"""Bytes to text, for tables and scripts alike."""

import io

from perceptron_viz.messages import InputError
from perceptron_viz.wording import shorten

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Not 1250, for Central Europe: a few accents cannot tell it from 1252, which is far commoner.
_WINDOWS = (*(f"cp{page}" for page in (932, 949, *range(1251, 1257))), "gb18030")
# chardet weighs pairs of letters, and a table's figures would outweigh its few words.
_FIGURES_TO_LINE_ENDS = bytes.maketrans(b"0123456789.,;-", b"\n" * 14)


def decoded(content: bytes, encoding: str | None = None) -> io.TextIOWrapper | None:
    """A stream, so that a large table is never held as text. None if the bytes are not text.

    Reading it raises `UnicodeError` if they are not in the `encoding` that was named.
    """
    errors = "strict" if encoding else "replace"
    if not encoding:
        import chardet  # Built-in data names its encoding, and starts sooner without this.

        encoding = chardet.detect(
            content.translate(_FIGURES_TO_LINE_ENDS),
            max_bytes=max(len(content), 1),
            include_encodings=UNICODE + _WINDOWS,
        )["encoding"]
    try:
        return io.TextIOWrapper(io.BytesIO(content), encoding, errors) if encoding else None
    except (LookupError, ValueError):
        raise InputError(
            f"There is no encoding {shorten(str(encoding))!r}. "
            "Give --encoding a name such as utf-8, windows-1250, shift-jis or mac-roman.",
            "encoding",
        ) from None
