import numpy as np
import pytest

from support.claims import false_sums
from support.rulers import (
    assert_drops_are_perpendicular,
    landed_scores,
    on_stage,
    pointing,
    read_ruler,
)
from support.scenes import (
    arrow_tip,
    by_class,
    drawn_points,
    equation,
    faults,
    moments,
    numbers_in,
    opened,
    pose,
    readout,
)


def test_unequal_ranges_keep_one_scale():
    X = np.random.default_rng(0).uniform((0, 0), (100, 10), (30, 2))
    scene = pose(opened("project", data=X, scale="raw", vector="1,1"), "drops")
    assert pointing(scene) == pytest.approx([0.5**0.5] * 2)
    assert scene.drawn("arrow name")[0].text.split()[0] == f"{arrow_tip(scene)[0]:.0f}"
    assert_drops_are_perpendicular(scene)


@pytest.mark.parametrize("vector", [(0.1, 0), (2, 2 / 3), (0, -1), (1000, 0)])
def test_points_slide_to_their_scores_and_leave_ghosts(vector):
    scene = pose(opened("project", vector=vector), "slide")
    X = by_class(scene.data)
    assert read_ruler(scene, on_stage(scene, "points")) == pytest.approx(X @ vector)
    assert drawn_points(scene, "ghosts") == pytest.approx(X)
    assert not scene.drawn("drops")
    assert drawn_points(pose(scene, "slide", 0.4), "points") @ vector == pytest.approx(X @ vector)
    assert landed_scores(pose(scene, "score")) == pytest.approx(X @ vector)


@pytest.mark.parametrize("data", ["strips", "penguins", "iris"])
def test_the_worked_example_is_the_drawn_point_and_adds_up(data):
    scene = pose(opened("project", data=data), "multiply")
    working, (x,) = equation(scene, "working"), drawn_points(scene, "example")
    v1, x1, v2, x2, first, second, score = numbers_in(working)
    assert [v1, v2] == readout(scene, "vector")
    assert [x1, x2] == [numbers_in(mark.text)[0] for mark in scene.drawn("entry")]
    assert [x1, x2] == pytest.approx(x, abs=0.005)
    assert [v1 * x1, v2 * x2] == pytest.approx([first, second], abs=0.01)
    assert false_sums(working) == [] and readout(scene, "reading") == [score]
    assert read_ruler(scene, on_stage(scene, "foot")) == pytest.approx([score], abs=0.005)
    assert np.diff(drawn_points(scene, "example drop"), axis=0) @ arrow_tip(scene) == pytest.approx(
        0
    )


def test_it_ends_by_comparing_its_vector_with_the_one_across_it():
    scene = opened("project")
    X, y = scene.data.X, scene.data.y
    for beat, v in (("other", (-0.8, 0.6)), ("why", (0.6, 0.8))):
        assert arrow_tip(pose(scene, beat)) == pytest.approx(v)
        right = [np.sum((X @ v >= cut) == (y > 0)) for cut in X @ v]
        assert readout(scene, "count") == [max(*right, 28 - min(right)), 28]
    assert "apart" in scene.drawn("caption")[0].text
    assert "no better" in pose(opened("project", vector="pca"), "why").drawn("caption")[0].text


@pytest.mark.parametrize("data", ["strips", "iris"])
def test_the_mean_is_the_end_of_the_chain(data):
    scene = pose(opened("project", vector="mean", data=data), "sum")
    links = drawn_points(scene, "chain")
    assert (links[:, 1] - links[:, 0]).sum(axis=0) == pytest.approx(scene.data.X.mean(axis=0))
    assert arrow_tip(pose(scene, "vector")) == pytest.approx(links[-1, 1])


def test_points_at_the_origin_and_on_the_ruler_are_harmless():
    scene = opened("project", data=np.array([[0, 0], [1, 1], [2, 0]]), vector="1,1")
    assert [fault for _ in moments(scene) for fault in faults(scene)] == []
