"""The lower bounds in pyproject.toml. This test downloads those versions."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from websockets.sync.client import connect

from perceptron_viz.preview.protocol import Reply
from support.commands import ROOT
from support.lectures import read_chapters, write_script
from support.preview import Preview
from support.video import decode

SMALL = "--size 160x90 --fps 2"
TALK = "# One\n\nThe score is $v \\cdot x$.\n\n## Two\n\n```scene\nsweep --duration 1\n```\n"
LINES = [
    *(f"render learn {SMALL} --duration 2 -o a.{kind}" for kind in ("mp4", "gif", "svg")),
    f"render contours {SMALL} --duration 2 --transparent -o a.webm",
    f"render margin {SMALL} --sheet",
    "data penguins",
    "fit --data penguins.csv --label species --positive Gentoo --method logistic",
    f"embed sweep {SMALL} --duration 1 -j1",
    f"article talk.md {SMALL} -j1",
    f"lecture talk.md {SMALL} -j1 -o talk.mp4",
]
EVERY_LINE = """
import sys
from perceptron_viz.cli.main import run
for line in sys.argv[1:]:
    assert run(line.split()) == 0, line
"""


def succeed(*command):
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


@pytest.mark.slow
def test_every_command_works_with_the_oldest_libraries_allowed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    uv, python = (sys.executable, "-m", "uv"), tmp_path / "venv" / "bin" / "python"
    succeed(*uv, "venv", "--python", sys.executable, "venv")
    oldest = ("--resolution", "lowest-direct", "--requirements", ROOT / "pyproject.toml")
    succeed(*uv, "pip", "install", "--python", python, *oldest)
    Path("packages").mkdir()
    for folder in ("perceptron_core", "perceptron_viz", "scenes", "assets"):
        name = f"perceptron_{folder.removeprefix('perceptron_')}"
        Path("packages", name).symlink_to(ROOT / folder)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "packages"))

    write_script(TALK)
    succeed(python, "-c", EVERY_LINE, *LINES)
    frames = np.array(decode("a.mp4"))
    assert frames.shape[:3] == (4, 90, 160) and frames.std() > 5
    assert [title for _, title in read_chapters("talk.mp4")] == ["One", "Two"]

    with Preview(tmp_path, program=(python, "-m", "perceptron_viz")) as preview:
        address = preview.address.replace("http", "ws") + "socket"
        with connect(address, proxy=None) as socket:
            socket.send(json.dumps({"kind": "frame", "scene": "sweep", "options": {}, "lines": 90}))
            assert Reply.unpacked(socket.recv(60)).image.startswith(b"\x89PNG")
