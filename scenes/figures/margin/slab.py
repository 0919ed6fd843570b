"""The widest empty slab between the classes. Half its width is the geometric margin."""

import numpy as np

from perceptron_core.geometry import perpendicular, unit
from perceptron_core.margins import Margin
from perceptron_core.types import Array
from perceptron_viz.drawing.marks import MEDIUM, THIN, Layer
from perceptron_viz.parts.band import show_band
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane

_MOST_GAUGES = 6


class Slab:
    def __init__(self, plane: Plane, markers: Markers, widest: Margin, tag: str = "slab") -> None:
        self.plane, self.markers, self.widest, self.tag = plane, markers, widest, tag
        self._middle = Boundary(plane, width=THIN, tag=f"{tag} middle")

    def show(self, share: float, nearest: Array, measured: float = 1.0) -> None:
        """At `share` of its full width. The (k, 2) `nearest` points are ringed and `measured`."""
        plane, (v, b, *_) = self.plane, self.widest
        colour = plane.stage.theme.boundary
        self._middle.show(v, b, tint=0)
        show_band(plane, v, b, share, tag=self.tag)
        nearest = nearest[:_MOST_GAUGES]
        feet = nearest - np.outer(nearest @ v + b, unit(v)) * self.widest.margin
        cap = np.outer([-1, 1], perpendicular(unit(v))) * 0.06 / plane.scale
        gauges = np.vstack([np.stack([nearest, feet], axis=1), feet[:, None] + cap])
        with plane.stage.faded(measured):
            plane.lines(gauges, colour, MEDIUM, layer=Layer.LINE + 2, tag=f"{self.tag} gauges")
            self.markers.ring(nearest, colour, tag=f"{self.tag} rings")
