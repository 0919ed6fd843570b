"""ARFF, LIBSVM and MATLAB files."""

import io

import numpy as np
import pytest
import scipy.io
import scipy.sparse
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import dump_svmlight_file, load_svmlight_file

from perceptron_viz.data.load import load_like
from perceptron_viz.messages import InputError
from support.tables import (
    FILES,
    POINTS,
    ROWS,
    SIGNS,
    assert_is_the_table,
    load_data,
    load_file,
    written,
)

HEAD = "@relation birds\n@attribute length real\n@attribute mass numeric\n"
KIND = "@attribute kind {Adélie,Gentoo}\n@data\n"
ARFF = HEAD + KIND + written(header=None)
LIBSVM = "".join(f"{y:+} 1:{a} 2:{b}\n" for (a, b), y in zip(POINTS, SIGNS, strict=True))


def arff(attributes, row):
    return HEAD + attributes + "".join(row.format(*cells) + "\n" for cells in ROWS)


def mat(variables, **options):
    file = io.BytesIO()
    scipy.io.savemat(file, variables, **options)
    return file.getvalue()


SAME = {
    "ARFF": ARFF,
    "ARFF in capitals": ARFF.upper(),
    "ARFF from Windows": ARFF.replace("\n", "\r\n").encode("cp1252"),
    "ARFF with a byte-order mark": ARFF.encode("utf-8-sig"),
    "ARFF with comments": "% it's, a\n" * 300 + ARFF.replace("\n", " % {it's}\n\n % so\n"),
    "ARFF with a range": ARFF.replace("numeric", "integer [0,9000]"),
    "ARFF with tabs": ARFF.replace(" ", "\t").replace(",", "\t"),
    "ARFF with spare commas": arff(KIND, "{},{},{},"),
    "ARFF with gaps": ARFF + "?,1,Gentoo\n1, 2, ?\n",
    "ARFF with weights": arff(KIND, "{},{},{}, {{2}}"),
    "ARFF with quotes": arff(
        "@attribute 'a b' string\n@attribute \"the kind\"{'Adélie bird', 'Gentoo bird'}\n@data\n",
        "{}, {}, 'it\\'s 5%, {{so}}', '{} bird'",
    ),
    "ARFF with figures as text": arff(
        "@attribute tag string\n@attribute seen date 'yyyy'\n" + KIND, "{0},{1},{1},2007,{2}"
    ),
    "ARFF with the class within": arff(
        "@attribute Class {Adélie,Gentoo}\n@attribute sex {f,m}\n@data\n", "{},{},{},f"
    ),
    "ARFF with numbered classes": ARFF.replace("Adélie", "2").replace("Gentoo", "4"),
    "sparse ARFF": arff(KIND, "{{0 {}, 1 {}, 2 {}}}").replace(", 2 Adélie", ""),
    "LIBSVM": LIBSVM,
    "LIBSVM with comments": "# Birds\n\n" + LIBSVM.replace("\n", " # 3:4\r\n"),
    "LIBSVM with queries": LIBSVM.replace(" 1:", "\tqid:3 1:"),
    "LIBSVM from 0": LIBSVM.replace(" 1:", " 0:").replace(" 2:", " 1:"),
    "MATLAB": mat({"X": POINTS, "y": SIGNS[:, None], "Xval": POINTS[:2], "note": "Birds"}),
    "MATLAB 4": mat({"X": POINTS, "y": SIGNS}, format="4"),
    "MATLAB packed": mat({"X": POINTS, "y": SIGNS > 0}, do_compression=True),
    "MATLAB sparse": mat({"X": scipy.sparse.csc_matrix(POINTS), "y": SIGNS}),
    "MATLAB by columns": mat({"X": POINTS.T, "Y": SIGNS}),
    "MATLAB cells": mat({"meas": POINTS, "kind": np.array([row[2] for row in ROWS], object)}),
    "MATLAB struct": mat({"data": {"X": POINTS, "y": SIGNS}}),
    "MATLAB matrix": mat({"A": np.column_stack([POINTS, SIGNS]), "n": 6}),
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_every_form_gives_the_same_table(tmp_path, content):
    assert_is_the_table(load_file(tmp_path, content))


REFUSED = {
    "no rows": (HEAD + KIND, "no data"),
    "no @data": (HEAD, "no @data line"),
    "relational": (HEAD + "@attribute bag relational\n", "line 4 is not an attribute"),
    "short row": (ARFF + "1,2\n", "line 12 has 2 values for 3 attributes"),
    "open quote": (ARFF + "1,2,'Gentoo\n", "line 12 has an open quote"),
    "far index": (ARFF + "{3 1}\n", "line 12 .* an index that no attribute has"),
    "stray word": (ARFF.replace("40.3", "tall"), "line 9, column 'length': 'tall'"),
    "broken pair": (LIBSVM.replace("2:950", "2:x"), "line 4 is not in the LIBSVM form"),
    "huge index": (LIBSVM + "1 4000000000:1\n", "4,000,000,001 columns, and the limit"),
    "7.3": (b"MATLAB 7.3 MAT-file" + bytes(500), "MATLAB 7.3 file.*'-v7'"),
    "Octave": ("# Created by Octave\n# name: X\n1 2\n# name: y\n1\n", "Octave's own.*'-v7'"),
    "cut short": (SAME["MATLAB"][:200], "damaged"),
    "no array": (mat({"note": "Birds"}), "holds no array"),
    "two matrices": (mat({"A": POINTS, "B": POINTS}), "arrays A and B. Call the points X"),
    "wide": (mat({"X": scipy.sparse.eye(6, 10**5), "y": SIGNS}), "100,000 columns"),
}


@pytest.mark.parametrize(("content", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_its_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        load_file(tmp_path, content)


@pytest.mark.parametrize("name", ["two.arff", "comment.arff"])
def test_arff_agrees_with_scipy(name):
    rows = scipy.io.arff.loadarff(FILES / name)[0]
    dataset = load_data(FILES / name, positive="pear")
    assert dataset.features == ("width", "height")
    np.testing.assert_array_equal(dataset.X.T, [rows["width"], rows["height"]])
    np.testing.assert_array_equal(dataset.y > 0, rows["class"] == b"pear")


def test_an_absent_entry_is_zero():
    dataset = load_data(FILES / "sparse.libsvm")
    assert dataset.X.tolist() == [[0.5, 1, 0.2], [-0.4, 0, 0.9], [0.7, 0.6, 0.1], [-0.8, -1, 0.5]]
    assert dataset.y.tolist() == [1, -1, 1, -1]


def test_libsvm_agrees_with_scikit_learn(tmp_path):
    random = np.random.default_rng(0)
    X = random.normal(size=(5_000, 6)) * (random.random((5_000, 6)) < 0.3)
    X[:4_500, -1] = 0
    path = str(tmp_path / "train.t")
    dump_svmlight_file(X, random.choice([-1, 1], len(X)), path, comment="Made up")
    X, y = load_svmlight_file(path)
    np.testing.assert_array_equal(load_data(path).X, X.toarray())
    np.testing.assert_array_equal(load_data(path).y, y)


def test_a_libsvm_test_file_need_not_reach_the_last_index(tmp_path):
    (tmp_path / "test").write_text("-1 2:7\n+1 1:3\n")
    held_out = load_like(load_data(FILES / "sparse.libsvm"), tmp_path / "test")
    assert (held_out.X.tolist(), held_out.y.tolist()) == ([[0, 7, 0], [3, 0, 0]], [-1, 1])


def test_times_of_day_are_not_libsvm(tmp_path):
    assert load_file(tmp_path, "1.5 12:30\n2.5 9:05\n4 9:10\n").X.tolist() == [[1.5], [2.5], [4]]


@given(
    st.sampled_from([HEAD, HEAD + KIND, ARFF, LIBSVM]), st.text("01 ,:{}'%?\\\n-#a", max_size=20)
)
def test_any_ending_is_read_or_refused(tmp_path_factory, start, ending):
    try:
        dataset = load_file(tmp_path_factory.getbasetemp(), start + ending)
    except InputError as error:
        assert "\n" not in str(error)
    else:
        assert np.isfinite(dataset.X).all()
