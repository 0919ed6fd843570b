"""`perceptron-viz list`."""

import json
from typing import Any

import click

from perceptron_viz.story.catalogue import PARTS, SCENE_NAMES, find_scene


@click.command("list")
@click.argument("scene", required=False)
@click.option("--json", "as_json", is_flag=True, help="Print the same facts as JSON.")
def command(scene: str | None, as_json: bool) -> None:
    """List the scenes, or one scene's beats and flags."""
    from perceptron_viz.story.reference import describe_scene

    if as_json:
        facts = describe_scene(scene) if scene else [describe_scene(name) for name in SCENE_NAMES]
        click.echo(json.dumps(facts, indent=2, ensure_ascii=False))
    elif scene:
        _print_scene(describe_scene(scene))
    else:
        parts = PARTS.items()
        _print(
            {
                title: [(name, find_scene(name).purpose()) for name in names]
                for title, names in parts
            }
        )


def _print_scene(facts: dict[str, Any]) -> None:
    length = f"{facts['seconds']:.3g} s" + (", a loop" if facts["loops"] else "")
    data = f", on {facts['data']} by default" if facts["data"] else ""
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
    _print({"Beats": beats, "Flags": flags})


def _print(sections: dict[str, list[tuple[str, str]]]) -> None:
    formatter = click.HelpFormatter(max_width=120)
    for title, rows in sections.items():
        if rows:
            with formatter.section(title):
                formatter.write_dl(rows)
    click.echo(formatter.getvalue(), nl=False)
