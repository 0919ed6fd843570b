import numpy as np
import pytest
from pytest import approx
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from perceptron_core import Undefined, lda, pca
from perceptron_core.directions import spread_along
from perceptron_core.geometry import direction, unit
from support.core_data import built_in


@pytest.mark.parametrize(("size", "shift"), [(1, 0), (1e-9, 0), (1e9, 0), (1, 1e9)])
def test_reference_directions_on_strips_in_any_units(size, shift):
    X, y = built_in("strips")
    assert pca(X * size + shift).components[0] == approx([0.881758, -0.471703], abs=1e-6)
    assert lda(X * size + shift, y) == approx([0.524578, 0.851363], abs=1e-6)


@pytest.mark.parametrize("name", ["iris", "clouds"])
def test_scikit_learn_agrees(name):
    X, y = built_in(name)
    ours, theirs = pca(X), PCA().fit(X)
    assert ours.unique
    assert ours.components == approx(theirs.components_)
    assert ours.variances == approx(theirs.explained_variance_ * (len(X) - 1) / len(X))
    assert ours.mean == approx(theirs.mean_)
    assert lda(X, y) == approx(unit(LinearDiscriminantAnalysis().fit(X, y).coef_[0]))


@pytest.mark.parametrize("flip", [1, -1])
def test_two_standardised_features_give_a_diagonal_with_its_first_entry_positive(flip):
    X = built_in("clouds")[0] * (1, flip)
    assert pca((X - X.mean(0)) / X.std(0)).components[0] == approx(unit([1, flip]))


def test_spread_is_the_deviation_of_the_projections():
    X, _ = built_in("strips")
    directions = direction(np.linspace(0, np.pi, 9))
    assert spread_along(X, directions) == approx((X @ directions.T).std(axis=0))
    assert spread_along([[0.1, 0.3], [0.2, 0.6]], [unit([3, -1])]) == approx([0], abs=1e-8)


@pytest.mark.parametrize("X", [built_in("xor")[0], [[0.1, 0.7]] * 3, [[5.0]]])
def test_pca_says_when_no_direction_stands_out(X):
    assert not pca(X).unique


def test_pca_of_fewer_rows_than_features_is_still_a_full_basis():
    axes = pca([[0, 0, 0], [2, 4, 4]])
    assert axes.components[0] == approx(unit([1, 2, 2]))
    assert axes.components @ axes.components.T == approx(np.eye(3))
    assert axes.variances == approx([9, 0, 0])


@pytest.mark.parametrize(
    ("X", "y", "reason"),
    [
        (*built_in("xor"), "same mean"),
        ([[1, 2], [1, 2]], [1, -1], "same mean"),
        ([[0.1], [0.2], [0.3]], [1, -1, 1], "same mean"),
        ([[1, 2], [3, 4]], [1, 1], "only one"),
    ],
)
def test_lda_says_why_it_has_no_answer(X, y, reason):
    with pytest.raises(Undefined, match=reason):
        lda(X, y)


@pytest.mark.parametrize(
    ("X", "y", "expected"),
    [
        pytest.param([[1, 1], [4, 5]], [1, -1], [-3, -4], id="two points"),
        pytest.param([[0, 0], [1, 2], [3, 6], [5, 10]], [-1, -1, 1, 1], [1, 2], id="collinear"),
        pytest.param([[0, 0.1], [1, 0.1], [3, 0.1]], [1, 1, -1], [-1, 0], id="constant column"),
        pytest.param([[0, 0], [2, 1], [5, 5], [7, 6]], [-1, -1, 1, 1], [-1, 2], id="two lines"),
    ],
)
def test_lda_with_singular_scatter(X, y, expected):
    assert lda(X, y) == approx(unit(expected))


def test_lda_with_columns_in_wildly_different_units():
    X, y = built_in("strips")
    units = np.array([1e9, 1e-9])
    assert unit(lda(X * units, y) * units) == approx(lda(X, y))
