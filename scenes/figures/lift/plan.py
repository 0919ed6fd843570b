"""The sheet from above, for a tall frame, which has room to show the boundary move there too."""

from perceptron_core.types import Array
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane


class Plan(Block):
    """In other frames it has no height, and so no place in a panel."""

    def __init__(self, stage: Stage, data: Dataset) -> None:
        self.width, self.height = stage.area.width, 4.4 * (stage.shape == "tall")
        self._plane = Plane(stage, stage.area, data.X[data.shown], numbered=False)
        self._markers = Markers(stage, self._plane, data)
        self._boundary = Boundary(self._plane, tag="plan boundary")

    def place(self, box: Box) -> None:
        self.box, self._plane.box = box, box.trimmed(0.3, 0, 0.3, 0.15)
        self._plane.look_at(self._plane.content)

    def show(self, vector: Array, bias: float) -> None:
        self._plane.show()
        self._boundary.show(vector, bias)
        self._markers.show(size=0.8, tag="plan points")
