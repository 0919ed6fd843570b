"""The graph of an activation over a level ruler, which can blend from one activation to another."""

from collections.abc import Mapping

import numpy as np

from perceptron_core.activations import ACTIVATIONS
from perceptron_core.types import Array, floats
from perceptron_scenes.figures.activation.levelling import Levelling
from perceptron_viz.drawing.box import LEFT, Box
from perceptron_viz.drawing.marks import HAIR, MEDIUM, THIN, Layer, Lines, Rank
from perceptron_viz.drawing.motion import clamp
from perceptron_viz.drawing.stage import SMALL, Stage
from perceptron_viz.parts.axis import Axis
from perceptron_viz.parts.brace import Brace
from perceptron_viz.parts.canvas import FlatCanvas
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.scale import Scale
from perceptron_viz.parts.text import Label

Blend = Mapping[str, float]
"""Activations by name, with weights that add up to 1."""

_ABOVE, _BELOW, _SHIFT_DEPTH = 0.85, 1.2, 0.62
_BEND = np.linspace(-8, 8, 97)
"""Scores at which the sigmoid needs samples, however wide the ruler's range."""


def graph_readings(scores: Array, biases: Array) -> tuple[float, float]:
    """A range of the ruler that holds its zero, the scores, and the graph's bend at each bias."""
    marks = np.concatenate([scores, -biases, [0]])
    extent = float(np.ptp(marks)) or 1.0
    bend = min(3.0, 0.8 * extent)
    low = min(marks.min() - 0.15 * extent, -biases.max() - bend)
    return float(low), float(max(marks.max() + 0.1 * extent, -biases.min() + bend))


class ActivationGraph:
    """It stands on the ruler of `level`, once that lies level. `scores` are all that will rise."""

    def __init__(self, stage: Stage, box: Box, level: Levelling, scores: Array) -> None:
        self._stage, self._box = stage, box
        self._across, self._readings = level.across, level.readings
        top = float(np.abs(scores).max()) or 1.0
        ends = dict.fromkeys(ACTIVATIONS, (0.0, 1.0))
        ends["identity"] = min(scores.min(), -0.3 * top), max(scores.max(), 0.3 * top)
        room = box.trimmed(bottom=_BELOW, top=_ABOVE)
        self._units = {name: room.height / (high - low) for name, (low, high) in ends.items()}
        self._zeros = {name: room.bottom - ends[name][0] * self._units[name] for name in ends}
        self._room, bounded, free = room, Scale(0, 1), Scale(*ends["identity"])
        self._levels = [
            (bounded, bounded.ticks_at([1]), ("step", "sigmoid")),
            (bounded, bounded.ticks_at([0.5]), ("sigmoid",)),
            (free, [tick for tick in free.ticks(0.8 / room.height) if tick.value], ("identity",)),
        ]
        """Ticks on a scale, and the activations that have them."""
        output = stage.words.say("output-axis")
        self._y_name = Label(stage, output, stage.theme.output, SMALL, tag="axis name")
        self._x_name = Formula(stage, "@vector dot @input", stage.theme.ruler, tag="axis name")
        self._canvas = FlatCanvas(stage, box)
        self._shift = Brace(
            FlatCanvas(stage, stage.frame), "-@bias", aside=_SHIFT_DEPTH, guides=False
        )

    def baseline(self, blend: Blend) -> float:
        """The stage's y for an output of 0, where the ruler lies."""
        return sum(weight * self._zeros[name] for name, weight in blend.items())

    def heights(self, blend: Blend, scores: Array) -> Array:
        """The stage's y of the graph at these scores."""
        rises = (w * self._units[name] * ACTIVATIONS[name](scores) for name, w in blend.items())
        return floats(self.baseline(blend) + sum(rises))

    def show_axes(self, blend: Blend) -> None:
        stage, box, base = self._stage, self._box, self.baseline(blend)
        x = float(self._across(np.zeros(1))[0])
        axis = np.array([(x, box.bottom + _BELOW), (x, box.top - 0.38)])
        stage.draw(Lines(axis, stage.theme.quiet(0.5), 1.4 * HAIR, layer=Layer.GRID))
        self._y_name.show((box.left, box.top), (-1, 1))
        self._x_name.show((box.right, base - 0.56), (1, 1), rank=Rank.NAME)
        room, grey = self._room, stage.theme.quiet(0.22)
        for scale, ticks, names in self._levels:
            lines, numbers = (
                Axis(stage, scale, (box.left, room.bottom + rise), (0, room.height), (1, 0))
                for rise in (0, 0.2)
            )
            with stage.faded(clamp(4 * sum(blend.get(name, 0) for name in names) - 3)):
                lines.show_ticks(
                    ticks, (0, box.width), grey, HAIR, layer=Layer.GRID, tag="level line"
                )
                numbers.show_numbers(ticks, 0, stage.theme.output, tag="level")

    def show_curve(
        self, blend: Blend, bias: float, *, traced: float = 1.0, ghost: bool = False
    ) -> None:
        """g(v·x + bias), from the left as far as the share `traced` of its length."""
        low, high = np.add(self._readings, bias)
        # A sample just short of zero makes the step's riser upright.
        inner = np.append(_BEND, -1e-9 * min(1, high - low))
        scores = np.unique(np.clip(np.append(inner, [low, high]), low, high))
        points = np.column_stack([self._across(scores - bias), self.heights(blend, scores)])
        if traced < 1:
            along = np.append(0, np.hypot(*np.diff(points, axis=0).T).cumsum())
            end = [np.interp(traced * along[-1], along, column) for column in points.T]
            points = np.vstack([points[along < traced * along[-1]], end])
        width, opacity, tag = (THIN, 0.35, "ghost graph") if ghost else (1.3 * MEDIUM, 1, "graph")
        colour = self._stage.theme.output
        self._canvas.lines(points, colour, width, opacity=opacity, layer=Layer.LINE + 2, tag=tag)

    def show_shift(self, blend: Blend, bias: float) -> None:
        """An arrow under the ruler, from its zero to where the score is zero."""
        stage, y = self._stage, self.baseline(blend)
        start, end = self._across(np.array([0, -bias])).tolist()
        guide = np.array([(end, y - _SHIFT_DEPTH), (end, self.heights(blend, np.zeros(1))[0])])
        shown = 0.6 * clamp(abs(end - start) / 0.3)
        stage.draw(Lines(guide, stage.theme.bias, THIN, opacity=shown, tag="middle"))
        # The identity's graph runs under the ruler, through the middle of the arrow.
        self._shift.share = 0.5 - 0.35 * blend.get("identity", 0)
        self._shift.show(LEFT, (start, y), (end, y))
