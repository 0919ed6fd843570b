import math

import numpy as np
import pytest

from perceptron_core import guarantee, train_perceptron
from perceptron_scenes.figures.margin.narrowing import outermost
from support.scenes import (
    by_class,
    drawn_points,
    equation,
    faults,
    numbers_in,
    opened,
    pose,
    readout,
)


@pytest.fixture(scope="module")
def gap():
    return opened("margin")


def distances(points, ends):
    along = (ends[1] - ends[0]) / math.dist(*ends)
    return (points - ends[0]) @ (along[1], -along[0])


def drawn_data(scene):
    return drawn_points(scene, "points"), np.sort(scene.data.y)


@pytest.mark.parametrize("beat, share", [("slab", 1), ("closer", 0.37), ("cost", 1)])
def test_the_margin_lines_touch_the_nearest_points(gap, beat, share):
    X, y = drawn_data(pose(gap, beat, share))
    edges = drawn_points(gap, "slab edge").reshape(2, 2, 2)
    for label, ends in zip((-1, 1), edges, strict=True):
        own = distances(X[y == label], ends)
        assert np.abs(own).min() == pytest.approx(0, abs=1e-9)
        assert own.min() > -1e-9 or own.max() < 1e-9
    half = np.abs(distances(X, drawn_points(gap, "slab middle"))).min()
    assert numbers_in(equation(gap, "margin"))[0] == pytest.approx(half, abs=5e-3)


def test_each_lifted_point_stands_one_above_its_shadow_on_the_floor(gap):
    points = drawn_points(pose(gap, "lift"), "points", gap.space)
    shadows = drawn_points(gap, "stems", gap.space)[np.argsort(gap.data.y, kind="stable"), 0]
    # A parallel view is linear, so its three axes can be read back. They must be of a rotation.
    floor = np.linalg.lstsq(by_class(gap.data), shadows)[0]
    assert by_class(gap.data) @ floor == pytest.approx(shadows)
    assert np.ptp(points - shadows, axis=0) == pytest.approx(0, abs=1e-9)
    axes = np.vstack([floor, points[0] - shadows[0]])
    assert axes.T @ axes == pytest.approx(np.eye(2))
    flipped = drawn_points(pose(gap, "reflect"), "points", gap.space)
    assert flipped == pytest.approx(points * np.sort(gap.data.y)[:, None])


def test_the_ball_holds_every_point_and_touches_the_farthest(gap):
    rim = np.hypot(*drawn_points(pose(gap, "radius"), "ball", gap.space).T)
    assert rim == pytest.approx(np.hypot(*drawn_points(gap, "points", gap.space).T).max())
    assert rim == pytest.approx(math.hypot(2.2, 2.5, 1))


def test_no_direction_has_a_longer_shortest_shadow_than_gamma(gap):
    gamma, tried = 0.46007848, []
    for share in (0, 0.2, 0.35, 0.45, 1):
        along = drawn_points(pose(gap, "gamma", share), "direction", gap.space)[0]
        along /= np.linalg.norm(along)
        tried.append(drawn_points(gap, "shortest shadow", gap.space)[1] @ along)
        assert tried[-1] == pytest.approx((drawn_points(gap, "points", gap.space) @ along).min())
        if share < 1:
            assert readout(gap, "shortest value")[0] == pytest.approx(tried[-1], abs=5e-3)
    assert max(tried[:-1]) < tried[-1] == pytest.approx(gamma)


@pytest.mark.parametrize("data", ["gap", "strips", "iris"])
def test_the_camera_makes_gamma_large(data):
    scene = pose(opened("margin", data=data), "gamma")
    assert np.ptp(scene.drawn("shortest")[0].points[:, 1]) > scene.stage.frame.height / 5


