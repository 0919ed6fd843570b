"""All the points on their way to the ruler, which then turns level so that they can pile up."""

import numpy as np

from perceptron_core.geometry import angle_of, feet, perpendicular, rotate, unit
from perceptron_core.types import Array
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import DASH, THIN, Layer
from perceptron_viz.drawing.motion import clamp, mix, mix_each, stagger
from perceptron_viz.drawing.stage import HUGE, LARGE
from perceptron_viz.parts.class_names import ClassNames
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import class_words
from perceptron_viz.parts.projection import FOOT_SIZE, Projection
from perceptron_viz.parts.strip import packed
from perceptron_viz.parts.text import Label

_TALLEST = {"wide": 2.6, "square": 2.6, "tall": 6.5}
_GROWTH = {"wide": 1.9, "square": 1.3, "tall": 1.3}
_MARGIN = 0.9
"""In stage units: the room under the level ruler, and over its piles."""


class Landing:
    """The camera frames `landed`, and then `level`, once the plane has turned by `angle`."""

    def __init__(self, figure: Projection, data: Dataset, v: Array, row: int) -> None:
        self._figure, self._points, self._v, self._row = figure, figure.markers.points, v, row
        plane, stage, markers = figure.plane, figure.plane.stage, figure.markers
        self.names = ClassNames(plane, data, lines=[plane.span((0, 0), v)])
        self._feet, is_near = feet(self._points, v), plane.is_near(self._points)
        self.landed = np.vstack([(0, 0), figure.arrow.scale * v, self._feet[is_near]])
        self.angle = 0.0 if stage.window else -angle_of(v)
        self.rule = Formula(
            stage,
            '@"score-word" = @vector dot @input'
            " = vector(@vector _1) ihat(@input _1) + vector(@vector _2) jhat(@input _2)",
            size=HUGE,
            width=stage.area.width - 0.4,
            tag="rule",
        )

        ruler, along = Box.around(rotate(self.landed, -angle_of(v))), self._points @ unit(v)
        scale, pitch = plane.fit(ruler)[0], 2.3 * _GROWTH[stage.shape] * markers.radius
        storeys = packed(along * scale / pitch)
        loosest = 2 * pitch if plane.crowded else pitch
        rise = min(loosest, _TALLEST[stage.shape] / (storeys.max() or 1))
        self._heights = pitch / 2 + 0.12 + rise * storeys
        top = self._heights.max() + _MARGIN
        self.level = ruler._replace(bottom=-_MARGIN / scale, top=top / scale).corners
        self._reading = Formula(
            stage, "{s}", stage.theme.best, HUGE, tag="reading", s=self._points[row] @ v
        )
        self._classes = []
        for label, name in class_words(stage, data, False).items():
            own = markers.labels == label
            text = Label(stage, name, stage.theme.of_class(label), LARGE, width=3, tag="legend")
            middle = np.median(self._feet[own], axis=0)
            self._classes.append((text, middle, self._heights[own].max()))

    def show_drops(self, fallen: float, slid: float, opacity: float) -> None:
        """Both are linear. The small marker at a foot stays until its point has come."""
        if fallen > 0:
            ends = mix_each(self._points, self._feet, stagger(fallen, self._points @ self._v))
            self._figure.drops.show(ends, opacity=opacity * mix(1, 0.6, slid))
            shown = clamp(8 * fallen) * clamp(8 * (1 - slid))
            self._figure.markers.show(ends, size=FOOT_SIZE, opacity=shown, tag="feet")

    def show_points(self, slid: float, ghosts: float, turn: float, piled: float) -> None:
        """They slide onto the ruler and leave ghosts. It turns, and then they pile up on it."""
        plane, markers = self._figure.plane, self._figure.markers
        markers.ghosts(0.7 * clamp(8 * slid) * ghosts)
        places = mix_each(self._points, self._feet, stagger(slid, self._points @ self._v))
        lift = np.outer(piled * self._heights / plane.scale, perpendicular(unit(self._v)))
        size = round(mix(1, _GROWTH[plane.stage.shape], piled), 2)
        markers.show(rotate(places + lift, turn), size=size)

    def show_names(self, opacity: float) -> None:
        """Over the level ruler: the classes' names. Under it: the example's score."""
        plane, colour = self._figure.plane, self._figure.plane.stage.theme.best
        up, foot = rotate(perpendicular(unit(self._v)), self.angle), self._feet[self._row]
        foot = rotate(foot, self.angle)
        with plane.stage.faded(opacity):
            for text, middle, height in self._classes:
                plane.callout(text, rotate(middle, self.angle), up, gap=height + 0.4)
            place = foot + up * self._heights[self._row] / plane.scale
            size = 0.85 * _GROWTH[plane.stage.shape]
            self._figure.markers.ring(place, colour, size=size, tag="example ring")
            plane.lines([place, foot], colour, THIN, DASH, layer=Layer.GUIDE)
            plane.callout(self._reading, foot, -up, gap=0.2)
