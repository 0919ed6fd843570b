import multiprocessing
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from perceptron_viz.output.jobs import Job, WorkerError, run_jobs, worker_pool


def test_results_keep_the_order_of_the_jobs_on_any_executor():
    jobs, done = [Job(partial(pow, base, 2), weight=base) for base in range(5)], []
    with ThreadPoolExecutor(3) as executor:
        assert run_jobs(jobs, executor, done.append) == run_jobs(jobs, None) == [0, 1, 4, 9, 16]
    assert sorted(done) == [0, 1, 2, 3, 4]


def test_a_worker_that_dies_is_an_error_and_not_a_hang():
    with pytest.raises(WorkerError, match="--jobs 1"), worker_pool(2) as pool:
        run_jobs([Job(partial(os._exit, 1)), Job(partial(pow, 2, 2))], pool)


def test_ctrl_c_does_not_reach_a_worker_that_is_still_starting(capfd):
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # It may be ignored here.
    others = set(multiprocessing.active_children())
    try:
        with worker_pool(2) as pool:
            future = pool.submit(pow, 2, 3)
            (worker,) = set(multiprocessing.active_children()) - others
            os.kill(worker.pid, signal.SIGINT)
            assert future.result() == 8
    finally:
        signal.signal(signal.SIGINT, before)
    assert capfd.readouterr().err == ""
