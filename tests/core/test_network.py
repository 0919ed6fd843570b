import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import approx_fprime
from sklearn.metrics import log_loss
from sklearn.neural_network import MLPClassifier

from perceptron_core import network
from perceptron_core.network import network_loss, train_network
from perceptron_core.types import Undefined

XOR = np.array([(0, 0), (0, 1), (1, 0), (1, 1)], float), np.array([-1.0, 1, 1, -1])


def bands(count):
    """A diagonal band of one class between two corners of the other."""
    X = np.random.default_rng(0).uniform(-2, 2, (count, 2))
    X = X[np.abs(np.abs(X.sum(axis=1)) - 1) > 0.25]
    return X, np.where(np.abs(X.sum(axis=1)) < 1, 1.0, -1.0)


@settings(max_examples=25)
@given(st.integers(0, 10_000), st.sampled_from([0.0, 0.1]))
def test_the_gradient_matches_finite_differences(seed, openness):
    rng = np.random.default_rng(seed)
    X, y, weights = rng.normal(size=(7, 2)), rng.choice([-1.0, 1.0], 7), rng.uniform(-1, 1, 9)
    weights[[0, 3]] += 2.5
    expected = approx_fprime(weights, lambda w: network_loss(w, X, y, openness)[0])
    assert network_loss(weights, X, y, openness)[1] == pytest.approx(expected, abs=1e-6)


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
def test_outputs_and_cross_entropy_match_scikit_learn(monkeypatch):
    X, y = bands(40)
    model = MLPClassifier((2,), "logistic", solver="lbfgs", max_iter=5, random_state=0).fit(X, y)
    (V, v), (b, c) = model.coefs_, model.intercepts_
    ours = network.Network(network.Layer(V.T, b), (v[:, 0], c[0]))
    expected = model.predict_proba(X)[:, 1]
    assert 1 / (1 + np.exp(-ours.scores(X))) == pytest.approx(expected)
    monkeypatch.setattr(network, "_LAYER_DECAY", 0)
    monkeypatch.setattr(network, "_LAST_DECAY", 0)
    loss, _ = network_loss(np.concatenate([V.T.ravel(), b, v[:, 0], c]), X, y, 0)
    assert loss == pytest.approx(log_loss(y, expected))


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 7, 42, 123, 2**40])
def test_xor_is_learnt_without_flattening_the_plane(seed):
    X, y = XOR
    trained = train_network(X, y, seed, openness=0.09)
    assert (y * trained.scores(X)).min() > 2
    assert np.linalg.cond(trained.layer.vectors) < 5


def test_a_seed_fixes_the_result_and_units_do_not_matter():
    X, y = bands(200)
    scores = train_network(X, y, 5, 0.09).scores(X)
    assert np.array_equal(scores, train_network(X, y, 5, 0.09).scores(X))
    assert (y * scores > 0).mean() > 0.97
    moved = X * (1e-3, 1e4) + 50
    assert train_network(moved, y, 5, 0.09).scores(moved) == pytest.approx(scores, abs=0.05)


def test_one_class_is_refused():
    with pytest.raises(Undefined, match="two classes"):
        train_network(XOR[0], np.ones(4))
