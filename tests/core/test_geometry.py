import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from perceptron_core import geometry as g
from perceptron_core.activations import ACTIVATIONS, logit, sigmoid
from support.core_data import built_in, labelled_sets, seeds


def test_reference_lines_on_strips_and_clouds():
    assert g.accuracy(*built_in("strips"), (0.56, 0.83), -2.4) == approx(27 / 28)
    assert np.degrees(g.angle_of((0.56, 0.83))) == approx(56, abs=0.01)
    assert g.accuracy(*built_in("clouds"), (2, 2 / 3), 2.8) == approx(0.95)
    assert g.signed_distances([[0, 0]], (2, 2 / 3), 2.8) == approx([1.328], abs=5e-4)
    assert g.boundary_point((2, 2 / 3), 2.8) == approx([-1.26, -0.42])


def test_a_point_on_the_boundary_is_positive():
    assert g.predict([[2, 5], [1.9, 0]], (1, 0), -2).tolist() == [1, -1]
    assert g.mistakes([[2, 5], [2, 5]], [1, -1], (1, 0), -2).tolist() == [False, True]


@given(labelled_sets(), seeds, st.sampled_from([1e-9, 1, 1e9]))
def test_each_foot_lies_on_the_ruler_at_its_own_score(data, seed, size):
    X, _ = data
    *v, b = np.random.default_rng(seed).normal(size=X.shape[1] + 1) * size
    feet = g.feet(X, v)
    assert g.scores(X, v, b) == approx(X @ v + b, abs=1e-12 * size)
    assert (X - feet) @ v == approx(0, abs=1e-12 * size)
    assert g.ruler_points(g.scores(X, v, b), v, b) == approx(feet, abs=1e-9)
    distances = np.linalg.norm(feet - g.boundary_point(v, b), axis=1)
    assert g.signed_distances(X, v, b) == approx(g.predict(X, v, b) * distances)


def test_the_zero_vector_has_no_line_and_the_bias_decides():
    X = [[0, 0], [3, -1]]
    assert g.boundary_point((0, 0), 1) is None
    assert g.predict(X, (0, 0), -1).tolist() == [-1, -1]
    assert g.signed_distances(X, (0, 0), -1).tolist() == [-np.inf] * 2
    assert g.signed_distances(X, (0, 0), 0).tolist() == [np.inf] * 2
    assert g.feet(X, (0, 0)).tolist() == g.ruler_points([1, 2], (0, 0)).tolist() == [[0, 0]] * 2
    assert g.angle_of((-0.0, -0.0)) == 0


@pytest.mark.parametrize("size", [1e-200, 1, 1e200])
def test_a_vertical_vector_of_any_length(size):
    assert g.feet([[3, 4], [0, 0]], (0, size)).tolist() == [[0, 4], [0, 0]]


def test_turns_are_anticlockwise():
    assert g.perpendicular((2, 1)).tolist() == [-1, 2]
    assert g.rotate([[2, 1]], np.pi / 2)[0] == approx([-1, 2])
    assert g.direction([0, np.pi / 2]) == approx(np.eye(2))
    assert g.angle_of(g.direction(-2.5)) == approx(-2.5)
    assert g.angle_of((-1, -0.0)) == np.pi


def test_scores_take_one_point_or_a_grid_but_not_the_wrong_width():
    assert g.scores((4, 3), (2, 1)) == 11
    assert g.scores(np.ones((5, 6, 2)), (2, 1), 1).tolist() == [[4] * 6] * 5
    with pytest.raises(ValueError):
        g.scores([[1, 2, 3]], (2, 1))


def test_activations():
    assert sigmoid(g.scores([[2.25, 0]], (1, 0), -2)) == approx([0.562], abs=5e-4)
    assert sigmoid(g.scores([[-5, 0], [5, 0]], (1000, 0))).tolist() == [0, 1]
    assert logit(sigmoid([-3, 0, 2])) == approx([-3, 0, 2])
    assert ACTIVATIONS["step"]([-1e-9, 0, 2]).tolist() == [0, 1, 1]
    assert ACTIVATIONS["identity"]([-1, 2]).tolist() == [-1, 2]
