import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy.optimize import approx_fprime
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from perceptron_core import Line, Undefined, accuracy, logistic_regression
from perceptron_core.logistic import descend, logistic_loss
from support.core_data import built_in, labelled_sets


def test_reference_line_on_clouds():
    X, y = built_in("clouds")
    v, b = logistic_regression(X, y)
    assert [*v, b] == approx([1.810968, 0.642428, 2.24776], abs=5e-6)
    assert accuracy(X, y, v, b) == approx(0.95)


@pytest.mark.parametrize("C", [0.01, 1, 100])
@pytest.mark.parametrize("name", ["strips", "iris", "spam", "xor"])
def test_scikit_learn_agrees(name, C):
    X, y = built_in(name)
    theirs = LogisticRegression(C=C, solver="newton-cholesky", tol=1e-12).fit(X, y)
    v, b = logistic_regression(X, y, C=C)
    assert [*v, b] == approx([*theirs.coef_[0], *theirs.intercept_], abs=1e-6)
    assert logistic_loss(X, y, v, b, penalty=0) == approx(log_loss(y, theirs.predict_proba(X)))


@pytest.mark.parametrize("size", [1e-9, 1e9])
@pytest.mark.parametrize("name", ["clouds", "strips"])
def test_scaling_the_data_is_the_same_as_changing_the_penalty(name, size):
    X, y = built_in(name)
    v, b = logistic_regression(X * size, y)
    expected = logistic_regression(X, y, C=size**2)
    assert v * size == approx(expected.vector, rel=1e-6, abs=0)
    assert b == approx(expected.bias, abs=1e-6)


def test_a_shift_a_constant_column_and_a_far_outlier_on_its_own_side_change_nothing():
    X, y = built_in("clouds")
    v = logistic_regression(X, y).vector
    assert logistic_regression(X + 1e9, y).vector == approx(v)
    assert logistic_regression(np.c_[X, np.full(60, 1e9)], y).vector == approx([*v, 0])
    assert logistic_regression([*X, (1e9, 1e9)], [*y, 1]).vector == approx(v)


def test_contradictions_give_zero_and_one_class_gives_a_reason():
    assert np.append(*logistic_regression([[1, 2], [1, 2]], [1, -1])).tolist() == [0, 0, 0]
    with pytest.raises(Undefined, match="two classes"):
        logistic_regression([[1], [2]], [1, 1])


def test_a_step_of_descent_follows_the_slope_of_the_loss():
    X, y = built_in("clouds")
    path = descend(X, y, 1, penalty=3, start=Line(np.array([1.0, -2.0]), 0.5), rate=0.1)
    z = np.array([1, -2, 0.5])
    slope = approx_fprime(z, lambda z: logistic_loss(X, y, z[:2], z[2], penalty=3))
    assert [*path.vectors[1], path.biases[1]] == approx(z - 0.1 * slope)
    assert path.losses[0] == approx(logistic_loss(X, y, z[:2], z[2], penalty=3))


@given(labelled_sets(), st.sampled_from([0, 1, 50]), st.sampled_from([1e-9, 1, 1e9]))
def test_the_default_rate_never_raises_the_loss(data, penalty, size):
    losses = descend(data[0] * size, data[1], 20, penalty).losses
    assert losses[0] == approx(np.log(2))
    assert np.diff(losses).max() <= 1e-12


def test_the_vector_settles_with_the_penalty_and_keeps_growing_without():
    X, y = built_in("and")
    path = descend(X, y, 1000)
    assert [*path.vectors[-1], path.biases[-1]] == approx(np.append(*logistic_regression(X, y)))
    norms = np.linalg.norm(descend(X, y, 1000, penalty=0).vectors, axis=1)
    assert norms[1000] > norms[500] + 1 > norms[250] + 2
