import numpy as np
import pytest
from scipy.special import expit

from support.rulers import on_stage, read_ruler
from support.scenes import by_class, equation, faults, numbers_in, opened, pose, readout

V = np.array([1, 1 / 3])
REFERENCES = {"identity": lambda s: s, "step": lambda s: 1.0 * (s >= 0), "sigmoid": expit}


def outputs(scene):
    """The points' heights over the ruler, read against the highest numbered level."""
    base = scene.drawn("ruler")[0].points[0, 1]
    level = max(numbers_in(mark.text)[0] for mark in scene.drawn("level"))
    top = on_stage(scene, "level line")[..., 1].max()
    return (on_stage(scene, "points")[:, 1] - base) * level / (top - base)


@pytest.fixture(scope="module")
def scene():
    return opened("activation")


def test_readings_hold_while_the_ruler_turns_level(scene):
    for share in (0, 0.3, 0.6, 1):
        readings = read_ruler(pose(scene, "level", share), on_stage(scene, "points"))
        assert readings == pytest.approx(by_class(scene.data) @ V)
    (left, first), (right, second) = scene.drawn("ruler")[0].points
    assert first == pytest.approx(second) and left < right


def test_each_activation_takes_its_turn(scene):
    for beat, g in zip(("rise", "step", "sigmoid"), REFERENCES.values(), strict=True):
        assert outputs(pose(scene, beat)) == pytest.approx(g(by_class(scene.data) @ V))


@pytest.mark.parametrize("beat", ["step", "sigmoid", "bias"])
def test_points_stay_on_the_graph_as_it_changes(scene, beat):
    x, y = on_stage(pose(scene, beat, 0.55), "points").T
    assert y == pytest.approx(np.interp(x, *scene.drawn("graph")[0].points.T), abs=0.005)


@pytest.mark.parametrize("name", REFERENCES)
def test_the_bias_shifts_the_graph_and_not_the_points(name):
    scene = opened("activation", activation=name)
    products = by_class(scene.data) @ V
    for share in (0.3, 0.55, 1):
        pose(scene, "bias.slide", share)
        assert read_ruler(scene, on_stage(scene, "points")) == pytest.approx(products)
        b = -read_ruler(scene, on_stage(scene, "shift"))[0]
        assert b == pytest.approx(readout(scene, "bias")[0], abs=0.005)
        assert readout(scene, "slide") == pytest.approx([-b], abs=0.005)
        assert outputs(scene) == pytest.approx(REFERENCES[name](products + b))
    assert readout(scene, "bias") == [1.2]


def test_a_point_just_past_the_boundary():
    data = (np.array([(-1, 1), (2.25, 0)]), [0, 1])
    scene = opened("activation", data=data, scale="raw", vector="1,0", bias=-2, start=0)
    assert outputs(pose(scene, "bias"))[1] == pytest.approx(0.562, abs=5e-4)


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_a_huge_vector_saturates_quietly():
    scene = pose(opened("activation", vector="1000,0"), "bias")
    assert set(outputs(scene).round(6)) == {0, 1}
    assert faults(scene) == [] and 2 <= len(scene.drawn("ruler number")) <= 12


def test_the_points_stay_in_view_through_half_a_turn():
    scene = opened("activation", vector="-1,0")
    assert [fault for k in range(11) for fault in faults(pose(scene, "level", k / 10))] == []


def test_the_points_go_home_to_the_boundary(scene):
    places = scene.plane.from_stage(on_stage(pose(scene, "home"), "points"))
    assert places == pytest.approx(by_class(scene.data))
    ends = scene.plane.from_stage(on_stage(scene, "boundary"))
    assert ends @ V == pytest.approx([-1.2, -1.2])


@pytest.mark.parametrize(
    ("course", "low", "tie"),
    [
        ({}, 0, 1),
        ({"course": "textbook"}, 0, 1),
        ({"course": "theta"}, -1, 1),
        ({"rule": "error", "ties": "negative"}, 0, 0),
        ({"rule": "error", "labels": "-1,1", "ties": "negative"}, -1, -1),
    ],
)
def test_the_step_follows_the_courses_labels_and_ties(course, low, tie):
    data = (np.array([(-2, 1), (0, 0), (2, 1)]), [0, 1, 1])
    scene = opened("activation", data=data, scale="raw", vector="1,0", bias=1, start=0, **course)
    assert outputs(pose(scene, "step")) == pytest.approx([low, tie, 1])
    assert [numbers_in(mark.text)[0] for mark in scene.drawn("level")] == [low, 1]
    assert readout(scene, "count") == [int(tie != 1)]
    rule = equation(scene, "rule")
    assert numbers_in(rule) == [1, 0, low] and (">=" in rule or "≥" in rule) == (tie == 1)
    assert numbers_in(equation(pose(scene, "level"), "rule")) == [low, 1]
    assert outputs(pose(scene, "sigmoid")) == pytest.approx(expit([-2, 0, 2]))


@pytest.mark.parametrize(("beat", "name"), [("rise", "identity"), ("step",) * 2, ("sigmoid",) * 2])
def test_the_example_is_worked_out_truly(scene, beat, name):
    (s,) = read_ruler(pose(scene, beat), on_stage(scene, "rings"))
    assert readout(scene, "example") == pytest.approx([s, REFERENCES[name](s)], abs=0.005)


@pytest.mark.parametrize(
    "options", [{}, {"data": "strips"}, {"data": "penguins"}, {"data": "iris", "scale": "raw"}]
)
def test_the_step_gives_both_outputs(options):
    scene = opened("activation", **options)
    assert 0.1 <= outputs(pose(scene, "step")).mean() <= 0.9
    final = expit(by_class(scene.data) @ scene.line.vector + scene.line.bias)
    assert np.sort(outputs(pose(scene, "bias"))) == pytest.approx(np.sort(final))


@pytest.mark.parametrize("options", [{}, {"data": "penguins"}])
def test_the_bias_mends_the_mistakes_that_are_ringed(options):
    scene, counts = opened("activation", **options), []
    v, b = scene.line
    for beat, bias in (("step", b - scene.shift), ("bias", b)):
        products = scene.data.X @ v
        wrong = np.sort(products[(products + bias >= 0) != (scene.data.y > 0)])
        ringed = read_ruler(pose(scene, beat), on_stage(scene, "mistakes")) - b + scene.shift
        assert np.sort(ringed) == pytest.approx(wrong)
        counts.append(len(wrong))
        assert readout(scene, "count") == counts
    assert counts[1] < counts[0]


def test_the_example_crosses_to_its_own_side(scene):
    (s,) = read_ruler(pose(scene, "bias"), on_stage(scene, "rings"))
    assert readout(scene, "example") == pytest.approx([expit(s + 1.2)], abs=0.005)
    worked = numbers_in(equation(scene, "rule"))
    assert worked == pytest.approx([s, 1.2, expit(s + 1.2)], abs=0.005)
    cut = scene.drawn("side")[1].points[:, 0].min()
    assert cut == pytest.approx(on_stage(scene, "half")[0, 0])
    assert s < 0 and on_stage(scene, "rings")[0, 0] > cut
