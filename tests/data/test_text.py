import csv
import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptron_viz.data.text import read_text
from perceptron_viz.messages import InputError
from support.tables import HEADER, ROWS, assert_is_the_table, load_file, written

CLEAN = written()
BODY = written(header=None)
EUROPEAN = written(";").replace(".", ",")


def rewritten(change, separator=",", header=HEADER):
    return written(separator, header, [change(k, *row) for k, row in enumerate(ROWS)])


SAME = {
    "clean": CLEAN,
    "tabs": written("\t"),
    "pipes": written("|"),
    "spaces": written("   "),
    "spaces and tabs": rewritten(lambda k, x, m, c: (f" {x}\t", m, c), " "),
    "doubled tabs": written("\t").replace("\t3800", "\t\t3800"),
    "semicolons": written(";"),
    "decimal commas": EUROPEAN,
    "decimal commas in tabs": written("\t").replace(".", ","),
    "decimal commas in spaces": written(" ").replace(".", ","),
    "quoted decimal commas": rewritten(lambda k, x, m, c: (f'"{x}"'.replace(".", ","), m, c)),
    "thousands commas": rewritten(lambda k, x, m, c: (x, f'"{m:,}"', c)),
    "thousands points": EUROPEAN.replace("3750", "3.750").replace("5700", "5.700"),
    "thousands spaces": EUROPEAN.replace("3750", "3\u00a0750"),
    "units": rewritten(lambda k, x, m, c: (f"{x} mm", f"${m}", c)),
    "minus sign": CLEAN.replace("-", "−"),
    "bracketed negative": CLEAN.replace("-0.5", "(0.5)"),
    "exponent": CLEAN.replace("3750", "3.75E+03"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": written("\t").encode("utf-16"),
    "Windows": CLEAN.encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "padding": written(" , "),
    "quotes": '"' + written('","').replace("\n", '"\n"')[:-1],
    "empty rows": "\n" + CLEAN.replace("\n", "\n\n,,\n"),
    "trailing separator": CLEAN.replace("\n", ",\n"),
    "title": "Birds of 2007, by kind\n\n" + CLEAN,
    "padded title": "Birds;;\n" + EUROPEAN,
    "metadata": "Exported,2024\nBy,the lab\n\n" + CLEAN,
    "separator line": "sep=;\n" + EUROPEAN,
    "comments": "# Birds, weighed, measured\n# in 2007\n" + CLEAN,
    "comment among the rows": CLEAN.replace("40.3", "# weighed twice, in May\n40.3"),
    "header in a comment": "# " + written(" "),
    "units row": "length,mass,kind\nmm,g,\n" + BODY,
    "group row": "size,size,\n" + CLEAN,
    "total and note": CLEAN + "Total,23150,\n\nSource: the lab\n",
    "joined files": written(rows=[*ROWS[:3], HEADER, *ROWS[3:]]),
    "label case": CLEAN.replace("4450,Gentoo", "4450, GENTOO."),
    "decomposed accent": CLEAN.replace("950,Adé", "950,Ade\u0301"),
    "pandas index": rewritten(lambda *row: row, header=("", *HEADER)),
    "R row names": rewritten(lambda k, *row: (f'"{k + 1}"', *row), " "),
    "ID": rewritten(lambda k, *row: (*row, 90 - 7 * k), header=(*HEADER, "BirdID")),
    "row counter": rewritten(lambda k, *row: (k + 1, *row), header=("bird", *HEADER)),
    "serial date": rewritten(lambda k, *row: (43_000 + k, *row), header=("date", *HEADER)),
    "notes": rewritten(lambda k, *row: (*row, f'"a; {k} b,\nc"'), header=(*HEADER, "note")),
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_a_file_as_people_save_it_reads_as_the_clean_one(tmp_path, content):
    dataset = load_file(tmp_path, content)
    assert_is_the_table(dataset)
    assert dataset.features == ("length", "mass")
    assert dataset.classes == ("Adélie", "Gentoo")


@pytest.mark.parametrize("above", ["", "Birds\n", "0,1,2\n", "0,1,label\n", "2019,2020,kind\n"])
def test_no_row_is_lost_or_gained_without_a_worded_header(tmp_path, above):
    assert_is_the_table(load_file(tmp_path, above + BODY))


def test_a_last_row_of_the_class_average_is_data(tmp_path):
    assert len(load_file(tmp_path, "x,label\n1,good\n2,good\n3,average\n").X) == 3


def test_one_column_of_decimal_commas_is_not_two(tmp_path):
    assert load_file(tmp_path, "x\n1,5\n2,25\n7,5\n").X.tolist() == [[1.5], [2.25], [7.5]]


def test_names_may_hold_spaces_and_separators(tmp_path):
    content = written("\t", ("bill length, mm", "body mass", "kind"))
    dataset = load_file(tmp_path, content, features="Bill Length, mm,body_mass")
    assert_is_the_table(dataset)


@pytest.mark.parametrize("missing", ["", "NA", "?", "nan", "n/a", "-", "NULL"])
def test_rows_with_missing_values_are_dropped_and_counted(tmp_path, capsys, missing):
    content = written(rows=[(missing, 1, "Gentoo"), *ROWS, (1, 2, "")])
    assert_is_the_table(load_file(tmp_path, content))
    assert "dropped 2 rows with missing values (lines 2 and 9)" in capsys.readouterr().err


REFUSED = {
    "stray word": (CLEAN.replace("40.3", "tall"), "line 5, column 'length': 'tall' is not a"),
    "stray in the first row": (CLEAN.replace("39.1,3750", "a,b"), "line 2, column 'length'"),
    "stray without header": (BODY.replace("39.1", "tall"), "line 1, column 'x1'"),
    "one unit": (CLEAN.replace("950", "950 kg"), "'950 kg' is not a number"),
    "underscore": (CLEAN.replace("950", "9_50"), "'9_50' is not a number"),
    "mixed marks": (written(";").replace("40.3", "40,3"), "line 5, column 'length'"),
    "infinity": (CLEAN.replace("950", "-inf"), "line 5, column 'mass': '-inf' is infinite"),
    "overflow": (CLEAN.replace("950", "1e999"), "is infinite"),
    "doubtful comma": ('x,label\n"1,234",a\n"2,500",b\n', "'1,234' the mark could part"),
    "doubtful point": ("x;label\n1.234;a\n2.500;b\n", "'1.234' the mark could part"),
    "long row": (CLEAN.replace("40.3", "40,3"), "line 5 has 4 cells, where 3"),
    "short row in spaces": (written(" ").replace("40.3 ", ""), "line 5 has 2 cells"),
    "open quote": (CLEAN.replace("950,", '950,"'), "line 5 opens a quote"),
    "empty": (" \n\n", "is empty"),
    "header only": ("x,y,label\n", "no data"),
    "header twice": ("x,y\nx,y\n", "no data"),
    "words only": ("a,b\nred,big\nblue,big\nteal,big\n", "no column of numbers"),
    "binary": (bytes(range(256)) * 4, "not a table"),
    "JSON": ('[{"x": 1}]', "is JSON"),
    "too wide": ("1," * 1_000 + "1\n", "1,001 columns, and the limit is 1,000"),
}


@pytest.mark.parametrize(("content", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_its_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        load_file(tmp_path, content)


def test_a_stray_far_down_a_file_is_found(tmp_path):
    content = written(rows=[*ROWS * 2_000, ("tall", 1, "Gentoo"), *ROWS])
    with pytest.raises(InputError, match="line 12002, column 'length'"):
        load_file(tmp_path, content)


@given(
    st.lists(st.tuples(*[st.floats(-1e12, 1e12)] * 3), min_size=1, max_size=8),
    st.sampled_from([",", "\t", " ", "|", ";"]),
    st.booleans(),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_numbers_survive_any_dialect_exactly(rows, delimiter, has_header, quoting):
    text = io.StringIO()
    header = [("a", "b", "c")] if has_header else []
    csv.writer(text, delimiter=delimiter, quoting=quoting).writerows(header + rows)
    table = read_text("data", text.getvalue().encode())
    np.testing.assert_array_equal(np.transpose([c.numbers for c in table.columns]), rows)


@given(st.text('012.,;\t \n"-#ae', max_size=40))
def test_any_text_is_read_or_refused(tmp_path_factory, text):
    try:
        dataset = load_file(tmp_path_factory.getbasetemp(), text)
    except InputError as error:
        assert "\n" not in str(error)
    else:
        assert np.isfinite(dataset.X).all()
