import numpy as np
import pytest
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from perceptron_core.geometry import direction, unit
from perceptron_viz.messages import InputError
from support.scenes import arrow_tip, drawn_points, faults, moments, opened, pose, readout


@pytest.fixture(scope="module")
def scene():
    return opened("descent")


def line_on_screen(scene):
    v = arrow_tip(scene) / scene.field.arrow.scale
    biases = -drawn_points(scene, "boundary") @ v
    assert biases[0] == pytest.approx(biases[1], abs=1e-9)
    return v, biases[0]


def caption(scene, beat):
    return scene.caption(scene.timeline.beats[scene.timeline.index(beat)])


def costs(scene, v, b):
    return -np.log(expit(scene.data.y * (scene.data.X @ v + b)))


@pytest.mark.parametrize(
    ("cue", "share", "penalty"),
    [("weights.turn", 0.5, 1), ("steps.walk", 0.4, 1), ("settle", 1, 1), ("free", 1, 0)],
)
def test_the_ball_and_the_bars_belong_to_the_line_on_screen(scene, cue, share, penalty):
    v, b = line_on_screen(pose(scene, cue, share))
    loss = costs(scene, v, b).sum() + penalty * v @ v / 2
    assert readout(scene, "loss") == pytest.approx([loss], abs=0.051)
    assert scene.drawn("ball")[0].points[0] == pytest.approx(scene.land.view.to_stage([*v, loss]))
    bars, own = np.sort(np.ptp(scene.drawn("bars")[0].points[..., 1], axis=1)), costs(scene, v, b)
    assert bars / bars.sum() == pytest.approx(np.sort(own) / own.sum())


def test_the_surface_is_the_loss_at_the_bias_on_screen(scene):
    _, b = line_on_screen(pose(scene, "settle", 0.3))
    drawn = np.concatenate([mark.points.reshape(-1, 2) for mark in scene.drawn("surface")])
    vectors = scene.land.surface.mesh(b, 1.0).reshape(-1, 3)[::19, :2]
    places = scene.land.view.to_stage([[*v, costs(scene, v, b).sum() + v @ v / 2] for v in vectors])
    assert np.linalg.norm(places[:, None] - drawn, axis=2).min(axis=1).max() < 1e-6


def test_the_column_is_the_costs_with_the_penalty_on_top(scene):
    v, b = line_on_screen(pose(scene, "start"))
    loss = costs(scene, v, b).sum() + v @ v / 2
    assert readout(scene, "loss") == pytest.approx([loss], abs=0.051)
    foot, (low, top) = scene.land.view.to_stage(v)[1], scene.drawn("penalty")[0].points[:, 1]
    assert (top - low) / (top - foot) == pytest.approx(v @ v / 2 / loss)


def on_floor(scene, places):
    """The vectors under stage places, while the floor is seen from above."""
    view = scene.land.view
    origin = view.to_stage((0, 0))
    return (places - origin) @ np.linalg.inv(view.to_stage(np.eye(2)) - origin)


def test_the_rings_are_level(scene):
    _, b = line_on_screen(pose(scene, "start"))
    pose(scene, "slope")
    vectors = on_floor(scene, scene.drawn("levels")[0].points[:, 0])
    losses = np.sort([costs(scene, v, b).sum() + v @ v / 2 for v in vectors])
    rings = np.split(losses, np.flatnonzero(np.diff(losses) > 0.15) + 1)
    assert len(rings) == 8 and max(map(np.ptp, rings)) < 0.2


def test_the_first_step_goes_the_steepest_way(scene):
    v, b = line_on_screen(pose(scene, "start"))
    pose(scene, "slope")
    way = on_floor(scene, scene.drawn("steepest")[0].points[0]) - v
    around = v + 1e-4 * direction(np.radians(np.arange(360)))
    lowest = np.argmin([costs(scene, w, b).sum() + w @ w / 2 for w in around])
    assert unit(way) == pytest.approx(unit(around[lowest] - v), abs=0.01)
    assert unit(line_on_screen(pose(scene, "steps.walk", 0.2))[0] - v) == pytest.approx(unit(way))


@pytest.mark.parametrize("beat", ["settle", "found"])
def test_with_the_penalty_it_settles_on_logistic_regression(scene, beat):
    model = LogisticRegression(tol=1e-10).fit(scene.data.X, scene.data.y)
    v, b = line_on_screen(pose(scene, beat))
    assert [*v, b] == pytest.approx([*model.coef_[0], *model.intercept_], rel=0.01)
    assert "settles" in caption(scene, "settle")


def test_with_no_bias_the_boundary_keeps_to_the_origin():
    scene = opened("descent", no_bias=True)
    model = LogisticRegression(tol=1e-10, fit_intercept=False).fit(scene.data.X, scene.data.y)
    for beat in ("guess", "steps", "free", "settle"):
        v, b = line_on_screen(pose(scene, beat))
        assert b == pytest.approx(0, abs=1e-9)
    assert v == pytest.approx(model.coef_[0], rel=0.01)
    assert readout(scene, "loss") == pytest.approx(
        [costs(scene, v, 0).sum() + v @ v / 2], abs=0.051
    )
    assert "nudge" not in pose(scene, "steps", 0.5).drawn("caption")[0].text
    with pytest.raises(InputError, match="stays at 0"):
        opened("descent", no_bias=True, start="1,1,1")


def test_without_it_the_vector_keeps_growing_and_the_loss_never_rises(scene):
    norms = [readout(pose(scene, "free.run", at), "norm")[0] for at in (0, 0.3, 0.5, 0.7, 1)]
    assert (np.diff(norms) > 0).all() and norms[-1] > 2 * norms[0]
    losses = [readout(pose(scene, "free.run", at), "loss")[0] for at in (0, 0.3, 0.5, 0.7, 1)]
    assert (np.diff(losses) <= 0).all()
    assert "without end" in caption(scene, "free")


def test_claims_that_would_be_false_are_not_made():
    scene = opened("descent", data="clouds", steps=10)
    assert "has yet to settle" in caption(scene, "settle")
    assert "without end" not in caption(scene, "free")


def test_it_can_start_from_zero_where_there_is_no_line():
    scene = opened("descent", start="0,0")
    assert readout(pose(scene, "start"), "loss") == [round(20 * np.log(2), 1)]
    assert not scene.drawn("boundary")
    assert [fault for _ in moments(scene, [1]) for fault in faults(scene)] == []
    with pytest.raises(InputError, match="two entries"):
        opened("descent", start="1")


def test_no_boundary_is_drawn_from_a_vector_that_has_shrunk_to_nothing():
    scene = pose(opened("descent", data="xor"), "free")
    assert not scene.drawn("boundary")
    assert scene.drawn("caption")[0].text.endswith(" 0.")


@pytest.mark.parametrize("share", [0.2, 0.6])
def test_the_bar_rises_at_the_probability_that_is_written(scene, share):
    foot, top = pose(scene, "cost").drawn("graph bar")[0].points
    rising = pose(scene, "cost.read", share).drawn("graph bar")[0].points
    assert rising[:, 0] == pytest.approx(foot[0])
    assert foot[1] < rising[1, 1] < top[1]
