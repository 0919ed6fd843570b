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


def line_on_screen(scene):
    """The arrow's vector, and the bias that keeps the boundary where it began."""
    v = arrow_tip(scene) / scene.drawn("arrow")[0].handle.scale
    return v, scene.line.bias * np.linalg.norm(v) / np.linalg.norm(scene.line.vector)


def factor(scene, v):
    return np.linalg.norm(v) / np.linalg.norm(scene.line.vector)


def labelled_marks(scene):
    """Follow each label's leader to the place where it starts."""
    leaders = np.array([mark.points for mark in scene.drawn("leader")])
    for label in scene.drawn("contour label"):
        gaps = leaders[:, 1] - np.clip(leaders[:, 1], label.box[:2], label.box[2:])
        start, _ = leaders[np.linalg.norm(gaps, axis=1).argmin()]
        yield float(label.text), scene.plane.from_stage(start)


def labelled_contours(scene):
    lines = [m.points for m in scene.stage.marks if m.tag in ("boundary", "contour")]
    for p, start in labelled_marks(scene):
        for ends in map(scene.plane.from_stage, lines):
            if abs(np.linalg.det(ends - start)) < 1e-9:
                yield p, ends


@pytest.mark.parametrize("vector", [None, "-1,2", "0,-1", "1,1"])
def test_a_contour_labelled_p_lies_where_the_output_is_p(vector):
    scene = opened("contours", vector=vector)
    for beat, share in [("tint", 1), ("sharpen", 0.75), ("sharpen", 1), ("soften", 0.45)]:
        v, b = line_on_screen(pose(scene, beat, share))
        found = dict(labelled_contours(scene))
        assert len(found) >= 3 and 0.5 in found
        for p, ends in found.items():
            assert expit(ends @ v + b) == pytest.approx([p, p])
        if beat != "tint":
            assert readout(scene, "rule") == pytest.approx([factor(scene, v)] * 2, abs=0.0051)


def test_crowded_contours_keep_every_label(scene):
    labels = pose(scene, "sharpen").drawn("contour label")
    assert sorted(float(label.text) for label in labels) == LEVELS
    assert min(label.opacity for label in labels) == 1
    assert arrow_tip(scene) == pytest.approx(3 * V)
    assert drawn_points(scene, "boundary") @ V + B == pytest.approx([0, 0], abs=1e-9)


def test_the_ruler_is_marked_where_the_output_is_each_level(scene):
    marks = dict(labelled_marks(pose(scene, "stretch")))
    assert sorted(marks) == LEVELS
    for p, place in marks.items():
        assert expit(place @ V + B) == pytest.approx(p)
        assert np.linalg.det([place, V]) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize(
    ("beat", "share"),
    [
        ("sigmoid", 1),
        ("probe", 0.5),
        ("probe", 0.7),
        ("along", 0.5),
        ("sharpen", 0.8),
        ("soften", 1),
    ],
)
def test_the_probe_shows_one_output_in_the_plane_and_on_the_graph(scene, beat, share):
    (place,) = drawn_points(pose(scene, beat, share), "probe")
    v, b = line_on_screen(scene)
    p = expit(place @ v + b)
    assert readout(scene, "probe output") == readout(scene, "graph output")
    assert readout(scene, "probe output") == pytest.approx([p], abs=0.005)
    assert beat != "along" or p == pytest.approx(0.1)
    curve, ((x, y),) = scene.drawn("sigmoid")[0].points, scene.drawn("graph probe")[0].points
    assert y == pytest.approx(np.interp(x, *curve.T), abs=0.005)
    low, high = curve[[0, -1], 1]
    assert (y - low) / (high - low) == pytest.approx(p, abs=0.006)


def test_the_tint_is_as_strong_as_the_output_is_sure(scene):
    (tint,) = pose(scene, "tint").drawn("tint")
    start, end = scene.plane.from_stage(tint.ends)
    outputs = expit((start + np.outer(tint.stops[:, 0], end - start)) @ V + B)
    assert tint.stops[:, 4] == pytest.approx(0.25 * np.abs(2 * outputs - 1), abs=1e-9)
    assert tuple(tint.stops[-1, 1:4]) == scene.theme.positive


def test_a_very_long_vector_keeps_its_labels_apart():
    scene = opened("contours", vector="1000,0", bias=2500)
    assert [fault for _ in moments(scene, [0.5, 1]) for fault in faults(scene)] == []
    assert [label.opacity for label in scene.drawn("contour label")] == [1] * len(LEVELS)


def test_levels_are_the_users_own():
    scene = pose(opened("contours", levels="0.75,0.25"), "tint")
    assert sorted(dict(labelled_contours(scene))) == [0.25, 0.5, 0.75]
    with pytest.raises(InputError, match=r"from 0\.001 to 0\.999"):
        opened("contours", levels="10,90")
