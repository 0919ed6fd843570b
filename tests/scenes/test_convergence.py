import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptron_viz.messages import InputError
from support.core_data import built_in, seeds, separable_sets
from support.scenes import drawn_points, faults, moments, numbers_in, opened, pose, readout

IRIS = "sepal_length_cm,sepal_width_cm,petal_length_cm,petal_width_cm"
CURVES = ("floor", "shadow curve", "length curve", "ceiling")


@pytest.fixture(scope="module")
def gap():
    return opened("convergence")


def caption(scene, beat):
    return scene.caption(scene.timeline.beats[scene.timeline.index(beat)])


def in_figure(scene, tag):
    return drawn_points(scene, tag, scene.view.plane)


def plotted(scene, tag):
    """A curve of the chart, read back off its linear axes."""
    origin, one = scene.chart.to_stage([(0, 0), (1, 1)])
    return (scene.drawn(tag)[0].points - origin) / (one - origin)


def shaft(scene, tag):
    corners = in_figure(scene, tag)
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

    floor, shadow, length, ceiling = (plotted(pose(scene, "squeeze"), tag) for tag in CURVES)
    counts, growth = shadow[:, 0].round(), step**2 * radius**2 + 2 * step * delta
    z = run.weights[counts.astype(int)]
    assert counts[-1] == run.updates
    assert floor[:, 1] == pytest.approx(floor[:, 0] * step * gamma, abs=1e-7)
    assert ceiling[:, 1] ** 2 == pytest.approx(ceiling[:, 0] * growth, abs=1e-7)
    assert shadow[:, 1] == pytest.approx(z @ u, abs=1e-7)
    assert length[:, 1] == pytest.approx(np.linalg.norm(z, axis=1), abs=1e-7)
    chain = [counts * step * gamma, shadow[:, 1], length[:, 1], np.sqrt(counts * growth)]
    assert (np.diff(chain, axis=0) >= -1e-7).all()

    for share in (0.35, 0.52, 0.71, 1):
        tip = in_figure(pose(scene, "squeeze", share), "path")[-1]
        assert in_figure(scene, "wall")[0, 0] <= tip[0] + 1e-7
        assert math.hypot(*tip) <= in_figure(scene, "arc")[0, 0] + 1e-7


def test_the_points_keep_their_lengths_and_shadows_in_five_dimensions():
    scene = pose(opened("convergence", data="iris", features=IRIS), "radius")
    X, y = built_in("iris")
    points = in_figure(scene, "points")
    lengths = np.sqrt((X**2).sum(axis=1) + 1)
    for label, own in zip((-1, 1), np.split(points, [(y < 0).sum()]), strict=True):
        assert np.sort(np.hypot(*own.T)) == pytest.approx(np.sort(lengths[y == label]))
    assert points[:, 0].min() == pytest.approx(0.7491173)
    assert in_figure(scene, "wall")[:, 0] == pytest.approx(0.7491173)
    assert np.hypot(*in_figure(scene, "arc").T) == pytest.approx(11.15616)


def test_the_data_is_swung_on_to_the_page_without_a_jump(gap):
    X = gap.data.X[np.argsort(gap.data.y, kind="stable")]
    assert in_figure(pose(gap, "points", 0), "points") == pytest.approx(X)
    assert np.hypot(*in_figure(pose(gap, "flatten"), "points").T) == pytest.approx(
        np.sqrt((X**2).sum(axis=1) + 1)
    )
    landed = np.vstack([mark.points for mark in gap.drawn("points")])
    after = pose(gap, "gamma", 0.01).drawn("points")
    assert np.vstack([mark.points for mark in after]) == pytest.approx(landed)


