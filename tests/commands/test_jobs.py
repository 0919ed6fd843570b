import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from perceptron_viz.jobs import Job, WorkerError, run_jobs, worker_pool


def test_results_keep_the_order_of_the_jobs_on_any_executor():
    jobs, done = [Job(partial(pow, base, 2), weight=base) for base in range(5)], []
    with ThreadPoolExecutor(3) as executor:
        assert run_jobs(jobs, executor, done.append) == run_jobs(jobs, None) == [0, 1, 4, 9, 16]
    assert sorted(done) == [0, 1, 2, 3, 4]


def test_a_worker_that_dies_is_an_error_and_not_a_hang():
    with pytest.raises(WorkerError, match="--jobs 1"), worker_pool(2) as pool:
        run_jobs([Job(partial(os._exit, 1)), Job(partial(pow, 2, 2))], pool)
