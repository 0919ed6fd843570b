import numpy as np
import pytest

from perceptron_viz.messages import InputError
from perceptron_viz.options.model import as_typed
from support.rulers import read_ruler
from support.scenes import ASPECTS, arrow_tip, drawn_points, faults, numbers_in, opened, pose

V, B, X = np.array([(1, 0.5), (-1, 2), (0, -1.5)]), np.array([0.5, -1, 2]), np.array([2, 1.5])


def written(scene, tag):
    return np.array([numbers_in(mark.text)[0] for mark in scene.drawn(tag)])


def matrix(scene, key):
    """A term's numbers in the rows and columns in which they stand on the screen."""
    rows = {}
    for mark in sorted(scene.drawn(f"matrix {key}"), key=lambda mark: mark.box.left):
        rows.setdefault(round(mark.box.top, 6), []).extend(numbers_in(mark.text))
    return np.array([rows[top] for top in sorted(rows, reverse=True)])


def g(s):
    return 1 / (1 + np.exp(-s))


@pytest.fixture(scope="module")
def scene():
    return opened("layer", vectors="1,0.5;-1,2;0,-1.5", biases="0.5,-1,2", point="2,1.5")


def bars(scene):
    return np.array([scene.plane.from_stage(mark.points) for mark in scene.drawn("bar")])


def last_point(scene):
    return drawn_points(pose(scene, "move"), "probe")[0]


@pytest.mark.parametrize("share", [0, 0.15, 0.45, 0.8, 1])
def test_every_neuron_measures_the_moving_point_from_its_line(scene, share):
    pose(scene, "move", share)
    (x,) = drawn_points(scene, "probe")
    assert np.array([arrow_tip(scene, f"arrow {k}") for k in (1, 2, 3)]) == pytest.approx(V)
    for k, (start, end) in enumerate(bars(scene)):
        assert end == pytest.approx(x)
        assert end - start == pytest.approx(V[k] * (V[k] @ x + B[k]) / (V[k] @ V[k]))
        assert drawn_points(scene, f"line {k + 1}") @ V[k] == pytest.approx(-B[k])
        assert (drawn_points(scene, f"side {k + 1}") @ V[k] + B[k]).min() > -1e-9
    assert written(scene, "column 1") == pytest.approx(V @ x + B, abs=0.0051)
    assert written(scene, "column 2") == pytest.approx(g(V @ x + B), abs=0.0051)


def test_the_first_bar_runs_along_the_ruler_from_zero_to_the_score(scene):
    (bar,) = pose(scene, "neuron").drawn("bar")
    read = [read_ruler(scene, end, "ruler 1 ticks", "ruler 1 number") for end in bar.points]
    assert read == pytest.approx([0, V[0] @ X + B[0]], abs=1e-9)


def test_each_bar_is_written_with_its_score():
    scene = pose(opened("layer"), "layer")
    (x,) = drawn_points(scene, "probe")
    assert written(scene, "reading") == pytest.approx(scene.params.layer().scores(x))


def test_the_tour_lights_each_neuron_alone_and_leaves_its_lamps_there():
    scene = pose(opened("layer"), "move")
    layer, lamps = scene.params.layer(), scene.drawn("lamp")
    middles = scene.plane.from_stage([lamp.points[0] for lamp in lamps[1::3]])
    is_lit = np.reshape([max(lamp.colour) > 0.5 for lamp in lamps], (3, 3))
    assert (is_lit == np.eye(3)).all() and (is_lit == (layer.scores(middles) > 0)).all()


@pytest.mark.parametrize("row", range(3))
def test_a_neurons_arrow_line_and_row_share_a_colour_and_light_up_together(scene, row):
    pose(scene, "stack.rows", (row + 0.8) / 3)
    arrows = [scene.drawn(f"arrow {k}")[0] for k in (1, 2, 3)]
    assert len({arrow.colour for arrow in arrows}) == 3
    for tag in ("arrow {}", "line {}"):
        lit = [scene.drawn(tag.format(k))[0].opacity > 0.9 for k in (1, 2, 3)]
        assert lit == [k == row for k in range(3)]
    bright = [mark for mark in scene.drawn("matrix V") if mark.opacity > 0.9]
    assert [numbers_in(mark.text)[0] for mark in bright] == pytest.approx(V[row])
    assert {mark.colour for mark in bright + scene.drawn("band")} == {arrows[row].colour}


