"""The graph of an activation over a level ruler, which can blend from one activation to another."""

from collections.abc import Mapping, Sequence

import numpy as np

from perceptron_core.activations import ACTIVATIONS
from perceptron_core.geometry import scores
from perceptron_core.types import Array, Line, floats
from perceptron_scenes.figures.activation.levelling import Levelling
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.lettering import backed
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THICK, THIN, Layer, Lines, Rank
from perceptron_viz.drawing.motion import clamp, mix, mix_each
from perceptron_viz.drawing.stage import BODY, LARGE
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.axis import Axis
from perceptron_viz.parts.canvas import FlatCanvas
from perceptron_viz.parts.formula import Formula, Readout
from perceptron_viz.parts.scale import Scale
from perceptron_viz.parts.text import Label, number_width
from perceptron_viz.words.numbers import round_steps

Blend = Mapping[str, float]
"""Activations by name, with weights that add up to 1."""

_ABOVE, _BELOW = 0.25, 0.85
_BEND = np.linspace(-8, 8, 161)
"""Scores at which the sigmoid needs samples, however wide the ruler's range."""


def splitting_bias(X: Array, line: Line, usual: float) -> float:
    """`usual`, or else a round bias apart from the line's, at which scores have both signs."""
    products = scores(X, line.vector)
    low, high = np.quantile(products, [0.1, 0.9]).tolist()
    if low < -usual <= high or high - low <= 1e-9 * max(abs(low), abs(high)):
        return usual
    step = round_steps((high - low) / 20)[0]
    cuts = step * np.round((low + (high - low) * np.array([0.2, 0.8])) / step)
    return 0.0 - float(cuts[np.abs(cuts + line.bias).argmax()])


