import numpy as np
import pytest
from scipy.spatial.distance import pdist
from sklearn.datasets import load_iris
from sklearn.decomposition import PCA
from sklearn.preprocessing import StandardScaler

from perceptron_core.geometry import angle_of
from perceptron_core.margins import guarantee
from perceptron_viz.data.builtin import BUILTINS
from perceptron_viz.data.fitting.learning import learn
from perceptron_viz.data.load import load, load_like
from perceptron_viz.options.data import DataOptions
from perceptron_viz.words.catalogue import Words
from support.awkward import AWKWARD
from support.tables import POINTS, SIGNS, load_data, load_file


@pytest.mark.parametrize("name", BUILTINS)
def test_only_the_penguins_are_rescaled(name):
    dataset = load(DataOptions(), default=name)
    assert dataset.scale == ("standard" if name == "penguins" else "raw")
    assert set(dataset.labels()) == {-1, 1}


def test_the_shipped_files():
    np.testing.assert_allclose(load_data("strips").X[0], (2.82064462, 0.40592423))
    np.testing.assert_allclose(load_data("clouds").X[0], (-4.42740401, 0.051265), atol=1e-8)
    np.testing.assert_array_equal(load_data("iris", features="1,2,3,4").X, load_iris().data)


def test_gap_makes_a_good_picture_of_learning():
    gap = load_data("gap")
    run = learn(gap)
    assert (run.converged, run.updates, run.passes) == (True, 9, 5)
    assert guarantee(gap.X, gap.y).bound < 100
    assert pdist(gap.X).min() > 0.6
    assert abs(run.bias) / np.hypot(*run.vector) > 0.5
    others = [learn(gap, order="shuffle", seed=seed) for seed in range(6)]
    assert np.ptp([angle_of(other.vector) for other in others]) > np.radians(15)


@pytest.mark.parametrize(
    ("name", "scale"),
    [
        ("two-points", "raw"),
        ("constant-column", "raw"),
        ("collinear", "raw"),
        ("tiny", "standard"),
        ("huge", "standard"),
        ("tiny-and-huge", "standard"),
        ("far-from-origin", "standard"),
    ],
)
def test_auto_standardises_only_the_unreadable(tmp_path, name, scale):
    assert load_file(tmp_path, AWKWARD[name], scale="auto").scale == scale


def test_standardising_matches_scikit_learn_and_zeroes_a_constant():
    X = np.column_stack([POINTS, np.full(6, 0.1)])
    dataset = load_data((X, SIGNS), scale="standard")
    np.testing.assert_allclose(dataset.X[:, :2], StandardScaler().fit_transform(POINTS))
    assert not dataset.X[:, 2].any()


def test_more_features_are_seen_in_their_principal_plane(capsys):
    iris = load_data("iris", features="1,2,3,4", scale="standard")
    flat = iris.in_plane()
    np.testing.assert_allclose(flat.X, PCA(2).fit_transform(iris.X), atol=1e-9)
    assert flat.axis_names(Words())[1] == "principal component 2 (standardised data)"
    said = capsys.readouterr().err
    assert "96% of the variance" in said
    assert "separable" not in said
    assert flat.in_plane() is flat
    np.testing.assert_allclose(load_like(flat, BUILTINS["iris"].path).X, flat.X)


def test_a_plane_that_loses_separability_says_so(capsys):
    y = np.arange(40) % 2
    X = np.column_stack([np.random.default_rng(0).normal(0, 10, (40, 2)), y / 10])
    load_data((X, y)).in_plane()
    assert "separable with all the features, but not in this plane" in capsys.readouterr().err


def test_one_feature_lies_on_the_first_axis():
    flat = load_data((POINTS[:, 0], SIGNS)).in_plane()
    np.testing.assert_array_equal(flat.X, POINTS * (1, 0))


def test_a_sample_of_many_points_keeps_a_rare_class(capsys):
    X = np.random.default_rng(0).standard_normal((50_000, 2))
    y = np.arange(50_000) < 3
    shown = load_data((X, y)).shown
    assert len(set(shown)) == 5_000
    assert y[shown].sum() == 3
    assert "Drawing 5,000 of the 50,000 points" in capsys.readouterr().err
    np.testing.assert_array_equal(load_data((X, y)).shown, shown)
    assert len(load_data((X[:5_000], y[:5_000])).shown) == 5_000


def test_the_fingerprint_follows_the_content():
    dataset = load_data((POINTS, SIGNS))
    others = [
        load_data((POINTS + 1e-9, SIGNS)),
        load_data((POINTS, -SIGNS)),
        load_data((POINTS, SIGNS > 0)),
        dataset.without_classes(),
    ]
    assert load_data((POINTS.copy(), SIGNS)).fingerprint() == dataset.fingerprint()
    assert len({each.fingerprint() for each in [dataset, *others]}) == 5
