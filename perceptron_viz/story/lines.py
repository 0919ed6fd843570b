"""The vector and bias that a scene draws."""

from contextlib import suppress

import numpy as np

from perceptron_core.types import Line
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.data.fitting.lines import resolve_line
from perceptron_viz.messages import InputError
from perceptron_viz.options.scene import Params

_ANY_DIRECTION = (0.8, 0.6)


def scene_line(
    params: Params,
    data: Dataset,
    default: tuple[tuple[float, float], float] | None,
    method: str = "lda",
) -> Line:
    """The line that `params` asks for; else `default`; else the one that `method` fits."""
    vector, bias = getattr(params, "vector", None), getattr(params, "bias", None)
    if vector is not None:
        return resolve_line(vector, bias, data)
    line = Line(np.array(default[0]), default[1]) if default else _suitable_line(data, method)
    return line if bias is None else Line(line.vector, bias)


def _suitable_line(data: Dataset, method: str) -> Line:
    with suppress(InputError):
        return resolve_line("pca" if data.y is None else method, None, data)
    vector = np.array(_ANY_DIRECTION)
    return Line(vector, -float(data.X.mean(axis=0) @ vector))
