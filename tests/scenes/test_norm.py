import numpy as np
import pytest

from perceptron_viz.messages import InputError
from support.rulers import on_stage, read_ruler
from support.scenes import arrow_tip, by_class, drawn_points, faults, opened, pose, readout

VIEWS = ("points", "ruler")


@pytest.mark.parametrize("lengths", [None, "3,0.5", "2,-1"])
def test_both_views_give_every_point_its_score(lengths):
    scenes = [opened("norm", view=view, range=lengths) for view in VIEWS]
    for beat, share in [("scale", 0), ("scale", 0.3), ("scale", 0.7), ("swap", 0.3), ("agree", 1)]:
        for scene in scenes:
            v = arrow_tip(pose(scene, beat, share))
            assert read_ruler(scene, on_stage(scene, "points")) == pytest.approx(
                by_class(scene.data) @ v
            )
            assert readout(scene, "norm")[0] == pytest.approx(np.hypot(*v), abs=0.005)
        assert arrow_tip(scenes[0]) == pytest.approx(arrow_tip(scenes[1]))


@pytest.mark.parametrize(("view", "stretch"), [("points", 2), ("ruler", 1)])
def test_the_points_spread_only_in_their_own_view(view, stretch):
    scene = opened("norm", view=view)
    before = drawn_points(pose(scene, "scores"), "points")
    after, v = drawn_points(pose(scene, "scale"), "points"), arrow_tip(scene)
    assert after @ v == pytest.approx(stretch * before @ v)
    drops = np.diff(drawn_points(scene, "drops"), axis=1)[:, 0]
    assert np.allclose(drops @ arrow_tip(scene), 0) == (view == "ruler")


@pytest.mark.parametrize("view", VIEWS)
def test_the_vector_shrinks_through_zero_and_comes_back(view):
    scene = opened("norm", view=view, range="1,-1")
    start = arrow_tip(pose(scene, "scores"))
    for beat, middle in (("scale", 0.45), ("swap", 0.425)):
        for offset in (-0.02, -1e-9, 0, 1e-9, 0.02):
            assert faults(pose(scene, beat, middle + offset)) == []
    scene.photograph(scene.timeline.time_of("scale", 0.45))
    assert not scene.drawn("arrow") and readout(scene, "reading") == [0]
    assert bool(scene.drawn("ruler")) == (view == "points")
    assert arrow_tip(pose(scene, "scale")) == pytest.approx(-start) and scene.drawn("ruler")


def test_the_shadow_is_measured_and_does_not_grow_with_the_vector():
    scene = pose(opened("norm"), "scale")
    along = arrow_tip(scene) / np.hypot(*arrow_tip(scene))
    point = drawn_points(scene, "example")[0]
    assert arrow_tip(scene, "shadow") @ along == pytest.approx(point @ along)


@pytest.mark.parametrize("entries", ["1", "1,2,3", 2, (1, 2, 3)])
@pytest.mark.parametrize(("flag", "count"), [("range", "two"), ("window", "four")])
def test_a_wrong_number_of_entries_is_named(flag, count, entries):
    with pytest.raises(InputError, match=f"(?i)give {count} numbers"):
        opened("norm", **{flag: entries})


@pytest.mark.parametrize(("view", "beat"), [("points", "scale"), ("ruler", "swap")])
def test_the_view_is_close_on_the_data_until_the_points_spread(view, beat):
    scene = opened("norm", data="penguins", view=view)

    def filled(*moment):
        return np.ptp(on_stage(pose(scene, *moment), "ghosts")[:, 1]) / scene.plane.box.height

    assert filled(beat, 0) == filled("scores") > 0.8
    assert filled(beat, 0) > filled(beat, 0.09) > filled(beat, 0.18) == filled("agree") > 0.55


def test_it_can_end_at_zero():
    scene = pose(opened("norm", range="1,0"), "agree")
    points = drawn_points(scene, "points")
    assert np.allclose(points @ scene.along, 0) and np.allclose(points, points[0])
    assert faults(scene) == []


@pytest.mark.parametrize("lengths", ["1,1", "0,0", "1,1e300", "1e-300,1", "2"])
def test_a_range_that_cannot_be_shown_is_refused(lengths):
    with pytest.raises(InputError, match="--range"):
        opened("norm", range=lengths)
