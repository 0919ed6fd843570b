import math
import re
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptron_viz.messages import InputError
from support.core_data import built_in, seeds, separable_sets
from support.scenes import (
    by_class,
    drawn_points,
    equation,
    faults,
    moments,
    numbers_in,
    opened,
    pose,
    readout,
)

IRIS = "sepal_length_cm,sepal_width_cm,petal_length_cm,petal_width_cm"
CURVES = ("floor curve", "shadow curve", "length curve", "ceiling curve")
GAMMA = 0.46007848


@pytest.fixture(scope="module")
def gap():
    return opened("convergence")


def caption(scene, beat):
    return scene.caption(scene.timeline.beats[scene.timeline.index(beat)])


def plotted(scene, tag):
    """A curve of the chart, read back off its axes."""
    chart = scene.chart
    shares = (scene.drawn(tag)[0].points - chart.area[:2]) / (chart.area.width, chart.area.height)
    low, high = np.reshape(chart.window, (2, 2))
    return low + (high - low) * shares


def written(scene, tag):
    return re.sub(r"\b(?:best|radius|vector)\((.*?)\)(?= |$)", r"\1", equation(scene, tag))


def shaft(scene, tag):
    corners = drawn_points(scene, tag)
    return corners[0] - (corners[3] + corners[4]) / 2


@settings(max_examples=12, deadline=None, derandomize=True)
@given(
    separable_sets(),
    st.sampled_from([1, 0.1, 3]),
    st.sampled_from([0, 0.5]),
    st.sampled_from(["file", "shuffle"]),
    seeds,
)
def test_the_plotted_run_stays_between_the_floor_and_the_ceiling(data, step, delta, order, seed):
    options = {"step": step, "delta": delta, "order": order, "seed": seed}
    scene = opened("convergence", data=data, scale="raw", captions=False, **options)
    run, (_, gamma, u, bound) = scene.proof.run, scene.proof.promise
    radius = np.linalg.norm(np.column_stack([data[0], np.ones(len(data[0]))]), axis=1).max()
    assert run.updates <= bound == pytest.approx((radius**2 + 2 * delta / step) / gamma**2)

    floor, shadow, length, ceiling = (plotted(pose(scene, "count"), tag) for tag in CURVES)
    counts, growth = shadow[:, 0].round(), step**2 * radius**2 + 2 * step * delta
    z = run.weights[counts.astype(int)]
    assert counts[-1] == run.updates
    assert floor[:, 1] == pytest.approx(floor[:, 0] * step * gamma, abs=1e-7)
    assert ceiling[:, 1] ** 2 == pytest.approx(ceiling[:, 0] * growth, abs=1e-7)
    assert shadow[:, 1] == pytest.approx(z @ u, abs=1e-7)
    assert length[:, 1] == pytest.approx(np.linalg.norm(z, axis=1), abs=1e-7)
    chain = [counts * step * gamma, shadow[:, 1], length[:, 1], np.sqrt(counts * growth)]
    assert (np.diff(chain, axis=0) >= -1e-7).all()

    for cue, share in product(("squeeze.updates", "bound.updates"), (0.35, 0.52, 0.71, 1)):
        tip = drawn_points(pose(scene, cue, share), "z")[0]
        assert drawn_points(scene, "floor")[0, 1] <= tip[1] + 1e-7
        assert math.hypot(*tip) <= drawn_points(scene, "ceiling")[0, 0] + 1e-7


def test_the_points_keep_their_shadows_and_the_longest_its_length_in_five_dimensions():
    scene = pose(opened("convergence", data="iris", features=IRIS), "radius")
    X, y = built_in("iris")
    A = (y[:, None] * np.column_stack([X, np.ones(len(X))]))[np.argsort(y, kind="stable")]
    points = drawn_points(scene, "points")
    assert np.sort(points[:, 1]) == pytest.approx(np.sort(A @ scene.proof.promise.direction))
    assert points[:, 1].min() == pytest.approx(0.7491173)
    assert np.hypot(*points.T).max() == pytest.approx(11.15616)
    assert drawn_points(scene, "floor")[:, 1] == pytest.approx(0.7491173)
    assert np.hypot(*drawn_points(scene, "ceiling").T) == pytest.approx(11.15616)


def test_it_opens_by_asking_over_the_boundary_of_the_weights_that_are_counted(gap):
    assert gap.timeline.beats[0].action.endswith("ever stop?")
    assert drawn_points(pose(gap, "question", 0), "points") == pytest.approx(by_class(gap.data))
    for share in (0.25, 0.5, 1):
        ends = drawn_points(pose(gap, "question.updates", share), "boundary")
        z = gap.proof.run.weights[int(readout(gap, "count")[0])]
        assert ends @ z[:2] + z[2] == pytest.approx(0, abs=1e-6)


