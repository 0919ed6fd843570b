"""`spam` shows the reference run, number by number."""

import numpy as np
import pytest

from perceptron_viz.drawing.marks import Rank
from perceptron_viz.messages import InputError
from support.scenes import faults, moments, numbers_in, opened, pose


def column(scene, tag):
    """The numbers that have this tag, column by column from the left and then downwards."""
    marks = sorted(scene.drawn(tag), key=lambda m: (round(m.box.at()[0], 3), -m.box.at()[1]))
    return [numbers_in(mark.text)[0] for mark in marks]


@pytest.fixture(scope="module")
def spam():
    return opened("spam")


def test_the_mails_become_the_columns_of_the_matrix(spam):
    assert [mark.text for mark in pose(spam, "mails").drawn("word")][:6] == [
        *("and", "viagra", "of", "nigeria", "the", "of")
    ]
    counts = np.reshape(column(pose(spam, "labels"), "count"), (6, 5)).astype(int)
    written = ["".join(map(str, mail)) for mail in counts]
    assert written == ["11011", "00110", "01100", "10010", "10101", "10110"]
    assert column(spam, "label") == [1, -1, 1, -1, 1, -1]
    assert np.reshape(column(pose(spam, "ones"), "count"), (6, 6))[:, -1].tolist() == [1] * 6


def test_a_word_flies_to_its_row_before_it_is_counted(spam):
    assert column(pose(spam, "count.fly", 0.25), "count") == []
    flying = next(mark for mark in spam.drawn("word") if mark.rank == Rank.FLYING)
    cell = pose(spam, "count").drawn("count")[0].box.at()
    assert flying.text == "and" and np.hypot(*(flying.box.at() - cell)) < 1
    assert column(spam, "count") == [1, 1, 0, 1, 1]


def test_only_the_column_and_the_row_in_use_are_lit(spam):
    bright = [m for m in pose(spam, "test-2.multiply", 1 / 6).drawn("count") if m.opacity > 0.5]
    assert [numbers_in(mark.text)[0] for mark in bright] == [0, 0, 1, 1, 0, 1]
    (light,) = spam.drawn("row light")
    low, high = light.points[:, 1].min(), light.points[:, 1].max()
    assert [m.text for m in spam.drawn("row name") if low < m.box.at()[1] < high] == ["the"]


def test_each_mail_is_scored_and_then_added_with_its_sign(spam):
    z = np.zeros(6)
    for update, (x, y) in enumerate(zip(spam.full_data.X[:4], [1, -1, 1, -1], strict=True), 1):
        x = np.append(x, 1)
        pose(spam, f"test-{update}")
        assert column(spam, "weight") == z.tolist()
        assert column(spam, "product") == (x * z)[x != 0].tolist()
        assert column(spam, "sum") == [x @ z] and y * (x @ z) <= 0
        pose(spam, f"update-{update}")
        assert (column(spam, "weight"), column(spam, "copy")) == (z.tolist(), x.tolist())
        assert ("+" if y > 0 else "−") in [mark.text for mark in spam.drawn("sign")]
        assert numbers_in(spam.drawn("score change")[0].text) == [x @ z, x @ (z + y * x)]
        z += y * x
        assert column(spam, "new weight") == z.tolist()


def test_it_ends_on_the_reference_weights(spam):
    pose(spam, "result")
    assert column(spam, "weight") == [0, 2, 0, -1, 1, 0]
    assert numbers_in(spam.drawn("counters")[0].text) == [2, 4]
    assert column(spam, "score") == [2, -1, 2, -1, 1, -1]
    lengths = np.array([np.ptp(bar.points[:, 0]) for bar in pose(spam, "weights").drawn("bar")])
    assert 2 * lengths / lengths.max() == pytest.approx([0, 2, 0, 1, 1, 0])


def test_new_mails_are_classified_by_the_sign_of_their_score(spam):
    for beat, score, name in (("classify-1", 3, "spam"), ("classify-2", -1, "not spam")):
        assert column(pose(spam, beat), "sum") == [score]
        assert [mark.text for mark in spam.drawn("class")] == [name]
    assert column(spam, "copy") == [2, 1, 1, 3, 0, 1]


def test_a_test_file_gives_the_new_rows_and_a_tie_is_positive(tmp_path):
    file = tmp_path / "new.csv"
    file.write_text("nigeria,of,the,viagra,and\n1,1,0,0,5\n")
    scene = pose(opened("spam", test=file), "classify-1")
    assert column(scene, "sum") == [0] and scene.drawn("class")[0].text == "spam"
    assert "a tie" in scene.timeline.beats[-1].caption
    file.write_text("and,viagra,the,of,nigeria\n" + "1,1,0,0,5\n" * 5)
    with pytest.raises(InputError, match="only 4"):
        opened("spam", test=file)


def test_any_small_table_will_do_even_one_that_never_converges():
    scene = opened("spam", data="xor")
    assert "mails" not in scene.timeline.names and "classify-1" not in scene.timeline.names
    assert "not separable" in scene.timeline.beats[scene.timeline.index("result")].caption
    assert [fault for _ in moments(scene, (0.4, 1.0)) for fault in faults(scene)] == []


def test_a_large_table_is_refused():
    with pytest.raises(InputError, match="up to 12 rows"):
        opened("spam", data="gap")
