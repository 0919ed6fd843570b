"""A layer's geometry: a vector and a ruler for each neuron, all reading the same point."""

import numpy as np

from perceptron_core.geometry import feet, perpendicular, unit
from perceptron_core.network import Layer
from perceptron_core.types import Array
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.motion import ease
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.arrow import Arrow, arrow_scale
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.probe import Probe, far_side
from perceptron_viz.parts.ruler import Ruler


def point_off_rulers(X: Array, vectors: Array) -> Array:
    """The point farthest from all the rulers of (k, 2) vectors, with its feet off the origin."""
    along = np.array([unit(vector) for vector in vectors])
    room = np.abs(X @ np.vstack([along, perpendicular(along)]).T)
    point: Array = X[np.argmax(room.min(axis=1) + 0.1 * room.mean(axis=1))]
    return point


def _clearer_side(tip: Array, places: Array) -> int:
    """The side of an arrow's head, −1 for its left, that is further from (m, 2) places."""
    aside = 0.3 * perpendicular(tip)
    return max((-1, 1), key=lambda side: np.hypot(*(tip - side * aside - places).T).min())


class Rulers:
    """The plane holds the data, the arrows, and the feet of the (m, 2) `stops` of the point."""

    def __init__(self, stage: Stage, box: Box, data: Dataset, layer: Layer, stops: Array) -> None:
        self.stage, self.layer = stage, layer
        scale = arrow_scale(data.X, layer.vectors)
        reached = [feet(stops, vector) for vector in layer.vectors]
        content = (data.X[data.shown], stops, scale * layer.vectors, reached)
        self.plane = plane = Plane(stage, box, *content, names=data.axis_names(stage.words))
        self.markers = Markers(stage, plane, data)
        self.probe = Probe(plane)
        names = range(1, len(layer.vectors) + 1)
        self._arrows = [
            Arrow(plane, f"@vector_{k}", scale=scale, tag=f"arrow {k}", handle=f"vector {k}")
            for k in names
        ]
        self._rulers = [
            Ruler(plane, vector, colour=stage.theme.muted, room=1.3, hub=0.6, tag=f"ruler {k}")
            for k, vector in zip(names, layer.vectors, strict=True)
        ]
        first_feet = np.array([feet(stops[0], vector) for vector in layer.vectors])
        self._sides = [_clearer_side(scale * vector, first_feet) for vector in layer.vectors]
        for ruler in self._rulers:
            ruler.over_points = True

    @cached_marks
    def show_ruler(self, row: int, built: float) -> None:
        """One neuron's arrow and ruler, which grow as `built` runs evenly."""
        vector, bias, ruler = self.layer.vectors[row], self.layer.biases[row], self._rulers[row]
        self._arrows[row].show(vector * ease(2 * built), side=self._sides[row])
        ruler.show(vector, float(bias), reach=ease(1.5 * built - 0.3), ticks=ease(3 * built - 2))

    @cached_marks
    def show_drop(self, row: int, point: tuple[float, ...], reading: str, flow: float) -> None:
        x, vector, theme = np.array(point), self.layer.vectors[row], self.stage.theme
        self.probe.drop(x, vector, ease(flow / 0.8))
        side = far_side(self.plane, x, vector)
        self.probe.number(reading, feet(x, vector), side, theme.ink, ease(5 * flow - 4), "reading")
