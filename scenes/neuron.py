from typing import Literal

import numpy as np

from perceptron_core.geometry import scores
from perceptron_scenes.figures.neuron.circuit import Circuit
from perceptron_scenes.figures.neuron.geometry import Geometry, point_to_weigh, round_trip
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
    default_line = ((0.5, 1.0), -1.0)
    telling = "move"

    def build(self) -> list[kit.Beat]:
        stage, data, line, g = self.stage, self.data, self.line, self.params.activation
        is_usual = self.on_default_data and self.params.vector is None
        clear = (3.0, 2.0) if is_usual else point_to_weigh(data, line)
        x = np.array(self.params.point or clear)
        self.stops = round_trip(x, data, line)
        self.diagram = diagram = Circuit(stage, line, g, self.stops)
        self.working = working(stage, line, x)
        self.graph = ActivationGraph(stage, g, scores(self.stops, *line))
        # A square has room for the diagram or the graph, but not for both.
        self.panel, is_square = kit.Panel(stage, diagram), stage.shape == "square"
        self.panel.change("multiply.room", diagram, self.working)
        self.panel.change("activation.room", *[diagram, self.graph][is_square:])
        box = self.panel.change("move.back", *[diagram, self.graph][: 2 - is_square])
        self.figure = figure = Geometry(stage, box, data, line, self.stops)
        self.plane = figure.plane
        self.view = kit.Camera(self.plane, self.panel, (0, 0), figure.tip, share=0.55)
        self.view.frame("inputs.back", figure.subject, share=0.82)
        self.view.frame("bias.back", figure.subject, figure.zero, share=0.82)
        self.view.frame("move.back")

        dot, score, output = (diagram.written(x, column) for column in (1, 2, 3))
        self.know(point=x, dot_product=dot, score=score, output=output, **line._asdict())
        return [
            self.beat("diagram", pulse=3),
            self.beat("weights", aside=1.4, grow=1, legs=0.6, fly=1.5),
            self.beat("inputs", back=1.2, legs=0.8, fly=1.5),
            self.beat("multiply", room=1.2, ruler=1, fall=2, read=0.6),
            self.beat("sum", flow=2, read=1.2),
            self.beat("bias", back=0.8, name=1, slide=2, read=1.2),
            self.beat("activation", room=1.3, fly=1.2, flow=1.8),
            self.beat("move", back=1.4, tour=6.5),
        ]

    def pose(self, now: kit.Moment) -> None:
        figure, diagram, faded = self.figure, self.diagram, self.stage.faded
        x = parts.along_stops(self.stops, now.linear("move.tour"), rest=0.25)
        added = self.line.bias * now("bias.slide")
        self.view.look(now)
        diagram.move_aside(now("weights.aside"))
        with faded(now.swap("weights.aside")[1]):
            figure.show(now("weights.grow"), data=now("move.back"))
        with faded(now("weights.legs") * now.until("inputs")):
            figure.show_legs(figure.tip, diagram.weights[0][0], now.linear("weights.fly"))
        with faded(now("inputs.legs") * now.until("sum")):
            figure.show_legs(x, diagram.inputs, now.linear("inputs.fly"))
        figure.show_point(x, now("inputs.back"))
        figure.show_ruler(added, now("multiply.ruler"))
        with faded(now("multiply.ruler") * now.until("bias")):
            figure.show_products(now("multiply.fall"), now("multiply.read"), now.until("sum"))
        figure.show_drop(x, diagram.reading(x, added), now("sum.flow"), now("sum.read"))
        figure.show_shift(added, now.until("activation"), name=now("bias.read"))

        flows = [now.linear(cue) for cue in ("sum.flow", "bias.slide", "activation.flow")]
        waiting = [now("weights.aside") - now.since(beat) for beat in ("bias", "activation")]
        arrived = [now("inputs.fly") // 1, now("weights.fly") // 1, now("bias.name")]
        with self.panel.holding(diagram):
            diagram.show_flow(x, flows, waiting, arrived, named=now.until("multiply"))
        diagram.show_pulse(now.linear("diagram.pulse"))
        with faded(now("multiply.read")):
            diagram.show_products(figure.products, now("sum.flow"))
        worked = sum(now.linear(f"{beat}.read") for beat in ("multiply", "sum", "bias"))
        self.panel.show(self.working, worked)
        with self.panel.holding(self.graph):
            score, output = diagram.written(x, 2), diagram.written(x, 3)
            self.graph.show_score(score, figure.foot, now.linear("activation.fly"))
            self.graph.show_output(float(scores(x, *self.line)), output, flows[2])