def test_gamma_and_the_geometric_margin_are_named_apart_and_drawn_at_one_scale():
    scene = pose(opened("margin", data="and"), "compare")
    assert readout(scene, "gamma")[0] == pytest.approx(17**-0.5, abs=5e-3)
    assert readout(scene, "half width")[0] == pytest.approx(8**-0.5, abs=5e-3)
    lifted, geometric = (math.dist(*scene.drawn(tag)[0].points) for tag in ("shortest", "gauge"))
    assert lifted / geometric == pytest.approx((8 / 17) ** 0.5)
    names = [mark.text for mark in scene.drawn("margin name")]
    assert names == ["lifted margin", "geometric margin"]
    assert numbers_in(scene.drawn("caption")[0].text) == [0.24, 0.35]
    assert not pose(scene, "bound").drawn("compared points")
    assert numbers_in(equation(scene, "bound"))[-1] == 51
    assert numbers_in(pose(scene, "run").drawn("caption")[0].text) == [51, 18]
    assert faults(pose(scene, "cost")) == []


def test_the_counts_are_those_of_the_points_as_drawn():
    scene = pose(opened("margin", step=0.5, delta=1, closest=0.25), "cost")
    drawn, y = drawn_points(scene, "points"), scene.data.y
    X = drawn[np.argsort(np.argsort(y, kind="stable"))]
    updates = train_perceptron(X, y, step=0.5, delta=1).updates
    bound = guarantee(X, y, step=0.5, delta=1).bound
    assert readout(scene, "made") == [updates]
    assert readout(scene, "allowed") == [math.floor(bound)]
    assert readout(scene, "margin")[0] == pytest.approx(0.25 * 0.581318, abs=5e-3)
    heights = [scene.drawn(tag)[0].points[:, 1] for tag in ("counts", "bound curve")]
    assert (heights[0] < heights[1]).all()


def test_a_capped_run_is_only_a_lower_limit():
    scene = pose(opened("margin", data="strips", max_passes=5), "cost")
    assert scene.drawn("made-cut-short")
    assert all(mark.hollow for mark in scene.drawn("count dots"))
    assert "at least" in scene.drawn("caption")[0].text


@pytest.mark.parametrize("options", [{}, {"data": "penguins", "negative": "Adelie"}])
def test_while_the_classes_move_every_number_is_true_of_the_points_drawn(options):
    scene = opened("margin", **options)
    for share in (0.2, 0.47, 0.8):
        true = guarantee(*drawn_data(pose(scene, "closer", share)))
        assert readout(scene, "gamma")[0] == pytest.approx(true.gamma, abs=5e-4)
        assert readout(scene, "allowed") == [math.floor(true.bound)]
        assert not scene.drawn("made")


def test_the_outermost_rows_give_the_same_guarantee():
    X = np.random.default_rng(0).standard_normal((2000, 2))
    y = np.where(X @ (1, 2) > 1, 1.0, -1.0)
    rows = outermost(X, y)
    few, every = guarantee(X[rows], y[rows]), guarantee(X, y)
    assert len(rows) < 50
    assert (few.radius, few.gamma) == pytest.approx((every.radius, every.gamma))


def test_the_caption_says_when_the_margins_are_close():
    scene = pose(opened("margin", data="penguins", negative="Adelie"), "compare")
    assert readout(scene, "gamma") == pytest.approx(readout(scene, "half width"), abs=0.0101)
    assert "nearly equal" in scene.drawn("caption")[0].text


def test_in_a_square_the_figure_has_the_whole_width_until_the_plot_arrives():
    scene = pose(opened("margin", size="360x360"), "radius")
    assert np.ptp(scene.drawn("ball")[0].points, axis=0).min() > 0.55 * scene.stage.frame.width
    pose(scene, "cost")
    assert scene.plot.box.top < scene.plane.inner.bottom
    assert readout(scene, "gamma")[0] == pytest.approx(
        guarantee(*drawn_data(scene)).gamma, abs=5e-4
    )


@pytest.mark.parametrize("options", [{"size": "360x360"}, {"window": "-1,3,-1,3"}])
@pytest.mark.parametrize(("cue", "share"), [("lift.tilt", 0), ("run.level", 1)])
def test_no_point_jumps_between_the_plane_and_space(options, cue, share):
    scene = opened("margin", **options)
    before, after = (
        np.concatenate([mark.points for mark in pose(scene, cue, share + step).drawn("points")])
        for step in (-1e-4, 1e-4)
    )
    assert before == pytest.approx(after, abs=1e-4)
