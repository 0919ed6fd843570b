"""A small graph with axes of its own."""

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import HAIR, MEDIUM, Dots, Layer, Lines
from perceptron_viz.drawing.stage import SMALL, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.axis import box_axes
from perceptron_viz.parts.scale import Scale, Tick
from perceptron_viz.parts.text import Label, number_width
from perceptron_viz.words.numbers import round_steps, tick_label

GUTTER = 0.09
_MARGIN = 0.14
"""Room around the axes for a marker that sits on their edge."""


class Plot(Block):
    """It stands in the panel, or wherever `place` puts it. `area` is the part inside the axes.

    A range is its two ends, or a `Scale`. Whatever the scales, it is given true values.
    """

    stretches = True

    def __init__(
        self,
        stage: Stage,
        x_range: tuple[float, float] | Scale,
        y_range: tuple[float, float] | Scale,
        x_name: str = "",
        y_name: str = "",
        *,
        y_colour: Colour | None = None,
        size: tuple[float, float] = (3.7, 2.1),
        name_size: float = SMALL,
    ) -> None:
        self.stage = stage
        self.width, self.height = size
        self.x, self.y = _scale(x_range), _scale(y_range)
        muted, self._name_size = stage.theme.muted, name_size
        self._x_name = Label(stage, x_name, muted, name_size, width=self.width) if x_name else None
        self._y_name = (
            Label(stage, y_name, y_colour or muted, name_size, width=self.width) if y_name else None
        )

    @property
    def window(self) -> Box:
        return Box(self.x.low, self.y.low, self.x.high, self.y.high)

    def place(self, box: Box) -> None:
        self.box = box
        line, name = (self.stage.text_size(size) + GUTTER for size in (SMALL, self._name_size))
        self.area = box.trimmed(
            bottom=line + name * bool(self._x_name), top=name * bool(self._y_name) + _MARGIN
        )
        ys = self.y.ticks(min(0.5, 0.48 / self.area.height))
        widest = max((number_width(self.stage, tick.label) for tick in ys), default=0)
        last = number_width(self.stage, tick_label(round_steps(abs(self.window.width))[0]))
        self.area = self.area.trimmed(left=widest + GUTTER, right=max(0.25, last / 2))
        xs = self.x.ticks(min(0.5, (last + 0.4) / self.area.width))
        self._still = self.stage.record(lambda: self.show_axes(xs, ys))

    def to_stage(self, points: ArrayLike) -> Array:
        """(..., 2) points of the graph, on the stage."""
        points, area = floats(points), self.area
        shares = np.stack([self.x.shares(points[..., 0]), self.y.shares(points[..., 1])], axis=-1)
        return floats(shares * (area.width, area.height) + area[:2])

    def show(self, *, opacity: float = 1.0) -> None:
        """The axes, with their numbers and names."""
        with self.stage.faded(opacity):
            self.stage.draw(*self._still)

    def show_axes(self, xs: list[Tick], ys: list[Tick], clip: Box | None = None) -> None:
        """The axes with these ticks, for scales that move. Numbers fade as they leave `clip`."""
        stage, area, quiet = self.stage, self.area, self.stage.theme.quiet
        x, y = box_axes(stage, area, self.x, self.y)
        inside = area.inset(-0.1) if clip else None
        y.show_ticks(ys, (0, -area.width), quiet(0.15), HAIR, layer=Layer.GRID, clip=inside)
        x.show_ticks(xs, (0, 0.05), quiet(0.55), 1.4 * HAIR, layer=Layer.GRID, clip=inside)
        stage.draw(Lines(area.corners[[3, 0, 1]], quiet(0.55), 1.4 * HAIR, layer=Layer.GRID))
        for axis, ticks, name in ((x, xs, self._x_name), (y, ys, self._y_name)):
            axis.show_numbers(ticks, GUTTER, clip=clip, tag="plot number")
            if name:
                axis.show_name(name, self.box)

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
        """The graph of (m,) `y` against `x`, from left to right, traced as far as `upto`."""
        points = self.to_stage(np.column_stack([x, y]))
        if upto is not None:
            upto = float(self.to_stage((upto, self.y.low))[0])
            end = (min(upto, points[-1, 0]), np.interp(upto, points[:, 0], points[:, 1]))
            points = np.vstack([points[points[:, 0] < upto], end])
        clip = self.area.inset(-width)
        self.stage.draw(Lines(points, colour, width, dash, opacity=opacity, clip=clip, tag=tag))

    def dot(
        self, x: float, y: float, colour: Colour, *, opacity: float = 1.0, tag: str = "plot dot"
    ) -> None:
        self.stage.draw(Dots(self.to_stage([(x, y)]), colour, 0.07, opacity=opacity, tag=tag))


def _scale(given: tuple[float, float] | Scale) -> Scale:
    if isinstance(given, Scale):
        return given
    low, high = given
    return Scale(low, high if high > low else low + 1)
