"""A direction in the plane: a large arrow that is named by its angle, on a ruler that turns."""

import math

import numpy as np

from perceptron_core.cuts import Cut
from perceptron_core.geometry import direction, feet, perpendicular, rotate
from perceptron_core.types import Array
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import THICK, THIN, Layer, Rank
from perceptron_viz.drawing.motion import mix_each, stagger
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.parts.arrow import Arrow
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.class_names import ClassNames
from perceptron_viz.parts.drops import Drops
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.text import beside, number_width, show_number

CIRCLE = np.linspace(0, math.tau, 36, endpoint=False)


class Pointer:
    """It turns about the origin or, if `centred`, about the mean. Its vectors are unit vectors."""

    def __init__(self, stage: Stage, data: Dataset, *, centred: bool = False) -> None:
        points, names = data.X[data.shown], data.axis_names(stage.words)
        self.plane = plane = Plane(stage, stage.area, points, names=names, numbered=False)
        self.near = points[plane.is_near(points)]
        """The points that are drawn, without far outliers."""
        self.pivot: Array = self.near.mean(axis=0) if centred else np.zeros(2)
        self.markers = Markers(stage, plane, data)
        self.drops, self._boundary = Drops(self.markers), Boundary(plane, tag="plane cut")
        self.reach = 0.68 * float(np.hypot(*(self.near - self.pivot).T).max()) or 1.0
        """The arrow's length in the plane."""
        self._arrow = Arrow(plane, "", scale=self.reach, width=1.6 * THICK, handle="vector")

    def feet(self, vector: Array, points: Array) -> Array:
        return self.pivot + feet(points - self.pivot, vector)

    def subject(self, *angles: float) -> Array:
        """For a camera: the points, and their feet and the named arrow at these angles."""
        vectors = direction(angles)
        landed = [Box.around(self.feet(vector, self.near)).corners for vector in vectors]
        tips = self.pivot + 1.2 * self.reach * vectors
        return np.vstack([Box.around(self.near).corners, self.pivot, tips, *landed])

    def turned_subject(self) -> Array:
        """For a camera: the points, as they turn all the way round the origin."""
        return np.vstack([Box.around(rotate(self.near, angle)).corners for angle in CIRCLE])

    def class_names(self, data: Dataset, subject: Array, angle: float) -> ClassNames:
        """Placed for a view of the `subject`, clear of the ruler and the arrow at that angle."""
        plane, vector = self.plane, direction(angle)
        plane.look_at(Box.around(subject))
        head = self.pivot + self.reach * vector + direction(CIRCLE) * 0.5 / plane.scale
        return ClassNames(plane, data, head, lines=[plane.span(self.pivot, vector)])

    def show(self, vector: Array, angle: str, *, ruler: float = 1.0, name: float = 1.0) -> None:
        """The arrow, with its written `angle` at its head. `ruler` grows that from the pivot."""
        plane, stage = self.plane, self.plane.stage
        if ruler > 0 and (ends := plane.span(self.pivot, vector)) is not None:
            plane.lines(
                self.pivot + ruler * (ends - self.pivot), stage.theme.ruler, THIN, tag="ruler"
            )
        self._arrow.show(vector, self.pivot / self.reach)
        side = 0.8 * perpendicular(vector) + 0.6 * vector
        at, anchor = plane.to_stage(self.pivot + self.reach * vector) + 0.18 * side, beside(side)
        half = number_width(stage, angle, LARGE) / 2
        middle = at - np.multiply(anchor, (half, 0.2))
        room = plane.box.trimmed(half + 0.1, 0.3, half + 0.1, 0.3)
        at = np.clip(middle, room[:2], room[2:])
        plane.write(
            lambda: show_number(
                stage,
                angle,
                at,
                colour=stage.theme.vector,
                size=LARGE,
                opacity=name,
                rank=Rank.LABEL,
                tag="angle",
            )
        )

    def show_feet(
        self,
        vector: Array,
        points: Array,
        fallen: float,
    ) -> None:
        """Small copies of the (n, 2) points fall to the ruler in turn. `fallen` is linear."""
        if fallen > 0:
            ends = mix_each(points, self.feet(vector, points), stagger(fallen, points @ vector))
            self.drops.show(
                ends,
                points,
            )
            self.markers.show(
                ends,
                size=0.6,
                opacity=min(1, 8 * fallen),
                layer=Layer.POINT + 1,
                tag="feet",
            )

    def show_cut(self, vector: Array, cut: Cut, grown: float, judged: float) -> None:
        """The line of all the places whose score is on the cut, and the tint of its sides."""
        self._boundary.show(cut.sign * vector, -cut.sign * cut.threshold, reach=grown, tint=judged)
