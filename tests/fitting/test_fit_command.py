import json
from pathlib import Path
from typing import get_args

import numpy as np
import pytest

from perceptron_viz.data.fitting.fit import Method
from support.awkward import AWKWARD
from support.tables import load_data

COMMON = {"method", "rows", "features", "positive", "scale", "center", "spread"}
COMMON |= {"vector", "bias", "accuracy"}
LEARNING = {"updates", "passes", "converged", "separable", "radius", "gamma", "bound"}


def fitted(cli, *arguments):
    result = cli("fit", "--json", *arguments)
    assert result.status == 0, result
    return json.loads(result.out, parse_constant=pytest.fail)


def printed_function(text, name):
    scope = {}
    exec(text[text.index("\ndef ") :], scope)
    return scope[name]


REFERENCES = {
    "--data and": {"updates": 18, "passes": 9, "vector": [3, 2], "bias": -4, "bound": 51},
    "--data and --step 0.1": {"updates": 18, "vector": [0.3, 0.2], "bias": -0.4},
    "--data and --start 3,2,-4": {"updates": 0, "passes": 1, "bound": None},
    "--data or": {"updates": 9, "passes": 6, "vector": [2, 2], "bias": -1, "gamma": 1 / 3},
    "--data xor": {"converged": False, "separable": False, "gamma": None, "bound": None},
    "--data spam": {"updates": 4, "vector": [0, 2, 0, -1, 1], "bias": 0, "positive": "spam"},
    "--data iris --features 1,2,3,4": {"vector": [1.3, 4.1, -5.2, -2.2], "radius": 11.15616},
    "--data strips": {"updates": 973, "passes": 352, "gamma": 0.00205756},
    "--method pca": {"vector": [0.881758, -0.471703]},
    "--method lda": {"vector": [0.524578, 0.851363]},
    "--method max-margin": {"margin": 0.00574464, "accuracy": 1},
    "--data clouds --method logistic": {"vector": [1.810968, 0.642428], "bias": 2.24776},
    "--data penguins --method lda": {"rows": 342, "scale": "raw", "spread": [1, 1]},
    "--method pca --label none": {"positive": None, "bias": None, "accuracy": None},
}


@pytest.mark.parametrize("arguments", REFERENCES)
def test_reference_values(cli, arguments):
    record = fitted(cli, *arguments.split())
    extras = {"perceptron": LEARNING, "max-margin": {"margin"}}.get(record["method"], set())
    assert set(record) == COMMON | extras
    for key, value in REFERENCES[arguments].items():
        is_rounded = isinstance(value, float | list)
        assert record[key] == (pytest.approx(value, rel=1e-5) if is_rounded else value), key


def test_reaching_the_cap_is_not_called_inseparable(cli):
    Path("near.csv").write_text("10,0,-1\n11,0,1\n")
    capped = cli("fit", "--data", "near.csv", "--max-passes", 100)
    assert "cap of 100 passes was reached. The data is separable" in capped.err
    record = fitted(cli, "--data", "near.csv")
    assert (record["updates"], record["vector"], record["bias"]) == (445, [2, 0], -21)


@pytest.mark.parametrize("scale", ["raw", "standard"])
@pytest.mark.parametrize("method", ["perceptron", "logistic", "pca", "lda"])
def test_the_printed_function_has_the_printed_accuracy_on_raw_rows(cli, method, scale):
    arguments = ["--data", "penguins", "--method", method, "--scale", scale]
    arguments += ["--max-passes", 5] * (method == "perceptron")
    text = cli("fit", *arguments).out
    classify, raw = printed_function(text, "classify"), load_data("penguins")
    right = np.sum(np.array([classify(row) == "Gentoo" for row in raw.X]) == (raw.y > 0))
    assert f"({right} of 342)" in text


def test_pca_says_when_it_points_away_from_the_positive_class(cli):
    assert "gets 150 of 150" in cli("fit", "--data", "iris", "--method", "pca").err
    assert cli("fit", "--data", "strips", "--method", "pca").err == ""


def test_names_stay_text_in_the_printed_function(cli):
    Path("odd.csv").write_text('"a\nraise SystemExit",label\n-1,"it\'s ""no""\\"\n1,7\n')
    classify = printed_function(cli("fit", "--data", "odd.csv").out, "classify")
    assert [classify([-1]), classify([1])] == ['it\'s "no"\\', 7]


def test_without_classes_the_function_projects(cli):
    project = printed_function(cli("fit", "--method", "pca", "--label", "none").out, "project")
    assert project([1, 0]) == pytest.approx(0.881758)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--data xor --method lda", "same mean"),
        ("--data xor --method max-margin", "no line separates"),
        ("--method svm", "'logistic'"),
        ("--method lda --step 2", "--step is only for --method perceptron"),
        ("--step 0", "--step"),
        ("--delta nan", "--delta"),
        ("--start 1,2,3,4", "Give 2"),
        ("--start a,b", "--start"),
        ("--label none", "needs two classes"),
    ],
)
def test_refusals(cli, arguments, cause):
    assert cause in cli("fit", *arguments.split()).refusal()


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_data_is_fitted_or_refused_for_a_true_reason(cli, name):
    Path("data.csv").write_text(AWKWARD[name], "utf-8")
    for method in get_args(Method):
        arguments = ["--data", "data.csv", "--method", method]
        arguments += ["--max-passes", 20] * (method == "perceptron")
        if name in ("one-point", "all-the-same-point", "infinity"):
            assert "data.csv" in cli("fit", *arguments).refusal()
        elif name in ("one-class", "no-labels") and method != "pca":
            assert "needs two classes" in cli("fit", *arguments).refusal()
        elif name in ("opposite-duplicates", "many-points") and method == "max-margin":
            assert "no line separates" in cli("fit", *arguments).refusal()
        else:
            assert np.isfinite(fitted(cli, *arguments)["vector"]).all()
