import numpy as np
import pytest

from support.rulers import covered_points, on_stage, read_ruler, scores_on_rulers, unturned
from support.scenes import arrow_tip, drawn_points, equation, numbers_in, opened, pose, readout

V = np.array([0.56, 0.83])


@pytest.fixture(scope="module")
def scene():
    return opened("threshold")


@pytest.mark.parametrize("share", [0, 0.4, 0.7, 1])
def test_the_points_keep_their_scores_as_the_ruler_turns(scene, share):
    ((_, read),) = scores_on_rulers(pose(scene, "scores.turn", share))
    assert read == pytest.approx(np.sort(scene.data.X @ V))


def test_the_example_is_read_where_it_lands(scene):
    ((example, _),) = scores_on_rulers(pose(scene, "scores"))
    assert readout(scene, "score") == [round(example, 2)]


@pytest.mark.parametrize(("size", "axis"), [("640x360", 1), ("360x640", 0)])
def test_the_close_view_lies_along_the_frame_and_holds_the_whole_arrow(size, axis):
    scene = pose(opened("threshold", size=size), "cut")
    assert np.ptp(on_stage(scene, "ruler")[:, axis]) < 1e-9
    arrow, box = on_stage(scene, "arrow"), scene.plane.box
    assert (arrow > box[:2]).all() and (arrow < box[2:]).all()
    for tag in ("arrow name", "reading"):
        assert covered_points(scene, tag, "strip", "example") == 0
    for half in scene.drawn("half"):
        sign = 1 if half.colour == scene.theme.positive else -1
        assert sign * (unturned(scene, half.points).mean(axis=0) @ V - 2.4) > 0


def test_no_label_lies_on_the_points(scene):
    for beat, tags in {
        "ruler": ["legend"],
        "sides": ["arrow name", "negative rule", "positive rule"],
        "move": ["count", "parallel count"],
    }.items():
        for tag in tags:
            assert covered_points(pose(scene, beat), tag, "points") == 0, tag


def test_the_cut_grows_into_the_boundary(scene):
    assert unturned(scene, on_stage(pose(scene, "cut"), "cut")) @ V == pytest.approx([2.4, 2.4])
    places = []
    for share in (0.2, 0.45, 0.8, 1):
        place, foot = drawn_points(pose(scene, "boundary.trace", share), "tracer drop")
        assert foot == pytest.approx(2.4 * V / (V @ V)) and place @ V == pytest.approx(2.4)
        assert readout(scene, "reading") == [2.4]
        places.append(place)
    assert np.ptp(places, axis=0).min() > 2
    for tag in ("stamps", "boundary"):
        assert np.allclose(drawn_points(pose(scene, "boundary"), tag) @ V, 2.4)


def test_each_side_has_its_own_rule(scene):
    for side, sign in (("negative", -1), ("positive", 1)):
        (text,) = pose(scene, "sides").drawn(f"{side} rule")
        assert (np.sign(scene.plane.from_stage(text.box.corners) @ V - 2.4) == sign).all()


def test_close_up_the_mistake_is_clear_of_the_line(scene):
    (ring,) = drawn_points(pose(scene, "mistakes.rings"), "rings")
    assert (ring @ V - 2.4) * scene.plane.scale > scene.figure.markers.radius


def test_rings_and_count_follow_the_moving_cut(scene):
    X, y, counts = scene.data.X, scene.data.y, []
    for share in (0, 0.2, 0.35, 0.55, 0.7, 1):
        cut, other_end = drawn_points(pose(scene, "move", share), "boundary") @ V
        assert cut == pytest.approx(other_end)
        wrong = np.greater_equal(X @ V, cut) != (y > 0)
        assert drawn_points(scene, "rings") == pytest.approx(X[wrong])
        assert readout(scene, "count") == [wrong.sum()]
        counts.append(wrong.sum())
    assert counts[0] == counts[-1] == 1 < max(counts)


def test_the_cut_becomes_the_bias(scene):
    for share, bias in ((0, 0), (0.5, -1.2), (1, -2.4)):
        ends = on_stage(pose(scene, "bias.slide", share), "cut")
        assert read_ruler(scene, ends) == pytest.approx([2.4 + bias] * 2, abs=1e-9)
        assert readout(scene, "reading") == pytest.approx([2.4 + bias])
        assert numbers_in(equation(scene, "rule")) == pytest.approx([bias, 2.4 + bias])
        assert readout(scene, "score") == pytest.approx([3.18 + bias])


