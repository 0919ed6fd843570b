import numpy as np
import pytest
from scipy.spatial.distance import cdist

from support.rulers import on_stage, read_ruler
from support.scenes import arrow_tip, by_class, drawn_points, numbers_in, opened, pose, readout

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
    assert readout(scene, f"{beat} working")[-1] == pytest.approx(value, abs=0.01)
    pose(scene, f"{beat}.one")
    assert read_line(scene, "copies") == pytest.approx([value])


@pytest.mark.parametrize("beat", RULES)
def test_a_point_leaves_when_the_sweeping_curve_reaches_it(scene, beat):
    level = read_line(pose(scene, f"{beat}.sort", 0.3), "cursor")[0]
    assert np.allclose(RULES[beat](drawn_points(scene, "front")), level)
    has_left = RULES[beat](scene.data.X) < level
    has_left[scene.example.row] = True
    assert 1 < len(on_stage(scene, "copies")) == has_left.sum() < 28


@pytest.mark.parametrize(("flag", "radius"), [(None, 1), (2.5, 2.5)])
def test_neighbours_are_counted_within_the_circle_drawn(flag, radius):
    scene = pose(opened("reductions", radius=flag), "neighbours")
    X = by_class(scene.data)
    counts = (cdist(X, X) <= radius).sum(axis=1) - 1
    assert read_line(scene, "copies") == pytest.approx(counts, abs=1e-9)
    assert np.allclose(cdist(drawn_points(scene, "example"), drawn_points(scene, "circle")), radius)
    assert readout(scene, "neighbours working") == [len(drawn_points(scene, "links")), radius]
    assert len(np.unique(on_stage(scene, "copies"), axis=0)) == len(X)


def fewest_mistakes(values, y):
    wrong = np.array([((values >= cut) != (y > 0)).sum() for cut in values])
    return min(wrong.min(), len(y) - wrong.max())


@pytest.mark.parametrize("beat", RULES)
def test_the_cut_is_the_best_and_its_mistakes_are_ringed(scene, beat):
    values, y = RULES[beat](scene.data.X), scene.data.y
    cut = read_line(pose(scene, "cut" if beat == "distance" else beat), "cut")[0]
    wrong = (values >= cut) != (y > 0)
    assert readout(scene, "count") == [wrong.sum()] == [fewest_mistakes(values, y)]
    assert sorted(read_line(scene, "rings")) == pytest.approx(sorted(values[wrong]))


@pytest.mark.parametrize("share", [0.3, 0.5, 0.8, 1])
def test_the_line_follows_the_vector_as_it_turns(scene, share):
    v = arrow_tip(pose(scene, "turn", share))
    assert read_line(scene, "copies") == pytest.approx(by_class(scene.data) @ v)
    assert readout(scene, "count") == [fewest_mistakes(scene.data.X @ v, scene.data.y)]


def test_projection_is_said_to_win_only_where_it_does(scene):
    counts = [numbers_in(mark.text)[0] for mark in pose(scene, "compare").drawn("row count")]
    fixed = [fewest_mistakes(rule(scene.data.X), scene.data.y) for rule in RULES.values()][:-1]
    assert [counts[0], *counts[2:]] == [*fixed, 0]
    assert "wins" in scene.drawn("caption")[0].text
    tied = pose(opened("reductions", data="iris", scale="raw"), "compare")
    assert "wins" not in tied.drawn("caption")[0].text