def test_an_update_slides_from_its_point_to_the_tip_of_z_without_turning(gap):
    proof = gap.proof
    a = proof.run.lifted[proof.run.rows[proof.example]]
    point = drawn_points(pose(gap, "update.pick"), "rings")[0]
    assert point[1] == pytest.approx(a @ proof.promise.direction)
    for share in (0, 0.3, 0.6, 1):
        assert shaft(pose(gap, "update.carry", share), "move") == pytest.approx(point)
    assert drawn_points(pose(gap, "advance"), "z")[0] == pytest.approx(drawn_points(gap, "move")[0])
    assert np.ptp(drawn_points(gap, "gain")[:, 1]) == pytest.approx(point[1])
    assert np.ptp(drawn_points(gap, "advance")[:, 1]) == pytest.approx(GAMMA)


def test_the_floor_stands_on_one_gamma_for_each_update(gap):
    sticks = drawn_points(pose(gap, "shadow"), "yardsticks")
    assert sticks[:, 0, 1] == pytest.approx(GAMMA * np.arange(9))
    assert drawn_points(gap, "floor")[:, 1] == pytest.approx(9 * GAMMA)
    shadow = gap.proof.run.weights[-1] @ gap.proof.promise.direction
    assert np.ptp(drawn_points(gap, "shadow")[:, 1]) == pytest.approx(shadow)


@pytest.mark.parametrize("step, delta", [(1, 0), (0.5, 1)])
def test_the_triangle_is_true_and_its_worst_case_adds_what_the_formula_says(step, delta):
    scene = pose(opened("convergence", step=step, delta=delta), "mistake")
    run, update = scene.proof.run, scene.proof.example
    z, move = shaft(scene, "z"), shaft(scene, "move")
    true_z, true_move = run.weights[update], step * run.lifted[run.rows[update]]
    expected = [true_z @ true_z, true_move @ true_move, true_z @ true_move]
    assert [z @ z, move @ move, z @ move] == pytest.approx(expected)
    assert z @ move <= step * delta
    on_page = np.diff(scene.steps.path[update : update + 2], axis=0)[0]
    assert shaft(pose(scene, "mistake.back"), "move") == pytest.approx(on_page)
    worst = drawn_points(pose(scene, "growth"), "move")[0]
    assert worst @ worst - z @ z == pytest.approx(step**2 * 12.09 + 2 * step * delta)


def test_the_spiral_reaches_the_root_of_each_count(gap):
    corners = drawn_points(pose(gap, "length"), "spiral")
    assert (corners**2).sum(axis=1) == pytest.approx(12.09 * np.arange(7))
    assert (np.diff(corners, axis=0) * corners[:-1]).sum(axis=1) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize(
    "beat, inequality",
    [
        ("shadow", "M γ <= u dot z"),
        ("length", "norm(z) <= R sqrt(M)"),
        ("arrow", "u dot z <= norm(z)"),
    ],
)
def test_each_inequality_is_written_after_its_geometry(gap, beat, inequality):
    assert written(pose(gap, f"{beat}.write", 0), "proof") != inequality
    assert written(pose(gap, beat), "proof") == inequality


def test_the_bound_is_derived_line_by_line_from_the_last_inequality(gap):
    before = [mark.box for mark in pose(gap, "bound").drawn("proof")]
    after = [mark.box for mark in pose(gap, "theorem.room", 1e-4).drawn("solution")]
    assert np.array(after) == pytest.approx(np.array(before), abs=1e-5)
    lines = ["M γ <= R sqrt(M)", "sqrt(M) <= R slash γ", "M <= (R slash γ)^2", "approx 57"]
    for count, cue in enumerate(("divide", "square", "value"), 2):
        assert written(pose(gap, f"theorem.{cue}"), "solution") == " ".join(lines[:count])


def test_z_starts_at_zero_and_leans_one_way_in_every_picture(gap):
    assert not pose(gap, "weights.updates", 0).drawn("z")
    first, again = (drawn_points(pose(gap, beat), "z")[0] for beat in ("weights", "arrow"))
    assert first[1] == pytest.approx(again[1])
    assert first[0] * again[0] > 0


def test_it_ends_on_the_boundary_that_learning_found(gap):
    z = gap.proof.run.weights[-1]
    assert drawn_points(pose(gap, "count"), "boundary") @ z[:2] == pytest.approx(-z[2])


