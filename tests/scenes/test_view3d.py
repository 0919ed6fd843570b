"""The 3-D view that scenes share: its projection, its fit and its depth order."""

import math
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.depth import inside
from perceptron_viz.drawing.lens import Viewpoint, raised
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.theme import THEMES
from perceptron_viz.parts.camera3d import Camera3D
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.panel import Panel
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.view3d import View3D

FLOOR = Box(-2, -1, 5, 3).corners
WHITE = (1.0, 1.0, 1.0)
cameras = st.builds(
    Viewpoint,
    st.floats(-math.pi, math.pi),
    st.floats(0.2, 1.4),
    st.floats(0, 0.3),
    st.floats(0.5, 1.5),
)


def views():
    stage = Stage(Box(-7, -4, 7, 4), THEMES["dark"])
    plane = Plane(stage, stage.area, FLOOR, numbered=False)
    return plane, View3D(stage, stage.area, FLOOR, raised(FLOOR, 1), height=2)


def test_from_above_it_is_the_plane():
    plane, view = views()
    view.look(view.over(plane))
    assert view.to_stage(raised(FLOOR, 0.7)) == pytest.approx(plane.to_stage(FLOOR))


@given(cameras)
def test_a_move_keeps_everything_in_the_box(camera):
    plane, view = views()
    move = view.move(view.over(plane), view.fit(camera))
    for progress in np.linspace(0, 1, 57):
        view.look(move(progress))
        seen = Box.around(view.to_stage(view.content))
        assert min(np.subtract(seen, view.box) * (1, 1, -1, -1)) > -0.01


@given(cameras, st.integers(0, 99))
def test_along_any_line_of_sight_the_nearer_is_painted_later(camera, seed):
    _, view = views()
    rng = np.random.default_rng(seed)
    view.look(view.fit(camera), *rng.normal(size=(3, 4)))
    point = rng.normal(size=3)
    towards = camera.axes[2] * view.radius / (1, 1, 2 * camera.rise)
    sight = point + np.outer(
        np.linspace(-1, 1, 60), towards + camera.perspective * (view.pivot - point)
    )
    assert np.ptp(view.to_stage(sight), axis=0) == pytest.approx([0, 0], abs=1e-9)
    assert (np.diff([view.layer(place) for place in sight]) >= 0).all()


def test_lines_and_polygons_are_cut_where_they_pass_through_the_floor():
    _, view = views()
    view.look(view.fit(Viewpoint(0.3, 1.1)))
    with view.stage.new_frame():
        view.polygon(FLOOR, WHITE, tag="floor")
        view.lines([(0, 0, -1), (0, 0, 2)], WHITE, tag="post")
        view.lines([(1, 0, -1), (1, 1, 1), (1, 2, 2)], WHITE, tag="path")
        view.polygon([(0, 1, -1), (2, 1, -1), (1, 1, 1)], WHITE, tag="fin")
    marks = view.stage.marks
    assert [mark.tag for mark in marks] == ["fin", "post", "path", "floor", "fin", "post", "path"]
    assert marks[1].points[0] == pytest.approx(view.to_stage([(0, 0, -1), (0, 0, 0)]))
    assert marks[6].points == pytest.approx(view.to_stage([(1, 0.5, 0), (1, 1, 1), (1, 2, 2)]))


def test_segments_are_trimmed_to_an_outline():
    segments = np.array([[(-9, 0), (9, 0)], [(-9, 4), (9, 4)], [(0, 0), (1, 1)], [(6, 0), (7, 0)]])
    assert inside(segments.astype(float), FLOOR) == pytest.approx(
        np.array([[(-2, 0), (5, 0)], [(0, 0), (1, 1)]])
    )


def clock(**progress):
    return SimpleNamespace(linear=lambda cue: progress.get(cue, 0))


def test_the_camera_leaves_the_plane_orbits_and_makes_way_for_the_panel():
    plane, view = views()
    panel = Panel(view.stage)
    room = panel.change("room", Formula(view.stage, "1 + 2 + 3 + 4 + 5 + 6 + 7"))
    camera = Camera3D(view, panel, plane)
    camera.frame("tilt", Viewpoint(0.3, 1.0, 0.2))
    camera.orbit("orbit", 10)
    for progress in (0, 1e-6):
        camera.look(clock(tilt=progress))
        assert view.to_stage(FLOOR) == pytest.approx(plane.to_stage(FLOOR), abs=1e-6)
    camera.look(clock(tilt=1, orbit=0.5))
    assert view.framing.camera.azimuth == pytest.approx(0.3 + math.radians(5))
    for box, opened in ((view.stage.area, 0), (room, 1)):
        camera.look(clock(tilt=1, orbit=1, room=opened))
        seen = Box.around(view.to_stage(view.content))
        assert min(np.subtract(seen, box) * (1, 1, -1, -1)) == pytest.approx(0.3)


def test_shadows_lie_straight_under_their_points():
    _, view = views()
    view.look(view.fit(Viewpoint(0.3, 1.0, 0.2)))
    (spots,) = view.stage.record(lambda: view.shadows(raised(FLOOR, 0.7)))
    assert spots.points == pytest.approx(view.to_stage(FLOOR))


def test_a_face_is_shaded_by_its_normal_whichever_way_round_it_is_given():
    _, view = views()
    view.look(view.fit(Viewpoint(0.3, 1.0)))
    top, side = raised(FLOOR, 1), raised(FLOOR[[1, 2, 2, 1]], [0.1, 0.1, 1, 1])
    marks = view.stage.record(lambda: [view.face(face, WHITE) for face in (top, top[::-1], side)])
    assert marks[0].colour == pytest.approx(marks[1].colour)
    assert marks[0].colour[0] > marks[2].colour[0]
