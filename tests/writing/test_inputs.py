"""No command replaces a file that it reads."""

import os
import shutil
import sys
import wave
from pathlib import Path

import pytest
from PIL import Image

from support.lectures import write_script
from support.pages import contents
from support.preview import POINTS

SMALL = "--size 64x64 --fps 1"
TALK = """\
---
data: front.csv
---
<!-- audio: rec.mp4 -->
Yes.

![](photo.png)

```scene
data --data mine.csv
```
"""


@pytest.fixture(autouse=True)
def inputs(cli):
    write_script(TALK)
    for name in ("mine.csv", "front.csv", "other.csv", "a.onnx", "a.onnx.json"):
        Path(name).write_text(POINTS)
    Image.new("RGB", (8, 8)).save("photo.png")
    with wave.open("rec.mp4", "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(range(256)) * 20)


def assert_refused(cli, line):
    before = contents(Path())
    assert "this command reads it" in cli(*line.split(), *SMALL.split()).refusal()
    assert contents(Path()) == before


@pytest.mark.parametrize(
    "line",
    [
        "render data --data mine.csv -o mine.csv --format png",
        "render data --data mine.csv -o absent/../mine.csv --format mp4",
        "render data --data mine.csv -o mine.csv --sheet",
        "render separators --data mine.csv --test other.csv -o other.csv --format svg",
        "render own.py:Signal -o own.py --format gif",
        "lecture talk.md -o rec.mp4",
    ],
)
def test_an_input_is_refused_as_the_output(cli, line):
    assert_refused(cli, line)


def test_a_name_that_is_made_up_may_not_be_a_recordings(cli):
    shutil.copy("talk.md", "rec.md")
    assert_refused(cli, "lecture rec.md -o .")


def test_data_that_comes_from_a_file_on_standard_input_is_safe(cli, monkeypatch):
    with Path("mine.csv").open() as file:
        monkeypatch.setattr(sys, "stdin", file)
        assert_refused(cli, "render data --data - -o mine.csv --format png")


@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize(
    ("source", "target", "line"),
    [
        ("mine.csv", "a.png", "render data --data mine.csv -o a.png"),
        ("mine.csv", "a.csv", "render data --data a.csv -o mine.csv --format png"),
        ("mine.csv", "data.json", "embed data --data mine.csv -o ."),
        ("talk.md", "index.html", "article talk.md -o ."),
        ("talk.md", "talk.srt", "lecture talk.md -o ."),
        ("mine.csv", "talk.vtt", "lecture talk.md -o ."),
        ("front.csv", "talk.chapters.txt", "lecture talk.md -o ."),
        ("photo.png", "talk.mp4", "lecture talk.md -o ."),
        ("a.onnx.json", "talk.mp4", "lecture talk.md --voice a.onnx -o ."),
    ],
)
def test_a_link_hides_no_input(cli, link, source, target, line):
    link(source, target)
    assert_refused(cli, line)


def test_an_article_keeps_a_file_of_its_own_that_the_script_now_shows(cli):
    write_script("![](photo.png)")
    cli("article", "talk.md", "-o", "site")
    (copy,) = Path("site/media").glob("photo*")
    write_script(f"![]({copy})")
    assert cli("article", "talk.md", "-o", "site").status == 0
    assert copy.read_bytes() == Path("photo.png").read_bytes()
