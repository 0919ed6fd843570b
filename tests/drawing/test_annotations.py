"""The angle mark, the brace, the label placer and drag handles, each on its own."""

import math

import numpy as np
import pytest

from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.lens import Viewpoint
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.theme import THEMES
from perceptron_viz.parts.angle import show_angle, show_right_angle
from perceptron_viz.parts.arrow import Arrow
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.brace import Brace
from perceptron_viz.parts.canvas import FlatCanvas
from perceptron_viz.parts.placing import clearest
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.text import Label
from perceptron_viz.parts.view3d import View3D
from perceptron_viz.preview.handles import handles, line_of
from support.scenes import opened, pose

CONTENT = [(-8, -6), (8, 6)]
ORIGIN, ACROSS, UP = np.array([(0.0, 0), (1, 0), (0, 1)])


@pytest.fixture
def stage():
    return Stage(Box(-7, -4, 7, 4), THEMES["dark"])


@pytest.fixture
def plane(stage):
    return Plane(stage, stage.area, CONTENT)


@pytest.fixture(params=["stage", "plane", "3-D"])
def canvas(request, stage, plane):
    views = {"stage": FlatCanvas(stage, stage.area), "3-D": View3D(stage, stage.area, CONTENT)}
    return views.get(request.param, plane)


def tagged(stage, tag):
    return [mark for mark in stage.marks if mark.tag == tag]


def test_a_right_angle_has_one_size_on_every_canvas(stage, canvas):
    show_right_angle(canvas, (1, 1), (3, 4), size=0.5)
    (mark,) = tagged(stage, "right angle")
    offsets = mark.points.reshape(-1, 2) - canvas.to_stage((1, 1))
    assert offsets[[0, 1, -1]] == pytest.approx(np.array([(0.3, 0.4), (-0.1, 0.7), (-0.4, 0.3)]))


def test_a_right_angle_in_space_is_foreshortened(stage):
    view = View3D(stage, stage.area, CONTENT)
    view.look(view.fit(Viewpoint(tilt=math.pi / 6)))
    show_right_angle(view, (0, 0, 1), (2, 0, 0), (0, 0, 5), size=0.5)
    (mark,) = tagged(stage, "right angle")
    offsets = mark.points.reshape(-1, 2)[[0, -1]] - view.to_stage((0, 0, 1))
    assert offsets == pytest.approx(np.array([(0.5, 0), (0, 0.25)]))


@pytest.mark.parametrize(
    ("degrees", "tags"),
    [(40, ["angle"]), (86, ["angle", "right angle"]), (-90, ["right angle"]), (-140, ["angle"])],
)
def test_an_arc_becomes_a_square_at_a_right_angle(stage, plane, degrees, tags):
    show_angle(plane, ORIGIN, ACROSS, math.radians(degrees))
    assert [mark.tag for mark in stage.marks] == tags
    for mark in stage.marks:
        x, y = plane.from_stage(mark.points[-1])
        assert math.degrees(math.atan2(y, x)) == pytest.approx(degrees)


def test_a_brace_spans_its_length_beside_the_ruler(stage, plane):
    Brace(plane, "-b", aside=0.5).show(ACROSS, (4, 0), (-2, 0))
    (arrow,), (name,) = tagged(stage, "shift"), tagged(stage, "shift name")
    ends = np.array([arrow.points[3:5].mean(axis=0), arrow.points[0]])
    assert ends == pytest.approx(plane.to_stage([(4, 0), (-2, 0)]) + 0.5 * UP)
    assert name.box.at()[0] == pytest.approx(ends[:, 0].mean()) and name.box.bottom > ends[0, 1]


def test_a_brace_of_no_length_is_not_drawn(stage, plane):
    Brace(plane, "-b").show(ACROSS, ORIGIN, ORIGIN)
    assert not stage.marks


def test_the_name_of_a_brace_moves_off_a_point(stage, plane):
    brace, point = Brace(plane, "-b"), np.array([3, 1 / plane.scale])
    brace.avoid(point[None], ACROSS, ORIGIN, 6 * ACROSS)
    brace.show(ACROSS, ORIGIN, 6 * ACROSS)
    (name,) = tagged(stage, "shift name")
    assert not name.box.left <= plane.to_stage(point)[0] <= name.box.right


def test_a_label_takes_the_first_place_that_hides_nothing(stage, canvas):
    label, sides = Label(stage, "word"), [UP, -UP, ACROSS]
    above, below = np.outer([0.4, -0.4], UP) / canvas.scale
    assert clearest(canvas, label, ORIGIN, sides, 0.3, np.empty((0, 2))) == 0
    assert clearest(canvas, label, ORIGIN, sides, 0.3, [above]) == 1
    assert clearest(canvas, label, ORIGIN, sides, 0.3, [above, below]) == 2
    assert clearest(canvas, label, ORIGIN, sides, 0.3, [above], cost=[0, 2, 2]) == 0


def test_a_label_would_rather_hide_points_than_leave_the_view(stage):
    canvas = FlatCanvas(stage, Box(-2, -2, 2, 0.2))
    assert clearest(canvas, Label(stage, "word"), ORIGIN, [UP, -UP], 0.3, [(0, -0.4)] * 9) == 1


def test_a_callout_stays_in_view(stage, canvas):
    canvas.callout(Label(stage, "word", tag="word"), (90, 90), (1, 1))
    (mark,) = tagged(stage, "word")
    assert mark.box.right < canvas.box.right and mark.box.top < canvas.box.top


def test_a_handle_survives_recording_and_fading(stage, plane):
    marks = stage.record(lambda: Arrow(plane, scale=2, handle="vector").show(UP))
    with stage.faded(0.5):
        stage.draw(*marks)
    (handle,) = {mark.handle for mark in stage.marks} - {None}
    assert (handle.name, handle.scale) == ("vector", 2)
    assert plane.from_stage(handle.ends) == pytest.approx(np.array([(0, 0), (0, 2)]))


def test_only_a_part_that_is_drawn_and_given_a_handle_has_one(stage, plane):
    Arrow(plane).show(UP)
    Boundary(plane).show(UP, 1)
    Arrow(plane, handle="vector").show(ORIGIN)
    assert stage.marks and not any(mark.handle for mark in stage.marks)


def test_a_turned_plane_offers_no_handle():
    for follow in (False, True):
        scene = opened("sweep", follow=follow)
        line = line_of(scene)
        assert bool(handles(pose(scene, scene.timeline.beats[1].name, 0.5), line)) != follow
