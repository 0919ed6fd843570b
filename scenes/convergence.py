import math
from typing import NamedTuple

from perceptron_core.proof import Proof, promise
from perceptron_scenes.figures.convergence.chart import ProofChart
from perceptron_scenes.figures.convergence.folding import Fold, Folding
from perceptron_scenes.figures.convergence.growth import Spiral, Triangle
from perceptron_scenes.figures.convergence.side_view import SideView, zoomed
from perceptron_scenes.figures.convergence.steps import (
    Points,
    show_advance,
    show_swing,
    show_update,
)
from perceptron_viz.data.fitting.learning import learn
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.layout import Swap
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.options.learning import FromZeroParams
from perceptron_viz.parts.run.counting import count_on, count_up
from perceptron_viz.parts.theorem import Ledger, Rule, Terms, lay_out_proof, whole
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment
from perceptron_viz.words.numbers import number, plural
from perceptron_viz.words.symbols import GAMMA, A, M, R, U, X, Y, Z


class Counts(NamedTuple):
    """The run is played three times, and then supposed to go on. How far has each got?"""

    shadow: float
    length: float
    squeeze: float
    supposed: float


class Convergence(Storyboard):
    """Why learning must stop: the weights’ shadow grows faster than their length can."""

    params: FromZeroParams
    default_data = "gap"
    telling = "squeeze"

    def build(self) -> list[Beat]:
        stage, data, step, delta = self.stage, self.full_data, self.params.step, self.params.delta
        promised = promise(data.X, data.labels(), step, delta)
        self.proof = proof = Proof(learn(data, self.params), promised)
        terms = Terms.of(step, delta)
        self.ledger, self.rule = Ledger(stage, proof, terms), Rule(stage, data, proof, terms)
        self.chart = ProofChart(stage, proof, terms)
        aside = Swap(self.rule, self.chart)
        self.inequalities, box = lay_out_proof(stage, terms, self.ledger, aside)
        self.view = SideView(stage, box, self.inequalities.height, proof, terms)
        self.points = Points(self.view, data, self._inset_box(aside.box))
        self.folding = Folding(self.view, self.points.markers, proof.run.lifted[data.shown])
        self.triangle, self.spiral = Triangle(self.view, terms), Spiral(self.view)
        return self._beats()

    def _inset_box(self, aside: Box) -> Box:
        """In the figure's corner; or, as a square's figure has none to spare, over the rule."""
        if self.stage.shape != "square":
            return self.view.corner()
        self.rule.place(aside._replace(top=aside.bottom + self.rule.height + 0.3))
        return aside._replace(bottom=self.rule.box.top + 0.25, top=self.stage.area.top)

    def _beats(self) -> list[Beat]:
        run, (radius, gamma, _, bound) = self.proof.run, self.proof.promise
        eta = "" if run.step == 1 else "η"
        if run.delta:
            mistake = f"Only a point with {A} · {Z} ≤ δ is added, which limits its lean along {Z}."
            growth = f"So one update adds at most {eta and 'η²'}{R}² + 2{eta}δ to ‖{Z}‖²."
        else:
            mistake = f"Only mistakes are added: {A} · {Z} ≤ 0, so {A} points sideways or back."
            growth = f"At worst it is a right angle, which adds {eta and 'η²'}{R}² to ‖{Z}‖²."
        limit, made = number(whole(bound)), plural(run.updates, "update")
        count = (
            f"This run stopped after {made}; the theorem allows {limit}."
            if run.converged
            else f"This run was cut short at {made}; it would stop within {limit}."
        )
        points = (
            f"Write each point as {A} = {Y}({X}, 1). Weights {Z} get it right if {A} · {Z} > 0."
        )
        flatten = f"Let {U} be the best direction for {Z}. Swing each {A} about it, on to one page."
        shadows = f"every {A} casts a shadow of at least {GAMMA} = {number(gamma)}"
        return [
            Beat("points", 8, points),
            Beat("flatten", 7.5, flatten),
            Beat("gamma", 5.5, f"On {U}, {shadows}."),
            Beat("radius", 4, f"And no {A} is longer than {R} = {number(radius)}."),
            Beat("update", 6, f"{Z} starts at zero, and each update adds one {eta}{A} to its tip."),
            Beat("advance", 6, f"Each update pushes {Z}’s shadow on by at least {eta}{GAMMA}."),
            Beat("shadow", 5.5, f"After {M} updates the shadow is at least {M}{eta}{GAMMA} long."),
            Beat("mistake", 6, mistake),
            Beat("growth", 5.5, growth),
            Beat("length", 7, f"Even in the worst case, ‖{Z}‖ grows only as the root of {M}."),
            Beat("arrow", 5, "A shadow is never longer than its arrow."),
            Beat("squeeze", 7, f"So {Z} is trapped between a steady wall and a slowing circle."),
            Beat("bound", 7, f"The wall catches the circle: {M} can never pass {limit}."),
            Beat("count", 5, count),
        ]

    def _counts(self, now: Moment) -> Counts:
        example, total = self.proof.example, self.proof.run.updates
        first = count_up(now.linear("update", 0.2), example, 0.6) + now("advance", 0.6, 0.72)
        beyond = now("bound", 0.1, 0.75) - now("count", 0.1, 0.55)
        return Counts(
            first + count_up(now.linear("shadow", 0.15, 0.7), total - example - 1),
            count_up(now.linear("length", 0.1, 0.75), total),
            count_up(now.linear("squeeze", 0.13, 0.85), total),
            count_on(beyond, total, self.proof.promise.bound),
        )

    def _fold(self, now: Moment) -> Fold:
        return Fold(
            *(now("points", 0.14, 0.42), now.linear("points", 0.45, 0.78)),
            *(now("flatten", 0.02, 0.27), now.linear("flatten", 0.3, 0.72)),
            now("flatten", 0.74, 0.94),
        )

    def _camera(self, now: Moment, counts: Counts) -> Box:
        view, z = self.view, self.proof.path[self.proof.slanted]
        if not now.linear("gamma"):
            return self.folding.box(self._fold(now), view.points_view())
        box = zoomed(view.points_view(), view.run_view(counts.shadow), now("update", 0, 0.2))
        box = zoomed(box, self.triangle.box, now("mistake", 0.05, 0.5))
        box = zoomed(box, self.spiral.box(counts.length), now("length", 0, 0.1))
        box = zoomed(box, view.quadrant(1.05 * math.hypot(*z), z[1]), now("arrow", 0.05, 0.3))
        return zoomed(box, view.trap_view(counts.supposed), now("squeeze", 0.02, 0.14))

    def pose(self, now: Moment) -> None:
        counts = self._counts(now)
        self.view.make_way(now("shadow", 0.05, 0.3))
        self.view.look_at(self._camera(now, counts))
        axes = now("flatten", 0.84, 0.97) * now.until("mistake") + now("arrow", 0.15, 0.3)
        with self.stage.faded(axes):
            self.view.show_axes()
        for act, opacity in (
            (self._pose_points, now.until("shadow")),
            (self._pose_shadow, now.during("update", "shadow")),
            (self._pose_triangle, now("mistake", 0.1, 0.2) * now.until("length")),
            (self._pose_spiral, now.during("length")),
            (self._pose_arrow, now("arrow", 0.2, 0.35) * now.until("squeeze")),
            (self._pose_trap, now("squeeze", 0.1, 0.14)),
            (self._pose_chart, now.since("shadow")),
            (self._pose_algebra, 1.0),
        ):
            if opacity > 0:
                with self.stage.faded(opacity):
                    act(now, counts)

    def _pose_points(self, now: Moment, counts: Counts) -> None:
        view, faded, guides = self.view, self.stage.faded, now.until("update")
        if not now.linear("gamma"):
            self.folding.show(self._fold(now), now("points", 0.78, 0.88) * now.until("flatten"))
            return
        with faded(now("update", 0.1, 0.2)):
            self.points.show_data(counts.shadow)
        with faded(0.3 + 0.7 * guides):
            self.points.show(now.linear("gamma", 0.1, 0.5), guides)
        with faded(now("gamma", 0.5, 0.6) * guides):
            view.show_wall(self.proof.promise.gamma * now("gamma", 0.5, 0.75), "gamma")
        with faded(now("radius", 0.1, 0.3) * guides):
            self.points.show_radius(
                mix(1.3, 1.0, now("radius", 0.1, 0.5)), now("radius", 0.45, 0.7)
            )

    def _pose_shadow(self, now: Moment, counts: Counts) -> None:
        view, proof, faded, updates = self.view, self.proof, self.stage.faded, counts.shadow
        view.show_z(updates)
        with faded(now("advance", 0, 0.1)):
            view.show_shadow(view.z_at(updates), named=now.since("shadow"))
        update, part = divmod(now.linear("update", 0.2) * proof.example, 1)
        with faded(ease(8 * min(part, 1 - part))):
            show_update(view, int(update), ease((part - 0.15) / 0.45))
        with faded(now("advance", 0, 0.1) * now.until("shadow")):
            carried = now("advance", 0.33, 0.57)
            show_update(view, proof.example, carried, named=1)
            show_advance(view, proof.example, carried, now("advance", 0.1, 0.25))
        with faded(now.since("shadow")):
            view.show_yardsticks(0, updates)
            view.show_wall(float(proof.floor(updates)), "floor")

    def _pose_triangle(self, now: Moment, counts: Counts) -> None:
        flat, reachable = now("mistake", 0.2, 0.5), now("mistake", 0.52, 0.7)
        self.triangle.show(flat, reachable, now("growth", 0.1, 0.4), now("growth", 0.42, 0.65))

    def _pose_spiral(self, now: Moment, counts: Counts) -> None:
        self.spiral.show(counts.length)
        self.view.show_z(counts.length, trail=0)

    def _pose_arrow(self, now: Moment, counts: Counts) -> None:
        z = self.proof.path[self.proof.slanted]
        self.view.show_z(self.proof.slanted, trail=0)
        self.view.show_shadow(z, named=0)
        show_swing(self.view, z, now("arrow", 0.4, 0.7))

    def _pose_trap(self, now: Moment, counts: Counts) -> None:
        self.view.show_trap(counts.supposed if now.linear("bound") else counts.squeeze)
        with self.stage.faded(1 - 0.6 * now.during("bound")):
            self.view.show_z(counts.squeeze)

    def _pose_chart(self, now: Moment, counts: Counts) -> None:
        chart, total, zoom = self.chart, self.proof.run.updates, now("bound", 0.1, 0.75)
        reach = count_on(zoom, total, self.proof.promise.bound)
        chart.look(reach, now("count", 0.1, 0.55) if chart.needs_log else 0)
        chart.show_frame(zoom)
        lower, upper = (reach, reach) if zoom else (counts.shadow, counts.length)
        chart.show_curves(lower, upper, names=now.until("bound"))
        chart.show_room(reach if zoom else counts.squeeze)
        chart.show_ends(meeting=now("bound", 0.75, 0.85), run=now("count", 0.55, 0.7))

    def _pose_algebra(self, now: Moment, counts: Counts) -> None:
        ledger = self.ledger
        self.inequalities.show(*(now(beat, 0.76, 0.88) for beat in ("shadow", "arrow", "length")))
        self.rule.show(now.until("shadow"), now("flatten", 0.3, 0.4), now.since("update"))
        ledger.show_constants(now("gamma", 0.7, 0.85), now("radius", 0.6, 0.8), now.since("update"))
        for first, last, count in (
            ("update", "shadow", counts.shadow),
            ("length", "length", counts.length),
            ("squeeze", "squeeze", counts.squeeze),
        ):
            ledger.count.show(opacity=now.during(first, last), M=whole(count))
        back = now("count", 0.55, 0.6)
        ledger.supposed.show(opacity=now.since("bound") * (1 - back), M=whole(counts.supposed))
        ledger.count.show(opacity=now("count", 0.6, 0.65), M=whole(counts.squeeze))
        for first, last in (("advance", "shadow"), ("growth", "length")):
            ledger.working[first].show(opacity=now(first, 0.72, 0.82) * now.during(first, last))
        for beat in ("mistake", "arrow"):
            ledger.working[beat].show(opacity=now(beat, 0.72, 0.82) * now.during(beat))
        ledger.bound.show(opacity=now("bound", 0.78, 0.88))
