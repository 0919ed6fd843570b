import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptron_core import logistic_regression, pca
from perceptron_core.cuts import best_cut, separation_by_angle
from perceptron_core.geometry import direction
from support.core_data import built_in, labelled_sets


def correct(values, y, threshold, sign):
    return np.sum((sign * (values - threshold) >= 0) == (y > 0))


@given(labelled_sets(features=(1, 1)), st.booleans(), st.sampled_from([1e-9, 1, 1e9]))
def test_no_cut_beats_the_best_cut(data, either_way, size):
    values, y = data[0][:, 0] * size, data[1]
    cut = best_cut(values, y, either_way)
    signs = (1, -1) if either_way else (1,)
    most = max(correct(values, y, t, s) for t in [*values, -np.inf, np.inf] for s in signs)
    assert cut.correct == correct(values, y, cut.threshold, cut.sign) == most
    assert cut.sign in signs


def test_the_widest_of_equally_good_gaps_wins():
    assert best_cut([0, 1, 2, 10], [-1, 1, -1, 1]) == (6, 3, 1)
    assert best_cut([0, 4], [1, -1], either_way=True) == (2, 2, -1)


@pytest.mark.parametrize("label", [-1, 1])
@pytest.mark.parametrize("values", [[0, 0], [1e9, 1e9], [1, 2]])
def test_one_class_is_cut_past_an_end(values, label):
    cut = best_cut(values, [label] * 2)
    assert cut.correct == correct(np.array(values), np.full(2, label), cut.threshold, 1) == 2


def test_rounding_does_not_part_points_that_coincide():
    assert best_cut([0.3, 0.1 + 0.2], [-1, 1]).correct == 1
    assert separation_by_angle([[1, 0], [-1, 0]], [1, -1], [np.pi / 2, 0]).tolist() == [1, 2]


def test_strips_is_parted_only_in_a_narrow_range_of_angles():
    X, y = built_in("strips")
    degrees = np.arange(50, 58, 0.002)
    perfect = degrees[separation_by_angle(X, y, np.radians(degrees)) == 28]
    assert perfect[[0, -1]] == pytest.approx([53.56, 54.23], abs=0.007)


def test_on_strips_the_most_spread_is_not_the_best_separation():
    X, y = built_in("strips")
    assert best_cut(X @ pca(X).components[0], y, either_way=True).correct == 19
    assert best_cut(X @ logistic_regression(X, y).vector, y).correct == 27


def test_separation_by_angle_is_the_best_cut_at_each_angle():
    X, y = built_in("clouds")
    angles = np.linspace(0, 2 * np.pi, 40)
    expected = [best_cut(X @ u, y, either_way=True).correct for u in direction(angles)]
    assert separation_by_angle(X, y, angles).tolist() == expected
