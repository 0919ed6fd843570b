"""Each point's cost as a bar: read off a graph, stood on the point, and stacked into the loss."""

import numpy as np

from perceptron_core.activations import sigmoid
from perceptron_core.geometry import scores
from perceptron_core.types import Array, Line, floats
from perceptron_scenes.figures.descent.landscape import COLUMN, Landscape
from perceptron_scenes.figures.descent.training import Training
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.lens import raised
from perceptron_viz.drawing.marks import THICK, Layer, Lines, Rank
from perceptron_viz.drawing.motion import clamp, mix, stagger
from perceptron_viz.drawing.stage import BODY, LARGE
from perceptron_viz.parts.focus import show_pulse
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.placing import clearest
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.scale import Scale
from perceptron_viz.parts.text import Label

_MOST_BARS, _LONGEST = 36, 1.1
_BAR = 0.16
_SIDES = floats([(-1, 0), (1, 0), (0, 1), (0, -1)])
_WANTED = 2.3
"""The example's cost is nearest to this, at which the probability is one in ten."""


class Costs:
    """Among many points, only some get a bar. The graph fills `box`."""

    def __init__(self, plane: Plane, markers: Markers, run: Training, box: Box) -> None:
        assert markers.labels is not None
        stage, theme = plane.stage, plane.stage.theme
        self._plane, self._markers, self._run, self.stage = plane, markers, run, stage
        rows = np.random.default_rng(0).permutation(len(markers.points))[:_MOST_BARS]
        self._points, self._labels = markers.points[rows], markers.labels[rows]
        self._first = first = self._of(run.line_at(0))
        shaft = np.linspace((0, 0), 1.4 * run.path[0, :2], 12)
        apart = np.linalg.norm(self._points[:, None] - shaft, axis=2).min(axis=1) * plane.scale
        self._row = int((np.abs(first - _WANTED) + 2 * np.maximum(1 - apart, 0)).argmin())
        self.example = self._points[self._row]
        self._cost = cost = float(first[self._row])
        self._chance = chance = float(sigmoid(self._agreements(run.line_at(0))[self._row]))
        self._unit = _LONGEST / max(1.0, float(np.quantile(first, 0.98)))
        self._width = min(_BAR, 0.9 * markers.radius)
        self._p = Formula(
            stage, "@probability = {p:.2}", theme.output, LARGE, tag="probability", p=chance
        )
        taken = np.vstack([self._points, shaft])
        self._side = _SIDES[clearest(plane, self._p, self.example, _SIDES, 0.3, taken)]
        self._size = Formula(
            stage, '@"cost-name" = {k:.1}', theme.mistake, LARGE, tag="cost", k=cost
        )
        self._law = Formula(stage, '@"cost-name" = -ln @probability', theme.mistake, 1.2 * LARGE)
        across, up = (
            Scale(0, 1, marks=(0, 0.5, 1)),
            Scale(0, max(4.0, 1.3 * cost), marks=(0, 2, 4) if cost < 3 else ()),
        )
        name = stage.words.say("probability-axis")
        self._plot = Plot(stage, across, up, name, size=(box.width, box.height), name_size=BODY)
        self._plot.place(box)
        self._verdicts = {
            chance: Label(stage, stage.words.say(f"{name}-name"), width=2.2, tag="verdict")
            for chance, name in ((0.04, "wrong"), (0.5, "unsure"), (0.9, "right"))
        }

    def _agreements(self, line: Line) -> Array:
        return self._labels * scores(self._points, *line)

    def _of(self, line: Line) -> Array:
        return np.logaddexp(0, -self._agreements(line))

    def _bars(self, heights: Array) -> Array:
        """(k, 2, 2) on the stage, each from the top of its marker."""
        feet = self._plane.to_stage(self._points) + np.array([0, self._markers.radius])
        return np.stack([feet, feet + np.outer(self._unit * heights, (0, 1))], axis=1)

    def tops(self) -> Array:
        """For a camera: about where the first bars end, in the plane."""
        heights = (
            1.3 * self._unit * np.minimum(self._first, _LONGEST / self._unit) / self._plane.scale
        )
        return self._points + np.outer(heights, (0, 1))

    def _draw(self, bars: Array, width: float, tag: str, clip: Box | None = None) -> None:
        layer = Layer.POINT + 0.5 if clip else Layer.ARROW + 1
        self.stage.draw(
            Lines(bars, self.stage.theme.mistake, width, layer=layer, clip=clip, tag=tag)
        )

    def show_example(self, ringed: float, flown: float) -> None:
        """Its ring, and the probability that its own class is given, which flies to the graph."""
        plane, colour = self._plane, self.stage.theme.ink
        at, anchor = self._p.placed_near(plane.to_stage(self.example), self._side, 0.3, plane.box)
        side = 1 if self._chance < 0.6 else -1
        at = mix(at, self._plot.to_stage((self._chance, 0)) + floats([0.2 * side, 0.12]), flown)
        anchor = mix(floats(anchor), floats((-side, -1)), flown)
        show_pulse(plane, self.example, ringed)
        with self.stage.faded(ringed):
            self._markers.ring(self.example, colour)
            plane.write(lambda: self._p.show(at, anchor, rank=Rank.FLYING))

    def show_graph(self, traced: float, read: float, carried: float) -> None:
        """The example's bar rises at its probability as it is `read`. A copy is `carried` off."""
        plot, chances = self._plot, np.geomspace(1e-3, 1, 90)
        plot.show(opacity=clamp(5 * traced))
        plot.curve(chances, -np.log(chances), self.stage.theme.ink, THICK, upto=traced)
        self._law.show(plot.area.at((0.35, 0.6)), opacity=traced, rank=Rank.LABEL)
        for chance, name in self._verdicts.items():
            at = plot.to_stage((chance, -np.log(chance))) + (
                (0.2, 0) if chance < 0.5 else (-0.3, 0.22)
            )
            name.show(at, (-1, -1), opacity=clamp(10 * (traced - chance)), rank=Rank.NAME)
        bar = plot.to_stage([(self._chance, 0), (self._chance, read * self._cost)])
        self._draw(bar, _BAR, "graph bar")
        self._size.show(
            *self._size.placed_near(bar[1], (1, 0.3), 0.25, plot.box),
            opacity=read**12,
            rank=Rank.LABEL,
        )
        if 0 < carried < 1:
            end = self._bars(self._first)[self._row]
            self._draw(mix(bar, end, carried), mix(_BAR, self._width, carried), "carried bar")

    def show(self, line: Line, example: float, others: float) -> None:
        """The bars on their points. The example's is there once it has been carried all the way."""
        grown = stagger(others, self._points[:, 0])
        grown[self._row] = example == 1
        self._draw(self._bars(grown * self._of(line)), self._width, "bars", self._plane.box)

    def show_stack(self, landscape: Landscape, progress: float, opacity: float) -> None:
        """Copies of the first bars go, longest first, to make a column as high as all the costs."""
        if progress <= 0 or opacity <= 0:
            return
        start, order = self._run.line_at(0), np.argsort(-self._first)
        sums = np.append(0, self._first[order].cumsum())
        heights = self._run.loss(start, 0) * sums / (sums[-1] or 1)
        joints = landscape.view.to_stage(raised([start.vector] * len(sums), heights))
        # A hairline between two bars keeps them countable.
        tops = joints[1:] - np.minimum(0.025, 0.3 * np.diff(joints[:, 1]))[:, None] * (0, 1)
        moved = stagger(progress, sums[:-1], 0.5)[:, None, None]
        bars = (
            self._bars(self._first)[order] * (1 - moved) + np.stack([joints[:-1], tops], 1) * moved
        )
        with self.stage.faded(opacity):
            self._draw(bars, mix(self._width, COLUMN, progress**3), "stack")
