import dataclasses
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn.linear_model import Perceptron

from perceptron_core import Line, accuracy, guarantee, train_perceptron
from support.core_data import built_in, labelled_sets, seeds

orders = st.sampled_from(["file", "shuffle"])


def textbook(X, y, passes, step, delta, start, strict):
    """The rows, passes and weights of the plain loop, over the given order of each pass."""
    *v, b = start
    history = []
    for number, order in enumerate(passes, 1):
        for i in order:
            s = 0.0
            for weight, x in zip(v, X[i], strict=True):
                s += weight * x
            agreement = y[i] * (s + b)
            if agreement < delta or (agreement == delta and not strict):
                v = [weight + step * y[i] * x for weight, x in zip(v, X[i], strict=True)]
                b += step * y[i]
                history.append((i, number, [*v, b]))
    return history


def noisy(n):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(n, 2))
    return X, np.sign(X[:, 0] + rng.normal(size=n))


@pytest.mark.parametrize(
    ("name", "updates", "passes", "weights"),
    [
        ("and", 18, 9, [3, 2, -4]),
        ("or", 9, 6, [2, 2, -1]),
        ("spam", 4, 2, [0, 2, 0, -1, 1, 0]),
        ("iris", 5, 4, [1.3, 4.1, -5.2, -2.2, 1]),
        ("strips", 973, 352, None),
    ],
)
def test_reference_runs_and_scikit_learn(name, updates, passes, weights):
    X, y = built_in(name)
    run = train_perceptron(X, y)
    assert (run.updates, run.passes, run.converged) == (updates, passes, True)
    theirs = Perceptron(shuffle=False, tol=None, eta0=1, max_iter=passes).fit(X, y)
    assert [*run.vector, run.bias] == approx([*theirs.coef_[0], *theirs.intercept_])
    assert weights is None or run.weights[-1] == approx(weights)


@given(
    labelled_sets(rows=(2, 150)),
    st.sampled_from([1, 0.1, 1e-9, 1e9]),
    st.sampled_from([0.25, 1, 2]),  # Exact in binary, so the plain loop's ties are true ones.
    st.sampled_from([0, 1, 2.5]),
    orders,
    seeds,
    st.booleans(),
)
def test_the_run_is_exactly_the_textbook_loop(data, size, step, delta, order, seed, strict):
    X, y = data[0] * size, data[1]
    start = np.random.default_rng(seed).integers(-1, 2, X.shape[1] + 1).tolist()
    settings = {"step": step, "delta": delta, "start": start, "strict": strict}
    run = train_perceptron(X, y, max_passes=12, order=order, seed=seed, **settings)
    passes = [run.order_in(k + 1) for k in range(run.passes)]
    recorded = zip(run.rows, run.update_passes, run.weights[1:].tolist(), strict=True)
    assert list(recorded) == textbook(X.tolist(), y.tolist(), passes, **settings)
    assert run.weights[0].tolist() == start
    assert run.weights[-1].tolist() == [*run.vector, run.bias]
    assert all(run.failing(k)[row] for k, row in enumerate(run.rows[:20]))


def test_rare_mistakes_among_many_rows_are_all_found():
    X = noisy(3000)[0]
    y = np.sign(X[:, 0] - 0.3)
    run = train_perceptron(X, y, max_passes=5)
    history = textbook(X.tolist(), y.tolist(), [range(3000)] * 5, 1, 0, [0, 0, 0], False)
    assert run.rows.tolist() == [row for row, _, _ in history]


def test_two_points_go_from_no_line_through_vertical_ones():
    run = train_perceptron([[1, 0], [-1, 0]], [1, -1])
    assert run.weights.tolist() == [[0, 0, 0], [1, 0, 1], [2, 0, 0]]


def test_the_first_update_on_and_moves_only_the_bias():
    assert train_perceptron(*built_in("and")).weights[1].tolist() == [0, 0, -1]


