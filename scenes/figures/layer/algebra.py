"""A layer written out: one row's arithmetic, g(Vx + b), and the row form g(xW + b)."""

from itertools import product

import numpy as np

from perceptron_core import network
from perceptron_core.geometry import perpendicular
from perceptron_core.types import Array, floats
from perceptron_scenes.figures.layer.matrices import ROW, Equation, Matrix
from perceptron_scenes.figures.layer.rulers import vector_name
from perceptron_scenes.figures.layer.wires import Wires
from perceptron_viz.drawing.box import RIGHT, TOP, Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import Layer, Polygons, Rank
from perceptron_viz.drawing.motion import clamp, ease, mix
from perceptron_viz.drawing.stage import HUGE, LARGE
from perceptron_viz.parts.brace import show_brackets
from perceptron_viz.parts.diagram.wiring import STRUT, Entry
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.text import number_width
from perceptron_viz.words.numbers import equals_sign

_WORKING = "{v1} times {x1:()} {v2:+} times {x2:()} {b:+} EQUALS {s}"
_SUMMARIES = (
    "output(@hidden) = @activation(@matrix @input + @bias)",
    "output(@hidden) = @activation(@input @transposed + @bias)",
)
_SIZES = (0.52, 0.46, 0.41, 0.37, 0.33, 0.3)


def _phase(progress: float, start: float, end: float) -> float:
    return ease((progress - start) / (end - start))


def _transposing(first: Array, last: Array, progress: float) -> Array:
    """(rows, columns, 2) cells about their centre. Two that change places pass side by side."""
    swing = perpendicular(last - first) * np.sin(np.pi * progress) * (min(first.shape[:2]) > 1)
    return floats(mix(first, last, progress) + 0.22 * swing)


class Lines(Block):
    """One line under the matrices: a row's arithmetic, or a form in letters."""

    def __init__(self, diagram: Wires, layer: network.Layer, x: Array) -> None:
        stage, self.width = diagram.stage, diagram.width
        self.height = 0.6 if stage.shape == "square" else 0.9
        self._workings = []
        for (v1, v2), b, s, colour in zip(*layer, layer.scores(x), diagram.colours, strict=True):
            values = {"v1": v1, "v2": v2, "x1": x[0], "x2": x[1], "b": b, "s": s}
            maths = _WORKING.replace("EQUALS", equals_sign(list(values.values())))
            self._workings.append(
                Formula(stage, maths, colour, 0.56, width=self.width, tag="working", **values)
            )
        self._summaries = [Formula(stage, maths, size=HUGE, tag="summary") for maths in _SUMMARIES]

    def show(self, rows: Array, columns: float, turned: float) -> None:
        """The opacities of each row's arithmetic, of the column form, and of the row form."""
        texts = self._workings + self._summaries
        for text, opacity in zip(texts, [*rows, columns, turned], strict=True):
            text.show(self.box.at(), opacity=opacity)