@pytest.mark.parametrize(
    "data, updates, bound",
    [
        ("and", 18, 51),
        ("or", 9, 27),
        ("spam", 4, 15),
        ("strips", 973, 8_659_538),
        (([[1, 0], [-1, 0]], [1, -1]), 2, 2),
    ],
    ids=["and", "or", "spam", "strips", "bound-met"],
)
def test_the_line_meets_the_root_curve_at_the_bound(data, updates, bound):
    scene = pose(opened("convergence", data=data, scale="raw"), "bound")
    assert drawn_points(scene, "floor")[0, 1] > drawn_points(scene, "ceiling")[0, 0]
    assert readout(scene, "count") == numbers_in(caption(scene, "bound")) == [bound + 1]
    pose(scene, "theorem")
    assert drawn_points(scene, "floor")[0, 1] == pytest.approx(drawn_points(scene, "ceiling")[0, 0])
    assert readout(scene, "count") == [bound]
    pose(scene, "count.run" if data == "strips" else "count")
    assert plotted(scene, "floor curve")[-1] == pytest.approx(plotted(scene, "ceiling curve")[-1])
    assert plotted(scene, "meeting")[0, 0] == pytest.approx(bound, rel=1e-6)
    assert plotted(pose(scene, "count"), "end of run")[0, 0] == pytest.approx(updates)
    assert numbers_in(caption(scene, "count")) == [updates]
    assert numbers_in(equation(scene, "equation"))[-1] == float(f"{bound:.3g}")


def test_a_long_run_stays_in_view_beside_a_bound_of_millions():
    scene = opened("convergence", data="strips")
    assert [fault for _ in moments(scene, (0.4, 1)) for fault in faults(scene)] == []
    assert np.ptp(scene.drawn("length curve")[0].points[:, 0]) > scene.chart.area.width / 3


def test_a_capped_run_is_not_said_to_have_stopped():
    assert "cut short" in caption(opened("convergence", data="strips", max_passes=3), "count")


@pytest.mark.parametrize("name", ["convergence", "cone", "margin"])
def test_what_the_theorem_does_not_cover_is_refused(name):
    with pytest.raises(InputError, match="No line separates"):
        opened(name, data="xor")
    with pytest.raises(InputError, match="no option 'start'"):
        opened(name, start="1,1")


def test_a_square_has_the_figure_large_and_the_chart_under_it():
    scene = pose(opened("convergence", size="360x360"), "squeeze")
    assert np.ptp(scene.drawn("ceiling")[0].points[:, 0]) > 0.6 * scene.stage.frame.width
    pose(scene, "count")
    assert scene.chart.box.top < min(mark.points[:, 1].min() for mark in scene.drawn("points"))


@pytest.mark.parametrize("name", ["convergence", "cone", "margin", "separators"])
def test_a_refusal_names_the_class_that_a_line_does_part_from_the_positive_one(name):
    holdout = {"holdout": 0.05} if name == "separators" else {}
    with pytest.raises(InputError, match="--negative Adelie,"):
        opened(name, data="penguins", **holdout)
    assert opened(name, data="penguins", negative="Adelie").data.classes == ("Adelie", "Gentoo")
    with pytest.raises(InputError, match="--positive and --negative,"):
        opened(name, data="iris", positive="versicolor", negative="virginica", **holdout)


@pytest.mark.parametrize(("labels", "factor"), [((0, 1), ""), ((-1, 1), "2")])
def test_the_error_rule_sets_the_run_and_the_size_of_an_update(labels, factor):
    scene = pose(opened("convergence", data="and", rule="error", labels=labels), "question")
    assert readout(scene, "count") == [11]
    point = drawn_points(pose(scene, "update.pick"), "rings")[0]
    assert shaft(pose(scene, "update"), "move") == pytest.approx(int(factor or 1) * point)
    assert written(scene, "proof").replace(" ", "") == f"z<-z+{factor}a"
    assert f"adds {factor}a to z" in caption(scene, "update")
    height = drawn_points(pose(scene, "shadow"), "floor")[0, 1]
    assert height == pytest.approx(11 * int(factor or 1) / math.sqrt(17))


def test_with_no_bias_the_points_are_only_flipped():
    scene = pose(opened("convergence", scale="standard", no_bias=True), "points")
    flipped = by_class(scene.data) * np.sort(scene.data.y)[:, None]
    assert drawn_points(scene, "points") == pytest.approx(flipped)
    assert written(pose(scene, "weights"), "proof") == "z = v"
    assert np.linalg.det(drawn_points(pose(scene, "count"), "boundary")) == pytest.approx(0)
    with pytest.raises(InputError, match=r"through the origin.*--scale standard"):
        opened("convergence", no_bias=True)


@pytest.mark.parametrize("cue", ["bound.over", "theorem.room"])
def test_the_floor_is_over_the_ceiling_only_while_the_count_is_over_the_bound(gap, cue):
    for share in np.linspace(0.05, 0.95, 10):
        floor = drawn_points(pose(gap, cue, share), "floor")[0, 1]
        assert readout(gap, "count") == [58 if floor > drawn_points(gap, "ceiling")[0, 0] else 57]
