"""The rows a = y(x, 1) in three dimensions: raised to height 1, and the negative ones reflected."""

import numpy as np

from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.lens import raised
from perceptron_viz.drawing.motion import stagger


def sheet_outline(X: Array) -> Array:
    """(4, 2): a patch of the plane that holds the points and the origin."""
    held = Box.around(np.vstack([X, (0, 0)]))
    return held.inset(-0.08 * max(held.width, held.height)).corners


def lifted_places(X: Array, y: Array, height: float, reflected: float) -> Array:
    """(n, 3): the points at `height`, with the negative ones that far through the origin."""
    factors = np.ones(len(y))
    factors[y < 0] = 1 - 2 * stagger(reflected, X[y < 0, 0], 0.35)
    return floats(raised(X, height) * factors[:, None])
