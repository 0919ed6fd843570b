"""Drops: the dashed lines from the points to the ruler."""

import numpy as np

from perceptron_core.types import Array, Mask
from perceptron_viz.drawing.marks import DASH, HAIR, Layer, Lines
from perceptron_viz.drawing.theme import blend
from perceptron_viz.parts.canvas import Canvas
from perceptron_viz.parts.markers import Markers

MOST_DROPS = 200


class Drops:
    def __init__(self, markers: Markers) -> None:
        self._markers = markers
        count = len(markers.points)
        self.rows = np.zeros(count, bool)
        """Which of the markers have a drop."""
        self.rows[np.random.default_rng(0).permutation(count)[:MOST_DROPS]] = True
        self._strength = float(np.clip(0.62 * (30 / min(count, MOST_DROPS)) ** 0.3, 0, 0.62))

    def show(
        self,
        ends: Array,
        starts: Array | None = None,
        *,
        classes: float = 1.0,
        opacity: float = 1.0,
        only: Mask | None = None,
        on: Canvas | None = None,
        layer: float = Layer.GUIDE,
        tag: str = "drops",
    ) -> None:
        """From `starts`, by default the points, to `ends`: one row of each for every marker."""
        if opacity <= 0:
            return
        markers = self._markers
        theme, space = markers.stage.theme, on or markers.space
        starts = markers.points if starts is None else starts
        rows = self.rows if only is None else self.rows & only
        groups = [(rows, theme.muted)]
        if markers.labels is not None and classes > 0:
            colours = {y: blend(theme.muted, theme.of_class(y), classes) for y in (-1, 1)}
            groups = [(rows & (markers.labels == y), colour) for y, colour in colours.items()]
        with markers.stage.faded(opacity * self._strength):
            for picked, colour in groups:
                drops = np.stack([space.to_stage(starts[picked]), space.to_stage(ends[picked])], 1)
                markers.stage.draw(
                    Lines(drops, colour, 1.4 * HAIR, DASH, layer=layer, clip=space.box, tag=tag)
                )
