"""The files that a script brings into a run."""

from collections.abc import Iterator
from pathlib import Path

from perceptron_viz.output.inputs import data_files, inputs_of
from perceptron_viz.scripts import Script
from perceptron_viz.scripts.marks import marks_of


def script_inputs(script: Script) -> Iterator[Path]:
    """Itself, its data, course, recordings and images, and the files of the blocks read so far."""
    yield script.path
    yield from script.picture.loaded.files
    yield from data_files(script.data.get("data"))
    for token in script.tokens:
        if recording := marks_of(token).audio:
            yield recording
        yield from (child.meta["path"] for child in token.children or () if "path" in child.meta)
    for block in script.blocks:
        yield from inputs_of(block.settings)
