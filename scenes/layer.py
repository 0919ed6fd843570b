from typing import Literal, Self

import numpy as np
from pydantic import model_validator

from perceptron_core import network
from perceptron_scenes.figures.layer.algebra import LayerAlgebra, Lines
from perceptron_scenes.figures.layer.rulers import Rulers, point_to_read, tour
from perceptron_scenes.figures.layer.turns import flight, in_turn, passed, spotlight
from perceptron_scenes.figures.layer.wires import Wires
from perceptron_viz import kit, parts
from perceptron_viz.options.rows import Coordinates, Numbers, Rows
from perceptron_viz.wording import counted

VECTORS, BIASES, POINT = ((1.0, 1.0), (-1.0, 0.5), (0.5, -1.0)), (-3.0, -2.0, -2.0), (3.0, 2.0)


class LayerParams(kit.PlaneParams):
    vectors: Rows = kit.option(VECTORS, "The vectors of two to four neurons.", "X,Y;X,Y;...")
    biases: Numbers | None = kit.option(
        None, "A bias for each neuron.  [default: -3,-2,-2; with other vectors, 0]", "B,B,..."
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
    telling = "rows"

    def build(self) -> list[kit.Beat]:
        stage, layer = self.stage, self.params.layer()
        is_usual = self.params.vectors == VECTORS and self.on_default_data
        x = np.array(self.params.point or (POINT if is_usual else point_to_read(self.data, layer)))
        self.stops, self.count = tour(x, layer), len(layer.vectors)
        self.figure = figure = Rulers(stage, self.data, layer, self.stops)
        self.diagram = diagram = Wires(stage, layer, self.params.activation, self.stops)
        self.algebra = LayerAlgebra(diagram, self.stops[-1])
        self.lines = Lines(diagram, layer, self.stops[-1])
        self.plane, self.panel = figure.plane, kit.Panel(stage)
        self.panel.change("wires.room", diagram)
        self.panel.change("stack.room", self.algebra)
        self.panel.change("product.signs", self.algebra, self.lines)
        self.view = kit.Camera(self.plane, self.panel, figure.first, share=0.7)
        self.view.frame("layer.back", figure.subject, share=0.86)

        _, scores, outputs = diagram.values(x)
        self.know(neurons=self.count, point=x, biases=layer.biases, scores=scores, outputs=outputs)
        return [
            self.beat("neuron", "neuron" if self.on_default_data else "neuron-on-data", build=3.4),
            self.beat("layer", back=1.2, build=(0.5, 0.5 + 2.8 * (self.count - 1))),
            self.beat("wires", room=1.2, fly=1.3, flow=2),
            self.beat("outputs", light=0.6, flow=1.2, appear=0.5, squash=1.4),
            self.beat("move", tour=3 * (self.count - 1)),
            self.beat("stack", room=1.2, brackets=0.4, rows=1.6 * self.count),
            self.beat("product", signs=1.2, rows=2 * self.count),
            self.beat("rows", light=0.5, turn=1, rows=0.6 * self.count, summary=0.7),
        ]

    def pose(self, now: kit.Moment) -> None:
        figure, diagram, algebra, count = self.figure, self.diagram, self.algebra, self.count
        x = parts.along_stops(self.stops, now.linear("move.tour"), rest=0.3)
        others = 2 * in_turn(now.linear("layer.build"), count - 1) ** 1.5
        built = np.append(0.2 + 0.8 * now.linear("neuron.build") + now.linear("layer.back"), others)
        stacked, worked, squashed = (
            in_turn(now.linear(f"{beat}.rows"), count) for beat in ("stack", "product", "rows")
        )
        # A neuron's arrow, line, wires and row are lit together, while the others stand back.
        wired = np.eye(count)[0] * (now("wires.room") - now("outputs.light"))
        multiplied = spotlight(np.append(worked[:-1], (worked[-1] + now("rows.light")) / 2))
        lit = wired + spotlight(stacked) + multiplied
        focus = np.array([parts.dim(lit.sum() - own) for own in lit])

        self.view.look(now)
        figure.show_point(x)
        read = now.until("move") + multiplied
        figure.show_neurons(x, diagram.scores(x), built, diagram.values(x)[-1], focus, read)
        lamps = passed(now.linear("move.tour"), count) * (now.until("stack") + now("rows.summary"))
        figure.show_lamps(self.stops, diagram.values(self.stops)[-1], lamps)
        figure.markers.show(opacity=0 if self.on_default_data else 0.3 * now.until("layer"))
        tips = figure.show_entries(wired + spotlight(stacked))
        with self.panel.holding(diagram):
            flows = [now.linear(cue) for cue in ("wires.flow", "outputs.flow", "outputs.squash")]
            weights = now("wires.fly") // 1 * wired[0]
            diagram.show_rows(x, flows, focus, now("outputs.appear"), weights)
        diagram.fly_weights(tips[0], now.linear("wires.fly"))
        algebra.show_frames(now("stack.brackets"), now("product.signs"), now("rows.turn"))
        algebra.show_bands(spotlight(stacked), multiplied, squashed)
        scored = (5 * worked - 2).clip(0, 1) * (1 - 2 * now("rows.turn"))
        algebra.show_numbers(tips, flight(stacked), now("product.signs"), scored, squashed, focus)
        self.panel.show(self.lines, multiplied, now("rows.summary"))
