from typing import Literal

import numpy as np

from perceptron_core.activations import ACTIVATIONS
from perceptron_core.geometry import feet, scores
from perceptron_core.types import Array
from perceptron_scenes.figures.neuron.clearance import clear_of
from perceptron_scenes.figures.neuron.working import Working
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.marks import MEDIUM
from perceptron_viz.drawing.motion import clamp
from perceptron_viz.options.model import option
from perceptron_viz.options.rows import Coordinates
from perceptron_viz.options.scene import LineParams, classes_option
from perceptron_viz.parts.diagram.nodes import NodeDiagram
from perceptron_viz.parts.diagram.steps import Activate, Add, Step, Weigh
from perceptron_viz.parts.examples import point_to_weigh, tour_from
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.probe import Probe, StandingGraph, along_stops, show_ring
from perceptron_viz.parts.projection import Projection
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment
from perceptron_viz.words.numbers import number, pair
from perceptron_viz.words.symbols import B, G, S, V, X

RESTING = 0.68
"""The share of their wires at which the products wait to be added."""
DIAGRAM_HEIGHT = {"wide": 3.3, "square": 2.1, "tall": 2.6}


class NeuronParams(LineParams):
    point: Coordinates | None = option(
        None, "The point to follow.  [default: a clear one of the data]", "X,Y"
    )
    activation: Literal["identity", "step", "sigmoid"] = option("sigmoid", "The function g.")
    classes: bool = classes_option()


class Neuron(Storyboard):
    """The node diagram and the geometry are one thing: a point's numbers flow through both."""

    params: NeuronParams
    default_data = "gap"
    default_line = ((0.7, 1.1), -1.0)
    telling = "activation"

    def build(self) -> list[Beat]:
        stage, data, (v, b) = self.stage, self.data, self.line
        points, asked = data.X[data.shown], self.params.point
        # On the negative side the output hugs the ruler, and its number crowds the reading.
        positive = points[scores(points, v, b) > 0]
        clear = point_to_weigh(positive if len(positive) else points, self.line)
        x = clear if asked is None else np.array(asked)
        self.stops = tour_from(x, points, v)
        steps: list[Step] = [
            Weigh(v[None], heading="v dot x"),
            Add(b, heading="s"),
            Activate(self.params.activation),
        ]
        self.diagram = NodeDiagram(stage, steps, self.stops, (7, DIAGRAM_HEIGHT[stage.shape]))
        # A square frame needs the legend's row for the figure, where the classes are a backdrop.
        self.legend = Legend(stage, data.without_classes() if stage.shape == "square" else data)
        self.working = Working(stage, self.line, self.stops)
        box = stage.lay_out(self.legend, self.diagram, self.working)
        self.figure = Projection(stage, box, data, v, x, feet(x, v), (x[0], 0))
        self.plane = self.figure.plane
        self.figure.ruler.over_points = True
        self.probe = Probe(self.plane)
        self.graph = StandingGraph(self.plane, self.line, ACTIVATIONS[self.params.activation], x)

        dot, s, output = (self._written(x, column) for column in (1, 2, 3))
        return [
            Beat("weights", 5, f"A neuron’s weights are the entries of a vector, {V} = {pair(v)}."),
            Beat("inputs", 4.5, f"Its inputs are the coordinates of a point, {X} = {pair(x)}."),
            Beat("multiply", 5, "Each input times its weight is a step along the ruler."),
            Beat("sum", 5.5, f"The steps add up to {V} · {X} = {dot}, just where the point drops."),
            Beat("bias", 5, f"Adding the bias, {B} = {number(b)}, slides the ruler: {S} = {s}."),
            Beat(
                "activation", 5, f"The activation {G} turns that score into the output, {output}."
            ),
            Beat("move", 7, "Move the point, and the diagram and the geometry change as one."),
        ]

    def _written(self, x: Array, column: int) -> str:
        return self.diagram.entry(column, 0, self.diagram.values(x)[column][0]).text

    def pose(self, now: Moment) -> None:
        x = along_stops(self.stops, now.linear("move", 0.1, 1))
        self.legend.show()
        self._pose_diagram(now, x)
        self._pose_geometry(now, x)

    def _pose_diagram(self, now: Moment, x: Array) -> None:
        stage, diagram, v = self.stage, self.diagram, self.line.vector
        weighted, fed = now.linear("weights", 0.4, 0.8), now.linear("inputs", 0.3, 0.75)
        flows = [now.linear(beat, 0.15, 0.7) for beat in ("sum", "bias", "activation")]
        diagram.show(x, flows, inputs=float(fed == 1), weights=float(weighted == 1))
        tip, place = self.plane.to_stage([self.figure.arrow.scale * v, x])
        for row, weight in enumerate(diagram.weights[0][0]):
            if weighted < 1:
                weight.fly(stage, tip, clamp(1.3 * weighted - 0.3 * row))
            if fed < 1:
                diagram.entry(0, row, x[row]).fly(stage, place, clamp(1.3 * fed - 0.3 * row))
        ridden = RESTING * now("multiply", 0.25, 0.75) + (1 - RESTING) * now("sum", 0.2, 0.6)
        diagram.show_products(x, ridden, now("multiply", 0.3, 0.4) * (1 - now("sum", 0.3, 0.5)))
        written = now("multiply", 0.2, 0.35), now("sum", 0.6, 0.75), now("bias", 0.6, 0.75)
        moving = not now.until("move")
        with stage.faded(now.since("move") if moving else now.until("move")):
            self.working.show(tuple(x), written, moving=moving)

    def _pose_geometry(self, now: Moment, x: Array) -> None:
        figure, probe, theme, (v, b) = self.figure, self.probe, self.theme, self.line
        self.plane.show()
        figure.markers.show(opacity=1 - 0.75 * now("weights", 0.1, 0.35))
        self._show_arrow(now("weights", 0.05, 0.3))
        added = b * now("bias", 0.15, 0.6)
        foot, read = feet(x, v), now("sum", 0.55, 0.7)
        reach, ticks = now("weights", 0.1, 0.35), now("weights", 0.2, 0.4)
        ruler = self.stage.record(lambda: self._show_ruler(added, reach, ticks))
        self.stage.draw(*clear_of(ruler, self.plane.to_stage(foot), read))
        figure.boundary.show(v, b, reach=now("bias", 0.6, 0.85), tint=0)
        show_ring(self.stage, self.plane, x, now.since("inputs"))
        if stepping := now.during("multiply", "sum"):
            with self.stage.faded(stepping):
                probe.products(x, v, now("multiply", 0.25, 0.75))
        probe.drop(x, v, now("sum", 0.15, 0.6))

        s = float(scores(x, v, added))
        reading = self.diagram.entry(1 if now.until("bias") else 2, 0, s).text
        probe.number(reading, foot, self.graph.aside, theme.ink, read, "reading")
        self.graph.show(now("activation", 0.05, 0.35))
        if risen := now("activation", 0.35, 0.65):
            top = self.graph.at(s, risen)
            self.plane.lines([foot, top], theme.output, MEDIUM, opacity=0.6, tag="rise")
            probe.dot(top, theme.output, tag="landing")
            shown = now("activation", 0.6, 0.7)
            probe.number(self._written(x, 3), top, self.graph.up, theme.output, shown, "output")

    @cached_marks
    def _show_arrow(self, grown: float) -> None:
        self.figure.arrow.show(grown * self.line.vector)

    @cached_marks
    def _show_ruler(self, bias: float, reach: float, ticks: float) -> None:
        self.figure.ruler.show(self.line.vector, bias, reach=reach, ticks=ticks)