def test_an_update_keeps_its_shadow_as_it_is_carried_to_z(gap):
    proof = gap.proof
    a = proof.run.lifted[proof.run.rows[proof.example]]
    for share in (0.3, 0.45, 1):
        pose(gap, "advance", share)
        gain = np.ptp(in_figure(gap, "gain")[:, 0])
        assert gain == pytest.approx(a @ proof.promise.direction)
        assert shaft(gap, "move")[0] == pytest.approx(gain)
        assert np.ptp(in_figure(gap, "yardsticks")[..., 0]) == pytest.approx(0.46007848)
    assert in_figure(gap, "z")[0] == pytest.approx(in_figure(gap, "move")[0])


@pytest.mark.parametrize("step, delta", [(1, 0), (0.5, 1)])
def test_the_triangle_is_true_and_its_worst_case_adds_what_the_formula_says(step, delta):
    scene = pose(opened("convergence", step=step, delta=delta), "growth")
    run, update = scene.proof.run, scene.proof.example
    z, move = shaft(scene, "z"), shaft(scene, "move")
    true_z, true_move = run.weights[update], step * run.lifted[run.rows[update]]
    expected = [true_z @ true_z, true_move @ true_move, true_z @ true_move]
    assert [z @ z, move @ move, z @ move] == pytest.approx(expected)
    assert z @ move <= step * delta
    worst = in_figure(scene, "worst move")[0]
    assert worst @ worst - z @ z == pytest.approx(step**2 * 12.09 + 2 * step * delta)


def test_the_inset_shows_the_boundary_of_the_z_on_screen(gap):
    ends = drawn_points(pose(gap, "advance"), "inset boundary", gap.points.inset.plane)
    z = gap.proof.run.weights[int(readout(gap, "count")[0])]
    assert ends @ z[:2] + z[2] == pytest.approx(0, abs=1e-9)


def test_the_spiral_reaches_the_root_of_each_count(gap):
    corners = in_figure(pose(gap, "length"), "spiral")
    assert (corners**2).sum(axis=1) == pytest.approx(12.09 * np.arange(10))
    assert (np.diff(corners, axis=0) * corners[:-1]).sum(axis=1) == pytest.approx(0, abs=1e-9)


def test_each_inequality_is_written_after_its_geometry(gap):
    for written, beat in enumerate(("shadow", "length", "arrow")):
        assert len(pose(gap, beat, 0.75).drawn("link")) == written
        assert len(pose(gap, beat).drawn("link")) == written + 1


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
    assert plotted(scene, "floor")[-1] == pytest.approx(plotted(scene, "ceiling")[-1])
    assert plotted(scene, "meeting")[0, 0] == pytest.approx(bound, rel=1e-6)
    assert in_figure(scene, "wall")[0, 0] == pytest.approx(in_figure(scene, "arc")[0, 0])
    assert readout(scene, "supposed count") == [bound]
    assert numbers_in(caption(scene, "count")) == [updates, bound]
    assert readout(pose(scene, "count"), "count") == [updates]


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


def test_a_square_has_the_chart_beside_the_figure_and_the_ledger_under_both():
    scene = pose(opened("convergence", size="360x360"), "squeeze")
    arc, ceiling = (scene.drawn(tag)[0].points for tag in ("arc", "ceiling"))
    assert np.ptp(arc[:, 0]) > 0.39 * scene.stage.frame.width
    assert arc[:, 0].max() < ceiling[:, 0].min()
    assert scene.drawn("gamma")[0].box.top < min(arc[:, 1].min(), ceiling[:, 1].min())
    inset = np.vstack([mark.points for mark in pose(scene, "update").drawn("inset points")])
    assert inset[:, 0].min() > scene.view.plane.box.right


@pytest.mark.parametrize("name", ["convergence", "cone", "margin", "separators"])
def test_a_refusal_names_the_class_that_a_line_does_part_from_the_positive_one(name):
    holdout = {"holdout": 0.05} if name == "separators" else {}
    with pytest.raises(InputError, match="--negative Adelie,"):
        opened(name, data="penguins", **holdout)
    assert opened(name, data="penguins", negative="Adelie").data.classes == ("Adelie", "Gentoo")
    with pytest.raises(InputError, match="--positive and --negative,"):
        opened(name, data="iris", positive="versicolor", negative="virginica", **holdout)
