"""A layer written out: an equation for each neuron, g(Vx + b), and the row form g(xW + b)."""

import numpy as np

from perceptron_core.types import Array, floats
from perceptron_scenes.figures.layer.matrices import ROW, Equation, Matrix
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import Layer, Polygons
from perceptron_viz.drawing.motion import clamp, ease, mix
from perceptron_viz.parts.diagram.nodes import NodeDiagram
from perceptron_viz.parts.diagram.wiring import STRUT, Entry
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.text import number_width

_NEURON = (
    "output(@hidden_K) = @activation(@vector_K dot @input + @bias_K)"
    " = @activation({s}) = output({h})"
)
_LINE = {"wide": 0.54, "square": 0.44, "tall": 0.54}


class NeuronEquations(Block):
    """(m, 2) `stops` are the points that they will be shown for."""

    def __init__(self, diagram: NodeDiagram, stops: Array) -> None:
        stage = diagram.stage
        _, s, h = (column.ravel() for column in diagram.values(stops))
        self._equations = [
            Formula(stage, _NEURON.replace("K", str(k + 1)), width=7, tag="equation", s=s, h=h)
            for k in range(len(diagram.weights[0]))
        ]
        self._line = _LINE[stage.shape]
        self.width, self.height = diagram.width, self._line * len(self._equations)

    def show(self, scores: Array, outputs: Array, opacities: Array) -> None:
        middle = self.box.at()[0]
        for row, equation in enumerate(self._equations):
            at = (middle, self.box.top - self._line * (row + 0.5))
            equation.show(at, opacity=opacities[row], s=scores[row], h=outputs[row])


def _phase(progress: float, start: float, end: float) -> float:
    return ease((progress - start) / (end - start))


def _transposing(first: Array, last: Array, progress: float) -> Array:
    """(rows, columns, 2) cells about their centre, on a path on which no two of them meet.

    The rows part, each tips up on end, and then they slide side by side.
    """
    rows, columns = first.mean(axis=1, keepdims=True), last.mean(axis=1, keepdims=True)
    parted = mix(1.0, first.shape[1], _phase(progress, 0, 0.3)) * (1 - _phase(progress, 0.65, 1))
    return floats(
        rows * parted
        + (last - columns) * _phase(progress, 0, 0.3)
        + (first - rows) * (1 - _phase(progress, 0.2, 0.5))
        + columns * _phase(progress, 0.4, 0.75)
    )


class LayerAlgebra(Block):
    """The matrices hold the diagram's numbers for the point x."""

    def __init__(self, diagram: NodeDiagram, x: Array) -> None:
        self.stage = stage = diagram.stage
        self._diagram, self._x = diagram, x
        self._count = len(diagram.weights[0])
        self.width = diagram.width
        self._terms = self._from_diagram()
        letters = stage.words.notation.letters
        renamed = "" if letters["transposed"] == letters["matrix"] else "@transposed = "
        self._columns = self._form("@matrix", "Vx")
        self._rows = self._form(f"{renamed}@matrix^T", "xV")
        self.height = max(self._columns.height, self._rows.height)

    def _from_diagram(self) -> dict[str, list[list[Entry]]]:
        """The diagram's numbers in their places there, as the rows of the column form."""
        diagram, x = self._diagram, self._x
        weights, outputs = diagram.weights[0], diagram.values(x)[-1]
        return {
            "V": [row[:2] for row in weights],
            "b": [[row[2]._replace(text=row[2].text.lstrip("+"))] for row in weights],
            "h": [[diagram.entry(2, row, value)] for row, value in enumerate(outputs)],
            "x": [[diagram.entry(0, row, value)] for row, value in enumerate(x)],
        }

    def _form(self, matrix: str, product: str) -> Equation:
        stage, turned = self.stage, product == "xV"
        size = f"size: #{2.8 if turned else 1.3 * self._count:.1f}em"
        signs = (f"@activation stretch(paren.l, {size})", "+", f"stretch(paren.r, {size})", "=")
        start, plus, close, equals = (Formula(stage, sign, tag="sign") for sign in signs)
        names = {"V": f"vector({matrix})", "x": "@input", "b": "@bias", "h": "output(@hidden)"}
        terms = {}
        for key, rows in self._terms.items():
            widths = np.array([[number_width(stage, e.text, e.size) for e in row] for row in rows])
            name = Formula(stage, f"{names[key]} {STRUT}", tag="term")
            terms[key] = Matrix(widths.T if turned else widths, name)
        return Equation([[start, *product], [plus, "b", close], [equals, "h"]], terms, self.width)

    def place(self, box: Box) -> None:
        """The diagram must be in its place already."""
        self.box, self._terms = box, self._from_diagram()
        self._columns.place(box)
        self._rows.place(box)
        self._cells = {
            key: (self._columns.cells(key), self._rows.cells(key).transpose(1, 0, 2))
            for key in self._terms
        }

    def show(
        self, signs: tuple[float, float], stacked: float, answered: Array, turned: float
    ) -> None:
        """`signs` are the opacities of the two forms' signs and brackets.

        The rest run evenly: the numbers' flight from the diagram, each output's, and the turn.
        """
        self._show_form(self._columns, signs[0])
        self._show_form(self._rows, signs[1])
        by_row = stacked * (self._count + 1) - np.arange(self._count + 1)
        flown = {"V": by_row, "b": by_row, "x": by_row[[-1, -1]], "h": answered}
        for key in self._terms:
            # The outputs sit the turn out, which leaves the matrix room for it.
            with self.stage.faded(sum(signs) if key == "h" else 1):
                self._show_term(key, tuple(map(clamp, flown[key].tolist())), turned)

    @cached_marks
    def _show_form(self, form: Equation, opacity: float) -> None:
        form.show(self.stage, opacity)

    @cached_marks
    def _show_term(self, key: str, flown: tuple[float, ...], turned: float) -> None:
        cells = self._turning(key, turned)
        for row, column in np.ndindex(cells.shape[:2]):
            source = self._terms[key][row][column]
            entry = source._replace(at=cells[row, column], tag=f"matrix {key}")
            entry.fly(self.stage, source.at, flown[row])

    def _turning(self, key: str, turned: float) -> Array:
        """First the terms change places, and the vectors lie down. Then the matrix transposes."""
        first, last = self._cells[key]
        if turned <= 0:
            return first
        if key == "h":
            return first if turned < 0.5 else last
        start, end = first.mean(axis=(0, 1)), last.mean(axis=(0, 1))
        moved = _phase(turned, 0.08, 0.48)
        centre = mix(start, end, moved)
        if key == "x":
            centre[1] += 1.1 * np.sin(np.pi * moved)
        progress = (turned - 0.45) / 0.47 if key == "V" else 0.4 + 0.6 * (turned - 0.05) / 0.4
        return floats(centre + _transposing(first - start, last - end, progress))

    def highlight(self, row: int, opacity: float) -> None:
        """One neuron's row of the column form, and the point that it multiplies."""
        if opacity <= 0:
            return
        boxes = self._columns.boxes
        bands = [boxes["x"]]
        for key in "Vbh":
            top = boxes[key].top - ROW * row
            bands.append(boxes[key]._replace(top=top, bottom=top - ROW))
        corners, ink = np.array([band.corners for band in bands]), self.stage.theme.ink
        self.stage.draw(Polygons(corners, ink, opacity=0.13 * opacity, layer=Layer.GUIDE))
