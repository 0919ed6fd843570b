import numpy as np
import pytest

from perceptron_viz.messages import InputError
from support.rulers import covered_points, on_stage, read_ruler, scores_on_rulers, unturned
from support.scenes import drawn_points, equation, numbers_in, opened, pose, readout

V = np.array([0.56, 0.83])


@pytest.fixture(scope="module")
def views():
    return {view: opened("bias", view=view) for view in ("points", "ruler")}


def written_bias(scene):
    return numbers_in(equation(scene, "sum"))[1]


@pytest.mark.parametrize("cue", ["shift.slide", "swap.slide", "agree"])
@pytest.mark.parametrize("share", [0, 0.3, 0.45, 0.6, 1])
def test_both_views_give_every_point_its_score(views, cue, share):
    for scene in views.values():
        rulers = scores_on_rulers(pose(scene, cue, share))
        assert len(rulers) == (1 if cue == "shift.slide" else 2)
        for example, read in rulers:
            biases = read - np.sort(scene.data.X @ V)
            assert np.ptp(biases) < 1e-9
            assert biases[0] == pytest.approx(written_bias(scene), abs=0.0051)
            for label in scene.drawn("score"):
                assert numbers_in(label.text) == pytest.approx([example], abs=0.01)


def test_each_view_moves_one_thing_and_they_go_opposite_ways(views):
    def moves(scene):
        before, after = (
            unturned(scene, on_stage(pose(scene, beat), "strip")) @ V for beat in ("add", "shift")
        )
        return after - before, read_ruler(scene, scene.plane.to_stage([(0, 0)]))[0]

    slid, at_origin = moves(views["points"])
    assert np.allclose(slid, -2.4) and at_origin == pytest.approx(0, abs=1e-9)
    slid, at_origin = moves(views["ruler"])
    assert np.allclose(slid, 0) and at_origin == pytest.approx(-2.4)


@pytest.mark.parametrize(("share", "bias"), [(0, -2.4), (0.5, -1.8), (1, -1.2)])
def test_the_boundary_follows_the_bias(views, share, bias):
    for scene in views.values():
        ends = drawn_points(pose(scene, "sway.away", share), "boundary")
        assert ends @ V + bias == pytest.approx([0, 0], abs=1e-9)
        assert readout(scene, "bias") == [bias] and readout(scene, "reading") == [0]


def test_drops_are_at_right_angles_to_the_ruler_and_gone_before_the_slide(views):
    scene = pose(views["points"], "scores.drop", 0.7)
    assert np.allclose(np.diff(drawn_points(scene, "drops"), axis=1) @ V, 0)
    assert not pose(scene, "shift", 0.6).drawn("drops")


@pytest.mark.parametrize("data", ["strips", "penguins"])
@pytest.mark.parametrize("size", ["640x360", "360x640"])
def test_labels_keep_off_the_landed_points(data, size):
    scene = pose(opened("bias", data=data, size=size), "agree")
    for tag in ("points shift name", "ruler shift name", "score", "view"):
        assert covered_points(scene, tag, "strip", "example") == 0, tag


def test_the_bias_runs_from_zero_to_exactly_its_end(views):
    for scene in views.values():
        assert written_bias(pose(scene, "add")) == 0
        scene.seek(scene.timeline.duration)
        assert readout(scene, "bias") == [-2.4]


def test_the_last_frame_of_a_slow_clip_reads_the_end():
    scene = opened("bias", to="shift")
    scene.seek(scene.playback.times(fps=5)[-1])
    assert written_bias(scene) == -2.4


def test_the_zero_of_a_longer_vector():
    scene = pose(opened("bias", view="ruler", vector="2,0.6666666667", bias=2.8, start=-1), "shift")
    zero = scene.plane.to_stage([(-np.hypot(1.26, 0.42), 0)])
    assert read_ruler(scene, zero) == pytest.approx(0, abs=1e-6)
    assert written_bias(pose(scene, "add")) == -1


def test_a_line_without_a_bias_still_slides():
    scene = opened("bias", vector="1,1")
    assert written_bias(pose(scene, "add")) != written_bias(pose(scene, "shift")) == 0


def test_a_window_keeps_the_plane_from_turning():
    scene = pose(opened("bias", window="-4,6,-3,6"), "shift")
    assert np.diff(drawn_points(scene, "ruler"), axis=0) @ (-V[1], V[0]) == pytest.approx([0])


@pytest.mark.parametrize(("flag", "value"), [("start", -2.4), ("start", 1e300), ("bias", 1e300)])
def test_a_slide_that_cannot_be_shown_is_refused(flag, value):
    with pytest.raises(InputError, match=f"--{flag}"):
        opened("bias", **{flag: value})
