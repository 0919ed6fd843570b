"""The figure that most scenes start from: the data on its plane, with a vector and its ruler."""

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import feet
from perceptron_core.types import Array
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import Layer
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.arrow import Arrow, arrow_scale
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.drops import Drops
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.ruler import Ruler

FOOT_SIZE = 0.68
_CROWD_OPACITY = 0.72
"""A crowd stands back, so that the ruler and the feet on it come forward."""


class Projection:
    """The usual parts, on a plane that holds the data, and the tip and feet of each of `vectors`.

    `vectors` is (2,) or (k, 2), and `more` is anything else that must be in view. Without `axes`
    the plane has no numbers or names; without `numbered` it keeps the names.
    """

    def __init__(
        self,
        stage: Stage,
        box: Box,
        data: Dataset,
        vectors: ArrayLike,
        *more: ArrayLike,
        axes: bool = True,
        numbered: bool = True,
        scale: float | None = None,
    ) -> None:
        rows = np.asarray(vectors, dtype=float).reshape(-1, 2)
        scale = scale or arrow_scale(data.X, rows)
        points = data.X[data.shown]
        reached = [Box.around(feet(points, vector)).corners for vector in rows]
        names, numbered = data.axis_names(stage.words) if axes else (), axes and numbered
        self.plane = Plane(
            stage, box, points, scale * rows, reached, *more, names=names, numbered=numbered
        )
        self.markers = Markers(stage, self.plane, data)
        self.drops = Drops(self.markers)
        self.ruler = Ruler(self.plane, *rows)
        self.arrow = Arrow(self.plane, scale=scale, handle="vector")
        self.boundary = Boundary(self.plane, handle="boundary")

    def show_data(self, *, classes: float = 1.0) -> None:
        """The plane, and the points in their own places."""
        self.plane.show()
        # A crowd would hide the lines; and under them, it need not be painted again in each frame.
        layer, opacity = (
            (Layer.GUIDE - 1, _CROWD_OPACITY) if self.plane.crowded else (Layer.POINT, 1)
        )
        self.markers.show(classes=classes, opacity=opacity, layer=layer)

    def show_feet(
        self,
        vector: Array,
        points: Array | None = None,
        *,
        opacity: float = 1.0,
        drops: float = 1.0,
        classes: float = 1.0,
    ) -> None:
        """The drops from `points`, by default the data, and a small marker at each foot."""
        ends = feet(self.markers.points if points is None else points, vector)
        self.drops.show(ends, points, opacity=opacity * drops, classes=classes)
        self.markers.show(
            ends,
            classes=classes,
            opacity=opacity,
            size=FOOT_SIZE,
            layer=Layer.POINT + 2,
            tag="feet",
        )
