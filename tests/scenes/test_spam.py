"""`spam` shows the reference run, number by number."""

import numpy as np
import pytest

from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import Rank
from perceptron_viz.messages import InputError
from support.scenes import equation, faults, moments, numbers_in, opened, pose, readout


def column(scene, tag):
    """The numbers that have this tag, column by column from the left and then downwards."""
    marks = sorted(scene.drawn(tag), key=lambda m: (round(m.box.at()[0], 3), -m.box.at()[1]))
    return [numbers_in(mark.text)[0] for mark in marks]


@pytest.fixture(scope="module")
def spam():
    return opened("spam")


def scores(scene):
    """Those at which the envelopes stand, by the numbers along the chart, from the top down."""
    ticks = [m for m in scene.drawn("number") if m.rank == Rank.TICK and m.opacity > 0.9]
    line = np.polyfit([m.box.at()[0] for m in ticks], [numbers_in(m.text)[0] for m in ticks], 1)
    middles = np.array([mark.points.mean(axis=0) for mark in scene.drawn("envelope")])
    return np.polyval(line, middles[np.argsort(-middles[:, 1]), 0])


def bars(scene):
    """Their signed lengths, as weights."""
    bar = scene.sheet.bars.bar(0, 0, 1)
    ends = np.array([(m.points[:, 0].min(), m.points[:, 0].max()) for m in scene.drawn("bar")])
    return (ends - bar.left).sum(axis=1) / bar.width


def test_the_mails_become_the_columns_of_the_matrix(spam):
    counts = np.reshape(column(pose(spam, "labels"), "count"), (6, 5)).astype(int)
    written = ["".join(map(str, mail)) for mail in counts]
    assert written == ["11011", "00110", "01100", "10010", "10101", "10110"]
    assert column(spam, "label") == [1, -1, 1, -1, 1, -1]
    assert np.reshape(column(pose(spam, "ones"), "count"), (6, 6))[:, -1].tolist() == [1] * 6


def test_each_sentence_has_just_the_words_that_its_column_counts(spam):
    found = []
    for beat in ("mails", "classify-1", "classify-2"):
        for card in pose(spam, beat).drawn("card"):
            box = Box.around(card.points)
            on_card = [
                m.text for m in spam.drawn("word") if Box.around([*box.corners, m.box.at()]) == box
            ]
            found.append([on_card.count(word) for word in spam.full_data.features])
    assert found == spam.sheet.table.columns[:, :-1].tolist()


def test_a_word_flies_to_its_row_before_it_is_counted(spam):
    assert column(pose(spam, "count.fly", 0.25), "count") == []
    flying = spam.drawn("flying word")[0].points.mean(axis=0)
    viagra = pose(spam, "count").drawn("count")[1].box.at()
    assert np.hypot(*(flying - viagra)) < 0.5
    assert column(spam, "count") == [1, 1, 0, 1, 1]


def test_only_the_column_in_use_is_left_and_its_weights_are_lit(spam):
    assert column(pose(spam, "test-2"), "count") == [0, 0, 1, 1, 0, 1]
    assert [mark.opacity > 0.5 for mark in spam.drawn("weight")] == [0, 0, 1, 1, 0, 1]


def test_each_mail_is_scored_and_then_added_with_its_sign_and_all_slide(spam):
    z, X = np.zeros(6), np.column_stack([spam.full_data.X, np.ones(6)])
    for update, (x, y) in enumerate(zip(X[:4], [1, -1, 1, -1], strict=True), 1):
        pose(spam, f"test-{update}")
        assert column(spam, "weight") == z.tolist() and spam.drawn("mistake")
        assert numbers_in(equation(spam, "sum")) == [*z[x != 0], x @ z] and y * (x @ z) <= 0
        pose(spam, f"update-{update}.swing", 0.5)
        assert bars(spam) == pytest.approx(z + y * x / 2)
        assert scores(spam) == pytest.approx(X @ (z + y * x / 2), abs=0.02)
        z += y * x
        pose(spam, f"update-{update}")
        assert column(spam, "added") == (y * x)[x != 0].tolist()
        assert column(spam, "weight") == z.tolist() and bars(spam) == pytest.approx(z)
        assert scores(spam) == pytest.approx(X @ z, abs=0.02)
        assert column(spam, "score") == [x @ z] and not spam.drawn("mistake")


