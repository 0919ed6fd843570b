from typing import Literal

import numpy as np

from perceptron_core.activations import ACTIVATIONS
from perceptron_core.geometry import scores
from perceptron_scenes.figures.activation.graph import ActivationGraph, Blend, graph_readings
from perceptron_scenes.figures.activation.levelling import Levelling
from perceptron_viz.drawing.layout import Column, Swap
from perceptron_viz.drawing.motion import clamp, mix, mix_each, stagger
from perceptron_viz.options.model import option
from perceptron_viz.options.scene import classes_option
from perceptron_viz.options.sliding import SlideParams
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.projection import Projection
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment
from perceptron_viz.words.numbers import number
from perceptron_viz.words.symbols import B, G, V, X

DEFINITIONS = {
    "identity": "s",
    "step": "cases(1 quad s >= 0, 0 quad s < 0)",
    "sigmoid": "1 / (1 + e^(-s))",
}
EFFECTS = {
    "identity": "passes each score on unchanged",
    "step": "gives 1 for a score of 0 or more, and 0 for less",
    "sigmoid": "squeezes every score smoothly between 0 and 1",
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

        self.legend = Legend(stage, data)
        self.definitions = {
            name: Formula(stage, f"output(g)(s) = {DEFINITIONS[name]}", tag=name)
            for name in self.names
        }
        self.score = Formula(stage, "s = v dot x + b", tag="score")
        self.bias_readout = Formula(stage, "b = bias({b})", tag="bias", b=biases)
        box = stage.lay_out(
            Column(self.legend, self.score, self.bias_readout), Swap(*self.definitions.values())
        )
        self.figure = Projection(stage, box, data, v)
        self.plane = self.figure.plane
        products = scores(self.figure.markers.points, v)
        readings = graph_readings(products, biases)
        self.level = Levelling(self.figure, v, readings)
        risen = np.add.outer(biases if asked == "identity" else biases[:1], products)
        self.graph = ActivationGraph(stage, self.plane.box, self.level.across, readings, risen)

        first, *others = self.names
        way = "right" if biases[1] < biases[0] else "left"
        goes = f"As {B} goes from {number(biases[0])} to {number(biases[1])}"
        return [
            Beat("scores", 4, f"Each point lands on the ruler at {V} · {X}."),
            Beat("level", 4, "Turn the figure until the ruler lies level."),
            Beat("graph", 5, f"Over it, draw the graph of an activation {G}: the {first}."),
            Beat("rise", 5, f"Each point rises to {G}, which {EFFECTS[first]}."),
            *(Beat(name, 5.5, f"The {name} {EFFECTS[name]}.") for name in others),
            Beat("bias", 6.5, f"{goes} inside {G}, the whole graph slides {way}."),
        ]

    def _blend(self, now: Moment) -> Blend:
        arrived = [1.0, *(now(name, 0.1, 0.55) for name in self.names[1:]), 0.0]
        return dict(zip(self.names, (-np.diff(arrived)).tolist(), strict=True))

    def pose(self, now: Moment) -> None:
        figure, graph, blend = self.figure, self.graph, self._blend(now)
        b = mix(self.biases[0], self.biases[1], now("bias", 0.12, 0.8))
        landed, turned = now.linear("scores", 0.15, 0.85), now("level", 0.1, 0.8)
        places = self.level.show(landed, turned, graph.baseline(blend), 1 - now("graph", 0, 0.18))
        self.legend.show()

        with self.stage.faded(now("graph", 0.18, 0.33)):
            graph.show_axes(blend)
            graph.show_shift(blend, b)
            self.score.show()
            self.bias_readout.show(b=b)
            for name, weight in blend.items():
                self.definitions[name].show(opacity=clamp(2 * weight - 1))
        with self.stage.faded(now("bias", 0, 0.12)):
            graph.show_curve(blend, self.biases[0], ghost=True)
        if traced := now("graph", 0.35, 0.8):
            graph.show_curve(blend, b, traced=traced)

        products = self.level.scores
        tops = np.column_stack([self.level.across(products), graph.heights(blend, products + b)])
        risen = stagger(now.linear("rise", 0.1, 0.7), products)
        lifted = mix_each(places, self.plane.from_stage(tops), risen)
        figure.drops.show(lifted, places, tag="stems")
        figure.markers.show(places, size=0.6, opacity=now("rise", 0, 0.1), tag="feet")
        figure.markers.show(lifted)
