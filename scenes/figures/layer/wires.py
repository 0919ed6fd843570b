"""A layer's node diagram, where the first neuron's weights fly in from its arrow."""

from collections.abc import Sequence

import numpy as np

from perceptron_core.network import Layer
from perceptron_core.types import Array
from perceptron_viz.drawing.motion import clamp
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.diagram.nodes import NodeDiagram
from perceptron_viz.parts.diagram.steps import Activate, Weigh, neuron_colours

_ROW = {"wide": 1.6, "square": 0.78, "tall": 1.15}


class Wires(NodeDiagram):
    writes_one_row = True

    def __init__(self, stage: Stage, layer: Layer, activation: str, stops: Array) -> None:
        self.colours = neuron_colours(stage.theme)[: len(layer.vectors)]
        steps = (
            Weigh(*layer, '@"score-heading"', colours=self.colours),
            Activate(activation, 'output(@"output-heading" thick @hidden)'),
        )
        height = _ROW[stage.shape] * min(len(self.colours), 3.3) + 1.3
        super().__init__(stage, steps, stops, (7.2, height))

    def scores(self, x: Array) -> list[str]:
        return [self.entry(1, row, score).text for row, score in enumerate(self.values(x)[1])]

    def show_rows(
        self, x: Array, flows: Sequence[float], focus: Array, outputs: float, weights: float
    ) -> None:
        """`flows` are of the first score, the others, and the outputs. The rest are opacities.

        Only the first neuron's weights are written: all of them would crowd the wires.
        """
        is_first = np.arange(len(focus)) == 0
        scored = np.where(is_first, flows[0], flows[1])
        self.show(x, [scored, flows[2]], [focus, outputs], weights=weights * is_first)

    def fly_weights(self, starts: Array, flown: float) -> None:
        """The first neuron's, from their (2, 2) stage places by its arrow."""
        if 0 < flown < 1:
            for row, (weight, start) in enumerate(zip(self.weights[0][0], starts, strict=False)):
                weight.fly(self.stage, start, clamp(1.3 * flown - 0.3 * row))
