"""Records the checked-out release in a new folder beside this file.

    PYTHONPATH=tests .venv/bin/python -m promises.record NAME EARLIER

`NAME/written` holds a user's scenes, scripts and program. It starts as a copy of EARLIER's: add
to it what the release newly documents, and run this again. Once released, a folder never changes.
"""

import importlib
import inspect
import io
import json
import os
import shlex
import shutil
import sys
import tempfile
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path

from perceptron_viz.cli.main import run
from promises import surfaces
from promises.record_links import record_links
from promises.releases import HERE, copy_user_files
from support.commands import ROOT, Result

COMMANDS = [
    *("", "render", "render all", "preview", "embed", "article", "lecture"),
    *("list", "fit", "data", "script", "course", "cache"),
]
OTHER_BEATS = [
    "learn --data xor",
    "learn --strict",
    "learn --data and --slow 1",
    "spam --slow 1",
    "data --no-classes",
    "pca --no-classes",
    "sweep --no-classes",
    "bias --view ruler",
    "norm --view points",
    "activation --activation step",
    "threshold --data xor",
    "descent --data xor",
    "cone --data and",
]
OWN_SCENES = [
    *("nudge.py:Nudge", "tour.py:Tour", "tour.py:Clock", "tour.py:OnPlane", "tour.py:WithVector"),
    *("names.py:Attributes", "names.py:Methods"),
]
JSON_COMMANDS = [
    "list",
    "list learn",
    *(f"fit --data and --method {m}" for m in ("perceptron", "logistic", "lda", "max-margin")),
    "fit --data xor --max-passes 5",
    "fit --data penguins --method pca --scale standard --positive Gentoo",
    "fit --data and --method pca --label none",
]
TINY = "--size 128x72 --fps 2 -j 1 -o clips"
EMBEDS = {
    "sweep": f"embed sweep --both-themes --duration 2 {TINY}",
    "moving": f"embed data --name moving --markdown --duration 1.5 {TINY}",
    "still": f"embed learn --name still --at start --theme light {TINY}",
}
PACKAGES = ("perceptron_viz", "perceptron_viz.kit", "perceptron_core", "perceptron_scenes")
# Only these arguments are documented, and only these classes are made by a user.
DOCUMENTED = {
    "Beat": "name seconds caption",
    "Formula": "stage template values",
    "InputError": "message",
    "Label": "stage text colour",
    "Legend": "stage data",
    "Line": "vector bias",
    "Plot": "stage x_range y_range x_name y_name",
    "Projection": "stage box data vectors more",
    "option": "default help ge gt le lt",
}


def cli(*arguments):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        status = run([str(argument) for argument in arguments])
    return Result(status, out.getvalue(), err.getvalue())


def record_flags(scenes):
    commands = {command: surfaces.flags(cli, *command.split()) for command in COMMANDS}
    own, lacking = {}, {}
    for scene in scenes:
        flags = surfaces.flags(cli, "render", scene)
        own[scene] = {flag: flags[flag] for flag in flags if flag not in commands["render"]}
        if absent := [flag for flag in commands["render"] if flag not in flags]:
            lacking[scene] = absent
    names = {command: surfaces.listed_names(cli, command) for command in ("data", "script")}
    return {"commands": commands, "scenes": own, "lacking": lacking, "names": names}


def record_beats(scenes):
    return {
        line: surfaces.beat_names(surfaces.printed_json(cli, "list", *line.split()))
        for line in [*scenes, *OTHER_BEATS]
    }


def record_own_scenes():
    described = {scene: surfaces.printed_json(cli, "list", scene) for scene in OWN_SCENES}
    return {
        scene: facts | {"flags": [flag["flag"] for flag in facts["flags"]]}
        for scene, facts in described.items()
    }


def record_signature(name, thing):
    if name in DOCUMENTED:
        found = surfaces.parameters(thing)
        return {parameter: found[parameter] for parameter in DOCUMENTED[name].split()}
    return surfaces.parameters(thing) if inspect.isfunction(thing) else None


def record_python():
    return {
        module.__name__: {
            name: record_signature(name, getattr(module, name)) for name in module.__all__
        }
        for module in map(importlib.import_module, PACKAGES)
    }


def record_json():
    return {
        line: surfaces.json_types(surfaces.printed_json(cli, *line.split()))
        for line in JSON_COMMANDS
    }


def record_embeds(release):
    for line in EMBEDS.values():
        surfaces.printed(cli, *shlex.split(line))
    shutil.copytree("clips", release / "clips")
    return EMBEDS


def as_text(value, depth=2):
    """JSON with one fact to a line, which stays small and can be read in a diff."""
    if not (depth and value and isinstance(value, dict)):
        return json.dumps(value, ensure_ascii=False)
    rows = [f"{json.dumps(key)}: {as_text(item, depth - 1)}" for key, item in value.items()]
    return "{\n " + ",\n".join(rows).replace("\n", "\n ") + "\n}"


def main(name, earlier):
    release = HERE.resolve() / name
    if not (release / "written").exists():
        shutil.copytree(HERE / earlier / "written", release / "written")
    for made in ("shipped", "clips", "uploads"):
        shutil.rmtree(release / made, ignore_errors=True)
    shutil.copytree(ROOT / "assets" / "scripts", release / "shipped")
    shutil.copy(ROOT / "docs" / "examples" / "nudge.py", release / "shipped")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["XDG_CACHE_HOME"] = str(Path.cwd() / "cache")
        copy_user_files(release, Path.cwd())
        scenes = [scene["name"] for scene in surfaces.printed_json(cli, "list")]
        scripts = [*sorted(file.name for file in release.glob("shipped/*.md")), "marks.md"]
        records = {
            "flags": record_flags(scenes),
            "beats": record_beats(scenes),
            "own_scenes": record_own_scenes(),
            "python": record_python(),
            "json": record_json(),
            "outlines": {script: surfaces.outline(cli, script) for script in scripts},
            "embeds": record_embeds(release),
            "links": record_links(release),
        }
    for kind, record in records.items():
        (release / f"{kind}.json").write_text(as_text(record) + "\n", "utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
