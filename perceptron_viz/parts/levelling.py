"""A projection figure that turns until its ruler lies level."""

import numpy as np

from perceptron_core.geometry import angle_of, feet, length, rotate, scores
from perceptron_core.types import Array
from perceptron_viz.drawing.marks import Layer
from perceptron_viz.drawing.motion import clamp, mix, mix_each, stagger
from perceptron_viz.parts.arrow import Arrow
from perceptron_viz.parts.projection import Projection
from perceptron_viz.parts.ruler import Ruler


class Levelling:
    """Once level, the ruler's `readings` fill the plane's box from left to right."""

    def __init__(self, figure: Projection, vector: Array, readings: tuple[float, float]) -> None:
        self._figure, self._vector = figure, vector
        plane, (low, high) = figure.plane, readings
        self._home = plane.scale, plane.origin
        self._per_reading = plane.box.width / (high - low)
        self._scale = self._per_reading * length(vector)
        self._zero = plane.box.left - low * self._per_reading
        self._ruler = Ruler(plane, vector, vector * plane.scale / self._scale, room=1.3)
        # The preview drags what is tagged "arrow", which means nothing once the plane has turned.
        self._arrow = Arrow(plane, scale=figure.arrow.scale, tag="turned arrow")
        self.scores = scores(figure.markers.points, vector)

    def across(self, readings: Array) -> Array:
        """The stage's x at these readings of the level ruler."""
        return self._zero + self._per_reading * readings

    def show(self, landed: float, turned: float, height: float, scenery: float) -> Array:
        """Draw all but the points, and return their (n, 2) places in the plane as it is shown.

        `landed` is the points' linear progress to the ruler, which ends at the stage's y `height`.
        `scenery` is the opacity of everything but the ruler.
        """
        figure, plane, (scale, origin) = self._figure, self._figure.plane, self._home
        level = np.array([self._zero, height])
        plane.move_to(mix(scale, self._scale, turned), mix(origin, level, turned))
        angle = -angle_of(self._vector) * turned
        vector, points = rotate(self._vector, angle), rotate(figure.markers.points, angle)
        places = mix_each(points, feet(points, vector), stagger(landed, self.scores))
        self._ruler.show(vector)
        if scenery <= 0:
            return places
        with plane.stage.faded(scenery):
            # The first view's step would give a view far wider too many lines.
            if grid := clamp(5 * (plane.step * plane.scale - 0.1)):
                plane.show(turn=angle, opacity=grid, labels=clamp(1 - 25 * turned))
            figure.drops.show(places, points)
            figure.markers.show(
                points,
                opacity=0.55 * clamp(8 * landed),
                hollow=True,
                layer=Layer.GUIDE,
                tag="ghosts",
            )
            (self._arrow if turned else figure.arrow).show(vector)
        return places
