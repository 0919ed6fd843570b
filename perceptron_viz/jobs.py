"""Independent pieces of work, run side by side on any `concurrent.futures` executor."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, as_completed
from contextlib import contextmanager
from typing import Generic, NamedTuple, TypeVar

from perceptron_viz.messages import logger
from perceptron_viz.options.model import Options, option
from perceptron_viz.output.files import discard_drafts
from perceptron_viz.progress import Advance, ignore

Result = TypeVar("Result")
_MOST_DEFAULT_JOBS = 8


class JobOptions(Options):
    jobs: int | None = option(
        None, "How many clips to render at once.  [default: one per core]", "N", "-j", ge=1, le=61
    )


class WorkerError(OSError):
    """A worker process died, so its work has no result."""


class Job(NamedTuple, Generic[Result]):
    work: Callable[[], Result]
    """It must pickle: a module's function, or a `partial` of one."""
    weight: int = 1
    """Its share of the progress, usually its frames. Heavy jobs start first."""


def run_jobs(
    jobs: Sequence[Job[Result]], executor: Executor | None, advance: Advance = ignore
) -> list[Result]:
    """The results, in the jobs' order. With no executor, or a single job, the work is done here."""
    results: dict[int, Result] = {}
    if executor is None or len(jobs) < 2:
        for index, job in enumerate(jobs):
            results[index] = job.work()
            advance(job.weight)
        return list(results.values())
    futures = {}
    try:
        for index in sorted(range(len(jobs)), key=lambda index: -jobs[index].weight):
            futures[executor.submit(jobs[index].work)] = index
        for future in as_completed(futures):
            results[futures[future]] = future.result()
            advance(jobs[futures[future]].weight)
    except BrokenExecutor:
        raise WorkerError(
            "A worker process died, perhaps for lack of memory. Try again with --jobs 1."
        ) from None
    finally:
        for future in futures:
            future.cancel()
    return [results[index] for index in range(len(jobs))]


@contextmanager
def worker_pool(jobs: int | None) -> Iterator[Executor | None]:
    """The command line's executor. Its processes start only once there is work for them."""
    count = jobs or min(os.cpu_count() or 1, _MOST_DEFAULT_JOBS)
    if count == 1:
        yield None
        return
    # A single render, which also imports this module, starts sooner without these.
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    # Typst and x264 run threads of their own, which a fork would leave locked.
    with ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _start_worker) as pool:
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


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _stop_worker)
    # The parent has built every scene once already, and given its notices.
    logger.disabled = True


def _stop_worker(number: int, frame: object) -> None:
    discard_drafts()
    os._exit(1)
