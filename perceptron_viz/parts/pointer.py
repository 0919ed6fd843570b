"""A direction in the plane: an arrow with the arc of its angle, on a ruler that turns."""

import math

import numpy as np

from perceptron_core.cuts import Cut
from perceptron_core.geometry import direction, feet, mistakes, perpendicular, rotate
from perceptron_core.types import Array
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import THICK, THIN, Layer, Rank
from perceptron_viz.drawing.motion import clamp, mix_each, stagger
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.parts.arrow import Arrow
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.class_names import ClassNames
from perceptron_viz.parts.drops import Drops
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane, circle
from perceptron_viz.parts.text import number_width, show_number

CIRCLE = np.linspace(0, math.tau, 36, endpoint=False)
_ARC, _MOST_RINGS = 0.5, 40


class Pointer:
    """It turns about the origin or, if `centred`, about the mean. Its vectors are unit vectors."""

    def __init__(self, stage: Stage, data: Dataset, *, centred: bool = False) -> None:
        points, names = data.X[data.shown], data.axis_names(stage.words)
        self.plane = plane = Plane(stage, stage.area, points, names=names, numbered=False)
        self.near = points[plane.is_near(points)]
        """The points that are drawn, without far outliers."""
        self.pivot: Array = self.near.mean(axis=0) if centred else np.zeros(2)
        self.feet_layer = Layer.ARROW + 1 if centred else Layer.POINT + 1
        self.markers = Markers(stage, plane, data)
        self.drops, self._boundary = Drops(self.markers), Boundary(plane, tag="plane cut")
        extent = float(np.ptp(np.vstack([self.near, self.pivot]), axis=0).max())
        # From the middle of the data, only a long arrow gets its head clear of the points.
        self.reach = (0.43 if centred else 0.21) * extent or 1.0
        """The arrow's length in the plane."""
        self._arrow = Arrow(
            plane, "", scale=self.reach, width=THICK if centred else 1.25 * THICK, handle="vector"
        )
        self._name = Formula(stage, "@vector", stage.theme.vector, LARGE, tag="arrow name")

    def feet(self, vector: Array, points: Array) -> Array:
        return self.pivot + feet(points - self.pivot, vector)

    def subject(self, *angles: float) -> Array:
        """For a camera: the points, their feet and the arrow at these angles, by default all."""
        vectors = direction(angles or CIRCLE)
        landed = [Box.around(self.feet(vector, self.near)).corners for vector in vectors]
        tips = self.pivot + 1.08 * self.reach * vectors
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

    def show(self, angle: float, *, ruler: float = 1.0, turned: float = 0.0) -> None:
        """The arrow at an angle in radians, in a plane that is drawn `turned` clockwise.

        `ruler` grows that from the pivot.
        """
        plane, theme, vector = self.plane, self.plane.stage.theme, direction(angle - turned)
        if ruler > 0 and (ends := plane.span(self.pivot, vector)) is not None:
            plane.lines(self.pivot + ruler * (ends - self.pivot), theme.ruler, THIN, tag="ruler")
        self._arrow.show(vector, self.pivot / self.reach)
        neck = self.pivot + (self.reach - 0.3 / plane.scale) * vector
        plane.callout(self._name, neck, perpendicular(vector), gap=0.16)

    def show_angle(self, angle: float, written: str, *, turned: float = 0.0) -> None:
        """Its arc from the first axis, and its `written` size, clear of the ruler."""
        plane, stage = self.plane, self.plane.stage
        colour, radius = stage.theme.vector, min(_ARC / plane.scale, 0.6 * self.reach)
        arc = circle(self.pivot, radius, -turned, angle - turned)
        # A whole turn fades, and so is the same as none.
        with stage.faded(clamp(5 * (math.tau - abs(angle)))):
            plane.lines(arc, colour, THIN, tag="arc")
            plane.fill(np.vstack([self.pivot, arc]), colour, 0.16)
        side = -perpendicular(direction(angle - turned - 0.5))
        half = number_width(stage, written, LARGE) / 2
        at = plane.to_stage(self.pivot) + side * (_ARC + 0.1 + half, _ARC + 0.3)
        room = plane.box.trimmed(half + 0.1, 0.3, half + 0.1, 0.3)
        at = np.clip(at, room[:2], room[2:])
        plane.write(
            lambda: show_number(
                stage, written, at, colour=colour, size=LARGE, rank=Rank.LABEL - 1, tag="angle"
            )
        )

    def show_feet(self, vector: Array, points: Array, fallen: float) -> None:
        """Small copies of the (n, 2) points fall to the ruler in turn. `fallen` is linear."""
        if fallen > 0:
            ends = mix_each(points, self.feet(vector, points), stagger(fallen, points @ vector))
            self.drops.show(ends, points)
            shown = min(1, 8 * fallen)
            self.markers.show(ends, size=0.6, opacity=shown, layer=self.feet_layer, tag="feet")

    def show_cut(self, vector: Array, points: Array, cut: Cut, grown: float, judged: float) -> None:
        """The line of all places whose score is on the cut. Its mistakes are ringed, if few."""
        line, markers = (cut.sign * vector, -cut.sign * cut.threshold), self.markers
        self._boundary.show(*line, reach=grown, tint=judged)
        if judged > 0 and markers.labels is not None:
            is_wrong = mistakes(points, markers.labels, *line)
            markers.ring(points[is_wrong & (is_wrong.sum() <= _MOST_RINGS)], opacity=judged)
