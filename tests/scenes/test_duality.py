import numpy as np
import pytest

from perceptron_viz.messages import InputError
from support.scenes import arrow_tip, drawn_points, faults, moments, opened, pose, readout


def tips(scene, tag):
    return np.array([scene.plane.from_stage(mark.points[0]) for mark in scene.drawn(tag)])


@pytest.fixture(scope="module")
def scene():
    return opened("duality")


@pytest.mark.parametrize("share", [0, 0.45, 0.6, 1])
def test_the_dots_stay_evenly_spaced(scene, share):
    dots = drawn_points(pose(scene, "map", share), "dots")
    assert np.diff(dots, 2, axis=0) == pytest.approx(0)
    assert np.linalg.norm(dots[1] - dots[0]) > 0.5
    if share == 1:
        assert dots == pytest.approx(drawn_points(scene, "ghosts") @ [(2, 0), (1, 0)])


def test_the_basis_lands_on_2_and_1_and_so_the_point_on_11(scene):
    pose(scene, "basis")
    assert [tips(scene, f"basis {axis}")[0, 0] for axis in (0, 1)] == pytest.approx([2, 1])
    pose(scene, "point")
    assert tips(scene, "steps 0")[:, 0] == pytest.approx([2, 4, 6, 8])
    assert tips(scene, "steps 1")[:, 0] == pytest.approx([9, 10, 11])
    assert drawn_points(scene, "landing")[0] == pytest.approx((11, 0))
    assert readout(scene, "working") == [4, 2, 3, 1, 11]


def test_the_matrix_tips_from_a_row_into_a_column(scene):
    first, second = (mark.box.at() for mark in pose(scene, "point").drawn("entry"))
    assert first[0] < second[0] and first[1] == pytest.approx(second[1])
    first, second = (mark.box.at() for mark in pose(scene, "tip").drawn("entry"))
    assert first[1] > second[1] and first[0] == pytest.approx(second[0])
    assert arrow_tip(scene) == pytest.approx((2, 1))


@pytest.mark.parametrize(
    ("vector", "point"), [((2, 1), (4, 3)), ((-1.5, 3), (2.5, -1)), ((0, -10), (-10, 0.1))]
)
def test_the_map_is_the_projection_and_its_sign_follows_the_angle(vector, point):
    scene, v = opened("duality", vector=vector, point=point), np.array(vector)
    assert [fault for _ in moments(scene, (0.5, 1)) for fault in faults(scene)] == []
    assert drawn_points(pose(scene, "project"), "landing")[0] == pytest.approx(
        v * (v @ point) / (v @ v)
    )
    for beat, sign in (("same", 1), ("across", 0), ("opposite", -1)):
        for share in (0.3, 1):
            x = arrow_tip(pose(scene, beat, share), "point arrow")
            assert readout(scene, "product") == pytest.approx([v @ x], abs=0.051)
        assert np.sign(readout(scene, "product")) == sign


@pytest.mark.parametrize("options", [{"vector": "0,0"}, {"point": "0,0"}, {"point": "400,3"}])
def test_what_does_not_fit_the_grid_is_refused(options):
    with pytest.raises(InputError, match=r"from 0\.1 to 10"):
        opened("duality", **options)


@pytest.mark.parametrize("point", [(4, 3), (4, -1)])
def test_a_right_angle_is_marked_as_one(point):
    scene = pose(opened("duality", point=point), "across")
    first, _, last = drawn_points(scene, "right angle")
    legs = {tuple(np.round(leg / np.hypot(*leg), 6)) for leg in (first, last)}
    tips = (arrow_tip(scene), arrow_tip(scene, "point arrow"))
    assert legs == {tuple(np.round(tip / np.hypot(*tip), 6)) for tip in tips}
    assert not scene.drawn("angle") and not pose(scene, "same").drawn("right angle")
