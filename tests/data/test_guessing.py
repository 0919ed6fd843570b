import re

import numpy as np
import pytest

from perceptron_viz.messages import InputError
from support.awkward import as_csv
from support.tables import FILES, load_data, load_file

RANDOM = np.random.default_rng(0)
CLASSES = np.arange(60) % 2
A, B = (RANDOM.normal(3 * CLASSES).round(2) for _ in range(2))


def beside(first, header=""):
    return as_csv(zip(first, A, B, CLASSES, strict=True), header)


def test_an_id_without_a_header_is_left_out(capsys):
    assert load_data(FILES / "id-no-header.data").columns == ("x3", "x4")
    assert "left out column x1" in capsys.readouterr().err


IDS = {
    "six digits": RANDOM.integers(100_000, 999_999, 60),
    "some twice": RANDOM.integers(1_000_000, 1_300_000, 55)[np.arange(60) % 55],
    "serial": np.arange(1001, 1061),
}
MEASUREMENTS = {
    "round prices": RANDOM.integers(100, 999, 60) * 1_000,
    "prices that go with the class": RANDOM.integers(200_000, 500_000, 60) + 200_000 * CLASSES,
    "incomes": RANDOM.integers(20_000, 90_000, 60),
    "populations": (10 ** RANDOM.uniform(4, 8, 60)).astype(int),
    "years": np.arange(1960, 2020),
}


@pytest.mark.parametrize("first", IDS.values(), ids=IDS)
def test_ids(tmp_path, first):
    assert load_file(tmp_path, beside(first)).columns == ("x2", "x3")


@pytest.mark.parametrize("first", MEASUREMENTS.values(), ids=MEASUREMENTS)
def test_large_whole_measurements_stay(tmp_path, first):
    assert load_file(tmp_path, beside(first)).columns == ("x1", "x2", "x3")


@pytest.mark.parametrize(("name", "count"), [("Sample code number", 2), ("price", 3)])
def test_a_header_tells_codes_from_measurements(tmp_path, name, count):
    assert len(load_file(tmp_path, beside(IDS["six digits"], f"{name},a,b,y")).columns) == count


def test_text_with_some_numbers_is_left_out(capsys):
    assert load_data(FILES / "ticket.csv", label="Won").columns == ("Age", "Fare")
    assert "left out column Ticket" in capsys.readouterr().err


@pytest.mark.parametrize(
    "slips", [["1O"], ["1O", "2..5"], ["unknown"] * 9, ["1.2.", "3..", "4.5.6"]]
)
def test_slips_among_numbers_are_still_refused(tmp_path, slips):
    with pytest.raises(InputError, match=r"column 'c': .* is not a number"):
        load_file(tmp_path, beside([*A[len(slips) :], *slips], "c,a,b,y"))


@pytest.mark.parametrize(("name", "label"), [("pixels.csv", "x5"), ("many-text.csv", "approved")])
def test_the_likeliest_label_is_offered_first(name, label):
    with pytest.raises(InputError, match=rf"could hold the classes: {label} \("):
        load_data(FILES / name)


@pytest.mark.parametrize(("order", "label"), [(1, "x4"), (-1, "x1")])
def test_one_blank_pixel_is_not_taken_for_the_label(tmp_path, order, label):
    rows = [(A[k], int(k == 5), B[k], k % 10)[::order] for k in range(60)]
    with pytest.raises(InputError, match=rf"could hold the classes: {label} \("):
        load_file(tmp_path, as_csv(rows, ""))


@pytest.mark.parametrize("classes", [("no", "yes"), (0, 1)])
@pytest.mark.parametrize("header", ["Name,1,2,3,Passed", "Pupil,10,20,50,Passed"])
def test_numbers_may_name_columns(tmp_path, header, classes):
    rows = [(f"P{chr(65 + k)}", k + 2, 9 - k, k * k, classes[k % 2]) for k in range(6)]
    dataset = load_file(tmp_path, as_csv(rows, header))
    assert dataset.columns == tuple(header.split(",")[1:4])
    assert dataset.y.tolist() == [-1, 1] * 3


def test_a_first_row_that_counts_by_chance_is_data(tmp_path):
    content = "Ann,1,2,3,yes\nBo,4,2,2,no\nCy,5,1,3,Yes\nDi,2,2,7,no\nEd,3,1,1,no\n"
    assert len(load_file(tmp_path, content).X) == 5


def test_a_mostly_empty_column_is_named_with_a_remedy_that_works(tmp_path, capsys):
    content = beside([*range(6), *[""] * 54], "ring size,a,b,y")
    load_file(tmp_path, content)
    said = capsys.readouterr().err.splitlines()[-1]
    assert said.startswith("Column 'ring size' is empty in 54 of 60 rows")
    features = re.search(r"--features (\S+)\.$", said)[1]
    assert load_file(tmp_path, content, features=features).X.shape == (60, 2)
