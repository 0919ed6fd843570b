"""The two axes through the origin, each in the colour of its column."""

import numpy as np

from perceptron_core.types import Array
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.marks import Rank
from perceptron_viz.drawing.stage import BODY, LARGE, Stage
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.ruler import Ruler
from perceptron_viz.parts.text import Label

_LONGEST_SYMBOL, _WIDEST_NAME = 3, 5.5


class Axes:
    """A window may leave the origin out, so there the `plane` keeps its numbers at its edges."""

    def __init__(self, stage: Stage, data: Dataset, points: Array) -> None:
        names, self._is_own = data.axis_names(stage.words), stage.window is None
        edges = () if self._is_own else names
        self.plane = plane = Plane(stage, stage.area, points, names=edges, numbered=bool(edges))
        self._rulers = [
            Ruler(plane, way, room=1.3, hub=0.2, size=BODY, tag="axis") for way in np.eye(2)
        ]
        self._are_symbols = max(map(len, names)) <= _LONGEST_SYMBOL
        size = 1.2 * LARGE if self._are_symbols else BODY
        self._names = [
            Label(stage, name, colour, size, width=_WIDEST_NAME, tag="axis name")
            for name, colour in zip(names, (stage.theme.ihat, stage.theme.jhat), strict=True)
            if self._is_own and name
        ]

    def show(self, grown: float, numbers: float) -> None:
        plane = self.plane
        plane.show(opacity=grown)
        for ruler, way, side in zip(self._rulers, np.eye(2), (1, -1), strict=True):
            with plane.stage.faded(grown * self._is_own):
                ruler.show(way, reach=grown, numbers=numbers, side=side)
        for name, way in zip(self._names, np.eye(2), strict=False):
            if self._are_symbols:
                end = way * (np.array(plane.framed[2:]) - 0.3 / plane.scale)
                plane.callout(name, end, way[::-1], gap=0.2, opacity=grown, rank=Rank.NAME)
            else:
                # Words on an axis would lie among the points.
                corner = 2 * way - 1
                name.show(plane.inner.at(corner), corner, opacity=grown, rank=Rank.NAME)
