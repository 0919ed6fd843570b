"""What stands in the panel: node diagrams, the sigmoid's graph, and the square once more."""

from collections.abc import Sequence

import numpy as np

from perceptron_core.activations import sigmoid
from perceptron_core.network import Network
from perceptron_core.types import Array
from perceptron_scenes.figures.network.warp import Square, Warp
from perceptron_viz.drawing.box import TOP, Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import DASH, THICK, THIN, Mark
from perceptron_viz.drawing.stage import HUGE, LARGE, Stage
from perceptron_viz.parts.diagram.nodes import NodeDiagram
from perceptron_viz.parts.diagram.steps import Activate, Weigh, neuron_colours
from perceptron_viz.parts.formula import Formula, Readout
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.panel import Panel
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.probe import show_ring
from perceptron_viz.parts.scale import Scale

_POINT, _SCORES, _OUTPUTS = '@"point-heading"', '@"scores-heading"', "output(@hidden)"
_REACH = 5


def _diagrams(stage: Stage, network: Network, stops: Array) -> list[NodeDiagram]:
    """The layer and the last neuron with their weights, and the whole network without."""
    (v, c), colours, green = network.last, neuron_colours(stage.theme), (stage.theme.boundary,)
    height = {"wide": 4.2, "square": 2.5, "tall": 3.4}[stage.shape]
    layer = Weigh(*network.layer, _SCORES, colours=colours)
    last = (
        Weigh(v[None], np.array([c]), '@"score-heading"', colours=green),
        Activate("sigmoid", "output(@probability)"),
    )
    whole = (
        Weigh(*network.layer, _SCORES, colours=colours, numbered=False),
        Activate("sigmoid", _OUTPUTS),
        Weigh(v[None], np.array([c]), "output(@probability)", True, green, False),
    )
    # It reads the outputs as they are written, so that its sum can be checked.
    cutting = NodeDiagram(stage, last, network.hidden(stops).round(2), (6.2, height), _OUTPUTS)
    cutting.input_colours = colours
    return [
        NodeDiagram(stage, [layer], stops, (6.4, height), _POINT),
        cutting,
        NodeDiagram(stage, whole, stops, (7.2, height), _POINT),
    ]


class Sigmoid(Block):
    """Its graph, on which one point's two `scores` are looked up."""

    def __init__(self, stage: Stage, scores: Array) -> None:
        self._stage, self._scores = stage, scores
        self.width, self.height = 6.2, 5.0 if stage.shape == "wide" else 3.4
        self._colours = neuron_colours(stage.theme)[:2]
        self._plot = Plot(
            stage, Scale(-_REACH, _REACH, marks=(-4, 0, 4)), Scale(0, 1, marks=(0, 0.5, 1))
        )
        maths = "@hidden_K = @activation({s:.2}) approx {h:.2}"
        self._lines = [
            Formula(
                stage,
                maths.replace("K", str(k)),
                colour,
                1.2 * LARGE,
                tag="squeezed",
                s=s,
                h=sigmoid(s),
            )
            for k, colour, s in zip((1, 2), self._colours, scores, strict=True)
        ]

    def place(self, box: Box) -> None:
        self.box = box
        self._plot.place(box.trimmed(top=1.45))

    def show(self, written: float) -> None:
        plot, along = self._plot, np.linspace(-_REACH, _REACH, 41)
        plot.show()
        plot.curve(along, sigmoid(along), self._stage.theme.output, THICK)
        with self._stage.faded(written):
            for row, s in enumerate(self._scores.clip(-_REACH, _REACH).tolist()):
                h, colour = float(sigmoid(s)), self._colours[row]
                plot.curve([s, s, -_REACH], [0, h, h], colour, THIN, DASH)
                plot.dot(s, h, colour)
                self._lines[row].show(self.box.at(TOP) - (0, 0.68 * row), TOP)


class Bent(Block):
    """The unit square with its straight cut, and the network's output for a point in it."""

    def __init__(self, stage: Stage, network: Network, stops: Array) -> None:
        self._stage, self._network = stage, network
        self._side = {"wide": 5.3, "square": 2.4, "tall": 4.3}[stage.shape]
        self.width, self.height = self._side + 1.2, self._side + 1.3
        outputs = sigmoid(network.scores(stops))
        self._output = Formula(
            stage, "@probability = {p:.2}", stage.theme.output, HUGE, tag="output", p=outputs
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
        self._output.show(self.box.at(TOP), TOP, p=sigmoid(self._network.scores(x)))


class Sidebar(Panel):
    """The panel and all that stands in it, for a point that rests at the (m, 2) `stops`."""

    def __init__(self, stage: Stage, network: Network, stops: Array, total: int) -> None:
        super().__init__(stage)
        self._network, self._x = network, stops[0]
        self.layer, self.last, self.whole = _diagrams(stage, network, stops)
        self.sigmoid = Sigmoid(stage, network.layer.scores(stops[0]))
        self.bent = Bent(stage, network, stops)
        self.count = Readout(stage, "count", size=0.5, tag="count", count=[0, total], total=total)

    @property
    def scores(self) -> list[str]:
        """The first stop's, as the layer's nodes hold them."""
        return [self.layer.written(self._x, 1, row) for row in (0, 1)]

    def show_cut(self, flows: Sequence[float], right: int, judged: float) -> None:
        """The last neuron, and at the opacity `judged` how many points it gets `right`."""
        self.show(self.last, self._network.hidden(self._x).round(2), flows)
        if shown := judged * self.presence(self.count):
            self.count.show(self.count.box.at(), opacity=shown, count=right)


def _fixed(mark: Mark) -> Mark:
    """Only the point in the data's plane can be dragged."""
    mark.handle, mark.tag = None, mark.tag and "bent probe"
    return mark
