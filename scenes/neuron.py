from typing import Literal

import numpy as np

from perceptron_core.geometry import feet, scores
from perceptron_core.types import Array
from perceptron_scenes.figures.neuron.geometry import Geometry, point_to_weigh
from perceptron_scenes.figures.neuron.working import Working
from perceptron_viz import parts
from perceptron_viz.kit import Beat, Legend, LineParams, Moment, Projection, Storyboard, option
from perceptron_viz.options.rows import Coordinates
from perceptron_viz.options.scene import classes_option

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
        x = point_to_weigh(points, self.line) if asked is None else np.array(asked)
        self.stops, g = parts.tour_from(x, points, v), self.params.activation
        steps = parts.Weigh(v[None], heading="@vector dot @input"), parts.Add(b), parts.Activate(g)
        self.diagram = parts.NodeDiagram(stage, steps, self.stops, (7, DIAGRAM_HEIGHT[stage.shape]))
        # A square frame needs the legend's row for the figure, where the classes are a backdrop.
        self.legend = Legend(stage, data.without_classes() if stage.shape == "square" else data)
        self.working = Working(stage, self.line, self.stops)
        box = stage.lay_out(self.legend, self.diagram, self.working)
        self.figure = Projection(stage, box, data, v, x, feet(x, v), (x[0], 0))
        self.geometry = Geometry(self.figure, self.line, g, x)
        self.plane = self.figure.plane

        dot, score, output = (self.diagram.written(x, column) for column in (1, 2, 3))
        self.know(vector=v, bias=b, point=x, dot_product=dot, score=score, output=output)
        flow, read = (0.15, 0.7), (0.6, 0.75)
        return [
            self.timed_beat("weights", 5, grow=(0.1, 0.35), ticks=(0.2, 0.4), fly=(0.4, 0.8)),
            self.timed_beat("inputs", 4.5, fly=(0.3, 0.75)),
            self.timed_beat("multiply", 5, read=(0.2, 0.35), fall=(0.25, 0.75), numbers=(0.3, 0.4)),
            self.timed_beat("sum", 5.5, flow=flow, drop=(0.15, 0.6), merge=(0.3, 0.5), read=read),
            self.timed_beat(
                "bias", 5, flow=flow, slide=(0.15, 0.6), read=read, boundary=(0.6, 0.85)
            ),
            self.timed_beat(
                "activation", 5, flow=flow, graph=(0.05, 0.35), rise=(0.35, 0.65), read=read
            ),
            self.timed_beat("move", 7, tour=(0.1, 1)),
        ]

    def pose(self, now: Moment) -> None:
        x = parts.along_stops(self.stops, now.linear("move.tour"))
        self.legend.show()
        self._pose_diagram(now, x)
        self._pose_geometry(now, x)

    def _pose_diagram(self, now: Moment, x: Array) -> None:
        stage, diagram, v = self.stage, self.diagram, self.line.vector
        weighted, fed = now.linear("weights.fly"), now.linear("inputs.fly")
        flows = [now.linear(f"{beat}.flow") for beat in ("sum", "bias", "activation")]
        diagram.show(x, flows, inputs=float(fed == 1), weights=float(weighted == 1))
        tip, place = self.plane.to_stage([self.figure.arrow.scale * v, x])
        for row, weight in enumerate(diagram.weights[0][0]):
            if weighted < 1:
                weight.fly(stage, tip, parts.clamp(1.3 * weighted - 0.3 * row))
            if fed < 1:
                diagram.entry(0, row, x[row]).fly(stage, place, parts.clamp(1.3 * fed - 0.3 * row))
        if riding := now("multiply.numbers") * (1 - now("sum.merge")):
            ridden = RESTING * now("multiply.fall") + (1 - RESTING) * now("sum.drop")
            diagram.show_products(x, ridden, riding)
        written = now("multiply.read"), now("sum.read"), now("bias.read")
        with stage.faded(now.until("move") + now.since("move")):
            self.working.show(tuple(x), written, moving=not now.until("move"))

    def _pose_geometry(self, now: Moment, x: Array) -> None:
        geometry, probe, (v, b) = self.geometry, self.geometry.probe, self.line
        grown, added, read = now("weights.grow"), b * now("bias.slide"), now("sum.read")
        self.plane.show()
        self.figure.markers.show(opacity=1 - 0.75 * grown)
        geometry.show_arrow(grown)
        geometry.show_ruler(x, added, grown, now("weights.ticks"), cleared=read)
        self.figure.boundary.show(v, b, reach=now("bias.boundary"), tint=0)
        parts.show_ring(self.stage, self.plane, x, now.since("inputs"))
        if stepping := now.during("multiply", "sum"):
            with self.stage.faded(stepping):
                geometry.show_products(x, now("multiply.fall"))
        probe.drop(x, v, now("sum.drop"))
        reading = self.diagram.entry(1 if now.until("bias") else 2, 0, float(scores(x, v, added)))
        probe.number(reading.text, feet(x, v), geometry.aside, self.theme.ink, read, "reading")
        geometry.show_graph(now("activation.graph"))
        if risen := now("activation.rise"):
            geometry.show_output(x, self.diagram.written(x, 3), risen, now("activation.read"))
