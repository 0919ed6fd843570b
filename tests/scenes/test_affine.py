import numpy as np
import pytest

from support.scenes import (
    arrow_tip,
    drawn_points,
    equation,
    faults,
    moments,
    numbers_in,
    opened,
    pose,
    readout,
)

V, B = np.array([1.2, -1.6]), 1.5


@pytest.fixture(scope="module")
def scene():
    return opened("affine", vector=V, bias=B)


@pytest.mark.parametrize("share", [0, 0.3, 0.5, 1])
def test_the_boundary_and_the_levels_leave_the_origin_with_the_bias(scene, share):
    (b,) = readout(pose(scene, "affine.add", share), "bias")
    assert b == share * B if share in (0, 1) else 0 < b < B
    assert drawn_points(scene, "boundary") @ V == pytest.approx([-b, -b], abs=0.0051)
    assert 3 <= len(scene.drawn("level number")) <= 8
    for mark in scene.drawn("level number"):
        score = scene.plane.from_stage(mark.box.at()) @ V + b
        assert score == pytest.approx(numbers_in(mark.text)[0], abs=0.0051)
    (x,) = drawn_points(scene, "probe")
    assert readout(scene, "score") == pytest.approx([x @ V + b], abs=0.016)


def test_the_arrow_stands_on_the_boundary_and_points_into_the_positive_half(scene):
    pose(scene, "normal")
    assert (arrow_tip(scene) - V) @ V + B == pytest.approx(0)
    assert (drawn_points(scene, "positive side") @ V + B).min() > -1e-9
    assert (drawn_points(scene, "negative side") @ V + B).max() < 1e-9


@pytest.mark.parametrize(("beat", "tag"), [("sign", "sign"), ("predict", "prediction")])
def test_each_half_is_named_by_the_sign_of_its_scores(scene, beat, tag):
    marks = pose(scene, beat).drawn(tag)
    signs = [np.sign(scene.plane.from_stage(mark.box.at()) @ V + B) for mark in marks]
    assert [numbers_in(mark.text)[0] for mark in marks] == signs == [-1, 1]
    assert ("hat" in equation(scene, "rule")) == (beat == "predict")


def test_the_score_is_the_distance_times_the_norm(scene):
    signs = set()
    for share in (0, 0.3, 0.5, 0.7, 1):
        foot, x = drawn_points(pose(scene, "cross", share), "distance")
        s = x @ V + B
        assert foot @ V + B == pytest.approx(0)
        assert np.linalg.norm(x - foot) == pytest.approx(abs(s) / 2)
        assert readout(scene, "distance value") == [round(s / 2, 1)]
        assert numbers_in(equation(scene, "product")) == [2, d := round(s / 2, 1), 2 * d]
        signs.add(np.sign(s))
    assert signs == {-1, 1}


@pytest.mark.parametrize("share", [0.4, 1])
def test_scaling_changes_the_score_but_not_the_distance(scene, share):
    _, distance, s = numbers_in(equation(pose(scene, "distance"), "product"))
    tip = arrow_tip(pose(scene, "scale.grow", share))
    factor = (tip @ V + B) / (V @ V)
    written = numbers_in(equation(scene, "product"))
    assert written == pytest.approx([2 * factor, distance, factor * s], abs=0.02)
    assert drawn_points(scene, "boundary") @ V == pytest.approx([-B, -B])
    assert factor == pytest.approx(2) if share == 1 else 1 < factor < 2


def test_the_default_line_parts_gap_whose_classes_are_named_by_their_labels():
    scene = pose(opened("affine"), "question")
    assert scene.stage.words.facts["right"] == 20
    assert [mark.text for mark in scene.drawn("legend")] == ["class −1", "class +1"]


def test_without_a_bias_it_does_not_claim_that_the_line_moves():
    scene = opened("affine", vector="1000,0")
    assert "stays" in pose(scene, "affine").drawn("caption")[0].text
    assert [fault for _ in moments(scene, (0.5, 1)) for fault in faults(scene)] == []


def test_a_score_of_0_is_said_to_be_positive(scene):
    assert "+1 for a score of 0 or more" in pose(scene, "sign").drawn("caption")[0].text
