import numpy as np
import pytest

from support.rulers import read_ruler
from support.scenes import arrow_tip, drawn_points, opened, pose, readout

V = np.array([0.56, 0.83])


@pytest.fixture(scope="module")
def scene():
    return opened("threshold")


def test_the_cut_grows_into_the_boundary(scene):
    assert drawn_points(pose(scene, "cut"), "cut") @ V == pytest.approx([2.4, 2.4])
    lengths = []
    for share in (0.25, 0.4, 1):
        ends = drawn_points(pose(scene, "boundary", share), "boundary")
        assert ends @ V == pytest.approx([2.4, 2.4])
        lengths.append(np.hypot(*(ends[1] - ends[0])))
    assert lengths[0] < lengths[1] < lengths[2]


def test_rings_count_and_reading_follow_the_moving_cut(scene):
    X, y, counts = scene.data.X, scene.data.y, []
    for share in (0, 0.2, 0.35, 0.55, 0.7, 1):
        cut, other_end = drawn_points(pose(scene, "move", share), "boundary") @ V
        assert cut == pytest.approx(other_end)
        assert readout(scene, "reading")[0] == pytest.approx(cut, abs=0.005)
        wrong = np.greater_equal(X @ V, cut) != (y > 0)
        assert drawn_points(scene, "rings") == pytest.approx(X[wrong])
        assert readout(scene, "count") + readout(scene, "total") == [wrong.sum(), 28]
        counts.append(wrong.sum())
    assert counts[0] == counts[-1] == 1 < max(counts)


def test_the_cut_becomes_the_bias(scene):
    ends = pose(scene, "move").drawn("boundary")[0].points
    assert read_ruler(scene, ends) == pytest.approx([2.4, 2.4])
    assert read_ruler(pose(scene, "bias"), ends) == pytest.approx([0, 0], abs=1e-9)
    assert readout(pose(scene, "parts"), "bias") == [-2.4]
    for output, sign in ((0, -1), (1, 1)):
        at = scene.plane.from_stage(scene.drawn(f"side {output}")[0].box.at())
        assert np.sign(at @ V - 2.4) == sign


def test_right_angles_look_right_on_unequal_ranges():
    X = np.array([(0, 0), (20, 10), (70, 2), (100, 8)])
    scene = opened("threshold", data=(X, [0, 0, 1, 1]), scale="raw", vector="1,1", bias=-50)
    pose(scene, "mistakes")
    assert arrow_tip(scene)[0] == pytest.approx(arrow_tip(scene)[1])
    boundary, ruler = (np.diff(scene.drawn(tag)[0].points, axis=0) for tag in ("boundary", "ruler"))
    assert np.vdot(boundary, ruler) == pytest.approx(0, abs=1e-9)
    assert readout(scene, "count") + readout(scene, "total") == [0, 4] and not scene.drawn("rings")


def test_a_point_on_the_cut_is_positive():
    scene = pose(opened("threshold", data="and", vector="1,1", bias=-2), "move")
    assert readout(scene, "count") + readout(scene, "total") == [0, 4]


@pytest.mark.parametrize("data", ["strips", "penguins"])
@pytest.mark.parametrize("size", ["640x360", "360x640"])
def test_the_ruler_misses_the_outputs_of_the_two_sides(data, size):
    scene = pose(opened("threshold", data=data, size=size), "parts")
    (ruler,) = scene.drawn("ruler")
    for tag in ("side 0", "side 1"):
        (text,) = scene.drawn(tag)
        assert text.box.chord(ruler.points[0], ruler.points[1] - ruler.points[0]) is None
