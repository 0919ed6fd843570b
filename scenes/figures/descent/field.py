"""The data's plane under one set of weights: the boundary, the probabilities and the vector."""

import numpy as np

from perceptron_core.geometry import length, mistakes, unit
from perceptron_core.types import Array, Line
from perceptron_scenes.figures.descent.training import SHORT_STEPS, Training
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.marks import Rank
from perceptron_viz.drawing.motion import clamp
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.parts.arrow import Arrow
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.class_names import ClassNames
from perceptron_viz.parts.contours import show_output_tint
from perceptron_viz.parts.formula import Formula, Readout
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane

_FLAT = 0.05
"""When the score changes by less than this across the view, the boundary fades."""
_TRUE_LENGTHS = (0.1, 1.0)
"""A longest vector of between these shares of the data's extent is drawn at its true length."""


class Field:
    def __init__(self, stage: Stage, data: Dataset, run: Training) -> None:
        self._points, names = data.X[data.shown], data.axis_names(stage.words)
        self.plane = plane = Plane(stage, stage.area, self._points, names=names, numbered=False)
        share = np.hypot(*run.path[:, :2].T).max() / (
            max(plane.content.width, plane.content.height) or 1
        )
        is_true = not share or _TRUE_LENGTHS[0] <= share <= _TRUE_LENGTHS[1]
        self.arrow = Arrow(plane, "", scale=1 if is_true else 0.65 / share, handle="vector")
        self._tips = self.arrow.scale * run.path[:, :2]
        self.markers = Markers(stage, plane, data)
        self._boundary = Boundary(plane, handle="boundary")
        lines = [self._boundary.ends(*run.line_at(0)), np.array([(0, 0), self._tips[0]])]
        self.names = ClassNames(plane, data, lines=lines)
        note, yellow = "" if is_true else ' quad @"not-to-scale"', stage.theme.vector
        norms = [run.norm_at(run.steps[0]), run.norm_at(sum(run.steps[:2]))]
        self._name = Formula(stage, "@vector", yellow, LARGE, tag="arrow name")
        self._norm = Formula(
            stage, "norm(@vector) = {k}" + note, yellow, LARGE, tag="norm", k=norms
        )
        biases = run.path[
            np.cumsum([0, SHORT_STEPS, run.steps[0] - SHORT_STEPS, *run.steps[1:]]), 2
        ]
        self._bias = Formula(stage, "@bias = {k:.2}", stage.theme.bias, LARGE, tag="bias", k=biases)
        self.right = int((~mistakes(data.X, data.labels(), *run.line_at(sum(run.steps)))).sum())
        """How many rows the last boundary gets right."""
        green = stage.theme.boundary
        self._count = Readout(stage, "flat-count", green, LARGE, tag="count", right=self.right)

    def holding(self, step: int) -> Array:
        """What the camera must hold while the run gets as far as that step."""
        return np.vstack([self._points, self._tips[: step + 1], (0, 0)])

    def show(self, line: Line, *, reach: float, tint: float, labels: float) -> None:
        """The tint is as strong as the likelier class is likely."""
        plane = self.plane
        plane.show(labels=labels)
        self.markers.show()
        # Where every output is 0.5, the boundary's place is only rounding error.
        with plane.stage.faded(clamp(length(line.vector) * plane.window.width / _FLAT)):
            self._boundary.show(*line, reach=reach, tint=0)
            show_output_tint(plane, *line, tint)

    def show_vector(self, line: Line, held: Line, grown: float, measured: float) -> None:
        """`measured` is the opacity of the length of the vector that is `held`."""
        plane, vector = self.plane, grown * line.vector
        self.arrow.show(vector)
        tip = self.arrow.scale * vector
        plane.callout(self._name, tip, unit(vector), gap=0.12, opacity=grown)
        at, norm = plane.inner.at((0.15, 1)), length(held.vector)
        self._norm.show(at, (0, 1), opacity=measured, rank=Rank.LABEL - 1, k=norm)

    def show_count(self, opacity: float) -> None:
        at = self.plane.inner.at((0.15, 1))
        self._count.show(at, (0, 1), opacity=opacity, rank=Rank.LABEL - 1, right=self.right)

    def show_bias(self, held: Line, opacity: float) -> None:
        at = self.plane.inner.inset(0.15).at((-1, -1))
        self.plane.write(
            lambda: self._bias.show(at, (-1, -1), opacity=opacity, rank=Rank.LABEL, k=held.bias)
        )
