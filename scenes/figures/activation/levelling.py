"""A projection figure that turns until its ruler lies level."""

from dataclasses import replace

import numpy as np

from perceptron_core.geometry import angle_of, feet, length, rotate, scores, unit
from perceptron_core.rule import Rule
from perceptron_core.types import Array
from perceptron_scenes.figures.activation.heading import under_heading
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.layout import Room
from perceptron_viz.drawing.marks import DASH, THIN, Layer, Rank
from perceptron_viz.drawing.motion import clamp, mix, mix_each, stagger
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.parts.arrow import Arrow
from perceptron_viz.parts.camera import Camera
from perceptron_viz.parts.class_names import ClassNames
from perceptron_viz.parts.legend import class_words
from perceptron_viz.parts.panel import Clock, Panel
from perceptron_viz.parts.projection import Projection
from perceptron_viz.parts.ruler import Ruler
from perceptron_viz.parts.strip import Strip
from perceptron_viz.parts.text import Label

_MARGIN, _NAME_HEIGHT = 0.15, 2.8
_FIRST_HEIGHT = -1.6
"""The stage's y of the level ruler, until a graph needs it elsewhere."""


def _example(s: Array, labels: Array | None, near: Array, shift: float, rule: Rule) -> int:
    """A mistake that `shift` mends, or else a point with a high score."""
    y = rule.predict(s) if labels is None else labels
    mended = np.flatnonzero((rule.predict(s) != y) & (rule.predict(s + shift) == y))
    if len(mended):
        return int(mended[np.abs(s[mended] + 0.45 * shift).argmin()])
    return int(np.abs(s - np.quantile(near, 0.95)).argmin())


