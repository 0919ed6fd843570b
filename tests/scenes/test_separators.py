"""`separators` draws lines that are all perfect in training, and scores them truly on the rest."""

import numpy as np
import pytest

from perceptron_core.geometry import perpendicular, unit
from perceptron_viz.messages import InputError
from support.scenes import drawn_points, opened, pose, readout


@pytest.fixture(scope="module")
def scene():
    return opened("separators")


def offsets(scene, line_tag, points_tag):
    """Each drawn point's distance from a drawn line, positive on its own class's side."""
    start, end = drawn_points(scene, line_tag)
    normal = -perpendicular(unit(end - start))
    classes = (scene.plane.from_stage(mark.points) for mark in scene.drawn(points_tag))
    return np.concatenate([y * (X - start) @ normal for y, X in zip((-1, 1), classes, strict=True)])


def test_different_lines_are_all_perfect_in_training_but_not_on_new_points(scene):
    pose(scene, "worst")
    right, lines = [], set()
    for order in range(1, 6):
        assert (offsets(scene, f"line {order}", "points") > 0).all()
        assert readout(scene, f"training of order {order}") == [8, 8]
        right.append((offsets(scene, f"line {order}", "held out") > 0).sum())
        assert readout(scene, f"held out of order {order}") == [right[-1], 12]
        lines.add(drawn_points(scene, f"line {order}").round(3).tobytes())
    assert len(lines) == 5 and min(right) < max(right)
    assert len(drawn_points(scene, "rings")) == 12 - min(right)


def test_the_two_sets_make_up_the_data_and_the_held_out_one_stays_hidden(scene):
    assert not pose(scene, "orders").drawn("held out") and not scene.drawn("kept back")
    pose(scene, "held-out")
    both = np.vstack([drawn_points(scene, tag) for tag in ("points", "held out")])
    assert sorted(both.round(6).tolist()) == sorted(scene.data.X.tolist())


def test_the_widest_slab_touches_both_classes(scene):
    pose(scene, "widest")
    start, end = drawn_points(scene, "widest")
    edges = np.abs((drawn_points(scene, "band edge") - start) @ perpendicular(unit(end - start)))
    nearest = offsets(scene, "widest", "points").reshape(2, -1).min(axis=1)
    assert [*edges, *nearest] == pytest.approx([nearest[0]] * 6)
    for order in range(1, 6):
        assert offsets(scene, f"line {order}", "points").min() < nearest[0]


def test_a_test_file_leaves_all_the_data_for_training(tmp_path):
    file = tmp_path / "new.csv"
    file.write_text("x1,x2,label\n4,4,1\n-4,-4,0\n")
    scene = pose(opened("separators", test=file), "worst")
    assert readout(scene, "training of order 1") == [20, 20]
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
