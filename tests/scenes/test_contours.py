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


def labelled_marks(scene):
    """Follow each label's leader to the stage point where it starts."""
    leaders = np.array([mark.points for mark in scene.drawn("leader")])
    for label in scene.drawn("contour label"):
        gaps = leaders[:, 1] - np.clip(leaders[:, 1], label.box[:2], label.box[2:])
        yield float(label.text), leaders[np.linalg.norm(gaps, axis=1).argmin(), 0]


def contours(scene):
    return [m.points.reshape(2, 2) for m in scene.stage.marks if m.tag in ("boundary", "contour")]


def labelled_contours(scene):
    for p, start in labelled_marks(scene):
        for ends in contours(scene):
            if np.allclose(ends[0], start):
                yield p, in_plane(scene, ends)


def heights_on_graph(scene, points):
    foot, top = on_stage(scene, "post")[:, 1]
    return (points[:, 1] - foot) / (top - foot)


def arrow_length(scene):
    return np.ptp(on_stage(scene, "map arrow")[:, 0])


def test_it_opens_on_the_plane_itself(scene):
    assert arrow_tip(pose(scene, "question")) == pytest.approx(V)
    assert drawn_points(scene, "boundary")[0] @ V + B == pytest.approx([0, 0], abs=1e-9)


def test_the_ruler_is_marked_where_the_output_is_each_level(scene):
    marks = dict(labelled_marks(pose(scene, "stretch")))
    assert sorted(marks) == LEVELS
    start, end = on_stage(scene, "ruler")[[0, -1]]
    for p, place in marks.items():
        assert expit(in_plane(scene, place) @ V + B) == pytest.approx(p)
        assert np.linalg.det([place - start, end - start]) == pytest.approx(0, abs=1e-9)


def test_on_the_ramp_each_contour_is_level_at_its_own_height(scene):
    lines = sorted(contours(pose(scene, "contours")), key=lambda ends: ends[0, 0])
    for p, ends in zip(LEVELS, lines, strict=True):
        assert expit(in_plane(scene, ends, p) @ V + B) == pytest.approx([p, p])


@pytest.mark.parametrize("vector", [None, "-1,2", "0,-1", "1,1"])
def test_map_graph_arrow_and_rule_agree_as_the_line_is_scaled(vector):
    scene = opened("contours", vector=vector)
    (v, b), unscaled = scene.line, arrow_length(pose(scene, "tint"))
    for beat, share in [("tint", 1), ("sharpen", 0.75), ("sharpen", 1), ("soften", 0.45)]:
        k = arrow_length(pose(scene, beat, share)) / unscaled
        found = dict(labelled_contours(scene))
        assert len(found) >= 3 and 0.5 in found
        for p, ends in found.items():
            assert expit(k * (ends @ v + b)) == pytest.approx([p, p])
        curve = on_stage(scene, "curve")
        outputs = expit(k * (in_plane(scene, curve) @ v + b))
        assert heights_on_graph(scene, curve) == pytest.approx(outputs, abs=1e-9)
        if beat != "tint":
            written = [m.text for m in scene.drawn("rule") if m.text[0].isdigit()]
            assert list(map(float, written)) == pytest.approx([k, k], abs=0.0051)


def test_crowded_contours_keep_every_label_and_the_old_ones_leave_ghosts(scene):
    labels = pose(scene, "sharpen").drawn("contour label")
    assert sorted(float(label.text) for label in labels) == LEVELS
    assert min(label.opacity for label in labels) == 1
    ghosts = in_plane(scene, on_stage(scene, "ghost contours"))
    assert expit(ghosts @ V + B) == pytest.approx(np.repeat(LEVELS, 2))


@pytest.mark.parametrize(("beat", "share"), [("probe", 0.5), ("probe", 0.7), ("along", 0.5)])
def test_the_probe_shows_one_output_on_the_map_and_on_the_graph(scene, beat, share):
    place, twin = on_stage(pose(scene, beat, share), "probe"), on_stage(scene, "graph probe")
    p = expit(in_plane(scene, place) @ V + B)
    assert readout(scene, "probe output") == pytest.approx(p, abs=0.005)
    assert beat != "along" or p == pytest.approx(0.1)
    assert twin[0, 0] == pytest.approx(place[0, 0])
    assert heights_on_graph(scene, twin) == pytest.approx(p)


def test_the_map_is_the_data_seen_from_above(scene):
    places = in_plane(pose(scene, "tint"), on_stage(scene, "points"))
    assert np.sort(places, 0) == pytest.approx(np.sort(scene.data.X, 0))


def test_a_very_long_vector_keeps_its_labels_apart():
    scene = opened("contours", vector="1000,0", bias=2500)
    assert [fault for _ in moments(scene, [0.5, 1]) for fault in faults(scene)] == []
    assert [label.opacity for label in scene.drawn("contour label")] == [1] * len(LEVELS)


def test_levels_are_the_users_own():
    scene = pose(opened("contours", levels="0.75,0.25"), "tint")
    assert sorted(dict(labelled_contours(scene))) == [0.25, 0.5, 0.75]
    with pytest.raises(InputError, match=r"from 0\.001 to 0\.999"):
        opened("contours", levels="10,90")
