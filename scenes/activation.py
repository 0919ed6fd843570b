from typing import Literal

import numpy as np

from perceptron_core.activations import ACTIVATIONS
from perceptron_core.geometry import scores
from perceptron_scenes.figures.activation.graph import ActivationGraph, Blend, graph_readings
from perceptron_scenes.figures.activation.levelling import Levelling
from perceptron_viz import parts
from perceptron_viz.kit import Beat, Formula, Legend, Moment, Projection, Storyboard, option
from perceptron_viz.options.scene import classes_option
from perceptron_viz.options.sliding import SlideParams

DEFINITIONS = {
    "identity": "@activation(@score) = @score",
    "step": "@activation(@score) = cases(1 quad @score >= 0, 0 quad @score < 0)",
    "sigmoid": "@activation(@score) = 1 / (1 + e^(-@score))",
}


class ActivationParams(SlideParams):
    activation: Literal["all", "identity", "step", "sigmoid"] = option(
        "all", "The function g. With all, each turns into the next."
    )
    classes: bool = classes_option()


class Activation(Storyboard):
    """The activation is a graph over the ruler, and the bias slides that graph along it."""

    params: ActivationParams

    def build(self) -> list[Beat]:
        stage, data, v, asked = self.stage, self.data, self.line.vector, self.params.activation
        self.names = list(ACTIVATIONS) if asked == "all" else [asked]
        self.biases = biases = np.array([self.params.first_bias(data.X, self.line), self.line.bias])
        self.know(vector=v, first_bias=biases[0], bias=biases[1])

        self.legend = Legend(stage, data)
        self.formulas = {name: Formula(stage, DEFINITIONS[name], tag=name) for name in self.names}
        self.score = Formula(stage, "@score = @vector dot @input + @bias", tag="score")
        self.bias_readout = parts.bias_readout(stage, biases)
        box = stage.lay_out(
            parts.Column(self.legend, self.score, self.bias_readout),
            parts.Swap(*self.formulas.values()),
        )
        self.figure = Projection(stage, box, data, v)
        self.plane = self.figure.plane
        products = scores(self.figure.markers.points, v)
        self.level = Levelling(self.figure, v, graph_readings(products, biases))
        risen = np.add.outer(biases if asked == "identity" else biases[:1], products)
        self.graph = ActivationGraph(stage, self.plane.box, self.level, risen)

        first, *others = self.names
        sliding = "slides-right" if biases[1] < biases[0] else "slides-left"
        return [
            self.timed_beat("scores", 4, land=(0.15, 0.85)),
            self.timed_beat("level", 4, turn=(0.1, 0.8)),
            self.timed_beat(
                "graph", 5, f"{first}-graph", clear=(0, 0.18), axes=(0.18, 0.33), trace=(0.35, 0.8)
            ),
            self.timed_beat("rise", 5, f"{first}-rise", feet=(0, 0.1), lift=(0.1, 0.7)),
            *(self.timed_beat(name, 5.5, blend=(0.1, 0.55)) for name in others),
            self.timed_beat("bias", 6.5, sliding, ghost=(0, 0.12), slide=(0.12, 0.8)),
        ]

    def _blend(self, now: Moment) -> Blend:
        arrived = [1.0, *(now(f"{name}.blend") for name in self.names[1:]), 0.0]
        return dict(zip(self.names, (-np.diff(arrived)).tolist(), strict=True))

    def pose(self, now: Moment) -> None:
        figure, graph, blend = self.figure, self.graph, self._blend(now)
        b = parts.mix(self.biases[0], self.biases[1], now("bias.slide"))
        landed, turned = now.linear("scores.land"), now("level.turn")
        places = self.level.show(landed, turned, graph.baseline(blend), 1 - now("graph.clear"))
        self.legend.show()

        with self.stage.faded(now("graph.axes")):
            graph.show_axes(blend)
            graph.show_shift(blend, b)
            self.score.show()
            self.bias_readout.show(b=b)
            for name, weight in blend.items():
                self.formulas[name].show(opacity=parts.clamp(2 * weight - 1))
        with self.stage.faded(now("bias.ghost")):
            graph.show_curve(blend, self.biases[0], ghost=True)
        if traced := now("graph.trace"):
            graph.show_curve(blend, b, traced=traced)

        products = self.level.scores
        tops = np.column_stack([self.level.across(products), graph.heights(blend, products + b)])
        risen = parts.stagger(now.linear("rise.lift"), products)
        lifted = parts.mix_each(places, self.plane.from_stage(tops), risen)
        figure.drops.show(lifted, places, tag="stems")
        figure.markers.show(places, size=0.6, opacity=now("rise.feet"), tag="feet")
        figure.markers.show(lifted)
