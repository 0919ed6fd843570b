"""A layer's node diagram, whose weights fly in from the arrows."""

from collections.abc import Sequence

import numpy as np

from perceptron_core.network import Layer
from perceptron_core.types import Array
from perceptron_scenes.figures.layer.turns import flight
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.motion import ease_each
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.diagram.nodes import NodeDiagram
from perceptron_viz.parts.diagram.steps import Activate, Weigh, neuron_colours

_ROW = {"wide": 1.4, "square": 0.78, "tall": 1.1}
_LEAST_ROW, _LEAST_FIGURE = 1.15, 5.0


class Wires(NodeDiagram):
    def __init__(self, stage: Stage, layer: Layer, activation: str, stops: Array) -> None:
        self.colours = neuron_colours(stage.theme)[: len(layer.vectors)]
        steps = (
            Weigh(*layer, '@"score-heading"', colours=self.colours),
            Activate(activation, 'output(@"output-heading" thick @hidden)'),
        )
        height = _ROW[stage.shape] * min(len(self.colours), 3.6) + 1.3
        super().__init__(stage, steps, stops, (7.2, height))

    def shrunk_over(self, block: Block) -> list[Block]:
        """Itself, made low enough to stand over the block; or nothing, if there is no room."""
        stage, least = self.stage, _LEAST_ROW * len(self.colours)
        room = stage.area.height - block.height - (0.3 if stage.shape == "wide" else _LEAST_FIGURE)
        if room < least:
            return []
        self.height = min(room, self.height)
        return [self]

    def scores(self, x: Array) -> list[str]:
        return [self.entry(1, row, score).text for row, score in enumerate(self.values(x)[1])]

    def show_rows(
        self,
        x: Array,
        flows: Sequence[float],
        wired: Array,
        biases: float,
        outputs: float,
        focus: Array,
    ) -> None:
        """Each neuron arrives as its turn to be `wired` begins. The rest are opacities."""
        there = [ease_each(6 * wired) * focus, outputs * focus]
        self.show(x, flows, there, weights=np.floor(flight(wired)), biases=biases)

    def fly_weights(self, tips: Array, wired: Array) -> None:
        """From their (k, 2, 2) stage places by the arrows."""
        for row, progress in enumerate(flight(wired).tolist()):
            if 0 < progress < 1:
                for weight, start in zip(self.weights[0][row], tips[row], strict=False):
                    weight.fly(self.stage, start, progress)
