from typing import Literal, Self

import numpy as np
from pydantic import model_validator

from perceptron_core import network
from perceptron_scenes.figures.layer.algebra import LayerAlgebra, NeuronEquations
from perceptron_scenes.figures.layer.rulers import Rulers, point_off_rulers
from perceptron_viz import parts
from perceptron_viz.kit import Beat, Legend, Moment, PlaneParams, Storyboard, option
from perceptron_viz.options.rows import Coordinates, Numbers, Rows
from perceptron_viz.wording import counted

VECTORS, BIASES = ((1.2, 0.3), (-0.2, -1.2), (-0.8, 1.2)), (1.0, 2.0, -1.5)


class LayerParams(PlaneParams):
    vectors: Rows = option(VECTORS, "The vectors of two to four neurons.", "X,Y;X,Y;...")
    biases: Numbers | None = option(
        None, "A bias for each neuron.  [default: 1,2,-1.5; with other vectors, 0]", "B,B,..."
    )
    point: Coordinates | None = option(
        None, "The point to follow.  [default: a clear one of the data]", "X,Y"
    )
    activation: Literal["identity", "step", "sigmoid"] = option("sigmoid", "The function g.")

    @model_validator(mode="after")
    def _check_layer(self) -> Self:
        count = len(self.vectors)
        if not 2 <= count <= 4:
            raise ValueError(f"--vectors has {counted(count, 'vector')}. Give two to four")
        if not all(map(any, self.vectors)):
            raise ValueError("One of --vectors is zero, which has no ruler. Give another")
        if self.biases is not None and len(self.biases) != count:
            given = counted(len(self.biases), "number")
            raise ValueError(f"--biases has {given}. Give {count}, one for each of --vectors")
        return self

    def layer(self) -> network.Layer:
        unbiased = BIASES if self.vectors == VECTORS else [0.0] * len(self.vectors)
        return network.Layer(np.array(self.vectors), np.array(self.biases or unbiased))


class Layer(Storyboard):
    """A layer is several rulers that read one point, and a matrix holds their vectors."""

    params: LayerParams
    default_data = "gap"
    telling = "product"

    def build(self) -> list[Beat]:
        stage, data, layer = self.stage, self.data.without_classes(), self.params.layer()
        points, asked = data.X[data.shown], self.params.point
        x = point_off_rulers(points, layer.vectors) if asked is None else np.array(asked)
        self.stops = np.vstack([parts.tour_from(x, points, x), x])
        self.count = count = len(layer.vectors)
        steps = parts.Weigh(*layer), parts.Activate(self.params.activation, "output(@hidden)")
        self.diagram = parts.NodeDiagram(stage, steps, self.stops, (7.2, 2.7 + 0.25 * count))
        self.equations = NeuronEquations(self.diagram, self.stops)
        self.legend, self.algebra = Legend(stage, data), LayerAlgebra(self.diagram, x)
        # A square has room for one picture: first the rulers, and then the diagram.
        self.one_at_a_time = stage.shape == "square"
        if self.one_at_a_time:
            box = stage.lay_out(self.legend, self.equations)
            parts.Column(self.diagram, self.algebra, gap=0.4).place(stage.area)
        else:
            box = stage.lay_out(self.legend, self.diagram, parts.Swap(self.equations, self.algebra))
        self.figure = Rulers(stage, box, data, layer, self.stops)
        self.plane = self.figure.plane

        _, scores, outputs = self.diagram.values(x)
        self.know(neurons=count, point=x, biases=layer.biases, scores=scores, outputs=outputs)
        start = 0.25 if self.one_at_a_time else 0.1
        return [
            self.timed_beat("neuron", 5.5, build=(0.05, 0.85)),
            self.timed_beat("layer", 3 * count - 2, build=(0.03, 0.92)),
            self.timed_beat("move", 7.5, tour=(0.03, 1)),
            self.timed_beat("stack", count + 2.5, signs=(start, start + 0.1), fly=(start, 0.85)),
            self.timed_beat(
                "product", 2 * count + 0.5, dim=(0, 0.05), rows=(0.03, 0.88), end=(0.85, 0.92)
            ),
            self.timed_beat(
                "rows", 7, leave=(0.05, 0.14), transpose=(0.05, 0.8), arrive=(0.71, 0.8)
            ),
        ]

    def pose(self, now: Moment) -> None:
        stage, figure, rows = self.stage, self.figure, np.arange(self.count)
        x = parts.along_stops(self.stops, now.linear("move.tour"), rest=0.3)
        _, scores, outputs = self.diagram.values(x)
        # Each neuron in turn is built, takes the point's drop, and gives its output.
        arrived = now.linear("layer.build") * (self.count - 1) - rows + 1
        arrived[0] = now.linear("neuron.build")
        built, dropped, answered = np.clip(3 * arrived - np.arange(3)[:, None], 0, 1)
        # In `product`, each in turn is lit while the others dim.
        multiplied = now.linear("product.rows") * self.count - rows
        lit = parts.ease_each(5 * np.minimum(multiplied + 0.1, 1.1 - multiplied))
        lit *= now("product.dim") * (1 - now("product.end"))
        focus = 1 - 0.75 * (lit.sum() - lit)

        if shown := now.until("stack") if self.one_at_a_time else 1:
            with stage.faded(shown):
                self.plane.show()
                self.legend.show()
                figure.markers.show(opacity=0.2)
                parts.show_ring(stage, self.plane, x)
                for row, score in enumerate(scores):
                    reading = self.diagram.entry(1, row, score).text
                    with stage.faded(focus[row]):
                        figure.show_ruler(row, built[row])
                        figure.show_drop(row, tuple(x), reading, dropped[row])
        if shown := now.since("stack") if self.one_at_a_time else 1:
            there = focus * np.maximum(parts.ease_each(built), rows == 0)
            with stage.faded(shown):
                self.diagram.show(x, [dropped, answered], [there, there])
        self.equations.show(scores, outputs, parts.ease_each(answered) * now.until("stack"))
        for row, opacity in enumerate(lit):
            self.algebra.highlight(row, opacity)
        if stacked := now.linear("stack.fly"):
            signs = now("stack.signs") * (1 - now("rows.leave")), now("rows.arrive")
            self.algebra.show(signs, stacked, 2 * multiplied - 0.5, now.linear("rows.transpose"))
