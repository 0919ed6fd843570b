"""One straight line that swings round the data, with a graph of how many points it gets right."""

import math

import numpy as np

from perceptron_core.geometry import mistakes, rotate
from perceptron_core.types import Line
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.marks import DASH, THIN
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.examples import best_line
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.scale import Scale

_DEGREES = np.arange(361.0)


class Trial:
    """After one whole turn about the middle of the data, it rests on the best line found."""

    def __init__(self, stage: Stage, data: Dataset) -> None:
        self._X, self._y = data.X, data.labels()
        self._middle = data.X.mean(axis=0)
        self._best = best_line(self._X, self._y)
        self._counts = [self.right(degrees / 360) for degrees in _DEGREES]
        self.plot = Plot(
            stage,
            Scale(0, 360, marks=range(0, 361, 90), write=lambda degrees: f"{degrees}°"),
            Scale(0, len(data.X), whole=True),
            y_name="points right",
            y_colour=stage.theme.boundary,
        )

    def line(self, turned: float) -> Line:
        v, b = self._best
        vector = rotate(v, math.tau * (turned % 1))
        return Line(vector, b + float((v - vector) @ self._middle))

    def right(self, turned: float) -> int:
        return int((~mistakes(self._X, self._y, *self.line(turned))).sum())

    def show(self, plane: Plane, markers: Markers, turned: float) -> None:
        line, plot, theme, total = self.line(turned), self.plot, plane.stage.theme, len(self._X)
        Boundary(plane, tag="line").show(*line)
        assert markers.labels is not None
        markers.ring(markers.points[mistakes(markers.points, markers.labels, *line)])
        plot.show()
        plot.curve([0, 360], [total, total], theme.muted, THIN, DASH, tag="all")
        plot.curve(_DEGREES, self._counts, theme.boundary, upto=360 * turned)
        plot.dot(360 * turned, self.right(turned), theme.boundary)
