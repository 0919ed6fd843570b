"""Rendering, as the command line and Python both ask for it."""

from collections.abc import Mapping
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from typing import Any

from perceptron_viz.messages import InputError
from perceptron_viz.output.clip import Clip
from perceptron_viz.output.files import replacing
from perceptron_viz.output.jobs import Job, run_jobs
from perceptron_viz.output.sheet import tile_size, write_sheet
from perceptron_viz.output.target import DEFAULT_FOLDER, Output, choose_target
from perceptron_viz.output.writing import frame_count, write_clip
from perceptron_viz.progress import progress_bar
from perceptron_viz.story.catalogue import SCENE_NAMES
from perceptron_viz.story.opening import open_scene
from perceptron_viz.story.settings import Settings


def render_one(settings: Settings, output: Output) -> Clip:
    settings, path = choose_target(settings, output)
    scene = open_scene(settings)
    with progress_bar(scene.scene_name(), frame_count(scene)) as advance:
        return write_clip(scene, path, advance)


def render_sheet(settings: Settings, output: Output) -> Path:
    if settings.picture.format not in (None, "png") or settings.time.at is not None:
        raise InputError("A contact sheet is a PNG of every beat. Leave out --format and --at.")
    settings = settings.changed(format="png", size=tile_size(settings.picture.pixels))
    settings, path = choose_target(settings, output, "-sheet")
    scene = open_scene(settings)
    with replacing(path) as draft:
        write_sheet(scene, draft)
    return path


def render_all(options: Mapping[str, Any], output: Output, executor: Executor | None) -> list[Clip]:
    """Every scene of the catalogue on its default data, into one folder."""
    jobs = []
    for name in SCENE_NAMES:
        settings, path = choose_target(Settings.parse(name, options), as_folder(output))
        jobs.append(Job(partial(write_settings, settings, path), frame_count(open_scene(settings))))
    with progress_bar("all", sum(job.weight for job in jobs)) as advance:
        return run_jobs(jobs, executor, advance)


def as_folder(output: Output) -> str:
    return f"{Path(output or DEFAULT_FOLDER)}/"


def write_settings(settings: Settings, path: Path) -> Clip:
    """A whole job for a worker. The format must be decided, as `choose_target` does."""
    return write_clip(open_scene(settings), path)
