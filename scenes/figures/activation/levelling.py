"""A projection figure that turns until its ruler lies level."""

import numpy as np

from perceptron_core.geometry import angle_of, feet, length, rotate, scores, unit
from perceptron_core.types import Array
from perceptron_viz.drawing.motion import clamp, mix, mix_each, stagger
from perceptron_viz.parts.arrow import Arrow
from perceptron_viz.parts.projection import Projection
from perceptron_viz.parts.ruler import Ruler

_MARGIN = 0.15


class Levelling:
    """Once level, the ruler's `readings` fill the plane's box from left to right."""

    def __init__(self, figure: Projection, vector: Array, readings: tuple[float, float]) -> None:
        self._figure, self._vector, self.readings = figure, vector, readings
        plane, (low, high) = figure.plane, readings
        self._home = plane.scale, plane.origin
        self._per_reading = plane.box.width / (high - low)
        self._scale = self._per_reading * length(vector)
        self._zero = plane.box.left - low * self._per_reading
        self._ruler = Ruler(plane, vector, vector * plane.scale / self._scale, room=1.3)
        # This one has no handle, since a drag means nothing once the plane has turned.
        self._arrow = Arrow(plane, scale=figure.arrow.scale, tag="turned arrow")
        self.scores = scores(figure.markers.points, vector)

    def across(self, readings: Array) -> Array:
        """The stage's x at these readings of the level ruler."""
        return self._zero + self._per_reading * readings

    def _view(self, turned: float, angle: float, height: float) -> tuple[float, Array]:
        """The scale and origin. It turns about the feet's middle, drawing back to keep them in."""
        plane, (scale, origin), along = self._figure.plane, self._home, unit(self._vector)
        shadows = np.append(self.scores / length(self._vector), 0)
        middle, half = (shadows.min() + shadows.max()) / 2, np.ptp(shadows) / 2
        level = np.array([self._zero + self._scale * middle, height])
        pivot = mix(origin + scale * middle * along, level, turned)
        along, scale = rotate(along, angle), mix(scale, self._scale, turned)
        if not plane.stage.window:
            room = np.minimum(pivot - plane.box[:2], plane.box[2:] - pivot) - _MARGIN
            scale /= max(1.0, float((scale * half * np.abs(along) / room).max()))
        return scale, pivot - scale * middle * along

    def show(self, landed: float, turned: float, height: float, scenery: float) -> Array:
        """Draw all but the points, and return their (n, 2) places in the plane as it is shown.

        `landed` is the points' linear progress to the ruler, which ends at the stage's y `height`.
        `scenery` is the opacity of everything but the ruler.
        """
        figure, plane = self._figure, self._figure.plane
        angle = -angle_of(self._vector) * turned
        plane.move_to(*(self._view(turned, angle, height) if turned else self._home))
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
            figure.markers.ghosts(clamp(8 * landed), points)
            (self._arrow if turned else figure.arrow).show(vector)
        return places
