"""The scenes data, project, sweep and pca."""

import numpy as np
import pytest
from sklearn.decomposition import PCA

from perceptron_viz.output.stills import image_at
from support.scenes import (
    arrow_tip,
    by_class,
    drawn_points,
    faults,
    moments,
    numbers_in,
    opened,
    pose,
    readout,
)


def in_pixels(scene, tag):
    points = np.concatenate([mark.points for mark in scene.drawn(tag)])
    return scene.stage_camera.painter.to_pixels(points)


def ruler_readings(scene, pixels):
    """What a viewer reads at these pixels, from the drawn ticks and the numbers beside them."""
    start, end = in_pixels(scene, "ruler")
    along = (end - start) / np.linalg.norm(end - start)
    assert np.abs((pixels - start) @ (-along[1], along[0])).max() < 0.01
    ticks = in_pixels(scene, "ruler ticks").mean(axis=1)
    places, values = [], []
    for mark in scene.drawn("ruler number"):
        centre = scene.stage_camera.painter.to_pixels(mark.box.at())
        places.append(ticks[np.linalg.norm(ticks - centre, axis=1).argmin()] @ along)
        values += numbers_in(mark.text)
    assert len(set(values)) == len(values) >= 2
    return np.polyval(np.polyfit(places, values, 1), pixels @ along)


def assert_drops_are_perpendicular(scene):
    start, end = in_pixels(scene, "ruler")
    drops = in_pixels(scene, "drops")
    assert np.abs((drops[:, 1] - drops[:, 0]) @ (end - start)).max() < 1e-3


@pytest.mark.parametrize("follow", [False, True])
@pytest.mark.parametrize("size", ["640x360", "360x640"])
def test_in_a_sweep_each_foot_reads_its_own_score(follow, size):
    scene = opened("sweep", follow=follow, size=size)
    for _ in moments(scene):
        scores = by_class(scene.data) @ readout(scene, "vector")
        assert ruler_readings(scene, in_pixels(scene, "feet")) == pytest.approx(scores, abs=0.04)
        assert_drops_are_perpendicular(scene)
        tip = (1, 0) if follow else readout(scene, "vector")
        assert arrow_tip(scene) == pytest.approx(tip, abs=0.006)
        assert faults(scene) == []


def test_a_sweep_turns_once_and_smoothly_from_the_vector_given():
    scene, angles = opened("sweep", vector="0,3"), []
    for time in np.linspace(0, 14, 281):
        scene.seek(time)
        angles.append(np.arctan2(*arrow_tip(scene)[::-1]))
    steps = np.diff(np.unwrap(angles))
    assert (angles[0], steps.sum()) == pytest.approx((np.pi / 2, 2 * np.pi))
    assert steps.min() > -1e-9
    assert np.abs(steps - np.roll(steps, 1)).max() < 0.01


def test_a_sweep_pauses_where_strips_is_separable():
    scene = pose(opened("sweep"), "apart")
    assert readout(scene, "angle") == [54]
    assert "all 28" in scene.drawn("caption")[0].text
    assert "all" not in pose(opened("sweep", data="clouds"), "apart").drawn("caption")[0].text


def test_markers_are_painted_where_the_marks_say():
    scene = opened("data", size="1080x1920")
    pixels = np.asarray(image_at(scene, scene.timeline.duration))
    columns, rows = in_pixels(scene, "points").astype(int).T
    colours = [scene.theme.of_class(label) for label in np.sort(scene.data.y)]
    assert np.abs(pixels[rows, columns] - 255 * np.array(colours)).max() < 2
    lone = np.argmin(np.abs(by_class(scene.data) - (2.82, 0.41)).sum(axis=1))
    patch = pixels[rows[lone] - 20 : rows[lone] + 21, columns[lone] - 20 : columns[lone] + 21]
    inked = patch[..., 2] > 150
    assert abs(inked.any(axis=0).sum() - inked.any(axis=1).sum()) <= 1


def test_unequal_ranges_keep_one_scale():
    X = np.random.default_rng(0).uniform((0, 0), (100, 10), (30, 2))
    scene = pose(opened("project", data=X, scale="raw", vector="1,1"), "drops")
    across, down = in_pixels(scene, "arrow")[0] - in_pixels(scene, "axes")[[0, 1], 0, [0, 1]]
    assert across == pytest.approx(-down) and across > 20
    assert scene.drawn("arrow name")[0].text.split()[0] == f"{arrow_tip(scene)[0]:.0f}"
    assert_drops_are_perpendicular(scene)


