import numpy as np
import pytest

from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.marks import Dots
from support.scenes import opened, pose


class Spot:
    def __init__(self, stage):
        self.stage, self.worked_out = stage, []

    @cached_marks
    def show(self, x):
        self.worked_out.append(x)
        self.stage.draw(Dots(np.array([[x, 0.0]]), self.stage.theme.ink, 0.1))


def test_kept_marks_follow_the_arguments_and_take_each_frames_fade():
    stage = opened("neuron").stage
    spot, other = Spot(stage), Spot(stage)
    with stage.new_frame():
        with stage.faded(0.5):
            spot.show(1)
        spot.show(1)
        spot.show(2)
        other.show(1)
    drawn = [(mark.points[0, 0], mark.opacity) for mark in stage.marks]
    assert drawn == [(1, 0.5), (1, 1), (2, 1), (1, 1)]
    assert (spot.worked_out, other.worked_out) == ([1, 2], [1])


@pytest.mark.parametrize(
    ("name", "beat", "tag"),
    [
        ("layer", "move", "line 1"),
        ("neuron", "move.go", "ruler"),
        ("cone", "tour", "solutions rim"),
        ("spam", "update-1", "count"),
    ],
)
def test_what_stands_still_is_not_made_again(name, beat, tag):
    scene = opened(name)
    first, later = (pose(scene, beat, share).drawn(tag)[0] for share in (0.3, 0.5))
    assert first is later
