import numpy as np
import pytest

from support.rulers import covered_points, on_stage, read_ruler
from support.scenes import (
    arrow_tip,
    drawn_points,
    equation,
    moments,
    numbers_in,
    opened,
    pose,
    readout,
)


@pytest.fixture(scope="module")
def scene():
    return opened("by-hand")


def test_the_construction_on_clouds(scene):
    assert arrow_tip(pose(scene, "vector")) == pytest.approx([2, 2 / 3])
    assert drawn_points(pose(scene, "crossing"), "cut")[0] == pytest.approx([-1.26, -0.42])
    crossing = on_stage(scene, "cut")
    assert read_ruler(scene, crossing) == pytest.approx(-2.8)
    assert readout(scene, "reading") == [-2.8]
    for share, bias in ((0.5, 1.4), (1, 2.8)):
        pose(scene, "bias.slide", share)
        assert read_ruler(scene, crossing) == pytest.approx(bias - 2.8, abs=1e-9)
        assert readout(scene, "reading") == pytest.approx([bias - 2.8])
    assert numbers_in(equation(pose(scene, "bias"), "score")) == [2, 0.67, 2.8]


def test_the_arrow_is_never_shown_against_the_rulers_numbers(scene):
    shown = {
        (bool(scene.drawn("arrow")), any(m.opacity > 0.3 for m in scene.drawn("ruler number")))
        for _ in moments(scene, np.linspace(0, 1, 12))
    }
    assert shown == {(False, False), (True, False), (False, True)}


def test_the_close_view_tells_the_two_lines_apart(scene):
    ours, theirs = (on_stage(pose(scene, "compare"), tag) for tag in ("boundary", "logistic"))
    normal = np.array([3, 1]) / np.hypot(3, 1)
    assert np.abs((theirs - ours[0]) @ normal).min() > 0.2
    for tag in ("by-hand accuracy", "logistic accuracy"):
        assert covered_points(scene, tag, "points", "rings") == 0


def test_both_accuracies_are_shown(scene):
    pose(scene, "compare")
    for tag in ("by-hand accuracy", "logistic accuracy"):
        assert readout(scene, tag) == [57, 60, 0.95]
    assert len(drawn_points(scene, "rings")) == 3
    on_line = drawn_points(scene, "logistic") @ (1.810968, 0.642428) + 2.24776
    assert on_line == pytest.approx([0, 0], abs=1e-4)


def test_the_guess_swings_before_it_settles(scene):
    def off_line(share):
        return np.abs(drawn_points(pose(scene, "guess", share), "boundary") @ (2, 2 / 3) + 2.8)

    assert off_line(0.25).min() > 1 and off_line(1).max() < 1e-9


@pytest.mark.parametrize(("vector", "bias"), [((-1, 1), 0), ((0, -3), 7), ((0.1, 0), 0.25)])
def test_it_works_from_any_line(vector, bias):
    scene = opened("by-hand", vector=vector, bias=bias)
    assert readout(pose(scene, "crossing"), "reading") == [-bias]
    assert drawn_points(scene, "boundary") @ vector == pytest.approx([-bias, -bias], abs=1e-9)
    right = (scene.data.X @ vector + bias >= 0) == (scene.data.y > 0)
    assert readout(pose(scene, "compare"), "by-hand accuracy")[::2] == [
        right.sum(),
        round(right.mean(), 3),
    ]
    assert readout(scene, "logistic accuracy") == [57, 60, 0.95]
    assert "does better" in scene.timeline.beats[-1].caption


def test_on_xor_there_is_no_line_to_compare_with():
    scene = pose(opened("by-hand", data="xor"), "compare")
    assert not scene.drawn("logistic") and "no line" in scene.timeline.beats[-1].caption
