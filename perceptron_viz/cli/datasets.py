"""`perceptron-viz data`"""

import click

from perceptron_viz.cli.copying import copy_out, output_option
from perceptron_viz.data.builtin import BUILTINS
from perceptron_viz.messages import InputError, suggest


@click.command("data")
@click.argument("name", required=False)
@output_option("NAME.csv")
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
    copy_out(BUILTINS[name].path, output, "The sets are CSV files", (".csv", ".txt"))
