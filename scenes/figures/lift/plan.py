"""The sheet from above, to show the boundary move there too."""

from perceptron_core.types import Array
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.text import Label

_SIZES = {"wide": (4.2, 5.0), "square": (7.0, 0.0), "tall": (7.4, 5.6)}


class Plan(Block):
    """In a square frame it has no height, and so no place in a panel."""

    def __init__(self, stage: Stage, data: Dataset) -> None:
        self.width, self.height = _SIZES[stage.shape]
        self._name = Label(stage, stage.words.say("plan-name"), stage.theme.muted)
        self._plane = Plane(stage, stage.area, data.X[data.shown], numbered=False)
        self._markers = Markers(stage, self._plane, data)
        self._boundary = Boundary(self._plane, tag="plan boundary")

    def place(self, box: Box) -> None:
        self.box, self._plane.box = box, box.trimmed(0.1, 0, 0.1, 0.6)
        self._plane.look_at(self._plane.content)

    def show(self, vector: Array, bias: float) -> None:
        self._name.show(self.box.at((0, 1)), (0, 1))
        self._plane.show(labels=0)
        self._boundary.show(vector, bias)
        self._markers.show(size=0.8, tag="plan points")
