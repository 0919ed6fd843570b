"""`perceptron-viz article`."""

from typing import Any

import click

from perceptron_viz.api import article
from perceptron_viz.cli.piped import with_piped_data
from perceptron_viz.options.data import DataOptions
from perceptron_viz.options.flags import GroupedCommand, flags
from perceptron_viz.options.model import Options, option
from perceptron_viz.options.picture import PictureOptions
from perceptron_viz.output.jobs import JobOptions, worker_pool


class ArticleOptions(Options):
    output: str = option("site", "The folder to write to.", "DIR", "-o")
    allow_code: bool = option(False, "Let blocks name file.py:Class, which runs that file.")
    open: bool = option(False, "Open the page when it is done.")


@click.command(
    "article",
    cls=GroupedCommand,
    params=flags(ArticleOptions, JobOptions, DataOptions, PictureOptions),
)
@click.argument("script")
def command(script: str, **options: Any) -> None:
    """Build DIR/index.html and its media from SCRIPT, a Markdown file or a shipped script's name.
    Unless you choose otherwise, the quality is m and the page has both themes.
    """
    own, jobs = ArticleOptions.take(options), JobOptions.take(options).jobs
    with with_piped_data(options) as options, worker_pool(jobs) as executor:
        page = article(
            script, output=own.output, executor=executor, allow_code=own.allow_code, **options
        )
    click.echo(page)
    if own.open:
        click.launch(str(page.resolve()))
