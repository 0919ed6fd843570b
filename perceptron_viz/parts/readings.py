"""The points' landings on a ruler that turns to lie along the frame, and one that is read off."""

import math
from copy import copy
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import (
    angle_of,
    feet,
    perpendicular,
    rotate,
    shortest_turn,
    unit,
)
from perceptron_core.types import Array, Mask
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import DASH, MEDIUM, THIN, Dots, Layer, Rank
from perceptron_viz.drawing.motion import clamp, mix, mix_each, stagger
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.projection import Projection
from perceptron_viz.parts.strip import Strip

_CLOSE_SIZE, _HEIGHT = 1.9, 2.1
"""Once the ruler has turned: the landed markers' size, and the stacks' height in stage units."""
_LOW_SIZE, _LOW_HEIGHT = 0.72, 0.56
"""The shares of those that are left where there is little room."""
_LIFT, _PADDING = 0.16, 0.9
"""In stage units: the stacks' rise over the example, and the camera's two margins together."""


class Readings:
    """The stacks, which are `height` stage units tall, and the example `point`.

    The ruler turns level, or upright in a tall frame. Arguments are in the data's coordinates, and
    are drawn as `show_plane` last turned them.
    """

    def __init__(self, figure: Projection, vector: Array) -> None:
        markers = copy(figure.markers)  # The landed ones have a size of their own.
        self._figure, self._plane, self._landed = figure, figure.plane, markers
        self.along, self.height, stage = unit(vector), _HEIGHT, figure.plane.stage
        self.is_upright = stage.shape == "tall"
        heading = math.pi / 2 * self.is_upright
        self._turn = 0.0 if stage.window else shortest_turn(0, heading - angle_of(vector))
        self._strip = Strip(self._plane, markers, _HEIGHT - 0.45)
        self._is_near = self._plane.is_near(markers.points)
        row = _example_row(markers.points[self._is_near], self.along)
        self.row = int(np.flatnonzero(self._is_near)[row])
        self.point: Array = markers.points[self.row]
        self._is_example = np.arange(len(markers.points)) == self.row
        self._heights: Array | None = None
        self._name = Formula(stage, "@input", size=LARGE, tag="example name")

    def settle(self, subject: Array, room: Box) -> None:
        """Stack a few points for good, so that they just touch when `subject` fills `room`."""
        markers, scale = self._figure.markers, self._plane.fit(Box.around(subject), room)[0]
        if not self._plane.crowded:
            pitch = 2.1 * _CLOSE_SIZE * markers.radius
            heights = pitch * _piled(markers.points @ self.along * scale / pitch, self.row)
            self._heights = 0.2 + heights * min(1, (_HEIGHT - 0.3) / (heights.max() or 1))

    def score_label(self, scores: ArrayLike) -> Formula:
        """For `read`, with the field `s`. Beside an upright ruler it takes two lines."""
        maths = r'&@"score-name" \ &= {s}' if self.is_upright else '@"score-name" = {s}'
        return Formula(self._plane.stage, maths, size=0.4, tag="score", s=scores)

    def near(self, places: ArrayLike) -> Array:
        """(k, 2): of one or more sets of the markers' places, those that are not far outliers'."""
        return np.asarray(places)[..., self._is_near, :].reshape(-1, 2)

    def level(self, room: Box, *points: ArrayLike, left: float, right: float) -> Array:
        """For a camera: the origin and these (..., 2) points, once the ruler has turned.

        In `room`, they leave that many stage units to the ruler's left and right.
        """
        frame = np.array([self.along, perpendicular(self.along)])
        along, across = frame @ np.vstack([(0, 0), *(np.reshape(p, (-1, 2)) for p in points)]).T
        long, broad = np.subtract((room.width, room.height), _PADDING)[:: 1 - 2 * self.is_upright]
        spare = 1.12 if self.is_upright else 1.08
        span = spare * float(np.ptp(along)) or self._plane.content.width or 1.0
        high, low = max(across.max(), 1e-12 * span), max(-across.min(), 1e-12 * span)
        fitting = (broad - right) / high, (broad - left) / low, broad / (high + low)
        scale = min(long / span, *(max(fit, 0.2 * long / span) for fit in fitting))
        ends = (along.min() + along.max() + np.array([-span, span])) / 2
        sides = min(-low, -right / scale), max(high, left / scale)
        # Whole edges, since a camera leaves out any corner that is as far off as an outlier.
        edges = np.array(
            [(end, side) for end in np.linspace(ends[0], ends[1], 21) for side in sides]
        )
        return rotate(edges @ frame, self._turn)

    def turned(self, points: Array) -> Array:
        return rotate(points, self._plane.turn)

    def show_plane(self, level: float, *, data: float, low: float = 0.0) -> None:
        """Turn by that share of the way, as the grid fades. `data` is the points' opacity.

        The stacks are at their full size once turned, unless they are kept `low`.
        """
        markers, low = self._figure.markers, max(low, 1 - level)
        size = mix(1, _CLOSE_SIZE * mix(1, _LOW_SIZE, low), level)
        self._landed.radius, self.height = size * markers.radius, _HEIGHT * mix(1, _LOW_HEIGHT, low)
        self._plane.show(opacity=1 - level, labels=clamp(1 - 5 * level), turn=level * self._turn)
        markers.show(self.turned(markers.points), opacity=data)

    def show_example(self, fallen: float, *, opacity: float) -> None:
        """The example in its own place, with its name, and that share of its drop."""
        plane, points = self._plane, self.turned(self._landed.points)
        point, along = points[self.row], self.turned(self.along)
        drop = [point, mix(point, feet(point, along), fallen)]
        with plane.stage.faded(opacity):
            self._landed.show(points, only=self._is_example, size=1.2, tag="example point")
            plane.lines(drop, plane.stage.theme.ink, MEDIUM, DASH, tag="example drop")
            plane.callout(self._name, point, along, gap=0.15 + 1.3 * self._landed.radius)

    def _stacked(self, places: Array | None, singled: float) -> Array:
        """(n, 2), as drawn. The example comes down to the ruler itself as it is `singled` out."""
        along, points = self.turned(self.along), self.turned(self._landed.points)
        left = perpendicular(along)
        heights = self._heights
        if heights is None:
            heights = self._strip.places(along, points) @ left * self._plane.scale
        # Only what stands on other markers is pressed down.
        heights = _LIFT + mix(heights.min(), heights, (self.height - 0.45) / (_HEIGHT - 0.45))
        heights[self.row] *= 1 - singled
        landed = feet(points if places is None else self.turned(places), along)
        stacked: Array = landed + np.outer(heights, left) / self._plane.scale
        return stacked

    def show(
        self,
        first: float,
        rest: float,
        drops: float,
        ring: float = 1,
        places: Array | None = None,
        raised: Array | None = None,
    ) -> None:
        """The example has fallen by `first`, and the others by the linear `rest`.

        They land over their feet, or else over (n, 2) `places`, and are then `raised` by (n,)
        stage units. `drops` and `ring` are opacities.
        """
        markers, stage = self._landed, self._plane.stage
        points, stacked = self.turned(markers.points), self._stacked(places, ring)
        if raised is not None:
            stacked += np.outer(raised, perpendicular(self.turned(self.along))) / self._plane.scale
        progress = stagger(rest, markers.points @ self.along)
        progress[self.row] = first
        fallen = mix_each(points, stacked, progress)
        others, size = ~self._is_example, mix(1, 0.85, rest)
        self._figure.drops.show(fallen, points, opacity=drops * clamp(12 * rest), only=others)
        with stage.faded(clamp(12 * rest)):
            markers.show(fallen, only=others, size=size, layer=Layer.POINT + 2, tag="strip")
        with stage.faded(clamp(12 * first)):
            top = Layer.ARROW + 1
            markers.show(fallen, only=self._is_example, size=size, layer=top, tag="example")
            at, radius = self._plane.to_stage(fallen[[self.row]]), round(markers.radius + 0.1, 2)
            mark = Dots(at, stage.theme.ink, radius, "circle", 0.03, layer=top, tag="example ring")
            mark.clip = self._plane.box
            stage.draw(mark.faded(ring))

    def ring(self, places: Array, rows: Mask, opacity: float, singled: float) -> None:
        """Ring those rows as mistakes, where they stand over their (n, 2) `places`."""
        if opacity > 0:
            self._landed.ring(self._stacked(places, singled)[rows], opacity=opacity, size=0.66)

    def read(self, text: Formula, place: Array, *, opacity: float, **values: Any) -> None:
        """Write the example's score by its `place`, on a leader that clears the ruler's numbers."""
        plane, along = self._plane, self.turned(self.along)
        foot, right = feet(self.turned(place), along), -perpendicular(along)
        gap = 0.72 + 0.3 * abs(right[0])
        leader = foot + np.outer([self._landed.radius + 0.1, gap - 0.08], right) / plane.scale
        plane.lines(leader, plane.stage.theme.muted, THIN, opacity=opacity, tag="leader")
        plane.callout(text, foot, right, gap=gap, opacity=opacity, rank=Rank.LABEL - 1, **values)


def _piled(across: Array, first: int) -> Array:
    """The heights at which discs of width 1 come to rest, each as low as it fits over its place."""
    heights, order = (
        np.zeros(len(across)),
        np.argsort(np.arange(len(across)) != first, kind="stable"),
    )
    for count, row in enumerate(order):
        below = order[:count][np.abs(across[order[:count]] - across[row]) < 1]
        reach = np.sqrt(1 - (across[below] - across[row]) ** 2)
        tried = np.append(heights[below] + reach, 0)
        is_free = (np.abs(tried[:, None] - heights[below]) >= reach - 1e-9).all(axis=1)
        heights[row] = tried[is_free].min()
    return heights


def _example_row(points: Array, along: Array) -> int:
    """A point far along the ruler and a little off it, by choice on the side without numbers."""
    far, across = np.abs(points @ along), points @ perpendicular(along)
    merit = far * np.where(across < 0, 0.4, 1) - 2 * np.abs(np.abs(across) - 0.4 * far)
    return int(merit.argmax())
