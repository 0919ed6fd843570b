"""`spam` shows the reference run, number by number."""

import numpy as np
import pytest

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
    counts = np.reshape(column(pose(spam, "labels"), "count"), (8, 5)).astype(int)
    written = ["".join(map(str, mail)) for mail in counts]
    assert written[:6] == ["11011", "00110", "01100", "10010", "10101", "10110"]
    assert counts[6:].max() > 1
    assert column(spam, "label") == [1, -1, 1, -1, 1, -1]
    assert len(spam.drawn("unknown")) == 2


def test_each_mail_is_scored_and_then_added_with_its_sign(spam):
    z = np.zeros(6)
    for update, (x, y) in enumerate(zip(spam.full_data.X[:4], [1, -1, 1, -1], strict=True), 1):
        x = np.append(x, 1)
        pose(spam, f"test-{update}")
        assert column(spam, "weight") == z.tolist()
        assert column(spam, "product") == (x * z).tolist()
        assert column(spam, "sum") == [x @ z] and y * (x @ z) <= 0
        pose(spam, f"update-{update}")
        assert (column(spam, "old weight"), column(spam, "change")) == (z.tolist(), x.tolist())
        assert ("+" if y > 0 else "−") in [mark.text for mark in spam.drawn("sign")]
        z += y * x
        assert column(spam, "weight") == z.tolist()


def test_it_ends_on_the_reference_weights(spam):
    pose(spam, "result")
    assert column(spam, "weight") == [0, 2, 0, -1, 1, 0]
    assert numbers_in(spam.drawn("counters")[0].text) == [2, 4]
    assert column(spam, "score") == [2, -1, 2, -1, 1, -1]
    lengths = np.array([np.ptp(bar.points[:, 0]) for bar in pose(spam, "weights").drawn("bar")])
    assert 2 * lengths / lengths.max() == pytest.approx([0, 2, 0, 1, 1, 0])


def test_new_mails_are_classified_by_the_sign_of_their_score(spam):
    assert column(pose(spam, "classify-2"), "score")[6:] == [3, -1]
    assert column(spam, "label")[6:] == [1, -1]


def test_a_test_file_gives_the_new_rows_and_a_tie_is_positive(tmp_path):
    file = tmp_path / "new.csv"
    file.write_text("nigeria,of,the,viagra,and\n1,1,0,0,5\n")
    scene = pose(opened("spam", test=file), "classify-1")
    assert column(scene, "sum") == [0] and column(scene, "label")[6:] == [1]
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
