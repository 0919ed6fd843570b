"""A progress bar for long work."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tqdm import tqdm

# Its own lock is a semaphore, which a worker that is stopped would leak with a warning.
tqdm.set_lock(threading.RLock())

Advance = Callable[[int], object]
"""Called with each amount of work that is done. It may raise, to cancel the work."""


def ignore(amount: int) -> None:
    """The `Advance` of work that nobody watches."""


@contextmanager
def progress_bar(title: str, total: int, unit: str = "frame") -> Iterator[Advance]:
    """Drawn on standard error, if that is a terminal and the work is not over at once."""
    with tqdm(desc=title, total=total, unit=unit, disable=None, delay=0.3, leave=False) as bar:
        yield bar.update
