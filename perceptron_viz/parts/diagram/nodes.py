"""The node diagram: columns of nodes that hold one point's real numbers, and the steps between."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import direction
from perceptron_core.types import Array
from perceptron_viz.drawing.box import BOTTOM, Box, Point
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import HAIR, MEDIUM, THIN, Dots, Rank
from perceptron_viz.drawing.motion import clamp, ease, mix
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.arrow import show_arrow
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
from perceptron_viz.words.numbers import Written, narrow_format, number, signed

_HEADING, _HEADING_SIZE, _MIDWAY = 0.55, 0.38, 0.46
_TEXT, _VALUE, _WIDEST_VALUE, _GRAPH, _WIDEST_ROWS = 0.72, 0.9, 1.62, 1.35, 5.2
"""In radii of a node."""
_BIAS_ROOM, _BIAS_DEPTH = 1.0, 0.25


class NodeDiagram(Block):
    """Column 0 holds a point, and each step leads to one more column, under its `heading`.

    `points` (m, 2) set the numbers' formats. At those points, trailing zeros go.
    """

    input_colours: Sequence[Colour] = ()
    """For the nodes of column 0, if each has its own."""
    breadth = 13.2
    """Its least width, in radii of a node."""

    def __init__(
        self,
        stage: Stage,
        steps: Sequence[Operation],
        points: Array,
        size: Point,
        heading: str = "@input",
    ) -> None:
        self.stage, self.steps = stage, steps
        columns = self.values(points)
        self._counts = [column.shape[-1] for column in columns]
        self._formats = [narrow_format(column) for column in columns]
        self._resting = {f"{value:z.9g}" for column in columns for value in column.flat}
        self._headings = [
            Formula(stage, text + STRUT, size=_HEADING_SIZE, tag="heading")
            for text in (heading, *(step.heading for step in steps))
        ]
        self._g = Formula(stage, "@activation" + STRUT, size=_HEADING_SIZE, tag="heading")
        self._outputs = [False, *(isinstance(step, Activate) for step in steps)]
        self.width, self.height = size
        self.place(Box.sized(self.width, self.height, (0, 0)))

    def values(self, x: Array) -> list[Array]:
        """What each column holds, as (..., nodes), for points (..., 2)."""
        columns = [x]
        for step in self.steps:
            columns.append(step(columns[-1]))
        return columns

    def place(self, box: Box) -> None:
        """Nodes and numbers grow with the box."""
        self.box = box
        for kept in ("_show_heading", "_show_numbers", "_show_node", "_show_wires", "_show_graph"):
            vars(self).pop(kept, None)
        body, most = box.trimmed(top=_HEADING), max(self._counts)
        # Biases hang below their nodes.
        if any(isinstance(step, Weigh) and step.shows_biases for step in self.steps):
            body = body.trimmed(bottom=_BIAS_DEPTH)
        tallest = body.height / (5.5 if Add in map(type, self.steps) else 2.17 * most)
        widest = box.width / max(self.breadth, 3.6 * len(self._counts))
        self.radius = radius = round(min(widest, tallest), 2)
        self._size = round(_TEXT * radius / self.stage.text_size(1), 2)
        rooms = np.array([step.room for step in self.steps])
        last = self.steps[-1]
        width = box.width - _BIAS_ROOM * (isinstance(last, Weigh) and last.shows_biases)
        rooms *= (width - 2 * radius * len(self._counts)) / rooms.sum()
        xs = box.left + radius + np.cumsum([0, *(rooms + 2 * radius)])
        self.nodes = []
        """The (nodes, 2) centres of each column."""
        closest = min(_WIDEST_ROWS * radius, (body.height - 2 * radius) / (most - 1))
        for x, count in zip(xs, self._counts, strict=True):
            gap = closest if count == most else 1.4 * closest
            ys = body.at()[1] - gap * (np.arange(count) - (count - 1) / 2)
            self.nodes.append(np.column_stack([np.full(count, x), ys]))
        self.weights = [self._weights(index) for index in range(len(self.steps))]
        """For each step, and each node that it leads to: its weights and then its bias."""

    def _weights(self, index: int) -> list[list[Entry]]:
        step, starts, ends = self.steps[index], self.nodes[index], self.nodes[index + 1]
        theme, size = self.stage.theme, self._size
        if isinstance(step, Activate) or (isinstance(step, Weigh) and not step.numbered):
            return [[] for _ in ends]
        if isinstance(step, Add):
            text = signed(narrow_format(step.bias).at_rest(step.bias))
            below = ends[0] - (0, 2.45 * self.radius)
            return [[Entry(text, below, theme.bias, "bias", 1.2 * size)]]
        write, rows = narrow_format(step.vectors).at_rest, []
        # Between the last crossing and the nodes, where the wires are evenly spaced.
        fan = 2 * np.ptp(starts[:, 1])
        share = _MIDWAY if len(ends) == 1 else fan / (fan + ends[0, 1] - ends[1, 1])
        for row, end in enumerate(ends):
            places = zip(step.vectors[row], mix(starts, end, share), strict=True)
            colour = self._colour(index, row, theme.vector)
            rows.append([Entry(write(w), at, colour, "weight", size) for w, at in places])
            if step.biases is not None:
                text = signed(narrow_format(step.biases).at_rest(step.biases[row]))
                beside = np.array([number_width(self.stage, text, size) / 2 + 0.04, -0.08])
                at = self._bias_arrow(index, row)[0] + beside
                rows[-1].append(Entry(text, at, self._colour(index, row, theme.bias), "bias", size))
        return rows

    def _colour(self, index: int, row: int, usual: Colour) -> Colour:
        step = self.steps[index]
        return step.colours[row] if step.colours else usual

    def _bias_arrow(self, index: int, row: int) -> Array:
        """Its tail and tip. It comes from outside, since a number on a wire is a weight."""
        is_alone = isinstance(self.steps[index], Add)
        outward = direction(-np.pi / 2 if is_alone else -0.85)
        reach = self.radius * np.array([2 if is_alone else 1.62, 1.05])
        ends: Array = self.nodes[index + 1][row] + np.outer(reach, outward)
        return ends

    def entry(self, column: int, row: int, value: float) -> Entry:
        """A value, as its node holds it: with steady digits, unless it is at rest."""
        write, at = self._formats[column], self.nodes[column][row]
        text = write(value)
        if f"{value:z.9g}" in self._resting:
            text = write.at_rest(round(value, write.decimals - write.exponent))
            # A sigmoid never reaches 0 or 1, so it gets more decimals while they fit.
            if self._outputs[column] and text in ("0", "1") and 5e-5 < value < 1 - 5e-5:
                text = number(value, 2)
        fitting = _WIDEST_VALUE / number_width(self.stage, text, 1)
        size = round(self.radius * min(_VALUE / self.stage.text_size(1), fitting), 2)
        return Entry(text, at, self.stage.theme.ink, f"column {column}", size)

    def written(self, x: Array, column: int, row: int = 0) -> Written:
        """What a node holds for the point x."""
        value = self.values(x)[column][row]
        return Written.of(value, self.entry(column, row, value).text)

    def show(
        self,
        x: Array,
        flows: Sequence[ArrayLike],
        built: Sequence[ArrayLike] | None = None,
        *,
        inputs: float = 1.0,
        weights: float = 1.0,
        biases: float = 1.0,
    ) -> None:
        """`flows` is how far x has got through each step, and `built` is each step's opacity.

        Either gives a step one number, or one for each node that it leads to. The keywords are the
        opacities of those numbers.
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
                        self._show_numbers(column - 1, row, weights, biases)
                        if isinstance(self.steps[column - 1], Activate):
                            self._show_graph(column - 1, row, values[column - 1][row], flow[row])

    @cached_marks
    def _show_heading(self, column: int, opacity: float) -> None:
        at = self.nodes[column][0] + (0, self.radius + 0.1)
        heading = self._headings[column]
        inside, _ = heading.placed_near(at, (0, 1), 0, self.stage.area._replace(top=np.inf))
        heading.show(inside, BOTTOM, opacity=opacity, rank=Rank.NAME)
        if column and isinstance(self.steps[column - 1], Activate):
            over = (at + self.nodes[column - 1][0]) / 2
            over[1] = self.nodes[column][0, 1] + _GRAPH * self.radius / 2 + 0.06
            self._g.show(over, BOTTOM, opacity=opacity, rank=Rank.NAME + 1)

    @cached_marks
    def _show_numbers(self, index: int, row: int, weights: float, biases: float) -> None:
        stage, is_alone = self.stage, isinstance(self.steps[index], Add)
        # One neuron's plates can wait for their numbers. Among several they would be clutter.
        is_single = self._counts[index + 1] == 1
        for entry in self.weights[index][row]:
            if entry.tag == "weight":
                show_plate(stage, entry, 1 if is_single else weights)
                entry.show(stage, weights)
                continue
            tail, tip = self._bias_arrow(index, row)
            width, shown = (MEDIUM, 1) if is_alone else (THIN, biases)
            show_arrow(stage, tail, tip, entry.colour, width, opacity=shown, tag="bias arrow")
            entry.show(stage, biases)

    @cached_marks
    def _show_node(self, column: int, row: int, value: float, lit: float) -> None:
        theme, glows = self.stage.theme, self._outputs[column]
        fill = (lit if column else 1) * (0.08 + (0.55 * clamp(value) if glows else 0.03))
        colour = theme.output if glows else theme.ruler
        if column:
            colour = self._colour(column - 1, row, colour)
        elif self.input_colours:
            colour = self.input_colours[row]
        show_node(self.stage, self.nodes[column][row], self.radius, colour, fill)
        self.entry(column, row, value).show(self.stage, lit)

    @cached_marks
    def _show_wires(self, index: int, row: int, flow: float) -> None:
        stage, step, end = self.stage, self.steps[index], self.nodes[index + 1][row]
        if isinstance(step, Weigh):
            colour = self._colour(index, row, stage.theme.vector)
            strengths = np.abs(step.vectors[row]) / (np.abs(step.vectors).max() or 1)
            for start, strength in zip(self.nodes[index], strengths.tolist(), strict=True):
                wire = between(start, end, self.radius)
                show_wire(stage, wire, colour, mix(2 * HAIR, 0.055, strength), flow)
            return
        wire = between(self.nodes[index][row], end, self.radius)
        colour = stage.theme.ruler if isinstance(step, Add) else stage.theme.output
        show_wire(stage, wire, self._colour(index, row, colour), MEDIUM, flow)

    @cached_marks
    def _show_graph(self, index: int, row: int, score: float, flow: float) -> None:
        side = _GRAPH * self.radius
        box = Box.sized(side, side, (self.nodes[index][row] + self.nodes[index + 1][row]) / 2)
        show_graph(self.stage, box, self.steps[index], score, ease(4 * flow - 1.2))

    def show_products(self, products: Sequence[Entry], added: float) -> None:
        """A single neuron's products stand by their weights, and move into its node to be added."""
        end = self.nodes[1][0]
        for weight, product in zip(self.weights[0][0], products, strict=True):
            start = weight.at + np.array([0.2, 0.6 * np.sign(weight.at[1] - end[1])])
            moved = product._replace(at=mix(start, end, added), size=1.3 * self._size)
            moved.show(self.stage, clamp(3 * (0.85 - added)), halo=True)

    def show_pulse(self, progress: float) -> None:
        """A pulse runs from the inputs to a single output, and leaves no numbers behind."""
        if 0 < progress < 1:
            index, share = divmod(progress * len(self.steps), 1)
            places = mix(self.nodes[int(index)], self.nodes[int(index) + 1], ease(share))
            shown = clamp(10 * min(progress, 1 - progress))
            self.stage.draw(Dots(places, self.stage.theme.ink, 0.12, opacity=shown, tag="pulse"))