def test_a_step_of_a_tenth_keeps_the_ties():
    X, y = built_in("and")
    unit, tenth = train_perceptron(X, y), train_perceptron(X, y, step=0.1)
    assert tenth.rows.tolist() == unit.rows.tolist()
    assert tenth.weights == approx(unit.weights / 10)
    exact = unit.weights @ unit.lifted.T
    assert np.array([tenth.agreements(k) for k in range(19)]) == approx(
        exact / 10, rel=1e-12, abs=0
    )
    assert tenth.failing_counts(range(19)).tolist() == np.sum(exact <= 0, axis=1).tolist()


def test_a_cap_on_passes_says_nothing_about_separability():
    X, y = [[10, 0], [11, 0]], [-1, 1]
    capped, free = train_perceptron(X, y, max_passes=100), train_perceptron(X, y)
    assert (capped.stopped, capped.passes, capped.converged) == ("max_passes", 100, False)
    assert guarantee(X, y).separable
    assert (free.updates, free.weights[-1].tolist()) == (445, [2, 0, -21])


def test_xor_returns_to_zero_without_converging():
    run = train_perceptron(*built_in("xor"), max_passes=10)
    assert (run.stopped, run.updates) == ("max_passes", 40)
    assert not run.weights[::4].any()


def test_the_strict_test_is_stuck_at_zero():
    X, y = built_in("and")
    run = train_perceptron(X, y, strict=True)
    assert (run.stopped, run.converged, run.updates, run.passes) == ("stuck", False, 0, 1)
    assert train_perceptron(X, y, strict=True, delta=1).converged


def test_a_start_that_already_separates_needs_one_pass():
    run = train_perceptron(*built_in("and"), start=Line(np.array([3.0, 2.0]), -4.0))
    assert (run.updates, run.passes, run.converged) == (0, 1, True)


def test_a_shuffle_depends_on_the_seed_and_the_pass_alone():
    X, y = built_in("strips")
    a, b, c = (train_perceptron(X, y, order="shuffle", seed=s, max_passes=3) for s in (1, 1, 2))
    assert a.rows.tolist() == b.rows.tolist() != c.rows.tolist()
    assert a.order_in(1).tolist() != a.order_in(2).tolist()
    assert sorted(a.order_in(2)) == list(range(28))


@given(labelled_sets(), orders)
def test_the_best_weights_are_the_latest_of_the_most_accurate(data, order):
    X, y = data
    run = train_perceptron(X, y, max_passes=4, order=order)
    right = [round(accuracy(X, y, z[:-1], z[-1]) * len(y)) for z in run.weights]
    assert run.best.exhaustive
    assert run.best.correct == right[run.best.update] == max(right)
    assert max(right) not in right[run.best.update + 1 :]
    assert [*run.best.vector, run.best.bias] == run.weights[run.best.update].tolist()


def test_work_on_many_inseparable_rows_is_bounded_and_says_so():
    X, y = noisy(100_000)
    shares = []
    run = train_perceptron(X, y, max_work=2e8, progress=shares.append)
    assert run.stopped == "max_work"
    assert 10_000 < run.updates < 50_000
    assert len(shares) >= 3 and shares == sorted(shares) and 0 < shares[0] < shares[-1] <= 1
    assert not run.best.exhaustive
    assert run.best.correct / len(y) == accuracy(X, y, run.best.vector, run.best.bias) > 0.74


def test_the_record_is_frozen_and_the_callers_arrays_are_left_alone():
    X, y = built_in("and")
    start = np.zeros(3)
    run = train_perceptron(X, y, start=start, step=2)
    arrays = run.rows, run.update_passes, run.weights, run.vector, run.lifted, run.best.vector
    assert not any(array.flags.writeable for array in arrays)
    with pytest.raises(dataclasses.FrozenInstanceError):
        run.passes = 0
    assert not start.any() and all(array.flags.writeable for array in (X, y, start))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"y": [0, 1]}, "label"),
        ({"y": [1]}, "y must be"),
        ({"X": [[0], [math.nan]]}, "finite"),
        ({"step": 0}, "step"),
        ({"delta": -1}, "delta"),
        ({"max_passes": 0}, "max_passes"),
        ({"order": "random"}, "order"),
        ({"start": [1]}, "2 finite numbers"),
    ],
)
def test_bad_arguments_are_named(change, cause):
    with pytest.raises(ValueError, match=cause):
        train_perceptron(**{"X": [[0], [1]], "y": [-1, 1], **change})
