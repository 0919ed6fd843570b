import numpy as np
import pytest

from perceptron_core.geometry import feet
from perceptron_viz.messages import InputError
from support.rulers import on_stage, read_ruler
from support.scenes import by_class, drawn_points, opened, pose, readout

V = np.array([0.56, 0.83])


@pytest.fixture(scope="module")
def views():
    return {view: opened("bias", view=view) for view in ("points", "ruler")}


@pytest.mark.parametrize("beat", ["shift", "swap", "agree"])
@pytest.mark.parametrize("share", [0, 0.3, 0.45, 0.6, 1])
def test_both_views_give_every_point_its_score(views, beat, share):
    first, second = (
        read_ruler(pose(scene, beat, share), on_stage(scene, "points")) for scene in views.values()
    )
    assert first == pytest.approx(second)
    scene = views["points"]
    biases = first - by_class(scene.data) @ V
    assert np.ptp(biases) < 1e-9
    assert biases[0] == pytest.approx(readout(scene, "bias")[0], abs=0.005)
    example = read_ruler(scene, on_stage(scene, "example"))[1]
    assert example == pytest.approx(readout(scene, "reading")[0], abs=0.005)


def test_each_view_moves_one_thing_and_they_go_opposite_ways(views):
    def moves(scene):
        before = drawn_points(pose(scene, "scores"), "points")
        after = drawn_points(pose(scene, "shift"), "points")
        return feet(after - before, V), read_ruler(scene, scene.plane.to_stage([(0, 0)]))[0]

    slid, at_origin = moves(views["points"])
    assert np.allclose(slid, -2.4 * V / (V @ V)) and at_origin == pytest.approx(0, abs=1e-9)
    slid, at_origin = moves(views["ruler"])
    assert np.allclose(slid, 0) and at_origin == pytest.approx(-2.4)
    assert drawn_points(views["ruler"], "boundary") @ V == pytest.approx([2.4, 2.4])


@pytest.mark.parametrize("share", [0, 0.45, 1])
def test_the_points_rest_in_a_straight_row_clear_of_the_arrow(views, share):
    scene = pose(views["points"], "shift", share)
    aside = drawn_points(scene, "points") @ (-V[1], V[0]) / np.hypot(*V) * scene.plane.scale
    assert np.ptp(aside) < 1e-9
    assert 0.05 < aside[0] - scene.figure.markers.radius < 0.1


@pytest.mark.parametrize("data", ["strips", "penguins"])
def test_the_name_of_the_shift_keeps_off_the_ringed_point(data):
    scene = pose(opened("bias", data=data), "shift")
    (name,), (rings,) = scene.drawn("points shift name"), scene.drawn("example")
    nearest = np.clip(rings.points, name.box[:2], name.box[2:])
    assert np.hypot(*(rings.points - nearest).T).min() > rings.radius + 0.1


def test_the_bias_runs_from_zero_to_exactly_its_end(views):
    for scene in views.values():
        assert readout(pose(scene, "scores"), "bias") == [0]
        scene.seek(scene.timeline.duration)
        assert "(−2.40)" in scene.drawn("bias")[0].text


def test_the_last_frame_of_a_slow_clip_reads_the_end():
    scene = opened("bias", to="shift")
    scene.seek(scene.playback.times(fps=5)[-1])
    assert readout(scene, "bias") == [-2.4]


def test_the_zero_of_a_longer_vector():
    scene = pose(opened("bias", view="ruler", vector="2,0.6666666667", bias=2.8, start=-1), "shift")
    assert read_ruler(scene, scene.plane.to_stage([(-1.26, -0.42)])) == pytest.approx(0, abs=1e-6)
    assert readout(pose(scene, "scores"), "bias") == [-1]


def test_a_line_without_a_bias_still_slides():
    scene = opened("bias", vector="1,1")
    assert readout(pose(scene, "scores"), "bias") != readout(pose(scene, "shift"), "bias") == [0]


@pytest.mark.parametrize(("flag", "value"), [("start", -2.4), ("start", 1e300), ("bias", 1e300)])
def test_a_slide_that_cannot_be_shown_is_refused(flag, value):
    with pytest.raises(InputError, match=f"--{flag}"):
        opened("bias", **{flag: value})
