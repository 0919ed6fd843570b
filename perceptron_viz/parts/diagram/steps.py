"""The steps from one column of a node diagram to the next. Each maps (..., nodes) values.

A step's `heading` is the maths over the column that it leads to, and `room` its share of the width.
"""

from dataclasses import dataclass

import numpy as np

from perceptron_core.activations import ACTIVATIONS
from perceptron_core.geometry import scores
from perceptron_core.rule import BINARY, USUAL_RULE, Rule
from perceptron_core.types import Array, floats
from perceptron_viz.drawing.theme import Colour, Theme, blend


def neuron_colours(theme: Theme) -> tuple[Colour, ...]:
    """One for each neuron of a layer. They differ in lightness too, and go with numbered names."""
    return theme.vector, theme.best, blend(theme.jhat, theme.mistake, 0.45), theme.ihat


@dataclass(frozen=True)
class Weigh:
    """Wires from every node to each of k more. `vectors` is (k, d), and `biases` is (k,)."""

    vectors: Array
    biases: Array | None = None
    heading: str = "@score"
    colours: tuple[Colour, ...] = ()
    """Each neuron's own colour, for its wires, weights, bias and node."""
    numbered: bool = True
    """Whether its weights and biases are written."""

    @property
    def shows_biases(self) -> bool:
        return self.numbered and self.biases is not None

    @property
    def room(self) -> float:
        if not self.numbered:
            return 1.3
        return 2.3 if len(self.vectors) > 1 else 2.2

    def __call__(self, values: Array) -> Array:
        sums = np.stack([scores(values, vector) for vector in self.vectors], axis=-1)
        return sums if self.biases is None else sums + self.biases


@dataclass(frozen=True)
class Add:
    bias: float
    heading: str = "@score"
    colours = ()
    room = 0.7

    def __call__(self, values: Array) -> Array:
        return values + self.bias


@dataclass(frozen=True)
class Activate:
    name: str
    heading: str = "@activation(@score)"
    colours: tuple[Colour, ...] = ()
    rule: Rule = USUAL_RULE
    """It settles a step's tie. Under the error rule a step is ŷ, and so gives a label."""
    room = 1.15

    def __call__(self, values: Array) -> Array:
        if self.name == "step":
            low, high = self.rule.labels if self.rule.name == "error" else BINARY
            # A sum that is 0 on paper can miss it by a rounding error.
            return floats(np.where(self.rule.predict(np.round(values, 12)) > 0, high, low))
        return ACTIVATIONS[self.name](values)


Operation = Weigh | Add | Activate
