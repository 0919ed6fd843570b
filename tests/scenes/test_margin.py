import math

import numpy as np
import pytest

from perceptron_core import guarantee, train_perceptron
from perceptron_core.lifting import lift
from perceptron_scenes.figures.margin.narrowing import outermost
from support.scenes import drawn_points, faults, numbers_in, opened, pose, readout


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
    assert readout(gap, "margin")[0] == pytest.approx(half, abs=5e-4)


def test_the_ball_holds_every_point_and_touches_the_farthest(gap):
    pose(gap, "radius")
    origin = gap.space.view.to_stage(np.zeros(3))
    rim = np.linalg.norm(gap.drawn("ball")[0].points - origin, axis=1)
    points = np.concatenate([mark.points for mark in gap.drawn("points")])
    assert rim == pytest.approx(np.linalg.norm(points - origin, axis=1).max())
    assert rim / gap.space.view.framing.scale == pytest.approx(math.hypot(2.2, 2.5, 1))


def test_no_direction_has_a_better_worst_shadow_than_gamma(gap):
    A, gamma = lift(gap.data.X, gap.data.y), 0.46007848
    for share in (0, 0.2, 0.45, 0.6, 1):
        pose(gap, "gamma", share)
        origin, scale = gap.space.view.to_stage(np.zeros(3)), gap.space.view.framing.scale
        along = gap.drawn("direction")[0].points[0] - origin
        along /= np.linalg.norm(along)
        ends = np.vstack([mark.points.reshape(-1, 2) for mark in gap.drawn("worst shadow")])
        worst = max((ends - origin) @ along / scale, key=abs)
        assert worst == pytest.approx(((gap.space.view.to_stage(A) - origin) @ along).min() / scale)
        assert worst <= gamma + 1e-8
    assert worst == pytest.approx(gamma)


def test_gamma_and_the_geometric_margin_are_kept_apart():
    scene = pose(opened("margin", data="and"), "compare")
    assert readout(scene, "gamma")[0] == pytest.approx(17**-0.5, abs=5e-3)
    assert readout(scene, "margin")[0] == pytest.approx(8**-0.5, abs=5e-3)
    assert numbers_in(scene.drawn("caption")[0].text) == [0.24, 0.35]
    assert numbers_in(pose(scene, "bound").drawn("caption")[0].text) == [51, 18]
    assert faults(pose(scene, "cost")) == []


def test_the_counts_are_those_of_the_points_as_drawn():
    scene = pose(opened("margin", step=0.5, delta=1, closest=0.25), "cost")
    drawn, y = drawn_points(scene, "points"), scene.data.y
    X = drawn[np.argsort(np.argsort(y, kind="stable"))]
    updates = train_perceptron(X, y, step=0.5, delta=1).updates
    bound = guarantee(X, y, step=0.5, delta=1).bound
    assert readout(scene, "count") == [updates]
    assert readout(scene, "bound")[-1] == pytest.approx(bound, abs=0.5)
    assert readout(scene, "margin")[0] == pytest.approx(0.25 * 0.581318, abs=5e-3)
    heights = [scene.drawn(tag)[0].points[:, 1] for tag in ("counts", "bound curve")]
    assert (heights[0] < heights[1]).all()


def test_a_capped_run_is_only_a_lower_limit():
    scene = pose(opened("margin", data="strips", max_passes=5), "cost")
    assert scene.drawn("capped count")
    assert all(mark.hollow for mark in scene.drawn("count dots"))
    assert "at least" in scene.drawn("caption")[0].text


@pytest.mark.parametrize("options", [{}, {"data": "penguins", "negative": "Adelie"}])
def test_while_the_classes_move_every_number_is_true_of_the_points_drawn(options):
    scene = opened("margin", **options)
    for share in (0.2, 0.47, 0.8):
        true = guarantee(*drawn_data(pose(scene, "closer", share)))
        assert readout(scene, "radius")[0] == pytest.approx(true.radius, abs=5e-3)
        assert readout(scene, "gamma")[0] == pytest.approx(true.gamma, abs=5e-4)
        assert readout(scene, "bound")[-1] == pytest.approx(true.bound, abs=0.05)
        assert not scene.drawn("count")


def test_the_outermost_rows_give_the_same_guarantee():
    X = np.random.default_rng(0).standard_normal((2000, 2))
    y = np.where(X @ (1, 2) > 1, 1.0, -1.0)
    rows = outermost(X, y)
    few, every = guarantee(X[rows], y[rows]), guarantee(X, y)
    assert len(rows) < 50
    assert (few.radius, few.gamma) == pytest.approx((every.radius, every.gamma))


def test_the_caption_names_what_gamma_is_close_to():
    scene = pose(opened("margin", data="penguins", negative="Adelie"), "compare")
    assert readout(scene, "gamma") == pytest.approx(readout(scene, "margin"), rel=0.02)
    assert "close to the geometric margin" in scene.drawn("caption")[0].text


def test_in_a_square_the_figure_has_the_whole_width_until_the_plot_arrives():
    scene = pose(opened("margin", size="360x360"), "radius")
    assert np.ptp(scene.drawn("ball")[0].points, axis=0).min() > 0.55 * scene.stage.frame.width
    pose(scene, "cost")
    assert scene.plane.box.right < scene.drawn("bound curve")[0].points[:, 0].min()
    assert readout(scene, "gamma")[0] == pytest.approx(
        guarantee(*drawn_data(scene)).gamma, abs=5e-4
    )


@pytest.mark.parametrize(("beat", "share"), [("lift", 0), ("bound", 0.68)])
def test_in_a_square_no_point_jumps_between_the_plane_and_space(beat, share):
    scene = opened("margin", size="360x360")
    before, after = (
        np.sort(np.concatenate([mark.points for mark in scene.drawn("points")]), axis=0)
        for step in (-0.01, 0.01)
        if pose(scene, beat, share + step)
    )
    assert before == pytest.approx(after, abs=1e-6)
