"""The lines of equal score, each with its number."""

import numpy as np

from perceptron_core.geometry import length, perpendicular, ruler_points, scores, unit
from perceptron_core.types import Array
from perceptron_viz.drawing.box import CENTRE
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THIN, Layer
from perceptron_viz.drawing.numbers import multiples, round_steps, tick_label
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.text import show_number

_CLOSEST, _ASIDE = 0.7, 1.7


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

    def show_offset(self, vector: Array, bias: float, opacity: float) -> None:
        """Where the zero line lay without the bias, and an arrow from there to where it is."""
        plane, colour = self.plane, self.plane.stage.theme.bias
        left = perpendicular(unit(vector))
        if (unbiased := plane.span((0, 0), left)) is not None:
            plane.lines(unbiased, plane.stage.theme.boundary, THIN, DASH, opacity=0.5 * opacity)
        ends = plane.to_stage([np.zeros(2), ruler_points(0.0, vector, bias)]) + 0.8 * left
        show_arrow(
            *(plane.stage, ends[0], ends[1], colour, MEDIUM),
            opacity=opacity,
            clip=plane.box,
            tag="offset",
        )
