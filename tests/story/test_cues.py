import pytest

from perceptron_viz.messages import InputError
from perceptron_viz.story.timeline import Beat, Moment, Timeline

TIMELINE = Timeline([Beat("one", 2, ""), Beat("two", 4, "", cues={"slide": (0.25, 0.75)})])


@pytest.mark.parametrize("time", [0, 2.5, 3, 3.4, 4, 4.9, 5, 6])
def test_a_cue_is_its_stretch_of_the_beat(time):
    now = Moment(TIMELINE, time)
    assert now("two.slide") == now("two", 0.25, 0.75)
    assert now.linear("two.slide") == pytest.approx(min(1, max(0, (time - 3) / 2)))


def test_in_a_swap_the_two_never_show_together():
    swaps = [Moment(TIMELINE, time).swap("two.slide") for time in (2, 3.5, 4, 4.5, 6)]
    assert swaps == [(1, 0), (0.5, 0), (0, 0), (0, 0.5), (0, 1)]


def test_a_mistyped_cue_is_named():
    now = Moment(TIMELINE, 0)
    assert "two.slide" in now and "one.slide" not in now
    with pytest.raises(InputError, match=r"Did you mean two\.slide"):
        now("two.slid")
