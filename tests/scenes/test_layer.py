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


@pytest.mark.parametrize("share", [0, 0.15, 0.45, 0.8, 1])
def test_every_neuron_reads_the_moving_point_on_its_ruler(scene, share):
    pose(scene, "move", share)
    (x,) = drawn_points(scene, "probe")
    assert np.array([arrow_tip(scene, f"arrow {k}") for k in (1, 2, 3)]) == pytest.approx(V)
    feet = drawn_points(scene, "foot")
    assert feet == pytest.approx(V * (V @ x / (V**2).sum(axis=1))[:, None])
    assert written(scene, "column 1") == pytest.approx(V @ x + B, abs=0.0051)
    assert written(scene, "column 2") == pytest.approx(g(V @ x + B), abs=0.0051)
    assert written(scene, "reading") == pytest.approx(V @ x + B, abs=0.0051)


def test_each_ruler_reads_its_neurons_score_at_the_foot(scene):
    feet = scene.plane.to_stage(drawn_points(pose(scene, "layer"), "foot"))
    for k, (foot, score) in enumerate(zip(feet, V @ X + B, strict=True), 1):
        read = read_ruler(scene, foot, f"ruler {k} ticks", f"ruler {k} number")
        assert read == pytest.approx(score)


@pytest.mark.parametrize("row", range(3))
def test_a_neurons_arrow_ruler_wires_and_row_share_a_colour_and_light_up_together(scene, row):
    pose(scene, "stack.rows", (row + 0.8) / 3)
    arrows = [scene.drawn(f"arrow {k}")[0] for k in (1, 2, 3)]
    assert len({arrow.colour for arrow in arrows}) == 3
    for tag in ("arrow {}", "ruler {}"):
        lit = [scene.drawn(tag.format(k))[0].opacity > 0.9 for k in (1, 2, 3)]
        assert lit == [k == row for k in range(3)]
    for tag in ("weight", "matrix V"):
        bright = [mark for mark in scene.drawn(tag) if mark.opacity > 0.9]
        assert [numbers_in(mark.text)[0] for mark in bright] == pytest.approx(V[row])
        assert {mark.colour for mark in bright} == {arrows[row].colour}
    assert {mark.colour for mark in scene.drawn("band")} == {arrows[row].colour}


@pytest.mark.parametrize(("cue", "tag"), [("wires.rows", "weight"), ("stack.rows", "matrix V")])
def test_a_vectors_entries_fly_from_its_arrow(scene, cue, tag):
    distances = []
    for share in (0.28, 0.5, 0.72):
        pose(scene, cue, share / 3)
        tip = scene.drawn("arrow 1")[0].points[0]
        assert written(scene, tag) == pytest.approx(V[0])
        distances.append(np.hypot(*(scene.drawn(tag)[0].box.at() - tip)))
    assert distances == sorted(distances) and distances[0] < 1.2 < 2 < distances[-1]


@pytest.mark.parametrize(("row", "cue", "share"), [(0, "row", 1), (2, "product.rows", 0.75)])
def test_a_lit_row_is_worked_out(scene, row, cue, share):
    (working,) = pose(scene, cue, share).drawn("working")
    v1, x1, v2, x2, b, score = numbers_in(working.text)
    assert [v1, v2, x1, x2, b] == [*V[row], *X, B[row]] and score == V[row] @ X + B[row]


@pytest.mark.parametrize("share", [0.1, 0.3, 0.5, 0.7, 0.9])
def test_the_arrows_and_every_entry_stay_while_the_matrix_turns(scene, share):
    pose(scene, "rows.transpose", share)
    assert written(scene, "matrix V") == pytest.approx(V.ravel())
    assert written(scene, "matrix x") == pytest.approx(X)
    assert len(scene.drawn("brackets")) == 4 and scene.drawn("arrow 1")


def test_both_forms_are_true_as_they_stand_on_the_screen(scene):
    pose(scene, "product")
    assert matrix(scene, "V") == pytest.approx(V)
    scores = matrix(scene, "V") @ matrix(scene, "x") + matrix(scene, "b")
    assert matrix(scene, "h") == pytest.approx(g(scores), abs=0.0051)
    pose(scene, "rows")
    assert matrix(scene, "V") == pytest.approx(V.T)
    scores = matrix(scene, "x") @ matrix(scene, "V") + matrix(scene, "b")
    assert scores == pytest.approx((V @ X + B)[None])
    assert matrix(scene, "h") == pytest.approx(g(scores), abs=0.0051)
    assert scene.drawn("matrix x")[0].box.right < scene.drawn("matrix V")[0].box.left


@pytest.mark.parametrize("aspect", ASPECTS)
def test_four_neurons_keep_every_weight_legible(aspect):
    scene = opened("layer", vectors="1,0;0,1;-1,-1;0.25,-2", size=ASPECTS[aspect])
    pose(scene, "outputs")
    assert [mark.opacity > 0.9 for mark in scene.drawn("weight")] == [True] * 8
    assert faults(scene) + faults(pose(scene, "rows")) == []
    assert matrix(scene, "V").shape == (2, 4) and not matrix(scene, "b").any()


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
