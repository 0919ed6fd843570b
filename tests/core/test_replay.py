"""The tests that a run implies are those of a plain loop, and a holdout keeps both classes."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptron_core import replay
from perceptron_core.holdout import held_out
from perceptron_core.perceptron import train_perceptron

quick = settings(max_examples=25, deadline=None, derandomize=True)


@quick
@given(st.integers(0, 999), st.sampled_from(["file", "shuffle"]), st.sampled_from([0, 2]))
def test_replaying_every_test_makes_the_recorded_updates(seed, order, delta):
    rng = np.random.default_rng(seed)
    X, y = rng.integers(-2, 3, (6, 2)), rng.choice([-1, 1], 6)
    run = train_perceptron(X, y, max_passes=4, order=order, seed=seed, delta=delta)
    rows = replay.rows_tested(run, range(6 * run.passes))
    assert replay.rows_tested(run, range(4, len(rows) - 1)).tolist() == rows[4:-1].tolist()
    z, made = np.zeros(3), 0
    for tested, row in enumerate(rows, 1):
        a = y[row] * np.append(X[row], 1)
        word = "wrong" if a @ z < 0 else "tie" if a @ z == 0 else "close"
        assert replay.verdict(run, made, row) == (word if a @ z <= delta else "right")
        if a @ z <= delta:
            z, made = z + a, made + 1
            assert replay.tests_before(run, made) == tested
    assert made == run.updates


@quick
@given(st.integers(1, 30), st.integers(1, 30), st.floats(0.01, 0.99))
def test_a_holdout_takes_its_share_and_leaves_each_class_a_row(negatives, positives, share):
    y = np.repeat([-1.0, 1.0], [negatives, positives])
    held = held_out(y, share, 0)
    assert set(y[~held]) == {-1, 1}
    assert abs(held[y > 0].sum() - share * positives) < 1
    assert np.array_equal(held, held_out(y, share, 0))
