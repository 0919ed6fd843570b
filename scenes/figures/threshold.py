"""The perceptron's three parts, named one after another."""

from collections.abc import Sequence

import numpy as np

from perceptron_core.geometry import perpendicular, unit
from perceptron_core.types import Line
from perceptron_viz.drawing.box import BOTTOM, TOP, Box
from perceptron_viz.drawing.layout import Column
from perceptron_viz.drawing.marks import Rank
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plane import Plane

PARTS = {
    "vector": 'vector(@"vector-name") space @vector = vector(({v}))',
    "bias": 'bias(@"bias-name") space @bias = bias({b})',
    "activation": 'output(@"activation-name") space @activation = output(@"step-name")',
}
_TICK_ROOM, _NUMBER_ROOM = 0.15, 0.5
"""What the ruler takes to its left and to its right, in stage units."""


class Anatomy(Column):
    def __init__(self, stage: Stage, line: Line) -> None:
        self._line = line
        self._rows = [
            Formula(stage, maths, size=0.4, tag=row, v=[line.vector], b=line.bias)
            for row, maths in PARTS.items()
        ]
        self._outputs = {
            label: Formula(
                stage, f"@activation = {output}", stage.theme.output, LARGE, tag=f"side {output}"
            )
            for label, output in ((-1, 0), (1, 1))
        }
        super().__init__(*self._rows, gap=0.1 if stage.shape == "square" else 0.2)

    def show(self, opacities: Sequence[float]) -> None:
        for row, opacity in zip(self._rows, opacities, strict=True):
            row.show(opacity=opacity)

    def show_outputs(self, plane: Plane, opacity: float) -> None:
        """What the step gives on each side, deep in it: off the ruler, by choice in a corner."""
        vector, bias = self._line
        if opacity <= 0:
            return
        for label, text in self._outputs.items():
            room = plane.box.inset(0.5).trimmed(*[text.width / 2, text.height / 2] * 2)
            spots = np.vstack([room.corners, room.at(TOP), room.at(BOTTOM)])
            extent = Box.sized(text.width, text.height, (0, 0)).corners
            covered = plane.from_stage(spots[:, None] + extent)
            depths = (label * (covered @ vector + bias)).min(axis=1)
            across = covered @ perpendicular(unit(vector)) * plane.scale
            is_clear = (across.min(axis=1) > _TICK_ROOM) | (across.max(axis=1) < -_NUMBER_ROOM)
            best = np.lexsort((depths, np.arange(len(spots)) < 4, is_clear, depths > 0))[-1]
            if depths[best] > 0:
                text.show(spots[best], opacity=opacity, rank=Rank.LABEL)
