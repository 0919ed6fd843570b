"""A neuron's arithmetic for one point, and the graph of its activation."""

import numpy as np

from perceptron_core.activations import ACTIVATIONS
from perceptron_core.types import Array, Line
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import DASH, THICK, THIN, Dots, Lines, Rank
from perceptron_viz.drawing.motion import clamp, ease, mix
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.parts.diagram.wiring import Entry
from perceptron_viz.parts.equation import Equation
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.scale import Scale
from perceptron_viz.parts.text import show_number
from perceptron_viz.words.numbers import Written, adding_up, equals_sign, round_steps

_STEPS = (
    "vector({v1}) times ihat({x1:()}) | first: EQUALS | p1: ihat({p1}) || "
    "vector({v2}) times jhat({x2:()}) | second: EQUALS | p2: jhat({p2})",
    "@vector dot @input | EQUALS | p1: ihat({p1}) | + | p2: jhat({p2BRACKETS}) | EQUALS | {dot}",
    "@score | EQUALS | {dot} | bias({b:+}) | EQUALS | {s}",
)


def products(x: Array, vector: Array) -> Array:
    """Each input times its weight, rounded so that the two add up to their written sum."""
    return adding_up(x * vector)[0]


def working(stage: Stage, line: Line, x: Array) -> Equation:
    """Its three steps are the products, their sum and the score."""
    (v1, v2), b, (p1, p2) = line.vector, line.bias, products(x, line.vector)
    values = {"v1": v1, "v2": v2, "x1": x[0], "x2": x[1], "p1": p1, "p2": p2}
    values |= {"dot": p1 + p2, "b": b, "s": p1 + p2 + b}
    sign = equals_sign([*values.values(), *x * line.vector])
    steps = [step.replace("EQUALS", sign) for step in _STEPS]
    steps = [step.replace("BRACKETS", ":()" if p2 < 0 else "") for step in steps]
    size = LARGE if stage.shape == "square" else 1.3 * LARGE
    return Equation(stage, *steps, size=size, width=6.8, tag="working", **values)


class ActivationGraph(Plot):
    """Upright, with room for all of the (m,) `scores`."""

    stretches = False

    def __init__(self, stage: Stage, activation: str, scores: Array) -> None:
        self._g, reach = ACTIVATIONS[activation], max(4.0, 1.25 * float(np.abs(scores).max()))
        steep = np.append(np.linspace(-4, 4, 41), -1e-12)
        self._scores = np.union1d(steep, np.linspace(-reach, reach, 41))
        low, high = (-reach, reach) if activation == "identity" else (0, 1)
        end = 4.0 if reach < 8 else round_steps(reach / 2.5)[0]
        names = stage.words.say("score-heading"), stage.words.say("output-heading")
        super().__init__(
            stage,
            Scale(-reach, reach, marks=[m for m in (-end, 0, end) if abs(m) <= reach]),
            Scale(low, high, marks=(low, 0.5, high)) if low == 0 else (low, high),
            *names,
            y_colour=stage.theme.output,
            size=(6.4, 2.5 if stage.shape == "square" else 2.9),
        )

    def show_score(self, score: Written, start: Array, flown: float) -> None:
        """The score flies from the stage point `start` to its place under the axis."""
        at = self.to_stage((float(np.asarray(score.value)), self.y.low)) - (0, 0.26)
        Entry(score, at, self.stage.theme.ink, "graph score", 0.4).fly(self.stage, start, flown)

    def show_curve(self, source: Box, grown: float) -> None:
        """It grows out of the little graph in the box `source`, and then its axes arrive."""
        curve = self.to_stage(np.column_stack([self._scores, self._g(self._scores)]))
        shares = (curve - self.area.at()) / (self.area.width, self.area.height)
        little = source.at() + shares * source.width * (0.8, 0.6)
        self.show(opacity=ease(4 * grown - 3))
        line = Lines(mix(little, curve, grown), self.stage.theme.output, THICK, tag="graph")
        self.stage.draw(line.faded(clamp(8 * grown)))

    def show_output(self, score: float, output: str, risen: float) -> None:
        """A dot rises from the score to the graph, where the `output` is written."""
        stage, colour = self.stage, self.stage.theme.output
        foot, top = self.to_stage([(score, self.y.low), (score, float(self._g(np.array(score))))])
        dot = mix(foot, top, ease(1.3 * risen))
        with stage.faded(clamp(8 * risen)):
            stage.draw(
                Lines(np.array([foot, dot]), stage.theme.ink, THIN, DASH, tag="rise"),
                Dots(dot[None], stage.theme.ink, 0.09, tag="landing"),
            )
        at, shown = top + np.array([-0.08, 0.14]), ease(4 * risen - 3)
        show_number(
            stage,
            output,
            at,
            (1, -1),
            colour,
            size=LARGE,
            opacity=shown,
            rank=Rank.LABEL,
            tag="output",
        )
