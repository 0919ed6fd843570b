"""The line that the options set, with its accuracy, and a small map on which to drag it."""

from typing import Any

import numpy as np

from perceptron_core.cuts import best_cut
from perceptron_core.geometry import boundary_point, mistakes, perpendicular, scores, unit
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.numbers import number, out_of, pair
from perceptron_viz.parts.arrow import arrow_scale
from perceptron_viz.preview.handles import View, has_line, takes
from perceptron_viz.story.storyboard import Storyboard

MOST_DOTS = 120
_MAP_MARGIN = 1.25


def readout(scene: Storyboard) -> dict[str, Any] | None:
    """A scene with no bias is scored by the best cut on its ruler."""
    if not has_line(scene):
        return None
    X, y = scene.data.X, scene.data.y
    vector, bias = scene.line
    biased = takes(scene, "bias")
    readings = scores(X, vector, bias if biased else 0.0)
    rows = [(scene.stage.symbol, pair(vector))]
    if biased:
        rows.append(("b", number(bias)))
    rows.append(("scores", " to ".join(pair([readings.min(), readings.max()])[1:-1].split(", "))))
    wrong = np.zeros(len(X), bool)
    if y is not None:
        if biased:
            wrong = mistakes(X, y, vector, bias)
        right = len(y) - int(wrong.sum()) if biased else best_cut(readings, y, True).correct
        # Rounded down, so that only a perfect line reads 100%.
        share = f"{1000 * right // len(y) / 10:g}%"
        rows += [("right" if biased else "best cut", out_of(right, len(y))), ("accuracy", share)]
    dots = np.linspace(0, len(X) - 1, min(len(X), MOST_DOTS)).round().astype(int)
    return {
        "vector": vector.tolist(),
        "bias": bias if biased else None,
        "rows": rows,
        "map": _map(scene),
        "dots": np.column_stack([X, np.zeros(len(X)) if y is None else y, wrong])[dots].tolist(),
    }


def _map(scene: Storyboard) -> dict[str, Any]:
    """Handles as for a frame, on a square that depends on the data alone."""
    X, (vector, bias) = scene.data.X, scene.line
    content = Box.around([X.min(axis=0), X.max(axis=0), (0, 0)])
    side = _MAP_MARGIN * max(content.width, content.height)
    window = Box.sized(side, side, content.at())
    boundary, crossing = None, boundary_point(vector, bias)
    if takes(scene, "bias") and crossing is not None:
        along = perpendicular(unit(vector))
        if reach := window.chord(crossing, along):
            boundary = (crossing + np.outer(reach, along)).tolist()
    return {
        "view": View(-window.left / side, window.top / side, 1 / side, 1 / side)._asdict(),
        "window": list(window),
        "arrow": [(0, 0), (arrow_scale(X, vector) * vector).tolist()],
        "boundary": boundary,
    }
