"""Words against their pictures, in decoded video."""

from concurrent.futures import ThreadPoolExecutor

import av
import numpy as np
import pytest

import perceptron_viz
from support.lectures import read_chapters, read_cues, signals, write_script

LONG = "This sentence is far too long for any one beat of just a single second."


@pytest.fixture
def build(tmp_path):
    def call(text, fps=10, **options):
        script, video = write_script(text, tmp_path), tmp_path / "talk.mp4"
        perceptron_viz.lecture(
            script, output=video, size="128x72", fps=fps, allow_code=True, **options
        )
        cues = read_cues(tmp_path / "talk.srt")
        frames = {
            " ".join(text.split()): slice(round(start * fps), round(end * fps))
            for start, end, text in cues
        }
        return *signals(video), frames

    return call


def scene(flags="", name="Signal"):
    return f"```scene\nown.py:{name} {flags}\n```\n\n"


def beat_numbers(parity):
    """Each lit frame's beat, by counting the changes of colour."""
    lit = parity >= 0
    numbers = np.full(len(parity), -1)
    numbers[lit] = np.cumsum(np.diff(parity[lit], prepend=0) != 0)
    return numbers


def test_two_hundred_short_beats_do_not_drift(build, tmp_path):
    last = "<!-- beat: b199 -->\nLast.\n\n## After\n\n"
    parity, _, cues = build(f"# T\n\n{scene('--count 200 --seconds 0.25')}{last}", fps=30)
    beats = beat_numbers(parity)
    first_of_last = np.flatnonzero(beats == 199)[0]
    assert cues["Last."].start == first_of_last
    assert np.isin(np.bincount(beats[beats > 0])[1:-1], (7, 8)).all()
    assert abs(first_of_last - np.flatnonzero(beats == 1)[0] - 198 * 7.5) <= 1

    with av.open(str(tmp_path / "talk.mp4")) as container:
        frames = [
            (frame.time, np.ptp(frame.to_ndarray()[:72])) for frame in container.decode(video=0)
        ]
    times, contrast = np.array(frames).T
    assert times == pytest.approx(np.arange(len(parity)) / 30, abs=1e-4)
    darkest = first_of_last + np.flatnonzero(contrast[first_of_last:] <= 1)[0]
    assert read_chapters(tmp_path / "talk.mp4")[1][0] * 30 == pytest.approx(darkest + 1, abs=0.1)


def test_a_named_beat_holds_until_its_words_are_done(build):
    parity, progress, cues = build(f"{scene()}<!-- beat: b2 -->\n{LONG}\n")
    during = cues[LONG]
    assert set(beat_numbers(parity)[during]) == {2}
    assert during.stop - during.start >= 10 * len(LONG) / 15
    assert progress[during][0] < 0.15 and (progress[during][10:] > 0.97).all()
    assert beat_numbers(parity).max() == 3


@pytest.mark.parametrize(
    ("prose", "expected"),
    [
        ("One.\n\nTwo.\n\nSix.\n\nTen.", [0, 1, 2, 3]),
        ("One. Two. Six. Ten.", [0, 1, 2, 3]),
        ("One.\n\nTwo.", [0, 2]),
        ("One.\n\nTwo.\n\n<!-- beat: b1 -->\nSix.\n\nTen.", [0, 0, 1, 2]),
        ("<!-- beat: b3 -->\nOne.\n\nTwo.\n\n<!-- beat: b3 -->\nSix.", [3, 3, 3]),
        ("One.\n\n$$x$$\n\nTwo.\n\n<!-- beat: b2 -->\nSix.", [0, -1, 2]),
        ("<!-- beat: b1 -->\nOne.\n\n- Two.\n\n<!-- beat: b1 -->\nSix.", [1, -1, 1]),
        ("One.\n\nTwo:\n\n$$x$$\n", [0, -1]),
        ("<!-- beat: b1 -->\nOne. Two:\n\n$$x$$\n", [1, -1]),
        ("", [0, 1, 2, 3]),
    ],
)
def test_each_paragraph_starts_on_its_beat(build, prose, expected):
    parity, _, cues = build(scene() + prose)
    beats = beat_numbers(parity)
    assert [beats[during.start] for during in cues.values()] == expected
    assert beats.max() == 3


def test_prose_before_a_scene_is_said_over_the_title_or_its_first_frame(build):
    skipped = "<!-- article-only -->\n## Credits\n\nThanks.\n"
    parity, progress, cues = build(
        f"Title.\n\n<!-- lead-in -->\nReady.\n\n{scene()}Go.\n\n{skipped}"
    )
    assert list(cues) == ["Title.", "Ready.", "Go."]
    assert set(parity[cues["Title."]]) == {-1}
    assert set(parity[cues["Ready."]]) == {0} and progress[cues["Ready."]].max() < 0.03


@pytest.mark.parametrize("mark", ["", "<!-- beat: b1 -->\n"])
def test_a_loop_keeps_turning(build, mark):
    parity, progress, cues = build(f"{scene('--count 2', 'Turning')}{mark}{LONG}\n")
    during = cues[LONG]
    assert (np.abs(progress[during][3:] - progress[during][:-3]) > 0.02).all()
    assert set(parity[during]) == ({1} if mark else {0, 1})


def test_a_still_stays_on_its_moment(build):
    parity, progress, cues = build(f"{scene('--at 1.5')}{LONG}\n")
    assert set(parity[cues[LONG]]) == {1}
    assert progress[cues[LONG]] == pytest.approx(0.5, abs=0.03)


class Counting(ThreadPoolExecutor):
    """Runs jobs one at a time, and can fail after some of them as an interrupt would."""

    def __init__(self, allowed=1000):
        super().__init__(1)
        self.allowed = allowed

    def submit(self, work):
        self.allowed -= 1
        return super().submit(work if self.allowed >= 0 else self.interrupt)

    def interrupt(self):
        raise KeyboardInterrupt


@pytest.mark.parametrize("burn", [False, True])
def test_an_edit_or_an_interrupt_keeps_what_is_done(build, tmp_path, monkeypatch, burn):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))

    def segments():
        return {path: path.stat().st_mtime_ns for path in tmp_path.glob("cache/**/*.mp4/*.mp4")}

    text = scene("--count 10 --seconds 2") + "".join(f"Paragraph {k}.\n\n" for k in range(10))
    with Counting(allowed=2) as executor, pytest.raises(KeyboardInterrupt):
        build(text, burn_subtitles=burn, executor=executor)
    begun = segments()
    assert begun and {path.name for path in tmp_path.iterdir()} == {"cache", "own.py", "talk.md"}

    build(text, burn_subtitles=burn)
    whole = segments()
    assert begun.items() < whole.items()

    parity, _, cues = build(text.replace("Paragraph 3.", LONG), burn_subtitles=burn)
    assert whole.items() < segments().items()
    assert len(segments()) - len(whole) <= (4 if burn else 2)
    assert beat_numbers(parity)[cues["Paragraph 9."].start] == 9
