"""What is drawn where the boundary crosses the ruler."""

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import perpendicular, ruler_points, scores, unit
from perceptron_core.types import Array, Line
from perceptron_viz.drawing.marks import MEDIUM, Layer, Polygons
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.parts.angle import show_right_angle
from perceptron_viz.parts.boundary import TINT
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.line_label import LineLabel, Spot
from perceptron_viz.parts.plane import Plane

_BELOW, _ABOVE = 0.16, 2.5
"""In stage units: how far the bar reaches to the ruler's right and left."""


class Cut:
    """The place on the ruler where a line's score is zero. The line's vector must not be zero.

    Its `reading` rests at `cuts`, the first of which is the `resting` line's. Wherever the cut
    goes between them, the reading hides least of the (n, 2) `points`.
    """

    def __init__(self, plane: Plane, resting: Line, cuts: ArrayLike, points: Array) -> None:
        self.plane, stage, vector = plane, plane.stage, resting.vector
        self.reading = Formula(
            stage, '@"score-name" = {cut}', stage.theme.boundary, LARGE, tag="reading", cut=cuts
        )
        moves = np.ravel(cuts)[0] - np.linspace(np.min(cuts), np.max(cuts), 3)
        reach = scores(plane.window.corners, vector)
        ruler = ruler_points(np.linspace(reach.min(), reach.max(), 60), vector)
        taken = np.vstack([ruler, *(points + move for move in ruler_points(moves, vector))])
        self._label = LineLabel(plane, self.reading, resting, taken)
        self.covered = self._label.covered
        """(k, 2) points under the reading, for other labels to avoid."""

    def bar(self, line: Line, size: float = 1.0, *, opacity: float = 1.0) -> None:
        """Through the stacks on the ruler's left."""
        plane, colour = self.plane, self.plane.stage.theme.boundary
        left = perpendicular(unit(line.vector)) / plane.scale
        ends = ruler_points(0, *line) + np.outer([-_BELOW, _ABOVE], left) * size
        if size > 0:
            plane.lines(ends, colour, MEDIUM, opacity=opacity, layer=Layer.POINT + 3, tag="cut")

    def halves(
        self, line: Line, reach: float = 1.0, *, right: float = 0.0, opacity: float = 1.0
    ) -> None:
        """Tint each half of the ruler as its class, from the bar's top to `right` stage units."""
        plane, theme, place = self.plane, self.plane.stage.theme, ruler_points(0, *line)
        along, cut = unit(line.vector), plane.to_stage(place)
        across = np.outer([-right, _ABOVE], perpendicular(along))
        far = reach * (plane.box.width + plane.box.height) * along
        for label in (-1, 1) if reach > 0 else ():
            corners = cut + np.vstack([across, across[::-1] + label * far])
            half = Polygons(corners, theme.of_class(label), layer=Layer.TINT, tag="half")
            half.clip = plane.box
            plane.stage.draw(half.faded(TINT * opacity))

    def right_angle(self, line: Line, *, opacity: float = 1.0) -> None:
        show_right_angle(self.plane, ruler_points(0, *line), line.vector, opacity=opacity)

    def reading_place(self, line: Line) -> Array:
        """About where the reading is on the stage, while it stands on the bar."""
        left = perpendicular(unit(line.vector))
        place: Array = self.plane.to_stage(ruler_points(0, *line)) + (_ABOVE + 0.35) * left
        return place

    def label(self, line: Line, *, opacity: float, grown: float = 1.0, bias: float = 0.0) -> None:
        """What a ruler with that `bias` reads here. It leaves the bar as the line is `grown`."""
        on_bar = Spot(_ABOVE / self.plane.scale, 0, perpendicular(unit(line.vector)))
        spot = on_bar.towards(self._label.spot, grown)
        self._label.show(line, spot, opacity=opacity, cut=bias - line.bias)
