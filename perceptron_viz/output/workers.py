"""A pool of processes that Ctrl-C stops at once, with no traceback and no half-written file.

Its workers end when their parent does, even if that is killed.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from perceptron_viz.messages import logger
from perceptron_viz.output.files import discard_drafts

Result = TypeVar("Result")


@contextmanager
def processes(count: int) -> Iterator[Executor]:
    others = set(multiprocessing.active_children())
    # Typst and x264 run threads of their own, which a fork would leave locked.
    with _Pool(count, multiprocessing.get_context("spawn"), _start_worker) as pool:
        try:
            yield pool
        except BaseException:
            # Python 3.11 prints a traceback if workers die with cancelled jobs still listed.
            pool.shutdown(wait=False, cancel_futures=True)
            workers = set(multiprocessing.active_children()) - others
            for worker in workers:
                worker.terminate()
            for worker in workers:
                worker.join()
            raise


class _Pool(ProcessPoolExecutor):
    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        """A worker starts here. It inherits the mask, which shields it until `_start_worker`."""
        if not hasattr(signal, "pthread_sigmask"):  # Windows
            return super().submit(fn, *args, **kwargs)
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return super().submit(fn, *args, **kwargs)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: _stop_worker())
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    # The parent has built every scene once already, and given its notices.
    logger.disabled = True


def _stop_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    _stop_worker()


def _stop_worker() -> None:
    discard_drafts()
    os._exit(1)
