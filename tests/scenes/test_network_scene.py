import numpy as np
import pytest

from perceptron_scenes.figures.network.weights import network_to_show
from perceptron_viz.messages import InputError
from support.scenes import by_class, drawn_points, numbers_in, opened, pose, readout


def written(scene, tag):
    return np.array([numbers_in(mark.text)[0] for mark in scene.drawn(tag)])


def g(s):
    return 1 / (1 + np.exp(-s))


def winds_round(outline, point):
    offsets = (outline - point) @ (1, 1j)
    return abs(np.angle(np.roll(offsets, -1) / offsets).sum()) > np.pi


def sides(scene, tag, plane=None):
    """The side of the straight line with this tag on which each marker is drawn."""
    start, *_, end = drawn_points(scene, tag, plane)
    return np.sign((drawn_points(scene, "points", plane) - start) @ ((end - start)[::-1] * (1, -1)))


@pytest.fixture(scope="module")
def scene():
    return opened("network")


def test_no_line_gets_all_of_xor(scene):
    for share in np.linspace(0, 1, 15):
        pose(scene, "line", share)
        right, total = readout(scene, "count")
        assert right == total - len(drawn_points(scene, "rings")) < 4
    assert right == 3


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 7, 42, 123, 2**40])
def test_the_layer_neither_flattens_nor_mirrors_xor(scene, seed):
    X, y = scene.data.X, scene.data.labels()
    network = network_to_show(X, y, seed)
    assert (y * network.scores(X)).min() > 2
    V = network.layer.vectors
    assert np.linalg.det(V) > 0 and np.trace(V) > 0 and np.linalg.cond(V) < 5


def test_the_points_go_where_the_written_weights_send_them(scene):
    pose(scene, "layer")
    V, b = written(scene, "weight").reshape(2, 2), written(scene, "bias")
    scores, (_, second, third) = by_class(scene.data) @ V.T + b, scene.warp.planes
    followed = written(scene, "column 1")
    assert drawn_points(pose(scene, "scores"), "points", second) == pytest.approx(scores, abs=0.02)
    assert drawn_points(scene, "probe", second)[0] == pytest.approx(followed, abs=0.0051)
    assert written(scene, "reading") == pytest.approx(followed)
    assert drawn_points(pose(scene, "bend"), "points", third) == pytest.approx(g(scores), abs=0.01)


def test_a_line_does_no_better_among_the_scores(scene):
    labels = np.array([-1, -1, 1, 1])
    for share in np.linspace(0.01, 1, 9):
        right, _ = readout(pose(scene, "straight.swing", share), "count")
        agreeing = (sides(scene, "line", scene.warp.planes[1]) == labels).sum()
        assert right in (agreeing, 4 - agreeing) and right < 4
    assert right == 3


def test_each_neurons_line_ends_halfway_across_the_square(scene):
    zeros = [scene.warp.planes[2].from_stage(m.points) for m in pose(scene, "bend").drawn("zero")]
    assert [*zeros[0][:, 0], *zeros[1][:, 1]] == pytest.approx([0.5] * 4)


def test_only_the_positive_class_lies_between_the_chosen_lines(scene):
    assert "train" not in " ".join(beat.caption for beat in scene.timeline.beats).lower()
    assert "Between the two lines" in pose(scene, "layer").drawn("caption")[0].text
    V, b = written(scene, "weight").reshape(2, 2), written(scene, "bias")
    assert (((scene.data.X @ V.T + b).prod(axis=1) < 0) == (scene.data.y > 0)).all()


def test_one_straight_line_parts_xor_in_the_hidden_space(scene):
    pose(scene, "cut")
    assert sides(scene, "pulled back", scene.warp.planes[2]).tolist() in (
        [1, 1, -1, -1],
        [-1, -1, 1, 1],
    )
    assert readout(scene, "count") == [4, 4] and not scene.drawn("rings")


@pytest.mark.parametrize(("beat", "share"), [("scores", 0.4), ("bend", 0.5), ("back", 0.3)])
def test_the_points_ride_on_the_grid(scene, beat, share):
    sheet = np.concatenate([mark.points for mark in pose(scene, beat, share).drawn("sheet")])
    starts, steps = (
        sheet[:, :-1].reshape(-1, 2),
        np.diff(sheet, axis=1).reshape(-1, 2),
    )
    for point in np.concatenate([mark.points for mark in scene.drawn("points")]):
        along = np.clip(((point - starts) * steps).sum(axis=1) / (steps**2).sum(axis=1), 0, 1)
        assert np.linalg.norm(starts + along[:, None] * steps - point, axis=1).min() < 0.01


def test_the_boundary_leaves_from_the_cut_and_arrives_where_the_output_is_a_half(scene):
    (V, b), (v, c) = scene.network
    hidden = drawn_points(pose(scene, "back.unbend", 0), "pulled back", scene.warp.planes[2])
    assert g(hidden @ v + c) == pytest.approx(0.5, abs=0.005)
    curve = drawn_points(pose(scene, "back"), "pulled back")
    assert g(g(curve @ V.T + b) @ v + c) == pytest.approx(0.5, abs=0.005)
    assert drawn_points(scene, "points") == pytest.approx(by_class(scene.data))


