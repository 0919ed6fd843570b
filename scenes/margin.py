from perceptron_scenes.figures.margin.gauges import FIRST_TURN, LiftedSpace, Slab
from perceptron_scenes.figures.margin.narrowing import Narrowing, NarrowingPlot
from perceptron_viz import parts
from perceptron_viz.kit import Beat, Legend, Moment, PlaneParams, Storyboard, option
from perceptron_viz.options.learning import FromZeroParams


class MarginParams(FromZeroParams, PlaneParams):
    closest: float = option(
        0.1, "The share of the margin left once the classes have moved.", "SHARE", ge=0.001, le=0.9
    )


class Margin(Storyboard):
    """R, γ and the geometric margin, and what a narrower gap does to learning."""

    params: MarginParams
    default_data = "gap"
    telling = "compare"

    def build(self) -> list[Beat]:
        data, params = self.data, self.params
        self.found = found = Narrowing(data.X, data.labels(), params.closest, params)
        margin, gamma = found.widest.margin, found.gammas[0]
        self.know(geometric_margin=margin, margin=gamma, radius=found.radii[0])
        self.know(bound=parts.whole(found.bounds[0]), updates=found.updates[0])
        self.know(closer_bound=parts.whole(found.bounds[-1]), closer_updates=found.updates[-1])
        self._lay_out()

        are_close = parts.number(gamma) == parts.number(margin) or gamma > 0.98 * margin
        comparison = "margins-close" if are_close else "margins-differ"
        bound = "bound" if found.converged[0] else "bound-cut-short"
        return [
            self.timed_beat("slab", 5, widen=(0.1, 0.5), gauges=(0.5, 0.65), value=(0.6, 0.7)),
            self.timed_beat(
                "lift", 4.5, fade=(0, 0.1), inset=(0.1, 0.3), camera=(0.1, 0.55), rise=(0.55, 0.85)
            ),
            self.timed_beat("reflect", 4.5, spokes=(0, 0.2), points=(0.2, 0.8)),
            self.timed_beat(
                "radius",
                5.5,
                camera=(0, 0.35),
                ball=(0.2, 0.35),
                shrink=(0.25, 0.6),
                spoke=(0.6, 0.78),
                value=(0.7, 0.8),
            ),
            self.timed_beat(
                "shadows",
                5.5,
                camera=(0, 0.35),
                direction=(0.25, 0.38),
                drop=(0.4, 0.7),
                worst=(0.72, 0.85),
            ),
            self.timed_beat(
                "gamma", 6, overshoot=(0.03, 0.45), settle=(0.48, 0.72), wall=(0.76, 0.92)
            ),
            self.timed_beat("compare", 5, comparison, camera=(0.05, 0.6)),
            self.timed_beat(
                "bound",
                6.5,
                bound,
                camera=(0, 0.3),
                sheet=(0.15, 0.3),
                unreflect=(0.15, 0.4),
                overhead=(0.3, 0.55),
                lower=(0.33, 0.5),
                plane=(0.55, 0.68),
                plot=(0.68, 0.8),
            ),
            self.timed_beat("closer", 7, hide=(0, 0.05), move=(0.05, 0.95), count=(0.95, 1)),
            self.timed_beat("cost", 4, "cost" if found.converged[-1] else "cost-cut-short"),
        ]

    def _lay_out(self) -> None:
        stage, data, found = self.stage, self.data, self.found
        self.legend = Legend(stage, data)
        self.panel = NarrowingPlot(stage, found)
        readouts, plot = self.panel.readouts(self.legend), self.panel.plot
        # In a square, the figure has the whole width until the plot needs a part of it.
        self.inset = inset = None if stage.shape == "square" else parts.Inset(stage, data)
        box = stage.lay_out(readouts, *([parts.Swap(inset, plot)] if inset else []))
        closest = found.moved(self.params.closest, data.shown)
        planes = [
            parts.Plane(stage, own, data.X[data.shown], closest, names=data.axis_names(stage.words))
            for own in (box, box if inset else parts.at_side(box, plot))
        ]
        self.plane, self.space = planes[-1], LiftedSpace(box, data, found.promise_at(1), planes)
        self.slabs = [Slab(on, parts.Markers(stage, on, data), found.widest) for on in planes]
        """Before the visit to three dimensions, and after it."""
        if inset:
            self.inset_slab = Slab(inset.plane, inset.markers, found.widest, "inset slab")

    def pose(self, now: Moment) -> None:
        faded, panel, found = self.stage.faded, self.panel, self.found
        share = self.params.closest ** now("closer.move")
        flat = 1 - now("lift.fade") + now("bound.plane")
        if flat > 0:
            self._pose_plane(now, flat, share)
        if flat < 1:
            self._pose_space(now, 1 - flat)
        self.legend.show()
        if self.inset and (opacity := now("lift.inset") * now.until("bound")):
            with faded(opacity):
                self.inset.show()
                self.inset_slab.show(1, self.data.X[found.widest.support])
        if plot := now("bound.plot"):
            with faded(plot):
                panel.show(now("closer.move") * (len(found.updates) - 1))
        _, gamma = now.swap("gamma.wall")
        panel.show_readouts(share, [now("slab.value"), now("radius.value"), gamma, plot])
        # A count can leap at the least move of the points, so it is written only while they rest.
        panel.show_count(0, plot * (1 - now("closer.hide")))
        panel.show_count(-1, now("closer.count"))

    def _pose_plane(self, now: Moment, opacity: float, share: float) -> None:
        nearest = self.found.moved(share, self.found.widest.support)
        slab = self.slabs[now.linear("bound") > 0]
        with self.stage.faded(opacity):
            slab.plane.show()
            slab.show(share * now("slab.widen"), nearest, now("slab.gauges"))
        if opacity == 1:
            slab.markers.show(self.found.moved(share, self.data.shown))

    def _pose_space(self, now: Moment, opacity: float) -> None:
        space, faded = self.space, self.stage.faded
        moving = ("lift", "radius", "shadows", "compare", "bound")
        space.look([*(now(f"{beat}.camera") for beat in moving), now("bound.overhead")])
        height = now("lift.rise") * (1 - now("bound.lower"))
        reflected = now.linear("reflect.points") * (1 - now.linear("bound.unreflect"))
        space.points.show_sheet(height, opacity * (1 - now("radius.camera") + now("bound.sheet")))
        spokes = now("reflect.spokes") * now.until("shadows")
        space.points.show(height, reflected, spokes=spokes, ghosts=now.during("reflect"))
        if shown := now("radius.ball") * now.until("shadows"):
            with faded(shown):
                space.ball.show(parts.mix(1.35, 1.0, now("radius.shrink")), now("radius.spoke"))
        if shown := now("shadows.direction") * now.until("bound"):
            turn = FIRST_TURN * (1 - 4 / 3 * now("gamma.overshoot") + now("gamma.settle") / 3)
            with faded(shown):
                space.shadows.show(turn, now.linear("shadows.drop"), now("shadows.worst"))
                with faded(now("gamma.wall")):
                    space.shadows.show_wall()
            worst, _ = now.swap("gamma.wall")
            self.panel.worst.show(opacity=now("shadows.worst") * worst, x=space.shadows.worst(turn))
