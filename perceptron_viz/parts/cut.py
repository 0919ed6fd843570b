"""What is drawn where the boundary crosses the ruler."""

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import perpendicular, ruler_points, unit
from perceptron_core.types import Array, Line
from perceptron_viz.drawing.marks import THICK, Layer
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.parts.angle import show_right_angle
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.placing import clearest
from perceptron_viz.parts.plane import Plane

_BAR, _BAND = 0.3, 0.22


class Cut:
    """The place on the ruler where a line's score is zero. The line's vector must not be zero.

    Its `reading`, which rests at `cuts`, hides least of the (n, 2) `points` and the `resting` line.
    """

    def __init__(self, plane: Plane, resting: Line, cuts: ArrayLike, points: Array) -> None:
        self.plane, stage = plane, plane.stage
        reading = Formula(stage, "{cut}", stage.theme.boundary, LARGE, tag="reading", cut=cuts)
        self.reading = reading
        place, along, left = self._frame(resting)
        sides = [unit(k * left + j * along) for k in (1.2, 2.4, -1.2, -2.4) for j in (1, -1)]
        gaps = np.repeat([0.45, 0.75], len(sides))
        taken = np.vstack([points, place + np.outer(np.linspace(-2, 2, 21), left)])
        # Earlier places are better: near the cut, and across the ruler from its numbers.
        best = clearest(plane, reading, place, sides * 2, gaps, taken, 0.15 * np.arange(len(gaps)))
        self._side, self._gap = sides[best % len(sides)], float(gaps[best])

    def _frame(self, line: Line) -> tuple[Array, Array, Array]:
        """The place, and steps of one stage unit along the ruler and to its left."""
        along = unit(line.vector) / self.plane.scale
        return ruler_points(0, *line), along, perpendicular(along)

    def bar(self, line: Line, size: float = 1.0, *, opacity: float = 1.0) -> None:
        place, _, left = self._frame(line)
        ends = place + np.outer([-1, 1], left) * _BAR * size
        colour = self.plane.stage.theme.boundary
        self.plane.lines(ends, colour, THICK, opacity=opacity, layer=Layer.POINT + 3, tag="cut")

    def halves(self, line: Line, reach: float = 1.0, *, opacity: float = 1.0) -> None:
        """The ruler on each side, in the colour of the class that it is given."""
        plane, theme, place = self.plane, self.plane.stage.theme, ruler_points(0, *line)
        ends = plane.span((0, 0), unit(line.vector))
        for label, end in zip((-1, 1), () if ends is None else ends, strict=False):
            if label * (end - place) @ unit(line.vector) > 0:
                half, colour = [place, place + (end - place) * reach], theme.of_class(label)
                with plane.stage.faded(opacity):
                    plane.lines(half, colour, _BAND, opacity=0.3, layer=Layer.GUIDE, tag="half")

    def right_angle(self, line: Line, *, opacity: float = 1.0) -> None:
        show_right_angle(self.plane, ruler_points(0, *line), line.vector, opacity=opacity)

    def reading_place(self, line: Line) -> Array:
        """About the middle of the reading, on the stage."""
        place: Array = self.plane.to_stage(ruler_points(0, *line)) + (self._gap + 0.3) * self._side
        return place

    def label(self, line: Line, *, opacity: float) -> None:
        """What v·x reads here, in the reading's field `cut`."""
        place, cut = ruler_points(0, *line), -line.bias
        self.plane.callout(self.reading, place, self._side, gap=self._gap, opacity=opacity, cut=cut)
