"""What stands in the panel: node diagrams, and the square once more."""

import numpy as np

from perceptron_core.activations import sigmoid
from perceptron_core.network import Network
from perceptron_core.types import Array
from perceptron_scenes.figures.network.warp import Square, Warp
from perceptron_viz.drawing.box import TOP, Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import Mark
from perceptron_viz.drawing.stage import HUGE, Stage
from perceptron_viz.parts.diagram.nodes import NodeDiagram
from perceptron_viz.parts.diagram.steps import Activate, Weigh, neuron_colours
from perceptron_viz.parts.formula import Formula, Readout
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.panel import Panel
from perceptron_viz.parts.probe import show_ring

_POINT, _SCORES, _OUTPUTS = '@"point-heading"', '@"scores-heading"', "output(@hidden)"


def _diagrams(stage: Stage, network: Network, x: Array) -> list[NodeDiagram]:
    """The layer with its weights, and the whole network without."""
    (v, c), colours, green = network.last, neuron_colours(stage.theme), (stage.theme.boundary,)
    height, width = {"wide": (4.6, 8), "square": (2.5, 7.2), "tall": (3.4, 7.3)}[stage.shape]
    whole = (
        Weigh(*network.layer, _SCORES, colours, numbered=False),
        Activate("sigmoid", _OUTPUTS, colours),
        Weigh(v[None], np.array([c]), '@"score-heading"', green, numbered=False),
        Activate("sigmoid", "output(@probability)"),
    )
    return [
        NodeDiagram(stage, [Weigh(*network.layer, _SCORES, colours)], x[None], (6, height), _POINT),
        NodeDiagram(stage, whole, x[None], (width, height), _POINT),
    ]


class Bent(Block):
    """The unit square with its straight cut, and the network's output for a point in it."""

    def __init__(self, stage: Stage, network: Network) -> None:
        self._stage, self._network = stage, network
        self._side = {"wide": 5.3, "square": 2.4, "tall": 4.3}[stage.shape]
        self.width, self.height = self._side + 1.2, self._side + 1.3
        self._output = Formula(
            stage, "@probability = {p:.2}", stage.theme.output, HUGE, tag="output", p=[0.5, 0.99]
        )

    def show(self, warp: Warp, markers: Markers, x: Array) -> None:
        box = Box.sized(self._side, self._side, self.box.at(TOP) - (0, 0.8), TOP)
        square = Square(self._stage, box, self._network)
        warp.show_square(box)
        warp.show_sheet(square, 0.8)
        warp.show_boundary(square, 1, 1)
        markers.show(on=square, tag="bent points")
        self._stage.draw(
            *map(_fixed, self._stage.record(lambda: show_ring(self._stage, square, x)))
        )
        self._output.show(self.box.at(TOP), TOP, p=sigmoid(self._network.scores(x)).round(2))


class Sidebar(Panel):
    """The panel and all that stands in it, for the point x."""

    def __init__(self, stage: Stage, network: Network, x: Array, total: int) -> None:
        super().__init__(stage)
        self.layer, self.whole = _diagrams(stage, network, x)
        self.bent = Bent(stage, network)
        self.count = Readout(stage, "count", size=0.5, tag="count", count=[0, total], total=total)


def _fixed(mark: Mark) -> Mark:
    """Only the point in the data's plane can be dragged."""
    mark.handle, mark.tag = None, mark.tag and "bent probe"
    return mark
