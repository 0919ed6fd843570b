import numpy as np

from perceptron_core.margins import separable
from perceptron_scenes.figures.network.diagrams import Sigmoid, diagrams
from perceptron_scenes.figures.network.one_line import OneLine
from perceptron_scenes.figures.network.warp import Warp, network_to_show, stops_to_boundary
from perceptron_viz import kit, parts


class NetworkParams(kit.PlaneParams):
    seed: int = kit.option(0, "The seed of the weights that training starts from.", "N", ge=0)


class Network(kit.Storyboard):
    """A trained layer bends the plane until one line can part the classes."""

    params: NetworkParams
    default_data = "xor"
    telling = "back"

    def build(self) -> list[kit.Beat]:
        stage, data = self.stage, self.data
        X, y = data.X, data.labels()
        self.network = network = network_to_show(X, y, self.params.seed)
        self.one_line = OneLine(data)
        self.wrong = (network.scores(X) >= 0) != (y > 0)
        self.stops = stops_to_boundary(data, network)
        total, right, by_line = len(y), int((~self.wrong).sum()), self.one_line.right(1)
        self.know(right=right, wrong=total - right, line_right=by_line)

        self.layer, self.diagram = diagrams(stage, network, self.stops)
        self.sigmoid = Sigmoid(stage)
        self.count = parts.Readout(
            stage, "count", size=0.5, tag="count", count=[0, total], total=total
        )
        self.panel = kit.Panel(stage)
        self.panel.change("layer.room", self.layer)
        self.panel.change("grid.back")
        narrowest = self.panel.change("network.room", self.diagram)
        self.warp = Warp(stage, self.panel, narrowest, data, network)
        self.plane = self.warp.planes[0]
        self.markers = parts.Markers(stage, self.plane, data)
        self.names = kit.ClassNames(
            self.plane, data, *self.warp.boundary, lines=[self.one_line.ends(self.plane)]
        )

        cut = "all-right" if right == total else "cut" if right > by_line else "no-gain"
        back = "back" if self.warp.boundary_bends() else "back-straight"
        return [
            self.beat("line", "separable" if separable(X, y) else "line", swing=5),
            self.beat("layer", clear=0.5, room=1.2, first=1.2, second=1.2),
            self.beat("grid", back=1.3, draw=1.2),
            self.beat("scores", carry=3.5, measure=1.2),
            self.beat("bend", write=0.8, carry=4),
            self.beat("cut", cut, grow=1.5, judge=1),
            self.beat("back", back, go=0.6, unbend=3, carry=2.5, dim=0.8),
            self.beat("network", room=1.3, weigh=1, squash=1, last=1),
            self.beat("move", "move", {"output": parts.short(0.5)}, tour=6),
        ]

    def pose(self, now: kit.Moment) -> None:
        warp, markers, faded = self.warp, self.markers, self.stage.faded
        depth = now("scores.carry") + now("bend.carry") - now("back.unbend") - now("back.carry")
        space, judged, leaving = warp.look(now, depth), now("cut.judge"), now("back.go")
        warp.show(space, now("grid.draw") * (1 - 0.7 * now("back.dim")))
        markers.show(on=space)
        self.names.show(opacity=1 - now("layer.clear") + now("back.dim"))
        if trying := 1 - now("layer.clear"):
            with faded(trying):
                self.one_line.show(self.plane, markers, now("line.swing"))
                warp.show_in_corner(self.count, 1, count=self.one_line.right(now("line.swing")))

        neurons = np.array([now("layer.first"), now("layer.second")])
        for row, opacity in enumerate(neurons):
            warp.show_zero(space, row, opacity * (1 - now("bend.carry")), now.until("bend"))
        with faded(now("scores.measure") * now.until("bend")):
            warp.show_scores(
                self.stops[0], [self.layer.written(self.stops[0], 1, k) for k in (0, 1)]
            )
        self.sigmoid.show(now("bend.write") * now.until("cut"))
        with faded(1 - leaving):
            warp.cut.show(*self.network.last, reach=now("cut.grow"), tint=0)
        warp.show_boundary(space, float(leaving > 0), judged)
        markers.ring(markers.points[self.wrong[self.data.shown]], opacity=judged, on=space)
        warp.show_in_corner(self.count, judged * now.until("network"), count=(~self.wrong).sum())

        x = parts.along_stops(self.stops, now.linear("move.tour"))
        followed = now("layer.room") * now.until("bend") + self.panel.presence(self.diagram)
        parts.show_ring(self.stage, space, x, followed)
        self.panel.show(self.layer, x, [neurons], [neurons])
        flows = [now.linear(f"network.{step}") for step in ("weigh", "squash", "last")]
        self.panel.show(self.diagram, x, flows)
