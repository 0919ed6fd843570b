"""The controls for one shot, which the page needs even when that shot cannot be drawn."""

from contextlib import suppress
from typing import Any

from perceptron_viz.data.load import describe
from perceptron_viz.messages import InputError
from perceptron_viz.options.data import DataOptions
from perceptron_viz.options.picture import PictureOptions
from perceptron_viz.options.timing import TimeOptions
from perceptron_viz.preview.controls import controls
from perceptron_viz.preview.library import Library
from perceptron_viz.preview.protocol import Shot
from perceptron_viz.story.catalogue import find_scene
from perceptron_viz.story.storyboard import Storyboard


def describe_form(library: Library, shot: Shot, built: Storyboard | None) -> dict[str, Any]:
    """`built` is the shot's scene, from which come the choices that were left to it."""
    scene = find_scene(library.reference(shot.scene))
    form = {
        "name": scene.scene_name(),
        "purpose": scene.purpose(),
        "scene": controls(scene.params_model()),
        "picture": controls(PictureOptions),
        "time": controls(TimeOptions),
        "beats": list(built.timeline.names) if built else [],
        "data": None,
    }
    if scene.default_data:
        form["data"] = {
            "controls": controls(DataOptions),
            "default": scene.default_data,
            "table": _table(library, shot.options.get("data", scene.default_data)),
            "used": _used(built) if built else {},
        }
    return form


def _table(library: Library, data: str) -> dict[str, Any] | None:
    with suppress(InputError):
        return vars(describe(DataOptions(data=library.source("data", data))))
    return None


def _used(scene: Storyboard) -> dict[str, Any]:
    data = scene.full_data
    used = {"features": data.columns, "scale": data.scale}
    if data.labelling is None or data.classes is None:
        return used
    negative, positive = data.classes
    return used | {"label": data.labelling.column, "negative": negative, "positive": positive}
