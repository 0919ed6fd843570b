import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression

from perceptron_core.geometry import accuracy, scores
from perceptron_viz.data.fitting.learning import learn
from perceptron_viz.data.fitting.lines import resolve_line
from perceptron_viz.messages import InputError
from perceptron_viz.options.model import Options
from perceptron_viz.options.vector import VectorSpec
from support.tables import HEADER, ROWS, load_data

FRAME = pd.DataFrame(ROWS, columns=HEADER)


class WithVector(Options):
    vector: VectorSpec | None = None


def picked(value):
    return WithVector.pick({"vector": value}).vector


@pytest.mark.parametrize(
    "value", ["-2,0.5", "(−2, .5)", "-2 5e-1", [-2, 0.5], np.array([[-2, 0.5]])]
)
def test_ways_to_write_a_vector(value):
    assert picked(value) == (-2.0, 0.5)


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("logistc", "Did you mean logistic"),
        ("point:0", "counts rows from 1"),
        ("1,nan", "finite"),
        ("1,,2", "give numbers"),
        (np.eye(2), "one number for each feature"),
        (LogisticRegression(), "has been fitted"),
    ],
)
def test_what_is_not_a_vector(value, cause):
    with pytest.raises(InputError, match=cause):
        picked(value)


def test_a_method_brings_its_bias_unless_one_is_given():
    gate = load_data("and")
    assert resolve_line("perceptron", None, gate).bias == -4
    assert resolve_line("perceptron", 0.0, gate).bias == 0
    assert resolve_line((1.0, 2.0), None, gate).bias == 0
    assert accuracy(gate.X, gate.y, *resolve_line("lda", None, gate)) == 1


def test_points_count_from_one_and_the_mean_is_a_vector():
    gate = load_data("and")
    assert resolve_line(picked("Point:2"), None, gate).vector.tolist() == [0, 1]
    assert resolve_line("mean", None, gate).vector.tolist() == [0.5, 0.5]


@pytest.mark.parametrize(
    ("spec", "data", "cause"),
    [
        ((0.0, 0.0), "and", "zero"),
        ("point:1", "and", "zero"),
        ("mean", "penguins", "zero"),
        ("mean", "spam", "zero"),
        ("point:5", "and", "point:1 to point:4"),
        ((1.0, 2.0, 3.0), "and", "Give 2"),
        ("lda", "xor", "same mean"),
    ],
)
def test_vectors_that_this_data_cannot_have(spec, data, cause):
    with pytest.raises(InputError, match=cause):
        resolve_line(spec, None, load_data(data, scale="auto").in_plane())


def test_zero_is_allowed_where_no_direction_is_needed():
    assert not resolve_line((0.0, 0.0), 1, load_data("and"), need_direction=False).vector.any()


def test_one_number_is_a_vector_for_one_feature():
    flat = load_data(FRAME, features="mass").in_plane()
    assert resolve_line(picked("2"), None, flat).vector.tolist() == [2, 0]


@pytest.mark.parametrize(("positive", "sign"), [("Gentoo", 1), ("Adélie", -1)])
def test_a_model_keeps_its_scores_in_the_coordinates_drawn(positive, sign):
    swapped = FRAME[["mass", "length"]]
    model = LogisticRegression().fit(swapped, FRAME["kind"])
    dataset = load_data(FRAME, scale="standard", positive=positive)
    line = resolve_line(picked(model), None, dataset)
    np.testing.assert_allclose(scores(dataset.X, *line), sign * model.decision_function(swapped))
    with pytest.raises(InputError, match="fitted to mass and length"):
        resolve_line(picked(model), None, load_data(FRAME, features="mass"))


def test_a_model_of_more_features_is_cut_by_the_principal_plane():
    rng = np.random.default_rng(0)
    flat_points = rng.standard_normal((30, 2))
    X, y = flat_points @ rng.standard_normal((2, 4)) + 5, flat_points[:, 0] > 0
    model = LogisticRegression().fit(X, y)
    flat = load_data((X, y), scale="standard").in_plane()
    line = resolve_line(picked(model), None, flat)
    np.testing.assert_allclose(scores(flat.X, *line), model.decision_function(X))


def test_bounded_work_is_reported(capsys):
    run = learn(load_data("clouds"), max_work=100_000)
    assert not run.converged
    assert "stopped at the limit on work" in capsys.readouterr().err
