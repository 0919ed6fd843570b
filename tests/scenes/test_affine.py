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
def test_the_bias_is_added_to_lines_that_stand_still_and_the_boundary_moves(scene, share):
    still = drawn_points(pose(scene, "affine.add", 0), "levels")
    (b,) = readout(pose(scene, "affine.add", share), "bias")
    assert b == share * B if share in (0, 1) else 0 < b < B
    assert drawn_points(scene, "levels") == pytest.approx(still)
    assert drawn_points(scene, "boundary") @ V == pytest.approx([-b, -b], abs=0.0051)
    assert len(scene.drawn("level number")) >= 3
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


def test_each_half_is_named_by_the_sign_of_its_scores(scene):
    marks = pose(scene, "sign").drawn("prediction")
    signs = [np.sign(scene.plane.from_stage(mark.box.at()) @ V + B) for mark in marks]
    assert [numbers_in(mark.text)[0] for mark in marks] == signs == [-1, 1]


def step_tips(scene):
    return scene.plane.from_stage([mark.points[0] for mark in scene.drawn("step")])


@pytest.mark.parametrize(("beat", "factor"), [("walk", 1), ("scale", 2)])
def test_each_unit_step_from_the_boundary_adds_the_length_of_the_vector(scene, beat, factor):
    tips = step_tips(pose(scene, beat))
    gains = [numbers_in(mark.text)[0] for mark in scene.drawn("gain")]
    assert np.linalg.norm(np.diff(tips, axis=0), axis=1) == pytest.approx([1, 1])
    assert gains == [2 * factor] * 3 and factor * (tips @ V + B) == pytest.approx(np.cumsum(gains))
    assert tips[-1] == pytest.approx(drawn_points(scene, "probe")[0])
    assert readout(scene, "score") == [sum(gains)]


def test_the_score_is_the_distance_times_the_norm(scene):
    signs = set()
    for share in (0, 0.3, 0.5, 0.8, 1):
        (x,) = drawn_points(pose(scene, "cross", share), "probe")
        s = x @ V + B
        assert step_tips(scene)[-1] == pytest.approx(x)
        assert readout(scene, "distance value") == [round(s / 2, 1)]
        assert numbers_in(equation(scene, "rule")) == [2, d := round(s / 2, 1), 2 * d]
        signs.add(np.sign(s))
    assert signs == {-1, 1}


@pytest.mark.parametrize("share", [0.4, 1])
def test_scaling_crowds_the_lines_but_keeps_the_boundary_and_the_distance(scene, share):
    _, distance, s = numbers_in(equation(pose(scene, "distance"), "rule"))
    tip = arrow_tip(pose(scene, "scale.grow", share))
    factor = (tip @ V + B) / (V @ V)
    written = numbers_in(equation(scene, "rule"))
    assert written == pytest.approx([2 * factor, distance, factor * s], abs=0.02)
    assert readout(scene, "bias") == pytest.approx([factor * B], abs=0.0051)
    assert np.diff(drawn_points(scene, "levels")[:, 0] @ V) == pytest.approx(2 / factor)
    assert drawn_points(scene, "boundary") @ V == pytest.approx([-B, -B])
    assert factor == pytest.approx(2) if share == 1 else 1 < factor < 2


def test_the_default_bias_mends_the_mistakes_of_the_linear_score():
    scene = pose(opened("affine"), "linear")
    assert len(drawn_points(scene, "rings")) == 3 and "ringed" in scene.drawn("caption")[0].text
    assert not pose(scene, "affine").drawn("rings") and readout(scene, "zero") == [2, -2, 0]


def test_a_fitted_vector_is_not_of_length_1():
    assert readout(pose(opened("affine", data="penguins"), "normal"), "norm") == [2]


def test_without_a_bias_it_does_not_claim_that_the_line_moves():
    scene = opened("affine", vector="1000,0")
    assert "stays" in pose(scene, "affine").drawn("caption")[0].text
    assert [fault for _ in moments(scene, (0.5, 1)) for fault in faults(scene)] == []


def test_a_score_of_0_is_said_to_be_positive(scene):
    assert "+1 for a score of 0 or more" in pose(scene, "sign").drawn("caption")[0].text
