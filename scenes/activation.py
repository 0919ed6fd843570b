from functools import cached_property
from typing import Literal

import numpy as np

from perceptron_core.activations import ACTIVATIONS
from perceptron_core.types import Line
from perceptron_scenes.figures.activation.answers import Answers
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

    @cached_property
    def line(self) -> Line:
        """A line that nobody asked for is lengthened until the sigmoid levels off at both ends."""
        line, params = super().line, self.params
        asked = any(value is not None for value in (params.vector, params.bias, params.start))
        return line if asked or self.on_default_data else parts.bending(self.data.X, line, 11)

    def build(self) -> list[kit.Beat]:
        stage, data, (v, b), asked = self.stage, self.data, self.line, self.params.activation
        self.names = first, *others = list(ACTIVATIONS) if asked == "all" else [asked]
        start = self.params.first_bias(data.X, self.line)
        start = splitting_bias(data.X, self.line, start) if self.params.start is None else start
        self.shift = b - start

        self.figure = kit.Projection(stage, stage.area, data, v, numbered=False)
        self.plane = self.figure.plane
        self.heading = Heading(stage, self.names, start)
        self.level = Levelling(self.figure, data, v, start, self.shift)
        self.graph = ActivationGraph(self.level, self.heading.rest, self.names, self.shift, start)
        self.answers = answers = Answers(
            self.level, self.graph.room, data, Line(v, start), self.shift
        )
        self.know(vector=v, first_bias=start, bias=b, shift=self.shift, middle=-self.shift)
        self.know(wrong_before=answers.before, wrong_after=answers.after)

        mends = answers.after < answers.before and self.names[-1] != "identity"
        said = {"step": "step-errs" if answers.before else "step"}
        return [
            self.beat("question"),
            self.beat(
                "scores", "scores" if start else "bare-scores", ruler=1, one=1, land=1.6, erase=0.4
            ),
            self.beat("level", turn=2.2, ends=0.5, ask=(2.2, 3)),
            self.beat(
                "graph",
                f"{first}-graph",
                flatten=1,
                name=(0, 1),
                axes=0.4,
                trace=1.2,
                write=(2, 2.8),
            ),
            self.beat("rise", f"{first}-rise", one=0.8, read=0.4, lift=1.4, erase=0.3),
            *(
                self.beat(name, said.get(name, name), write=0.8, blend=2, read=0.7)
                for name in others
            ),
            self.beat(
                "bias", "mends" if mends else "slides", write=0.9, ghost=0.3, slide=3, read=0.6
            ),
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
        level.show_names(now("level.ends") * now.until("graph"))
        changes = "graph.name", *(f"{name}.write" for name in ("graph", *others, "bias"))
        self.heading.show(now("level.ask") + sum(map(now.linear, changes)))
        with faded(now("graph.axes")):
            graph.show_axes(blend, now("bias.write"))
        with faded(now("bias.ghost")):
            graph.show_shift(blend, shift)
        graph.show_curve(blend, shift, traced=now("graph.trace"))

        risen = level.in_turn(now("rise.one"), now.linear("rise.lift"))
        tops = graph.show_points(blend, shift, places, risen, stems=1 - now("rise.erase"))
        if self.names[-1] != "identity":
            with faded(now("step.read" if others else "rise.erase")):
                self.answers.show_sides(shift)
                self.answers.show_mistakes(tops, shift)
        changed = sum(now(f"{n}.read") - now(f"{n}.write") for n in (*others, "bias"))
        graph.show_example(blend, shift, places, tops, now("rise.read") + changed)
