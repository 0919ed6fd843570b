"""`--data -` for commands whose worker processes cannot share standard input."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any


@contextmanager
def with_piped_data(options: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The same options, naming a file that holds what was piped in, if anything was."""
    if options.get("data") != "-":
        yield options
        return
    from perceptron_viz.data.sources import STANDARD_INPUT, read_standard_input
    from perceptron_viz.output.files import write_file

    with tempfile.TemporaryDirectory(prefix="perceptron-viz-") as folder:
        copy = Path(folder, STANDARD_INPUT)
        write_file(copy, read_standard_input())
        yield options | {"data": str(copy)}
