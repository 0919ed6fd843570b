"""Names, lists and counts, as they stand in a one-line message."""

from collections.abc import Iterable, Sequence

from perceptron_core.types import Indices


def shorten(text: str, most: int = 40) -> str:
    """A user's text, cut short enough to stand in a sentence."""
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def listing(names: Iterable[str], most: int = 8) -> str:
    """`a, b and c`, cut short where it would not suit a one-line message."""
    items = [shorten(name) for name in names]
    if len(items) > most:
        items[most - 1 :] = [f"{len(items) - most + 1:,} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 'es' if noun.endswith('s') else 's'}"


def numbered(noun: str, numbers: Sequence[int] | Indices) -> str:
    """`line 3`, or `lines 3 and 8`."""
    return f"{noun}{'s' * (len(numbers) > 1)} {listing(map(str, numbers), 4)}"
