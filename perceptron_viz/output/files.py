"""Files that appear whole or not at all."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from perceptron_viz.messages import InputError

_drafts: set[Path] = set()


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A path beside `target` to write to. It takes the target's place if the block succeeds."""
    if target.exists() and not target.is_file():
        raise InputError(f"Cannot write {target}: it is not a file. Choose another -o.", "output")
    real = target.resolve()
    draft = real.with_name(f".{real.stem[:40]}.{secrets.token_hex(4)}.part")
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        draft.touch(exist_ok=False)
    except OSError as error:
        raise InputError(
            f"Cannot write {target}: {error.strerror} ({error.filename}). Choose another -o.",
            "output",
        ) from None
    _drafts.add(draft)
    try:
        yield draft
        draft.replace(real)
    finally:
        draft.unlink(missing_ok=True)
        _drafts.discard(draft)


def discard_drafts() -> None:
    """Remove what this process has half written, before it exits without unwinding."""
    for draft in list(_drafts):
        draft.unlink(missing_ok=True)
