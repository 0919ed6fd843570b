"""`separators` draws lines that are all perfect in training, and scores them truly on the rest."""

import numpy as np
import pytest

from perceptron_core.geometry import perpendicular, unit
from perceptron_viz.messages import InputError
from support.scenes import drawn_points, moments, numbers_in, opened, pose


@pytest.fixture(scope="module")
def scene():
    return opened("separators")


def offsets(scene, line_tag, points_tag):
    """Each drawn point's distance from a drawn line, positive on its own class's side."""
    start, end = drawn_points(scene, line_tag)
    normal = -perpendicular(unit(end - start))
    classes = (scene.plane.from_stage(mark.points) for mark in scene.drawn(points_tag))
    return np.concatenate([y * (X - start) @ normal for y, X in zip((-1, 1), classes, strict=True)])


def column(scene, tag):
    """The numbers of one of the board's columns, from the top down."""
    return [numbers_in(mark.text)[0] for mark in scene.drawn(tag)]


@pytest.mark.parametrize("order", range(3))
def test_each_boundary_is_perfect_in_training_and_is_counted_truly_on_new_points(scene, order):
    pose(scene, ("first", "second", "orders")[order])
    assert (offsets(scene, "boundary", "points") > 0).all() and not scene.drawn("rings")
    learnt, margin = drawn_points(scene, "boundary"), offsets(scene, "boundary", "points").min()
    name = scene.plane.from_stage(scene.drawn("order")[order].box.at())
    assert (name - learnt[0]) @ perpendicular(learnt[1] - learnt[0]) == pytest.approx(0, abs=1e-6)
    pose(scene, f"judge.count{order}")
    assert drawn_points(scene, "boundary") == pytest.approx(learnt)
    wrong = (offsets(scene, "boundary", "held out") < 0).sum()
    assert column(scene, "count")[order] == wrong
    assert sum(len(mark.points) for mark in scene.drawn("rings")) == wrong
    assert column(pose(scene, "margin"), "margin value")[order] == round(margin, 2)


def test_the_orders_differ_and_the_worst_is_shown(scene):
    wrong = column(pose(scene, "worst"), "count")
    assert len(set(wrong)) == 3 and max(wrong) == len(drawn_points(scene, "rings"))


def test_only_one_boundary_is_bright_at_a_time(scene):
    for where in moments(scene, np.linspace(0, 1, 12)):
        assert sum(mark.opacity > 0.5 for mark in scene.drawn("boundary")) <= 1, where
        assert all(mark.opacity <= 0.6 for mark in scene.drawn("earlier")), where


@pytest.mark.parametrize("share", [0.1, 0.25, 0.5, 0.75])
def test_the_opening_boundary_separates_the_classes_as_it_rocks(scene, share):
    pose(scene, "train.rock", share)
    assert (offsets(scene, "boundary", "points") > 0).all()


def test_the_two_sets_make_up_the_data_and_the_held_out_one_waits_off_the_plane(scene):
    waiting = np.vstack([mark.points for mark in pose(scene, "orders").drawn("held out")])
    assert len(waiting) == 12 and waiting[:, 0].min() > scene.plane.box.right
    pose(scene, "held-out")
    both = np.vstack([drawn_points(scene, tag) for tag in ("points", "held out")])
    assert sorted(both.round(6).tolist()) == sorted(scene.data.X.tolist())


def test_of_many_rows_only_a_few_are_trained_on_unless_a_share_is_given():
    for options, count in (({}, 12), ({"holdout": 0.5}, 137)):
        scene = opened("separators", data="penguins", negative="Adelie", **options)
        assert scene.stage.words.facts["training_rows"] == pytest.approx(count, abs=1)


def test_a_thin_margin_cuts_the_discs_and_the_widest_does_not(scene):
    assert pose(scene, "nearby").drawn("wrong side")
    start, end = drawn_points(scene, "boundary")
    for mark in scene.drawn("wrong side"):
        sides = (scene.plane.from_stage(mark.points) - start) @ perpendicular(unit(end - start))
        assert np.abs(sides).min() == pytest.approx(0) and np.ptp(np.sign(sides.round(9))) == 1
    assert len(pose(scene, "widen").drawn("nearby")) == 8 and not scene.drawn("wrong side")


def half_width(scene):
    start, end = drawn_points(scene, "boundary")
    edges = np.abs((drawn_points(scene, "band edge") - start) @ perpendicular(unit(end - start)))
    assert edges == pytest.approx(edges[0])
    return edges[0]


def test_the_band_stays_empty_and_grows_until_it_touches_both_classes(scene):
    widths = []
    for share in np.linspace(0, 1, 6):
        widths.append(half_width(pose(scene, "widen.turn", share)))
        assert widths[-1] == pytest.approx(offsets(scene, "boundary", "points").min())
        assert not share or column(scene, "margin value")[3] == round(widths[-1], 2)
    assert (np.diff(widths) > 0).all()
    nearest = offsets(pose(scene, "widest"), "boundary", "points").reshape(2, -1).min(axis=1)
    assert nearest == pytest.approx([widths[-1]] * 2)
    wrong = (offsets(scene, "boundary", "held out") < 0).sum()
    assert column(scene, "count")[3] == wrong
    for order in range(3):
        assert offsets(pose(scene, f"judge.count{order}"), "boundary", "points").min() < nearest[0]


def test_a_test_file_leaves_all_the_data_for_training(tmp_path):
    file = tmp_path / "new.csv"
    file.write_text("x1,x2,label\n4,4,1\n-4,-4,0\n")
    scene = pose(opened("separators", test=file), "worst")
    assert len(drawn_points(scene, "points")) == 20
    assert drawn_points(scene, "held out") == pytest.approx(np.array([[-4, -4], [4, 4]]))
    assert "do not tell them apart" in scene.drawn("caption")[0].text
    file.write_text("x1,x2\n4,4\n")
    with pytest.raises(InputError, match="no labels"):
        opened("separators", test=file)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"data": "clouds", "holdout": 0.05}, "No line separates"),
        ({"data": "strips", "max_passes": 1}, "are separable, but"),
        ({"holdout": 0.01}, "holds out none"),
    ],
)
def test_what_cannot_be_compared_is_refused(options, reason):
    with pytest.raises(InputError, match=reason):
        opened("separators", **options)
