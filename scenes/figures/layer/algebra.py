"""A layer written out: Vx + b with each row's arithmetic, and the outputs that g makes of it."""

import math
from itertools import product

import numpy as np

from perceptron_core import network
from perceptron_core.types import Array
from perceptron_scenes.figures.layer.matrices import ROW, Equation, Matrix
from perceptron_scenes.figures.layer.rulers import vector_name
from perceptron_scenes.figures.layer.wires import Wires
from perceptron_viz.drawing.box import LEFT, RIGHT, TOP, Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import Layer, Polygons, Rank
from perceptron_viz.drawing.motion import clamp, ease
from perceptron_viz.drawing.stage import HUGE, LARGE
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.brace import show_brackets
from perceptron_viz.parts.diagram.wiring import STRUT, Entry
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.text import number_width
from perceptron_viz.words.numbers import equals_sign

_WORKING = "{v1} times {x1:()} {v2:+} times {x2:()} {b:+} EQUALS {s}"
_SUMMARY = "output(@hidden) = @activation(@matrix @input + @bias)"
_NAMES = {"V": "@matrix", "x": "@input", "b": "@bias", "s": "@score", "h": "output(@hidden)"}
_SIZES = (0.52, 0.46, 0.41, 0.37, 0.33, 0.3)


class Lines(Block):
    """One line under the matrices: a row's arithmetic, or the whole layer in letters."""

    def __init__(self, diagram: Wires, layer: network.Layer, x: Array) -> None:
        stage, self.width = diagram.stage, diagram.width
        self.height = 0.6 if stage.shape == "square" else 1.1
        self._workings = []
        for (v1, v2), b, s, colour in zip(*layer, layer.scores(x), diagram.colours, strict=True):
            values = {"v1": v1, "v2": v2, "x1": x[0], "x2": x[1], "b": b, "s": s}
            maths = _WORKING.replace("EQUALS", equals_sign(list(values.values())))
            text = Formula(stage, maths, colour, HUGE, width=math.inf, tag="working", **values)
            # Its numbers never move, so the room that is kept for more digits need not fit.
            text.size = min(text.size, self.width / (text.outline.box.width - text.compose({})[2]))
            self._workings.append(text)
        size = HUGE if stage.shape == "square" else 1.3 * HUGE
        self._summary = Formula(stage, _SUMMARY, size=size, width=self.width, tag="summary")

    def show(self, rows: Array, summary: float) -> None:
        """The opacities of each row's arithmetic, and of the letters."""
        for text, opacity in zip([*self._workings, self._summary], [*rows, summary], strict=True):
            text.show(self.box.at(), opacity=opacity)


