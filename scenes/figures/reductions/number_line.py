"""A level number line on which points pile up, each exactly over its own number."""

import numpy as np

from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import THIN, Lines
from perceptron_viz.parts.axis import Axis
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.scale import Scale
from perceptron_viz.parts.text import number_width

COPY_SIZE = 0.85
_NUMBERS, _END, _TICK = 0.42, 0.45, 0.06


class NumberLine:
    """It fills `box`, and spans the markers' (n,) `values`. Their copies pile up by class."""

    def __init__(self, markers: Markers, box: Box, values: Array, *, whole: bool) -> None:
        stage, radius = markers.stage, COPY_SIZE * markers.radius
        self._stage, self._box = stage, box
        self.height = box.bottom + _NUMBERS
        """The stage's y of the line."""
        low, high = float(values.min()), float(values.max())
        size = max(abs(low), abs(high))
        margin = 0.04 * (high - low) if high - low > 1e-7 * size else 0.5 * size or 1.0
        self.low, self.high = low - margin, high + margin
        scale, width = Scale(self.low, self.high, whole=whole), box.width - 2 * _END
        self._axis = Axis(stage, scale, (box.left + _END, self.height), (width, 0), (0, -1))
        least = 0.7
        for _ in range(2):
            self._ticks = [t for t in scale.ticks(least / width) if t.value >= 0 or not whole]
            least = max([least, *(number_width(stage, tick.label) + 0.3 for tick in self._ticks)])
        self.ticks = floats([tick.value for tick in self._ticks])

        across = self.across(values)
        piles = np.round(across / (2 * radius))
        rows = np.lexsort([piles] if markers.labels is None else [markers.labels, piles])
        storeys = np.empty(len(values))
        storeys[rows] = np.arange(len(values)) - np.searchsorted(piles[rows], piles[rows])
        base = self.height + radius + 0.05
        rise = min(2.1 * radius, (box.top - radius - base) / max(1, storeys.max()))
        self.places = np.column_stack([across, base + rise * storeys])
        """(n, 2) on the stage."""

    def across(self, values: Array) -> Array:
        return self._axis.places(values)[:, 0]

    def show(self) -> None:
        """The ticks and their numbers."""
        axis, ticks, colour = self._axis, self._ticks, self._stage.theme.ruler
        axis.show_ticks(ticks, (-_TICK, _TICK), colour, tag="line ticks")
        axis.show_numbers(
            ticks, 0.13, colour, halo=False, clip=self._stage.frame, tag="line number"
        )

    def show_rail(self) -> None:
        """The line itself, which is the same whatever its numbers."""
        ends = np.array([(self._box.left, self.height), (self._box.right, self.height)])
        self._stage.draw(Lines(ends, self._stage.theme.ruler, THIN, tag="number line"))
