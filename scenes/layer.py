from typing import Literal, Self

import numpy as np
from pydantic import model_validator

from perceptron_core import network
from perceptron_core.examples import point_off_rulers, tour_from
from perceptron_core.types import Array
from perceptron_viz.drawing.layout import Column, Swap
from perceptron_viz.drawing.motion import clamp, ease
from perceptron_viz.drawing.numbers import plural
from perceptron_viz.drawing.symbols import G, X
from perceptron_viz.options.model import option
from perceptron_viz.options.rows import Numbers, Rows
from perceptron_viz.options.scene import Pair, PlaneParams
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.matrices import LayerMatrices
from perceptron_viz.parts.node_diagram import Activate, NodeDiagram, Step, Weigh
from perceptron_viz.parts.probe import along_stops, show_ring
from perceptron_viz.parts.rulers import Rulers
from perceptron_viz.parts.wiring import Entry
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment

VECTORS, BIASES = ((1.2, 0.3), (-0.2, -1.2), (-0.8, 1.2)), (1.0, 2.0, -1.5)


class LayerParams(PlaneParams):
    vectors: Rows = option(VECTORS, "The vectors of two to four neurons.", "X,Y;X,Y;...")
    biases: Numbers | None = option(
        None, "A bias for each neuron.  [default: 1,2,-1.5; with other vectors, 0]", "B,B,..."
    )
    point: Pair | None = option(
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
        self.cramped = stage.shape == "square"
        height = (2.3 if self.cramped else 3.0) + 0.25 * count
        self.diagram = diagram = NodeDiagram(stage, steps, self.stops, (7.2, height))
        self.matrices = LayerMatrices(stage, self._terms(x), diagram.width)
        self.legend = Legend(stage, data)
        _, scores, outputs = diagram.values(self.stops)
        self.equations = [
            Formula(
                stage,
                f"output(h_{k}) = output(g)(v_{k} dot x + b_{k}) = output(g)({{s}}) = output({{h}})",
                width=diagram.width,
                tag="equation",
                s=scores.ravel(),
                h=outputs.ravel(),
            )
            for k in range(1, count + 1)
            if not self.cramped
        ]
        written = Swap(Column(*self.equations), self.matrices)
        blocks = [Swap(diagram, written)] if self.cramped else [diagram, written]
        self.figure = Rulers(stage, stage.lay_out(self.legend, *blocks), data, layer, self.stops)
        self.plane = self.figure.plane
        return [
            Beat("neuron", 5.5, "One neuron is one vector: it reads the point on its own ruler."),
            Beat(
                "layer",
                3 * count - 2,
                f"A layer has several: here, {count} vectors and {count} rulers.",
            ),
            Beat("move", 7.5, f"They all read the same point, so its 2 numbers become {count}."),
            Beat(
                "stack",
                2 + count,
                "Stack the vectors as the rows of a matrix, and the biases beside it.",
            ),
            Beat(
                "product",
                2 * count + 0.5,
                f"Each row times {X}, plus its bias and through {G}, is one neuron’s output.",
            ),
            Beat("rows", 5.5, f"Write {X} as a row, and the same vectors stand as columns."),
        ]

    def _terms(self, x: Array) -> dict[str, list[list[Entry]]]:
        """The diagram's numbers, as the rows of the matrices."""
        diagram = self.diagram
        weights, outputs = diagram.weights[0], diagram.values(x)[-1]
        return {
            "V": [row[:2] for row in weights],
            "b": [[row[2]._replace(text=row[2].text.lstrip("+"))] for row in weights],
            "x": [[diagram.entry(0, row, value)] for row, value in enumerate(x)],
            "h": [[diagram.entry(2, row, value)] for row, value in enumerate(outputs)],
        }

    def pose(self, now: Moment) -> None:
        stage, figure, count = self.stage, self.figure, self.count
        x = along_stops(self.stops, now.linear("move", 0.03, 1), rest=0.3)
        later = now.linear("layer", 0.03, 0.92) * (count - 1) - np.arange(count - 1)
        arrived = np.clip([now.linear("neuron", 0.05, 0.85), *later], 0, 1)
        built, flow, output = (np.clip(3 * arrived - start, 0, 1) for start in (0, 1, 2))
        turns = now.linear("product", 0.03, 0.9) * count - np.arange(count)
        lit = np.array([ease(5 * min(turn + 0.1, 1.1 - turn)) for turn in turns])
        lit *= now("product", 0, 0.05) * (1 - now("product", 0.85, 0.92))
        focus = 1 - 0.75 * (lit.sum() - lit)

        self.plane.show()
        self.legend.show()
        figure.markers.show(opacity=0.3)
        show_ring(stage, self.plane, x)
        _, scores, outputs = self.diagram.values(x)
        for equation, s, h, shown in zip(self.equations, scores, outputs, output, strict=False):
            at = (self.diagram.box.at()[0], equation.box.at()[1])
            equation.show(at, opacity=ease(shown) * now.until("stack"), s=s, h=h)
        for row, score in enumerate(scores):
            numbers = 1.0 if row == 0 else 0.0
            with stage.faded(focus[row]):
                reading = self.diagram.entry(1, row, score).text
                figure.show(
                    row,
                    x,
                    reading,
                    built[row],
                    flow[row],
                    max(lit[row], numbers * now.until("layer")),
                )
        with stage.faded(1 - now("stack", 0.02, 0.15) if self.cramped else 1):
            there = focus * [1, *map(ease, built[1:])]
            self.diagram.show(x, [flow, output], [there, there])
        self._pose_matrices(now, x, turns, lit)

    def _pose_matrices(self, now: Moment, x: Array, turns: Array, lit: Array) -> None:
        turn = now.linear("rows", 0.1, 0.7)
        self.matrices.show(turn, now("stack", 0.1, 0.25))
        stacked = now.linear("stack", 0.12, 0.85) * (self.count + 1)
        for key, rows in self._terms(x).items():
            for row, (entries, cells) in enumerate(
                zip(rows, self.matrices.cells(key, turn), strict=True)
            ):
                flown = {"x": stacked - self.count, "h": 2 * turns[row] - 0.5}.get(
                    key, stacked - row
                )
                for entry, cell in zip(entries, cells, strict=True):
                    start = cell if self.cramped and key == "h" else entry.at
                    entry._replace(at=cell, tag=f"matrix {key}").fly(
                        self.stage, start, clamp(flown)
                    )
        for row, strength in enumerate(lit):
            self.matrices.highlight(row, strength)
