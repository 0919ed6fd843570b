import numpy as np

from perceptron_core.margins import separable
from perceptron_scenes.figures.network.one_line import OneLine
from perceptron_scenes.figures.network.warp import Carried, Warp, network_to_show, stops_by_class
from perceptron_viz import parts
from perceptron_viz.kit import Beat, Formula, Legend, Moment, PlaneParams, Storyboard, option

STEPS = (
    "@score = vector(@matrix) @input + @bias",
    "output(@hidden) = @activation(@score)",
    "output(@probability) = @activation(@vector dot output(@hidden) + bias(@offset))",
)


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
        self.network = network = network_to_show(X, y, self.params.seed)
        self.one_line = OneLine(stage, data)
        self.wrong = (network.scores(X) >= 0) != (y > 0)
        self.stops = stops_by_class(X[data.shown], y[data.shown])
        total, right, by_line = len(y), int((~self.wrong).sum()), self.one_line.right(1)
        self.know(right=right, wrong=total - right, line_right=by_line)

        v, c = network.last
        hidden = parts.Weigh(*network.layer), parts.Activate("sigmoid", "output(@hidden)")
        steps = (
            *hidden,
            parts.Weigh(v[None], np.array([c]), "output(@probability)", squashed=True),
        )
        square = stage.shape == "square"
        self.diagram = parts.NodeDiagram(stage, steps, self.stops, (7.2, 2.45 if square else 3.3))
        self.formulas = [Formula(stage, step + parts.STRUT) for step in STEPS]
        width = 2.6 if square else stage.panel_width
        self.counts = [
            parts.Readout(stage, message, width=width, tag="count", count=count, total=total)
            for message, count in (("line-count", [by_line, total]), ("network-count", right))
        ]
        self.legend = Legend(stage, data, width=width) if square else Legend(stage, data)
        self.warp = Warp(stage, self._lay_out(), data, network)
        self.plane = self.warp.planes[0]
        self.markers = parts.Markers(stage, self.plane, data)

        line = "separable" if separable(X, y) else "line"
        cut = "all-right" if right == total else "cut" if right > by_line else "no-gain"
        back = "back" if self.warp.boundary_bends() else "back-straight"
        flow = (0.15, 0.85)
        return [
            self.timed_beat("line", 6.5, line, swing=(0.05, 0.85)),
            self.timed_beat("layer", 5, first=(0.15, 0.35), second=(0.35, 0.55), grid=(0.6, 0.85)),
            self.timed_beat("scores", 5, carry=(0.15, 0.75), flow=flow),
            self.timed_beat("bend", 5.5, carry=(0.15, 0.8), flow=flow),
            self.timed_beat("cut", 5.5, cut, grow=(0.15, 0.5), judge=(0.5, 0.7), flow=flow),
            self.timed_beat(
                "back", 7, back, go=(0, 0.12), unbend=(0.12, 0.55), carry=(0.5, 0.85), dim=(0.85, 1)
            ),
            self.timed_beat("move", 8.5, "move", {"output": parts.short(0.5)}, tour=(0.04, 1)),
        ]

    def _lay_out(self) -> parts.Box:
        stage, count = self.stage, parts.Swap(*self.counts)
        if stage.shape == "square":
            box = stage.lay_out(parts.Swap(self.one_line.plot, self.diagram))
            return parts.at_side(
                box, parts.Column(self.legend, count, parts.Column(*self.formulas), gap=0.4)
            )
        working = parts.Swap(
            self.one_line.plot, parts.Column(self.diagram, parts.Swap(*self.formulas), gap=0.4)
        )
        working.stretches = False
        return stage.lay_out(self.legend, count, working)

    def pose(self, now: Moment) -> None:
        warp, markers = self.warp, self.markers
        there = now("scores.carry") + now("bend.carry")
        space = Carried(warp.planes, self.network, there - now("back.unbend") - now("back.carry"))
        grid, judged, leaving = now("layer.grid"), now("cut.judge"), now("back.go")
        warp.show(space, grid * (1 - 0.6 * now("back.dim")), fine=1 - leaving)
        markers.show(on=space)
        self.legend.show()
        if trying := now.until("layer"):
            with self.stage.faded(trying):
                self.one_line.show(self.plane, markers, now("line.swing"))
                self.counts[0].show(count=self.one_line.right(now("line.swing")))
        neurons = np.array([now("layer.first"), now("layer.second")])
        for row, opacity in enumerate(neurons):
            warp.show_zero(space, row, opacity * now.until("cut"))
        with self.stage.faded(1 - leaving):
            warp.cut.show(*self.network.last, reach=now("cut.grow"), tint=judged)
        warp.show_boundary(space, float(leaving > 0), leaving)
        markers.ring(markers.points[self.wrong[self.data.shown]], opacity=judged, on=space)
        self.counts[1].show(opacity=judged)

        x = parts.along_stops(self.stops, now.linear("move.tour"))
        parts.show_ring(self.stage, space, x, grid)
        beats = ("scores", "bend", "cut")
        flows = [now.linear(f"{beat}.flow") for beat in beats]
        with self.stage.faded(now.since("layer")):
            self.diagram.show(x, flows, [neurons, now.since("bend"), now.since("cut")], inputs=grid)
        # In a row under the diagram, each stands by its own step.
        places = (-1, -1, -1) if self.stage.shape == "square" else (-1, -0.12, 1)
        for formula, beat, across in zip(self.formulas, beats, places, strict=True):
            formula.show(formula.box.at((across, 0)), (across, 0), opacity=now.since(beat))
