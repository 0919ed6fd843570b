"""The perceptron's formula, with its three parts named one after another."""

import numpy as np

from perceptron_core.geometry import perpendicular, unit
from perceptron_core.types import Line
from perceptron_viz.drawing.box import BOTTOM, TOP, Box
from perceptron_viz.drawing.layout import Column
from perceptron_viz.drawing.marks import Rank
from perceptron_viz.drawing.motion import ease
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plane import Plane

_PARTS = (
    ("vector", 'vector("vector") space v = vector(({v}))'),
    ("bias", 'bias("bias") space b = bias({b})'),
    ("activation", 'output("activation") space output(g) = output("step")'),
)
_STARTS = (0.05, 0.22, 0.42, 0.62)
_FADE = 0.08
_TICK_ROOM, _NUMBER_ROOM = 0.15, 0.5
"""What the ruler takes to its left and to its right, in stage units."""


class Anatomy(Column):
    """`progress` is the linear progress of the naming."""

    def __init__(self, stage: Stage, line: Line) -> None:
        self._line = line
        self._rows = [
            Formula(stage, "output(g) thin (v dot x + b)", size=LARGE, tag="perceptron"),
            *(Formula(stage, text, tag=tag, v=[line.vector], b=line.bias) for tag, text in _PARTS),
        ]
        self._outputs = {
            label: Formula(stage, f"g = {output}", stage.theme.output, LARGE, tag=f"side {output}")
            for label, output in ((-1, 0), (1, 1))
        }
        super().__init__(*self._rows, gap=0.1 if stage.shape == "square" else 0.2)

    def show(self, progress: float) -> None:
        for row, start in zip(self._rows, _STARTS, strict=True):
            row.show(opacity=ease((progress - start) / _FADE))

    def show_outputs(self, plane: Plane, progress: float) -> None:
        """What the step gives on each side, deep in it: off the ruler, by choice in a corner."""
        (vector, bias), opacity = self._line, ease((progress - _STARTS[-1]) / _FADE)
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
