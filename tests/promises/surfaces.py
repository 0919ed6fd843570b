"""Reads what the product offers, in the same way for the recorder and for the tests."""

import inspect
import json
import re

_FLAG_ROW = re.compile(r"^  (-[\w-]+(?:, -[\w-]+)*)(?: (\S+))?", re.MULTILINE)
_OUTLINE_ROW = re.compile(r"^ *[\d:]+ +(\d+\. .+|.+ \(line \d+)", re.MULTILINE)
_JSON_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", type(None): "null"}


def printed(cli, *arguments):
    result = cli(*arguments)
    assert result.status == 0, (arguments, result.err)
    return result.out


def printed_json(cli, *arguments):
    return json.loads(printed(cli, *arguments, "--json"))


def flags(cli, *command):
    """Each flag in the help, long or short: None for a switch, else the words that it lists."""
    return {
        name: [word for word in value.split("|") if re.fullmatch(r"[a-z][a-z\d-]*", word)]
        if value
        else None
        for names, value in _FLAG_ROW.findall(printed(cli, *command, "--help"))
        for name in names.split(", ")
    }


def listed_names(cli, command):
    return [line.split()[0] for line in printed(cli, command).splitlines()]


def beat_names(scene):
    return [beat["name"] for beat in scene["beats"]]


def outline(cli, script):
    """A lecture's chapters, and each of its scenes and cards with its line, without the times."""
    rows = _OUTLINE_ROW.findall(printed(cli, "lecture", script, "--dry-run", "-j", 1))
    return [row.replace(" (line", ", line") for row in rows]


def json_types(value):
    """The types at each path, such as `.beats[].name`."""
    found = {}

    def visit(value, path):
        if isinstance(value, dict):
            kind = "object"
            for key, item in value.items():
                visit(item, f"{path}.{key}")
        elif isinstance(value, list):
            kind = "array"
            for item in value:
                visit(item, f"{path}[]")
        else:
            kind = _JSON_TYPES[type(value)]
        found.setdefault(path, set()).add(kind)

    visit(value, "")
    return {path: sorted(kinds) for path, kinds in sorted(found.items())}


def parameters(function):
    """For each name, its kind and whether it must be given."""
    return {
        name: [each.kind.name, each.default is each.empty and "VAR" not in each.kind.name]
        for name, each in inspect.signature(function).parameters.items()
    }
