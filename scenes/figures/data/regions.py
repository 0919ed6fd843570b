"""Where each class lies, and a new point whose class is to be guessed."""

import numpy as np
import scipy

from perceptron_core.types import Array
from perceptron_viz.drawing.layout import Column
from perceptron_viz.drawing.marks import Dots
from perceptron_viz.drawing.motion import clamp
from perceptron_viz.drawing.stage import HUGE, LARGE
from perceptron_viz.parts.focus import show_pulse
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane, circle
from perceptron_viz.parts.text import Label
from perceptron_viz.words.numbers import Format, Written

_MARGIN, _TINT, _MOST_TRIED, _RADIUS = 0.24, 0.16, 60, 0.24


def _outline(points: Array, margin: float) -> Array:
    """The convex one that keeps a margin round (n, 2) points, even if they lie in a line."""
    rims = (points[:, None] + circle((0, 0), margin)[::4]).reshape(-1, 2)
    outline: Array = rims[scipy.spatial.ConvexHull((rims - rims[0]) / margin).vertices]
    return outline


class Regions:
    """The `newcomer` stands in the emptiest place between two points of the positive class."""

    def __init__(self, plane: Plane, markers: Markers) -> None:
        self._plane, points, stage = plane, markers.points, plane.stage
        is_near = plane.is_near(points)
        groups = {label: points[is_near & (markers.labels == label)] for label in (-1, 1)}
        groups = {label: own for label, own in groups.items() if len(own)}
        self._outlines = {y: _outline(own, _MARGIN / plane.scale) for y, own in groups.items()}
        own = groups.get(1, points)[:_MOST_TRIED]
        tried = ((own[:, None] + own) / 2).reshape(-1, 2)
        room, nearest = scipy.spatial.KDTree(points).query(tried, k=min(3, len(points)))
        # Its neighbours agree, so that the eye can answer.
        labels = np.ones(len(points)) if markers.labels is None else markers.labels
        is_plain = (labels[nearest] > 0).reshape(len(tried), -1).all(axis=1)
        room = np.reshape(room, (len(tried), -1))[:, 0]
        self.newcomer: Array = tried[np.lexsort((room, is_plain))[-1]]
        edges = (np.linspace(own, np.roll(own, 1, axis=0), 8) for own in self._outlines.values())
        low, high = plane.window.corners[::2]
        axes = [np.linspace(way * low, way * high, 80) for way in np.eye(2)]
        self.covered = np.vstack([self.newcomer, *axes, *(own.reshape(-1, 2) for own in edges)])
        """(k, 2) points for the classes' names to avoid."""
        say = stage.words.say
        self._mark = Label(stage, say("unknown"), stage.theme.background, LARGE, tag="unknown")
        write = Format.fitting(self.newcomer)
        a, b = (Written.of(entry, write.at_rest(entry)) for entry in self.newcomer)
        self._lines = (
            Formula(stage, "@input = (ihat({a}){,} jhat({b}))", size=HUGE, tag="new row", a=a, b=b),
            Label(stage, say("which-class"), size=HUGE),
        )
        self.question = Column(*self._lines, gap=0.4)

    def show(self, tinted: float) -> None:
        plane = self._plane
        for label, outline in self._outlines.items():
            plane.fill(outline, plane.stage.theme.of_class(label), _TINT * tinted, tag="region")

    def show_question(self) -> None:
        for line in self._lines:
            line.show(line.box.at())

    def show_newcomer(self, arrived: float) -> None:
        plane, stage, at = self._plane, self._plane.stage, self._plane.to_stage(self.newcomer)
        radius = round(_RADIUS * clamp(2 * arrived), 2)
        if radius:
            stage.draw(Dots(at[None], stage.theme.ink, radius, clip=plane.box, tag="newcomer"))
            self._mark.show(at, opacity=clamp(6 * arrived - 2), clip=plane.box)
            show_pulse(plane, self.newcomer, arrived)
