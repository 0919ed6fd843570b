import numpy as np
import pytest

from support.rulers import read_ruler
from support.scenes import (
    ASPECTS,
    arrow_tip,
    drawn_points,
    faults,
    numbers_in,
    opened,
    pose,
    readout,
)


def column(scene, index):
    return [numbers_in(mark.text)[0] for mark in scene.drawn(f"column {index}")]


@pytest.fixture(scope="module")
def scene():
    return opened("neuron", vector="2,-0.5", bias=-1.5, point="1.5,2")


def test_the_wires_carry_the_arrow(scene):
    pose(scene, "weights")
    assert [mark.text for mark in scene.drawn("weight")] == ["2", "−0.5"]
    assert arrow_tip(scene) == pytest.approx((2, -0.5))


def shadows(scene, tag):
    """The ruler's readings at the tips of the arrows that have fallen on it."""
    return [scene.plane.from_stage(mark.points[0]) @ (2, -0.5) for mark in scene.drawn(tag)]


def test_a_unit_step_covers_its_weight_on_the_ruler(scene):
    assert shadows(pose(scene, "units"), "unit") == pytest.approx([2, -0.5])
    assert [mark.text for mark in scene.drawn("step")] == ["2", "−0.5"]


def test_each_product_is_its_inputs_unit_steps_along_the_ruler(scene):
    pose(scene, "multiply")
    assert [mark.text for mark in scene.drawn("step")] == ["1.5 × 2", "2 × (−0.5)"]
    assert shadows(scene, "shadow 1") == pytest.approx([2, 3])
    assert shadows(scene, "shadow 2") == pytest.approx([2.5, 2])


def test_the_bias_arrow_follows_the_rulers_zero_and_is_as_long_as_it_says(scene):
    (shift,) = pose(scene, "bias").drawn("shift")
    tip, tail = shift.points[0], shift.points[3:5].mean(axis=0)
    assert [read_ruler(scene, end) for end in (tail, tip)] == pytest.approx([-1.5, 0])
    assert readout(scene, "shift name") == [1.5]


def test_the_point_rests_on_the_boundary(scene):
    (x,) = drawn_points(pose(scene, "move"), "probe")
    assert np.vstack([x, drawn_points(scene, "boundary")]) @ (2, -0.5) == pytest.approx(1.5)
    assert column(scene, 2) + column(scene, 3) == [0, 0.5]


def test_the_plane_is_painted_with_the_output(scene):
    (paint,) = pose(scene, "light").drawn("outputs")
    assert paint.points == pytest.approx(scene.plane.box.corners)
    scores = np.interp(paint.stops[:, 0], (0, 1), scene.plane.from_stage(paint.ends) @ (2, -0.5))
    strengths = paint.stops[:, 4] * (1 + np.exp(1.5 - scores))
    assert strengths == pytest.approx(strengths[0])


def test_a_node_holds_a_letter_until_its_number_has_arrived(scene):
    for count, beat in enumerate(["weights", "inputs", "sum", "bias", "activation"]):
        pose(scene, beat)
        assert [bool(column(scene, k)) for k in range(4)] == [k < count for k in range(4)]
        assert len(scene.drawn("letter")) == [5, 3, 2, 1, 0][count]


def test_the_coordinates_fly_from_the_plane_to_the_inputs(scene):
    leg = pose(scene, "inputs.legs").drawn("leg")[0].box.at()
    assert column(pose(scene, "inputs.fly", 0.05), 0) == [1.5]
    assert np.hypot(*(scene.drawn("column 0")[0].box.at() - leg)) < 0.3
    node = pose(scene, "inputs").drawn("node")[0].points[0]
    assert scene.drawn("column 0")[0].box.at() == pytest.approx(node, abs=0.05)


def test_the_products_add_up(scene):
    assert [mark.text for mark in pose(scene, "sum").drawn("step")] == ["3", "−1"]
    assert column(scene, 1) == readout(scene, "reading") == [2]
    assert column(pose(scene, "bias"), 2) == readout(scene, "reading") == [0.5]


@pytest.mark.parametrize("aspect", ASPECTS)
def test_the_bias_is_named_and_lies_on_no_wire(aspect):
    scene = pose(opened("neuron", size=ASPECTS[aspect]), "move")
    (bias,), weights = scene.drawn("bias"), scene.drawn("weight")
    assert bias.opacity > 0.9 and bias.colour not in [weight.colour for weight in weights]
    assert bias.box.top < scene.drawn("wire")[-1].points[:, 1].min() - 0.5
    assert [mark.opacity > 0.9 for mark in scene.drawn("heading") if mark.text == "bias"] == [True]


