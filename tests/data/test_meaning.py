import numpy as np
import pytest

from perceptron_viz.data.builtin import BUILTINS
from perceptron_viz.data.load import describe, load_like
from perceptron_viz.messages import InputError
from perceptron_viz.options.data import DataOptions
from perceptron_viz.words.catalogue import Words
from support.awkward import AWKWARD, as_csv
from support.tables import POINTS, SIGNS, load_data, load_file, written

PENGUINS = BUILTINS["penguins"].path
BILL = "bill_length_mm,bill_depth_mm"


@pytest.mark.parametrize(
    ("low", "high"),
    [("0", "1"), ("-1", "1"), ("99", "100"), ("no", "Yes"), ("-", "+"), ("FALSE", "TRUE")],
)
@pytest.mark.parametrize("header", ["a,b,out", "a,b,y", ""])
def test_the_larger_of_two_labels_is_positive(tmp_path, low, high, header):
    rows = [(1, 1, high), (0, 0, low), (0, 1, low), (1, 0, low)]
    dataset = load_file(tmp_path, as_csv(rows, header))
    assert dataset.classes == (low, high)
    assert dataset.y.tolist() == [1, -1, -1, -1]
    assert dataset.X.tolist() == [[1, 1], [0, 0], [0, 1], [1, 0]]


@pytest.mark.parametrize("choice", [{"positive": -1}, {"positive": "-1.0"}, {"negative": "+1"}])
def test_either_class_can_be_made_positive(choice):
    assert (load_data((POINTS, SIGNS), **choice).y == -SIGNS).all()


def test_one_line_says_what_was_read(capsys):
    dataset = load_data(PENGUINS, features=BILL.upper(), positive="gentoo", scale="auto")
    assert capsys.readouterr().err == (
        "Read 342 rows from penguins.csv: features bill_length_mm and bill_depth_mm; "
        "species Gentoo (123, positive) against not Gentoo (219); "
        "standardised to be readable (--scale raw keeps the values); "
        "dropped 2 rows with missing values (lines 5 and 273).\n"
    )
    assert dataset.axis_names(Words())[0] == "bill length (standardised)"
    assert dataset.fingerprint() == load_data("penguins", scale="auto").fingerprint()
    assert capsys.readouterr().err == ""


def test_two_named_classes_leave_out_the_rest():
    dataset = load_data("penguins", positive="Chinstrap", negative="Adelie")
    assert dataset.classes == ("Adelie", "Chinstrap")
    assert (np.sum(dataset.y < 0), np.sum(dataset.y > 0)) == (151, 68)
    assert load_data("penguins", negative="Gentoo").classes == ("Gentoo", "not Gentoo")
    assert load_data("penguins", label="sex").classes == ("female", "male")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, r"species \(Adelie, Chinstrap and Gentoo\); sex .*; island .*--label"),
        ({"label": "species"}, "3 classes: Adelie, Chinstrap and Gentoo. Choose one with --pos"),
        ({"label": "specis"}, "Did you mean species"),
        ({"label": "species", "positive": "Gento"}, "Did you mean Gentoo"),
        ({"positive": "Gentoo", "negative": "gentoo"}, "both 'Gentoo'"),
        ({"label": "none", "positive": "Gentoo"}, "need classes"),
        ({"label": "sex", "features": "island"}, "'Torgersen' is not a number"),
        ({"label": "year", "features": "year"}, "both the label and a feature"),
        ({"label": "sex", "features": "year,8"}, "'year' twice"),
    ],
)
def test_an_open_or_wrong_choice_is_explained(options, cause):
    with pytest.raises(InputError, match=cause):
        load_data(PENGUINS, **options)


def test_describe_works_where_load_would_ask():
    description = describe(DataOptions(data=PENGUINS))
    assert len(description.columns) == 8
    assert description.numeric[:2] == tuple(BILL.split(","))
    assert description.labels["sex"] == ("female", "male")
    assert list(description.labels) == ["species", "sex", "island"]


