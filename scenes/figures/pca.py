"""The spread of the scores at each angle of half a turn: a graph, and a band on the ruler."""

import math
from functools import partial

import numpy as np

from perceptron_core.directions import pca, spread_along
from perceptron_core.geometry import angle_of, direction
from perceptron_core.types import Array
from perceptron_viz.drawing.marks import DASH, THIN
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.formula import Readout
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.ruler import Ruler
from perceptron_viz.parts.scale import Scale
from perceptron_viz.words.numbers import degrees


class Spread:
    """Of (n, 2) points. Its `angles` are in radians, and hold the `peak` well inside them."""

    def __init__(self, stage: Stage, X: Array) -> None:
        self._stage, self._colour, self.principal = stage, stage.theme.best, pca(X)
        self.peak = angle_of(self.principal.components[0])
        self.first = -math.pi / 2 if self.peak < math.pi / 3 else 0.0
        self.angles = angles = self.first + np.linspace(0, math.pi, 181)
        self._spreads = spreads = spread_along(X, direction(angles))
        self.readout = Readout(stage, "spread-readout", self._colour, tag="spread", spread=spreads)
        x = Scale(*angles[[0, -1]], marks=list(angles[::45]), write=partial(degrees, signed=True))
        self.plot = Plot(stage, x, (0, 1.12 * spreads.max()), stage.words.say("angle-axis"))

    def _along(self, v: Array) -> float:
        return math.sqrt(self.principal.variances @ (self.principal.components @ v) ** 2)

    def show_band(self, ruler: Ruler, v: Array, grown: float, opacity: float) -> None:
        centre, reach = float(self.principal.mean @ v), grown * self._along(v)
        ruler.stretch(v, 0, (centre - reach, centre + reach), self._colour, opacity=opacity)

    def show_plot(self, angle: float, traced: float, marked: float) -> None:
        """The curve as far as the angle `traced`. `marked` is the opacity of `angle`'s spread."""
        spread, colour = self._along(direction(angle)), self._stage.theme.vector
        self.plot.show()
        self.plot.curve(self.angles, self._spreads, self._colour, upto=traced)
        if not self.angles[0] <= angle <= self.angles[-1]:
            angle = self.first + (angle - self.first) % math.pi
        with self._stage.faded(marked):
            self.readout.show(spread=spread)
            self.plot.curve([angle, angle], [0, spread], colour, THIN, DASH, tag="guide")
            self.plot.dot(angle, spread, colour)
