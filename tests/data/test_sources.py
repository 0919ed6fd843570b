import io
import pickle
import subprocess
import sys
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import polars as pl
import pytest
import scipy.sparse

from perceptron_viz.data.table import MAX_BYTES
from perceptron_viz.messages import InputError
from support.tables import (
    HEADER,
    POINTS,
    ROWS,
    SIGNS,
    assert_is_the_table,
    load_data,
    load_file,
    written,
)

FRAME = pd.DataFrame(ROWS, columns=HEADER)
MATRIX = np.column_stack([POINTS, SIGNS])
OBJECTS = {
    "pair": (POINTS, SIGNS),
    "pair in a list": [POINTS, SIGNS[:, None]],
    "lists": (POINTS.tolist(), [row[2] for row in ROWS]),
    "booleans": (POINTS, SIGNS > 0),
    "sparse": (scipy.sparse.csr_matrix(POINTS), SIGNS),
    "matrix": MATRIX,
    "rows": ROWS,
    "columns": FRAME.to_dict("list"),
    "records": FRAME.to_records(index=False),
    "pandas": FRAME,
    "pandas pair": (FRAME[["length", "mass"]], FRAME["kind"].astype("category")),
    "pandas with gaps": FRAME.convert_dtypes().reindex(range(7)),
    "polars": pl.DataFrame([*ROWS, (None, None, None)], schema=HEADER, orient="row"),
    "polars pair": (pl.DataFrame(POINTS), pl.Series(SIGNS)),
}


@pytest.mark.parametrize("data", OBJECTS.values(), ids=OBJECTS)
def test_python_objects(data):
    assert_is_the_table(load_data(data))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ((POINTS, SIGNS[:4]), r"differ in length \(4 and 6\)"),
        ((POINTS, POINTS), "one label for each row"),
        ([[1, 2], [3], [4, 5]], "differ in length"),
        (np.zeros((2, 2, 2)), "shape"),
        (POINTS * 1j, "complex"),
        (np.zeros((0, 2)), "empty"),
        (np.zeros((2, 1_001)), "limit"),
        (object(), "object"),
    ],
)
def test_unusable_objects(data, cause):
    with pytest.raises(InputError, match=cause):
        load_data(data)


def test_the_callers_array_is_neither_shared_nor_frozen():
    X = POINTS.copy()
    dataset = load_data((X, SIGNS))
    X[0, 0] = 7
    assert_is_the_table(dataset)
    assert load_data((X, SIGNS)).X[0, 0] == 7


@pytest.mark.parametrize(("suffix", "engine"), [("xlsx", "openpyxl"), ("ods", "odf")])
def test_a_workbook_with_a_cover_sheet_and_an_offset_table(tmp_path, capsys, suffix, engine):
    path = tmp_path / f"birds.{suffix}"
    with pd.ExcelWriter(path, engine=engine) as book:
        pd.DataFrame({"About": ["Birds", 2007]}).to_excel(book, sheet_name="Cover", index=False)
        FRAME.to_excel(book, sheet_name="Birds", startrow=3, startcol=2)
        FRAME.replace(950, "heavy").to_excel(book, sheet_name="Draft", startrow=3)
    assert_is_the_table(load_data(path))
    assert "used sheet 'Birds'" in capsys.readouterr().err

    FRAME.replace(950, "heavy").to_excel(path, engine=engine, startrow=3, startcol=2)
    with pytest.raises(InputError, match="row 8, column 'mass': 'heavy'"):
        load_data(path)


def test_a_far_off_cell_is_refused_before_the_sheet_is_laid_out(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = 1, 2
    book.save(tmp_path / "far.xlsx")
    with pytest.raises(InputError, match="16,384 columns"):
        load_data(tmp_path / "far.xlsx")


def test_a_far_off_cell_in_an_open_document(tmp_path):
    FRAME.to_excel(tmp_path / "near.ods", index=False, engine="odf")
    far_row = (
        b'<table:table-row table:number-rows-repeated="90000"><table:table-cell/></table:table-row>'
        b'<table:table-row><table:table-cell table:number-columns-repeated="900"/>%s'
        b"</table:table-row></table:table>"
    )

    def with_last_cell(cell):
        packed = io.BytesIO()
        with zipfile.ZipFile(tmp_path / "near.ods") as near, zipfile.ZipFile(packed, "w") as far:
            for member in near.namelist():
                far.writestr(member, near.read(member).replace(b"</table:table>", far_row % cell))
        return packed.getvalue()

    assert_is_the_table(load_file(tmp_path, with_last_cell(b"<table:table-cell/>")))
    number = b'<table:table-cell office:value-type="float" office:value="1"/>'
    with pytest.raises(InputError, match="limit of 25,000,000 cells"):
        load_file(tmp_path, with_last_cell(number))


def saved(save, *arrays, **named):
    file = io.BytesIO()
    save(file, *arrays, **named)
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        saved(np.save, MATRIX),
        saved(np.savez, y=SIGNS, X=POINTS, names=["a", "b"]),
        saved(np.savez_compressed, POINTS, SIGNS),
        saved(np.savez, a=POINTS[:, 0], b=POINTS[:, 1], label=SIGNS),
        saved(np.savetxt, MATRIX),
    ],
    ids=["npy", "npz", "unnamed", "columns", "savetxt"],
)
def test_numpy_files(tmp_path, content):
    assert_is_the_table(load_file(tmp_path, content))


class MakesAFolder:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.mkdir, ()


def test_nothing_is_unpickled(tmp_path):
    trap = np.array([MakesAFolder(tmp_path / "unpickled")])
    for content in (pickle.dumps(trap), saved(np.save, trap), saved(np.savez, X=trap)):
        with pytest.raises(InputError, match="pickle"):
            load_file(tmp_path, content)
    assert not (tmp_path / "unpickled").exists()


def test_files_cut_short(tmp_path):
    for content in (saved(np.save, MATRIX), saved(FRAME.to_excel)):
        with pytest.raises(InputError, match="damaged"):
            load_file(tmp_path, content[:-30])


def test_the_size_limit_holds_packed_and_unpacked(tmp_path):
    with (tmp_path / "large.csv").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(InputError, match="limit of 200 MB"):
        load_data(tmp_path / "large.csv")

    packed = zipfile.ZipFile(tmp_path / "large.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1)
    with packed, packed.open("xl/worksheets/sheet1.xml", "w") as sheet:
        for _ in range(201):
            sheet.write(bytes(1_000_000))
    with pytest.raises(InputError, match="200 MB once unpacked"):
        load_data(tmp_path / "large.xlsx")


def test_a_file_is_parsed_again_only_when_it_changes(tmp_path):
    first = load_file(tmp_path, written())
    assert load_file(tmp_path, written()) is first
    assert load_file(tmp_path, written().replace("950", "951")).X[3, 1] == 951


def test_standard_input_can_be_loaded_twice(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(written().encode("utf-16"))))
    assert_is_the_table(load_data("-"))
    assert load_data("-", features="mass").X.shape == (6, 1)


def test_a_wrong_path_gets_the_nearest_name(tmp_path):
    (tmp_path / "birds.csv").touch()
    for data, hint in [
        (tmp_path / "brids.csv", "Did you mean birds.csv"),
        ("pengiuns", "Did you mean penguins"),
        (tmp_path, "directory"),
    ]:
        with pytest.raises(InputError, match=hint):
            load_data(data)


def test_fit_imports_neither_manim_nor_a_frame_library():
    script = (
        "import sys; from perceptron_viz.cli.main import run; assert run(['fit']) == 0; "
        "assert not {'manim', 'pandas', 'polars', 'sklearn'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
