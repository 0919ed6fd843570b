import numpy as np
import pytest
from scipy.spatial.distance import pdist

from perceptron_core.geometry import feet, unit
from support.claims import false_sums
from support.rulers import (
    assert_drops_are_perpendicular,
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
    assert drawn_points(scene, "points") == pytest.approx(feet(X, np.array(vector)))
    assert drawn_points(pose(scene, "slide", 0.4), "points") @ vector == pytest.approx(X @ vector)
    assert read_ruler(pose(scene, "score"), on_stage(scene, "points")) == pytest.approx(X @ vector)
    assert pointing_along(on_stage(scene, "ruler")) == pytest.approx([1, 0])
    assert pdist(on_stage(scene, "points")).min() > scene.drawn("points")[0].radius


def pointing_along(ends):
    return unit(ends[1] - ends[0])


def shadows(scene):
    """What the ruler reads at the two ends of each."""
    return [scene.plane.from_stage(m.points) @ scene.line.vector for m in scene.drawn("shadow")]


def test_one_step_across_casts_the_first_entry_of_the_vector():
    scene = pose(opened("project"), "step")
    assert drawn_points(scene, "leg") == pytest.approx(np.array([(0, 0), (1, 0)]))
    assert shadows(scene)[0] == pytest.approx([0, 0.6])
    assert readout(scene, "shadow length") == readout(scene, "first") == [0.6]
    step, flipped = (pdist(mark.points) for mark in scene.drawn("triangle"))
    assert step == pytest.approx(flipped)


@pytest.mark.parametrize("data", ["strips", "penguins", "iris"])
def test_the_shadows_of_the_legs_are_the_products_and_reach_the_score(data):
    scene = pose(opened("project", data=data), "land")
    (x,), v = drawn_points(scene, "example"), readout(scene, "vector")
    assert read_ruler(scene, on_stage(scene, "foot")) == pytest.approx(
        readout(scene, "reading"), abs=0.005
    )
    assert np.diff(drawn_points(scene, "example drop"), axis=0) @ arrow_tip(scene) == pytest.approx(
        0
    )
    working = equation(pose(scene, "multiply"), "working")
    v1, x1, first, v2, x2, second, *terms, score = numbers_in(working)
    assert [v1, v2] == v and terms == [first, second]
    assert [x1, x2] == [numbers_in(mark.text)[0] for mark in scene.drawn("entry")]
    assert [x1, x2] == pytest.approx(x, abs=0.005)
    assert [v1 * x1, v2 * x2] == pytest.approx(terms, abs=0.01)
    assert false_sums(working) == [] and readout(scene, "reading") == [score]
    assert np.ravel(shadows(scene)) == pytest.approx([0, first, first, score], abs=0.03)
    assert [numbers_in(mark.text)[0] for mark in scene.drawn("shadow length")] == terms


@pytest.mark.parametrize("data", ["strips", "iris"])
def test_the_mean_is_the_end_of_the_chain(data):
    scene = pose(opened("project", vector="mean", data=data), "sum")
    links = drawn_points(scene, "chain")
    assert (links[:, 1] - links[:, 0]).sum(axis=0) == pytest.approx(scene.data.X.mean(axis=0))
    assert arrow_tip(pose(scene, "vector")) == pytest.approx(links[-1, 1])


def test_points_at_the_origin_and_on_the_ruler_are_harmless():
    scene = opened("project", data=np.array([[0, 0], [1, 1], [2, 0]]), vector="1,1")
    assert [fault for _ in moments(scene) for fault in faults(scene)] == []
