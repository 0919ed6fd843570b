"""A layer's node diagram, whose weights fly in from the neurons' arrows."""

from perceptron_core.network import Layer
from perceptron_core.types import Array
from perceptron_scenes.figures.layer.turns import in_turn
from perceptron_viz.drawing.motion import clamp
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.diagram.nodes import NodeDiagram
from perceptron_viz.parts.diagram.steps import Activate, Weigh, neuron_colours
from perceptron_viz.parts.diagram.wiring import show_plate

_SIZES = {"wide": (7.8, 6.2), "square": (7.2, 3.7), "tall": (7.2, 5.6)}


class Wires(NodeDiagram):
    breadth = 15.6

    def __init__(self, stage: Stage, layer: Layer, activation: str, stops: Array) -> None:
        self.layer = layer
        self.colours = colours = neuron_colours(stage.theme)[: len(layer.vectors)]
        steps = (
            Weigh(*layer, '@"score-heading"', colours),
            Activate(activation, 'output(@"output-heading" thick @hidden)', colours, stage.rule),
        )
        super().__init__(stage, steps, stops, _SIZES[stage.shape])

    def scores(self, x: Array) -> list[str]:
        return [self.entry(1, row, score).text for row, score in enumerate(self.values(x)[1])]

    def fly_weights(self, tips: Array, flown: float) -> None:
        """Each neuron's in turn, from the (k, 2) stage places of the arrows' tips."""
        if 0 < flown < 1:
            for row, own in enumerate(in_turn(flown, len(tips))):
                for weight, lead in zip(self.weights[0][row], (-1, 1), strict=False):
                    show_plate(self.stage, weight, clamp(5 * own - 4))
                    weight.fly(self.stage, tips[row] + (0.35 * lead, 0), own)
