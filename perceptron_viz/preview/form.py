"""The controls for one shot, which the page needs even when that shot cannot be drawn."""

from contextlib import suppress
from typing import Any

from perceptron_viz.data.load import describe, load
from perceptron_viz.messages import InputError
from perceptron_viz.options.data import DataOptions
from perceptron_viz.options.picture import PictureOptions
from perceptron_viz.options.scene import not_own
from perceptron_viz.options.timing import TimeOptions
from perceptron_viz.preview.controls import controls
from perceptron_viz.preview.faults import collected_notices
from perceptron_viz.preview.library import Library
from perceptron_viz.preview.protocol import Shot
from perceptron_viz.story.catalogue import find_scene
from perceptron_viz.story.storyboard import Storyboard


def describe_form(library: Library, shot: Shot, built: Storyboard | None) -> dict[str, Any]:
    """`built` is the shot's scene, if it could be built."""
    scene = find_scene(library.reference(shot.scene))
    form: dict[str, Any] = {
        "name": scene.scene_name(),
        "purpose": scene.purpose(),
        "scene": controls(scene.params_model()),
        "picture": controls(PictureOptions),
        "time": controls(TimeOptions),
        "beats": list(built.timeline.names) if built else [],
    }
    if scene.default_data:
        options = not_own(scene.params_model(), shot.options)
        form["data"] = _describe_data(library, options, scene.default_data)
    return form


def _describe_data(library: Library, options: dict[str, Any], default: str) -> dict[str, Any]:
    """The table's columns, and the choices that are in use, as far as each can be had."""
    facts: dict[str, Any] = {"controls": controls(DataOptions), "default": default, "used": {}}
    with suppress(InputError), collected_notices([]):
        source = library.source("data", options.get("data", default))
        facts["table"] = vars(describe(DataOptions(data=source, encoding=options.get("encoding"))))
        data = load(DataOptions.pick(options | {"data": source}))
        facts["used"] = {"features": data.columns, "scale": data.scale}
        if data.labelling is not None and data.classes is not None:
            classes = dict(zip(("negative", "positive"), data.classes, strict=True))
            facts["used"] |= {"label": data.labelling.column, **classes}
    return facts
