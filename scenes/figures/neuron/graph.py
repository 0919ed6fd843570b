"""The graph of a neuron's activation, which stands on its ruler once that lies level."""

import numpy as np

from perceptron_core.geometry import length, scores
from perceptron_core.types import Array, Line
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THICK
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import BODY, LARGE
from perceptron_viz.parts.diagram.steps import Operation
from perceptron_viz.parts.probe import Probe
from perceptron_viz.words.numbers import number

_HEIGHT = 0.55
"""As a share of its width."""


class Graph:
    """It has room for the score of x."""

    def __init__(self, probe: Probe, line: Line, g: Operation, x: Array) -> None:
        self._probe, score = probe, float(scores(x, *line))
        reach, unit = max(4.0, 1.25 * abs(score)), 1 / length(line.vector)
        steep = np.append(np.linspace(-4, 4, 61), [-1e-9, 1e-9])
        along = np.append(np.union1d(steep, np.linspace(-reach, reach, 41)), score)
        self._one = _HEIGHT * 2 * reach * unit / max(1.0, float(np.ptp(g(along))))
        """The height of an output of 1."""
        points = np.column_stack([(along - line.bias) * unit, self._one * g(along)])
        self.subject, self._top = points[:-1], points[-1]
        self._limits = {1, round(g(along).min())} - {0} if g(along).max() <= 1 else set()

    def show(self, grown: float, output: str, risen: float) -> None:
        """The curve grows, and a dot rises from the score to it, where the `output` is written."""
        probe, plane, theme = self._probe, self._probe.plane, self._probe.theme
        curve, shown = self.subject * (1, grown), clamp(6 * grown)
        plane.lines(curve, theme.output, THICK, opacity=shown, tag="graph")
        for limit in self._limits:
            ends = self.subject[[0, -1]] * (1, 0) + (0, limit * self._one)
            plane.lines(ends, theme.muted, HAIR, DASH, opacity=grown)
            probe.number(
                number(limit), ends[0], np.array([0, 1]), theme.muted, grown, "limit", BODY
            )
        foot = self._top * (1, 0)
        dot = mix(foot, self._top, risen)
        plane.lines([foot, dot], theme.ink, MEDIUM, DASH, opacity=clamp(8 * risen), tag="rise")
        probe.dot(dot, theme.ink, clamp(8 * risen), "landing")
        at, side = mix(foot, self._top, 0.5), np.array([1, 0])
        if (height := self._top[1] / self._one) < 0.4:  # Clear of the score, under the ruler.
            at, side = (
                (self._top, np.array([0, -1]))
                if height < -0.4
                else (np.maximum(foot, self._top), np.array([0, 1]))
            )
        probe.number(output, at, side, theme.output, risen**6, "output", 1.15 * LARGE)
