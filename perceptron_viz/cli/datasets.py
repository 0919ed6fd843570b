"""`perceptron-viz data`"""

from pathlib import Path

import click

from perceptron_viz.data.builtin import BUILTINS
from perceptron_viz.messages import InputError, suggest


@click.command("data")
@click.argument("name", required=False)
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    help="Where to copy it, or - for standard output.  [default: NAME.csv]",
)
def command(name: str | None, output: str | None) -> None:
    """List the built-in data sets, or copy the set NAME out as a CSV file."""
    if name is None:
        if output is not None:
            raise InputError(f"Name the set to copy. {suggest('', BUILTINS)}")
        for builtin in BUILTINS.values():
            click.echo(f"{builtin.name:<10}{builtin.summary}")
        return
    if name not in BUILTINS:
        raise InputError(f"There is no built-in set '{name}'. {suggest(name, BUILTINS)}")
    source = BUILTINS[name].path
    if output == "-":
        click.echo(source.read_text("utf-8"), nl=False)
        return
    target = Path(output or source.name)
    if target.is_dir():
        target /= source.name
    _copy(source.read_bytes(), target)
    click.echo(target)


def _copy(content: bytes, target: Path) -> None:
    if target.suffix.lower() not in ("", ".csv", ".txt"):
        raise InputError(f"The sets are CSV files. Give -o {target.with_suffix('.csv')}.")
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        with target.open("xb") as file:
            file.write(content)
    except FileExistsError:
        if target.read_bytes() != content:
            raise InputError(f"{target} already exists. Choose another name with -o.") from None
