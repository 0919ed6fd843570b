"""The graph of an activation over a level ruler, which can blend from one activation to another."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np

from perceptron_core.activations import ACTIVATIONS
from perceptron_core.geometry import scores
from perceptron_core.types import Array, Line, floats
from perceptron_scenes.figures.activation.levelling import Levelling
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THICK, THIN, Dots, Layer, Lines, Rank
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

MARKER_SIZE = 0.9
_ABOVE, _BELOW = 0.4, 0.45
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
        self._canvas = FlatCanvas(stage, self.room.trimmed(0, -_ABOVE, -0.2, -_ABOVE))
        self._y_name = Label(stage, stage.words.say("output-axis"), theme.output, tag="axis name")
        self._x_name = Label(stage, stage.words.say("score-axis"), theme.ruler, tag="axis name")
        # Once there is a bias, what the ruler reads is no longer the whole score.
        self._product = None if start else Formula(stage, "@vector dot @input", tag="axis name")
        s, worked = (
            level.scores[level.row],
            partial(Formula, stage, size=LARGE, width=5, tag="example"),
        )
        maths, shifted = (
            "@activation({s}) = output({y})",
            "@activation({s} bias({b:+})) = output({y})",
        )
        self._readings = {name: worked(maths, s=s, y=float(ACTIVATIONS[name](s))) for name in names}
        y = float(ACTIVATIONS[names[-1]](s + shift))
        self._shifted = worked(shifted, s=s, b=shift, y=y)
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

    def show_axes(self, blend: Blend, biased: float) -> None:
        stage, room, grey = self._stage, self.room, self._stage.theme.quiet(0.3)
        at, renamed = (room.right - 0.1, self.baseline(blend) + 0.16), biased * bool(self._product)
        self._x_name.show(at, (1, -1), opacity=clamp(1 - 2 * renamed), rank=Rank.NAME)
        if self._product:
            self._product.show(at, (1, -1), opacity=clamp(2 * renamed - 1), rank=Rank.NAME)
        stage.draw(Lines(room.corners[[0, 3]], stage.theme.output, THIN, layer=Layer.GUIDE))
        self._y_name.show((room.left - 0.3, room.top + 0.25), (-1, -1), rank=Rank.NAME)
        for scale, ticks, names in self._levels:
            axis = Axis(stage, scale, room[:2], (0, room.height), (-1, 0))
            with stage.faded(clamp(4 * sum(blend.get(name, 0) for name in names) - 3)):
                reach = 0, -room.width
                axis.show_ticks(ticks, reach, grey, HAIR, layer=Layer.GRID, tag="level line")
                axis.show_numbers(ticks, 0.15, stage.theme.output, size=BODY, tag="level")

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
        if not ghost and (shown := clamp(8 * traced * blend.get("sigmoid", 0) - 7)):
            self._show_middle(self._tops(blend, np.array([-shift]), shift), shown)

    def _show_middle(self, place: Array, opacity: float) -> None:
        """Where the sigmoid passes 0.5, at a (1, 2) stage point."""
        stage, colour, x = self._stage, self._stage.theme.boundary, place[0, 0]
        with stage.faded(opacity):
            self._canvas.lines([(x, self.room.bottom), (x, self.room.top)], colour)
            stage.draw(Dots(place, colour, 0.1, layer=Layer.POINT + 3, tag="half"))

    def show_shift(self, blend: Blend, shift: float) -> None:
        """The graph as it was, and an arrow as long as it has slid."""
        stage, colour, base = self._stage, self._stage.theme.bias, self.baseline(blend)
        self.show_curve(blend, 0, ghost=True)
        y = mix(base, self.room.top, 0.5 - 0.22 * self._side)
        start, end = self._level.across(np.array([0, -shift])).tolist()
        guides = np.array([[(x, base), (x, self.room.top)] for x in (start, end)])
        stage.draw(Lines(guides, colour, THIN, DASH, opacity=0.6, tag="middle"))
        show_arrow(stage, (start, y), (end, y), colour, 1.3 * MEDIUM, tag="shift")
        x = max(start, end) if self._side > 0 else min(start, end)
        self._canvas.callout(self._shift, (x, y), (self._side, 0), shift=shift)

    def show_points(
        self, blend: Blend, shift: float, places: Array, risen: Array, stems: float
    ) -> Array:
        """Draw the markers, by (n,) shares of the way to the graph, and return their places."""
        figure = self._figure
        if risen.any():
            tops = figure.plane.from_stage(self._tops(blend, self._level.scores, shift))
            lifted = mix_each(places, tops, risen)
            figure.drops.show(lifted, places, opacity=stems, tag="stems")
            places = lifted
        figure.markers.show(places, size=MARKER_SIZE)
        return places

    def show_example(
        self, blend: Blend, shift: float, feet: Array, tops: Array, read: float
    ) -> None:
        """Ring one of the markers, which rise from `feet` to `tops`, and read off its output."""
        row, canvas, ink = self._level.row, self._canvas, self._stage.theme.ink
        foot, top = self._figure.plane.to_stage([feet[row], tops[row]])
        self._figure.markers.ring(tops[row], ink, size=1.3)
        canvas.lines([foot, top], ink, THIN, DASH, tag="example stem")
        if read > 0:
            across = mix(top, np.array([self.room.left, top[1]]), read)
            # Under the identity it could run through the ruler's numbers.
            shown = read * (1 - blend.get("identity", 0))
            canvas.lines([top, across], ink, THIN, DASH, opacity=shown, tag="example level")
            reading = self._shifted if shift else self._readings[max(blend, key=blend.__getitem__)]
            # Over the graph's top is the heading, and over a negative output is the ruler.
            is_under = top[1] > self.room.top - 0.9 or top[1] < foot[1] - 1e-6
            side = (1, -1) if is_under else (-1, 1)
            canvas.callout(reading, top, side, gap=0.45, opacity=read)
