"""`perceptron-viz list`."""

import json
from typing import Any

import click

from perceptron_viz.messages import InputError
from perceptron_viz.options.data import DataOptions
from perceptron_viz.options.flags import flags
from perceptron_viz.options.teaching import TeachingOptions
from perceptron_viz.story.catalogue import PARTS, SCENE_NAMES, find_scene
from perceptron_viz.wording import shorten


@click.command("list", context_settings={"ignore_unknown_options": True})
@click.argument("scene", required=False)
@click.argument("typed", nargs=-1, type=click.UNPROCESSED, metavar="[FLAGS]")
@click.option("--json", "as_json", is_flag=True, help="Print the same facts as JSON.")
def command(scene: str | None, typed: tuple[str, ...], as_json: bool) -> None:
    """List the scenes, or one scene's beats, flags and facts.

    Beats and captions depend on the data. FLAGS are scene, data and course flags, as for render.
    """
    from perceptron_viz.story.reference import describe_scene

    options = _read_flags(scene, typed) if scene else {}
    if as_json:
        found = describe_scene(scene, options) if scene else list(map(describe_scene, SCENE_NAMES))
        click.echo(json.dumps(found, indent=2, ensure_ascii=False))
    elif scene:
        _print_scene(describe_scene(scene, options), options.get("data"))
    else:
        rows = {name: (name, find_scene(name).purpose()) for name in SCENE_NAMES}
        _print({title: [rows[name] for name in names] for title, names in PARTS.items()})


def _read_flags(scene: str, typed: tuple[str, ...]) -> dict[str, Any]:
    if scene.startswith("-"):
        raise InputError("Name the scene before any flag, as in: list learn --data penguins")
    known = flags(find_scene(scene).params_model(), DataOptions, TeachingOptions)
    parsed = click.Command(scene, params=known).make_context(scene, list(typed)).params
    return {name: value for name, value in parsed.items() if value is not None}


def _print_scene(facts: dict[str, Any], given: str | None) -> None:
    length = f"{facts['seconds']:.3g} s" + (", a loop" if facts["loops"] else "")
    usual = f", on {facts['data']} by default" if facts["data"] else ""
    data = f", on {given}" if given else usual
    click.echo(f"{facts['name']}: {facts['purpose']}\n{length}{data}\n")
    beats = [
        (f"{beat['name']} ({beat['seconds']:.3g} s)", beat["caption"]) for beat in facts["beats"]
    ]
    flags = [
        (
            f"{flag['flag']} {flag['value'] or ''}".strip(),
            flag["help"] + (f" [default: {flag['default']}]" if flag["default"] else ""),
        )
        for flag in facts["flags"]
    ]
    quoted = [
        (f"{name} = {shorten(_brief(value), 24)}", facts["meanings"][name])
        for name, value in facts["facts"].items()
    ]
    _print({"Beats": beats, "Flags": flags, "Facts, for {{ name }} in a script": quoted})


def _brief(value: Any) -> str:
    if isinstance(value, list):
        return f"({', '.join(map(_brief, value))})"
    return f"{value:.4g}" if isinstance(value, float) else str(value)


def _print(sections: dict[str, list[tuple[str, str]]]) -> None:
    formatter = click.HelpFormatter(max_width=120)
    for title, rows in sections.items():
        if rows:
            with formatter.section(title):
                formatter.write_dl(rows, col_max=36)
    click.echo(formatter.getvalue(), nl=False)
