from typing import Literal, Self

import numpy as np
from pydantic import model_validator

from perceptron_core import network
from perceptron_scenes.figures.layer.algebra import LayerAlgebra
from perceptron_scenes.figures.layer.equations import NeuronEquations
from perceptron_scenes.figures.layer.rulers import Rulers
from perceptron_viz.drawing.layout import Column, Swap
from perceptron_viz.drawing.motion import ease_each
from perceptron_viz.options.model import option
from perceptron_viz.options.rows import Coordinates, Numbers, Rows
from perceptron_viz.options.scene import PlaneParams
from perceptron_viz.parts.diagram.nodes import NodeDiagram
from perceptron_viz.parts.diagram.steps import Activate, Step, Weigh
from perceptron_viz.parts.examples import point_off_rulers, tour_from
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.probe import along_stops, show_ring
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment
from perceptron_viz.words.numbers import plural
from perceptron_viz.words.symbols import G, X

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
            raise ValueError(f"--vectors has {plural(count, 'vector')}. Give two to four")
        if not all(map(any, self.vectors)):
            raise ValueError("One of --vectors is zero, which has no ruler. Give another")
        if self.biases is not None and len(self.biases) != count:
            given = plural(len(self.biases), "number")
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
        self.stops = np.vstack([tour_from(x, points, x), x])
        self.count = count = len(layer.vectors)
        steps: list[Step] = [Weigh(*layer), Activate(self.params.activation, "output(h)")]
        self.diagram = NodeDiagram(stage, steps, self.stops, (7.2, 2.7 + 0.25 * count))
        self.equations = NeuronEquations(self.diagram, self.stops)
        self.legend, self.algebra = Legend(stage, data), LayerAlgebra(self.diagram, x)
        # A square has room for one picture: first the rulers, and then the diagram.
        self.takes_turns = stage.shape == "square"
        if self.takes_turns:
            box = stage.lay_out(self.legend, self.equations)
            Column(self.diagram, self.algebra, gap=0.4).place(stage.area)
        else:
            box = stage.lay_out(self.legend, self.diagram, Swap(self.equations, self.algebra))
        self.figure = Rulers(stage, box, data, layer, self.stops)
        self.plane = self.figure.plane

        several = f"A layer has several: here, {count} vectors and {count} rulers."
        stack = "Stack the vectors as the rows of a matrix, and the biases beside it."
        product = f"Each row times {X}, plus its bias and through {G}, is one neuron’s output."
        return [
            Beat("neuron", 5.5, "One neuron is one vector: it reads the point on its own ruler."),
            Beat("layer", 3 * count - 2, several),
            Beat("move", 7.5, f"They all read the same point, and give {count} outputs for it."),
            Beat("stack", count + 2.5, stack),
            Beat("product", 2 * count + 0.5, product),
            Beat("rows", 7, f"Write {X} as a row, and the same vectors stand as columns."),
        ]

    def pose(self, now: Moment) -> None:
        stage, figure, rows = self.stage, self.figure, np.arange(self.count)
        x = along_stops(self.stops, now.linear("move", 0.03, 1), rest=0.3)
        _, scores, outputs = self.diagram.values(x)
        # Each neuron in turn is built, takes the point's drop, and gives its output.
        arrived = now.linear("layer", 0.03, 0.92) * (self.count - 1) - rows + 1
        arrived[0] = now.linear("neuron", 0.05, 0.85)
        built, dropped, answered = np.clip(3 * arrived - np.arange(3)[:, None], 0, 1)
        # In `product`, each in turn is lit while the others dim.
        turns = now.linear("product", 0.03, 0.88) * self.count - rows
        lit = ease_each(5 * np.minimum(turns + 0.1, 1.1 - turns))
        lit *= now("product", 0, 0.05) * (1 - now("product", 0.85, 0.92))
        focus = 1 - 0.75 * (lit.sum() - lit)

        if shown := now.until("stack") if self.takes_turns else 1:
            with stage.faded(shown):
                self.plane.show()
                self.legend.show()
                figure.markers.show(opacity=0.2)
                show_ring(stage, self.plane, x)
                for row, score in enumerate(scores):
                    reading = self.diagram.entry(1, row, score).text
                    with stage.faded(focus[row]):
                        figure.show(row, x, reading, built[row], dropped[row])
        if shown := now.since("stack") if self.takes_turns else 1:
            there = focus * np.maximum(ease_each(built), rows == 0)
            with stage.faded(shown):
                self.diagram.show(x, [dropped, answered], [there, there])
        self.equations.show(scores, outputs, ease_each(answered) * now.until("stack"))
        for row, opacity in enumerate(lit):
            self.algebra.highlight(row, opacity)
        stacked = now.linear("stack", 0.25 if self.takes_turns else 0.1, 0.85)
        self.algebra.show(stacked, 2 * turns - 0.5, now.linear("rows", 0.05, 0.8))
