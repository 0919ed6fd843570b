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
@pytest.mark.parametrize("share", [0.2, 0.45, 0.6, 1])
def test_both_views_give_every_point_its_score(views, cue, share):
    for scene in views.values():
        rulers = scores_on_rulers(pose(scene, cue, share))
        assert len(rulers) == (1 if cue == "shift.slide" else 2)
        if cue == "swap.slide":
            (written,) = readout(scene, "points shift name")
            assert readout(scene, "ruler shift name") == [-written]
        else:
            written = -2.4 if cue == "agree" else written_bias(scene)
        for example, read in rulers:
            biases = read - np.sort(scene.data.X @ V)
            assert np.ptp(biases) < 1e-9
            assert biases[0] == pytest.approx(written, abs=0.0051)
            for label in scene.drawn("score"):
                assert numbers_in(label.text) == pytest.approx([example], abs=0.01)


def test_the_cut_stays_at_zero_while_the_mistakes_fall(views):
    for scene in views.values():
        for beat, wrong in (("scores", 14), ("shift", 1)):
            cut = on_stage(pose(scene, beat), "cut")
            assert read_ruler(scene, cut) == pytest.approx([0, 0], abs=1e-9)
            assert readout(scene, "count") == [wrong] == [len(on_stage(scene, "rings"))]


@pytest.mark.parametrize("data", ["strips", "penguins"])
def test_the_stacks_slide_as_one_piece(data):
    scene = opened("bias", data=data)
    before, after = (on_stage(pose(scene, beat), "strip") for beat in ("add", "shift"))
    assert np.ptp(after - before, axis=0) == pytest.approx([0, 0], abs=1e-9)


def test_the_two_views_end_in_line(views):
    for scene in views.values():
        upper, lower = np.split(on_stage(pose(scene, "agree"), "strip"), 2)
        assert upper[:, 0] == pytest.approx(lower[:, 0]) and (upper[:, 1] > lower[:, 1]).all()


def test_the_boundary_leaves_parallels_from_the_origin_on(views):
    ghosts = pose(views["points"], "sway").drawn("parallel")
    cuts = [views["points"].plane.from_stage(ghost.points) @ V for ghost in ghosts]
    assert cuts == pytest.approx(np.outer([0, 0.8, 1.6], [1, 1]))


def test_without_classes_nothing_is_counted():
    scene = pose(opened("bias", classes=False), "shift")
    assert scene.drawn("cut") and not scene.drawn("count") and not scene.drawn("rings")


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


@pytest.mark.parametrize(("share", "bias"), [(0.5, -1.2), (1, -2.4)])
def test_the_boundary_follows_the_bias(views, share, bias):
    for scene in views.values():
        ends = drawn_points(pose(scene, "sway.back", share), "boundary")
        assert ends @ V + bias == pytest.approx([0, 0], abs=1e-9)
        assert [numbers_in(label.text) for label in scene.drawn("bias")] == [[0], [bias]]
        assert readout(pose(scene, "boundary"), "reading") == [0]


@pytest.mark.parametrize("data", ["strips", "penguins"])
@pytest.mark.parametrize("size", ["640x360", "360x640"])
def test_labels_keep_off_the_landed_points(data, size):
    scene = pose(opened("bias", data=data, size=size), "swap")
    for tag in ("points shift name", "ruler shift name", "view"):
        assert covered_points(scene, tag, "strip", "example") == 0, tag
    assert covered_points(pose(scene, "agree"), "score", "strip", "example") == 0


def test_the_bias_runs_from_zero_to_exactly_its_end(views):
    for scene in views.values():
        assert written_bias(pose(scene, "add")) == 0
        scene.seek(scene.timeline.duration)
        assert numbers_in(scene.drawn("bias")[-1].text) == [-2.4]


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


def test_it_opens_in_the_plane_with_the_first_boundary(views):
    scene = pose(views["points"], "scores.drop", 0)
    assert drawn_points(scene, "boundary") @ V == pytest.approx([0, 0], abs=1e-9)
    assert len(on_stage(scene, "rings")) == 14


@pytest.mark.parametrize(("ties", "wrong"), [("positive", 2), ("negative", 0)])
def test_a_point_on_the_cut_follows_the_courses_ties(ties, wrong):
    scene = opened("bias", data="and", vector="1,1", bias=-1, rule="error", ties=ties)
    for beat in ("shift", "sway"):
        assert readout(pose(scene, beat), "count") == [wrong]
        assert sum(len(mark.points) for mark in scene.drawn("rings")) == wrong
