"""The node diagram: columns of nodes that hold one point's real numbers, and the steps between."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import direction
from perceptron_core.types import Array
from perceptron_viz.drawing.box import BOTTOM, Box, Point
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import HAIR, MEDIUM, Layer, Lines, Rank
from perceptron_viz.drawing.motion import clamp, ease, mix
from perceptron_viz.drawing.stage import SMALL, Stage
from perceptron_viz.parts.diagram.steps import Activate, Add, Operation, Weigh
from perceptron_viz.parts.diagram.wiring import (
    ARRIVAL,
    STRUT,
    Entry,
    between,
    show_graph,
    show_node,
    show_plate,
    show_wire,
)
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.text import number_width
from perceptron_viz.words.numbers import Written, brief_format, narrow_format, signed

_RADIUS, _HEADING, _GRAPH = 0.42, 0.46, 0.56
_WIDEST_ROWS, _MIDWAY = 2.1, 0.42


class NodeDiagram(Block):
    """Column 0 holds a point, and each step leads to one more column, under its `heading`.

    `points` (m, 2) are those that will flow through it, from which the numbers' formats follow.
    """

    def __init__(
        self, stage: Stage, steps: Sequence[Operation], points: Array, size: Point
    ) -> None:
        self.stage, self.steps = stage, steps
        columns = self.values(points)
        self._counts = [column.shape[-1] for column in columns]
        self._formats = [narrow_format(column) for column in columns]
        self._headings = [
            Formula(stage, text + STRUT, tag="heading")
            for text in ("@input", *(step.heading for step in steps))
        ]
        self._outputs = [False, *(step.squashed for step in steps)]
        self.width, self.height = size
        self.place(self.box)

    def values(self, x: Array) -> list[Array]:
        """What each column holds, as (..., nodes), for points (..., 2)."""
        columns = [x]
        for step in self.steps:
            columns.append(step(columns[-1]))
        return columns

    def place(self, box: Box) -> None:
        self.box = box = Box.sized(self.width, self.height, box.at())
        body, most = box.trimmed(top=_HEADING), max(self._counts)
        self.radius = radius = round(min(_RADIUS, 0.46 * body.height / most), 3)
        self._size = SMALL * min(1, radius / _RADIUS * SMALL / self.stage.text_size(SMALL))
        rooms = np.array([step.room for step in self.steps])
        rooms *= (box.width - 2 * radius * len(self._counts)) / rooms.sum()
        xs = box.left + radius + np.cumsum([0, *(rooms + 2 * radius)])
        self.nodes = []
        """The (nodes, 2) centres of each column."""
        closest = min(_WIDEST_ROWS, (body.height - 2 * radius) / (most - 1))
        for x, count in zip(xs, self._counts, strict=True):
            gap = closest if count == most else 1.4 * closest
            ys = body.at()[1] - gap * (np.arange(count) - (count - 1) / 2)
            self.nodes.append(np.column_stack([np.full(count, x), ys]))
        self.weights = [self._weights(index) for index in range(len(self.steps))]
        """For each step, and each node that it leads to: its weights and then its bias."""

    def _weights(self, index: int) -> list[list[Entry]]:
        step, starts, ends = self.steps[index], self.nodes[index], self.nodes[index + 1]
        theme, size = self.stage.theme, self._size
        if isinstance(step, Activate):
            return [[] for _ in ends]
        if isinstance(step, Add):
            text = signed(brief_format(step.bias, narrow_format)(step.bias))
            return [[Entry(text, (starts[0] + ends[0]) / 2 + (0, 0.26), theme.bias, "bias", size)]]
        write, rows = brief_format(step.vectors, narrow_format), []
        # Between the last crossing and the nodes, where the wires are evenly spaced.
        fan = 2 * np.ptp(starts[:, 1])
        share = _MIDWAY if len(ends) == 1 else fan / (fan + ends[0, 1] - ends[1, 1])
        for row, end in enumerate(ends):
            places = zip(step.vectors[row], mix(starts, end, share), strict=True)
            rows.append([Entry(write(w), at, theme.vector, "weight", size) for w, at in places])
            if step.biases is not None:
                text = signed(brief_format(step.biases, narrow_format)(step.biases[row]))
                beside = np.array([number_width(self.stage, text, size) / 2 + 0.02, 0.08])
                at = self._stub(index, row)[1] + (beside if len(ends) > 1 else (0, -0.17))
                rows[-1].append(Entry(text, at, theme.bias, "bias", size))
        return rows

    def _stub(self, index: int, row: int) -> Array:
        """The short wire by which a bias enters its node."""
        nodes = self.nodes[index + 1]
        outward = direction(0.8 if len(nodes) > 1 else -np.pi / 2)
        stub: Array = nodes[row] + np.outer(self.radius + np.array([0, 0.17]), outward)
        return stub

    def entry(self, column: int, row: int, value: float) -> Entry:
        """A value, as its node holds it."""
        text, at = self._formats[column](value), self.nodes[column][row]
        return Entry(text, at, self.stage.theme.ink, f"column {column}", self._size)

    def written(self, x: Array, column: int, row: int = 0) -> Written:
        """What a node holds for the point x."""
        value = self.values(x)[column][row]
        return Written.of(value, self._formats[column](value))

    def show(
        self,
        x: Array,
        flows: Sequence[ArrayLike],
        built: Sequence[ArrayLike] | None = None,
        *,
        inputs: float = 1.0,
        weights: float = 1.0,
    ) -> None:
        """`flows` is how far x has got through each step, and `built` is each step's opacity.

        Either gives a step one number, or one for each node that it leads to.
        """
        values = [column.tolist() for column in self.values(x)]
        for column, count in enumerate(self._counts):
            flow = np.full(count, flows[column - 1] if column else inputs).tolist()
            there = np.full(count, built[column - 1] if built and column else 1.0).tolist()
            self._show_heading(column, max(there))
            for row in range(count):
                if not there[row]:
                    continue
                lit = ease((flow[row] - ARRIVAL) / (1 - ARRIVAL)) if column else inputs
                with self.stage.faded(there[row]):
                    self._show_node(column, row, values[column][row], lit)
                    if column:
                        self._show_wires(column - 1, row, flow[row])
                        self._show_weights(column - 1, row, weights)
                        if isinstance(self.steps[column - 1], Activate):
                            self._show_graph(column - 1, row, values[column - 1][row], flow[row])

    @cached_marks
    def _show_heading(self, column: int, opacity: float) -> None:
        at = self.nodes[column][0] + (0, self.radius + 0.1)
        self._headings[column].show(at, BOTTOM, opacity=opacity, rank=Rank.NAME)

    @cached_marks
    def _show_weights(self, index: int, row: int, opacity: float) -> None:
        for entry in self.weights[index][row]:
            if entry.tag == "weight":
                show_plate(self.stage, entry)
            entry.show(self.stage, opacity if entry.tag == "weight" else 1)

    @cached_marks
    def _show_node(self, column: int, row: int, value: float, lit: float) -> None:
        theme, glows = self.stage.theme, self._outputs[column]
        fill = (lit if column else 1) * (0.08 + (0.42 * clamp(value) if glows else 0.03))
        colour = theme.output if glows else theme.ruler
        show_node(self.stage, self.nodes[column][row], self.radius, colour, fill)
        self.entry(column, row, value).show(self.stage, lit)

    @cached_marks
    def _show_wires(self, index: int, row: int, flow: float) -> None:
        stage, step, end = self.stage, self.steps[index], self.nodes[index + 1][row]
        if isinstance(step, Weigh):
            strengths = np.abs(step.vectors[row]) / (np.abs(step.vectors).max() or 1)
            for start, strength in zip(self.nodes[index], strengths.tolist(), strict=True):
                wire = between(start, end, self.radius)
                show_wire(stage, wire, stage.theme.vector, mix(HAIR, 0.05, strength), flow)
            if step.biases is not None:
                stage.draw(Lines(self._stub(index, row), stage.theme.bias, layer=Layer.TINT + 2))
            return
        wire = between(self.nodes[index][row], end, self.radius)
        colour = stage.theme.bias if isinstance(step, Add) else stage.theme.output
        show_wire(stage, wire, colour, MEDIUM, flow)

    @cached_marks
    def _show_graph(self, index: int, row: int, score: float, flow: float) -> None:
        side = min(_GRAPH, 1.5 * self.radius)
        box = Box.sized(side, side, (self.nodes[index][row] + self.nodes[index + 1][row]) / 2)
        show_graph(self.stage, box, self.steps[index], score, ease(4 * flow - 1.2))

    def show_products(self, x: Array, share: float, opacity: float) -> None:
        """A single neuron's inputs ride `share` of their wires, and are weighed on the way."""
        step, end = self.steps[0], self.nodes[1][0]
        assert isinstance(step, Weigh)
        weighed = (share - _MIDWAY) / 0.12
        for row, start in enumerate(self.nodes[0]):
            riding = self.entry(0, row, x[row])
            if weighed > 0:
                product = self.entry(1, 0, x[row] * step.vectors[0, row])
                riding = product._replace(colour=self.stage.theme.best, tag="product")
            shown = opacity * clamp(2 * abs(weighed))
            above = np.array([0.1, 0.32 * np.sign(start[1] - end[1])])
            riding._replace(at=mix(start, end, share) + above).show(self.stage, shown, halo=True)
