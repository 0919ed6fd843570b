"""`perceptron-viz embed`."""

from typing import Any

import click

from perceptron_viz.cli.scene_commands import SceneCommand
from perceptron_viz.options.flags import flags
from perceptron_viz.options.model import Options, option
from perceptron_viz.output.jobs import JobOptions, worker_pool
from perceptron_viz.publish.embed.options import EmbedOptions


class _Destination(Options):
    output: str = option("renders", "The folder to write to.", "DIR", "-o")


def _embed(scene: str, **options: Any) -> None:
    output, jobs = _Destination.take(options).output, JobOptions.take(options).jobs
    from perceptron_viz.publish.embed.building import embed_scene

    with worker_pool(jobs) as executor:
        click.echo(embed_scene(scene, output, options, executor))


command = SceneCommand(
    "embed",
    "Write a scene as small videos with a poster, captions and a manifest, and print the HTML "
    "that shows them. The quality is m unless you choose another.",
    _embed,
    flags(_Destination, EmbedOptions, JobOptions),
)