def test_numbered_classes_without_a_header_are_found(tmp_path):
    content = as_csv(((k / 7, k * k / 3, k % 3) for k in range(30)), "")
    with pytest.raises(InputError, match="3 classes: 0, 1 and 2"):
        load_file(tmp_path, content)
    assert load_file(tmp_path, content, positive=2).X.shape == (30, 2)


def test_the_positive_class_tells_the_label_column_among_many_classes(tmp_path):
    content = as_csv(((k / 7, chr(65 + k)) for k in range(26)), "x,letter")
    assert load_file(tmp_path, content, positive="q").classes == ("not Q", "Q")


def test_a_mistaken_positive_number_does_not_move_the_label(tmp_path):
    with pytest.raises(InputError, match="'label' has no class '1'"):
        load_file(tmp_path, "x,wet,label\n1.5,0,no\n2.5,1,yes\n", positive=1)


def test_a_truth_table_in_words(tmp_path):
    dataset = load_file(tmp_path, "p,q,label\nTRUE,FALSE,FALSE\nTRUE,TRUE,TRUE\n")
    assert dataset.X.tolist() == [[1, 0], [1, 1]]


def test_a_headerless_test_file_has_its_label_where_the_data_has(tmp_path):
    dataset = load_file(tmp_path, "a,1,2\nb,3,5\n")
    np.testing.assert_array_equal(load_like(dataset, tmp_path / "data.csv").X, dataset.X)


def test_whole_numbers_are_not_taken_for_labels_or_an_index(tmp_path):
    rows = [(k, k * k % 7, 3 * k) for k in range(1, 9)]
    dataset = load_file(tmp_path, as_csv(rows, "x,y,heat index"))
    assert dataset.y is None
    np.testing.assert_array_equal(dataset.X, rows)


def test_ids_and_booleans_are_features_when_named(tmp_path):
    content = "id,wet,label\n7,True,a\n9,false,b\n"
    assert load_file(tmp_path, content, features="id,wet").X.tolist() == [[7, 1], [9, 0]]


@pytest.mark.parametrize(
    ("name", "reason"), [("one-class", "holds only '1'"), ("no-labels", "Name one with --label")]
)
def test_data_without_two_classes_loads_and_says_why(tmp_path, name, reason):
    dataset = load_file(tmp_path, AWKWARD[name])
    assert dataset.X.shape == (8, 2)
    with pytest.raises(InputError, match=reason):
        dataset.labels()


def test_turning_labels_off_does_not_make_them_a_feature():
    dataset = load_data("strips", label="none")
    assert (dataset.features, dataset.y) == (("x₁", "x₂"), None)


def test_a_far_outlier_is_pointed_out(tmp_path, capsys):
    load_file(tmp_path, AWKWARD["far-outlier"])
    assert "line 10 lies far from the rest" in capsys.readouterr().err


def test_a_test_file_gets_the_training_coordinates(tmp_path):
    dataset = load_file(tmp_path, written(), scale="standard", positive="Adélie")
    path = tmp_path / "test.csv"
    path.write_text("KIND;Mass;Length\ngentoo;4500,0;46,125\n")
    held_out = load_like(dataset, path)
    np.testing.assert_array_equal(held_out.X, dataset.X[2:3])
    assert held_out.y.tolist() == [-1]

    path.write_text("46.125,4500.0\n")
    assert load_like(dataset, path).y is None
    np.testing.assert_array_equal(load_like(dataset, path).X, dataset.X[2:3])

    for content, cause in [
        ("length,kind\n1,Gentoo\n", "no column 'mass'"),
        ("length,mass,kind\n1,2,Emperor\n", "has the classes Emperor"),
    ]:
        path.write_text(content)
        with pytest.raises(InputError, match=cause):
            load_like(dataset, path)
