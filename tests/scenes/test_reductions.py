import numpy as np
import pytest
from scipy.spatial.distance import cdist

from support.rulers import on_stage, read_ruler
from support.scenes import by_class, drawn_points, opened, pose, readout

RULES = {
    "distance": lambda X: np.linalg.norm(X, axis=-1),
    "mean": lambda X: X.mean(axis=-1),
    "largest": lambda X: X.max(axis=-1),
    "smallest": lambda X: X.min(axis=-1),
    "projection": lambda X: X @ (0.56, 0.83),
}


def read_line(scene, tag):
    return read_ruler(scene, on_stage(scene, tag), "line ticks", "line number")


@pytest.fixture(scope="module")
def scene():
    return opened("reductions")


@pytest.mark.parametrize("beat", RULES)
def test_every_point_lands_on_its_number(scene, beat):
    rule = RULES[beat]
    assert read_line(pose(scene, beat), "copies") == pytest.approx(rule(by_class(scene.data)))
    value = rule(drawn_points(scene, "example")[0])
    assert readout(scene, f"{beat} working")[-1] == pytest.approx(value, abs=0.005)
    assert np.allclose(rule(drawn_points(scene, "front")), value)


@pytest.mark.parametrize("beat", RULES)
def test_a_point_leaves_when_the_sweeping_curve_reaches_it(scene, beat):
    level = read_line(pose(scene, beat, 0.42), "cursor")[0]
    assert np.allclose(RULES[beat](drawn_points(scene, "front")), level)
    assert 0 < len(on_stage(scene, "copies")) == (RULES[beat](scene.data.X) < level).sum() < 28


@pytest.mark.parametrize(("flag", "radius"), [(None, 1), (2.5, 2.5)])
def test_neighbours_are_counted_within_the_circle_drawn(flag, radius):
    scene = pose(opened("reductions", radius=flag), "neighbours")
    X = by_class(scene.data)
    counts = (cdist(X, X) <= radius).sum(axis=1) - 1
    assert read_line(scene, "copies") == pytest.approx(counts, abs=1e-9)
    assert np.allclose(cdist(drawn_points(scene, "example"), drawn_points(scene, "front")), radius)
    assert readout(scene, "neighbours working") == [len(drawn_points(scene, "links"))]
    assert len(np.unique(on_stage(scene, "copies"), axis=0)) == len(X)
