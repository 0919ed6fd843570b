from perceptron_scenes.figures.margin.gauges import Comparison, Slab, Trial, hand_over
from perceptron_scenes.figures.margin.narrowing import Narrowing, NarrowingPlot
from perceptron_scenes.figures.margin.readouts import Readouts
from perceptron_viz import kit, parts
from perceptron_viz.options.learning import FromZeroParams


class MarginParams(FromZeroParams, kit.PlaneParams):
    closest: float = kit.option(
        0.1, "The share of the margin left once the classes have moved.", "SHARE", ge=0.001, le=0.9
    )


class Margin(kit.Storyboard):
    """R, γ and the geometric margin, and what a narrower gap does to learning."""

    params: MarginParams
    default_data = "gap"
    telling = "compare"

    def build(self) -> list[kit.Beat]:
        stage, data, params = self.stage, self.data, self.params
        self.found = found = Narrowing(data.X, data.labels(), params.closest, params)
        margin, gamma = found.widest.margin, found.gammas[0]
        self.know(geometric_margin=margin, margin=gamma, radius=found.radii[0])
        self.know(bound=parts.whole(found.bounds[0]), updates=found.updates[0])
        self.know(closer_bound=parts.whole(found.bounds[-1]), closer_updates=found.updates[-1])

        X, closest = data.X[data.shown], found.moved(params.closest, data.shown)
        self.plane = plane = parts.Plane(stage, stage.area, X, closest, numbered=False)
        self.space = parts.Plane(stage, stage.area, X, numbered=False, main=False)
        self.slab = Slab(plane, parts.Markers(stage, plane, data), found)
        self.names = kit.ClassNames(plane, data, lines=self.slab.lines())
        self.bundle = bundle = parts.Bundle(self.space, data, found.promise_at(1))
        self.trial, self.comparison = Trial(bundle), Comparison(self.space, data, found)
        self.readouts, self.plot = Readouts(stage, found), NarrowingPlot(stage, found)
        self._direct()

        are_close = parts.number(gamma) == parts.number(margin) or gamma > 0.98 * margin
        compared = "margins-close" if are_close else "margins-differ"
        tried = "shadows-behind" if self.trial.starts_behind else "shadows"
        run, cost = ("-cut-short" * (not stops) for stops in found.converged[[0, -1]])
        return [
            self.beat("question", line=1.5),
            self.beat("slab", widen=1.6, close=1.3, measure=0.5, write=1),
            self.beat("lift", tilt=1.8, write=0.6, rise=1.2, join=1),
            self.beat("reflect", flip=2, arrows=0.8, name=0.4, write=1),
            self.beat("radius", orbit=1.8, shrink=1.2, measure=0.8),
            self.beat("shadows", tried, turn=2.2, direction=0.6, drop=1.4, near=1.2),
            self.beat("gamma", overshoot=1.7, settle=1.2, floor=0.6, close=1.1, name=0.5),
            self.beat("compare", compared, room=1.6, measure=0.6),
            self.beat("bound", back=1.4, radius=0.9, write=1.2, value=0.8),
            self.beat("run", f"run{run}", unfold=1.6, unflip=1.2, level=1.3, room=1.2),
            self.beat("closer", hide=0.3, move=4.5),
            self.beat("cost", f"cost{cost}", count=0.5),
        ]

    def _direct(self) -> None:
        bundle, readouts = self.bundle, self.readouts
        self.panel = panel = kit.Panel(self.stage)
        panel.change("slab.close", readouts.geometric, over=True)
        panel.change("lift.tilt", readouts.score, over=True)
        panel.change("radius.orbit")
        panel.change("compare.room", self.comparison)
        panel.change("bound.back", readouts.bound, over=True)
        panel.change("run.room", readouts.both, self.plot)
        self.flat_view = kit.Camera(self.plane, panel)
        self.flat_view.frame("slab.close", self.slab.subject)
        self.flat_view.frame("run.unflip")
        self.view = view = kit.Camera(self.space, panel, bundle.subject(parts.LIFTED))
        view.frame("reflect.flip", bundle.subject(parts.FLIPPED))
        view.frame("radius.orbit", bundle.ball, share=1.06)
        view.frame("shadows.turn", bundle.subject(parts.UPRIGHT), share=0.8)
        view.frame("shadows.near", self.trial.nearest, share=0.85)
        view.frame("gamma.close", bundle.near_gamma())
        view.frame("compare.room", self.comparison.subject)
        view.frame(
            "bound.back", bundle.dome(bundle.promise.radius), 1.1 * bundle.longest, share=0.92
        )
        view.frame("run.unfold", bundle.subject(parts.FLIPPED))

    def pose(self, now: kit.Moment) -> None:
        self.flat_view.look(now)
        self.view.look(now)
        tilted, share = (
            now("lift.tilt") - now("run.level"),
            self.params.closest ** now("closer.move"),
        )
        with self.stage.faded(1 - parts.ease(5 * tilted)):
            self.plane.show()
            self.slab.show(now("question.line"), now("slab.widen"), share)
            self.names.show(opacity=now.until("slab"))
            with self.stage.faded(now("slab.measure") * now.until("reflect")):
                self.slab.show_gauge()
        if tilted:
            hand_over(self.plane, self.space, tilted)
            self._pose_bundle(now, tilted)
            self._pose_gamma(now)
        else:
            self.slab.markers.show(self.found.moved(share, self.data.shown))
        self._pose_panel(now, share)

    def _pose_bundle(self, now: kit.Moment, tilted: float) -> None:
        bundle, faded, unfolded = self.bundle, self.stage.faded, now("run.unfold")
        lifted = now("lift.rise") - now("run.level")
        flipped = now.linear("reflect.flip") - now.linear("run.unflip")
        orbited, upright = now("radius.orbit") - unfolded, now("shadows.turn") - unfolded
        fold = parts.Fold(tilted, lifted, flipped, orbited, upright)
        arrows = now("reflect.arrows") - now("shadows.drop")
        bundle.show(fold, arrows, named=now("reflect.name") * now.until("radius"))
        with faded(now.until("shadows")):
            bundle.show_ball(fold, now("radius.shrink"), now("radius.measure"))
        with faded(now.until("run")):
            self.space.show(opacity=0.6 * now("shadows.direction"))
            bundle.show_radius(now("bound.radius"), now("bound.radius"))

    def _pose_gamma(self, now: kit.Moment) -> None:
        bundle, faded = self.bundle, self.stage.faded
        towards = self.trial.towards(now("gamma.overshoot"), now("gamma.settle"))
        with faded(now.until("compare")):
            bundle.show_shadows(now.linear("shadows.drop"), 1 - now("gamma.close"), towards)
            with faded(now("shadows.near")):
                self.trial.show(towards, 1 - now("gamma.name"))
        with faded(now.until("run")):
            bundle.show_direction(towards, now("shadows.direction"))
            bundle.show_gamma(now("gamma.floor"), now("gamma.name"), under=now("bound.back"))
        self.panel.show(self.comparison, now("compare.measure"))

    def _pose_panel(self, now: kit.Moment, share: float) -> None:
        panel, readouts, space = self.panel, self.readouts, self.space
        value = self.plane.to_stage(self.slab.gauge.mean(axis=0)), now("slab.write")
        panel.show(readouts.geometric, now.linear("slab.write"), flown={"x": value})
        panel.show(
            readouts.score, sum(map(now.linear, ("lift.write", "lift.join", "reflect.write")))
        )
        ends = {"r": space.to_stage(self.bundle.longest), "g": space.origin}
        flown = {term: (at, now("bound.write")) for term, at in ends.items()}
        panel.show(
            readouts.bound, now.linear("bound.write") + now.linear("bound.value"), flown=flown
        )
        if panel.presence(self.plot):
            with panel.holding(self.plot):
                readouts.show_both(share)
                counted = 1 - now("closer.hide") + now("cost.count")
                self.plot.show_runs(now("closer.move"), share, counted)
