import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn.linear_model import Perceptron

from perceptron_core import guarantee, train_perceptron
from support.core_data import built_in, labelled_sets, separable_sets

ties = st.sampled_from(["positive", "negative"])
labels = st.sampled_from([(0, 1), (-1, 1)])


def error_rule(X, y, passes, step, names, tie, no_bias):
    """The weights after each update of w += η(y − ŷ)x, as a textbook writes it."""
    w, b, history = [0.0] * X.shape[1], 0.0, []
    for _ in range(passes):
        for x, sign in zip(X.tolist(), y, strict=True):
            z = sum(weight * value for weight, value in zip(w, x, strict=True)) + b
            error = names[int(sign > 0)] - names[int(z >= 0 if tie == "positive" else z > 0)]
            if error:
                w = [weight + step * error * value for weight, value in zip(w, x, strict=True)]
                b += 0 if no_bias else step * error
                history.append([*w, b])
    return history


def per_pass(run):
    return np.bincount(run.update_passes, minlength=run.passes + 1)[1:].tolist()


@pytest.mark.parametrize(
    ("name", "options", "updates", "weights"),
    [
        ("and", {}, [2, 3, 3, 2, 1, 0], [2, 1, -3]),
        ("and", {"ties": "negative"}, [1, 3, 3, 2, 1, 0], [2, 1, -2]),
        ("and", {"labels": (-1, 1)}, [2, 3, 3, 2, 1, 0], [4, 2, -6]),
        ("or", {}, [2, 2, 1, 0], [1, 1, -1]),
    ],
)
def test_the_gates_under_the_error_rule(name, options, updates, weights):
    run = train_perceptron(*built_in(name), rule="error", **options)
    assert (per_pass(run), run.weights[-1].tolist(), run.converged) == (updates, weights, True)


def test_the_first_hundred_irises_under_the_error_rule():
    X, is_setosa = built_in("iris")
    run = train_perceptron(X[:100, [0, 2]], -is_setosa[:100], rule="error", step=0.1)
    assert per_pass(run) == [2, 2, 3, 2, 1, 0]
    assert [*run.vector, run.bias] == approx([-0.34, 0.91, -0.2])


@given(labelled_sets(), st.sampled_from([0.25, 1, 2]), labels, ties, st.booleans())
def test_the_run_is_exactly_the_textbook_loop(data, step, names, tie, no_bias):
    options = {"step": step, "labels": names, "ties": tie, "no_bias": no_bias}
    run = train_perceptron(*data, rule="error", max_passes=6, **options)
    assert run.weights[1:].tolist() == error_rule(*data, run.passes, step, names, tie, no_bias)
    assert all(run.failing(update)[row] for update, row in enumerate(run.rows))
    assert run.converged <= (run.best.correct == len(data[0]) and not run.failing(-1).any())


@given(labelled_sets())
def test_with_no_bias_it_is_scikit_learn_without_an_intercept(data):
    run = train_perceptron(*data, no_bias=True, max_passes=4)
    theirs = Perceptron(shuffle=False, tol=None, max_iter=run.passes, fit_intercept=False)
    assert [*run.vector, run.bias] == approx([*theirs.fit(*data).coef_[0], 0])


@given(separable_sets(), labels, ties, st.booleans())
def test_the_theorem_holds_for_every_rule(data, names, tie, no_bias):
    promised = guarantee(*data, no_bias=no_bias)
    assert promised.separable or no_bias
    if promised.separable and promised.bound < 1e4:
        options = {"labels": names, "ties": tie, "no_bias": no_bias, "max_passes": 20_000}
        run = train_perceptron(*data, rule="error", **options)
        assert run.converged and run.updates <= promised.bound


def test_without_a_bias_the_line_must_pass_through_the_origin():
    assert not guarantee(*built_in("and"), no_bias=True).separable
    assert not guarantee([[1, 1], [2, 2]], [-1, 1], no_bias=True).separable
    promised = guarantee([[3, 4], [-3, 4]], [1, -1], no_bias=True)
    assert (promised.radius, promised.gamma) == approx((5, 3))


@pytest.mark.parametrize(
    "options",
    [
        {"labels": (0, 1)},
        {"ties": "negative"},
        {"rule": "error", "delta": 1},
        {"rule": "error", "strict": True},
        {"rule": "error", "labels": (1, 2)},
        {"rule": "delta"},
        {"no_bias": True, "start": [1, 1, 1]},
    ],
)
def test_a_combination_with_no_meaning_is_refused(options):
    with pytest.raises(ValueError, match=r"rule|labels|bias"):
        train_perceptron(*built_in("and"), **options)
