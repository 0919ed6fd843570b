"""`separators` draws lines that are all perfect in training, and scores them truly on the rest."""

import numpy as np
import pytest

from perceptron_core.geometry import perpendicular, unit
from perceptron_viz.messages import InputError
from support.scenes import drawn_points, moments, opened, pose, readout


@pytest.fixture(scope="module")
def scene():
    return opened("separators")


def offsets(scene, line_tag, points_tag):
    """Each drawn point's distance from a drawn line, positive on its own class's side."""
    start, end = drawn_points(scene, line_tag)
    normal = -perpendicular(unit(end - start))
    classes = (scene.plane.from_stage(mark.points) for mark in scene.drawn(points_tag))
    return np.concatenate([y * (X - start) @ normal for y, X in zip((-1, 1), classes, strict=True)])


@pytest.mark.parametrize("order", range(5))
def test_each_boundary_is_perfect_in_training_and_is_counted_truly_on_new_points(scene, order):
    beat = ("first", "second", "orders")[min(order, 2)]
    pose(scene, f"{beat}.file{order}")
    assert (offsets(scene, "boundary", "points") > 0).all() and not scene.drawn("rings")
    assert readout(scene, f"training of order {order + 1}") == [0]
    learnt = drawn_points(scene, "boundary")
    pose(scene, f"judge.count{order}")
    assert drawn_points(scene, "boundary") == pytest.approx(learnt)
    wrong = (offsets(scene, "boundary", "held out") < 0).sum()
    assert readout(scene, f"held out of order {order + 1}") == [wrong]
    assert sum(len(mark.points) for mark in scene.drawn("rings")) == wrong
    on_card = np.diff(scene.drawn(f"line {order + 1}")[0].points, axis=0)[0]
    assert unit(on_card) == pytest.approx(unit(learnt[1] - learnt[0]))


def test_the_orders_differ_and_the_worst_is_shown(scene):
    pose(scene, "worst")
    slopes = {
        unit(np.diff(scene.drawn(f"line {k}")[0].points, axis=0)[0])[0].round(4)
        for k in range(1, 6)
    }
    wrong = [readout(scene, f"held out of order {order}")[0] for order in range(1, 6)]
    assert len(slopes) == 5 and min(wrong) < max(wrong) == len(drawn_points(scene, "rings"))


def test_only_one_boundary_is_bright_at_a_time(scene):
    for where in moments(scene, np.linspace(0, 1, 12)):
        assert sum(mark.opacity > 0.5 for mark in scene.drawn("boundary")) <= 1, where
        assert all(mark.opacity <= 0.3 for mark in scene.drawn("earlier")), where


@pytest.mark.parametrize("share", [0.1, 0.25, 0.5, 0.75])
def test_the_opening_boundary_separates_the_classes_as_it_rocks(scene, share):
    pose(scene, "train.rock", share)
    assert all((offsets(scene, "boundary", tag) > 0).all() for tag in ("points", "kept back"))


def test_the_two_sets_make_up_the_data_and_the_held_out_one_stays_hidden(scene):
    assert not pose(scene, "orders").drawn("held out") and not scene.drawn("kept back")
    pose(scene, "held-out")
    both = np.vstack([drawn_points(scene, tag) for tag in ("points", "held out")])
    assert sorted(both.round(6).tolist()) == sorted(scene.data.X.tolist())


def half_width(scene):
    start, end = drawn_points(scene, "boundary")
    edges = np.abs((drawn_points(scene, "band edge") - start) @ perpendicular(unit(end - start)))
    assert edges == pytest.approx(edges[0])
    return edges[0]


def test_the_band_stays_empty_and_grows_until_it_touches_both_classes(scene):
    assert half_width(pose(scene, "margin.spread", 0.5)) == pytest.approx(
        offsets(scene, "boundary", "points").min() / 2
    )
    widths = []
    for share in np.linspace(0, 1, 6):
        widths.append(half_width(pose(scene, "widen.turn", share)))
        assert widths[-1] == pytest.approx(offsets(scene, "boundary", "points").min())
    assert (np.diff(widths) > 0).all()
    nearest = offsets(pose(scene, "widest"), "boundary", "points").reshape(2, -1).min(axis=1)
    assert nearest == pytest.approx([widths[-1]] * 2)
    wrong = (offsets(scene, "boundary", "held out") < 0).sum()
    assert readout(scene, "held out of order 6") == [wrong]
    for order in range(5):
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
