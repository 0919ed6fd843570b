"""Front matter, and how its data flags lie under the command line's and a block's."""

import json
import os
import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml

from perceptron_viz.data.builtin import BUILTINS
from perceptron_viz.data.load import describe
from perceptron_viz.messages import InputError, notice, suggest
from perceptron_viz.options.course import find_course, read_course, shipped_courses
from perceptron_viz.options.data import DataOptions
from perceptron_viz.options.model import flag_name
from perceptron_viz.options.picture import PictureOptions
from perceptron_viz.options.teaching import RULE_FLAGS
from perceptron_viz.scripts.errors import LineError, at_line
from perceptron_viz.scripts.source import beside
from perceptron_viz.words.language import read_tag

VERSIONS = ("1", "2")
KEYS: tuple[str, ...] = ("title", "subtitle", "author", "date", "language", "course", "version")
KEYS += tuple(DataOptions.model_fields)
_FOR_COMMAND_LINE = {"voice", *PictureOptions.model_fields} - set(KEYS)
_FIRST_LINE = 2
# YAML would refuse "Lecture 1: penguins", and cut "Lecture #1" short.
_BARE_TITLE = re.compile(r"(?m)^((?:sub)?title: +)(\w.*(?:: | #\S).*)$")
_KEY = rf"(?:{'|'.join(KEYS)}): "
_LATE_START = re.compile(rf"\A(\s*\n)[ \t]*(---+[ \t]*\r?\n)(?=\s*{_KEY})")
_UNFENCED = re.compile(rf"(\s*(?:[-–—]+\s*)?){_KEY}")


def from_the_top(text: str) -> str:
    """Markdown sees front matter only on the first line. Every key keeps its line's number."""
    return _LATE_START.sub(r"\2\1", text)


def refuse_unfenced(text: str) -> None:
    """For a script in which no front matter was found, whose keys would be read out as prose."""
    if found := _UNFENCED.match(text):
        raise LineError(
            1 + found[1].count("\n"), "Front matter needs a line of --- above it, and one below."
        )


def read_front_matter(text: str, folder: Path) -> dict[str, Any]:
    """Every value is the text that was typed, so that `positive: yes` names a class."""
    text = _BARE_TITLE.sub(lambda found: found[1] + json.dumps(found[2], ensure_ascii=False), text)
    try:
        root = yaml.compose(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        place = getattr(error, "problem_mark", None)
        raise LineError(
            _FIRST_LINE + (place.line if place else 0),
            "The front matter is not valid YAML. Write 'key: value' on each line, and put quotes "
            "round a value that holds a colon.",
        ) from None
    if root is None:
        return {}
    if not isinstance(root, yaml.MappingNode):
        raise LineError(_FIRST_LINE, "Write the front matter as lines of 'key: value'.")
    facts: dict[str, Any] = {}
    lines = {}
    names = [key.value if isinstance(key, yaml.ScalarNode) else "?" for key, _ in root.value]
    names = ["language" if name == "lang" and "language" not in names else name for name in names]
    skipped = [name for name in names if name not in KEYS] * any(map(_is_a_sites, names))
    if skipped:
        notice(f"A script has no use for these keys of its front matter: {', '.join(skipped)}.")
    for name, (key, node) in zip(names, root.value, strict=True):
        if name in skipped:
            continue
        with at_line(_FIRST_LINE + key.start_mark.line):
            if name in facts:
                raise InputError(f"'{name}' is given twice. Keep one.")
            facts[name] = _value(name, node, folder)
            lines[name] = _FIRST_LINE + key.start_mark.line
    if facts.get("data"):
        with at_line(lines["data"]):
            describe(DataOptions(data=facts["data"], encoding=facts.get("encoding") or None))
    return {name: value for name, value in facts.items() if value}


def _is_a_sites(name: str) -> bool:
    """Whether a key is a site generator's, and not one of ours that is misspelt or misplaced."""
    return not get_close_matches(name.lower(), [*KEYS, *_FOR_COMMAND_LINE], 1, 0.7)


def _name_of(author: yaml.Node) -> yaml.Node:
    """Quarto gives an author as a mapping, with an affiliation."""
    entries = author.value if isinstance(author, yaml.MappingNode) else ()
    return next((value for key, value in entries if key.value == "name"), author)


def _value(name: str, node: yaml.Node, folder: Path) -> Any:
    if name in _FOR_COMMAND_LINE:
        remedy = f"Give {flag_name(name)} on the command line"
        in_course = name in ("symbol", "theme", "background", *RULE_FLAGS)
        raise InputError(
            f"Front matter has no key '{name}'. {remedy}{', or use a course' * in_course}."
        )
    if name not in KEYS:
        raise InputError(f"Front matter has no key '{name}'. {suggest(name, KEYS)}")
    is_list = isinstance(node, yaml.SequenceNode) and name in ("features", "author")
    items = node.value if is_list else [node]
    items = list(map(_name_of, items)) if name == "author" else items
    if not all(isinstance(item, yaml.ScalarNode) for item in items):
        raise InputError(f"'{name}' takes plain text. Put quotes round it.")
    texts = tuple(" ".join(item.value.split()) for item in items)
    value: Any = texts if is_list and name == "features" else ", ".join(texts)
    if name == "version" and value not in VERSIONS:
        raise InputError("Only scripts of version 1 or 2 can be read. Upgrade perceptron-viz.")
    if name == "data" and value:
        value = locate_data(value, folder)
    if name == "course" and value:
        is_shipped = value in shipped_courses() and not beside(folder, value).is_file()
        value = find_course(value if is_shipped else beside(folder, value))
        read_course(value)
    DataOptions.pick({name: value or None})
    return value


def locate_data(name: str, folder: Path) -> str:
    return name if name in BUILTINS or "://" in name else str(beside(folder, name))


def under_course(front: Mapping[str, Any], options: Mapping[str, Any]) -> PictureOptions:
    """The command line's picture options, over the front matter's course and language."""
    below = {"course": front.get("course")}
    if "language" in front:
        try:
            below["language"] = _nearest_tag(front["language"])
        except ValueError as reason:
            notice(
                f"The language '{front['language']}' is unknown, and changes no caption: {reason}."
            )
    return PictureOptions.pick(below | {k: v for k, v in options.items() if v is not None})


def _nearest_tag(typed: str) -> str:
    """Any text may stand there, such as `de-x-formal`. Raises `ValueError`."""
    try:
        return read_tag(typed)
    except ValueError:
        return read_tag(re.split("[-_]", typed)[0])


def laid_over(below: Mapping[str, Any], above: Mapping[str, Any]) -> dict[str, Any]:
    """The data flags of `above`, with those of `below` that still mean something."""
    given = {name: above[name] for name in DataOptions.model_fields if above.get(name) is not None}
    kept = {name: below[name] for name in DataOptions.model_fields if name in below}
    if "data" in given and "data" in kept and not same_data(given["data"], kept["data"]):
        return given
    other_label = given.get("label", kept.get("label")) != kept.get("label", given.get("label"))
    for name, opposite in (("positive", "negative"), ("negative", "positive")):
        if other_label or kept.get(name) == given.get(opposite):
            kept.pop(name, None)
    return kept | given


def same_data(first: Any, second: Any) -> bool:
    if isinstance(first, str | os.PathLike) and isinstance(second, str | os.PathLike):
        return os.path.realpath(first) == os.path.realpath(second)
    return first is second
