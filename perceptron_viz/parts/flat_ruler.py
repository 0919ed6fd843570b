"""The ruler lifted out of the plane and laid flat, with the landings stacked on it and a cut."""

import numpy as np

from perceptron_core.cuts import Cut
from perceptron_core.geometry import (
    angle_of,
    direction,
    length,
    mistakes,
    perpendicular,
    rotate,
    ruler_points,
    scores,
)
from perceptron_core.types import Array, Mask
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import MEDIUM, THICK, Layer, Polygons, Rank
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import BODY, HUGE, LARGE
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.axis import Axis
from perceptron_viz.parts.boundary import TINT
from perceptron_viz.parts.canvas import FlatCanvas
from perceptron_viz.parts.formula import Readout
from perceptron_viz.parts.legend import class_words
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.scale import Scale, Tick
from perceptron_viz.parts.strip import SIZE, Strip
from perceptron_viz.parts.text import Label, number_width
from perceptron_viz.words.numbers import round_steps, tick_label

_SIZES = {"wide": (6.4, 5.2), "square": (7.2, 2.5), "tall": (7.2, 4.4)}
_GROWTH = 1.45
"""How much larger its markers are than the plane's."""
_TIP = 0.35
_MOST_RINGS = 30
"""More would hide the stacks."""

Readings = tuple[float, float]