@pytest.mark.parametrize("share", [0.2, 0.4, 0.5, 1])
def test_the_reading_agrees_with_the_ruler_while_it_slides(scene, share):
    (foot,) = pose(scene, "bias.slide", share).drawn("foot")[0].points
    assert readout(scene, "reading")[0] == pytest.approx(read_ruler(scene, foot), abs=0.006)


@pytest.mark.parametrize("share", [0, 0.15, 0.3, 0.6, 0.7, 1])
def test_the_diagram_keeps_step_with_the_moving_point(scene, share):
    pose(scene, "move.go", share)
    (x,), (foot,) = (drawn_points(scene, tag) for tag in ("probe", "mark"))
    dot = 2 * x[0] - 0.5 * x[1]
    output = 1 / (1 + np.exp(1.5 - dot))
    written = [value for index in range(4) for value in column(scene, index)]
    assert written == pytest.approx([*x, dot, dot - 1.5, output], abs=0.0051)
    assert foot == pytest.approx(dot * np.array([2, -0.5]) / 4.25)


def test_the_curve_stands_on_the_ruler_and_gives_the_output(scene):
    (top,) = pose(scene, "activation").drawn("landing")[0].points
    curve = drawn_points(scene, "graph")
    heights = curve[:, 1] * (1 + np.exp(1.5 - curve[:, 0] * np.hypot(2, 0.5)))
    assert heights == pytest.approx(heights[0])
    assert read_ruler(scene, top) == pytest.approx(0.5)
    assert scene.plane.from_stage(top)[1] / heights[0] == pytest.approx(1 / (1 + np.exp(-0.5)))


@pytest.mark.parametrize(
    ("rule", "below", "tie"),
    [
        ({}, 0, 1),
        ({"rule": "error"}, 0, 1),
        ({"rule": "error", "ties": "negative"}, 0, 0),
        ({"rule": "error", "labels": "-1,1"}, -1, 1),
        ({"rule": "error", "labels": "-1,1", "ties": "negative"}, -1, -1),
    ],
)
def test_a_step_follows_the_courses_labels_and_ties(rule, below, tie):
    scene = pose(opened("neuron", activation="step", point="-1,0.5", **rule), "activation")
    assert column(scene, 3) == readout(scene, "output") == [below] and faults(scene) == []
    heights = drawn_points(scene, "graph")[:, 1]
    assert heights[0] / heights[-1] == pytest.approx(below)
    assert column(pose(scene, "move"), 3) == [tie]
    assert readout(scene, "caption") == [0, tie]


@pytest.mark.parametrize(("name", "output"), [("sigmoid", 0.56), ("step", 1), ("identity", 0.25)])
def test_a_point_just_past_the_boundary(name, output):
    scene = opened("neuron", vector="1,0", bias=-2, point="2.25,0", activation=name)
    pose(scene, "activation")
    assert column(scene, 3) == [output]
    assert drawn_points(pose(scene, "move"), "boundary")[:, 0] == pytest.approx(2)


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_a_huge_vector_saturates_quietly():
    scene = pose(opened("neuron", vector="1000,0", point="1,1"), "activation")
    assert column(scene, 3) == [1] and faults(scene) == []


def test_a_far_outlier_sets_neither_the_point_nor_the_arrows_length():
    X = np.random.default_rng(0).standard_normal((40, 2)) / 2 + [(1, 0), (3, 4)] * 20
    X[1] = (150, 300)
    scene = pose(opened("neuron", data=(X, [0, 1] * 20), vector="0.6,0.8"), "bias")
    assert arrow_tip(scene) == pytest.approx((0.6, 0.8)) and max(column(scene, 0)) < 10


def test_on_the_penguins_the_reading_has_room():
    scene = opened("neuron", data="penguins")
    assert readout(pose(scene, "activation"), "reading")[0] > 0
    for beat, share in (("sum", 1), ("activation", 1), ("move", 0.5), ("move", 1)):
        (reading,) = pose(scene, beat, share).drawn("reading")
        assert reading.opacity > 0.9 and scene.drawn("ruler number") and faults(scene) == []
