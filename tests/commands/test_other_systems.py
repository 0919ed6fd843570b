"""What differs on Windows, as far as another system can imitate it."""

import os
import subprocess
from pathlib import Path

import pytest

from perceptron_viz.scripts import load_script
from support.commands import PROGRAM
from support.lectures import write_script
from support.preview import POINTS


def test_redirected_output_is_utf_8_whatever_the_code_page(cli):
    Path("a.csv").write_text(POINTS.replace("width", "θ").replace("yes", "да"), "utf-8")
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    for line in ("fit --data a.csv", "fit --data a.csv --label ω"):
        run = subprocess.run([*PROGRAM, *line.split()], env=environment, capture_output=True)
        assert "θ" in (run.stdout + run.stderr).decode()
        assert (run.returncode, run.stdout.decode()) == cli(*line.split())[:2]


@pytest.mark.parametrize(
    ("typed", "file"),
    [
        (r"data\birds.csv", "data/birds.csv"),
        (r".\data\..\data\2024.csv", "data/2024.csv"),
        (r'"my data\new.csv"', "my data/new.csv"),
        (r"'my data\new.csv'", "my data/new.csv"),
        (r"data\\birds.csv", "data/birds.csv"),
        (r"my\ birds\(1\).csv", "my birds(1).csv"),
        (r"'odd\name.csv'", r"odd\name.csv"),
    ],
)
def test_a_block_finds_a_file_by_a_windows_path(cli, typed, file):
    Path(file).parent.mkdir(exist_ok=True)
    Path(file).write_text(POINTS)
    script = write_script(f"```scene\ndata \\\n --data {typed}\n```\n")
    (block,) = load_script(script, {"size": "64x64"}).blocks
    assert Path(block.settings.data.data).samefile(file)


def test_a_blocks_other_files_may_have_windows_paths(cli):
    Path("in").mkdir()
    Path("in/a.csv").write_text(POINTS)
    write_script("", Path("in"))
    blocks = (r"in\own.py:Signal", r"separators --data=in\a.csv --test in\a.csv")
    script = write_script("".join(f"```scene\n{block}\n```\n\n" for block in blocks))
    own, separators = load_script(script, {"size": "320x180"}, allow_code=True).blocks
    assert own.settings.scene.endswith("in/own.py:Signal")
    assert separators.settings.params.test.samefile("in/a.csv")
