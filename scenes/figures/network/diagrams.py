"""The node diagrams of the layer and of the whole network, and the sigmoid's graph."""

import numpy as np

from perceptron_core.activations import sigmoid
from perceptron_core.network import Network
from perceptron_core.types import Array
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import THICK, Layer, Polygons
from perceptron_viz.drawing.stage import HUGE, LARGE, Stage
from perceptron_viz.parts.diagram.nodes import NodeDiagram
from perceptron_viz.parts.diagram.steps import Activate, Weigh, neuron_colours
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.scale import Scale

_POINT_HEADING, _SCORES_HEADING = '@"point-heading"', '@"scores-heading"'
_SCORES = np.linspace(-5, 5, 41)


def diagrams(stage: Stage, network: Network, stops: Array) -> tuple[NodeDiagram, NodeDiagram]:
    """The layer with its weights, and the whole network with only the point's numbers."""
    (v, c), colours = network.last, neuron_colours(stage.theme)
    height = 2.7 if stage.shape == "square" else 4.2
    layer = Weigh(*network.layer, _SCORES_HEADING, colours=colours)
    steps = (
        Weigh(*network.layer, _SCORES_HEADING, colours=colours, numbered=False),
        Activate("sigmoid", 'output(@"outputs-heading")'),
        Weigh(v[None], np.array([c]), "@probability", True, (stage.theme.boundary,), False),
    )
    return (
        NodeDiagram(stage, [layer], stops, (6.4, height), _POINT_HEADING),
        NodeDiagram(stage, steps, stops, (7.2, height), _POINT_HEADING),
    )


class Sigmoid:
    """Its formula and graph, in the room beside or over the unit square. A square has no graph."""

    def __init__(self, stage: Stage) -> None:
        self.stage, area = stage, stage.area
        maths, size = "output(@hidden) = @activation(@score)", HUGE
        self._plot, letter = None, stage.words.notation.italics["score"]
        if stage.shape == "square":
            self._card, size = Box.sized(2, 0.55, area.at((0, 1)), (0, 1)), LARGE
        else:
            wide = stage.shape == "wide"
            anchor = (-1, 0) if wide else (0, 1)
            self._card = Box.sized(3.1, 3.2 if wide else 2.6, area.inset(0.15).at(anchor), anchor)
            self._plot = Plot(
                stage, Scale(-5, 5, marks=(-4, 0, 4)), Scale(0, 1, marks=(0, 1)), letter
            )
            self._plot.place(self._card.trimmed(top=0.8))
        self._formula = Formula(stage, maths, size=size)

    def show(self, opacity: float) -> None:
        stage, card = self.stage, self._card
        if opacity <= 0:
            return
        self._formula.show(card.at((0, 1)), (0, 1), opacity=opacity)
        plate = Polygons(card.inset(-0.12).corners, stage.theme.background)
        for mark in [plate, *stage.record(self._show_graph)]:
            # Over the sheet, which passes behind it.
            own = mark.faded(opacity)
            own.layer = max(own.layer, Layer.ARROW + 3)
            stage.draw(own)

    def _show_graph(self) -> None:
        if self._plot:
            self._plot.show()
            self._plot.curve(_SCORES, sigmoid(_SCORES), self.stage.theme.output, THICK)
