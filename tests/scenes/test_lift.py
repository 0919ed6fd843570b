import itertools

import numpy as np
import pytest
from scipy.spatial import Delaunay

from perceptron_viz.drawing.lens import raised
from support.scenes import faults, moments, opened, pose, readout

V = np.array([1.0, 1.0])


@pytest.fixture(scope="module")
def scene():
    return opened("lift", bias=-1.2, bias_to=-2.4)


def on_plane(scene, points, plane):
    """Where the lines of sight through stage points meet the plane n·p + d = 0, given as (n, d)."""
    view = scene.sheet.view
    right, up, towards = view.framing.camera.axes
    seen = (points.reshape(-1, 2) - view.framing.centre) / view.framing.scale
    stretch = view.stretch_in(view.framing)
    targets = view.pivot + seen @ [right, up] / stretch
    eye = view.pivot + towards / stretch * view.radius / view.framing.camera.perspective
    rays = targets - eye
    return targets - rays * ((targets @ plane[:3] + plane[3]) / (rays @ plane[:3]))[:, None]


def on_stage(scene, tag):
    return np.concatenate([mark.points.reshape(-1, 2) for mark in scene.drawn(tag)])


def test_the_data_rises_straight_up_to_height_one(scene):
    places = on_plane(pose(scene, "rise"), on_stage(scene, "points"), np.array([0, 0, 1, -1]))
    assert np.sort(places, 0) == pytest.approx(np.sort(raised(scene.data.X, 1), 0))


@pytest.mark.parametrize(
    ("beat", "share"), [("cut", 1), ("upright.camera", 0.3), ("upright.camera", 0.6)]
)
def test_the_plane_normal_to_the_arrow_cuts_the_sheet_in_the_boundary(scene, beat, share):
    pose(scene, beat, share)
    normal = np.append(V, -1.2)
    if beat != "cut":
        assert on_stage(scene, "normal")[0] == pytest.approx(scene.sheet.view.to_stage(normal))
    cut = on_plane(scene, on_stage(scene, "cut"), np.array([0, 0, 1, -1]))
    assert cut @ normal == pytest.approx([0, 0], abs=1e-9)
    corners = on_plane(scene, on_stage(scene, "blade"), np.append(normal, 0))
    for end in cut:
        assert np.linalg.norm(corners - end, axis=1).min() < 1e-6
    assert np.isclose(corners[:, 2], 0).any()


@pytest.mark.parametrize("cue", ["upright.turn", "tilt.turn"])
def test_the_turning_plane_stays_square_to_the_arrow(scene, cue):
    normal = np.array(readout(pose(scene, cue, 0.5), "normal name"))
    assert on_stage(scene, "normal")[0] == pytest.approx(
        scene.sheet.view.to_stage(normal), abs=0.02
    )
    cut = on_plane(scene, on_stage(scene, "cut"), np.array([0, 0, 1, -1]))
    assert cut @ normal == pytest.approx([0, 0], abs=0.01)


def test_it_rests_at_exact_biases(scene):
    biases = [
        readout(pose(scene, beat), "normal name")[2:] for beat in ("plane", "upright", "tilt")
    ]
    assert biases == [[-1.2], [0], [-2.4]]


@pytest.mark.parametrize("azimuth", [-40, 140])
def test_the_cutting_plane_veils_a_point_only_where_it_is_nearer(azimuth):
    scene = pose(opened("lift", azimuth=azimuth, bias=0), "cut")
    marks, towards = scene.stage.marks, scene.sheet.view.framing.camera.axes[2]
    blades = [mark for mark in marks if mark.tag == "blade"]
    outcomes = set()
    for dots, blade in itertools.product(scene.drawn("points"), blades):
        places = dots.points[Delaunay(blade.points).find_simplex(dots.points) >= 0]
        on_blade = on_plane(scene, places, np.array([*V, 0, 0]))
        gaps = (on_blade - on_plane(scene, places, np.array([0, 0, 1, -1]))) @ towards
        veiled = marks.index(blade) > marks.index(dots)
        outcomes |= {(bool(gap > 0), veiled) for gap in gaps if abs(gap) > 1e-9}
    assert outcomes == {(True, True), (False, False)}


def test_data_too_large_for_a_true_height_says_so():
    scene = opened("lift", data="penguins", scale="raw")
    assert [fault for _ in moments(scene, [1]) for fault in faults(scene)] == []
    for beat in ("cut", "tilt"):
        assert any("not to scale" in mark.text for mark in pose(scene, beat).drawn("label"))
    # The right angle is true of what is drawn.
    sheet, (v, b) = scene.sheet, scene.line
    in_plane = np.append(-b * v / (v @ v), 1)
    tip, up = (way * sheet.view.stretch for way in (sheet.tip(b), in_plane))
    assert tip @ up / np.linalg.norm(tip) / np.linalg.norm(up) == pytest.approx(0, abs=1e-9)


def test_the_boundary_of_the_floor_rises_onto_the_cut(scene):
    boundary = on_plane(pose(scene, "cut"), on_stage(scene, "floor boundary"), np.eye(4)[2])
    assert boundary[:, :2] @ V == pytest.approx(1.2)
    assert on_stage(scene, "raised boundary") == pytest.approx(on_stage(scene, "cut"))


def test_the_camera_holds_still_while_the_bias_changes(scene):
    moments = [("upright.turn", 0.1), ("upright", 1), ("tilt", 1)]
    first, *others = (on_stage(pose(scene, *moment), "points") for moment in moments)
    for places in others:
        assert np.sort(places, 0) == pytest.approx(np.sort(first, 0))


def test_it_ends_on_the_picture_that_it_began_with(scene):
    first = on_stage(pose(scene, "one"), "points"), on_stage(scene, "boundary")
    last = on_stage(pose(scene, "back"), "points"), on_stage(scene, "boundary")
    for before, after in zip(first, last, strict=True):
        assert np.sort(after, 0) == pytest.approx(np.sort(before, 0))
