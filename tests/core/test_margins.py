from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy.optimize import linprog
from sklearn.datasets import load_breast_cancer
from sklearn.svm import SVC

from perceptron_core import Undefined, accuracy, guarantee, train_perceptron, widest_margin
from perceptron_core.lifting import lift
from perceptron_core.margins import separable
from support.core_data import built_in, labelled_sets, seeds, separable_sets

fractions = np.frompyfunc(Fraction, 1, 1)

AWKWARD_UNITS = {
    "plain": lambda X: X,
    "huge": lambda X: X * 1e9,
    "tiny": lambda X: X * 1e-9,
    "far from the origin": lambda X: X + 1e9,
    "huge and tiny": lambda X: X * [1e9, 1e-9][: X.shape[1]],
    "a constant column": lambda X: np.c_[X, np.full(len(X), 0.1)],
    "a repeated column": lambda X: np.c_[X, 2 * X[:, 0]],
}


def exact_hull_distance(A):
    """Try every set of rows as the face nearest the origin, in rational arithmetic."""
    for size in range(1, A.shape[1] + 1):
        for face in map(np.array, combinations(A, size)):
            system = np.c_[face @ face.T, [Fraction(1)] * size]
            for k in range(size):
                if system[k, k] == 0:
                    break
                pivot = system[k] / system[k, k]
                system -= np.outer(system[:, k], pivot)
                system[k] = pivot
            else:
                z = system[:, -1] @ face
                if min(system[:, -1]) >= 0 and min(A @ z) >= 1:
                    return float(z @ z) ** -0.5
    return None


@pytest.mark.parametrize(
    ("name", "squared_inverse_gamma", "bound"), [("and", 17, 51), ("or", 9, 27), ("spam", 3, 15)]
)
def test_reference_bounds(name, squared_inverse_gamma, bound):
    promise = guarantee(*built_in(name))
    assert promise.gamma == approx(squared_inverse_gamma**-0.5)
    assert promise.bound == bound


@pytest.mark.parametrize(
    ("name", "radius", "gamma"), [("strips", 6.054801, 0.00205756), ("iris", 11.15616, 0.7491173)]
)
def test_reference_radius_and_gamma(name, radius, gamma):
    promise = guarantee(*built_in(name))
    assert (promise.radius, promise.gamma) == approx((radius, gamma))


def test_reference_geometric_margin():
    assert widest_margin(*built_in("strips")).margin == approx(0.00574464)


def test_the_bound_can_be_met_exactly():
    X, y = [[1, 0], [-1, 0]], [1, -1]
    promise = guarantee(X, y)
    assert (promise.radius, promise.gamma) == approx((2**0.5, 1))
    assert promise.bound == train_perceptron(X, y).updates == 2
    assert guarantee(X, y, step=0.5, delta=1).bound == 6


@pytest.mark.parametrize(
    ("X", "y"),
    [
        pytest.param(*built_in("xor"), id="xor"),
        pytest.param(*built_in("clouds"), id="clouds"),
        pytest.param([[1, 2], [1, 2]], [1, -1], id="contradiction"),
        pytest.param([[0.1, 0.7], [0.2, 0.8], [0.3, 0.9]], [1, -1, 1], id="collinear decimals"),
        pytest.param(np.add([[0.1, 0.2], [0.2, 0.5], [0.3, 0.8]], 1e9), [1, -1, 1], id="far ones"),
    ],
)
def test_inseparable_data_has_no_gamma_and_no_margin(X, y):
    promise = guarantee(X, y)
    assert promise == (False, approx(np.hypot(np.linalg.norm(X, axis=1).max(), 1)), *[None] * 3)
    with pytest.raises(Undefined, match="no line separates"):
        widest_margin(X, y)


def test_one_class_has_a_gamma_but_no_slab():
    assert guarantee([[-1], [1]], [-1, -1]).direction == approx([0, -1])
    with pytest.raises(Undefined, match="two classes"):
        widest_margin([[-1], [1]], [-1, -1])


@given(labelled_sets(rows=(2, 12)))
def test_linear_programming_agrees_on_separability(data):
    A = lift(*data)
    program = linprog(np.zeros(A.shape[1]), -A, -np.ones(len(A)), bounds=(None, None))
    assert separable(*data) == program.success


