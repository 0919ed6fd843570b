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
    default_line = ((1, 1 / 3), 1.2)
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
        self.level = Levelling(self.figure, data, v, start, self.shift)
        low = min(self.settings.picture.labels or (0, 1))  # Unless a course names its labels.
        self.graph = graph = ActivationGraph(self.level, self.names, self.shift, start, low)
        self.heading = Heading(stage, self.names, start, graph.example, low)
        self.answers = answers = Answers(self.level, graph.room, data, Line(v, start), self.shift)
        self.know(vector=v, first_bias=start, bias=b, shift=self.shift, middle=-self.shift)
        self.know(wrong_before=answers.before, wrong_after=answers.after, ties=stage.rule.ties)
        self.know(output=graph.example[2], answer=graph.answer, low=low)

        self.decides = self.names[-1] != "identity"
        slides = "mends" if answers.after < answers.before and self.decides else "slides"
        said = {"step": "step-errs" if answers.before else "step"}
        scores = "scores" if start else "bare-scores"
        return [
            self.beat("question", hold=2),
            self.beat("scores", scores, ruler=1, one=1, land=1.6, erase=0.4),
            self.beat("level", turn=2.2, names=0.5, ask=(2.2, 3)),
            self.beat("graph", f"{first}-graph", hold=1.6, name=1, trace=1, write=(1.2, 2)),
            self.beat("rise", f"{first}-rise", one=0.5, read=0.3, lift=1, erase=0.3),
            *(self.beat(g, said.get(g, g), write=0.8, blend=2.4, read=0.7) for g in others),
            self.beat("bias", slides, write=0.9, arrow=0.3, slide=3.4, read=0.9),
            self.beat("home", "home" if self.decides else "no-answer", clear=0.8, turn=2.4, line=1),
        ]

    def _blend(self, now: kit.Moment) -> Blend:
        arrived = [1.0, *(now(f"{name}.blend") for name in self.names[1:]), 0.0]
        return dict(zip(self.names, (-np.diff(arrived)).tolist(), strict=True))

    def pose(self, now: kit.Moment) -> None:
        level, graph, faded, blend = self.level, self.graph, self.stage.faded, self._blend(now)
        shift, others = self.shift * now("bias.slide"), self.names[1:]
        turned, kept = now("level.turn") - now("home.turn"), 1 - now("home.clear")
        level.look(now, turned, graph.baseline(blend), now("graph.name"))
        ruler, names = now("scores.ruler"), 1 - now("scores.one") + now("home.line")
        level.show_plane(ruler, names, graph.room.left, 1 - now("home.turn"))
        dropped = now("scores.one"), now.linear("scores.land"), now("scores.erase")
        places = level.land(*dropped, returned=now("home.turn"))
        level.show_names(now("level.names") * now.until("graph"))
        changes = "graph.name", *(f"{g}.write" for g in ("graph", *others, "bias")), "bias.read"
        self.heading.show(now("level.ask") + sum(map(now.linear, changes)))
        risen = level.in_turn(now("rise.one"), now.linear("rise.lift")) * kept
        tops = graph.show_points(blend, shift, places, risen, stems=1 - now("rise.erase"))
        with faded(parts.clamp(2 * now("graph.name") - 1) * kept):
            graph.show_axes(blend, now("bias.write"))
            graph.show_curve(blend, shift, now("graph.trace"))
            with faded(now("bias.arrow")):
                graph.show_shift(blend, shift)
            with faded(self.decides and now("step.read" if others else "rise.erase")):
                self.answers.show_sides(shift, named=1 - now("bias.write"))
                self.answers.show_mistakes(tops, shift)
        changed = sum(now(f"{n}.read") - now(f"{n}.write") for n in (*others, "bias"))
        graph.show_example(blend, shift, tops, (now("rise.read") + changed) * kept)
        with faded(self.decides * now("home.line")):
            self.figure.boundary.show(*self.line)
