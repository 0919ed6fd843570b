"""A layer written out as an equation for each neuron."""

from perceptron_core.types import Array
from perceptron_viz.drawing.layout import Block
from perceptron_viz.parts.diagram.nodes import NodeDiagram
from perceptron_viz.parts.formula import Formula

_NEURON = (
    "output(@hidden_K) = @activation(@vector_K dot @input + @bias_K)"
    " = @activation({s}) = output({h})"
)
_LINE = {"wide": 0.54, "square": 0.44, "tall": 0.54}


class NeuronEquations(Block):
    """(m, 2) `stops` are the points that they will be shown for."""

    def __init__(self, diagram: NodeDiagram, stops: Array) -> None:
        stage = diagram.stage
        _, s, h = (column.ravel() for column in diagram.values(stops))
        self._equations = [
            Formula(stage, _NEURON.replace("K", str(k + 1)), width=7, tag="equation", s=s, h=h)
            for k in range(len(diagram.weights[0]))
        ]
        self._line = _LINE[stage.shape]
        self.width, self.height = diagram.width, self._line * len(self._equations)

    def show(self, scores: Array, outputs: Array, opacities: Array) -> None:
        middle = self.box.at()[0]
        for row, equation in enumerate(self._equations):
            at = (middle, self.box.top - self._line * (row + 0.5))
            equation.show(at, opacity=opacities[row], s=scores[row], h=outputs[row])