class ActivationGraph:
    """It stands in `box` on the ruler of `level`. Last, `shift` is added to the bias `start`."""

    def __init__(
        self, level: Levelling, box: Box, names: Sequence[str], shift: float, start: float
    ) -> None:
        self._level, self._figure, self._stage = level, level.figure, level.figure.plane.stage
        stage, theme = self._stage, self._stage.theme
        risen = np.append(level.near, level.near + shift * (names[-1] == "identity"))
        top = float(np.abs(risen).max()) or 1.0
        ends = dict.fromkeys(ACTIVATIONS, (0.0, 1.0))
        ends["identity"] = min(risen.min(), -0.3 * top), max(risen.max(), 0.3 * top)
        room = box.trimmed(bottom=_BELOW, top=_ABOVE)
        self._units = {name: room.height / (high - low) for name, (low, high) in ends.items()}
        self._zeros = {name: room.bottom - ends[name][0] * self._units[name] for name in ends}
        bounded, free = Scale(0, 1), Scale(*ends["identity"])
        self._levels = [
            (bounded, bounded.ticks_at([0, 1]), ("step", "sigmoid")),
            (bounded, bounded.ticks_at([0.5]), ("sigmoid",)),
            (free, free.ticks(0.8 / room.height), ("identity",)),
        ]
        """Ticks on a scale, and the activations that have them."""
        labels = (tick.label for _, ticks, _ in self._levels for tick in ticks)
        self.room = room.trimmed(left=max(number_width(stage, t, BODY) for t in labels) + 0.15)
        self._canvas = FlatCanvas(stage, self.room.inset(-_ABOVE)._replace(left=self.room.left))
        self._names = {
            name: Label(stage, stage.words.say(f"{name}-name"), theme.output, LARGE, tag="name")
            for name in names
        }
        self._x_name = Label(stage, stage.words.say("score-axis"), theme.ruler, tag="axis name")
        s = level.scores[level.row]
        outputs = [float(ACTIVATIONS[name](s)) for name in names]
        maths = "@activation({s}) = output({y})"
        self._readings = {
            name: Formula(stage, maths, size=LARGE, tag="example", s=s, y=y)
            for name, y in zip(names, outputs, strict=True)
        }
        message = "bias-change" if start else "bias-value"
        ends_at = level.across(np.array([0, -shift]))
        rooms = {1: self.room.right - ends_at.max(), -1: ends_at.min() - self.room.left}
        self._side = 1 if rooms[1] > min(4, rooms[-1]) else -1
        """The bias is written low on the right of the graph's middle, or high on its left."""
        width, shifts = max(2, rooms[self._side] - 0.2), [shift, 0.0]
        self._shift = Readout(
            stage, message, theme.bias, LARGE, width=width, tag="bias", shift=shifts
        )

    def baseline(self, blend: Blend) -> float:
        """The stage's y for an output of 0, where the ruler lies."""
        return sum(weight * self._zeros[name] for name, weight in blend.items())

    def _tops(self, blend: Blend, readings: Array, shift: float) -> Array:
        """(k, 2) on the stage: the graph over these readings of the ruler."""
        s = readings + shift
        rises = (w * self._units[name] * ACTIVATIONS[name](s) for name, w in blend.items())
        heights = floats(self.baseline(blend) + sum(rises))
        return np.column_stack([self._level.across(readings), heights])

    def show_axes(self, blend: Blend) -> None:
        stage, room, grey = self._stage, self.room, self._stage.theme.quiet(0.3)
        self._x_name.show((room.right, self.baseline(blend) + 0.16), (1, -1), rank=Rank.NAME)
        for scale, ticks, names in self._levels:
            axis = Axis(stage, scale, room[:2], (0, room.height), (-1, 0))
            with stage.faded(clamp(4 * sum(blend.get(name, 0) for name in names) - 3)):
                reach = 0, -room.width
                axis.show_ticks(ticks, reach, grey, HAIR, layer=Layer.GRID, tag="level line")
                axis.show_numbers(ticks, 0.15, stage.theme.output, size=BODY, tag="level")
        for name, weight in blend.items():
            with stage.faded(clamp(2 * weight - 1)):
                self._names[name].show((room.left, room.top + 0.1), (-1, -1), rank=Rank.NAME)

    def show_curve(
        self, blend: Blend, shift: float, *, traced: float = 1.0, ghost: bool = False
    ) -> None:
        """g(s + shift), from the left as far as the share `traced` of its length."""
        if traced <= 0:
            return
        low, high = np.add(self._level.readings, shift)
        # A sample just short of zero makes the step's riser upright.
        inner = np.append(_BEND, -1e-9 * min(1, high - low))
        samples = np.unique(np.clip(np.append(inner, [low, high]), low, high))
        points = self._tops(blend, samples, 0)
        points[:, 0] = self._level.across(samples - shift)
        if traced < 1:
            along = np.append(0, np.hypot(*np.diff(points, axis=0).T).cumsum())
            end = [np.interp(traced * along[-1], along, column) for column in points.T]
            points = np.vstack([points[along < traced * along[-1]], end])
        width, opacity, tag = (THIN, 0.5, "ghost graph") if ghost else (THICK, 1, "graph")
        colour = self._stage.theme.output
        self._canvas.lines(points, colour, width, opacity=opacity, layer=Layer.LINE + 2, tag=tag)

    def show_shift(self, blend: Blend, shift: float) -> None:
        """The graph as it was, and an arrow as long as it has slid."""
        stage, colour, base = self._stage, self._stage.theme.bias, self.baseline(blend)
        self.show_curve(blend, 0, ghost=True)
        y = mix(base, self.room.top, 0.5 - 0.34 * self._side)
        start, end = self._level.across(np.array([0, -shift])).tolist()
        guides = np.array([[(x, base), (x, self.room.top)] for x in (start, end)])
        stage.draw(Lines(guides, colour, THIN, DASH, opacity=0.6, tag="middle"))
        show_arrow(stage, (start, y), (end, y), colour, 1.3 * MEDIUM, tag="shift")
        x = max(start, end) if self._side > 0 else min(start, end)
        self._canvas.callout(self._shift, (x, y), (self._side, 0), shift=shift)

    def show_points(
        self, blend: Blend, shift: float, places: Array, risen: Array, stems: float
    ) -> None:
        """The markers, each by its own (n,) share of the way from its place to the graph."""
        figure = self._figure
        if risen.any():
            tops = figure.plane.from_stage(self._tops(blend, self._level.scores, shift))
            lifted = mix_each(places, tops, risen)
            figure.drops.show(lifted, places, opacity=stems, tag="stems")
            figure.markers.show(places, size=0.6, opacity=0.6, only=risen > 0, tag="feet")
            places = lifted
        figure.markers.show(places, size=1.15)

    def show_example(self, blend: Blend, places: Array, risen: float, read: float) -> None:
        """Ring one point. Once it has risen, its output is read off the axis."""
        level, canvas, ink = self._level, self._canvas, self._stage.theme.ink
        foot = self._figure.plane.to_stage(places[level.row])
        top = mix(foot, self._tops(blend, level.scores[[level.row]], 0)[0], risen)
        self._figure.markers.ring(self._figure.plane.from_stage(top), ink, size=1.15)
        canvas.lines([foot, top], ink, THIN, DASH, tag="example stem")
        if read > 0:
            across = mix(top, np.array([self.room.left, top[1]]), read)
            canvas.lines([top, across], ink, THIN, DASH, opacity=read, tag="example level")
            reading = self._readings[max(blend, key=blend.__getitem__)]
            # Under the identity is the ruler, and over the others is the heading.
            on_stem = top[0], mix(self.room.bottom, self.room.top, 0.3)
            at, side, gap = (top, (-1, 1), 0.3) if blend.get("identity") else (on_stem, (0, 1), 0)
            marks = self._stage.record(lambda: canvas.callout(reading, at, side, gap=gap))
            self._stage.draw(*(backed(mark).faded(read) for mark in marks))
