import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptron_viz.drawing import typeset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.stage import SMALL, Stage
from perceptron_viz.drawing.theme import ROLES, THEMES
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.ruler import Ruler
from perceptron_viz.parts.text import Label
from perceptron_viz.words.numbers import number, tick_label
from support.scenes import numbers_in

entries = st.floats(-5, 5).map(lambda value: round(value, 2))


def new_plane():
    stage = Stage(Box(-7, -4, 7, 4), THEMES["dark"])
    return Plane(stage, stage.area, [(-4, -3), (4, 3)])


def tagged(plane, tag):
    return [mark for mark in plane.stage.marks if mark.tag == tag]


@given(st.floats(-1e12, 1e12))
def test_a_written_number_reads_back_and_is_never_minus_zero(value):
    (read,) = numbers_in(number(value))
    assert read == pytest.approx(value, rel=0.06, abs=1e-300)
    assert number(-0.001, 2) == "0.00" and tick_label(-0.0) == "0"


def test_the_rulers_zero_is_where_the_score_is_zero():
    plane = new_plane()
    Ruler(plane, (2, 2 / 3)).show(np.array([2, 2 / 3]), 2.8)
    ticks = plane.from_stage(tagged(plane, "ruler ticks")[0].points.mean(axis=1))
    texts = [mark.text for mark in tagged(plane, "ruler number")]
    assert ticks[texts.index("0")] == pytest.approx((-1.26, -0.42))


@given(entries, entries, entries)
def test_the_boundary_and_its_tints_follow_the_scores(across, up, bias):
    plane, v = new_plane(), np.array([across, up])
    Boundary(plane).show(v, bias)
    Ruler(plane, v).show(v, bias)
    for line in tagged(plane, "boundary"):
        assert plane.from_stage(line.points) @ v + bias == pytest.approx([0, 0], abs=1e-9)
    area = 0
    for sign, tag in ((1, "positive side"), (-1, "negative side")):
        for side in tagged(plane, tag):
            assert (sign * (plane.from_stage(side.points) @ v + bias) > -1e-9).all()
            x, y = side.points.T
            area += (x @ np.roll(y, -1) - y @ np.roll(x, -1)) / 2
    assert area == pytest.approx(plane.box.width * plane.box.height)
    assert bool(tagged(plane, "ruler")) == v.any()


def test_a_readout_keeps_its_digits_in_place_and_takes_its_roles_colour():
    stage = new_plane().stage
    formula = Formula(stage, "s = 1 bias({b:+}) = {s}", b=[-12.0, 3.0], s=[-11.0, 4.0])
    for b in (-7.5, -0.001, 3):
        formula.show((0, 0), (-1, 0), b=b, s=1 + b)
    moving = ["s = 1 bias(− 7.50) = −6.50", "s = 1 bias(+ 0.00) = 1.00"]
    assert [mark.text for mark in stage.marks] == [*moving, "s = 1 bias(+ 3) = 4"]
    points = [[run for run in mark.runs if run.outline.source == "."] for mark in stage.marks]
    assert points[0][0].x == points[1][0].x
    assert ROLES[points[0][0].paint - 1] == "bias"


@given(st.text(st.sampled_from('#$*_\\"[]{}<>@/`= ax\n'), max_size=200))
def test_any_text_is_drawn_literally_within_its_width(text):
    stage = new_plane().stage
    label = Label(stage, text, width=3)
    label.show((0, 0))
    assert label.width <= 3 + 1e-9
    assert len(stage.marks[0].runs[0].outline.pieces) == len("".join(label.text.split()))


def test_a_character_that_no_font_has_is_named(capsys):
    typeset.set_words("price \U00018b00")
    assert "U+18B00" in capsys.readouterr().err


@pytest.mark.parametrize("names", [("x₁", "x₂"), ("bill_length_mm", "bill_depth_mm")])
def test_the_axes_names_stand_where_no_line_of_the_plane_can_reach(names):
    stage = new_plane().stage
    plane = Plane(stage, stage.area, [(-4, -3), (4, 3)], names=names)
    plane.show()
    across, up = (mark.box for mark in tagged(plane, "axis name"))
    assert across.top < plane.box.bottom or across.left > plane.box.right
    assert up.right < plane.box.left or up.bottom > plane.box.top


@pytest.mark.parametrize(("count", "plated"), [(20, False), (300, True)])
def test_a_rulers_numbers_stand_on_plates_only_in_a_crowd(count, plated):
    stage = new_plane().stage
    plane = Plane(stage, stage.area, np.random.default_rng(0).normal(size=(count, 2)))
    Ruler(plane, (1, 1)).show(np.ones(2))
    assert tagged(plane, "ruler number")
    for mark in tagged(plane, "ruler number"):
        first, *others = (piece for run in mark.runs for piece in run.outline.pieces)
        assert (first.paint == 1 + ROLES.index("background")) == plated
        if plated:
            assert Box.around([first.ink, *(piece.ink for piece in others)]) == first.ink


def test_an_underscore_is_a_pixel_thick_in_a_small_picture():
    pixels_per_em = SMALL * 360 / 8
    for outline in (typeset.set_words("a_c"), typeset.set_maths(typeset.literal("a_c"))):
        before, bar, after = outline.pieces
        assert bar.ink.height * pixels_per_em >= 1 and bar.ink.top < before.ink.bottom
        assert before.ink.right < bar.ink.left < bar.ink.right < after.ink.left
        assert bar.paint == before.paint


def digits_of(mark):
    """What is written in a formula's slots, from the left, and where it starts."""
    runs = sorted(mark.runs[1:], key=lambda run: run.x)
    return "".join(run.outline.source for run in runs), runs[0].x


def test_a_readout_leaves_no_gap_for_a_sign_or_for_digits_that_are_absent():
    stage = new_plane().stage
    bias = Formula(stage, "b = bias({k})", k=[-2.0, 3.0])
    count = Formula(stage, '"mistakes:" {k}', k=[0, 342])
    for formula, k in ((bias, -2), (bias, 3), (count, 5), (count, 342)):
        formula.show((0, 0), (-1, 0), k=k)
    texts, starts = zip(*map(digits_of, stage.marks), strict=True)
    assert texts == ("−2", "3", "5", "342")
    assert starts[::2] == pytest.approx(starts[1::2])


def test_a_readout_of_zero_has_no_sign_and_stated_decimals_hold_for_integers():
    stage = new_plane().stage
    formula = Formula(stage, "b = {k:.1f}", k=[-2, 3])
    for k in (0, 1.5):
        formula.show((0, 0), k=k)
    assert [digits_of(mark)[0] for mark in stage.marks] == ["0.0", "1.5"]
