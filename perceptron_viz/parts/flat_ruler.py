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
from perceptron_viz.drawing.marks import MEDIUM, Layer, Polygons, Rank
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
from perceptron_viz.parts.scale import Scale, Tick, settled
from perceptron_viz.parts.strip import SIZE, Strip
from perceptron_viz.parts.text import Label, number_width
from perceptron_viz.words.numbers import round_steps, tick_label

_SIZES = {"wide": (6.4, 5.2), "square": (7.2, 2.5), "tall": (7.2, 4.4)}
_GROWTH = 1.45
"""How much larger its markers are than the plane's."""
_TIP = 0.35
_MOST_RINGS = 30
"""More would hide the stacks."""
_MOST_PACKED = 150

Readings = tuple[float, float]


def _packed(across: Array, labels: Array) -> Array:
    """Each marker's lowest height that overlaps no other. All is counted in markers' widths."""
    heights = np.full(len(across), np.nan)
    for row in np.argsort(labels, kind="stable"):
        is_near = (np.abs(across - across[row]) < 1) & ~np.isnan(heights)
        under, clear = heights[is_near], np.sqrt(1 - (across[is_near] - across[row]) ** 2)
        tried = np.append(0, under + clear)
        heights[row] = tried[(np.abs(tried[:, None] - under) > clear - 1e-9).all(axis=1)].min()
    return heights


class FlatRuler(Block):
    """It stands in the panel. `show` comes first in a frame, and the other calls draw on that.

    Given a `height`, it shares the panel and writes no count. If it is `headed`, it leaves a line
    at its top for a heading, in place of its title.
    """

    def __init__(
        self, plane: Plane, data: Dataset, *, height: float = 0.0, headed: bool = False
    ) -> None:
        self._plane, self._stage, stage = plane, plane.stage, plane.stage
        is_square, self._is_low = stage.shape == "square", height > 0
        self.width, self.height = _SIZES[stage.shape][0], height or _SIZES[stage.shape][1]
        self._is_titled = not (is_square or headed)
        self._below = 1.0 if self._is_titled else 0.45
        self._above = 0.45 * headed if height else 0.6 if is_square else 1.0
        self._room = self.height - self._below - self._above
        self._canvas = FlatCanvas(stage, stage.frame)
        self.markers = Markers(stage, self._canvas, data)
        self._growth = 1.0 if is_square or height else _GROWTH
        self.markers.radius *= self._growth
        self._tallest = self._room - (0.3 if height else 0.75 if is_square else 1.1)
        self._strip = Strip(self._canvas, self.markers, self._tallest)
        points = self.markers.points
        self._near = points[plane.is_near(points)]
        self._title = Label(stage, stage.words.say("flat-ruler"), stage.theme.muted, tag="title")
        self._count = Readout(stage, "flat-count", size=HUGE, tag="count", right=[0, len(data.X)])
        self._names = {
            label: Label(
                stage,
                name,
                stage.theme.of_class(label),
                BODY if height else LARGE,
                width=2.6,
                tag="side",
            )
            for label, name in class_words(stage, data, False).items()
        }
        self._labels = np.zeros(0) if data.y is None else data.y[data.shown]
        self._readings: Readings = (0.0, 1.0)
        self._zero = 0.0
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
        packed: float = 1.0,
        zoomed: Readings | None = None,
    ) -> None:
        """`laid` runs from 0, on the plane's ruler `through` a point, to 1, flat in the panel.

        The markers set off from (n, 2) places of the plane, `start`, or else from their feet.
        The plane is drawn `turned` clockwise by that angle. Its numbers count from `through`.
        `packed` stacks have no overlaps, but jump as the vector turns: lower it to 0 before that.
        `zoomed` are ends to show in place of the `readings`, for which the stacks are packed.
        """
        readings = readings or self.readings(vector)
        self._readings = low, high = zoomed or readings
        self._vector, self._zero = vector, 0.0 if through is None else float(through @ vector)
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
        if packed > 0 and len(heights) <= _MOST_PACKED:
            heights = mix(heights, self._packed_heights(readings), packed)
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
                stage.theme.ruler,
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
        numbers = Scale(low - self._zero, high - self._zero)
        axis, ticks = Axis(stage, numbers, zero, size * along, -up), self._ticks(numbers, readings)
        with stage.faded(clamp(4 * laid - 3)):
            axis.show_ticks(ticks, (0, 0.1), stage.theme.ruler, tag="flat ticks")
            axis.show_numbers(ticks, 0.18, stage.theme.ruler, size=BODY, tag="flat number")
            if self._is_titled:
                self._title.show(self.at((low + high) / 2, -0.8), rank=Rank.NAME)

    def _packed_heights(self, readings: Readings) -> Array:
        markers, pitch = self.markers, 2.3 * SIZE * self.markers.radius
        shares = Scale(*readings).shares(scores(markers.points, self._vector))
        labels = np.zeros(len(shares)) if markers.labels is None else markers.labels
        storeys = _packed(shares * (self.width - _TIP) / pitch, labels)
        return pitch / 2 + 0.06 + storeys * min(pitch, self._tallest / float(storeys.max() or 1))

    def _ticks(self, numbers: Scale, resting: Readings) -> list[Tick]:
        """None is half faded while the ruler has its `resting` ends."""
        low, high = numbers.low, numbers.high
        step = round_steps((high - low) / 8)[0]
        longest = max(
            number_width(self._stage, tick_label(step * (end // step)), BODY) for end in (low, high)
        )
        share = max(0.115, (longest + 0.2) / self.width)
        least = (high - low) * settled(share, [resting[1] - resting[0]])
        edge = (high - low) * max(0.02, longest / 2 / self.width)
        return [
            tick._replace(
                opacity=tick.opacity
                * clamp(min(tick.value - low, high - tick.value) / edge * 4 - 3)
            )
            for tick in numbers.fading_ticks(least)
        ]

    def ring(self, rows: Mask, colour: Colour) -> None:
        self.markers.ring(self._stacked[rows & self._is_in_view], colour, size=0.75)

    def show_cut(self, cut: Cut, grown: float, judged: float, *, rings: float = 1.0) -> None:
        """The cut rises. Then each side takes its class, and mistakes get `rings` this strong."""
        stage, (low, high) = self._stage, self._readings
        foot, top = self.at(cut.threshold), self.at(cut.threshold, self._room)
        if grown > 0:
            self._canvas.lines(
                [foot, mix(foot, top, grown)],
                stage.theme.boundary,
                MEDIUM,
                layer=Layer.POINT + 2,
                tag="cut",
            )
        with stage.faded(judged):
            if judged and rings:
                line = cut.sign * self._vector, -cut.sign * cut.threshold
                is_wrong = mistakes(self.markers.points, self._labels, *line)
                with stage.faded(rings):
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
            if not self._is_low:
                at = self.at((low + high) / 2, self._room + 0.55 * self._above)
                self._count.show(at, right=cut.correct)

    def shade(self, ends: Readings, colour: Colour, opacity: float) -> None:
        """Tint the stretch between two scores."""
        corners = [self.at(ends[0]), self.at(ends[1])]
        corners += [self.at(ends[1], self._room), self.at(ends[0], self._room)]
        self._canvas.fill(np.array(corners), colour, opacity, "shade")
