from typing import Literal, Self

import numpy as np
from pydantic import model_validator

from perceptron_core import network
from perceptron_scenes.figures.layer.algebra import LayerAlgebra, Lines
from perceptron_scenes.figures.layer.rulers import Rulers, point_off_rulers, round_trip
from perceptron_scenes.figures.layer.turns import flight, in_turn, spotlight
from perceptron_scenes.figures.layer.wires import Wires
from perceptron_viz import kit, parts
from perceptron_viz.options.rows import Coordinates, Numbers, Rows
from perceptron_viz.wording import counted

VECTORS, BIASES, POINT = ((0.5, 1.0), (1.0, -1.0), (-1.0, 0.0)), (-1.0, -2.0, 3.0), (4.0, 1.0)


class LayerParams(kit.PlaneParams):
    vectors: Rows = kit.option(VECTORS, "The vectors of two to four neurons.", "X,Y;X,Y;...")
    biases: Numbers | None = kit.option(
        None, "A bias for each neuron.  [default: -1,-2,3; with other vectors, 0]", "B,B,..."
    )
    point: Coordinates | None = kit.option(
        None, "The point to follow.  [default: a clear one]", "X,Y"
    )
    activation: Literal["identity", "step", "sigmoid"] = kit.option("sigmoid", "The function g.")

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


class Layer(kit.Storyboard):
    """A layer is several rulers that read one point, and a matrix holds their vectors."""

    params: LayerParams
    default_data = "gap"
    telling = "product"

    def build(self) -> list[kit.Beat]:
        stage, layer = self.stage, self.params.layer()
        is_usual = self.params.vectors == VECTORS and self.on_default_data
        x = np.array(
            self.params.point or (POINT if is_usual else point_off_rulers(self.data, layer))
        )
        self.stops, self.count = round_trip(x), len(layer.vectors)
        self.figure = figure = Rulers(stage, self.data, layer, self.stops)
        self.diagram = diagram = Wires(stage, layer, self.params.activation, self.stops)
        self.algebra, self.lines = LayerAlgebra(diagram, x), Lines(diagram, layer, x)
        self.plane, self.panel = figure.plane, kit.Panel(stage)
        self.panel.change("wires.room", diagram)
        self.panel.change("stack.room", *diagram.shrunk_over(self.algebra), self.algebra)
        self.panel.change("row.room", self.algebra, self.lines)
        self.algebra.take_row_form()
        self.panel.change("rows.leave", self.algebra, self.lines)
        self.view = kit.Camera(self.plane, self.panel, figure.first, share=0.72)
        self.view.frame("layer.back", figure.subject, share=0.88)

        _, scores, outputs = diagram.values(x)
        self.know(neurons=self.count, point=x, biases=layer.biases, scores=scores, outputs=outputs)
        return [
            self.beat("neuron", build=3),
            self.beat("layer", back=0.8, build=2.2 * (self.count - 1)),
            self.beat("wires", room=1.3, rows=2 * self.count),
            self.beat("biases", appear=0.8, flow=1.8),
            self.beat("outputs", appear=0.6, flow=1.8),
            self.beat("move", tour=4.5),
            self.beat("stack", room=1.3, brackets=0.4, rows=2 * self.count),
            self.beat("row", room=1.2, signs=0.9, light=0.7, answer=0.8),
            self.beat("product", rows=2 * (self.count - 1), summary=0.6),
            self.beat("rows", leave=0.8, transpose=3.5, arrive=0.6),
        ]

    def pose(self, now: kit.Moment) -> None:
        figure, diagram, algebra, count = self.figure, self.diagram, self.algebra, self.count
        x = parts.along_stops(self.stops, now.linear("move.tour"), rest=0.15)
        built = in_turn(now.linear("layer.build"), count, 0.2 + 0.8 * now.linear("neuron.build"))
        wired, stacked = (in_turn(now.linear(f"{b}.rows"), count) for b in ("wires", "stack"))
        worked = in_turn(now.linear("product.rows"), count, now("row.light") / 2)
        worked[0] += (1 - now.until("product")) / 2
        # A neuron's arrow, ruler, wires and row are lit together, while the others stand back.
        read, multiplied = spotlight(wired) + spotlight(stacked), spotlight(worked)
        focus = np.array([parts.dim(sum(read + multiplied) - own) for own in read + multiplied])

        self.view.look(now)
        figure.show(x, diagram.scores(x), built, focus, 1 - now("wires.room") + multiplied)
        figure.markers.show(opacity=0 if self.on_default_data else 0.3 * now.until("layer"))
        tips = figure.show_entries(read)
        with self.panel.holding(diagram):
            flows = [now.linear("biases.flow"), now.linear("outputs.flow")]
            outputs = now("outputs.appear") * now.until("stack")
            diagram.show_rows(x, flows, wired, now("biases.appear"), outputs, focus)
        diagram.fly_weights(tips, wired)
        turned, arrived = now.linear("rows.transpose"), now("rows.arrive")
        algebra.show_frames(
            now("stack.brackets"), now("row.signs"), now("rows.leave"), turned, arrived
        )
        algebra.show_bands(spotlight(stacked), multiplied)
        answered = np.append(now("row.answer"), 4 * worked[1:] - 1)
        algebra.show_numbers(tips, flight(stacked), now("row.signs"), answered, turned, focus)
        self.panel.show(self.lines, multiplied, now("product.summary") - now("rows.leave"), arrived)
