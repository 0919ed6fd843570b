"""The camera, the panel, equations and numbers, by what they draw."""

from itertools import combinations, pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.theme import THEMES
from perceptron_viz.kit import Beat, Camera, Equation, Label, Moment, Panel
from perceptron_viz.parts.plane import Plane
from perceptron_viz.story.timeline import Timeline
from perceptron_viz.words.catalogue import Words
from perceptron_viz.words.numbers import adding_up, number, pair

FRAMES = {"wide": (14.2, 8), "square": (8, 8), "tall": (8, 14.2)}
TIMELINE = Timeline([Beat("in", 1, ""), Beat("out", 1, "")])
GAP = np.array([(1.0, 1.0), (1.01, 1.02)])


def new_stage(shape="wide", **options):
    return Stage(Box.sized(*FRAMES[shape], (0, 0)), THEMES["dark"], **options)


def zooming(stage):
    plane = Plane(stage, stage.area, [(-4, -3), (4, 3)])
    camera = Camera(plane)
    camera.frame("in", GAP, share=0.6)
    camera.frame("out")
    return plane, camera


def tagged(stage, tag):
    return [mark for mark in stage.marks if mark.tag == tag]


def test_the_camera_frames_its_subject_and_never_loses_it_on_the_way():
    plane, camera = zooming(new_stage())
    scales = []
    for time in np.linspace(0, 1, 41):
        camera.look(Moment(TIMELINE, time))
        scales.append(plane.scale)
        assert np.abs(plane.to_stage(GAP) - plane.inner.at()).max() < plane.inner.height / 2
    assert 0.5 < np.ptp(plane.to_stage(GAP)[:, 1]) / plane.inner.height <= 0.6
    assert all(1 < after / before < 1.3 for before, after in pairwise(scales))
    camera.look(Moment(TIMELINE, 2))
    assert plane.scale == pytest.approx(scales[0])


def test_the_axes_numbers_follow_the_zoom_and_are_whole_at_rest():
    stage = new_stage()
    plane, camera = zooming(stage)
    for time in (0, 0.3, 0.5, 0.7, 1):
        with stage.new_frame():
            camera.look(Moment(TIMELINE, time))
            plane.show()
        across = [
            mark for mark in tagged(stage, "axis number") if mark.box.top < plane.inner.bottom
        ]
        for mark in across:
            value = float(mark.text.replace("−", "-"))
            assert plane.to_stage((value, 0))[0] == pytest.approx(mark.box.at()[0], abs=1e-6)
        if time in (0, 1):
            assert len(across) > 3 and {mark.opacity for mark in tagged(stage, "grid")} == {1}


def test_a_window_holds_the_camera_still():
    plane, camera = zooming(new_stage(window=Box(-2, -1, 2, 1)))
    views = []
    for time in (0, 0.5, 1):
        camera.look(Moment(TIMELINE, time))
        views.append((plane.scale, *plane.origin))
    assert views[1] == pytest.approx(views[0]) == views[2]


def test_a_far_outlier_is_pointed_to_and_squashes_nothing():
    stage, points = new_stage(), np.random.default_rng(0).normal(size=(30, 2))
    plain, with_outlier = (Plane(stage, stage.area, X) for X in (points, [*points, (900, 0)]))
    with_outlier.show()
    assert with_outlier.scale == plain.scale
    (pointer,) = tagged(stage, "outlier")
    assert pointer.points[1, 0] == pytest.approx(plain.box.right, abs=0.2)


@pytest.mark.parametrize("over", [False, True])
@pytest.mark.parametrize("shape", FRAMES)
def test_the_panel_takes_room_only_while_it_shows_something(shape, over):
    stage = new_stage(shape)
    panel, label = Panel(stage), Label(stage, "a formula")
    panel.change("in", label, over=over)
    panel.change("out")
    for time in np.linspace(0, 2, 41):
        figure = panel.arrange(Moment(TIMELINE, time))
        if time in (0, 2):
            assert figure == stage.area and panel.presence(label) == 0
        if panel.presence(label) > 0.1:
            a, b = figure, label.box
            assert min(a.right - b.left, b.right - a.left, a.top - b.bottom, b.top - a.bottom) < 0
    panel.arrange(Moment(TIMELINE, 1))
    assert panel.presence(label) == 1 and (label.box.bottom > panel.figure.top) == over


def terms(equation, *arguments, **values):
    with equation.stage.new_frame():
        equation.show(*arguments, at=(0, 0), **values)
    return {mark.text: mark for mark in sorted(equation.stage.marks, key=lambda m: m.origin[0])}


