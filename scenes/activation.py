from typing import Literal

import numpy as np

from perceptron_core.activations import ACTIVATIONS
from perceptron_scenes.figures.activation.graph import ActivationGraph, Blend, splitting_bias
from perceptron_scenes.figures.activation.heading import Heading
from perceptron_scenes.figures.activation.levelling import Levelling
from perceptron_viz import kit, parts
from perceptron_viz.options.scene import classes_option
from perceptron_viz.options.sliding import SlideParams


class ActivationParams(SlideParams):
    start: float | None = kit.option(
        None, "The bias to start from; it ends at --bias.  [default: 0, if that suits]", "B"
    )
    activation: Literal["all", "identity", "step", "sigmoid"] = kit.option(
        "all", "The function g. With all, each turns into the next."
    )
    classes: bool = classes_option()


class Activation(kit.Storyboard):
    """The activation is a graph over the ruler, and the bias slides that graph along it."""

    params: ActivationParams
    default_data = "clouds"
    default_line = ((1, 1 / 3), 1.4)
    telling = "bias"

    def build(self) -> list[kit.Beat]:
        stage, data, (v, b), asked = self.stage, self.data, self.line, self.params.activation
        self.names = first, *others = list(ACTIVATIONS) if asked == "all" else [asked]
        start = self.params.first_bias(data.X, self.line)
        start = splitting_bias(data.X, self.line, start) if self.params.start is None else start
        self.shift = b - start
        self.know(vector=v, first_bias=start, bias=b, shift=self.shift)

        self.figure = kit.Projection(stage, stage.area, data, v, numbered=False)
        self.plane = self.figure.plane
        self.heading = Heading(stage, self.names, start)
        self.level = Levelling(self.figure, data, v, start, self.shift)
        self.graph = ActivationGraph(self.level, self.heading.rest, self.names, self.shift, start)

        sliding = "slides-right" if b < start else "slides-left"
        return [
            self.beat("question"),
            self.beat("scores", ruler=1.2, one=1.2, land=1.8, erase=0.6),
            self.beat("level", turn=2.4, ends=0.6, ask=0.6),
            self.beat("graph", f"{first}-graph", flatten=1.2, name=1, axes=0.6, trace=1.6, write=1),
            self.beat("rise", f"{first}-rise", one=1.3, read=0.8, lift=2, erase=0.6),
            *(self.beat(name, clear=0.4, blend=2.4, read=0.5) for name in others),
            self.beat("bias", sliding, clear=0.4, write=1.2, ghost=0.4, slide=2.6),
        ]

    def _blend(self, now: kit.Moment) -> Blend:
        arrived = [1.0, *(now(f"{name}.blend") for name in self.names[1:]), 0.0]
        return dict(zip(self.names, (-np.diff(arrived)).tolist(), strict=True))

    def pose(self, now: kit.Moment) -> None:
        level, graph, faded, blend = self.level, self.graph, self.stage.faded, self._blend(now)
        shift, others = self.shift * now("bias.slide"), self.names[1:]
        level.look(now, now("level.turn"), graph.baseline(blend), now("graph.flatten"))
        level.show_plane(now("scores.ruler"), 1 - now("scores.one"), graph.room.left)
        places = level.land(now("scores.one"), now.linear("scores.land"), now("scores.erase"))
        level.show_ends(now("level.ends") * now.until("graph"))
        hidden = now("graph.flatten") * blend.get("identity", 0)
        level.show_names(now("level.ends") * parts.clamp(1 - 4 * hidden))

        changes = "graph.name", "graph.write", *(f"{name}.blend" for name in others), "bias.write"
        self.heading.show(now("level.ask") + sum(map(now.linear, changes)))
        with faded(now("graph.axes")):
            graph.show_axes(blend)
        with faded(now("bias.ghost")):
            graph.show_shift(blend, shift)
        graph.show_curve(blend, shift, traced=now("graph.trace"))

        risen = level.in_turn(now("rise.one"), now.linear("rise.lift"))
        graph.show_points(blend, shift, places, risen, stems=1 - now("rise.erase"))
        read = now("rise.read") + sum(now(f"{n}.read") - now(f"{n}.clear") for n in others)
        with faded(now("scores.one") * (1 - now("bias.clear"))):
            graph.show_example(blend, places, now("rise.one"), read)
