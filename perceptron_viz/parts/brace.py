"""The brace: an arrow beside a ruler that measures a slide or a length along it, and names it."""

import numpy as np

from perceptron_core.geometry import length, perpendicular, unit
from perceptron_core.types import Array
from perceptron_viz.drawing.box import Box, Point
from perceptron_viz.drawing.marks import MEDIUM, THIN, Lines
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.canvas import FlatCanvas
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.placing import clearest

_NAME_GAP, _SERIF = 0.12, 0.08
_SHARES = (0.5, 0.35, 0.65, 0.2, 0.8, 0.0, 1.0)


class Brace:
    """It lies `aside` stage units to the ruler's left, tied to it by `guides`. `name` is maths."""

    def __init__(
        self,
        canvas: FlatCanvas,
        name: str,
        tag: str = "shift",
        colour: Colour | None = None,
        size: float = LARGE,
        *,
        aside: float = 0.7,
        guides: bool = True,
    ) -> None:
        self._canvas, self._tag, self._aside, self._guides = canvas, tag, aside, guides
        self._colour = colour or canvas.stage.theme.bias
        self._name = (
            Formula(canvas.stage, name, self._colour, size, tag=f"{tag} name") if name else None
        )
        self.share = 0.5
        """How far along the arrow its name stands."""

    def avoid(self, points: Array, vector: Array, start: Array, end: Array) -> None:
        """Put the name where it hides the fewest (n, 2) points when the arrow rests there."""
        assert self._name
        left, at = perpendicular(unit(vector)), start + np.outer(_SHARES, end - start)
        gap = self._aside + _NAME_GAP
        self.share = _SHARES[clearest(self._canvas, self._name, at, left, gap, points)]

    def show(
        self, vector: Point, start: Point, end: Point, *, opacity: float = 1.0, name: float = 1.0
    ) -> None:
        """From one point to another of the ruler that runs along `vector`. `name` is an opacity."""
        canvas, left, ends = self._canvas, perpendicular(unit(vector)), np.array([start, end])
        moved = ends + self._aside * left / canvas.scale
        tail, tip = canvas.to_stage(moved)
        with canvas.stage.faded(opacity * clamp(length(tip - tail) / 0.2)):
            if self._guides:
                canvas.lines(np.stack([ends, moved], axis=1), self._colour, THIN, opacity=0.6)
            show_arrow(
                canvas.stage, tail, tip, self._colour, MEDIUM, clip=canvas.box, tag=self._tag
            )
            if self._name:
                at = mix(moved[0], moved[1], self.share)
                canvas.callout(self._name, at, left, gap=_NAME_GAP, opacity=name)


def show_brackets(stage: Stage, box: Box, colour: Colour, opacity: float = 1.0) -> None:
    """The square ones round a matrix."""
    sides = [
        [(x + serif, box.top), (x, box.top), (x, box.bottom), (x + serif, box.bottom)]
        for x, serif in ((box.left, _SERIF), (box.right, -_SERIF))
    ]
    stage.draw(Lines(np.array(sides), colour, THIN, opacity=opacity, tag="brackets"))
