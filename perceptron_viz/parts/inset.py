"""A small picture of the data's plane that stands in the panel."""

from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane


class Inset(Block):
    """It has its `plane` and its `markers` once it is placed."""

    stretches = True

    def __init__(self, stage: Stage, data: Dataset) -> None:
        self._stage, self._data = stage, data
        self.width, self.height = 3.0, 1.9 if stage.shape == "square" else 2.6

    def place(self, box: Box) -> None:
        self.box, data = box, self._data
        self.plane = Plane(self._stage, box, data.X[data.shown], numbered=False, main=False)
        self.markers = Markers(self._stage, self.plane, data)

    def show(self) -> None:
        self.plane.show()
        self.markers.show(size=0.75, tag="inset points")
