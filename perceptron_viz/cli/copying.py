"""Copying a shipped file out, without writing over anything."""

from collections.abc import Callable
from pathlib import Path

import click

from perceptron_viz.messages import InputError

Callback = Callable[..., None]


def output_option(default: str) -> Callable[[Callback], Callback]:
    """The `-o` whose value `copy_out` takes."""
    words = f"Where to copy it, or - for standard output.  [default: {default}]"
    return click.option("-o", "--output", metavar="FILE", help=words)


def copy_out(source: Path, output: str | None, kind: str, endings: tuple[str, ...]) -> None:
    """`kind` says what such files are, for when `output` has none of the `endings`."""
    if output == "-":
        click.echo(source.read_text("utf-8"), nl=False)
        return
    target = Path(output or source.name)
    if target.is_dir():
        target /= source.name
    if target.suffix.lower() not in ("", *endings):
        raise InputError(f"{kind}. Give -o {target.with_suffix(source.suffix)}.")
    target.parent.mkdir(parents=True, exist_ok=True)
    content = source.read_bytes()
    try:
        with target.open("xb") as file:
            file.write(content)
    except FileExistsError:
        if target.read_bytes() != content:
            raise InputError(f"{target} already exists. Choose another name with -o.") from None
    click.echo(target)
