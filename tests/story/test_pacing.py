"""A beat says what it does while things move, and its result once they have arrived."""

import json

import pytest

from perceptron_viz.story.pacing import paced
from perceptron_viz.story.timeline import Beat, Moment, Timeline
from support.scenes import opened


def test_movements_follow_each_other_and_then_the_beat_holds():
    timeline = Timeline([paced("cut", "Cut.", "Done.", {"a": 1, "b": 2, "c": (0.5, 1)}, None)])
    spans = [timeline.spans[f"cut.{cue}"] for cue in "abc"]
    assert spans == [pytest.approx(span) for span in [(0.3, 1.3), (1.3, 3.3), (0.8, 1.3)]]
    assert timeline.duration == pytest.approx(5.8)
    assert Moment(timeline, 3.3)("cut") == 1


def test_long_words_slow_the_movement_and_lengthen_the_hold():
    short, long = (paced("a", "x" * n, "y" * n, {"move": 1}, None) for n in (10, 105))
    assert short.seconds - short.hold == pytest.approx(1.3)
    assert long.seconds - long.hold == pytest.approx(5.3) and long.hold >= 5


def test_a_hold_as_long_as_its_beat_is_refused():
    with pytest.raises(ValueError, match="hold"):
        Timeline([Beat("a", 2, "", hold=2)])


def test_the_caption_waits_for_the_picture():
    scene = opened("threshold")
    played = scene.playback.played_beats(30)
    times = scene.playback.times(30)
    for index, (beat, first, stop, arrival) in enumerate(played):
        assert times[arrival - 1] < scene.timeline.arrivals[index] <= times[arrival]
        assert scene.playback.caption_at(times[arrival - 1]) == (beat.action, 1)
        assert scene.playback.caption_at(times[stop - 1]) == (beat.caption, 1)
        assert first < arrival < stop


def test_a_clips_subtitles_and_manifest_follow_both(cli, tmp_path):
    flags = "--from sides --to sides --size 128x72 --fps 5 -o clips"
    assert cli("embed", "threshold", *flags.split()).status == 0
    (beat,) = json.loads((tmp_path / "clips" / "threshold.json").read_text("utf-8"))["beats"]
    _, action, result = (tmp_path / "clips" / "threshold.vtt").read_text("utf-8").split("\n\n")
    assert 0 == beat["start"] < beat["arrival"] <= beat["end"] - 2
    assert action.endswith(f"00:00:{beat['arrival']:06.3f}\n{beat['action']}")
    assert result.startswith(f"00:00:{beat['arrival']:06.3f}") and beat["caption"] in result


def test_a_lecture_says_the_result_no_sooner_than_it_is_seen(cli, tmp_path):
    (tmp_path / "talk.md").write_text("```scene\nthreshold --from move --to move\n```\n")
    assert cli("lecture", "talk.md", "--size", "128x72", "--fps", 5, "-o", "a.mp4").status == 0
    timeline = opened("threshold").timeline
    beat = timeline.beats[timeline.index("move")]
    cues = [
        cue.splitlines() for cue in (tmp_path / "a.srt").read_text("utf-8").split("\n\n") if cue
    ]
    assert " ".join(line for cue in cues for line in cue[2:]) == f"{beat.action} {beat.caption}"
    starts = [float(cue[1][6:12].replace(",", ".")) for cue in cues]
    assert starts[-1] - starts[0] >= beat.seconds - beat.hold - 0.2
