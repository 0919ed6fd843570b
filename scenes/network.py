import numpy as np

from perceptron_core.margins import separable
from perceptron_core.network import train_network
from perceptron_core.types import Array
from perceptron_scenes.figures.network.trial import Trial
from perceptron_scenes.figures.network.warp import Warp
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.layout import Column, Swap, at_side
from perceptron_viz.options.model import option
from perceptron_viz.options.scene import PlaneParams
from perceptron_viz.parts.diagram.nodes import NodeDiagram
from perceptron_viz.parts.diagram.steps import Activate, Step, Weigh
from perceptron_viz.parts.diagram.wiring import STRUT
from perceptron_viz.parts.examples import stops_by_class
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.probe import along_stops, show_ring
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment
from perceptron_viz.words.numbers import out_of
from perceptron_viz.words.symbols import G

STEPS = (
    "s = vector(V) x + b",
    "output(h) = output(g)(s)",
    "output(p) = output(g)(v dot output(h) + bias(c))",
)
COUNT = '{who} thick {n} "of" {total} "right"'


class NetworkParams(PlaneParams):
    seed: int = option(0, "The seed of the weights that training starts from.", "N", ge=0)


class Network(Storyboard):
    """A trained layer bends the plane until one line can part the classes."""

    params: NetworkParams
    default_data = "xor"
    telling = "back"

    def build(self) -> list[Beat]:
        stage, data = self.stage, self.data
        X, y = data.X, data.labels()
        self.network = network = train_network(X, y, self.params.seed)
        self.trial = Trial(stage, data)
        self.wrong = (network.scores(X) >= 0) != (y > 0)
        self.stops = stops_by_class(X[data.shown], y[data.shown])
        total, right = len(y), int((~self.wrong).sum())
        by_line = self.trial.right(1)

        steps: list[Step] = [
            Weigh(*network.layer),
            Activate("sigmoid", "output(h)"),
            Weigh(network.last.vector[None], np.array([network.last.bias]), "output(p)", True),
        ]
        square = stage.shape == "square"
        self.diagram = NodeDiagram(stage, steps, self.stops, (7.2, 2.45 if square else 3.3))
        matrix = "W" if stage.words.notation.vector == "w" else "V"
        self.formulas = [Formula(stage, step.replace("V", matrix) + STRUT) for step in STEPS]
        width = 2.6 if square else stage.panel_width
        self.counts = [
            Formula(stage, COUNT, width=width, tag="count", who=who, n=n, total=total)
            for who, n in (("one line:", [by_line, total]), ("network:", right))
        ]
        self.legend = Legend(stage, data, width=width) if square else Legend(stage, data)
        self.warp = Warp(stage, self._lay_out(), data, network)
        self.plane = self.warp.planes[0]
        self.markers = Markers(stage, self.plane, data)

        if separable(X, y):
            line = "One line can part these classes, but see what a layer makes of them."
        else:
            line = f"No line parts these classes: this one gets {out_of(by_line, total)} right."
        result = f"{'every point' if right == total else out_of(right, total)} right"
        cut = f"Here a last neuron draws one straight line, and gets {result}."
        if by_line >= right < total:
            cut = f"A last neuron’s line gets {result}: no gain on this data."
        bent = ", bent" if self.warp.boundary_bends() else ""
        return [
            Beat("line", 6.5, line),
            Beat("layer", 5, "Train a layer of two neurons: each scores zero along a line."),
            Beat("scores", 5, "Their two scores are new coordinates: the grid stays straight."),
            Beat("bend", 5.5, f"The sigmoid {G} bends the whole grid, to fit in a unit square."),
            Beat("cut", 5.5, cut),
            Beat("back", 7, f"Undo the layer, and that line comes back to the plane{bent}."),
            Beat("move", 8.5, "The output 𝑝 passes 0.5 just where a point crosses that boundary."),
        ]

    def _lay_out(self) -> Box:
        stage, count = self.stage, Swap(*self.counts)
        if stage.shape == "square":
            box = stage.lay_out(Swap(self.trial.plot, self.diagram))
            return at_side(box, Column(self.legend, count, Column(*self.formulas), gap=0.4))
        working = Swap(self.trial.plot, Column(self.diagram, Swap(*self.formulas), gap=0.4))
        working.stretches = False
        return stage.lay_out(self.legend, count, working)

    def pose(self, now: Moment) -> None:
        warp, markers = self.warp, self.markers
        there = now("scores", 0.15, 0.75) + now("bend", 0.15, 0.8)
        space = warp.at(there - now("back", 0.12, 0.55) - now("back", 0.5, 0.85))
        leaving = now("back", 0, 0.12)
        grid = now("layer", 0.6, 0.85) * (1 - 0.6 * now("back", 0.85, 1))
        warp.show(space, grid, fine=1 - leaving)
        markers.show(on=space)
        self.legend.show()
        if trying := now.until("layer"):
            with self.stage.faded(trying):
                turned = now("line", 0.05, 0.85)
                self.trial.show(self.plane, markers, turned)
                self.counts[0].show(n=self.trial.right(turned))
        for row, start in enumerate((0.15, 0.35)):
            warp.show_zero(space, row, now("layer", start, start + 0.2) * now.until("cut"))
        judged = now("cut", 0.5, 0.7)
        with self.stage.faded(1 - leaving):
            warp.cut.show(*self.network.last, reach=now("cut", 0.15, 0.5), tint=judged)
        warp.show_boundary(space, float(leaving > 0), leaving)
        markers.ring(markers.points[self.wrong[self.data.shown]], opacity=judged, on=space)
        self.counts[1].show(opacity=judged)

        x = along_stops(self.stops, now.linear("move", 0.04, 1))
        show_ring(self.stage, space, x, now("layer", 0.6, 0.8))
        self._pose_diagram(now, x)

    def _pose_diagram(self, now: Moment, x: Array) -> None:
        beats = ("scores", "bend", "cut")
        neurons = np.array([now("layer", start, start + 0.2) for start in (0.15, 0.35)])
        built: list[Array | float] = [neurons, now.since("bend"), now.since("cut")]
        flows = [now.linear(beat, 0.15, 0.85) for beat in beats]
        with self.stage.faded(now.since("layer")):
            self.diagram.show(x, flows, built, inputs=now("layer", 0.6, 0.8))
        # In a row under the diagram, each stands by its own step.
        places = (-1, -1, -1) if self.stage.shape == "square" else (-1, -0.12, 1)
        for formula, beat, across in zip(self.formulas, beats, places, strict=True):
            formula.show(formula.box.at((across, 0)), (across, 0), opacity=now.since(beat))
