"""A layer's numbers as matrices: g(Vx + b), which can turn into the row form g(xW + b)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from perceptron_core.types import Array
from perceptron_viz.drawing.box import CENTRE, TOP, Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import THIN, Layer, Lines, Polygons, Rank
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.text import number_width
from perceptron_viz.parts.wiring import STRUT, Entry

_ROW, _PAD, _GAP, _NAME, _SERIF = 0.42, 0.17, 0.11, 0.46, 0.08


def show_brackets(stage: Stage, box: Box, colour: Colour, opacity: float = 1.0) -> None:
    sides = [
        [(x + serif, box.top), (x, box.top), (x, box.bottom), (x + serif, box.bottom)]
        for x, serif in ((box.left, _SERIF), (box.right, -_SERIF))
    ]
    stage.draw(Lines(np.array(sides), colour, THIN, opacity=opacity, tag="brackets"))


class _Matrix(NamedTuple):
    """A term whose (rows, columns) cells each need that much width."""

    widths: Array
    name: Formula

    @property
    def size(self) -> tuple[float, float]:
        return float((self.widths.max(axis=0) + _PAD).sum()) + _GAP, _ROW * len(self.widths)

    def cells(self, box: Box) -> Array:
        """The (rows, columns, 2) centres of the cells."""
        widths = self.widths.max(axis=0) + _PAD
        xs = box.left + _GAP / 2 + np.cumsum(widths) - widths / 2
        ys = box.top - _ROW * (np.arange(len(self.widths)) + 0.5)
        return np.stack(np.meshgrid(xs, ys), axis=-1)


class _Form:
    """Signs and matrices in a row. A group of them that does not fit starts another line."""

    def __init__(
        self, groups: Sequence[Sequence[Formula | str]], terms: dict[str, _Matrix], width: float
    ):
        self.terms = terms
        self.lines: list[list[Formula | str]] = [[]]
        for group in groups:
            if self.lines[-1] and self._width([*self.lines[-1], *group]) > width:
                self.lines.append([])
            self.lines[-1] += group
        self._heights = [max(self._size(item)[1] for item in line) for line in self.lines]
        self.height = sum(self._heights) + _NAME * len(self.lines)

    def _size(self, item: Formula | str) -> tuple[float, float]:
        return self.terms[item].size if isinstance(item, str) else (item.width, _ROW)

    def _width(self, line: Sequence[Formula | str]) -> float:
        return sum(self._size(item)[0] + _GAP for item in line) - _GAP

    def place(self, box: Box) -> None:
        self.boxes: dict[Formula | str, Box] = {}
        top = box.at()[1] + self.height / 2
        for line, height in zip(self.lines, self._heights, strict=True):
            left = box.at()[0] - self._width(line) / 2
            for item in line:
                self.boxes[item] = Box.sized(*self._size(item), (left, top - height / 2), (-1, 0))
                left = self.boxes[item].right + _GAP
            top -= height + _NAME

    def show(self, stage: Stage, opacity: float) -> None:
        """All but the numbers."""
        for item, box in self.boxes.items():
            if isinstance(item, str):
                show_brackets(stage, box, stage.theme.muted, opacity)
                below = (box.at()[0], box.bottom - 0.03)
                self.terms[item].name.show(below, TOP, opacity=opacity, rank=Rank.NAME)
            else:
                item.show(box.at(), CENTRE, opacity=opacity, rank=Rank.NAME)


class LayerMatrices(Block):
    """`terms` holds the widest numbers of "V", "x", "b" and "h", as rows of the column form."""

    def __init__(self, stage: Stage, terms: dict[str, list[list[Entry]]], width: float) -> None:
        self.stage, self.width = stage, width
        widths = {
            key: np.array([[number_width(stage, e.text, e.size) for e in row] for row in rows])
            for key, rows in terms.items()
        }
        stacked, turned = ("W", "W^T") if stage.symbol == "w" else ("V", "W = V^T")

        def form(matrix: str, product: str, turn: bool) -> _Form:
            height = f"size: #{2.8 if turn else 1.3 * len(widths['V'])}em"
            signs = (
                f"output(g) stretch(paren.l, {height})",
                "+",
                f"stretch(paren.r, {height})",
                "=",
            )
            start, plus, close, equals = (Formula(stage, sign, tag="sign") for sign in signs)
            names = {"V": f"vector({matrix})", "x": "x", "b": "b", "h": "output(h)"}
            named = {
                key: _Matrix(
                    cells.T if turn else cells, Formula(stage, f"{names[key]} {STRUT}", tag="term")
                )
                for key, cells in widths.items()
            }
            return _Form([[start, *product], [plus, "b", close], [equals, "h"]], named, width)

        self._columns, self._rows = form(stacked, "Vx", False), form(turned, "xV", True)
        self.height = max(self._columns.height, self._rows.height)

    def place(self, box: Box) -> None:
        self.box = box
        self._columns.place(box)
        self._rows.place(box)

    def show(self, turn: float, opacity: float = 1.0) -> None:
        """The signs, brackets and names. `turn` runs evenly from the column to the row form."""
        self._columns.show(self.stage, opacity * (1 - ease(6 * turn)))
        self._rows.show(self.stage, opacity * ease(6 * turn - 5))

    def cells(self, key: str, turn: float = 0.0) -> Array:
        """Where a term's numbers are, as (rows, columns, 2) of the column form."""
        first, last = (
            form.terms[key].cells(form.boxes[key]) for form in (self._columns, self._rows)
        )
        share = ease(1.3 * turn - 0.15)
        places: Array = mix(first, last.transpose(1, 0, 2), share)
        # The point has to get past the matrix, so it goes over the top.
        return places + (key == "x") * np.array([0, 0.9 * np.sin(np.pi * share)])

    def highlight(self, row: int, opacity: float) -> None:
        """One neuron's row of the column form, and the point that it multiplies."""
        boxes = self._columns.boxes
        bands = [boxes["x"]]
        for key in "Vbh":
            top = boxes[key].top - _ROW * row
            bands.append(boxes[key]._replace(top=top, bottom=top - _ROW))
        corners = np.array([band.corners for band in bands])
        ink = self.stage.theme.ink
        self.stage.draw(Polygons(corners, ink, opacity=0.13 * opacity, layer=Layer.GUIDE))