@pytest.mark.parametrize("units", AWKWARD_UNITS)
@given(labelled_sets(rows=(2, 5), features=(1, 2)))
def test_both_margins_match_rational_arithmetic(units, data):
    X, y = AWKWARD_UNITS[units](data[0]), data[1]
    gamma = exact_hull_distance(fractions(lift(X, y)))
    promise = guarantee(X, y)
    assert promise.separable == (gamma is not None)
    if promise.separable:
        assert promise.gamma == approx(gamma, rel=1e-6, abs=0)
        halves = [(p - q) / 2 for p in fractions(X[y > 0]) for q in fractions(X[y < 0])]
        line = widest_margin(X, y)
        assert line.margin == approx(exact_hull_distance(np.array(halves)), rel=1e-6, abs=0)
        assert accuracy(X, y, line.vector, line.bias) == 1


def test_columns_eighteen_orders_of_magnitude_apart():
    X = [
        [0.36, -0.65, -0.13],
        [0.78, 1.49, -1.26],
        [1.51, 1.35, 0.78],
        [0.26, -0.31, 1.46],
        [1.96, 1.8, 1.32],
    ] * np.array([1e9, 1e-9, 1])
    y = [1, -1, 1, -1, -1]
    gamma = exact_hull_distance(fractions(lift(X, y)))
    assert guarantee(X, y).gamma == approx(gamma, rel=1e-6, abs=0)


def test_a_far_outlier_does_not_hide_a_thin_margin():
    X, y = built_in("strips")
    X, y = [*X, (1e9, 1e9)], [*y, 1]
    assert guarantee(X, y).gamma == approx(0.00205756)
    assert widest_margin(X, y).margin == approx(0.00574464)


def test_real_data_that_is_only_just_separable():
    X, labels = load_breast_cancer(return_X_y=True)
    y = 2 * labels - 1
    promise = guarantee(X, y)
    assert promise.radius / promise.gamma > 1e8
    assert (lift(X, y) @ promise.direction).min() == approx(promise.gamma)
    assert widest_margin(X, y).margin > promise.gamma


def test_work_in_long_decimals_is_capped(monkeypatch):
    X, y = built_in("strips")
    monkeypatch.setattr("perceptron_core.wolfe._MAX_WORK", 10)
    with pytest.raises(Undefined, match="standardise"):
        guarantee(X + 1e9, y)


@pytest.mark.parametrize("seed", range(12))
def test_word_counts_full_of_ties_need_no_long_decimals(seed, monkeypatch):
    monkeypatch.setattr("perceptron_core.wolfe._MAX_WORK", 0)
    X = np.random.default_rng(seed).random((500, 30)) < 0.1
    y = np.sign(X[:, :6] @ [1, 1, 1, -1, -1, -1] - 0.5)
    # The shortest weights are ±2 on six words and a bias of −1.
    assert guarantee(X, y).gamma == approx(1 / 5)
    assert widest_margin(X, y).margin == approx(24**-0.5)


@given(separable_sets())
def test_the_widest_slab_touches_both_classes_and_scikit_learn_agrees(data):
    X, y = data
    v, b, margin, support = widest_margin(X, y)
    distances = y * (X @ v + b) / np.linalg.norm(v)
    assert distances.min() == approx(margin)
    assert distances[support] == approx(margin)
    assert set(y[support]) == {-1, 1}
    assert v == approx(SVC(kernel="linear", C=1e6, tol=1e-7).fit(X, y).coef_[0], abs=1e-3)


def test_the_nearest_rows_are_found_among_many():
    X = np.random.default_rng(0).normal(size=(50_000, 6))
    y = np.sign(X.sum(axis=1) - 1)
    promise = guarantee(X, y)
    assert (lift(X, y) @ promise.direction).min() == approx(promise.gamma)
    assert len(widest_margin(X, y).support) == 7


@given(
    separable_sets(),
    st.floats(0.05, 5),
    st.sampled_from([0, 0.1, 2]),
    st.sampled_from(["file", "shuffle"]),
    seeds,
)
def test_the_theorem_and_both_steps_of_its_proof(data, step, delta, order, seed):
    _, R, gamma, u, bound = guarantee(*data, step=step, delta=delta)
    run = train_perceptron(*data, step=step, delta=delta, order=order, seed=seed, max_passes=10**6)
    assert run.converged
    assert 1 <= run.updates <= bound
    shadows, squares = run.weights @ u, np.sum(run.weights**2, axis=1)
    assert np.diff(shadows).min() >= step * gamma * (1 - 1e-6)
    assert np.diff(squares).max() <= (step**2 * R**2 + 2 * step * delta) * (1 + 1e-6)
