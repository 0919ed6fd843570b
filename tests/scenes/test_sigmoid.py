import numpy as np
import pytest
from scipy.special import expit

from perceptron_viz.drawing.lens import raised
from perceptron_viz.drawing.marks import Dots
from support.awkward import as_csv
from support.scenes import arrow_tip, drawn_points, faults, moments, opened, pose, readout

V, B = np.array([2, 2 / 3]), 2.8


@pytest.fixture(scope="module")
def scene():
    return opened("sigmoid")


def on_stage(scene, tag):
    return np.concatenate([mark.points.reshape(-1, 2) for mark in scene.drawn(tag)])


def assert_markers_at(scene, places):
    """Markers come in depth order, so each is matched with the nearest expected place."""
    drawn = on_stage(scene, "points")
    gaps = np.linalg.norm(drawn[:, None] - scene.ramp.view.to_stage(places), axis=2)
    assert len(drawn) == len(places)
    assert max(gaps.min(axis=0).max(), gaps.min(axis=1).max()) < 1e-9


def behind(scene, v):
    """How the ruler has been moved from the origin."""
    return scene.ramp.back * np.array([-v[1], v[0]]) / np.linalg.norm(v)


def over_ruler(scene, points, v):
    """The places on the ruler and the heights of stage points in the curve's upright plane."""
    u = v / np.linalg.norm(v)
    start = np.append(behind(scene, v), 0)
    origin, along, up = scene.ramp.view.to_stage(start + np.array([(0, 0, 0), (*u, 0), (0, 0, 1)]))
    distances, heights = np.linalg.solve(np.transpose([along, up] - origin), (points - origin).T)
    return np.outer(distances, u), heights


def feet(X, v):
    return np.outer(X @ v, v) / (v @ v)


def test_it_opens_on_the_plane_itself(scene):
    pose(scene, "ruler")
    assert np.sort(drawn_points(scene, "points"), 0) == pytest.approx(np.sort(scene.data.X, 0))
    assert arrow_tip(scene) == pytest.approx(V)
    assert drawn_points(scene, "boundary")[0] @ V + B == pytest.approx([0, 0], abs=1e-9)


def test_each_point_lands_over_its_foot_at_the_sigmoid_of_its_score(scene):
    X = scene.data.X
    assert_markers_at(pose(scene, "land"), raised(feet(X, V) + behind(scene, V), expit(X @ V + B)))
    assert_markers_at(pose(scene, "surface"), raised(X, expit(X @ V + B)))


@pytest.mark.parametrize("share", [0.3, 0.45, 0.6])
def test_a_rising_point_is_over_its_foot_and_never_above_the_curve(scene, share):
    places, heights = over_ruler(pose(scene, "land.rise", share), on_stage(scene, "points"), V)
    assert np.sort(places @ V) == pytest.approx(np.sort(scene.data.X @ V))
    shares = heights / expit(places @ V + B)
    assert shares.min() > -1e-6 and shares.max() < 1 + 1e-6
    assert ((shares > 0.05) & (shares < 0.95)).any()


@pytest.mark.parametrize(("beat", "share"), [("bias", 0.6), ("bias", 1), ("back.slide", 0.5)])
def test_a_change_of_bias_slides_the_curve_and_the_points_keep_their_feet(scene, beat, share):
    first, b = readout(pose(scene, beat, share), "bias")
    assert first == B
    assert b < B - 0.3
    for tag in ("curve", "points"):
        places, heights = over_ruler(scene, on_stage(scene, tag), V)
        assert heights == pytest.approx(expit(places @ V + b), abs=0.002)
    assert np.sort(places @ V) == pytest.approx(np.sort(scene.data.X @ V))


@pytest.mark.parametrize("options", [{}, {"data": "penguins"}])
def test_the_bias_changes_the_close_call_and_not_the_clear_case(options):
    scene = opened("sigmoid", **options)
    before, after = (
        [float(mark.text) for mark in pose(scene, beat).drawn("output")]
        for beat in ("land", "bias")
    )
    assert after[0] < 0.5 < before[0] < 0.8 and min(before[1], after[1]) > 0.95


@pytest.mark.parametrize("share", [0.45, 0.6, 0.75])
def test_points_keep_their_heights_as_the_surface_spreads(scene, share):
    X, spread = scene.data.X, share**2 * (3 - 2 * share)
    under = (1 - spread) * (feet(X, V) + behind(scene, V)) + spread * X
    assert_markers_at(pose(scene, "surface.spread", share), raised(under, expit(X @ V + B)))


def test_the_curve_stands_behind_every_point(scene):
    pose(scene, "curve")
    left = np.array([-V[1], V[0]])
    assert (scene.data.X @ left).max() < behind(scene, V) @ left


