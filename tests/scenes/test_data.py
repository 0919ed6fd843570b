import numpy as np
import pytest
from scipy.spatial import Delaunay
from scipy.spatial.distance import cdist

from perceptron_viz.output.stills import image_at
from support.rulers import (
    on_stage,
)
from support.scenes import by_class, drawn_points, numbers_in, opened, pose, readout


def in_pixels(scene, tag):
    points = np.concatenate([mark.points for mark in scene.drawn(tag)])
    return scene.stage_camera.painter.to_pixels(points)


def cells(scene):
    return np.reshape([numbers_in(mark.text) for mark in scene.drawn("cell")], (-1, 2))


def lit_row(scene):
    low, high = np.sort(on_stage(scene, "lit row")[:, 1])[[0, -1]]
    return [numbers_in(m.text)[0] for m in scene.drawn("cell") if low < m.box.at()[1] < high]


@pytest.mark.parametrize("data", ["strips", "penguins"])
def test_the_lit_row_is_walked_from_the_origin_to_its_point(data):
    scene = pose(opened("data", data=data), "row")
    assert cdist(cells(scene), scene.data.X).min(axis=1).max() < 0.01
    (x,), row = drawn_points(scene, "points"), lit_row(scene)
    assert [numbers_in(mark.text)[0] for mark in scene.drawn("entry")] == row
    assert x == pytest.approx(row, abs=0.005)
    tips = [scene.plane.from_stage(mark.points[0]) for mark in scene.drawn("leg")]
    assert np.array(tips) == pytest.approx(np.array([x * (1, 0), x]))


def test_two_more_rows_go_singly_and_the_rest_fly():
    scene = opened("data")
    for share, count in ((0.42, 2), (0.92, 3)):
        points = drawn_points(pose(scene, "points.walks", share), "points")
        assert len(points) == count and cdist(points, [lit_row(scene)]).min() < 0.01
    left = min(mark.box.left for mark in pose(scene, "points.fly", 0.02).drawn("cell"))
    assert on_stage(scene, "flying")[:, 0].max() == pytest.approx(left, abs=0.5)
    assert drawn_points(pose(scene, "points"), "points") == pytest.approx(scene.data.X)
    assert not scene.drawn("flying")


@pytest.mark.parametrize("data", ["strips", "penguins"])
def test_each_region_holds_its_class_and_the_new_point_is_in_just_one(data):
    scene = pose(opened("data", data=data), "question")
    regions = [Delaunay(scene.plane.from_stage(mark.points)) for mark in scene.drawn("region")]
    for region, label in zip(regions, (-1, 1), strict=True):
        assert (region.find_simplex(scene.data.X[scene.data.y == label]) >= 0).all()
    (x,) = drawn_points(scene, "newcomer")
    assert [region.find_simplex(x) >= 0 for region in regions] == [False, True]
    assert readout(scene, "new row") == pytest.approx(x, abs=0.005)


@pytest.mark.parametrize("data", ["strips", "penguins", "and"])
def test_the_example_is_the_row_that_is_lit(data):
    scene = pose(opened("data", data=data), "example")
    lit = lit_row(scene)
    assert lit == readout(scene, "coordinates")
    assert drawn_points(scene, "rings")[0] == pytest.approx(lit, abs=0.005)
    assert len({mark.text for mark in pose(scene, "classes").drawn("class cell")}) == 2


def test_markers_are_painted_where_the_marks_say():
    scene = opened("data", size="1080x1920")
    pixels = np.asarray(image_at(scene, scene.timeline.duration))
    columns, rows = in_pixels(scene, "points").astype(int).T
    colours = [scene.theme.of_class(label) for label in np.sort(scene.data.y)]
    places = on_stage(scene, "points")
    apart = np.linalg.norm(places[:, None] - places, axis=2) + np.tri(len(places))
    # The rim of a marker that is painted later may cover a close neighbour's centre.
    is_clear = apart.min(axis=1) > 1.6 * scene.drawn("points")[0].radius
    assert is_clear.sum() >= 22
    assert np.abs(pixels[rows, columns] - 255 * np.array(colours))[is_clear].max() < 2
    lone = np.argmin(np.abs(by_class(scene.data) - (2.82, 0.41)).sum(axis=1))
    patch = pixels[rows[lone] - 20 : rows[lone] + 21, columns[lone] - 20 : columns[lone] + 21]
    inked = patch[..., 2].astype(int) - patch[..., 0] > 80
    assert abs(inked.any(axis=0).sum() - inked.any(axis=1).sum()) <= 1


def test_a_column_name_is_drawn_literally(tmp_path):
    name = '价格_% & $x$ #read("a")'
    file = tmp_path / "odd.tsv"
    file.write_text(f"{name}\ty\tlabel\n1\t2\t*a*\n2\t1\t#b\n", encoding="utf-8")
    scene = pose(opened("data", data=str(file)), "picture")
    assert scene.drawn("axis name")[0].text == name
    assert {mark.text for mark in scene.drawn("legend")} == {"*a*", "#b"}