class LayerAlgebra(Block):
    """The matrices hold the diagram's numbers for the point x."""

    def __init__(self, diagram: Wires, x: Array) -> None:
        self.stage = stage = diagram.stage
        self._diagram, self._x, self._colours = diagram, x, diagram.colours
        self._count, self.width = len(self._colours), diagram.width
        self._terms = self._from_diagram()
        self._columns, self._size = self._form("Vx")
        self._rows, self._row_size = self._form("xV")
        self.height = self._columns.height
        letters = stage.words.notation.letters
        renamed = "" if letters["transposed"] == letters["matrix"] else "@transposed = "
        names = {"V": "@matrix", "x": "@input", "b": "@bias", "h": "output(@hidden)"}
        self._term_names = {
            key: Formula(stage, f"{maths} {STRUT}", size=LARGE, tag="term")
            for key, maths in (names | {"W": f"{renamed}@matrix^T"}).items()
        }
        self._names = [
            Formula(stage, vector_name(stage, row), colour, LARGE, tag="row name")
            for row, colour in enumerate(self._colours)
        ]

    def _from_diagram(self) -> dict[str, list[list[Entry]]]:
        """The diagram's numbers in their places there, as the rows of the column form."""
        diagram, x = self._diagram, self._x
        weights, outputs = diagram.weights[0], diagram.values(x)[-1]
        return {
            "V": [row[:2] for row in weights],
            "b": [[row[2]._replace(text=row[2].text.lstrip("+"))] for row in weights],
            "h": [
                [diagram.entry(2, row, value)._replace(colour=weights[row][0].colour)]
                for row, value in enumerate(outputs)
            ],
            "x": [[diagram.entry(0, row, value)] for row, value in enumerate(x)],
        }

    def _form(self, product: str) -> tuple[Equation, float]:
        """An equation, and the size of its numbers: the largest at which it breaks least."""
        stage, turned = self.stage, product == "xV"
        tall = f"size: #{1.4 * (2 if turned else self._count):.1f}em"
        signs = (f"@activation stretch(paren.l, {tall})", "+", f"stretch(paren.r, {tall})", "=")
        start, plus, close, equals = (Formula(stage, s, size=LARGE, tag="sign") for s in signs)
        groups: list[list[Formula | str]] = [[start, *product], [plus, "b", close], [equals, "h"]]
        forms = []
        for size in _SIZES:
            terms = {}
            for key, rows in self._terms.items():
                widths = np.array([[number_width(stage, e.text, size) for e in r] for r in rows])
                terms[key] = Matrix(widths.T if turned else widths)
            forms.append((Equation(groups, terms, self.width), size))
        return min(forms, key=lambda form: (len(form[0].lines), -len(form[0].lines[0])))

    def take_row_form(self) -> None:
        """From here on, ask the panel for the height that the row form needs."""
        self.height = max(self.height, self._rows.height)

    def place(self, box: Box) -> None:
        self.box = box
        self._columns.place(box)
        self._rows.place(box)
        self._cells = {
            key: (self._columns.cells(key), self._rows.cells(key).transpose(1, 0, 2))
            for key in self._terms
        }

    def show_frames(
        self, matrix: float, rest: float, left: float, turned: float, arrived: float
    ) -> None:
        """All but the numbers: V's and b's brackets, and then the `rest`.

        The column form's signs have `left` before it is `turned`, and the row form's then arrive.
        """
        if matrix <= 0:
            return
        self._columns.show_signs(ease(2 * rest - 1) * (1 - left))
        self._rows.show_signs(arrived)
        for key, opacity in {"V": matrix, "b": matrix, "x": rest, "h": rest}.items():
            box = self._round(key, turned)
            show_brackets(self.stage, box, self.stage.theme.muted, opacity)
            below = (box.at()[0], box.bottom - 0.08)
            shown = opacity * (1 - left + arrived)
            name = self._term_names["W" if key == "V" and arrived else key]
            name.show(below, TOP, opacity=shown, rank=Rank.NAME)
        for name, cells in zip(self._names, self._cells["V"][0], strict=True):
            at = (self._columns.boxes["V"].left - 0.15, cells[0, 1])
            name.show(at, RIGHT, opacity=matrix * clamp(1 - 2 * rest))

    def _round(self, key: str, turned: float) -> Box:
        """The box of a term's brackets, which keeps round its numbers as they move."""
        first, last = (
            np.subtract(form.boxes[key], Box.around(cells.reshape(-1, 2)))
            for form, cells in zip((self._columns, self._rows), self._cells[key], strict=True)
        )
        now = Box.around(self._turning(key, turned).reshape(-1, 2))
        return Box(*(now + mix(first, last, turned)).tolist())

    def show_numbers(
        self, tips: Array, flown: Array, point: float, answered: Array, turned: float, focus: Array
    ) -> None:
        """Each row of V has `flown` that far from its (2, 2) `tips`, and its bias from the diagram.

        `point` is the opacity of x, and `answered` that of each output.
        """
        if not flown.any():
            return
        size = round(mix(self._size, self._row_size, ease(turned)), 2)
        starts = {"V": tips, "b": np.array([[row[2].at] for row in self._diagram.weights[0]])}
        for key, terms in self._terms.items():
            cells = self._turning(key, turned)
            for row, column in product(range(len(cells)), range(cells.shape[1])):
                at, tag = cells[row, column], f"matrix {key}"
                entry = terms[row][column]._replace(at=at, tag=tag, size=size)
                if 0 < turned < 1:
                    entry.show(self.stage, halo=True)
                elif key == "x":
                    entry.show(self.stage, point)
                elif key == "h":
                    entry.show(self.stage, clamp(answered[row]) * focus[row])
                else:
                    with self.stage.faded(focus[row]):
                        entry.fly(self.stage, starts[key][row, column], flown[row])

    def _turning(self, key: str, turned: float) -> Array:
        """First x lies down and hops over the matrix. Then the other terms turn."""
        first, last = self._cells[key]
        if turned <= 0:
            return first
        start, end = first.mean(axis=(0, 1)), last.mean(axis=(0, 1))
        swapped, rest = _phase(turned, 0.18, 0.45), _phase(turned, 0.5, 1)
        # The outputs have furthest to go, and set off downwards first.
        shares = {"x": (swapped, rest), "V": (swapped, rest), "h": (rest, _phase(turned, 0.2, 0.6))}
        centre = start + (end - start) * shares.get(key, (rest, rest))
        if key == "x":
            rest = _phase(turned, 0, 0.2)
            centre[1] += (rest - _phase(turned, 0.43, 0.6)) * (ROW * self._count / 2 + 0.42)
        return floats(centre + _transposing(first - start, last - end, rest))

    def show_bands(self, stacked: Array, multiplied: Array) -> None:
        """Light each neuron's row as it is stacked; and as it is multiplied, x and its output."""
        if not (stacked + multiplied).any():
            return
        boxes = self._columns.boxes
        for row, colour in enumerate(self._colours):
            for key in "Vbxh":
                band, lit = boxes[key], multiplied[row] + stacked[row] * (key in "Vb")
                if key != "x":
                    band = band._replace(
                        top=band.top - ROW * row, bottom=band.top - ROW * (row + 1)
                    )
                self.stage.draw(
                    Polygons(
                        band.corners, colour, opacity=0.16 * lit, layer=Layer.GUIDE, tag="band"
                    )
                )