class LayerAlgebra(Block):
    """The matrices hold the diagram's numbers for the point x."""

    def __init__(self, diagram: Wires, x: Array) -> None:
        self.stage = stage = diagram.stage
        self._colours, self.width = diagram.colours, diagram.width + 0.3
        weights, values = diagram.weights[0], diagram.values(x)
        inputs, scores, outputs = (
            [diagram.entry(column, row, value) for row, value in enumerate(values[column])]
            for column in range(3)
        )
        self._outputs = np.clip(values[-1], 0, 1)
        self._terms: dict[str, list[list[Entry]]] = {
            "V": [row[:2] for row in weights],
            "x": [[entry] for entry in inputs],
            "b": [[row[2]._replace(text=row[2].text.lstrip("+"))] for row in weights],
            "s": [[s._replace(colour=own)] for s, own in zip(scores, self._colours, strict=True)],
            "h": [[entry] for entry in outputs],
        }
        tall = f"size: #{1.4 * len(scores):.1f}em"
        signs = (f"@activation stretch(paren.l, {tall})", "+", f"stretch(paren.r, {tall})", "=")
        self._signs = [Formula(stage, maths, size=LARGE, tag="sign") for maths in signs]
        self._equation, self._size = self._largest()
        self.height = self._equation.height
        self._term_names = {
            key: Formula(stage, f"{maths} {STRUT}", size=1.15 * LARGE, tag="term")
            for key, maths in _NAMES.items()
        }
        self._names = [
            Formula(stage, vector_name(stage, row), colour, LARGE, tag="row name")
            for row, colour in enumerate(self._colours)
        ]

    def _largest(self) -> tuple[Equation, float]:
        """The equation, and the size of its numbers: the largest at which it breaks least."""
        start, plus, close, equals = self._signs
        groups: list[list[Formula | str]] = [[start, "V", "x"], [plus, "b", close], [equals, "h"]]
        forms = []
        for size in _SIZES:
            terms = {
                key: Matrix(
                    np.array([[number_width(self.stage, e.text, size) for e in r] for r in rows])
                )
                for key, rows in self._terms.items()
            }
            # The outputs take the place of the scores.
            terms["h"] = Matrix(np.maximum(terms["h"].widths, terms["s"].widths))
            forms.append((Equation(groups, terms, self.width), size))
        return min(forms, key=lambda form: len(form[0].lines))

    def place(self, box: Box) -> None:
        self.box = box
        self._equation.place(box)
        self._equation.boxes["s"] = self._equation.boxes["h"]

    def show_frames(self, matrix: float, product: float, turned: float) -> None:
        """All but the numbers: V and b, then their `product`, which is `turned` into outputs."""
        if matrix <= 0:
            return
        boxes = self._equation.boxes
        scores, outputs = product * ease(1 - 2 * turned), ease(2 * turned - 1)
        for sign, opacity in zip(self._signs, (outputs, product) * 2, strict=True):
            sign.show(boxes[sign].at(), opacity=opacity, rank=Rank.NAME)
        for key, opacity in zip(_NAMES, (matrix, product, matrix, scores, outputs), strict=True):
            show_brackets(self.stage, boxes[key], self.stage.theme.muted, opacity)
            below = (boxes[key].at()[0], boxes[key].bottom - 0.08)
            self._term_names[key].show(below, TOP, opacity=opacity, rank=Rank.NAME)
        for row, name in enumerate(self._names):
            at = self._row("V", row).inset(-0.15).at(RIGHT)
            name.show(at, LEFT, opacity=matrix * clamp(1 - 3 * product))

    def show_numbers(
        self, tips: Array, flown: Array, point: float, scored: Array, output: Array, focus: Array
    ) -> None:
        """Each row of V has `flown` that far from its (2, 2) `tips`. The rest are opacities."""
        if not flown.any():
            return
        focus = 0.4 + 0.6 * focus  # Every entry can still be read.
        opacities = {"x": np.full(2, point), "b": (4 * flown - 3) * focus, "s": scored, "h": output}
        for key, terms in self._terms.items():
            cells = self._equation.cells("h" if key == "s" else key)
            for row, column in product(range(len(cells)), range(cells.shape[1])):
                at, tag = cells[row, column], f"matrix {key}"
                entry = terms[row][column]._replace(at=at, tag=tag, size=self._size)
                if key == "V":
                    with self.stage.faded(focus[row]):
                        entry.fly(self.stage, tips[row, column], flown[row])
                else:
                    entry.show(self.stage, clamp(opacities[key][row]))

    def show_bands(self, stacked: Array, multiplied: Array, output: Array) -> None:
        """Behind the rows that are lit; and behind each output, as bright as its node was."""
        if not (stacked + multiplied + output).any():
            return
        for row, colour in enumerate(self._colours):
            for key in "Vbxs":
                lit = multiplied[row] + stacked[row] * (key in "Vb")
                band = self._equation.boxes[key] if key == "x" else self._row(key, row)
                self._tint(band, colour, 0.16 * lit, "band")
            glow = 0.55 * self._outputs[row] * ease(output[row])
            self._tint(self._row("h", row), self.stage.theme.output, glow, "glow")

    def _row(self, key: str, row: int) -> Box:
        box = self._equation.boxes[key]
        return box._replace(top=box.top - ROW * row, bottom=box.top - ROW * (row + 1))

    def _tint(self, box: Box, colour: Colour, opacity: float, tag: str) -> None:
        self.stage.draw(Polygons(box.corners, colour, opacity=opacity, layer=Layer.GUIDE, tag=tag))
