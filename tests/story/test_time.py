import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptron_viz.options.timing import TimeOptions
from perceptron_viz.story.playback import Playback
from perceptron_viz.story.settings import Settings
from perceptron_viz.story.timeline import Beat, Moment, Timeline

timelines = st.lists(st.floats(0.05, 9), min_size=1, max_size=8).map(
    lambda lengths: Timeline([Beat(f"b{i}", s, f"Caption {i}.") for i, s in enumerate(lengths)])
)


@given(timelines, st.integers(1, 120), st.booleans(), st.floats(2, 30))
def test_frames_sample_the_timeline_evenly(timeline, fps, loops, duration):
    playback = Playback.cut(timeline, loops, TimeOptions(duration=duration))
    count = round(duration * fps)
    expected = np.arange(count) / (count if loops else count - 1) * timeline.duration
    assert playback.times(fps) == pytest.approx(expected)
    beats = playback.played_beats(fps)
    assert [0, *(beat.stop for beat in beats)] == [*(beat.first for beat in beats), count]


@given(timelines)
def test_a_beat_ends_complete_and_under_its_own_caption(timeline):
    playback = Playback.cut(timeline, False, TimeOptions())
    for index, beat in enumerate(timeline.beats):
        now = Moment(timeline, timeline.time_of(beat.name))
        done = [float(other <= index) for other in range(len(timeline.beats))]
        assert [now(name) for name in timeline.names] == done
        assert (now.beat, now.during(beat.name)) == (beat.name, 1)
        assert playback.caption_at(now.time) == (beat.caption, 1)


@given(timelines, st.floats(0, 1))
def test_neighbouring_beats_never_show_together(timeline, share):
    now = Moment(timeline, share * timeline.duration)
    assert sum(now.during(name) > 0 for name in timeline.names) <= 1


@given(timelines, st.floats(0, 1), st.floats(-0.1, 0.3), st.integers(0, 3))
def test_a_moment_lasts_only_while_its_answers_hold(timeline, share, step, question):
    last = timeline.beats[-1].name
    ask = [
        lambda now: now(last, 0.3, 0.6),
        lambda now: now.during("b0"),
        lambda now: now.beat,
        lambda now: now.time,
    ][question]
    now, later = Moment(timeline, share * timeline.duration), (share + step) * timeline.duration
    answer = ask(now)
    assert not now.lasts_until(later) or ask(Moment(timeline, later)) == answer


def test_a_pause_lasts_until_the_next_motion_starts():
    now = Moment(Timeline([Beat("a", 2, "A."), Beat("b", 2, "B.")]), 1.2)
    assert (now("a", 0, 0.5), now("b", 0.5, 1)) == (1, 0)
    assert now.lasts_until(2.9) and not now.lasts_until(3.1)


def test_a_cut_starts_under_its_own_caption_and_is_no_loop():
    timeline = Timeline([Beat("a", 1, "A."), Beat("b", 2, "B."), Beat("c", 1, "C.")])
    playback = Playback.cut(timeline, True, TimeOptions(from_="b", to="b"))
    assert (playback.times(1), playback.loops) == ([1, 3], False)
    assert playback.caption_at(1) == ("B.", 1)


def test_settings_survive_pickling_and_their_own_flags():
    options = {"vector": "-1,0.1", "classes": False, "follow": True, "size": (640, 360), "at": "2"}
    settings = Settings.parse("sweep", options)
    assert pickle.loads(pickle.dumps(settings)) == settings
    typed = "--vector -1,0.1 --follow --no-classes --size 640x360 --at 2"
    assert " ".join(settings.arguments()) == typed
