from typing import Literal

import numpy as np

from perceptron_core.geometry import scores
from perceptron_scenes.figures.neuron.circuit import Circuit
from perceptron_scenes.figures.neuron.geometry import Geometry, point_to_weigh, round_trip
from perceptron_scenes.figures.neuron.unit_steps import UnitSteps
from perceptron_scenes.figures.neuron.working import ActivationGraph, working
from perceptron_viz import kit, parts
from perceptron_viz.options.rows import Coordinates
from perceptron_viz.options.scene import classes_option


class NeuronParams(kit.LineParams):
    point: Coordinates | None = kit.option(
        None, "The point to follow.  [default: a clear one]", "X,Y"
    )
    activation: Literal["identity", "step", "sigmoid"] = kit.option("sigmoid", "The function g.")
    classes: bool = classes_option()


class Neuron(kit.Storyboard):
    """The node diagram and the geometry are one thing: a point's numbers flow through both."""

    params: NeuronParams
    default_data = "gap"
    default_line = ((0.6, 0.8), -2.0)
    telling = "move"

    def build(self) -> list[kit.Beat]:
        stage, data, line, g = self.stage, self.data, self.line, self.params.activation
        is_usual = self.on_default_data and self.params.vector is None
        clear = (4.0, 2.0) if is_usual else point_to_weigh(data, line)
        x = np.array(self.params.point or clear)
        self.stops = round_trip(x, line)
        self.diagram = diagram = Circuit(stage, line, g, self.stops)
        self.working = working(stage, line, x)
        self.graph = ActivationGraph(stage, g, scores(self.stops, *line))
        # A square has room for the diagram or the graph, but not for both.
        self.panel, is_square = kit.Panel(stage, diagram), stage.shape == "square"
        self.panel.change("multiply.room", diagram, self.working)
        self.panel.change("activation.room", *[diagram, self.graph][is_square:])
        is_wide = stage.shape == "wide"
        box = self.panel.change("boundary.back", *[diagram, self.graph][: 1 + is_wide])
        self.figure = figure = Geometry(stage, box, data, line, self.stops)
        self.plane, self.steps = figure.plane, UnitSteps(figure.probe, line.vector, x, figure.near)
        self.view = kit.Camera(self.plane, self.panel, (0, 0), figure.tip, share=0.6)
        self.view.frame("units.ruler", self.steps.subject, figure.tip, share=0.8)
        self.view.frame("inputs.back", figure.subject, share=0.86 if is_wide else 0.72)
        self.view.frame("bias.back", figure.subject, figure.slid, share=0.8)
        self.view.frame("boundary.back", figure.subject, self.stops, share=0.8)
        if not self.on_default_data:
            self.view.frame("move.finish")

        dot, score, output = (diagram.written(x, column) for column in (1, 2, 3))
        self.know(point=x, dot_product=dot, score=score, output=output, **line._asdict())
        halfway = {"output": diagram.written(self.stops[1], 3)}
        self.know(first=diagram.written_weights[0], second=diagram.written_weights[1])
        return [
            self.beat("diagram", pulse=2.4),
            self.beat("weights", aside=1.2, grow=0.8, legs=0.5, fly=1.3),
            self.beat("units", ruler=1, dim=0.3, across=1.4, up=1.4),
            self.beat("inputs", back=1.2, legs=0.6, fly=1.3),
            self.beat("multiply", room=0.8, fall=3.6, read=0.6),
            self.beat("sum", flow=1.6, read=1),
            self.beat("bias", back=0.8, name=0.8, slide=2, read=1),
            self.beat("activation", room=0.9, grow=1.2, fly=1, flow=1.4),
            self.beat(
                "boundary", "boundary", halfway, back=(0, 3.2), go=(0.4, 2.6), line=(2.4, 3.4)
            ),
            self.beat("move", go=1.2, dip=0.3, paint=3, finish=1.4),
        ]

    def pose(self, now: kit.Moment) -> None:
        figure, diagram, steps, faded = self.figure, self.diagram, self.steps, self.stage.faded
        travelled = sum(now.linear(cue) for cue in ("boundary.go", "move.go", "move.paint"))
        x = parts.along_stops(self.stops, travelled / 3, rest=0)
        added = self.line.bias * now("bias.slide")
        self.view.look(now)
        diagram.move_aside(now("weights.aside"))
        with faded(now.swap("weights.aside")[1]):
            figure.show(now("weights.grow"), parts.dim(now("units.dim") - now("bias.back")))
        with faded(now("weights.legs") * now.until("units")):
            figure.show_legs(figure.tip, diagram.weights[0][0], now.linear("weights.fly"))
        figure.show_ruler(added, now("units.ruler"), now("inputs.back"))
        with faded(now.until("inputs")):
            steps.show_units([now.linear("units.across"), now.linear("units.up")])
        with faded(now("inputs.legs") * now.until("sum")):
            figure.show_legs(x, diagram.inputs, now.linear("inputs.fly"))
        figure.show_point(x, now("inputs.back"))
        with faded(now("inputs.legs") * now.until("bias")):
            steps.show_products(now.linear("multiply.fall"), now("multiply.read"), now.until("sum"))
        figure.show_drop(x, diagram.reading(x, added), now("sum.flow"), now("sum.read"))
        figure.show_shift(added, now.until("activation"), name=now("bias.read"))
        figure.show_boundary(now("boundary.line"))
        figure.show_outputs(self.params.activation, x, now("move.dip"), now("move.finish"))
        figure.show_data(0 if self.on_default_data else now("move.finish"))

        flows = [now.linear(cue) for cue in ("sum.flow", "bias.slide", "activation.flow")]
        waiting = [now("weights.aside") - now.since(beat) for beat in ("bias", "activation")]
        arrived = [now("inputs.fly"), now("weights.fly"), now("bias.name")]
        with self.panel.holding(diagram):
            diagram.show_flow(x, flows, waiting, arrived, named=now.until("multiply"))
        diagram.show_pulse(now.linear("diagram.pulse"))
        with faded(now("multiply.read")):
            diagram.show_products(steps.products, now("sum.flow"))
        worked = sum(now.linear(f"{beat}.read") for beat in ("multiply", "sum", "bias"))
        self.panel.show(self.working, worked)
        with self.panel.holding(self.graph):
            self.graph.show_curve(diagram.graph_box(2), now("activation.grow"))
            self.graph.show_score(diagram.written(x, 2), figure.foot, now.linear("activation.fly"))
            self.graph.show_output(float(scores(x, *self.line)), diagram.written(x, 3), flows[2])