def test_an_equation_changes_term_by_term_on_one_baseline():
    steps = "s | = | p: v dot x", "s | = | p: {p} | + | b"
    equation = Equation(new_stage(), *steps, p=[1.5])
    first, middle, last = (terms(equation, step) for step in (1, 1.5, 2))
    assert [list(first), list(middle)] == [["s", "=", "v dot x"], ["s", "=", "1.5"]]
    assert list(last) == ["s", "=", "1.5", "+", "b"] and terms(equation, 0) == {}
    assert len({round(mark.origin[1], 9) for mark in last.values()}) == 1
    assert all(one.box.right < then.box.left for one, then in pairwise(last.values()))
    assert middle["s"].origin[0] == pytest.approx((first["s"].origin[0] + last["s"].origin[0]) / 2)


def test_a_term_flies_in_and_lights_up():
    equation = Equation(new_stage(), "s | = | p: {p}", p=2)
    home = terms(equation)["2"].box.at()
    assert "2" not in terms(equation, flown={"p": ((-4, 2), 0)})
    for progress, place in ((0.01, (-4, 2)), (0.999, home)):
        flying = terms(equation, flown={"p": ((-4, 2), progress)})["2"]
        assert flying.box.at() == pytest.approx(place, abs=0.02)
    lit = terms(equation, lit={"p": 1})
    assert lit["2"].opacity == 1 > 0.3 > lit["s"].opacity
    assert equation.box_of("p") == lit["2"].box


def overprinted(marks):
    boxes = [mark.box.inset(0.12 * mark.size) for mark in marks.values() if mark.opacity > 0.2]
    return any(
        min(a.right - b.left, b.right - a.left, a.top - b.bottom, b.top - a.bottom) > 0
        for a, b in combinations(boxes, 2)
    )


@pytest.mark.parametrize("then", ["s | = | p: 7 | + | q", "q | + | s | = | p: a b c"])
def test_terms_that_are_rewritten_or_change_places_stay_in_view_and_apart(then):
    equation = Equation(new_stage(), "s | = | p: a b c | + | q", then)
    for step in np.linspace(1, 2, 41):
        marks = terms(equation, step)
        assert not overprinted(marks), step
        assert max(marks[text].opacity for text in ("a b c", "7") if text in marks) > 0.4
        assert marks["q"].opacity == 1


@pytest.mark.parametrize("start", [(-6, 0), (-6, 2), (-5, -3)])
def test_a_flying_term_goes_round_the_others(start):
    equation = Equation(new_stage(), "a | + | c | + | p: 2")
    for progress in np.linspace(0.1, 1, 30):
        marks = terms(equation, flown={"p": (start, progress)})
        assert not overprinted(marks) and min(mark.opacity for mark in marks.values()) > 0.9


def test_a_steady_equation_keeps_its_terms_in_place_as_a_number_changes():
    equation = Equation(new_stage(), "{p} | + | q", p=[2, -10.25])
    short, long = (terms(equation, steady=1, p=p)["q"].origin for p in (2, -10.25))
    assert short == pytest.approx(long) and terms(equation, p=2)["q"].origin[0] < short[0]


def test_the_lines_of_an_equation_stand_in_line_at_their_relation():
    equation = Equation(new_stage(), "score: s + s | = | a || = | b")
    equation.show(at=(0, 0))
    assert equation.box_of("=").left == pytest.approx(equation.box_of("=2").left)
    assert equation.box_of("=2").top < equation.box_of("=").bottom


def test_numbers_are_written_as_a_teacher_writes_them():
    assert [number(value) for value in (2.4, 3.0, -0.0, 0.072)] == ["2.4", "3", "0", "0.072"]
    assert [number(share, 3) for share in (2999 / 3000, 0.95, 1.0)] == ["0.9997", "0.95", "1"]
    assert pair(np.array([2, 2 / 3])) == "(2, 0.67)"
    names = ("bill_length_mm", "body mass", "x_1")
    assert list(map(Words().feature_name, names)) == ["bill length (mm)", "body mass", "x_1"]


@given(st.lists(st.floats(-3000, 3000), min_size=2, max_size=5))
def test_rounded_terms_add_up_to_their_truly_rounded_sum(exact):
    exact = np.round(exact, 6)
    rounded, total, decimals = adding_up(exact)
    unit = 10.0**-decimals
    assert rounded.sum() == pytest.approx(total, abs=unit / 100)
    assert abs(total - exact.sum()) <= 0.51 * unit and np.abs(rounded - exact).max() <= 1.01 * unit


def test_terms_that_cancel_keep_enough_decimals():
    rounded, total, _ = adding_up([1990.212, -1989.62])
    assert (rounded.tolist(), total) == ([1990.21, -1989.62], 0.59)
