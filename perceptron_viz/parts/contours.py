"""Lines of equal output, labelled in the plane's margin, over a tint that follows the output."""

import numpy as np

from perceptron_core.activations import logit, sigmoid
from perceptron_core.geometry import length, perpendicular, ruler_points, unit
from perceptron_core.types import Array, Line, floats
from perceptron_viz.drawing.marks import MEDIUM, THIN, Gradient, Layer
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.parts.contour_margin import ContourMargin
from perceptron_viz.parts.plane import Plane

_TINT = 0.25
_SCORES = np.sinh(np.linspace(-2.6, 2.6, 21))


class ContourLines:
    """One for each of the rising `levels`, on a plane that fills `margin.inside`.

    The one at 0.5 is the boundary. Labels go to the end of the lines that has more room when the
    classifier is `resting`.
    """

    def __init__(self, plane: Plane, margin: ContourMargin, resting: Line) -> None:
        self.plane = plane
        self.levels = margin.levels
        self._margin = margin
        along = perpendicular(unit(resting.vector))
        span = plane.span(ruler_points(0, *resting), along) if along.any() else None
        self._side = 1
        if span is not None:
            gaps = np.linalg.norm(span[:, None] - plane.window.corners, axis=2).min(axis=1)
            self._side = 1 if gaps[1] >= gaps[0] else -1

    def tint(self, vector: Array, bias: float, opacity: float = 1.0) -> None:
        """The likelier class's colour, as strong as the output is far from 0.5."""
        plane, theme = self.plane, self.plane.stage.theme
        corners = plane.window.corners @ vector + bias
        low, high = corners.min(), corners.max()
        if opacity <= 0 or low == high:
            return
        s = np.concatenate([[low], _SCORES[(low < _SCORES) & (high > _SCORES)], [high]])
        colours = np.where(s[:, None] < 0, theme.negative, theme.positive)
        strengths = _TINT * abs(2 * sigmoid(s) - 1)
        stops = np.column_stack([(s - low) / (high - low), colours, strengths])
        reach = plane.window.corners @ unit(vector)
        ends = plane.to_stage(np.outer([reach.min(), reach.max()], unit(vector)))
        plane.stage.draw(
            Gradient(plane.box.corners, ends, stops, opacity=opacity, layer=Layer.TINT, tag="tint")
        )

    def show(self, vector: Array, bias: float, *, reach: float = 1.0, labels: float = 1.0) -> None:
        """`reach` grows the lines from the ruler. At v = 0 there are none."""
        if reach <= 0 or not length(vector):
            return
        plane, theme = self.plane, self.plane.stage.theme
        along = self._side * perpendicular(unit(vector))
        found = []
        feet = ruler_points(logit(self.levels), vector, bias)
        for p, foot in zip(self.levels, feet, strict=True):
            span = plane.window.chord(foot, along)
            if span is None:
                continue
            ends = foot + np.outer(mix(np.full(2, np.clip(0, *span)), floats(span), reach), along)
            if p == 0.5:
                with plane.handle("boundary", ends):
                    plane.lines(ends, theme.boundary, MEDIUM, layer=Layer.LINE + 1, tag="boundary")
            else:
                plane.lines(ends, theme.output, THIN, opacity=0.8, tag="contour")
            strength = clamp((span[1] - span[0]) * plane.scale / 0.3)
            found.append((p, plane.to_stage(ends[1]), strength))
        if found and labels > 0:
            levels, exits, strengths = map(np.array, zip(*found, strict=True))
            with plane.stage.faded(labels):
                self._margin.show(levels, exits, along, strengths)
