"""An axis: a scale laid along a line, with its ticks, their numbers and a name."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import THIN, Layer, Lines
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.scale import Scale, Tick
from perceptron_viz.parts.text import Label, beside, show_number


class Surface(Protocol):
    """A `Plane` or a `View3D`."""

    @property
    def lines(self) -> Callable[..., None]: ...

    def to_stage(self, points: ArrayLike) -> Array: ...


class Axis:
    """The scale runs from `start` to `start + along`. `outward` points to the side with numbers.

    These are in the coordinates of `on`, or else the stage's. `outward` is a stage unit long.
    """

    def __init__(
        self,
        stage: Stage,
        scale: Scale,
        start: ArrayLike,
        along: ArrayLike,
        outward: ArrayLike,
        on: Surface | None = None,
    ) -> None:
        self.stage, self.scale, self._on = stage, scale, on
        self._start, self._along, self._outward = floats(start), floats(along), floats(outward)

    def places(self, values: ArrayLike) -> Array:
        """(k, 2) points of the line, for (k,) values."""
        return floats(self._start + self.scale.shares(values)[:, None] * self._along)

    def _across(self, ticks: Sequence[Tick], reach: tuple[float, float]) -> Array:
        """(k, 2, 2): a stroke through each tick's place, from one distance outward to another."""
        places = self.places([tick.value for tick in ticks])
        return floats(places[:, None] + np.outer(reach, self._outward))

    def show_ticks(
        self,
        ticks: Sequence[Tick],
        reach: tuple[float, float],
        colour: Colour,
        width: float = THIN,
        **style: Any,
    ) -> None:
        """Strokes between two distances outward, styled as `Lines`. Long ones make a grid."""
        for opacity in sorted({tick.opacity for tick in ticks}):
            strokes = self._across([tick for tick in ticks if tick.opacity == opacity], reach)
            if self._on:
                self._on.lines(strokes, colour, width, opacity=opacity, **style)
            else:
                self.stage.draw(Lines(strokes, colour, width, opacity=opacity, **style))

    def show_numbers(
        self, ticks: Sequence[Tick], gap: float, colour: Colour | None = None, **style: Any
    ) -> None:
        """Upright, `gap` from the line, styled as by `show_number`. With no colour, quietly."""
        stage = self.stage
        if colour is None:
            colour, style = stage.theme.quiet(0.85), {"halo": False, "layer": Layer.GRID} | style
        strokes = self._across(ticks, (0, 0.1))
        strokes = self._on.to_stage(strokes) if self._on else strokes
        sides = strokes[:, 1] - strokes[:, 0]
        sides /= np.maximum(np.hypot(*sides.T), 1e-12)[:, None]
        for tick, at, side in zip(ticks, strokes[:, 0] + gap * sides, sides.tolist(), strict=True):
            show_number(stage, tick.label, at, beside(side), colour, opacity=tick.opacity, **style)

    def show_name(self, name: Label, room: Box) -> None:
        """In the corner of `room` that is at the high end, on the side with the numbers."""
        corner = np.sign(self._along / np.hypot(*self._along) + self._outward)
        name.show(room.at(corner), corner)


def box_axes(stage: Stage, box: Box, x: Scale, y: Scale) -> tuple[Axis, Axis]:
    """The axes along the bottom and the left of a box on the stage."""
    return (
        Axis(stage, x, box[:2], (box.width, 0), (0, -1)),
        Axis(stage, y, box[:2], (0, box.height), (-1, 0)),
    )
