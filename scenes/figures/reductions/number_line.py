"""A level number line on which points pile up, each exactly over its own number."""

import numpy as np

from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import TOP, Box
from perceptron_viz.drawing.marks import THIN, Lines
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.text import number_width, show_number
from perceptron_viz.words.numbers import multiples, round_steps, tick_label

_NUMBERS, _END, _TICK = 0.42, 0.45, 0.06


class NumberLine:
    """It fills `box`, and spans the (n,) `values`. Markers of `radius` pile up in `order`."""

    def __init__(
        self,
        stage: Stage,
        box: Box,
        values: Array,
        order: Array,
        radius: float,
        *,
        whole: bool = False,
    ) -> None:
        self._stage, self._box = stage, box
        self.height = box.bottom + _NUMBERS
        """The stage's y of the line."""
        low, high = float(values.min()), float(values.max())
        size = max(abs(low), abs(high))
        margin = 0.04 * (high - low) if high - low > 1e-7 * size else 0.5 * size or 1.0
        self.low, self.high = low - margin, high + margin
        self._unit = (box.width - 2 * _END) / (self.high - self.low)
        least = 0.7
        for _ in range(2):
            step = round_steps(max(least / self._unit, whole))[0]
            self.ticks = multiples(step, max(0, self.low) if whole else self.low, self.high)
            widths = (number_width(stage, tick_label(tick)) + 0.3 for tick in self.ticks)
            least = max([least, *widths])

        across = self.across(values)
        piles = np.round(across / (2 * radius))
        rows = np.lexsort((order, piles))
        storeys = np.empty(len(values))
        storeys[rows] = np.arange(len(values)) - np.searchsorted(piles[rows], piles[rows])
        base = self.height + radius + 0.05
        rise = min(2.1 * radius, (box.top - radius - base) / max(1, storeys.max()))
        self.places = np.column_stack([across, base + rise * storeys])
        """(n, 2) on the stage."""

    def across(self, values: Array) -> Array:
        return floats(self._box.left + _END + (values - self.low) * self._unit)

    def show(self) -> None:
        """The ticks and their numbers."""
        stage, y, xs = self._stage, self.height, self.across(self.ticks).tolist()
        ticks = np.array([[(x, y - _TICK), (x, y + _TICK)] for x in xs])
        stage.draw(Lines(ticks, stage.theme.ruler, THIN, tag="line ticks"))
        for tick, x in zip(self.ticks.tolist(), xs, strict=True):
            show_number(
                *(stage, tick_label(tick), (x, y - 0.13), TOP, stage.theme.ruler),
                halo=False,
                clip=stage.frame,
                tag="line number",
            )

    def show_rail(self) -> None:
        """The line itself, which is the same whatever its numbers."""
        ends = np.array([(self._box.left, self.height), (self._box.right, self.height)])
        self._stage.draw(Lines(ends, self._stage.theme.ruler, THIN, tag="number line"))
