"""A scene described as plain data: for `list`, the gallery and the preview's controls."""

from typing import Any

from perceptron_viz.options.model import Options, as_typed, choices, flag_name, metavar, switch_name
from perceptron_viz.story.facts import CAPTION, facts_of
from perceptron_viz.story.opening import open_scene
from perceptron_viz.story.settings import Settings
from perceptron_viz.words.notation import plain

_ANY_SIZE = "640x360"


def describe_scene(reference: str, options: dict[str, Any] | None = None) -> dict[str, Any]:
    """Its purpose, default data and flags, and the beats that it has with these options."""
    scene = open_scene(Settings.parse(reference, {"size": _ANY_SIZE} | (options or {})))
    facts = {name: fact for name, fact in facts_of(scene).items() if fact.value is not None}
    facts = {name: fact for name, fact in facts.items() if not name.endswith(f".{CAPTION}")}
    return {
        "name": scene.scene_name(),
        "purpose": scene.purpose(),
        "data": scene.default_data,
        "seconds": round(scene.timeline.duration, 6),
        "loops": scene.loops,
        "beats": [
            {
                "name": beat.name,
                "seconds": round(beat.seconds, 6),
                "action": plain(beat.action),
                "caption": scene.caption(beat),
            }
            for beat in scene.timeline.beats
        ],
        "flags": describe_flags(scene.params_model()),
        "facts": {name: fact.value for name, fact in facts.items()},
        "meanings": {name: fact.meaning for name, fact in facts.items()},
    }


def describe_flags(model: type[Options]) -> list[dict[str, Any]]:
    """A switch has no `value`. Defaults are written as they would be typed."""
    described = []
    for name, field in model.model_fields.items():
        is_switch = field.annotation is bool
        described.append(
            {
                "flag": switch_name(name, field) if is_switch else flag_name(name),
                "value": None if is_switch else metavar(name, field),
                "choices": choices(field.annotation) or None,
                "default": None if is_switch or field.default is None else as_typed(field.default),
                "help": " ".join((field.description or "").split()),
            }
        )
    return described
