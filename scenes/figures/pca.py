"""The spread of the scores at each angle of half a turn: a graph, and a braced band."""

import math
from functools import partial

import numpy as np

from perceptron_core.directions import pca, spread_along
from perceptron_core.geometry import angle_of, direction, perpendicular
from perceptron_core.types import Array
from perceptron_viz.drawing.box import where_positive
from perceptron_viz.drawing.marks import DASH, THICK, THIN, Dots, Layer, Polygons, Rank
from perceptron_viz.drawing.motion import mix, mix_each, stagger
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.parts.brace import show_brace
from perceptron_viz.parts.formula import Readout
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.pointer import Pointer
from perceptron_viz.parts.scale import Scale
from perceptron_viz.parts.text import Label
from perceptron_viz.words.numbers import degrees

_PLOT_SIZES = {"wide": (5.2, 3.6), "square": (7.0, 2.2), "tall": (7.0, 3.4)}


class Spread:
    """The standard deviation of (n, 2) points' scores. Its `angles`, in radians, hold `peak`."""

    def __init__(self, stage: Stage, X: Array) -> None:
        self._stage, self._colour, self.principal = stage, stage.theme.best, pca(X)
        self.peak = angle_of(self.principal.components[0])
        self.first = math.pi / 6 * round(6 * self.peak / math.pi) - math.pi / 3
        self.angles = angles = self.first + np.linspace(0, math.pi, 181)
        self._spreads = spreads = spread_along(X, direction(angles))
        rests = [*spreads, self._along(direction(self.peak))]
        self._readout = Readout(
            stage, "spread-readout", self._colour, LARGE, tag="spread", spread=rests
        )
        x = Scale(*angles[[0, -1]], marks=list(angles[::60]), write=partial(degrees, signed=True))
        self._name = Label(stage, stage.words.say("spread-name"), self._colour, tag="brace name")
        self.plot = Plot(
            stage,
            x,
            (0, 1.22 * spreads.max()),
            stage.words.say("angle-axis"),
            size=_PLOT_SIZES[stage.shape],
        )

    def _along(self, v: Array) -> float:
        return math.sqrt(self.principal.variances @ (self.principal.components @ v) ** 2)

    def show_scores(self, pointer: Pointer, v: Array, fallen: float, drops: float) -> None:
        """A dot falls from each point to the ruler, by the linear progress `fallen`."""
        if fallen > 0:
            plane, points = pointer.plane, pointer.markers.points
            ends = mix_each(points, pointer.feet(v, points), stagger(fallen, points @ v))
            pointer.drops.show(ends, classes=0, opacity=drops)
            dots = Dots(plane.to_stage(ends), self._colour, 0.65 * pointer.markers.radius)
            dots.layer, dots.clip, dots.tag = Layer.ARROW + 1, plane.box, "feet"
            self._stage.draw(dots.faded(min(1, 8 * fallen)))

    def show_band(
        self, plane: Plane, v: Array, grown: float, braced: float, plotted: float
    ) -> None:
        """One spread to each side of the mean. The number leaves its brace to be `plotted`."""
        if grown <= 0:
            return
        stage, mean, spread = self._stage, self.principal.mean, self._along(v)
        band, right = plane.window.corners, -perpendicular(v)
        for sign in (-1, 1):
            band = where_positive(band, grown * spread - sign * (band - mean) @ v)
        stage.draw(
            Polygons(plane.to_stage(band), self._colour, opacity=0.15, layer=Layer.TINT, tag="band")
        )
        for step, dash in ((-1, ()), (0, DASH), (1, ())):
            if (ends := plane.span(mean + step * grown * spread * v, right)) is not None:
                plane.lines(ends, self._colour, THIN, dash, opacity=0.7 * grown, tag="band line")
        room = (plane.framed.chord(mean + spread * v / 2, right) or (0, 0))[1]
        start = mean + right * min(
            2.2 * self._along(right),
            room - (0.9 + mix(2.4, 1.0, plotted) * abs(right[0])) / plane.scale,
        )
        ends = plane.to_stage([start + spread * v, start])
        # A far outlier can make the spread wider than the view.
        if braced > 0 and spread * plane.scale < plane.box.width:
            show_brace(stage, ends[0], ends[1], self._colour, grown=braced)
        middle = plane.to_stage(start + spread * v / 2)
        at, anchor = self._readout.placed_near(middle, right, 0.55, plane.box.inset(0.08))
        at = at - np.multiply(anchor, (self._readout.width, self._readout.height)) / 2
        if plotted:
            at = mix(at, self.plot.area.at((0, 0.92)), plotted)
        rank = Rank.FLYING if 0 < plotted < 1 else Rank.LABEL
        self._readout.show(at, opacity=braced, rank=rank, spread=spread)
        plane.callout(self._name, start + spread * v / 2, right, gap=0.5, opacity=plotted**4)

    def show_plot(self, angle: float, traced: float) -> None:
        """The curve as far as the angle `traced`, with the spread at `angle` marked on it."""
        spread, plot = self._along(direction(angle)), self.plot
        plot.show()
        plot.curve(self.angles, self._spreads, self._colour, THICK, upto=traced)
        plot.curve([angle, angle], [0, spread], self._stage.theme.vector, THIN, DASH, tag="guide")
        at = plot.to_stage([(angle, spread)])
        self._stage.draw(Dots(at, self._stage.theme.vector, 0.12, tag="plot dot"))
