"""`perceptron-viz cache`."""

import click

from perceptron_viz.output.cache.store import Cache, cap_in_bytes


@click.command("cache")
@click.option("--clear", is_flag=True, help="Remove every clip that no running build needs.")
def command(clear: bool) -> None:
    """Show where rendered clips are kept and how much room they take, or clear them."""
    with Cache.open() as cache:
        used = cache.shrink(0 if clear else cap_in_bytes())
    click.echo(f"{cache.folder}: {used / 1e6:,.1f} MB of at most {cap_in_bytes() / 1e6:,.0f} MB")