def test_a_point_just_past_the_boundary(tmp_path):
    file = tmp_path / "points.csv"
    file.write_text(as_csv([(2.25, 0, 1), (-4, 1, 0), (-3, -1, 0)]))
    scene = opened("sigmoid", data=str(file), scale="raw", vector="1,0", bias=-2)
    assert drawn_points(pose(scene, "ruler"), "boundary")[0, :, 0] == pytest.approx([2, 2])
    assert readout(pose(scene, "point.score"), "score") == [0.25]
    assert readout(pose(scene, "point"), "output") == [0.56]
    _, heights = over_ruler(scene, on_stage(scene, "example height")[1:], np.array([1.0, 0]))
    assert heights == pytest.approx([0.562], abs=5e-4)


def test_a_very_long_vector_gives_a_step_and_few_ticks():
    scene = opened("sigmoid", vector="1000,0", bias=2500)
    assert [fault for _ in moments(scene, [1]) for fault in faults(scene)] == []
    _, heights = over_ruler(pose(scene, "land"), on_stage(scene, "points"), np.array([1.0, 0]))
    assert np.sort(heights) == pytest.approx(
        np.sort(expit(scene.data.X[:, 0] * 1000 + 2500)), abs=1e-9
    )
    assert set(heights.round(3)) == {0, 1}
    assert 3 <= len(scene.drawn("ruler number")) <= 12


@pytest.mark.parametrize("azimuth", [-12, 168, 60, -120])
def test_from_any_side_the_floor_covers_nothing_that_stands_on_it(azimuth):
    scene = opened("sigmoid", azimuth=azimuth, data="strips")
    floor = {"floor", "grid", "axes", "floor boundary"}
    for beat in ("curve", "feet.carry", "boundary"):
        marks = pose(scene, beat).stage.marks
        last = max(index for index, mark in enumerate(marks) if mark.tag in floor)
        under = {mark.tag for mark in marks[:last]}
        assert not under & {"points", "curve", "veil", "surface"}
        assert faults(scene) == []


def test_points_on_the_slope_that_faces_away_are_behind_the_surface():
    scene = pose(opened("sigmoid", azimuth=80), "surface")
    marks = scene.stage.marks
    skins = [index for index, mark in enumerate(marks) if mark.tag == "surface"]
    hidden = [m.points for m in marks[: skins[-1]] if isinstance(m, Dots) and m.tag == "points"]
    behind, X = np.concatenate(hidden), scene.data.X
    places = scene.ramp.view.to_stage(raised(X, expit(X @ V + B)))
    is_behind = (np.linalg.norm(places[:, None] - behind, axis=2) < 1e-9).any(axis=1)
    assert len(skins) == 3
    assert (X[is_behind] @ V).max() < (X[~is_behind] @ V).min()


def test_only_a_default_line_is_lengthened_to_show_the_bends():
    scene = opened("sigmoid", data="and")
    assert np.ptp(scene.data.X @ scene.line.vector) > 9
    assert opened("sigmoid", data="and", vector="0.1,0").line.vector == pytest.approx([0.1, 0])


def test_a_boundary_far_out_of_view_leaves_a_level_surface():
    scene = pose(opened("sigmoid", vector="1,1", bias=1e6), "boundary.half")
    assert_markers_at(scene, raised(scene.data.X, 1))
    assert scene.drawn("surface") and not scene.drawn("half")


def test_the_arrow_and_the_numbers_are_painted_over_a_crowd():
    scene = opened("sigmoid", data="penguins")
    for beat, tag in (("ruler", "arrow"), ("ruler", "ruler number")):
        tags = [mark.tag for mark in pose(scene, beat).stage.marks]
        assert not {"surface", "points"} & set(tags[tags.index(tag) :])


def test_the_line_at_one_half_is_pressed_onto_the_boundary(scene):
    view = pose(scene, "boundary.half").ramp.view
    origin, *axes = view.to_stage([(0, 0, 0.5), (1, 0, 0.5), (0, 1, 0.5)])
    ends = np.linalg.solve(np.transpose(axes - origin), (on_stage(scene, "half") - origin).T).T
    assert ends @ V == pytest.approx([-B, -B])
    assert drawn_points(pose(scene, "boundary"), "boundary")[0] @ V == pytest.approx([-B, -B])
    assert_markers_at(scene, raised(scene.data.X, 0))


def test_the_height_of_a_half_is_said_to_be_above_the_boundary_and_not_past_it(scene):
    beat = scene.timeline.beats[scene.timeline.index("back")]
    assert scene.caption(beat).startswith("Directly above the boundary")
