"""The graph of an activation over a level ruler, which can blend from one activation to another."""

from collections.abc import Mapping, Sequence

import numpy as np

from perceptron_core.activations import ACTIVATIONS
from perceptron_core.geometry import scores
from perceptron_core.types import Array, Line, floats
from perceptron_scenes.figures.activation.heading import under_heading
from perceptron_scenes.figures.activation.levelling import Levelling
from perceptron_viz.drawing.marks import DASH, HAIR, THICK, THIN, Dots, Layer, Lines, Rank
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
    """It stands on the ruler of `level`. Last, `shift` is added to the bias `start`.

    The step jumps from `low` to 1.
    """

    def __init__(
        self, level: Levelling, names: Sequence[str], shift: float, start: float, low: int
    ) -> None:
        self._low = low
        self._level, self._figure, self._stage = level, level.figure, level.figure.plane.stage
        stage, theme = self._stage, self._stage.theme
        risen = np.append(
            level.readings, np.array(level.readings) + shift * (names[-1] == "identity")
        )
        top = float(np.abs(risen).max()) or 1.0
        ends = {"step": (float(low), 1.0), "sigmoid": (0.0, 1.0)}
        ends["identity"] = min(risen.min(), -0.3 * top), max(risen.max(), 0.3 * top)
        room = under_heading(stage).trimmed(bottom=_BELOW, top=_ABOVE)
        self._units = {name: room.height / (high - low) for name, (low, high) in ends.items()}
        self._zeros = {name: room.bottom - ends[name][0] * self._units[name] for name in ends}
        step, bounded, free = (Scale(*ends[name]) for name in ("step", "sigmoid", "identity"))
        self._levels = [
            (step, step.ticks_at([low, 1]), ("step",) if low else ("step", "sigmoid")),
            (bounded, bounded.ticks_at([0, 0.5, 1] if low else [0.5]), ("sigmoid",)),
            (free, free.ticks(0.65 / room.height), ("identity",)),
        ]
        """Ticks on a scale, and the activations that have them."""
        labels = (tick.label for _, ticks, _ in self._levels for tick in ticks)
        self.room = room.trimmed(left=max(number_width(stage, t, BODY) for t in labels) + 0.15)
        self._canvas = FlatCanvas(stage, self.room.trimmed(0, -_ABOVE, -0.2, -_ABOVE))
        self._y_name = Label(stage, stage.words.say("output-axis"), theme.output, tag="axis name")
        self._x_name = Label(stage, stage.words.say("score-axis"), theme.ruler, tag="axis name")
        # Once there is a bias, what the ruler reads is no longer the whole score.
        self._product = None if start else Formula(stage, "@vector dot @input", tag="axis name")
        s, maths = level.scores[level.row], "@activation({s}) = output({y})"
        self._readings = {
            name: Formula(stage, maths, size=LARGE, width=5, tag="example", s=s, y=self.g(name, s))
            for name in names
        }
        y = float(self.g(names[-1], s + shift))
        self.example, self.answer = (float(s), shift, y), int(self.g("step", s + shift))
        self._shifted = Formula(stage, "output({y})", size=1.1 * LARGE, tag="example", y=y)
        message = "bias-change" if start else "bias-value"
        ends_at = level.across(np.array([0, -shift]))
        rooms = {1: self.room.right - ends_at.max(), -1: ends_at.min() - self.room.left}
        self._side = 1 if rooms[1] > min(4, rooms[-1]) else -1
        """The slide is written low on the right of the graph's middle, or high on its left."""
        width, slide = max(2, rooms[self._side] - 0.2), "{m}" if start else "-@bias = {m}"
        self._slide = Formula(
            stage, slide, theme.bias, LARGE, width=width, tag="slide", m=[-shift, 0.0]
        )
        width, shifts = 0.42 * self.room.width, [shift, 0.0]
        self._shift = Readout(
            stage, message, theme.bias, LARGE, width=width, tag="bias", shift=shifts
        )

    def g(self, name: str, s: Array) -> Array:
        """At a score of 0 the step gives what the course's rule predicts."""
        if name == "step":
            return np.where(self._stage.rule.predict(s) > 0, 1.0, self._low)
        return ACTIVATIONS[name](s)

    def baseline(self, blend: Blend) -> float:
        """The stage's y for an output of 0, where the ruler lies."""
        return sum(weight * self._zeros[name] for name, weight in blend.items())

    def _tops(self, blend: Blend, readings: Array, shift: float) -> Array:
        """(k, 2) on the stage: the graph over these readings of the ruler."""
        s = readings + shift
        rises = (w * self._units[name] * self.g(name, s) for name, w in blend.items())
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

    def show_curve(self, blend: Blend, shift: float, traced: float) -> None:
        """g(s + shift), from the left as far as the share `traced` of its length."""
        if traced <= 0:
            return
        low, high = np.add(self._level.readings, shift)
        # Samples just either side of zero make the step's riser upright.
        inner = np.append(_BEND, np.array([-1e-9, 1e-9]) * min(1, high - low))
        samples = np.unique(np.clip(np.append(inner, [low, high]), low, high))
        points = self._tops(blend, samples, 0)
        points[:, 0] = self._level.across(samples - shift)
        if traced < 1:
            along = np.append(0, np.hypot(*np.diff(points, axis=0).T).cumsum())
            end = [np.interp(traced * along[-1], along, column) for column in points.T]
            points = np.vstack([points[along < traced * along[-1]], end])
        theme = self._stage.theme
        self._canvas.lines(points, theme.output, THICK, layer=Layer.LINE + 2, tag="graph")
        # The step's value at its jump, and then the sigmoid's middle.
        shown = clamp(8 * traced * (1 - blend.get("identity", 0)) - 7)
        place = self._tops(blend, np.array([-shift]), shift)
        self._stage.draw(
            Dots(place, theme.boundary, 0.1, opacity=shown, layer=Layer.POINT + 3, tag="half")
        )

    def show_shift(self, blend: Blend, shift: float) -> None:
        """An arrow for the graph's slide, which is minus the bias. The bias stands apart."""
        y = mix(self.baseline(blend), self.room.top, 0.5 - 0.3 * self._side)
        start, end = self._level.across(np.array([0, -shift])).tolist()
        show_arrow(self._stage, (start, y), (end, y), self._stage.theme.bias, THICK, tag="shift")
        x = max(start, end) if self._side > 0 else min(start, end)
        self._canvas.callout(self._slide, (x, y), (self._side, 0), m=-shift)
        corner = -self._side, self._side
        at = self.room.trimmed(0.2, 0.65, 0.1, 0.2).at(corner)
        self._shift.show(at, corner, rank=Rank.LABEL, shift=shift)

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

    def show_example(self, blend: Blend, shift: float, tops: Array, read: float) -> None:
        """Ring one of the markers, which are at `tops`, and read off its output."""
        row, canvas, ink = self._level.row, self._canvas, self._stage.theme.ink
        top = self._figure.plane.to_stage(tops[row])
        self._figure.markers.ring(tops[row], ink, size=1.3)
        if read > 0:
            across = mix(top, np.array([self.room.left, top[1]]), read)
            # Under the identity it could run through the ruler's numbers.
            shown = read * (1 - blend.get("identity", 0))
            canvas.lines([top, across], ink, THIN, DASH, opacity=shown, tag="example level")
            reading = self._shifted if shift else self._readings[max(blend, key=blend.__getitem__)]
            # Over the graph's top is the heading, and over a negative output is the ruler.
            is_under = (
                top[1] > self.room.top - 0.9
                or self.room.bottom + 0.9 < top[1] < self.baseline(blend) - 1e-6
            )
            side = (1, -1) if is_under else (-1, 1)
            canvas.callout(reading, top, side, gap=0.45, opacity=read)