@pytest.mark.parametrize(
    ("cue", "tag", "shares"),
    [("wires.fly", "weight", (0.05, 0.4, 0.7)), ("stack.rows", "matrix V", (0.09, 0.2, 0.24))],
)
def test_a_vectors_entries_fly_from_its_arrow(scene, cue, tag, shares):
    tip, distances = pose(scene, cue, shares[-1]).drawn("entries")[0].box.at(), []
    for share in shares:
        pose(scene, cue, share)
        distances.append(np.hypot(*(scene.drawn(tag)[0].box.at() - tip)))
    assert written(scene, tag) == pytest.approx(V[0])
    assert distances == sorted(distances) and distances[0] < 1.2 < 2 < distances[-1]


@pytest.mark.parametrize(("row", "share"), [(0, 0.17), (1, 0.5), (2, 1)])
def test_a_lit_row_is_worked_out(scene, row, share):
    x = last_point(scene)
    (working,) = pose(scene, "product.rows", share).drawn("working")
    expected = [V[row, 0], x[0], V[row, 1], x[1], B[row], V[row] @ x + B[row]]
    assert numbers_in(working.text) == pytest.approx(expected)
    assert written(scene, "reading") == pytest.approx(expected[-1:])


def test_the_equation_is_true_as_it_stands_before_and_after_the_activation(scene):
    x = last_point(scene)
    pose(scene, "product")
    assert matrix(scene, "V") == pytest.approx(V) and matrix(scene, "x")[:, 0] == pytest.approx(x)
    scores = matrix(scene, "V") @ matrix(scene, "x") + matrix(scene, "b")
    assert matrix(scene, "s") == pytest.approx(scores, abs=0.0051)
    assert len(scene.drawn("sign")) == 2 and not scene.drawn("matrix h")
    pose(scene, "rows")
    assert matrix(scene, "h") == pytest.approx(g(scores), abs=0.0051)
    assert len(scene.drawn("sign")) == 4 and not scene.drawn("matrix s")


@pytest.mark.parametrize("aspect", ASPECTS)
def test_four_neurons_keep_every_weight_legible(aspect):
    scene = opened("layer", vectors="1,0;0,1;-1,-1;0.25,-2", size=ASPECTS[aspect])
    pose(scene, "wires")
    assert [mark.opacity > 0.9 for mark in scene.drawn("weight")] == [True] * 2
    assert faults(scene) + faults(pose(scene, "rows")) == []
    assert [mark.opacity > 0.9 for mark in scene.drawn("matrix V")] == [True] * 8
    assert matrix(scene, "V").shape == (4, 2) and not matrix(scene, "b").any()


def test_rows_are_read_as_typed_written_or_passed(scene):
    for vectors in (as_typed(scene.params.vectors), "(1, 0.5); (−1, 2); (0, −1.5);", V):
        assert scene.params_model().pick({"vectors": vectors}).vectors == scene.params.vectors


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"vectors": "1,0"}, "two to four"),
        ({"vectors": "1,0;0,1;1,1;1,2;2,1"}, "two to four"),
        ({"vectors": "1,0,0,1"}, "semicolons"),
        ({"vectors": "1,0;0,0"}, "zero"),
        ({"vectors": "1,0;a,b"}, "numbers"),
        ({"biases": "1,2"}, "Give 3"),
        ({"point": "1,2,3"}, "two numbers"),
    ],
)
def test_a_layer_that_cannot_be_drawn_is_refused(options, reason):
    with pytest.raises(InputError, match=reason):
        opened("layer", **options)


def test_a_square_gives_the_rulers_its_height_and_then_shares_it():
    scene = pose(opened("layer", size=ASPECTS["square"]), "layer")
    assert scene.plane.room.height > scene.stage.frame.height / 2 and not scene.drawn("node")
    for beat in ("product", "rows"):
        pose(scene, beat)
        assert max(mark.box.top for mark in scene.drawn("matrix V")) < scene.plane.room.bottom