class Levelling:
    """The ruler reads v·x + `bias`. Once level, it holds the scores, 0 and −`shift`."""

    def __init__(
        self, figure: Projection, data: Dataset, vector: Array, bias: float, shift: float
    ) -> None:
        self.figure, self._vector, self._bias = figure, vector, bias
        plane, stage, points = figure.plane, figure.plane.stage, figure.markers.points
        self.scores = scores(points, vector, bias)
        self.near = self.scores[plane.is_near(points)]
        """The scores of all but the far outliers."""
        self.row = _example(self.scores, figure.markers.labels, self.near, shift, stage.rule)
        """The marker that goes first, as the example."""
        marks = np.append(self.near, [0, -shift])
        margin, room = 0.09 * float(np.ptp(marks)), stage.area.trimmed(left=0.6)
        self.readings = low, high = float(marks.min() - margin), float(marks.max() + margin)
        self._per_reading = room.width / (high - low)
        self._scale = self._per_reading * length(vector)
        self._zero = room.left - low * self._per_reading

        panel = Panel(stage)
        panel.change(
            "home.turn", Room(1, stage.area.top - under_heading(stage).top - 0.4), over=True
        )
        self._camera, self._strip = Camera(plane, panel, points), Strip(plane, figure.markers)
        landed = self._strip.places(vector)[plane.is_near(points)]
        plane.content = Box.around(np.vstack([plane.content.corners, landed]))
        self._camera.frame("scores.ruler")
        self._ruler = Ruler(plane, vector, room=1.5)
        # This one has no handle, since a drag means nothing once the plane has turned.
        self._arrow = Arrow(plane, scale=figure.arrow.scale, tag="turned arrow")
        self._class_names = ClassNames(plane, data, lines=[plane.span((0, 0), vector)])
        labels = figure.markers.labels
        self._names = [
            (Label(stage, name, stage.theme.of_class(y), LARGE, width=3.2, tag="legend"), own)
            for y, name in class_words(stage, data, False).items()
            if len(own := self.scores[labels == y])
        ]
        self._turned = self._angle = self._height = self._flat = 0.0

    def across(self, readings: Array) -> Array:
        """The stage's x at these readings of the level ruler."""
        return self._zero + self._per_reading * readings

    def look(self, now: Clock, turned: float, height: float, flat: float) -> None:
        """Aim the plane, first in a frame. As the stacks go `flat`, the ruler goes to `height`."""
        height, self._flat = mix(_FIRST_HEIGHT, height, flat), flat
        self._camera.look(now)
        self._turned, self._angle, self._height = turned, -angle_of(self._vector) * turned, height
        if not turned:
            return
        plane, along = self.figure.plane, unit(self._vector)
        shadows, home = (self.near - self._bias) / length(self._vector), plane.scale
        middle, half = (shadows.min() + shadows.max()) / 2, np.ptp(shadows) / 2
        level = np.array(
            [self._zero + self._per_reading * self._bias + self._scale * middle, height]
        )
        pivot = mix(plane.to_stage(middle * along), level, turned)
        along, scale = rotate(along, self._angle), home * (self._scale / home) ** turned
        if not plane.stage.window:
            # It draws back to keep the feet in view.
            room = np.minimum(pivot - plane.box[:2], plane.box[2:] - pivot) - _MARGIN
            scale /= max(1.0, float((scale * half * np.abs(along) / room).max()))
        plane.glide(scale, pivot - scale * middle * along, (home, self._scale))
        plane.is_close = turned < 1

    def show_plane(self, reach: float, names: float, left: float, kept: float) -> None:
        """The ruler, and the scenery that fades as it turns. Under a graph it starts at `left`."""
        plane, vector = self.figure.plane, rotate(self._vector, self._angle)
        clip = plane.box._replace(left=mix(plane.box.left, left, self._flat))
        ruler = plane.stage.record(lambda: self._ruler.show(vector, self._bias, reach=reach))
        plane.stage.draw(*(replace(mark, clip=clip).faded(kept) for mark in ruler))
        self._class_names.show(opacity=names)
        if self._turned < 1:
            with plane.stage.faded(1 - self._turned):
                plane.show(turn=self._angle, labels=clamp(1 - 25 * self._turned))
                (self._arrow if self._turned else self.figure.arrow).show(reach * vector, side=1)

    def in_turn(self, first: float, rest: float) -> Array:
        """(n,) progress: the example's is `first`, and the others follow the linear `rest`."""
        progress = stagger(rest, np.clip(self.scores, *self.readings))
        progress[self.row] = first
        return progress

    def land(self, first: float, rest: float, erased: float, returned: float) -> Array:
        """Draw the drops, and return the markers' (n, 2) places on their way to the ruler."""
        figure, flat = self.figure, self._flat
        vector, points = (
            rotate(self._vector, self._angle),
            rotate(figure.markers.points, self._angle),
        )
        places = feet(points, vector)
        if flat < 1:
            height = (1 + self._turned) * (1 - flat)
            places = mix(places, self._strip.places(vector, points), height)
        places = mix_each(points, places, self.in_turn(first, rest) * (1 - returned))
        figure.markers.show(points, opacity=0.2 * (1 - self._turned), layer=Layer.GUIDE, tag="left")
        figure.drops.show(places, points, opacity=1 - erased)
        with figure.plane.stage.faded(1 - erased):
            drop = [points[self.row], places[self.row]]
            figure.plane.lines(drop, figure.plane.stage.theme.ink, THIN, DASH, tag="example drop")
        return places

    def show_names(self, opacity: float) -> None:
        """Each class's name, over the middle of its scores."""
        area = self.figure.plane.stage.area.inset(-0.1)
        xs = self.across(np.array([np.median(own) for _, own in self._names]))
        if len(xs) == 2:
            apart = max(abs(xs[1] - xs[0]), sum(name.width for name, _ in self._names) / 2 + 0.3)
            xs = xs.mean() + np.array([-0.5, 0.5]) * np.copysign(apart, xs[1] - xs[0])
        for (name, _), x in zip(self._names, xs, strict=True):
            at, anchor = name.placed_near(np.array([x, self._height]), (0, 1), _NAME_HEIGHT, area)
            name.show(at, anchor, opacity=opacity, rank=Rank.NAME)
