"""A layer written out: g(Vx + b) with the point as a column, and g(xW + b) with it as a row."""

import math

import numpy as np

from perceptron_core.types import Array
from perceptron_scenes.figures.layer.matrices import ROW, Equation
from perceptron_scenes.figures.layer.turns import in_turn, spotlight
from perceptron_scenes.figures.layer.wires import Wires
from perceptron_viz.drawing.box import TOP, Box
from perceptron_viz.drawing.marks import Layer, Polygons, Rank
from perceptron_viz.drawing.motion import clamp, ease, mix
from perceptron_viz.parts.brace import show_brackets
from perceptron_viz.parts.diagram.wiring import STRUT
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.text import number_width
from perceptron_viz.words.numbers import equals_sign

_WORKING = "@activation({v1} times {x1:()} {v2:+} times {x2:()} {b:+}) EQUALS {h:.2}"
_NAMES = {"V": "@matrix", "W": "@transposed", "x": "@input", "b": "@bias", "h": "output(@hidden)"}
_SIGNS = {
    "g": "@activation lr(\\(, size: #2.4em)",
    "+": "+",
    ")": "lr(\\), size: #2.4em)",
    "=": "=",
}
_BELOW = 1.2
"""The room for the working."""


class LayerAlgebra:
    """The matrices hold the diagram's numbers for the point x. They are first stacked in `box`."""

    def __init__(self, diagram: Wires, x: Array, box: Box) -> None:
        self.stage = stage = diagram.stage
        self._diagram, area = diagram, stage.area.inset(0.05)
        weights, values = diagram.weights[0], diagram.values(x)
        outputs = enumerate(zip(values[2], diagram.colours, strict=True))
        self._terms = {
            "V": [row[:2] for row in weights],
            "x": [[diagram.entry(0, row, value)] for row, value in enumerate(x)],
            "b": [[row[2]._replace(text=row[2].text.lstrip("+"))] for row in weights],
            "h": [[diagram.entry(2, row, h)._replace(colour=own)] for row, (h, own) in outputs],
        }
        across = {
            key: np.array([[number_width(stage, entry.text, 1) for entry in row] for row in rows])
            for key, rows in self._terms.items()
        }
        turned = {key.replace("V", "W"): widths.T for key, widths in across.items()}
        signs = {"g": 1.2, "+": 0.7, ")": 0.5, "=": 0.7}
        for size in np.linspace(0.62, 0.26, 19).tolist():
            self._columns = Equation(["gVx", "+b)", "=h"], {**across, **signs}, size, area.width)
            self._rows = Equation(["gxW", "+b)"], {**turned, **signs}, size, area.width)
            height = self._columns.height + self._rows.height
            if (
                height <= area.height
                and len(self._columns.lines) <= 1 + (stage.shape == "tall")
                and self._columns.lines[0] != "gVx"
            ):
                break
        self._size, self._gap = size, min(0.9, (area.height - height) / 3)
        self._stack = Equation(["V b"], {**across, " ": 0.1}, size, math.inf)
        self._stack.place(box.at())
        self._rows.place(area.at() - (0, (self._columns.height + self._gap) / 2))
        self._names, self._signs = (
            {key: Formula(stage, maths + strut, size=size, tag=tag) for key, maths in texts.items()}
            for texts, strut, tag in ((_NAMES, " " + STRUT, "term"), (_SIGNS, "", "sign"))
        )
        (v1, v2), b, h = diagram.layer.vectors[0], diagram.layer.biases[0], values[2][0]
        numbers = {"v1": v1, "v2": v2, "x1": x[0], "x2": x[1], "b": b, "h": h}
        maths = _WORKING.replace("EQUALS", equals_sign(list(numbers.values())))
        self._working = Formula(
            stage, maths, diagram.colours[0], size, width=area.width, tag="working", **numbers
        )

    def arrange(self, centred: float, raised: float) -> None:
        """The stack is `centred` in its equation, which is `raised` to make room for the other."""
        self._centred, self._raised = centred, raised
        up = mix(_BELOW, self._rows.height + self._gap, raised) / 2
        self._columns.place(self.stage.area.at() + np.array([0, up]))

    def _show_frame(self, key: str, box: Box, opacity: float) -> None:
        if key in self._signs:
            self._signs[key].show(box.at(), opacity=opacity, rank=Rank.NAME)
            return
        show_brackets(self.stage, box, self.stage.theme.muted, opacity)
        self._names[key].show(
            (box.at()[0], box.bottom - 0.06), TOP, opacity=opacity, rank=Rank.NAME
        )

    def _show_row(
        self, key: str, row: int, starts: Array, ends: Array, flown: float, tag: str = ""
    ) -> None:
        for entry, start, end in zip(self._terms[key][row], starts, ends, strict=True):
            entry = entry._replace(at=end, tag=f"matrix {tag or key}", size=self._size)
            entry.fly(self.stage, start, flown)

    def show_stack(self, flown: Array) -> None:
        """Each neuron's numbers have `flown` that far from its wires."""
        for key, own in (("V", slice(2)), ("b", slice(2, 3))):
            forms = self._stack, self._columns
            first, last = (np.array(form.boxes[key]) for form in forms)
            self._show_frame(key, Box(*mix(first, last, self._centred)), 1)
            cells = mix(forms[0].cells(key), forms[1].cells(key), self._centred)
            for row, weights in enumerate(self._diagram.weights[0]):
                starts = np.array([entry.at for entry in weights[own]])
                self._show_row(key, row, starts, cells[row], flown[row])

    def show_product(self, opacity: float, worked: Array) -> None:
        """The rest of the equation. A row is lit while it is `worked`, and the first is written."""
        form, stage = self._columns, self.stage
        for key in "gx+)=h":
            self._show_frame(key, form.boxes[key], opacity)
        for key, shown in (("x", [opacity / 3] * 2), ("h", worked - 0.6)):
            for row, cells in enumerate(form.cells(key)):
                with stage.faded(clamp(3 * shown[row])):
                    self._show_row(key, row, cells, cells, 1)
        for row, lit in enumerate(spotlight(worked)):
            bands = [form.boxes["x"]]
            for box in map(form.boxes.__getitem__, "Vbh"):
                top = box.top - ROW * self._size * row
                bands.append(box._replace(top=top, bottom=top - ROW * self._size))
            corners, colour = np.array([band.corners for band in bands]), self._diagram.colours[row]
            stage.draw(Polygons(corners, colour, opacity=0.2 * lit, layer=Layer.GUIDE, tag="band"))
        below = stage.area.at() - (0, form.height / 2 + 0.3)
        self._working.show(below, opacity=ease(5 * worked[0] - 1) * clamp(1 - 4 * self._raised))

    def show_row_form(self, turned: float) -> None:
        """A copy of each matrix in turn goes down to the other equation, its rows as columns."""
        for key, box in self._rows.boxes.items():
            self._show_frame(key, box, clamp(8 * turned))
        for key, tag, own in zip("xVb", ("x row", "W", "b row"), in_turn(turned, 3), strict=True):
            starts, ends = self._columns.cells(key), self._rows.cells(key.replace("V", "W"))
            for row, flown in enumerate(np.clip(2 * own - np.linspace(0, 1, len(starts)), 0, 1)):
                self._show_row(key, row, starts[row], ends[:, row], flown, tag)
