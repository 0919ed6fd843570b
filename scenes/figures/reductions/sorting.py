"""Copies of the points leave the plane for a number line, in the order of their numbers."""

import numpy as np

from perceptron_core.geometry import direction
from perceptron_core.types import Array
from perceptron_scenes.figures.reductions.number_line import COPY_SIZE, NumberLine
from perceptron_scenes.figures.reductions.rules import Reduction
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import HAIR, MEDIUM, THIN, Layer, Lines, Polygons
from perceptron_viz.drawing.motion import clamp, ease, ease_each, mix, mix_each
from perceptron_viz.parts.canvas import FlatCanvas
from perceptron_viz.parts.projection import Projection

_FLIGHT = 0.25
"""The share of the sorting for which one copy is on its way."""
_MOST_CIRCLES = 40
_CIRCLE = direction(np.linspace(0, 2 * np.pi, 49))


class Sorting:
    """One number for each marker, on a line in `box`. `row` is the marker that is worked out.

    In `show`, `progress` is the sorting's linear progress and `example` is that row's opacity.
    """

    whole = False
    """Whether the numbers are counts."""

    def __init__(self, figure: Projection, box: Box, values: Array, row: int) -> None:
        self.plane, self.markers, self.values, self.row = figure.plane, figure.markers, values, row
        self.line = NumberLine(figure.markers, box, values, whole=self.whole)
        self._space = FlatCanvas(self.plane.stage, self.plane.stage.frame)

    def show(self, progress: float, example: float) -> None:
        markers, line, ink = self.markers, self.line, self.plane.stage.theme.ink
        line.show()
        leaves = (1 - _FLIGHT) * (self.values - line.low) / (line.high - line.low)
        flown = ease_each((progress - leaves) / _FLIGHT)
        copies = mix_each(self.plane.to_stage(markers.points), line.places, flown)
        markers.show(copies, size=COPY_SIZE, only=flown > 0, on=self._space, tag="copies")
        markers.ring(copies[self.row], ink, opacity=example, on=self._space, tag="example copy")


class ContourSorting(Sorting):
    """A curve of equal numbers sweeps the plane, and each copy leaves as it is touched."""

    def __init__(self, figure: Projection, box: Box, reduction: Reduction, row: int) -> None:
        super().__init__(figure, box, reduction.values(figure.markers.points), row)
        self._contours = reduction.contours
        self._reach = 2 * float(np.abs(self.plane.window).max())

    def show(self, progress: float, example: float) -> None:
        super().show(progress, example)
        line, stage = self.line, self.plane.stage
        swept = clamp(progress / (1 - _FLIGHT))
        level = mix(line.low, line.high, swept)
        passed = self._contours(line.ticks[line.ticks <= level], self._reach)
        self.plane.lines(passed, stage.theme.best, 1.4 * HAIR, opacity=0.4, tag="contours")
        sweeping = ease(12 * progress) * ease((1 - progress) / _FLIGHT)
        for value, opacity in ((level, sweeping), (self.values[self.row], example)):
            curve = self._contours(np.array([value]), self._reach)
            self.plane.lines(curve, stage.theme.best, MEDIUM, opacity=opacity, tag="front")
            x = line.across(np.array([value]))[0]
            cursor = np.array([(x, line.height - 0.1), (x, line.height + 0.45)])
            stage.draw(Lines(cursor, stage.theme.best, MEDIUM, opacity=opacity, tag="cursor"))


class NeighbourSorting(Sorting):
    """Circles grow round the points, and then the copies leave."""

    whole = True

    def __init__(
        self, figure: Projection, box: Box, counts: Array, row: int, radius: float
    ) -> None:
        super().__init__(figure, box, counts, row)
        self._radius = radius
        points, pick = self.markers.points, np.random.default_rng(0).permutation
        self._circled = pick(points)[:_MOST_CIRCLES]
        near = np.hypot(*(points - points[row]).T) <= radius
        near[row] = False
        self._near = pick(points[near])[: 5 * _MOST_CIRCLES]

    def show_circles(self, grown: float, example: float) -> None:
        plane, colour = self.plane, self.plane.stage.theme.best
        # Beyond the view's own size, a larger circle would look no different.
        radius = min(self._radius, 2 * (plane.window.width + plane.window.height))
        circle = radius * grown * _CIRCLE
        faint = 0.4 - 0.25 * example
        plane.lines(self._circled[:, None] + circle, colour, HAIR, opacity=faint, tag="circles")
        centre = self.markers.points[self.row]
        with plane.stage.faded(example):
            disc = plane.to_stage(centre + circle)
            plane.stage.draw(Polygons(disc, colour, opacity=0.14, layer=Layer.TINT, clip=plane.box))
            plane.lines(centre + circle, colour, MEDIUM, tag="front")
            links = np.stack(np.broadcast_arrays(centre, self._near), axis=1)
            plane.lines(links, colour, THIN if len(links) < 20 else HAIR, tag="links")
