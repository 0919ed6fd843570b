import numpy as np
import pytest
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from perceptron_viz.messages import InputError
from support.scenes import arrow_tip, drawn_points, faults, moments, opened, pose, readout


@pytest.fixture(scope="module")
def scene():
    return opened("descent")


def line_on_screen(scene):
    v = arrow_tip(scene) / scene.arrow.scale
    biases = -drawn_points(scene, "boundary") @ v
    assert biases[0] == pytest.approx(biases[1], abs=1e-9)
    return v, biases[0]


def caption(scene, beat):
    return scene.caption(scene.timeline.beats[scene.timeline.index(beat)])


@pytest.mark.parametrize(
    ("beat", "share", "penalty"),
    [("start", 1, 1), ("steps", 0.2, 1), ("settle", 0.3, 1), ("release", 1, 0), ("free", 0.4, 0)],
)
def test_the_readouts_and_contours_belong_to_the_line_on_screen(scene, beat, share, penalty):
    X, y = scene.data.X, scene.data.y
    v, b = line_on_screen(pose(scene, beat, share))
    loss = (-np.log(expit(y * (X @ v + b))).sum() + penalty * v @ v / 2) / len(y)
    assert readout(scene, "loss") == pytest.approx([loss], abs=5e-4)
    assert readout(scene, "norm") == pytest.approx([np.linalg.norm(v)], abs=5e-3)
    outputs = expit(drawn_points(scene, "contour") @ v + b)
    assert outputs == pytest.approx(np.repeat([0.1, 0.3, 0.7, 0.9], 2))


def test_with_the_penalty_it_settles_on_logistic_regression(scene):
    model = LogisticRegression(tol=1e-10).fit(scene.data.X, scene.data.y)
    v, b = line_on_screen(pose(scene, "settle"))
    assert [*v, b] == pytest.approx([*model.coef_[0], *model.intercept_], rel=0.01)
    assert "settles" in caption(scene, "settle")


def test_without_it_the_vector_keeps_growing_and_the_loss_never_rises(scene):
    norms = [readout(pose(scene, "free", share), "norm")[0] for share in (0, 0.3, 0.5, 0.7, 1)]
    assert (np.diff(norms) > 0).all() and norms[-1] > 2 * norms[0]
    assert (np.diff(scene.drawn("loss curve")[0].points[:, 1]) <= 1e-12).all()
    assert "without end" in caption(scene, "free")


def test_claims_that_would_be_false_are_not_made():
    scene = opened("descent", data="clouds", steps=10)
    assert "has yet to settle" in caption(scene, "settle")
    assert "without end" not in caption(scene, "free")


def test_it_can_start_from_zero_where_there_is_no_line():
    scene = opened("descent", start="0,0")
    assert readout(pose(scene, "start"), "loss") == [0.693]
    assert not scene.drawn("boundary")
    assert [fault for _ in moments(scene) for fault in faults(scene)] == []
    with pytest.raises(InputError, match="two entries"):
        opened("descent", start="1")


def test_no_boundary_is_drawn_from_a_vector_that_has_shrunk_to_nothing():
    scene = pose(opened("descent", data="xor"), "free")
    assert not scene.drawn("boundary")
    assert scene.drawn("caption")[0].text.endswith("to 0.00.")
