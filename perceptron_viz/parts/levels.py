"""The lines of equal score, each with its number."""

import numpy as np

from perceptron_core.geometry import length, perpendicular, ruler_points, scores, unit
from perceptron_core.types import Array
from perceptron_viz.drawing.box import CENTRE
from perceptron_viz.drawing.marks import HAIR, Layer
from perceptron_viz.drawing.numbers import multiples, round_steps, tick_label
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.text import show_number

_CLOSEST, _ASIDE = 0.75, 1.5


class Levels:
    """Their scores are a round step apart, which suits `vector` as it is given here."""

    def __init__(self, plane: Plane, vector: Array) -> None:
        self.plane = plane
        self.step = round_steps(_CLOSEST * length(vector) / plane.scale)[0]

    def show(self, vector: Array, bias: float, *, reach: float = 1.0, opacity: float = 1.0) -> None:
        """They grow from the line along v, and their numbers stand in a row on its right."""
        plane, theme = self.plane, self.plane.stage.theme
        if reach <= 0 or opacity <= 0:
            return
        reached = scores(plane.window.corners, vector, bias)
        readings = multiples(self.step, reached.min(), reached.max())
        middles, left = ruler_points(readings, vector, bias), perpendicular(unit(vector))
        far = float(np.linalg.norm(plane.window.corners, axis=1).max())
        lines = middles[:, None] + np.outer([-far, far], left) * reach
        with plane.stage.faded(opacity):
            plane.lines(lines, theme.quiet(0.5), 1.3 * HAIR, layer=Layer.GUIDE, tag="levels")
            for reading, at in zip(readings, plane.to_stage(middles) - _ASIDE * left, strict=True):
                show_number(
                    *(plane.stage, tick_label(reading), at, CENTRE, theme.ruler),
                    opacity=reach**4,
                    clip=plane.box,
                    layer=Layer.LINE + 5,
                    tag="level number",
                )
