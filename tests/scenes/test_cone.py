import numpy as np
import pytest
import scipy
from hypothesis import example, given, settings

from perceptron_core.cones import cones
from perceptron_core.lifting import lift
from perceptron_core.proof import promise
from perceptron_scenes.figures.cone.solid_cone import tour
from support.core_data import separable_sets
from support.scenes import drawn_points, opened, pose, readout

SMALL = np.array([(-0.4, -1), (1.4, 1), (2.4, 1), (1.2, -1)])


@pytest.fixture(scope="module")
def gap():
    return opened("cone")


def flat(scene, tag):
    return drawn_points(scene, tag, scene.flat.plane)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(separable_sets().filter(lambda data: data[0].shape[1] <= 2))
@example((np.array([[3.0], [-1.4]]), np.array([1.0, -1.0])))  # Here u is one of the a's.
def test_the_cones_are_each_others_duals(data):
    A, u = lift(*data), promise(*data).direction
    spanned, solutions = cones(A, u)
    agreements = A @ solutions.T
    assert agreements.min() > -1e-9
    assert np.abs(agreements).min(axis=0) == pytest.approx(0, abs=1e-3)
    assert max(scipy.optimize.nnls(spanned.T, a)[1] for a in A) < 1e-3
    assert all((A @ tour(solutions, u, share) > 0).all() for share in np.linspace(0, 1, 9))


def test_the_negative_points_are_reflected(gap):
    assert flat(pose(gap, "lift"), "points")[:, 1] == pytest.approx(1)
    assert flat(pose(gap, "reflect"), "points") == pytest.approx(SMALL[[0, 3, 1, 2]])


def test_one_point_allows_a_half_plane_and_all_of_them_a_cone(gap):
    agreements = flat(pose(gap, "half"), "allowed") @ SMALL[2]
    assert np.sort(agreements)[:2] == pytest.approx(0)
    edge = flat(gap, "allowed")[np.argsort(agreements)[:2]]
    assert edge[0] @ edge[1] < 0
    assert (flat(pose(gap, "cone"), "allowed") @ SMALL.T).min() > -1e-9
    v, b = flat(gap, "solution edges")[:, 1].T
    assert sorted(-b / v) == pytest.approx([0.4, 1.4])


def test_the_spanned_cone_is_square_to_the_solutions(gap):
    pose(gap, "dual")
    spanned, solutions = flat(gap, "spanned edges")[:, 1], flat(gap, "solution edges")[:, 1]
    assert (spanned * solutions).sum(axis=1) == pytest.approx(0, abs=1e-9)
    assert (flat(gap, "spanned") @ solutions.T).min(axis=0) == pytest.approx(0, abs=1e-9)


def test_the_bars_follow_z_into_the_cone(gap):
    for share in (0.22, 0.37, 0.55, 0.7, 1):
        z = flat(pose(gap, "walk", share), "flat z")[0]
        right = int((SMALL @ z > 0).sum())
        assert readout(gap, "positive")[0] == right
        assert sum(len(mark.points) for mark in gap.drawn("right bars")) == right
    assert z == pytest.approx([1.6, -1])
    assert right == 4


@pytest.mark.parametrize("data", ["gap", "and", "strips"])
def test_every_drawn_solution_separates_the_data(data):
    scene = opened("cone", data=data)
    X, y = scene.data.X, scene.data.y
    for share in np.linspace(0, 1, 25):
        start, end = drawn_points(pose(scene, "tour", share), "inset boundary", scene.inset.plane)
        sides = y * ((X - start) @ ((end - start)[::-1] * (1, -1)))
        assert (sides > 0).all() or (sides < 0).all()
        assert readout(scene, "positive") == [len(X), len(X)]
    assert (lift(X, y) @ scene.solid.cones.solutions.T).min() > -1e-9


def test_the_walk_ends_on_the_true_weights():
    scene = pose(opened("cone", data="and"), "enter")
    (arrow,) = scene.drawn("z")
    drawn = scene.solid.view.to_stage(scene.walk.scale * np.array([3, 2, -4]))
    assert arrow.points[0] == pytest.approx(drawn)
    assert readout(scene, "z name") == [1 / scene.walk.scale]


def test_a_capped_run_is_not_said_to_be_inside():
    scene = pose(opened("cone", data="strips", max_passes=2), "enter")
    assert "cut short" in scene.drawn("caption")[0].text
    assert scene.drawn("wrong bars")
    assert not pose(scene, "tour", 0.1).drawn("wrong bars")
