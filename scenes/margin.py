from itertools import pairwise

import numpy as np

from perceptron_core.lifting import lift
from perceptron_core.margins import widest_margin
from perceptron_core.proof import Promise, promise
from perceptron_scenes.figures.margin.gauges import FIRST_TURN, Ball, Shadows
from perceptron_scenes.figures.margin.narrowing import moved_closer, narrowing, outermost
from perceptron_scenes.figures.margin.plot import NarrowingPlot
from perceptron_scenes.figures.margin.slab import Slab
from perceptron_viz.drawing.layout import Swap, at_side
from perceptron_viz.drawing.lens import Camera, Framing, raised
from perceptron_viz.drawing.motion import mix
from perceptron_viz.options.learning import FromZeroParams
from perceptron_viz.options.model import option
from perceptron_viz.options.scene import PlaneParams
from perceptron_viz.parts.inset import Inset
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.lifted_points import (
    LiftedPoints,
    along_moves,
    sheet_outline,
    side_on,
)
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.theorem import Terms, whole
from perceptron_viz.parts.view3d import View3D
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment
from perceptron_viz.words.numbers import number
from perceptron_viz.words.symbols import GAMMA, A, R, U, X, Y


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
        stage, data, params, y = self.stage, self.data, self.params, self.data.labels()
        promised, A = promise(data.X, y, params.step, params.delta), lift(data.X, y)
        self.outermost = outermost(data.X, y)
        self.widest = widest = widest_margin(data.X, y)
        shares = np.geomspace(1, params.closest, 17 if len(y) <= 2_000 else 5)
        training = params.model_dump(include=set(FromZeroParams.model_fields))
        self.found = narrowing(data.X, y, widest, shares, **training)
        self.at_rest = {1.0: promised, params.closest: self._promise(params.closest)}

        self.legend = Legend(stage, data)
        terms = Terms.of(params.step, params.delta)
        self.panel = NarrowingPlot(stage, self.found, widest.margin * shares, terms)
        readouts, plot = self.panel.readouts(self.legend), self.panel.plot
        # In a square, the figure has the whole width until the plot needs a part of it.
        self.inset = None if stage.shape == "square" else Inset(stage, data)
        box = stage.lay_out(readouts, *([Swap(self.inset, plot)] if self.inset else []))
        last_box = box if self.inset else at_side(box, plot)
        closest = moved_closer(data.X[data.shown], y[data.shown], widest, params.closest)
        first, self.plane = (
            Plane(stage, own, data.X[data.shown], closest, names=data.axis_names(stage.words))
            for own in (box, last_box)
        )
        self.slabs = [Slab(on, Markers(stage, on, data), widest) for on in (first, self.plane)]
        """Before the visit to three dimensions, and after it."""
        if self.inset:
            self.inset_slab = Slab(self.inset.plane, self.inset.markers, widest, "inset slab")

        sheet = raised(sheet_outline(data.X[data.shown]), 1)
        self.view = view = View3D(stage, box, sheet, A[data.shown], np.zeros(3))
        self.points = LiftedPoints(view, data)
        self.ball, self.shadows = Ball(self.points, A, promised), Shadows(self.points, A, promised)
        slanted = view.fit(Camera(0.2, 1.0), margin=0.15)
        framings = [
            view.over(first),
            slanted,
            view.fit(self.ball.camera, self.ball.outline, margin=0.1),
            view.fit(self.shadows.camera, self.shadows.content, margin=0.35),
            view.fit(side_on(promised.direction, -0.2), self.shadows.content, margin=0.35),
            slanted,
            view.over(self.plane),
        ]
        kept = [data.X[data.shown], *[A[data.shown]] * 4, data.X[data.shown]]
        self.moves = [
            view.move(*ends, on) for ends, on in zip(pairwise(framings), kept, strict=True)
        ]
        return self._beats()

    def _beats(self) -> list[Beat]:
        found = self.found
        margin, gamma = number(self.widest.margin), number(found.gammas[0])
        compare = (
            f"{GAMMA} is measured on the lifted points; here it is close to the geometric margin."
            if gamma == margin or found.gammas[0] > 0.98 * self.widest.margin
            else f"{GAMMA} = {gamma}, on the lifted points, is not the geometric margin, {margin}."
        )
        first, last = (
            f"the theorem allows {number(whole(found.bounds[stop]))} updates; learning takes "
            f"{'' if found.converged[stop] else 'at least '}{number(found.updates[stop])}"
            for stop in (0, -1)
        )
        return [
            Beat("slab", 5, f"Half the widest empty slab is the geometric margin: {margin}."),
            Beat("lift", 4.5, f"The theorem measures elsewhere. Lift each point to ({X}, 1)."),
            Beat(
                "reflect", 4.5, f"Reflect the negative ones through the origin: {A} = {Y}({X}, 1)."
            ),
            Beat(
                "radius",
                5.5,
                f"{R} is the radius of the smallest ball about the origin that holds them.",
            ),
            Beat("shadows", 5.5, f"Try a direction {U}, and find the worst of the shadows on it."),
            Beat(
                "gamma",
                6,
                f"Turn {U} until the worst shadow is as long as it can be: that is {GAMMA}.",
            ),
            Beat("compare", 5, compare),
            Beat("bound", 6.5, f"Here {first}."),
            Beat("closer", 7, f"Move the classes closer, and {GAMMA} shrinks with the slab."),
            Beat("cost", 4, f"Now {last}."),
        ]

    def _promise(self, share: float) -> Promise:
        """What the theorem says of the points with this share of the margin left."""
        X, y = self.data.X[self.outermost], self.data.labels()[self.outermost]
        moved = moved_closer(X, y, self.widest, share)
        return promise(moved, y, self.params.step, self.params.delta)

    def _framing(self, now: Moment) -> Framing:
        steps = (
            *(now("lift", 0.1, 0.55), now("radius", 0, 0.35), now("shadows", 0, 0.35)),
            *(now("compare", 0.05, 0.6), now("bound", 0, 0.3), now("bound", 0.3, 0.55)),
        )
        return along_moves(self.moves, steps)

    def pose(self, now: Moment) -> None:
        faded, panel = self.stage.faded, self.panel
        closed = now("closer", 0.05, 0.95)
        stop, share = closed * (len(self.found.updates) - 1), self.params.closest**closed
        flat = 1 - now("lift", 0, 0.1) + now("bound", 0.55, 0.68)
        if flat > 0:
            self._pose_plane(now, flat, share)
        if flat < 1:
            self._pose_space(now, 1 - flat)
        self.legend.show()
        if self.inset and (opacity := now("lift", 0.1, 0.3) * now.until("bound")):
            with faded(opacity):
                self.inset.show()
                self.inset_slab.show(1, self.data.X[self.widest.support])
        if opacity := now("bound", 0.68, 0.8):
            with faded(opacity):
                panel.show(stop)
        arrivals = (("slab", 0.6), ("radius", 0.7), ("gamma", 0.84), ("bound", 0.68))
        shown = [now(beat, at, at + 0.1) for beat, at in arrivals]
        promised = self.at_rest.get(share) or self._promise(share)
        panel.show_readouts(share * self.widest.margin, promised, shown)
        # A count can leap at the least move of the points, so it is written only while they rest.
        panel.show_count(0, shown[-1] * (1 - now("closer", 0, 0.05)))
        panel.show_count(-1, now("closer", 0.95, 1))

    def _pose_plane(self, now: Moment, opacity: float, share: float) -> None:
        data, widest, y = self.data, self.widest, self.data.labels()
        nearest = moved_closer(data.X[widest.support], y[widest.support], widest, share)
        slab = self.slabs[now.linear("bound") > 0]
        with self.stage.faded(opacity):
            slab.plane.show()
            slab.show(share * now("slab", 0.1, 0.5), nearest, now("slab", 0.5, 0.65))
        if opacity == 1:
            slab.markers.show(moved_closer(slab.markers.points, y[data.shown], widest, share))

    def _pose_space(self, now: Moment, opacity: float) -> None:
        faded, down = self.stage.faded, now("bound", 0.33, 0.5)
        height = now("lift", 0.55, 0.85) * (1 - down)
        reflected = now.linear("reflect", 0.2, 0.8) * (1 - now.linear("bound", 0.15, 0.4))
        self.view.look(self._framing(now))
        self.points.show_sheet(
            height, opacity * (1 - now("radius", 0, 0.3) + now("bound", 0.15, 0.3))
        )
        spokes = now("reflect", 0, 0.2) * now.until("shadows")
        self.points.show(height, reflected, spokes=spokes, ghosts=now.during("reflect"))
        if shown := now("radius", 0.2, 0.35) * now.until("shadows"):
            with faded(shown):
                self.ball.show(mix(1.35, 1.0, now("radius", 0.25, 0.6)), now("radius", 0.6, 0.78))
        if shown := now("shadows", 0.25, 0.38) * now.until("bound"):
            turn = FIRST_TURN * (
                1 - 4 / 3 * now("gamma", 0.03, 0.45) + now("gamma", 0.48, 0.72) / 3
            )
            marked = now("shadows", 0.72, 0.85)
            with faded(shown):
                self.shadows.show(turn, now.linear("shadows", 0.4, 0.7), marked)
                with faded(now("gamma", 0.76, 0.9)):
                    self.shadows.show_wall()
            reading = marked * (1 - now("gamma", 0.77, 0.84))
            self.panel.worst.show(opacity=reading, x=self.shadows.worst(turn))