@pytest.mark.parametrize("vector", [(0.1, 0), (2, 2 / 3), (0, -1), (1000, 0)])
def test_points_slide_to_their_scores_and_leave_ghosts(vector):
    scene = pose(opened("project", vector=vector), "slide")
    X = by_class(scene.data)
    assert ruler_readings(scene, in_pixels(scene, "points")) == pytest.approx(X @ vector)
    assert drawn_points(scene, "ghosts") == pytest.approx(X)
    assert drawn_points(pose(scene, "slide", 0.4), "points") @ vector == pytest.approx(X @ vector)


def test_the_worked_example_adds_up():
    scene = pose(opened("project"), "score")
    v1, x1, v2, x2, score = readout(scene, "working")
    assert ([v1, v2], [x1, x2]) == (readout(scene, "vector"), readout(scene, "point"))
    assert v1 * x1 + v2 * x2 == pytest.approx(score, abs=0.02)
    assert drawn_points(scene, "rings")[0] == pytest.approx((x1, x2), abs=0.005)


@pytest.mark.parametrize("data", ["strips", "iris"])
def test_the_mean_is_the_end_of_the_chain(data):
    scene = pose(opened("project", vector="mean", data=data), "sum")
    links = drawn_points(scene, "chain")
    assert (links[:, 1] - links[:, 0]).sum(axis=0) == pytest.approx(scene.data.X.mean(axis=0))
    assert arrow_tip(pose(scene, "vector")) == pytest.approx(links[-1, 1])


def test_points_at_the_origin_and_on_the_ruler_are_harmless():
    scene = opened("project", data=np.array([[0, 0], [1, 1], [2, 0]]), vector="1,1")
    assert [fault for _ in moments(scene) for fault in faults(scene)] == []


def test_pca_plots_the_spread_of_its_feet_and_settles_on_the_peak():
    scene = opened("pca")
    for progress in (0.2, 0.5, 0.9):
        pose(scene, "turn", progress)
        spread = (drawn_points(scene, "feet") @ arrow_tip(scene)).std()
        assert readout(scene, "spread") == pytest.approx([spread], abs=0.005)
        height = scene.spread.plot.to_stage((0, spread))[1]
        assert scene.drawn("plot dot")[0].points[0, 1] == pytest.approx(height)
    peak = PCA().fit(scene.data.X).components_[0]
    assert arrow_tip(pose(scene, "peak")) == pytest.approx(peak)
    assert len(drawn_points(pose(scene, "cut"), "rings")) == 28 - 19
    assert len(drawn_points(pose(scene, "compare"), "rings")) == 28 - 27
    assert readout(scene, "cut count") + readout(scene, "compare count") == [19, 28, 27, 28]


@pytest.mark.parametrize(
    ("data", "words"), [("penguins", "always give ±45°"), ("xor", "no unique")]
)
def test_pca_says_when_its_answer_is_forced_or_missing(data, words):
    assert words in pose(opened("pca", data=data), "peak").drawn("caption")[0].text


def test_pca_reverses_its_vector_to_point_at_the_positive_class():
    scene = opened("pca", data="iris")
    peak = arrow_tip(pose(scene, "peak"))
    assert arrow_tip(pose(scene, "cut")) == pytest.approx(-peak)
    along, positive = scene.data.X @ arrow_tip(scene), scene.data.y > 0
    assert along[positive].min() > along[~positive].max()
    assert "reversed" in scene.drawn("caption")[0].text


def test_without_classes_there_are_no_class_beats_or_shapes():
    scene = pose(opened("pca", classes=False), "peak")
    assert list(scene.timeline.names) == ["spread", "turn", "peak"]
    assert {mark.shape for mark in scene.drawn("points")} == {"circle"}


def test_a_large_set_is_sampled_but_counted_whole():
    X = np.random.default_rng(0).normal(size=(12_000, 2))
    scene = pose(opened("sweep", data=(X, X[:, 0] > 0)), "apart")
    assert (len(drawn_points(scene, "points")), len(drawn_points(scene, "drops"))) == (5000, 200)
    assert readout(scene, "sample") == [5000, 12_000]
    assert "12,000" in scene.drawn("caption")[0].text


def test_a_column_name_is_drawn_literally(tmp_path):
    name = '价格_% & $x$ #read("a")'
    file = tmp_path / "odd.tsv"
    file.write_text(f"{name}\ty\tlabel\n1\t2\t*a*\n2\t1\t#b\n", encoding="utf-8")
    scene = pose(opened("data", data=str(file)), "classes")
    assert scene.drawn("axis name")[0].text == name
    assert {mark.text for mark in scene.drawn("legend")} == {"*a*", "#b"}
