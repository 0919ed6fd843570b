"""The score as a graph: along the vector from the origin, and then out from the boundary."""

import numpy as np

from perceptron_core.geometry import length
from perceptron_core.types import Array, Line
from perceptron_viz.drawing.layout import Swap
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THIN, Dots
from perceptron_viz.drawing.motion import mix
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.theme import blend
from perceptron_viz.parts.plot import Plot


class Profile(Swap):
    """`distances` are those from the boundary that will be shown, with v up to `factor` as long."""

    def __init__(self, stage: Stage, line: Line, distances: Array, factor: float) -> None:
        self.theme, size = stage.theme, (2.5, 3.0 if stage.shape == "tall" else 2.2)
        norm, reach = length(line.vector), 1.15 * float(np.abs(distances).max())
        top = reach * norm * max(1, factor)
        names = stage.words.say("distance-axis"), stage.words.say("score-axis")
        self._out = Plot(stage, (-reach, reach), (-top, top), *names, size=size)
        reach += abs(line.bias) / norm
        top = max(1.3, 0.8 * reach * norm)
        names = stage.words.say("along-axis"), stage.words.say("output-axis")
        self._along = Plot(stage, (-reach, reach), (-top, top), *names, size=size)
        super().__init__(self._along, self._out)

    def show_along(self, line: Line, drawn: float, signed: float) -> None:
        """The score, traced as far as the share `drawn`, and `signed` of the way to its sign."""
        plot, theme, norm = self._along, self.theme, length(line.vector)
        left, _, right, _ = plot.window
        self._show_axes(plot)
        zero = -line.bias / norm
        for label, ends in ((-1, np.array([left, zero])), (1, np.array([zero, right]))):
            heights = mix(norm * ends + line.bias, np.full(2, float(label)), signed)
            upto = mix(left, right, drawn)
            if upto > ends[0]:
                plot.curve(ends, heights, theme.of_class(label), upto=upto, tag="profile")
        plot.curve([0, 0], [0, line.bias], theme.bias, opacity=1 - signed, tag="intercept")
        plot.curve([zero, zero], [-signed, signed], theme.boundary, THIN, DASH, tag="jump")
        # A score of 0 is positive: the step's upper end is closed, and its lower end open.
        plot.dot(zero, signed, blend(theme.boundary, theme.positive, signed), opacity=drawn**4)
        lower = plot.to_stage([(zero, -signed)])
        plot.stage.draw(
            Dots(lower, theme.background, 0.06, opacity=signed),
            Dots(lower, theme.negative, 0.06, hollow=THIN, opacity=signed, tag="open end"),
        )

    def show_out(self, norm: float, distance: float) -> None:
        """A point's score against its distance, on the line whose slope is ‖v‖."""
        plot, theme, s = self._out, self.theme, norm * distance
        self._show_axes(plot)
        ends = np.array(plot.window[::2])
        plot.curve(ends, norm * ends, theme.vector, THIN, tag="slope")
        plot.curve([0, distance], [0, 0], theme.best, MEDIUM, tag="run")
        plot.curve([distance, distance], [0, s], theme.ruler, THIN, DASH, tag="rise")
        plot.dot(distance, s, theme.ink)

    def _show_axes(self, plot: Plot) -> None:
        left, bottom, right, top = plot.window
        plot.show()
        for x, y in (([left, right], [0.0, 0.0]), ([0.0, 0.0], [bottom, top])):
            plot.curve(x, y, self.theme.quiet(0.42), HAIR, tag="plot axis")
