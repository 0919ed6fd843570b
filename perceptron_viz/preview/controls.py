"""A scene's option models, described as the controls that the page draws."""

import math
import os
import re
from functools import lru_cache
from typing import Any, get_args, get_origin

from pydantic.fields import FieldInfo

from perceptron_viz.options.model import Options, as_typed, choices, flag_name, metavar, switch_name

_STATED_DEFAULT = re.compile(r"\s*\[default: (.*)\]$")
_LIMITS = {"ge": "low", "gt": "low", "le": "high", "lt": "high"}
_WIDEST_SLIDER = 1000


def names_file(name: str, field: FieldInfo) -> bool:
    """Whether an option's value is opened as a file, so that a page may only give a handle."""
    return "FILE" in metavar(name, field).split("|") or any(
        isinstance(member, type) and issubclass(member, os.PathLike)
        for member in _members(field.annotation)
    )


def _members(annotation: Any) -> list[Any]:
    inner = [member for argument in get_args(annotation) for member in _members(argument)]
    return [get_origin(annotation) or annotation, *inner]


@lru_cache(maxsize=64)
def controls(model: type[Options]) -> list[dict[str, Any]]:
    return [_control(name, field) for name, field in model.model_fields.items()]


def _control(name: str, field: FieldInfo) -> dict[str, Any]:
    description = " ".join((field.description or "").split())
    control = {"name": name, "flag": flag_name(name), "help": _STATED_DEFAULT.sub("", description)}
    if field.annotation is bool:
        switched = str(not field.default).lower()
        return control | {"kind": "switch", "flag": switch_name(name, field), "on": switched}
    stated = _STATED_DEFAULT.search(description)
    control["default"] = (
        (stated[1] if stated else "") if field.default is None else as_typed(field.default)
    )
    if names_file(name, field):
        return control | {"kind": "file"}
    if words := choices(field.annotation):
        return control | {"kind": "choice", "choices": words}
    forms = metavar(name, field).split("|")
    return control | {
        "kind": "text",
        "form": forms[0],
        "choices": [form for form in forms if form.islower()],
        "slider": _slider(field),
    }


def _slider(field: FieldInfo) -> dict[str, float] | None:
    """The range of a number that has two limits, close enough together to slide between."""
    limits = {
        end: float(getattr(rule, key))
        for rule in field.metadata
        for key, end in _LIMITS.items()
        if hasattr(rule, key)
    }
    if len(limits) < 2 or not 0 < limits["high"] - limits["low"] <= _WIDEST_SLIDER:
        return None
    low, high = limits["low"], limits["high"]
    if int in _members(field.annotation):
        step = 1.0
    elif 0 < low <= high / _WIDEST_SLIDER:
        return None
    else:
        step = 10.0 ** (math.floor(math.log10(high - low)) - 2)
    first, last = math.ceil(round(low / step, 6)), math.floor(round(high / step, 6))
    first += any(hasattr(rule, "gt") for rule in field.metadata)
    last -= any(hasattr(rule, "lt") for rule in field.metadata)
    return {"low": round(first * step, 12), "high": round(last * step, 12), "step": step}
