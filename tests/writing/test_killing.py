"""What a run that is killed leaves behind."""

import subprocess
import sys
import time
from pathlib import Path

import pytest

from perceptron_viz.output.files import replacing, write_file
from support.commands import PROGRAM
from support.lectures import write_script

WORKING = """
import sys, time
from pathlib import Path
from perceptron_viz.output.files import replacing
from perceptron_viz.output.jobs import worker_pool

def work(name):
    with replacing(Path(name)):
        print(flush=True)
        time.sleep(100)

if __name__ == "__main__":
    with worker_pool(2) as pool:
        for name in ("a.mp4", "b.mp4"):
            pool.submit(work, name)
        work("own.mp4")
"""
EXPORTING = """
import asyncio, time
from pathlib import Path
from perceptron_viz.preview.export import export
from perceptron_viz.story.settings import Settings

async def main():
    options = {"format": "mp4", "size": "64x64", "seconds": 100}
    async for report in export(Settings.parse("own.py:Signal", options), Path("a.mp4")):
        print(flush=True)
        time.sleep(100)

asyncio.run(main())
"""


def start(*command):
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def kill(process):
    """Returns once all that it started have ended too, since they share its standard error."""
    process.kill()
    return process.communicate(timeout=60)[1]


def drafts():
    return sorted(file.name.split(".")[1] for file in Path().glob(".*.part"))


def test_workers_end_with_their_parent_and_the_next_run_clears_up(cli):
    Path("working.py").write_text(WORKING)
    process = start(sys.executable, "working.py")
    try:
        assert process.stdout.read(3) == b"\n\n\n"
        write_file(Path("own.mp4"), b"Meanwhile.")
        assert drafts() == ["a", "b", "own"], "A live run keeps its drafts."
    finally:
        kill(process)
    assert drafts() == ["own"]
    write_file(Path("other.mp4"), b"Next.")
    assert {file.name for file in Path().iterdir()} == {"working.py", "own.mp4", "other.mp4"}


def test_a_draft_with_no_lock_goes_only_if_it_is_this_files(cli):
    others = {".notes.0123abcd.part", ".talk.part", "talk.0123abcd.part"}
    for name in (".talk.0123abcd.part", *others):
        Path(name).touch()
    with replacing(Path("talk.mp4")) as draft:
        write_file(Path("talk.srt"), b"")
        assert draft.exists()
    assert {file.name for file in Path().iterdir()} == {"talk.mp4", "talk.srt", *others}


@pytest.mark.slow
def test_a_killed_lecture_leaves_no_worker_and_a_rerun_no_draft(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    write_script("```scene\nown.py:Signal --count 20 --seconds 20\n```\n")
    flags = ("lecture", "talk.md", "--allow-code", "-o", "talk.mp4")
    process = start(*PROGRAM, *flags, "-j2")
    while process.poll() is None and not list(Path("cache").rglob("*.part")):
        time.sleep(0.05)
    kill(process)
    assert drafts() == ["talk"]
    assert cli(*flags, "--size", "64x64", "--fps", 1, "-j1").status == 0
    assert not list(Path().rglob("*.part*"))


@pytest.mark.slow
def test_an_export_ends_with_its_preview(cli):
    write_script("")
    process = start(sys.executable, "-c", EXPORTING)
    assert process.stdout.readline() == b"\n"
    assert b"Traceback" not in kill(process)
    assert not list(Path().glob("*a.*"))
