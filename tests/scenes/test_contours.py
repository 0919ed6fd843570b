import numpy as np
import pytest
from scipy.special import expit

from perceptron_viz.messages import InputError
from support.scenes import arrow_tip, drawn_points, faults, moments, opened, pose, readout

V, B = np.array([1, 1 / 3]), 1.4
LEVELS = [0.01, 0.1, 0.3, 0.5, 0.7, 0.9, 0.99]


@pytest.fixture(scope="module")
def scene():
    return opened("contours")


def line_on_screen(scene):
    """The arrow's vector, and the bias that keeps the boundary where it began."""
    v = arrow_tip(scene) / scene.figure.arrow.scale
    return v, scene.line.bias * np.linalg.norm(v) / np.linalg.norm(scene.line.vector)


def labelled_contours(scene):
    """Follow each label's leader to the line that it touches."""
    lines = [m for m in scene.stage.marks if m.tag == "boundary" or m.tag == "contour"]
    leaders = np.array([mark.points for mark in scene.drawn("leader")])
    for label in scene.drawn("contour label"):
        start, _ = leaders[np.linalg.norm(leaders[:, 1] - label.box.at(), axis=1).argmin()]
        (line,) = [mark for mark in lines if np.allclose(mark.points[1], start)]
        yield float(label.text), scene.plane.from_stage(line.points)


@pytest.mark.parametrize("vector", [None, "-1,2", "0,-1", "1,1"])
def test_a_contour_labelled_p_lies_where_the_output_is_p(vector):
    scene = opened("contours", vector=vector)
    for beat, share in [("tint", 1), ("sharpen", 0.4), ("sharpen", 1), ("soften", 0.45)]:
        v, b = line_on_screen(pose(scene, beat, share))
        found = dict(labelled_contours(scene))
        assert len(found) >= 3 and 0.5 in found
        for p, ends in found.items():
            assert expit(ends @ v + b) == pytest.approx([p, p])
        assert readout(scene, "bias") == pytest.approx([b], abs=0.0051)


def test_crowded_contours_keep_every_label(scene):
    labels = pose(scene, "sharpen").drawn("contour label")
    assert sorted(float(label.text) for label in labels) == LEVELS
    assert min(label.opacity for label in labels) == 1
    assert arrow_tip(scene) == pytest.approx(3 * V)
    assert drawn_points(scene, "boundary") @ V + B == pytest.approx([0, 0], abs=1e-9)


@pytest.mark.parametrize("share", [0.5, 0.6, 1])
def test_the_ruler_reads_the_output_while_it_stretches(scene, share):
    ticks = drawn_points(pose(scene, "stretch", share), "probability ticks").mean(axis=1)
    outputs = expit(ticks @ V + B)
    written = [float(mark.text) for mark in scene.drawn("probability number")]
    assert len(written) >= 5
    assert np.abs(np.subtract.outer(written, outputs)).min(axis=1).max() <= 0.005
    assert np.diff(outputs[1:-1], 2) == pytest.approx([0, 0, 0], abs=1e-9)


@pytest.mark.parametrize("share", [0.25, 0.35, 0.7, 1])
def test_the_probe_shows_the_output_where_it_is(scene, share):
    (place,) = drawn_points(pose(scene, "probe", share), "probe")
    assert readout(scene, "probe output") == pytest.approx([expit(place @ V + B)], abs=0.005)
    assert share < 0.5 or readout(scene, "probe output") == [0.9]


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
