"""Every command and format, under a limit on the size of a file."""

import asyncio
import resource
import shutil
import sys
import wave
from contextlib import contextmanager
from pathlib import Path

import pytest

from perceptron_viz.preview.export import export
from perceptron_viz.story.settings import Settings
from support.lectures import write_script
from support.pages import contents

SMALL = "--size 64x64 --fps 2"
SCENE = f"own.py:Signal {SMALL}"
TALK = "<!-- audio: a.wav -->\nYes.\n\n```scene\nown.py:Signal --count 1\n```\n"
OUT, CACHE = Path("out"), Path("cache")
RENDERS = [
    *(f"render {SCENE} -o out/a.{kind}" for kind in ("svg", "png", "gif", "mp4", "webm", "mov")),
    *(f"render {SCENE} -t -o out/a.{kind}" for kind in ("webm", "mov")),
    f"render {SCENE} --sheet -o out/a.png",
]
COPIES = ["data penguins -o out/a.csv", "script learning -o out/a.md"]
BUILDS = [
    f"embed {SCENE} -j1 -o out",
    f"embed {SCENE} --format svg -j1 -o out",
    f"embed {SCENE} --format gif -j1 -o out",
    f"article talk.md --allow-code {SMALL} --theme dark -j1 -o out",
    f"lecture talk.md --allow-code {SMALL} -j1 -o out/",
]


@contextmanager
def room_for(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.fixture(autouse=True)
def inputs(cli, monkeypatch):
    # Python would keep a compiled module that was cut short.
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    monkeypatch.setenv("XDG_CACHE_HOME", str(CACHE.absolute()))
    write_script(TALK)
    with wave.open("a.wav", "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(range(256)) * 20)


def sizes(folder):
    return {name: len(content) for name, content in contents(folder).items()}


def assert_says_why(result):
    assert (result.status, result.out) == (1, ""), result
    assert result.err.splitlines()[-1].startswith("Error: Cannot write "), result
    assert "File too large. Make room" in result.err


@pytest.mark.parametrize("line", RENDERS)
def test_a_render_that_lacks_one_byte_leaves_the_older_file(cli, line):
    target = Path(cli(*line.split()).out.strip())
    size = target.stat().st_size
    target.write_text("Older.")
    with room_for(size - 1):
        assert_says_why(cli(*line.split()))
    assert contents(OUT) == {target.name: b"Older."}


@pytest.mark.parametrize("line", COPIES)
@pytest.mark.parametrize("room", [0, 1000])
def test_a_copy_that_fails_leaves_nothing_to_block_the_next(cli, line, room):
    with room_for(room):
        assert_says_why(cli(*line.split()))
    assert contents(OUT) == {}
    assert cli(*line.split()).status == 0


def test_a_lecture_that_fails_changes_none_of_its_files(cli):
    cli(*BUILDS[-1].split())
    size = sizes(OUT)["talk.mp4"]
    write_script("Older words.")
    cli(*BUILDS[-1].split())
    before = contents(OUT)
    write_script(TALK)
    with room_for(size - 1):
        assert_says_why(cli(*BUILDS[-1].split()))
    assert contents(OUT) == before


@pytest.mark.slow
@pytest.mark.parametrize("line", [*RENDERS, *COPIES, *BUILDS])
def test_wherever_the_room_ends_no_file_is_cut_short(cli, line):
    assert cli(*line.split()).status == 0
    whole = sizes(OUT)
    written = {*whole.values(), *sizes(CACHE).values()} - {0}
    for room in sorted({size - 1 for size in written} | {size // 2 for size in written} | {16}):
        for is_cached in (False, True)[: 1 + (line in BUILDS)]:
            shutil.rmtree(OUT)
            if not is_cached:
                shutil.rmtree(CACHE, ignore_errors=True)
            with room_for(room):
                result = cli(*line.split())
            left = {name: size for name, size in sizes(OUT).items() if "perceptron-viz" not in name}
            assert left.items() <= whole.items(), room
            if result.status or room < max(whole.values()):
                assert_says_why(result)
            assert cli(*line.split()).status == 0
            assert sizes(OUT) == whole, "Nothing that was cut short may stay in the cache."


@pytest.mark.slow
def test_rendering_every_scene_reports_a_full_disk_from_its_workers(cli):
    line = ("render", "all", "--format", "svg", "-j2", "-o", OUT)
    assert cli(*line).status == 0
    before = contents(OUT)
    with room_for(2000):
        assert_says_why(cli(*line))
    assert contents(OUT) == before


@pytest.mark.slow
def test_the_previews_export_reports_a_full_disk():
    async def reports():
        settings = Settings.parse("sweep", {"format": "svg"})
        return [report async for report in export(settings, OUT / "a.svg")]

    assert asyncio.run(reports())[-1] == {"done": True}
    before = contents(OUT)
    with room_for(2000):
        (report,) = asyncio.run(reports())
    assert report["error"]["message"].startswith("Cannot write out/a.svg: File too large.")
    assert contents(OUT) == before
