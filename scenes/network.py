import numpy as np

from perceptron_core.margins import separable
from perceptron_scenes.figures.network.diagrams import Sidebar
from perceptron_scenes.figures.network.one_line import OneLine
from perceptron_scenes.figures.network.warp import Warp
from perceptron_scenes.figures.network.weights import FOR_XOR, network_to_show, stops_to_boundary
from perceptron_viz import kit, parts


class NetworkParams(kit.PlaneParams):
    seed: int | None = kit.option(
        None, "The seed that training starts from.  [default: 0; on xor, round weights]", "N", ge=0
    )


class Network(kit.Storyboard):
    """A layer bends the plane until one line can part the classes."""

    params: NetworkParams
    default_data = "xor"
    telling = "back"

    def build(self) -> list[kit.Beat]:
        stage, data = self.stage, self.data
        X, y = data.X, data.labels()
        is_usual = self.on_default_data and self.params.seed is None
        network = FOR_XOR if is_usual else network_to_show(X, y, self.params.seed or 0)
        self.network = network
        self.one_line = OneLine(data)
        self.wrong = (network.scores(X) >= 0) != (y > 0)
        self.stops = stops_to_boundary(data, network)
        total, right, by_line = len(y), int((~self.wrong).sum()), self.one_line.right(1)
        self.know(right=right, wrong=total - right, line_right=by_line)

        self.panel = panel = Sidebar(stage, network, self.stops, total)
        panel.change("layer.room", panel.layer)
        panel.change("scores.back")
        is_square = stage.shape == "square"  # It has no room beside the unit square.
        panel.change("bend.room", *[panel.sigmoid][is_square:])
        panel.change("cut.room", *[panel.last, panel.count][is_square:])
        panel.change("back.go")
        panel.change("network.room", panel.whole)
        self.warp = Warp(stage, panel, panel.change("move.room", panel.bent), data, network)
        self.plane = self.warp.planes[0]
        self.markers = parts.Markers(stage, self.plane, data)
        self.names = kit.ClassNames(
            self.plane, data, *self.warp.boundary, lines=[self.one_line.ends(self.plane)]
        )

        cut = "all-right" if right == total else "cut" if right > by_line else "no-gain"
        back = "back" if self.warp.boundary_bends() else "back-straight"
        return [
            self.beat("line", "separable" if separable(X, y) else "line", swing=4),
            self.beat("layer", clear=0.5, room=1, first=1.2, second=1.2),
            self.beat("scores", back=1, draw=0.6, carry=3, measure=0.8),
            self.beat("straight", appear=0.5, swing=2.8),
            self.beat("bend", room=1, write=0.6, carry=4),
            self.beat("cut", cut, room=0.8, flow=1, grow=0.8, judge=0.8),
            self.beat("back", back, go=0.8, unbend=3, carry=2.2, dim=0.8),
            self.beat("network", room=1.2, weigh=0.8, squash=0.8, last=0.8),
            self.beat("move", "move", {"output": parts.short(0.5)}, room=1.2, tour=5),
        ]

    def pose(self, now: kit.Moment) -> None:
        warp, markers, panel, faded = self.warp, self.markers, self.panel, self.stage.faded
        depth = now("scores.carry") + now("bend.carry") - now("back.unbend") - now("back.carry")
        space, judged = warp.look(now, depth), now("cut.judge")
        warp.show(space, now("scores.draw") * (1 - 0.6 * now("back.dim")))
        markers.show(on=space)
        self.names.show(opacity=1 - now("layer.clear") + now("back.dim"))
        again = now("straight.appear")
        if trying := 1 - now("layer.clear") + again * now.until("bend"):
            turned = now("line.swing") + now("straight.swing")
            with faded(trying):
                layer = self.network.layer if again else None
                self.one_line.show(warp.planes[again > 0], turned, layer)
                markers.ring_mistakes(self.one_line.line(turned), on=space)
                warp.show_in_corner(panel.count, 1, count=self.one_line.right(turned))

        neurons = np.array([now("layer.first"), now("layer.second")])
        aside = again - now("bend.room") + now("cut.room")
        for row, opacity in enumerate(neurons * parts.dim(aside) * now.until("back")):
            warp.show_zero(space, row, opacity, name=1 - again, tint=1 - now("scores.draw"))
        with faded(now("scores.measure") * now.until("straight")):
            warp.show_scores(self.stops[0], panel.scores)
        warp.show_boundary(space, now("cut.grow"), judged)
        with faded(judged * now.until("network")):
            markers.ring(markers.points[self.wrong[self.data.shown]], on=space)

        x = parts.along_stops(self.stops, now.linear("move.tour"))
        away = again - now("bend.room") + now("back.go") - now("network.room")
        parts.show_ring(self.stage, space, x, now("layer.room") - away)
        panel.show(panel.layer, x, [neurons], [neurons])
        panel.show(panel.sigmoid, now("bend.write"))
        panel.show_cut([now("cut.flow"), now("cut.grow")], int((~self.wrong).sum()), judged)
        flows = [now.linear(f"network.{step}") for step in ("weigh", "squash", "last")]
        panel.show(panel.whole, x, flows)
        panel.show(panel.bent, warp, markers, x)
