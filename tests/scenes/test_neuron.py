import numpy as np
import pytest

from support.scenes import arrow_tip, drawn_points, faults, numbers_in, opened, pose, readout


def column(scene, index):
    return [numbers_in(mark.text)[0] for mark in scene.drawn(f"column {index}")]


@pytest.fixture(scope="module")
def scene():
    return opened("neuron", vector="2,-0.5", bias=-1.5, point="1.5,2")


def test_the_wires_carry_the_arrow(scene):
    pose(scene, "weights")
    assert [mark.text for mark in scene.drawn("weight")] == ["2.0", "−0.5"]
    assert arrow_tip(scene) == pytest.approx((2, -0.5))


def test_each_product_is_a_step_along_the_ruler(scene):
    pose(scene, "multiply")
    assert [mark.text for mark in scene.drawn("product")] == ["3.00", "−1.00"]
    tips = [scene.plane.from_stage(mark.points[0]) for mark in scene.drawn("shadow")]
    assert np.array(tips) @ (2, -0.5) == pytest.approx([3, 2])


def test_a_node_is_empty_until_its_number_has_arrived(scene):
    for count, beat in enumerate(["weights", "inputs", "sum", "bias", "activation"]):
        pose(scene, beat)
        assert [bool(column(scene, k)) for k in range(4)] == [k < count for k in range(4)]


@pytest.mark.parametrize("share", [0.2, 0.4, 0.5, 1])
def test_the_reading_agrees_with_the_ruler_while_it_slides(scene, share):
    pose(scene, "bias", share)
    (foot,) = drawn_points(scene, "foot")
    ticks = drawn_points(scene, "ruler ticks").mean(axis=1)
    offsets = readout(scene, "reading")[0] + (ticks - foot) @ (2, -0.5)
    assert offsets == pytest.approx(offsets.round(), abs=0.006)


@pytest.mark.parametrize("share", [0, 0.15, 0.3, 0.6, 0.7, 1])
def test_the_diagram_keeps_step_with_the_moving_point(scene, share):
    pose(scene, "move", share)
    (x,), (foot,), (top,) = (drawn_points(scene, tag) for tag in ("probe", "foot", "landing"))
    dot = 2 * x[0] - 0.5 * x[1]
    output = 1 / (1 + np.exp(1.5 - dot))
    written = [value for index in range(4) for value in column(scene, index)]
    assert written == pytest.approx([*x, dot, dot - 1.5, output], abs=0.0051)
    assert foot == pytest.approx(dot * np.array([2, -0.5]) / 4.25)
    assert top - foot == pytest.approx(output * scene.geometry.up)


@pytest.mark.parametrize(("name", "output"), [("sigmoid", 0.56), ("step", 1), ("identity", 0.25)])
def test_a_point_just_past_the_boundary(name, output):
    scene = opened("neuron", vector="1,0", bias=-2, point="2.25,0", activation=name)
    pose(scene, "activation")
    assert column(scene, 3) == [output]
    assert drawn_points(scene, "boundary")[:, 0] == pytest.approx(2)


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_a_huge_vector_saturates_quietly():
    scene = pose(opened("neuron", vector="1000,0", point="1,1"), "activation")
    assert column(scene, 3) == [1] and faults(scene) == []


def test_on_the_penguins_the_reading_has_room():
    scene = opened("neuron", data="penguins")
    assert readout(pose(scene, "activation"), "reading")[0] > 0
    for beat, share in (("sum", 1), ("activation", 1), ("move", 0.5), ("move", 1)):
        (foot,) = pose(scene, beat, share).drawn("foot")[0].points
        numbers = scene.drawn("ruler number")
        assert numbers and min(np.hypot(*(mark.box.at() - foot)) for mark in numbers) > 0.45
