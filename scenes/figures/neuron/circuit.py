"""The node diagram of one neuron, with its weights and its bias named."""

from collections.abc import Sequence

import numpy as np

from perceptron_core.geometry import scores
from perceptron_core.types import Array, Line
from perceptron_viz.drawing.box import BOTTOM, CENTRE, Box
from perceptron_viz.drawing.lettering import lettering
from perceptron_viz.drawing.marks import Rank
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import SMALLEST_TEXT, Stage
from perceptron_viz.parts.diagram.nodes import NodeDiagram
from perceptron_viz.parts.diagram.steps import Activate, Add, Weigh
from perceptron_viz.parts.diagram.wiring import Entry
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.text import Label, number_width
from perceptron_viz.words.numbers import Written

_HEIGHT = {"wide": 4.4, "square": 2.6, "tall": 3.6}
_LETTERS = (
    "ihat(@input_1)",
    "jhat(@input_2)",
    "vector(times @vector _1)",
    "vector(times @vector _2)",
    "+",
    "@score",
    "@activation(@score)",
)
"""What the inputs, the weights and the other nodes hold until their numbers arrive."""


class Circuit(NodeDiagram):
    """The point rests at the (m, 2) `stops`, and is followed from the first."""

    def __init__(self, stage: Stage, line: Line, activation: str, stops: Array) -> None:
        steps = (
            Weigh(line.vector[None], heading='@"sum-heading"'),
            Add(line.bias, '@"score-heading"'),
            Activate(activation, 'output(@"output-heading")', rule=stage.rule),
        )
        size = 6.7 if stage.shape == "wide" else 7.2, _HEIGHT[stage.shape]
        super().__init__(stage, steps, stops, size, '@"inputs-heading"')
        self._vector, self._x = line.vector, stops[0]
        self.input_colours = stage.theme.ihat, stage.theme.jhat
        self._letters = [Formula(stage, maths).outline for maths in _LETTERS]
        self._weights_name, self._bias_name = (
            Label(stage, stage.words.say(name), colour, 0.38, width=1.7, tag="heading")
            for name, colour in (
                ("weights-heading", stage.theme.vector),
                ("bias-heading", stage.theme.bias),
            )
        )

    @property
    def inputs(self) -> list[Entry]:
        """The first point's coordinates, in their nodes."""
        return [
            self.entry(0, row, value)._replace(colour=self.input_colours[row])
            for row, value in enumerate(self._x)
        ]

    @property
    def written_weights(self) -> list[Written]:
        pairs = zip(self._vector, self.weights[0][0], strict=True)
        return [Written.of(weight, entry.text) for weight, entry in pairs]

    def reading(self, x: Array, bias: float) -> str:
        """The sum with as much of the bias as has been added, written as its node would."""
        return self.entry(2 if bias else 1, 0, float(scores(x, self._vector, bias))).text

    def move_aside(self, progress: float) -> None:
        """From the whole frame to the place that the panel has just given it."""
        if progress < 1:
            area = self.stage.area
            whole = Box.sized(min(12.4, area.width), 5.6, area.at())
            self.place(Box(*mix(np.array(whole), np.array(self.box), progress)))

    def show_flow(
        self,
        x: Array,
        flows: Sequence[float],
        waiting: Sequence[float],
        arrived: Sequence[float],
        named: float,
    ) -> None:
        """The last two steps stand back while `waiting` for their turn.

        `arrived` is how far the inputs, the weights and the bias have come, and `named` is the
        opacity of the weights' name.
        """
        (inputs, weights, bias), there = arrived, [1, *(1 - 0.55 * wait for wait in waiting)]
        self.show(
            x, flows, there, inputs=inputs // 1, weights=weights // 1, biases=ease(2 * bias - 1)
        )
        before = np.repeat(1 - 4 * np.array([inputs, weights]), 2)
        self._show_letters(np.append(before, there * (1 - 3 * np.array(flows))).clip(0, 1))
        over = self.weights[0][0][0].at + np.array([0.1, 0.75 * self.radius])
        self._weights_name.show(over, BOTTOM, opacity=named, rank=Rank.NAME)
        # The bias's name stands under its arrow, and steps aside for its number.
        number = self.weights[1][0][0]
        aside = (number_width(self.stage, number.text, number.size) + self._bias_name.width) / 2
        at = number.at - ((aside + 0.14) * ease(2 * bias), 0)
        self._bias_name.show(at, opacity=there[1], rank=Rank.NAME)

    def _show_letters(self, opacities: Array) -> None:
        weights = [weight.at for weight in self.weights[0][0]]
        places = [*self.nodes[0], *weights, *np.vstack(self.nodes[1:])]
        sizes = self.radius * np.array([0.95, 0.95, 0.6, 0.6, 1.1, 0.95, 0.8])
        for outline, at, size, opacity in zip(self._letters, places, sizes, opacities, strict=True):
            mark = lettering(
                outline, max(size, SMALLEST_TEXT), self.stage.theme.ink, at, CENTRE, tag="letter"
            )
            self.stage.draw(mark.faded(opacity))
