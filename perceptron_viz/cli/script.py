"""`perceptron-viz script`"""

import click

from perceptron_viz.cli.copying import copy_out, output_option
from perceptron_viz.messages import InputError, suggest
from perceptron_viz.scripts.script import title_of
from perceptron_viz.scripts.source import shipped_scripts


@click.command("script")
@click.argument("name", required=False)
@output_option("NAME.md")
def command(name: str | None, output: str | None) -> None:
    """List the shipped scripts, or copy the script NAME out to start your own from."""
    shipped = shipped_scripts()
    if name is None:
        if output is not None:
            raise InputError(f"Name the script to copy. {suggest('', shipped)}")
        for known, path in shipped.items():
            click.echo(f"{known:<12}{title_of(path)}")
    elif name in shipped:
        copy_out(shipped[name], output, "The scripts are Markdown", (".md", ".markdown", ".txt"))
    else:
        raise InputError(f"There is no shipped script '{name}'. {suggest(name, shipped)}")
