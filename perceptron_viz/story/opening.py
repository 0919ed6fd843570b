"""Builds a scene for the product's own use. Manim's global configuration is set here alone."""

import logging
import tempfile

import manim

from perceptron_viz.story.catalogue import find_scene
from perceptron_viz.story.settings import Settings
from perceptron_viz.story.storyboard import Storyboard


def open_scene(settings: Settings) -> Storyboard:
    """A scene that is ready to draw any frame. Use each process's scenes from one thread only."""
    width, height = settings.picture.pixels
    _log_to_standard_error()
    # Ordinary Manim text in a user's scene writes files, which would race between processes.
    with tempfile.TemporaryDirectory(prefix="perceptron-viz-") as media:
        pinned = {
            "renderer": "cairo",
            "dry_run": True,
            "media_dir": media,
            "pixel_width": width,
            "pixel_height": height,
            "background_opacity": 0.0 if settings.picture.transparent else 1.0,
            "verbosity": "WARNING",
        }
        with manim.tempconfig(pinned):
            return find_scene(settings.scene)(settings)


def _log_to_standard_error() -> None:
    for handler in (*manim.logger.handlers, *logging.getLogger().handlers):
        if console := getattr(handler, "console", None):
            console.stderr = True
