import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.lens import Viewpoint
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.theme import THEMES
from perceptron_viz.parts.axis import Axis, box_axes
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.ruler import Ruler
from perceptron_viz.parts.scale import BlendedScale, LogScale, RootScale, Scale
from perceptron_viz.parts.text import Label
from perceptron_viz.parts.view3d import View3D
from support.scenes import numbers_in

INK = (1.0, 1.0, 1.0)


def new_stage():
    return Stage(Box(-7, -4, 7, 4), THEMES["dark"])


def tagged(stage, tag):
    return [mark for mark in stage.marks if mark.tag == tag]


@pytest.mark.parametrize(
    ("scale", "middle"),
    [
        (Scale(-2, 6), 2),
        (LogScale(1, 100), 10),
        (LogScale(4, 0.25), 1),
        (LogScale(0, 99, shift=1), 9),
        (RootScale(0, 100), 25),
    ],
)
def test_a_scale_places_its_ends_and_its_middle(scale, middle):
    assert scale.shares([scale.low, middle, scale.high]) == pytest.approx([0, 0.5, 1])
    assert scale.between(scale.low, scale.high, 0.5) == pytest.approx(middle)


def test_a_blend_moves_a_value_from_its_even_place_to_its_log_place():
    blends = [BlendedScale(0, 100, LogScale(1, 100), progress) for progress in (0, 0.5, 1)]
    assert [blend.shares(10) for blend in blends] == pytest.approx([0.1, 0.3, 0.5])
    assert [blend.shares(0) for blend in blends] == [0, 0, 0]


@pytest.mark.parametrize(
    ("scale", "gap", "labels"),
    [
        (Scale(-0.6, 1), 0.25, "−0.5 0 0.5 1"),
        (Scale(0, 2, whole=True), 0.1, "0 1 2"),
        (LogScale(0.5, 2000), 0.2, "1 10 100 1000"),
        (LogScale(1, 1e4), 0.4, "1 100 10000"),
        (LogScale(0, 150, shift=1), 0.2, "1 10 100"),
        (RootScale(0, 400), 0.2, "0 20 100 400"),
        (Scale(0, 180, marks=(0, 90), write="{}°".format), 0.1, "0° 90°"),
    ],
)
def test_ticks_suit_the_scale(scale, gap, labels):
    assert [tick.label for tick in scale.ticks(gap)] == labels.split()


@given(st.floats(-9, 9))
def test_fading_ticks_are_round_distinct_and_fade_gradually(power):
    least = 10**power
    before, after = (Scale(-9 * least, 9 * least).fading_ticks(least * k) for k in (1, 1.002))
    named = [{tick.label: tick.opacity for tick in ticks} for ticks in (before, after)]
    assert len(named[0]) == len(before)
    assert np.diff(sorted(tick.value for tick in before)).min() >= 0.999 * least
    assert all(len(name.split("e")[0].strip("−0.").replace(".", "")) <= 2 for name in named[0])
    assert all(
        abs(named[0].get(name, 0) - named[1].get(name, 0)) < 0.06 for name in named[0] | named[1]
    )


@given(st.floats(-50, 50), st.floats(0.1, 1000), st.floats(0, 6.28))
def test_on_any_line_each_number_stands_beside_the_tick_at_its_value(low, span, angle):
    stage, scale = new_stage(), Scale(low, low + span)
    along = np.array([np.cos(angle), np.sin(angle)])
    outward = np.array([along[1], -along[0]])
    axis, ticks = Axis(stage, scale, (1, 2), 5 * along, outward), scale.ticks(0.15)
    axis.show_ticks(ticks, (0, 0.1), INK, tag="ticks")
    axis.show_numbers(ticks, 0.2, tag="number")
    strokes, numbers = tagged(stage, "ticks")[0].points, tagged(stage, "number")
    assert len(numbers) >= 2
    for (foot, tip), number in zip(strokes, numbers, strict=True):
        (value,) = numbers_in(number.text)
        assert foot == pytest.approx((1, 2) + 5 * along * (value - low) / span, abs=1e-6)
        assert tip - foot == pytest.approx(0.1 * outward)
        assert (number.box.at() - foot) @ outward > 0.2


def test_a_name_stands_at_the_high_end_on_the_side_of_the_numbers():
    stage = new_stage()
    for axis in box_axes(stage, Box(0, 0, 3, 2), Scale(0, 1), Scale(0, 1)):
        axis.show_name(Label(stage, "name"), Box(-1, -1, 4, 3))
    x, y = (mark.box for mark in stage.marks)
    assert (x.right, x.bottom, y.left, y.top) == pytest.approx((4, -1, -1, 3))


def test_a_log_plot_traces_true_values_along_a_falling_axis():
    stage = new_stage()
    plot = Plot(stage, LogScale(1, 0.01), LogScale(1, 100))
    plot.place(Box(0, 0, 4, 3))
    plot.curve([1, 0.01], [1, 100], INK, upto=0.1)
    assert stage.marks[0].points == pytest.approx(np.array([plot.area[:2], plot.area.at()]))


def test_the_ruler_has_the_same_ticks_on_a_floor_that_is_seen_from_above():
    stage, v = new_stage(), np.array([0.6, 1.1])
    plane = Plane(stage, stage.area, [(-4, -3), (4, 3)])
    ruler, view = Ruler(plane, v), View3D(stage, plane.box, plane.window.corners)
    reach = np.array(plane.window.chord((0, 0), v / np.hypot(*v)))

    def ticks(show):
        return next(mark.points for mark in stage.record(show) if mark.tag == "ruler ticks")

    flat = ticks(lambda: ruler.show(v, 0.7))
    view.look(view.over(plane))
    assert ticks(lambda: ruler.show_in(view, v, 0.7, reach)) == pytest.approx(flat)
    view.look(view.fit(Viewpoint(0.5, 1.0)))
    assert ticks(lambda: ruler.show_in(view, v, 0.7, reach)).shape == flat.shape
