"""The product as a whole: its imports, its wheel, and plain Manim."""

import ast
import os
import shutil
import subprocess
import sys
import zipfile

import numpy as np
import pytest
from PIL import Image

from perceptron_viz.output.stills import image_at
from support.commands import ROOT
from support.scenes import opened
from support.video import decode

FOLDERS = ("perceptron_core", "perceptron_viz", "scenes", "assets")


def imported_by(folder):
    for file in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield "." if node.level else node.module.partition(".")[0]


def test_the_core_needs_only_numpy_and_scipy():
    core = set(imported_by("perceptron_core")) - sys.stdlib_module_names
    assert core == {"numpy", "scipy", "perceptron_core"}


def test_help_version_and_fit_do_not_import_manim():
    program = """
import sys
from perceptron_viz.cli.main import COMMANDS, run
for line in ["--help", "--version", "fit --data and", *(f"{name} --help" for name in COMMANDS)]:
    assert run(line.split()) == 0 and "manim" not in sys.modules, line
"""
    subprocess.run([sys.executable, "-c", program], check=True, stdout=subprocess.DEVNULL)


def test_the_classes_import_by_name():
    from perceptron_scenes import ByHand, Sweep

    assert (ByHand.scene_name(), Sweep.scene_name()) == ("by-hand", "sweep")


@pytest.mark.slow
def test_the_wheel_holds_everything_and_renders_outside_the_checkout(tmp_path):
    source = tmp_path / "source"
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, source / folder)
    for file in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / file, source)
    build = "from setuptools.build_meta import build_wheel; build_wheel('..')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        shipped = set(wheel.namelist())
    assert {name for name in shipped if ".dist-info" not in name} == {
        f"perceptron_{file.relative_to(source).as_posix().removeprefix('perceptron_')}"
        for folder in FOLDERS
        for file in (source / folder).rglob("*")
        if file.is_file() and file.suffix != ".pyc"
    }
    program = """
import perceptron_assets, perceptron_scenes, perceptron_viz
assert all("/site/" in package.__file__ for package in (perceptron_assets, perceptron_scenes))
perceptron_viz.render("pca", data="penguins", size="320x180", output="pca.png")
"""
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, env=environment, check=True)
    assert Image.open(tmp_path / "pca.png").size == (320, 180)


def plain_manim(folder, *flags):
    command = [sys.executable, "-m", "manim", "--silent", *flags]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


def test_plain_manim_draws_the_same_video(tmp_path):
    plain_manim(tmp_path, "-r", "768,432", "--fps", "2", ROOT / "scenes" / "sweep.py", "Sweep")
    frames, scene = decode(next(tmp_path.rglob("Sweep.mp4"))), opened("sweep", size="768x432")
    # Manim gives each beat a whole number of frames.
    spans = zip(scene.timeline.starts, scene.timeline.beats, strict=True)
    times = [start + into for start, beat in spans for into in np.arange(0, beat.seconds, 1 / 2)]
    assert len(frames) == len(times)
    ours = np.array([image_at(scene, time) for time in times], dtype=np.int16)
    for name in scene.timeline.names:
        index = np.searchsorted(times, np.mean(scene.timeline.span(name)))
        errors = np.square(ours - frames[index], dtype=np.int32).mean(axis=(1, 2, 3))
        assert errors[index] == pytest.approx(errors.min()) and errors[index] < 25


def test_plain_manim_ends_on_the_end_state(tmp_path):
    plain_manim(tmp_path, "-r", "320,180", "--fps", "2", ROOT / "scenes" / "bias.py", "Bias")
    last, scene = decode(next(tmp_path.rglob("Bias.mp4")))[-1], opened("bias", size="320x180")
    assert not scene.loops
    end = np.array(image_at(scene, scene.timeline.duration), dtype=float)
    assert np.square(end - last).mean() < 40 < np.square(end - end[0, 0]).mean() / 4


def test_plain_manim_is_refused_its_other_renderer(tmp_path):
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        plain_manim(tmp_path, "--renderer", "opengl", ROOT / "scenes" / "bias.py", "Bias")
    assert b"Leave out --renderer opengl" in refusal.value.stderr
    assert b"Traceback" not in refusal.value.stdout + refusal.value.stderr


def test_plain_manim_draws_the_same_portrait_still(tmp_path):
    plain_manim(tmp_path, "-s", "-r", "270,480", ROOT / "scenes" / "pca.py", "Pca")
    theirs = Image.open(next(tmp_path.rglob("Pca*.png"))).convert("RGB")
    scene = opened("pca", size="270x480")
    assert np.array_equal(theirs, image_at(scene, scene.timeline.duration))