def test_the_step_lifts_the_points_that_score_zero_or_more(scene):
    step = on_stage(pose(scene, "activation"), "step")
    assert read_ruler(scene, step[1:3]) == pytest.approx([0, 0], abs=1e-9)
    places, (example,) = on_stage(scene, "strip"), on_stage(scene, "example")
    assert ((places[:, 1] > step[2, 1]) == (read_ruler(scene, places) >= 0)).all()
    assert example[1] == pytest.approx(step[2, 1])
    assert numbers_in(equation(scene, "rule")) == [0.78, 1]


def test_right_angles_look_right_on_unequal_ranges():
    X = np.array([(0, 0), (20, 10), (70, 2), (100, 8)])
    scene = opened("threshold", data=(X, [0, 0, 1, 1]), scale="raw", vector="1,1", bias=-50)
    pose(scene, "mistakes")
    assert arrow_tip(scene)[0] == pytest.approx(arrow_tip(scene)[1])
    boundary, ruler = (np.diff(scene.drawn(tag)[0].points, axis=0) for tag in ("boundary", "ruler"))
    assert np.vdot(boundary, ruler) == pytest.approx(0, abs=1e-9)
    assert readout(scene, "count") == [0] and not scene.drawn("rings")


@pytest.mark.parametrize(
    ("ties", "wrong", "sign", "said"),
    [("positive", 0, ">=", "or more"), ("negative", 1, ">", "above")],
)
def test_a_point_on_the_cut_follows_the_courses_ties(ties, wrong, sign, said):
    scene = opened("threshold", data="and", vector="1,1", bias=-2, rule="error", ties=ties)
    assert readout(pose(scene, "move"), "count") == [wrong] == [len(scene.drawn("rings"))]
    assert f" {sign} " in equation(pose(scene, "cut"), "rule")
    assert f" {sign} " in pose(scene, "sides").drawn("positive rule")[0].text
    captions = {beat.name: beat.caption for beat in scene.timeline.beats}
    assert said in captions["cut"] and said in captions["activation"]
    assert numbers_in(equation(pose(scene, "activation"), "rule")) == [0, 1 - wrong]
    step, (example,) = on_stage(scene, "step"), on_stage(scene, "example")
    assert example[1] == pytest.approx(step[2 - wrong, 1])


@pytest.mark.parametrize(("course", "low"), [(None, 0), ("textbook", 0), ("theta", -1)])
def test_the_step_answers_with_the_labels_that_a_course_names(course, low):
    scene = pose(opened("threshold", course=course, vector="0.56,0.83", bias=-4), "activation")
    assert readout(scene, "side 0") == [low] and readout(scene, "side 1") == [1]
    assert numbers_in(equation(scene, "rule"))[-1] == low
    assert numbers_in(scene.timeline.beats[-2].caption.rstrip("."))[-1] == low


@pytest.mark.parametrize("data", ["strips", "penguins"])
@pytest.mark.parametrize("size", ["640x360", "360x640"])
def test_the_ruler_misses_the_outputs_of_the_two_sides(data, size):
    scene = pose(opened("threshold", data=data, size=size), "parts")
    (ruler,) = scene.drawn("ruler")
    for tag in ("side 0", "side 1"):
        (text,) = scene.drawn(tag)
        assert text.box.chord(ruler.points[0], ruler.points[1] - ruler.points[0]) is None


def test_a_far_outlier_leaves_the_arrow_and_the_ruler_in_view():
    X = np.random.default_rng(0).standard_normal((40, 2)) / 2 + [(1, 0), (3, 4)] * 20
    X[1] = 150, 300
    scene = pose(opened("threshold", data=(X, [0, 1] * 20), vector="0.6,0.8", bias=-3), "cut")
    tip, box = on_stage(scene, "arrow")[0], scene.plane.box
    assert unturned(scene, tip) == pytest.approx([0.6, 0.8])
    assert (tip > box[:2]).all() and (tip < box[2:]).all() and scene.drawn("ruler")
