import io
import re
from pathlib import Path

import av
import numpy as np
import pytest
from PIL import Image

from support.lectures import read_chapters, read_cues, write_script
from support.video import decode

SMALL = ("--size", "320x180", "--fps", "5", "-j", "1")
TALK = """\
# Penguins & co

Is <b>this</b> --> {\\an8} text, for $x^2$?

## The $v$ turns

```scene
sweep --data xor --duration 2
```

<!-- beat: apart -->
Here they part.

## Three

The end.
"""


def test_a_script_becomes_a_video_with_subtitles_and_chapters(cli):
    result = cli("lecture", write_script(TALK), *SMALL)
    endings = (".mp4", ".srt", ".vtt", ".chapters.txt")
    assert result.out.split() == [f"renders/talk{ending}" for ending in endings]
    assert "--burn-subtitles" in result.err

    chapters = read_chapters("renders/talk.mp4")
    assert [title for _, title in chapters] == ["Penguins & co", "The v turns", "Three"]
    listed = [f"0:{int(start):02} {title}" for start, title in chapters]
    assert Path("renders/talk.chapters.txt").read_text().splitlines() == listed

    srt, vtt = read_cues("renders/talk.srt"), read_cues("renders/talk.vtt")
    assert [cue[:2] for cue in srt] == [cue[:2] for cue in vtt]
    assert vtt[0][2] == "Is &lt;b&gt;this&lt;/b&gt; --&gt; {\\an8} text, for x²?"
    assert not re.search(r"<b|</|-->|\{\\", srt[0][2])
    with av.open("renders/talk.mp4") as container:
        assert not container.streams.audio
        track = [
            (float(packet.pts * packet.time_base), bytes(packet)[2:].decode())
            for packet in container.demux(subtitles=0)
            if packet.size > 2
        ]
    assert track == [(pytest.approx(start), text.replace("\u2060", "")) for start, _, text in srt]
    content = Path("renders/talk.mp4").read_bytes()
    assert content.index(b"moov") < content.index(b"mdat")


def test_a_dry_run_tells_the_true_times_and_a_chapter_is_its_part_of_the_whole(cli):
    script = write_script(TALK)
    outline = cli("lecture", script, "--dry-run", *SMALL).out
    assert not Path("renders").exists()
    assert re.search(r"2\. The v turns\n.*title card \(line 5,.*\n.*sweep \(line 7,", outline)
    cli("lecture", script, *SMALL)
    whole = decode("renders/talk.mp4")
    assert f"End ({len(whole)} frames)" in outline

    assert cli("lecture", script, "--chapter", "the v turns", *SMALL).status == 0
    part, stop = decode("renders/talk-2.mp4"), round(5 * read_chapters("renders/talk.mp4")[2][0])
    assert np.array_equal(part[-20:], whole[stop - 20 : stop])
    assert [text for *_, text in read_cues("renders/talk-2.srt")] == ["Here they part."]


@pytest.mark.parametrize("burn", [False, True])
def test_the_strip_holds_one_text_at_a_time(cli, burn):
    script = write_script("```scene\nown.py:Signal --seconds 2\n```\n<!-- beat: b1 -->\nWords.\n")
    cli("lecture", script, "--allow-code", *["--burn-subtitles"] * burn, *SMALL, "-o", "a.mp4")
    ((start, end, _),) = read_cues("a.srt")
    has_text = np.array([frame[158:].max() > 100 for frame in decode("a.mp4")])
    first, stop = round(5 * start), round(5 * end)
    assert has_text[first - 1], "A beat without words keeps its caption."
    assert (has_text[first:stop] == burn).all() and not has_text[stop]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["-o", "talk.webm"], "Give -o talk.mp4"),
        (["--transparent"], "opaque MP4"),
        (["--size", "853x480"], "854x480"),
        (["--chapter", "9"], "no chapter '9' among the 3"),
        (["--voice", "alice"], "no voice 'alice'"),
        (["--voice", "talk.md"], "needs its file talk.md.json"),
    ],
)
def test_bad_flags_are_refused_before_anything_is_written(cli, flags, cause):
    assert cause in cli("lecture", write_script(TALK), *SMALL, *flags).refusal()
    assert {path.name for path in Path().iterdir()} == {"own.py", "talk.md"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A.\n\n<!-- audio: own.py -->\nB.", "line 3: own.py is not a recording"),
        ("A.\n\n![](own.py)", "line 3: Cannot show own.py"),
        ("A.\n\n$$" + "x+" * 300 + "x$$\n", "line 3: This formula is too large"),
    ],
)
def test_what_cannot_be_shown_or_played_names_its_line(cli, text, cause):
    assert cause in cli("lecture", write_script(text), *SMALL).refusal()


@pytest.mark.parametrize(
    ("titles", "expected"),
    [
        (["One"], []),
        (["One", "Two"], ["3 or more"]),
        (["One", "Two", "Three"], []),
        (["One", "If s < 0", "If s > 0"], ["'If s < 0'", "'If s > 0'"]),
    ],
)
def test_chapters_that_youtube_would_not_take_are_pointed_out(cli, titles, expected):
    script = write_script("".join(f"# {title}\n\n<!-- pause: 9 -->\nYes.\n\n" for title in titles))
    result = cli("lecture", script, "--size", "128x72", "--fps", "1", "-j1")
    told = [line for line in result.err.splitlines() if "YouTube" in line]
    assert result.status == 0
    assert all(words in line for words, line in zip(expected, told, strict=True))


def test_a_browser_plays_and_seeks_across_the_joins(cli, page):
    script = write_script("```scene\nown.py:Signal --count 6 --seconds 2\n```\n")
    cli("lecture", script, "--allow-code", *SMALL, "-o", "a.mp4")
    Path("a.html").write_text("<video src=a.mp4 muted></video>")
    page.goto(Path("a.html").absolute().as_uri())
    page.wait_for_function("document.querySelector('video').readyState >= 2")
    video, cues = page.locator("video"), read_cues("a.vtt")
    assert video.evaluate("v => v.duration") == pytest.approx(len(decode("a.mp4")) / 5, abs=0.01)
    seek = """(v, time) => new Promise(done => {
        v.requestVideoFrameCallback(done); v.currentTime = time; })"""
    for beat in (5, 2, 3):
        for time, parity in ((cues[beat][0] + 0.01, beat % 2), (cues[beat][0] - 0.1, 1 - beat % 2)):
            video.evaluate(seek, time)
            red, green, _ = Image.open(io.BytesIO(video.screenshot())).getpixel((80, 60))[:3]
            assert red > 200 and (green > 127) == parity
    video.evaluate("v => { v.playbackRate = 8; return v.play(); }")
    page.wait_for_function("document.querySelector('video').ended")
    assert video.evaluate("v => v.error") is None and not page.errors
