"""A small graph with axes of its own."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import RIGHT, TOP, Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import HAIR, MEDIUM, Dots, Layer, Lines, Rank
from perceptron_viz.drawing.stage import SMALL, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.text import Label, number_width, show_number
from perceptron_viz.words.numbers import multiples, round_steps, tick_label

_GUTTER = 0.09
_MARGIN = 0.14
"""Room around the axes for a marker that sits on their edge."""


class Plot(Block):
    """It stands in the panel, or wherever `place` puts it. `area` is the part inside the axes.

    `counts` names the axes ("x", "y" or "xy") whose ticks must be whole numbers. `x_ticks` gives
    that axis words of its own. With `y_powers`, y is a logarithm, and its ticks read 10^y.
    """

    stretches = True

    def __init__(
        self,
        stage: Stage,
        x_range: tuple[float, float],
        y_range: tuple[float, float],
        x_name: str = "",
        y_name: str = "",
        *,
        y_colour: Colour | None = None,
        counts: str = "",
        x_ticks: Mapping[float, str] | None = None,
        size: tuple[float, float] = (3.7, 2.1),
        y_powers: bool = False,
    ) -> None:
        self.stage = stage
        self.width, self.height = size
        (left, right), (bottom, top) = x_range, y_range
        self.window = Box(
            left, bottom, right if right > left else left + 1, top if top > bottom else bottom + 1
        )
        self._counts = counts
        self._y_value = (lambda y: 10.0**y) if y_powers else float
        muted = stage.theme.muted
        self._x_name = Label(stage, x_name, muted, SMALL, width=self.width) if x_name else None
        self._y_name = (
            Label(stage, y_name, y_colour or muted, SMALL, width=self.width) if y_name else None
        )
        self._x_words = {x: Label(stage, word, muted, SMALL) for x, word in (x_ticks or {}).items()}

    def place(self, box: Box) -> None:
        self.box = box
        line = self.stage.text_size(SMALL) + _GUTTER
        self.area = box.trimmed(
            bottom=line * (1 + bool(self._x_name)), top=line * bool(self._y_name) + _MARGIN
        )
        self._ys = self._ticks("y", self.window[1::2], 0.48 / self.area.height)
        labels = (tick_label(self._y_value(y)) for y in self._ys)
        widest = max((number_width(self.stage, label) for label in labels), default=0)
        last = number_width(self.stage, tick_label(round_steps(self.window.width)[0]))
        self.area = self.area.trimmed(left=widest + _GUTTER, right=max(0.25, last / 2))
        self._xs = list(self._x_words) or self._ticks(
            "x", self.window[::2], (last + 0.4) / self.area.width
        )

    def _ticks(self, axis: str, ends: tuple[float, ...], share: float) -> list[float]:
        least = max(min(share, 0.5) * (ends[1] - ends[0]), axis in self._counts)
        ticks: list[float] = multiples(round_steps(least)[0], *ends).tolist()
        return ticks

    def to_stage(self, points: ArrayLike) -> Array:
        """(..., 2) points of the graph, on the stage."""
        area, window = self.area, self.window
        stretch = np.array([area.width / window.width, area.height / window.height])
        return floats((floats(points) - window[:2]) * stretch + area[:2])

    @cached_property
    def _frame(self) -> list[Lines]:
        left, bottom, right, top = self.window
        quiet = self.stage.theme.quiet
        grid = self.to_stage(np.reshape([[(left, y), (right, y)] for y in self._ys], (-1, 2, 2)))
        feet = self.to_stage(np.reshape([(x, bottom) for x in self._xs], (-1, 1, 2)))
        axes = self.to_stage([(left, top), (left, bottom), (right, bottom)])
        return [
            Lines(grid, quiet(0.15), HAIR, layer=Layer.GRID),
            Lines(feet - np.array([(0, 0), (0, 0.05)]), quiet(0.55), 1.4 * HAIR, layer=Layer.GRID),
            Lines(axes, quiet(0.55), 1.4 * HAIR, layer=Layer.GRID),
        ]

    def show(self, *, opacity: float = 1.0) -> None:
        """The axes, with their numbers and names."""
        if opacity <= 0:
            return
        stage, area = self.stage, self.area
        with stage.faded(opacity):
            stage.draw(*self._frame)
            for x in self._xs:
                at = (self.to_stage((x, 0))[0], area.bottom - _GUTTER)
                if self._x_words:
                    self._x_words[x].show(at, TOP, rank=Rank.TICK)
                else:
                    self._show_number(x, at, TOP)
            for y in self._ys:
                at = (area.left - _GUTTER, self.to_stage((0, y))[1])
                self._show_number(self._y_value(y), at, RIGHT)
            if self._x_name:
                self._x_name.show(self.box.at((1, -1)), (1, -1))
            if self._y_name:
                self._y_name.show(self.box.at((-1, 1)), (-1, 1))

    def _show_number(
        self, value: float, at: tuple[float, float], anchor: tuple[float, float]
    ) -> None:
        show_number(
            *(self.stage, tick_label(value), at, anchor, self.stage.theme.quiet(0.85)),
            halo=False,
            layer=Layer.GRID,
            tag="plot number",
        )

    def curve(
        self,
        x: ArrayLike,
        y: ArrayLike,
        colour: Colour,
        width: float = MEDIUM,
        dash: tuple[float, ...] = (),
        *,
        upto: float | None = None,
        opacity: float = 1.0,
        tag: str = "curve",
    ) -> None:
        """The graph of (m,) `y` against rising `x`, traced as far as `upto`."""
        points = np.column_stack([x, y]).astype(float)
        if upto is not None:
            end = (min(upto, points[-1, 0]), np.interp(upto, points[:, 0], points[:, 1]))
            points = np.vstack([points[points[:, 0] < upto], end])
        clip = self.area.inset(-width)
        self.stage.draw(
            Lines(self.to_stage(points), colour, width, dash, opacity=opacity, clip=clip, tag=tag)
        )

    def dot(
        self, x: float, y: float, colour: Colour, *, opacity: float = 1.0, tag: str = "plot dot"
    ) -> None:
        self.stage.draw(Dots(self.to_stage([(x, y)]), colour, 0.07, opacity=opacity, tag=tag))
