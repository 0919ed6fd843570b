"""A neuron's arithmetic for one point, written out a line at a time."""

from typing import Any

import numpy as np

from perceptron_core.geometry import scores
from perceptron_core.types import Array, Line
from perceptron_viz.drawing.box import LEFT, RIGHT, Box
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.diagram.wiring import STRUT
from perceptron_viz.parts.formula import Formula

_ROW = 0.52
_LINES = (
    ("@vector dot @input", "= vector({v1}) times {x1} vector({v2:+}) times {x2}"),
    ("", "= best({first}) best({second:+}) = {dot}"),
    ("@score", "= @vector dot @input + @bias = {dot} bias({b:+}) = {s}"),
)


class Working(Block):
    """`points` (m, 2) are those that it will be shown for. A square frame has no room for it."""

    def __init__(self, stage: Stage, line: Line, points: Array) -> None:
        self.stage, self._line = stage, line
        lines = _LINES if stage.shape != "square" else ()
        self._names = [Formula(stage, f"{name} {STRUT}") if name else None for name, _ in lines]
        self._still, self._moving = (
            [
                Formula(stage, f"{maths} {STRUT}", width=6.1, tag=f"working {index}", **numbers)
                for index, (_, maths) in enumerate(lines)
            ]
            for numbers in (self._numbers(points[:1]), self._numbers(points))
        )
        self._indent = 3 * stage.text_size(0.3)
        self.width = self._indent + max((maths.width for maths in self._moving), default=0)
        self.height = _ROW * len(lines)

    def _numbers(self, points: Array) -> dict[str, Any]:
        v, b = self._line
        (x1, x2), (first, second) = points.T, (points * v).T
        given, dot = {"v1": v[0], "v2": v[1], "b": b, "x1": x1, "x2": x2}, scores(points, v)
        return given | {"first": first, "second": second, "dot": dot, "s": dot + b}

    @cached_marks
    def show(self, x: tuple[float, ...], opacities: tuple[float, ...], *, moving: bool) -> None:
        """The products, their sum and the score, each at its own opacity.

        Until it is `moving`, x is the first point, and no room is kept for other points' signs.
        """
        rows = zip(self._names, self._moving if moving else self._still, opacities, strict=False)
        box, numbers = Box.sized(self.width, self.height, self.box.at()), self._numbers(np.array(x))
        for index, (name, maths, opacity) in enumerate(rows):
            at = np.array([box.left + self._indent, box.top - _ROW * (index + 0.5)])
            maths.show(at, LEFT, opacity=opacity, **numbers)
            if name:
                name.show(at - (0.1, 0), RIGHT, opacity=opacity)