class FlatRuler(Block):
    """It stands in the panel. `show` comes first in a frame, and the other calls draw on that."""

    def __init__(self, plane: Plane, data: Dataset) -> None:
        self._plane, self._stage, stage = plane, plane.stage, plane.stage
        self.width, self.height = _SIZES[stage.shape]
        self._below, self._above = (0.45, 0.6) if stage.shape == "square" else (1.0, 1.0)
        self._room = self.height - self._below - self._above
        self._canvas = FlatCanvas(stage, stage.frame)
        self.markers = Markers(stage, self._canvas, data)
        self._growth = 1.0 if stage.shape == "square" else _GROWTH
        self.markers.radius *= self._growth
        self._strip = Strip(
            self._canvas, self.markers, self._room - (0.75 if stage.shape == "square" else 1.1)
        )
        points = self.markers.points
        self._near = points[plane.is_near(points)]
        self._title = Label(stage, stage.words.say("flat-ruler"), stage.theme.muted, tag="title")
        self._count = Readout(stage, "flat-count", size=HUGE, tag="count", right=[0, len(data.X)])
        self._names = {
            label: Label(stage, name, stage.theme.of_class(label), LARGE, width=2.6, tag="side")
            for label, name in class_words(stage, data, False).items()
        }
        self._labels = np.zeros(0) if data.y is None else data.y[data.shown]
        self._readings: Readings = (0.0, 1.0)
        self._stacked, self._vector, self._is_in_view = (
            points,
            np.zeros(2),
            np.zeros(len(points), bool),
        )

    def readings(self, vector: Array) -> Readings:
        """The scores at its two ends, when it holds every point."""
        own = scores(self._near, vector)
        spare = max(0.07 * float(np.ptp(own)), 1e-9 * float(np.abs(own).max())) or 1.0
        return float(own.min()) - spare, float(own.max()) + spare

    def at(self, score: float, height: float = 0.0) -> Array:
        """The stage point that is this high over a score, once it lies flat."""
        share = clamp(float(Scale(*self._readings).shares(score)))
        left, bottom = self.box.at() - (self.width / 2, self.height / 2)
        return np.array([left + share * (self.width - _TIP), bottom + self._below + height])

    def show(
        self,
        vector: Array,
        laid: float = 1.0,
        readings: Readings | None = None,
        *,
        start: Array | None = None,
        through: Array | None = None,
        turned: float = 0.0,
        classes: float = 1.0,
    ) -> None:
        """`laid` runs from 0, on the plane's ruler `through` a point, to 1, flat in the panel.

        The markers set off from (n, 2) places of the plane, `start`, or else from their feet.
        The plane is drawn `turned` clockwise by that angle.
        """
        self._readings = low, high = readings or self.readings(vector)
        self._vector = vector
        if laid <= 0:
            return
        stage, plane, drawn = self._stage, self._plane, rotate(vector, -turned)
        side = perpendicular(drawn) / length(drawn)
        aside = 0.0 if through is None else float(through @ side)
        middle = plane.to_stage(ruler_points((low + high) / 2, drawn) + aside * side)
        middle = mix(middle, self.at((low + high) / 2), laid)
        size = mix((high - low) / length(vector) * plane.scale, self.width - _TIP, laid)
        along = direction(angle_of(drawn) * (1 - laid))
        zero, up = middle - size * along / 2, perpendicular(along)

        shares = Scale(low, high).shares(scores(self.markers.points, vector))
        flat = np.outer(shares.clip(-2, 3) * (self.width - _TIP), (1, 0))
        heights = self._strip.places(np.array([1.0, 0.0]), flat)[:, 1]
        heights = mix(
            0 * heights if start is None else (start @ side - aside) * plane.scale, heights, laid
        )
        self._stacked = zero + np.outer(shares * size, along) + np.outer(heights, up)
        self._is_in_view = (shares > 0.02) & (shares < 0.98)

        with stage.faded(clamp(8 * laid) if start is None else 1):
            tip = zero + (size + _TIP) * along
            show_arrow(
                stage,
                zero,
                tip,
                stage.theme.vector,
                MEDIUM,
                opacity=clamp(8 * laid),
                layer=Layer.LINE,
                tag="flat",
            )
            grown = round(SIZE * mix(1 / self._growth, 1.0, laid), 2)
            # A marker shrinks away as a zoom carries it off an end.
            sizes = np.round(np.clip(np.minimum(shares, 1 - shares) / 0.03, 0, 1) * 4) / 4
            for own in np.unique(sizes).tolist():
                self.markers.show(
                    self._stacked,
                    classes=classes,
                    size=grown * own,
                    only=sizes == own,
                    layer=Layer.POINT + 0.5,
                    tag="landings",
                )
        axis, ticks = Axis(stage, Scale(low, high), zero, size * along, -up), self._ticks()
        with stage.faded(clamp(4 * laid - 3)):
            axis.show_ticks(ticks, (0, 0.1), stage.theme.ruler, tag="flat ticks")
            axis.show_numbers(ticks, 0.18, stage.theme.ruler, size=BODY, tag="flat number")
            if stage.shape != "square":
                self._title.show(self.at((low + high) / 2, -0.8), rank=Rank.NAME)

    def _ticks(self) -> list[Tick]:
        low, high = self._readings
        step = round_steps((high - low) / 8)[0]
        longest = max(
            number_width(self._stage, tick_label(step * (end // step)), BODY) for end in (low, high)
        )
        least = (high - low) * max(0.14, (longest + 0.2) / self.width)
        edge = (high - low) * max(0.02, longest / 2 / self.width)
        return [
            tick._replace(
                opacity=tick.opacity
                * clamp(min(tick.value - low, high - tick.value) / edge * 4 - 3)
            )
            for tick in Scale(low, high).fading_ticks(least)
        ]

    def ring(self, rows: Mask, colour: Colour) -> None:
        self.markers.ring(self._stacked[rows & self._is_in_view], colour, size=0.75)

    def show_cut(self, cut: Cut, grown: float, judged: float) -> None:
        """The cut rises. Then each side takes its class, and the mistakes are ringed."""
        stage, (low, high) = self._stage, self._readings
        foot, top = self.at(cut.threshold), self.at(cut.threshold, self._room * grown)
        if grown > 0:
            self._canvas.lines(
                [foot, top], stage.theme.boundary, THICK, layer=Layer.POINT + 2, tag="cut"
            )
        with stage.faded(judged):
            if judged:
                line = cut.sign * self._vector, -cut.sign * cut.threshold
                is_wrong = mistakes(self.markers.points, self._labels, *line)
                self.ring(is_wrong & (is_wrong.sum() <= _MOST_RINGS), stage.theme.mistake)
            for label, end, inward in ((-cut.sign, low, 1), (cut.sign, high, -1)):
                corner = self.at(end, self._room)
                side = np.array([self.at(end), foot, top, corner])
                stage.draw(
                    Polygons(side, stage.theme.of_class(label), opacity=TINT, layer=Layer.TINT)
                )
                name = self._names[label]
                fits = clamp((abs(top[0] - corner[0]) - name.width - 0.2) / 0.1)
                name.show(np.add(corner, (0.12 * inward, -0.1)), (-inward, 1), opacity=fits)
            self._count.show(
                self.at((low + high) / 2, self._room + 0.55 * self._above), right=cut.correct
            )
