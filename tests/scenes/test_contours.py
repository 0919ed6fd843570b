import numpy as np
import pytest
from scipy.special import expit

from perceptron_viz.messages import InputError
from support.scenes import arrow_tip, drawn_points, faults, moments, opened, pose, readout

V, B = np.array([1, 1 / 3]), 1.4
LEVELS = [0.01, 0.1, 0.5, 0.9, 0.99]


@pytest.fixture(scope="module")
def scene():
    return opened("contours")


def on_stage(scene, tag):
    return np.concatenate([mark.points.reshape(-1, 2) for mark in scene.drawn(tag)])


def in_plane(scene, points, height=0):
    """The places in the data's plane of stage points that lie at this height."""
    origin, *axes = scene.map.ramp.view.to_stage([(0, 0, height), (1, 0, height), (0, 1, height)])
    return np.linalg.solve(np.transpose(axes - origin), (points - origin).T).T


def labels(scene):
    """From left to right."""
    return sorted(scene.drawn("contour label"), key=lambda label: label.box.right)


def contours(scene):
    lines = [m.points.reshape(2, 2) for m in scene.stage.marks if m.tag in ("boundary", "contour")]
    return sorted(lines, key=lambda ends: ends[0, 0])


def test_it_opens_on_the_plane_itself(scene):
    assert arrow_tip(pose(scene, "question")) == pytest.approx(V)
    assert drawn_points(scene, "boundary")[0] @ V + B == pytest.approx([0, 0], abs=1e-9)


def test_the_ruler_is_marked_where_the_output_is_each_level(scene):
    written = labels(pose(scene, "stretch"))
    assert [float(label.text) for label in written] == LEVELS
    start, end = on_stage(scene, "ruler")[[0, -1]]
    feet = sorted(on_stage(scene, "stem")[1::2], key=lambda foot: foot[0])
    for p, label, place in zip(LEVELS, written, feet, strict=True):
        assert expit(in_plane(scene, place) @ V + B) == pytest.approx(p)
        assert np.linalg.det([place - start, end - start]) == pytest.approx(0, abs=1e-9)
        assert label.box.left < place[0] < label.box.right


def test_on_the_ramp_each_contour_is_level_at_its_own_height(scene):
    lines = contours(pose(scene, "contours"))
    for p, ends in zip(LEVELS, lines, strict=True):
        assert expit(in_plane(scene, ends, p) @ V + B) == pytest.approx([p, p])


@pytest.mark.parametrize("vector", [None, "-1,2", "0,-1", "1,1", "30,0"])
def test_contours_arrow_and_rule_agree_as_the_line_is_scaled(vector):
    scene = opened("contours", vector=vector)
    (v, b), scales = scene.line, []
    for beat, k in [("sharpen", 3), ("soften", 0.5)]:
        found = [float(label.text) for label in labels(pose(scene, beat))]
        assert len(found) >= 3 and 0.5 in found
        for p, ends in zip(sorted(found), contours(scene), strict=True):
            assert expit(k * (in_plane(scene, ends, p) @ v + b)) == pytest.approx([p, p])
        assert [float(m.text) for m in scene.drawn("rule") if m.text[0].isdigit()] == [k, k]
        tip = in_plane(scene, on_stage(scene, "map arrow")[0], 2e-4)
        scales.append(tip @ v / (k * v @ v))
        (name,) = scene.drawn("factor")
        assert ("not to scale" in name.text) == (abs(scales[-1] - 1) > 1e-6)
    assert scales[0] == pytest.approx(scales[1])


def test_crowded_contours_keep_every_label(scene):
    written = labels(pose(scene, "sharpen"))
    assert [float(label.text) for label in written] == LEVELS
    assert min(label.opacity for label in written) == 1


@pytest.mark.parametrize("cue", ["probe.across", "probe.along"])
@pytest.mark.parametrize("share", [0.4, 0.7])
def test_the_probe_shows_the_output_where_it_is(scene, cue, share):
    p = expit(in_plane(pose(scene, cue, share), on_stage(scene, "probe")) @ V + B)
    assert readout(scene, "probe output") == pytest.approx(p, abs=0.005)
    assert cue != "probe.along" or p == pytest.approx(0.9)


def test_a_window_frames_the_map_and_holds_the_probe():
    scene = opened("contours", window="-5,-1,2,5")
    assert pose(scene, "tint").plane.framed.at() == pytest.approx([-3, 3.5])
    assert not scene.drawn("arrow name")
    way = scene.plane.from_stage(on_stage(pose(scene, "probe"), "trail"))
    assert (np.abs(way - (-3, 3.5)) < (2, 1.5)).all()


@pytest.mark.parametrize("beat", ["question", "tint", "probe"])
def test_from_above_the_vector_and_the_boundary_have_handles(beat):
    scene = pose(opened("contours", window="-6,3,-1,6"), beat)
    handles = {m.handle.name: m.handle for m in scene.stage.marks if m.handle}
    assert scene.plane.from_stage(handles["vector"].ends)[1] == pytest.approx(V)
    assert scene.plane.from_stage(handles["boundary"].ends) @ V == pytest.approx([-B, -B])


def test_the_map_is_the_data_seen_from_above(scene):
    places = in_plane(pose(scene, "tint"), on_stage(scene, "points"))
    assert np.sort(places, 0) == pytest.approx(np.sort(scene.data.X, 0))


def test_a_very_long_vector_keeps_its_labels_apart():
    scene = opened("contours", vector="1000,0", bias=2500)
    assert [fault for _ in moments(scene, [0.5, 1]) for fault in faults(scene)] == []
    assert [label.opacity for label in scene.drawn("contour label")] == [1] * len(LEVELS)


def test_levels_are_the_users_own():
    scene = pose(opened("contours", levels="0.75,0.25"), "tint")
    assert [float(label.text) for label in labels(scene)] == [0.25, 0.5, 0.75]
    for p, ends in zip((0.25, 0.5, 0.75), contours(scene), strict=True):
        assert expit(in_plane(scene, ends) @ V + B) == pytest.approx([p, p])
    with pytest.raises(InputError, match=r"from 0\.001 to 0\.999"):
        opened("contours", levels="10,90")
