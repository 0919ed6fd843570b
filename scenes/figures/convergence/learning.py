"""The run in the data's own plane, which opens the scene and ends it."""

from perceptron_core.run import Run
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.motion import clamp
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.bundle import Bundle, first_two
from perceptron_viz.parts.class_names import ClassNames
from perceptron_viz.parts.run.counting import between


class Learning:
    """Only two features have a boundary that can be drawn."""

    def __init__(self, points: Bundle, data: Dataset, run: Run) -> None:
        self._markers, self._X, self._run = points.markers, data.X, run
        self._boundary = Boundary(points.plane)
        self._names = ClassNames(points.plane, data) if data.X.shape[1] == 2 else None

    def show_points(self) -> None:
        self._markers.show(first_two(self._markers.points))

    def show(self, count: float, named: float) -> None:
        """The boundary after that many updates, and the next mistake."""
        if self._names:
            z, shown = between(self._run.weights, count), clamp(count)
            self._boundary.show(z[:2], z[2], opacity=shown, tint=shown)
            self._names.show(opacity=named)
            if count < self._run.updates:
                self._markers.ring(self._X[self._run.rows[int(count)]])