@pytest.mark.parametrize("cue", ["move.go", "move.slide"])
@pytest.mark.parametrize("share", [0, 0.15, 0.3, 0.5, 0.8, 1])
def test_the_square_keeps_step_with_the_moving_point(scene, cue, share):
    (V, b), (v, c) = scene.network
    (x,) = drawn_points(pose(scene, cue, share), "probe")
    low, _, high, *_ = scene.drawn("square")[0].points
    h = (scene.drawn("bent probe")[0].points[0] - low) / (high - low)
    assert h == pytest.approx(g(V @ x + b))
    assert readout(scene, "output") == pytest.approx([g(h @ v + c)], abs=0.0051)
    assert cue == "move.go" or readout(scene, "output") == [0.5]


def test_the_whole_diagram_holds_the_points_numbers(scene):
    (V, b), (v, c) = scene.network
    (x,) = drawn_points(pose(scene, "network"), "probe")
    s = V @ x + b
    for index, values in enumerate([x, s, g(s), [g(s) @ v + c], [g(g(s) @ v + c)]]):
        assert written(scene, f"column {index}") == pytest.approx(values, abs=0.0051)


def test_the_penguins_spread_over_the_square_and_lose_no_point_to_a_line():
    scene = opened("network", data="penguins")
    by_line = readout(pose(scene, "line"), "count")[0]
    assert readout(pose(scene, "cut"), "count")[0] >= by_line
    hidden = drawn_points(scene, "points", scene.warp.planes[2])
    assert (np.abs(hidden - 0.5) < 0.48).all(axis=1).mean() > 0.85


def test_it_reports_its_true_accuracy_on_overlapping_data():
    scene = pose(opened("network", data="clouds", seed=3), "cut")
    (V, b), (v, c) = scene.network
    right = int(((g(scene.data.X @ V.T + b) @ v + c >= 0) == (scene.data.y > 0)).sum())
    assert 54 <= right < 60 and readout(scene, "count") == [right, 60]
    assert len(drawn_points(scene, "rings")) == 60 - right
    assert f"{right} of the 60" in scene.drawn("caption")[0].text


def test_it_does_not_claim_that_no_line_works_where_one_does():
    scene = pose(opened("network", data="strips"), "line")
    assert readout(scene, "count") == [28, 28]
    assert scene.timeline.beats[0].caption.startswith("One line can")


def test_the_bent_grid_fills_the_unit_square(scene):
    hidden = drawn_points(pose(scene, "bend"), "sheet", scene.warp.planes[2]).reshape(-1, 2)
    assert ((hidden > 0) & (hidden < 1)).all()
    assert np.histogram2d(*hidden.T, bins=3, range=[(0, 1), (0, 1)])[0].all()


@pytest.mark.parametrize("size", ["640x360", "360x360", "360x640"])
@pytest.mark.parametrize("beat", ["back", "move"])
def test_the_two_tints_cover_the_view(size, beat):
    scene = pose(opened("network", size=size), beat)
    for corner in scene.plane.box.inset(0.05).corners:
        outlines = [
            mark.points for side in ("negative side", "positive side") for mark in scene.drawn(side)
        ]
        assert sum(winds_round(outline, corner) for outline in outlines) == 1


def test_a_boundary_is_called_bent_only_if_it_is(scene):
    assert "bent" in pose(scene, "back").drawn("caption")[0].text
    assert "bent" not in pose(opened("network", data="iris"), "back").drawn("caption")[0].text


def test_the_warp_has_the_whole_frame_and_the_square_most_of_its_height(scene):
    for beat in ("scores", "straight", "back"):
        assert pose(scene, beat).plane.room == scene.stage.area and not scene.drawn("node")
    sheet = np.concatenate([mark.points for mark in pose(scene, "bend").drawn("sheet")])
    assert np.ptp(sheet[..., 1]) > 0.68 * scene.stage.frame.height


@pytest.mark.parametrize("data", ["xor", "penguins", "iris"])
def test_a_probability_at_rest_is_not_rounded_to_certainty(data):
    assert 0.5 < written(pose(opened("network", data=data), "network"), "column 4")[0] < 1


def test_unlabelled_data_is_refused():
    with pytest.raises(InputError, match="two classes"):
        opened("network", data=np.arange(12.0).reshape(6, 2) ** 2)


@pytest.mark.parametrize("size", ["640x360", "360x360", "360x640"])
def test_the_unit_square_is_numbered_and_the_bend_is_in_view(size):
    scene = pose(opened("network", size=size), "bend")
    assert [mark.text for mark in scene.drawn("axis number")].count("1") == 2
    curve, box = pose(scene, "back").drawn("pulled back")[0].points, scene.plane.box
    assert curve[:, 0].max() < box.right and curve[:, 1].min() > box.bottom


def test_rings_grow_fainter_by_degrees_as_the_turning_line_makes_more_mistakes():
    scene = opened("network", data="penguins")
    poses = (pose(scene, "line", share) for share in np.linspace(0.1, 0.8, 150))
    opacities = [mark.opacity for posed in poses for mark in posed.drawn("rings")]
    assert np.ptp(opacities) > 0.3
    assert np.abs(np.diff(opacities)).max() < 0.1