def test_the_bars_of_a_mails_words_reach_from_the_boundary_to_its_envelope(spam):
    ends = np.concatenate([mark.points[:, 0] for mark in pose(spam, "test-2").drawn("term")])
    zero, envelope = spam.drawn("boundary")[0].points[0, 0], spam.drawn("envelope")[1]
    assert [ends.min(), ends.max()] == pytest.approx([zero, envelope.points[:, 0].mean()], abs=0.03)


def test_the_last_mails_pass_before_the_second_pass_begins(spam):
    pose(spam, "check.scan", 0.24)
    assert (len(spam.drawn("tick")), readout(spam, "counters")) == (2, [1, 4])
    assert (len(pose(spam, "check").drawn("tick")), readout(spam, "counters")) == (6, [2, 4])


def test_it_ends_on_the_reference_weights(spam):
    pose(spam, "result")
    assert column(spam, "weight") == [0, 2, 0, -1, 1, 0]
    assert scores(spam) == pytest.approx([2, -1, 2, -1, 1, -1], abs=0.02)
    lengths = np.array([np.ptp(bar.points[:, 0]) for bar in pose(spam, "weights").drawn("bar")])
    assert 2 * lengths / lengths.max() == pytest.approx([0, 2, 0, 1, 1, 0])


def test_new_mails_are_classified_by_the_sign_of_their_score(spam):
    for beat, score in (("classify-1", 3), ("classify-2", -1)):
        assert scores(pose(spam, beat))[-1] == pytest.approx(score, abs=0.02)
        assert spam.drawn("envelope")[-1].colour == pytest.approx(spam.theme.positive)
        assert len(spam.drawn("mistake")) == (score < 0)
    assert column(spam, "count") == [2, 1, 1, 3, 0, 1]
    assert "‘of’ outweighs ‘viagra’" in spam.timeline.beats[-1].caption


def test_a_test_file_gives_the_new_rows_and_a_tie_is_positive(tmp_path):
    file = tmp_path / "new.csv"
    file.write_text("nigeria,of,the,viagra,and\n1,1,0,0,5\n")
    scene = pose(opened("spam", test=file), "classify-1")
    assert column(scene, "score") == [0]
    assert scene.drawn("envelope")[-1].colour == pytest.approx(scene.theme.ink)
    assert not scene.drawn("mistake")
    assert scene.timeline.beats[-1].caption.endswith("a tie, so the perceptron calls it spam.")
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


@pytest.mark.parametrize(("labels", "low"), [("0,1", 0), ("-1,1", -1)])
def test_the_error_rule_adds_the_label_minus_the_prediction(labels, low):
    scene = opened("spam", course="textbook", labels=labels)
    assert column(pose(scene, "labels"), "label") == [1, low] * 3
    assert not pose(scene, "keep").drawn("mistake") and column(scene, "score") == [0]
    z, made = np.zeros(6), 0
    for x, y in zip(np.column_stack([scene.full_data.X, np.ones(6)]), [1, low] * 3, strict=True):
        guess = 1 if x @ z >= 0 else low
        if guess != y and (made := made + 1) <= 4:
            said = scene.timeline.beats[scene.timeline.index(f"test-{made}")].caption
            assert numbers_in(said)[1:] == [x @ z, guess, y]
            z += (y - guess) * x
            assert (
                column(pose(scene, f"update-{made}"), "added") == ((y - guess) * x)[x != 0].tolist()
            )
            assert column(scene, "weight") == z.tolist() and "- hat(" in equation(scene, "rule")
    assert made >= 2


def test_a_new_tie_goes_to_the_side_that_the_course_gives_it(tmp_path):
    file = tmp_path / "new.csv"
    file.write_text("and,viagra,the,of,nigeria\n0,0,0,0,0\n")
    scene = pose(
        opened("spam", test=file, rule="error", ties="negative", no_bias=True), "classify-1"
    )
    assert scene.drawn("envelope")[-1].colour == pytest.approx(scene.theme.ink)
    assert scene.timeline.beats[-1].caption.endswith("a tie, so the perceptron calls it not spam.")
    assert "ones" not in scene.timeline.names
    assert column(scene, "count") == [0] * 5 and len(column(scene, "weight")) == 5
