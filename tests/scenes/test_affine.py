import numpy as np
import pytest

from support.scenes import arrow_tip, drawn_points, faults, moments, opened, pose, readout

V, B = np.array([1.2, -1.6]), 1.5


@pytest.fixture(scope="module")
def scene():
    return opened("affine", vector=V, bias=B)


@pytest.mark.parametrize("share", [0, 0.3, 0.5, 1])
def test_the_boundary_and_the_levels_leave_the_origin_with_the_bias(scene, share):
    *_, b = readout(pose(scene, "affine", share), "weights")
    assert b == share * B if share in (0, 1) else 0 < b < B
    assert drawn_points(scene, "boundary") @ V == pytest.approx([-b, -b], abs=0.0051)
    for mark in scene.drawn("level number"):
        score = scene.plane.from_stage(mark.box.at()) @ V + b
        assert score == pytest.approx(float(mark.text.replace("−", "-")), abs=0.0051)


def test_the_arrow_stands_on_the_boundary_and_points_into_the_positive_half(scene):
    pose(scene, "normal")
    assert (arrow_tip(scene) - V) @ V + B == pytest.approx(0)
    assert (drawn_points(scene, "positive side") @ V + B).min() > -1e-9
    assert (drawn_points(scene, "negative side") @ V + B).max() < 1e-9


def test_the_score_is_the_distance_times_the_norm(scene):
    signs = set()
    for share in (0.15, 0.3, 0.5, 0.7, 1):
        foot, x = drawn_points(pose(scene, "distance", share), "distance")
        s = x @ V + B
        assert foot @ V + B == pytest.approx(0)
        assert np.linalg.norm(x - foot) == pytest.approx(abs(s) / 2)
        assert readout(scene, "reading") == pytest.approx([s, s / 2], abs=0.0051)
        signs.add(np.sign(s))
    assert signs == {-1, 1}


@pytest.mark.parametrize("share", [0.4, 1])
def test_scaling_changes_the_score_but_not_the_distance(scene, share):
    s, distance = readout(pose(scene, "distance"), "reading")
    factor = readout(pose(scene, "scale", share), "weights")[2] / B
    assert readout(scene, "reading") == pytest.approx([factor * s, distance], abs=0.03)
    assert drawn_points(scene, "boundary") @ V == pytest.approx([-B, -B])
    assert factor == 2 if share == 1 else 1 < factor < 2


def test_the_default_line_parts_gap():
    assert "20 of 20" in pose(opened("affine"), "sign").drawn("caption")[0].text


def test_without_a_bias_it_does_not_claim_that_the_line_moves():
    scene = opened("affine", vector="1000,0")
    assert "stays" in pose(scene, "affine").drawn("caption")[0].text
    assert [fault for _ in moments(scene, (0.5, 1)) for fault in faults(scene)] == []


def test_the_graph_of_the_sign_counts_a_score_of_0_as_positive():
    scene = pose(opened("affine"), "sign")
    negative, positive = (mark.points.reshape(-1, 2) for mark in scene.drawn("profile"))
    assert scene.drawn("plot dot")[0].points[0] == pytest.approx(positive[0])
    assert scene.drawn("open end")[0].points[0] == pytest.approx(negative[-1])
