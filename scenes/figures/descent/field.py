"""The data's plane under one set of weights: the boundary, the probabilities and the vector."""

import numpy as np

from perceptron_core.geometry import length, scores, unit
from perceptron_core.types import Array, Line
from perceptron_scenes.figures.descent.training import SHORT_STEPS, Training
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.marks import Rank
from perceptron_viz.drawing.motion import clamp
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.parts.arrow import Arrow
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.camera import Camera
from perceptron_viz.parts.class_names import ClassNames
from perceptron_viz.parts.contours import show_output_tint
from perceptron_viz.parts.formula import Formula, Readout
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.panel import Panel
from perceptron_viz.parts.plane import Plane

_FLAT = 0.05
"""When the score changes by less than this across the view, the boundary fades."""
_TRUE_LENGTHS = (0.1, 1.0)
"""A longest vector of between these shares of the data's extent is drawn at its true length."""


class Field:
    def __init__(self, stage: Stage, data: Dataset, run: Training) -> None:
        self._steps = run.steps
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
        last = run.line_at(sum(run.steps))
        self._names = [
            ClassNames(plane, data, lines=[self._boundary.ends(*line), np.array([(0, 0), tip])])
            for line, tip in ((run.line_at(0), self._tips[0]), (last, self._tips[-1]))
        ]
        note, yellow = "" if is_true else ' quad @"not-to-scale"', stage.theme.vector
        norms = [run.norm_at(run.steps[0]), run.norm_at(sum(run.steps[:2]))]
        self._name = Formula(stage, "@vector", yellow, LARGE, tag="arrow name")
        self._norm = Formula(
            stage, "norm(@vector) = {k}" + note, yellow, LARGE, tag="norm", k=norms
        )
        self.right = int((stage.rule.predict(scores(data.X, *last)) == data.labels()).sum())
        """How many rows the last boundary gets right."""
        self._count = Readout(
            stage, "flat-count", stage.theme.boundary, LARGE, right=self.right, rows=len(data.X)
        )

    def camera(self, panel: Panel, tops: Array) -> Camera:
        """It holds the points, the vector's tip wherever it has been, and the bars' `tops`."""
        (steps, free, _), held = self._steps, (self._points, (0, 0))
        view = Camera(self.plane, panel, *held, self._tips[0])
        view.frame("cost.room", *held, self._tips[: SHORT_STEPS + 1], tops)
        for cue, step in ("settle.run", steps), ("free.run", steps + free):
            view.frame(cue, *held, self._tips[: step + 1], share=0.95)
        view.frame("found.room", *held, self._tips[-1], share=0.95)
        return view

    def show(self, line: Line, reach: float, tint: float, grown: float) -> None:
        """The tint is as strong as the likelier class is likely. The vector has `grown`."""
        plane, vector = self.plane, grown * line.vector
        plane.show()
        self.markers.show()
        # Where every output is 0.5, the boundary's place is only rounding error.
        with plane.stage.faded(clamp(length(line.vector) * plane.window.width / _FLAT)):
            self._boundary.show(*line, reach=reach, tint=0)
            show_output_tint(plane, *line, tint)
        self.arrow.show(vector)
        plane.callout(self._name, self.arrow.scale * vector, unit(vector), gap=0.12, opacity=grown)

    def show_norm(self, line: Line, opacity: float) -> None:
        at = self.plane.inner.inset(0.15).at((1, 1))
        self._norm.show(at, (1, 1), opacity=opacity, rank=Rank.LABEL - 1, k=length(line.vector))

    def show_names(self, first: float, last: float) -> None:
        """The classes' names, clear of the first boundary or of the last, which has its count."""
        for names, opacity in zip(self._names, (first, last), strict=True):
            names.show(opacity=opacity)
        self._count.show(self.plane.inner.inset(0.15).at((1, 1)), (1, 1), opacity=last)
