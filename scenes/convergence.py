import math
from typing import NamedTuple

from perceptron_core.proof import promise
from perceptron_scenes.figures.convergence import steps
from perceptron_scenes.figures.convergence.algebra import Ledger, Rule, Terms, lay_out_proof
from perceptron_scenes.figures.convergence.chart import ProofChart, count_on
from perceptron_scenes.figures.convergence.folding import Fold, Folding
from perceptron_scenes.figures.convergence.side_proof import SideProof
from perceptron_scenes.figures.convergence.side_view import SideView, zoomed
from perceptron_viz import parts
from perceptron_viz.kit import Beat, Moment, Storyboard
from perceptron_viz.options.learning import FromZeroParams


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
        self.proof = proof = SideProof(parts.learn(data, self.params), promised)
        self.know(margin=promised.gamma, radius=promised.radius, bound=parts.whole(promised.bound))
        self.know(updates=proof.run.updates, dimensions=len(promised.direction))
        self.know(step=parts.short(step), tolerance=parts.short(delta))
        terms = Terms(step, delta)
        self.ledger, self.rule = Ledger(stage, proof, terms), Rule(stage, data, terms)
        self.chart = ProofChart(stage, proof, terms)
        aside = parts.Swap(self.rule, self.chart)
        self.inequalities, box = lay_out_proof(stage, terms, self.ledger, aside)
        self.view = SideView(stage, box, self.inequalities.height, proof, terms)
        self.points = steps.Points(self.view, data, self._inset_box(aside.box))
        self.folding = Folding(self.view, self.points.markers, proof.run.lifted[data.shown])
        self.triangle, self.spiral = steps.Triangle(self.view, terms), steps.Spiral(self.view)

        mistake, growth = ("mistake-with-tolerance", "growth-with-tolerance") if delta else ("", "")
        ending = "count" if proof.run.converged else "cut-short"
        working, link = (0.72, 0.82), (0.76, 0.88)
        return [
            self.timed_beat(
                "points", 8, lift=(0.14, 0.42), reflect=(0.45, 0.78), label=(0.78, 0.88)
            ),
            self.timed_beat(
                "flatten",
                7.5,
                aim=(0.02, 0.27),
                note=(0.3, 0.4),
                swing=(0.3, 0.72),
                face=(0.74, 0.94),
                axes=(0.84, 0.97),
            ),
            self.timed_beat(
                "gamma", 5.5, drop=(0.1, 0.5), wall=(0.5, 0.6), push=(0.5, 0.75), value=(0.7, 0.85)
            ),
            self.timed_beat(
                "radius", 4, arc=(0.1, 0.3), shrink=(0.1, 0.5), spoke=(0.45, 0.7), value=(0.6, 0.8)
            ),
            self.timed_beat("update", 6, camera=(0, 0.2), inset=(0.1, 0.2), updates=(0.2, 1)),
            self.timed_beat(
                "advance",
                6,
                appear=(0, 0.1),
                measure=(0.1, 0.25),
                carry=(0.33, 0.57),
                add=(0.6, 0.72),
                working=working,
            ),
            self.timed_beat("shadow", 5.5, room=(0.05, 0.3), updates=(0.15, 0.7), link=link),
            self.timed_beat(
                "mistake",
                6,
                mistake,
                camera=(0.05, 0.5),
                appear=(0.1, 0.2),
                turn=(0.2, 0.5),
                reach=(0.52, 0.7),
                working=working,
            ),
            self.timed_beat(
                "growth", 5.5, growth, worst=(0.1, 0.4), arc=(0.42, 0.65), working=working
            ),
            self.timed_beat("length", 7, camera=(0, 0.1), updates=(0.1, 0.75), link=link),
            self.timed_beat(
                "arrow",
                5,
                camera=(0.05, 0.3),
                axes=(0.15, 0.3),
                appear=(0.2, 0.35),
                swing=(0.4, 0.7),
                working=working,
                link=link,
            ),
            self.timed_beat(
                "squeeze", 7, camera=(0.02, 0.14), appear=(0.1, 0.14), updates=(0.13, 0.85)
            ),
            self.timed_beat(
                "bound", 7, zoom=(0.1, 0.75), meeting=(0.75, 0.85), formula=(0.78, 0.88)
            ),
            self.timed_beat(
                "count", 5, ending, back=(0.1, 0.55), swap=(0.55, 0.65), end=(0.55, 0.7)
            ),
        ]

    def _inset_box(self, aside: parts.Box) -> parts.Box:
        """In the figure's corner; or, as a square's figure has none to spare, over the rule."""
        if self.stage.shape != "square":
            return self.view.corner()
        self.rule.place(aside._replace(top=aside.bottom + self.rule.height + 0.3))
        return aside._replace(bottom=self.rule.box.top + 0.25, top=self.stage.area.top)

    def _counts(self, now: Moment) -> Counts:
        example, total = self.proof.example, self.proof.run.updates
        first = parts.count_up(now.linear("update.updates"), example, 0.6) + now("advance.add")
        beyond = now("bound.zoom") - now("count.back")
        return Counts(
            first + parts.count_up(now.linear("shadow.updates"), total - example - 1),
            parts.count_up(now.linear("length.updates"), total),
            parts.count_up(now.linear("squeeze.updates"), total),
            count_on(beyond, total, self.proof.promise.bound),
        )

    def _fold(self, now: Moment) -> Fold:
        lifted, reflected = now("points.lift"), now.linear("points.reflect")
        aimed, swung = now("flatten.aim"), now.linear("flatten.swing")
        return Fold(lifted, reflected, aimed, swung, now("flatten.face"))

    def _camera(self, now: Moment, counts: Counts) -> parts.Box:
        view, z = self.view, self.proof.path[self.proof.slanted]
        if not now.linear("gamma"):
            return self.folding.box(self._fold(now), view.points_view())
        box = zoomed(view.points_view(), view.run_view(counts.shadow), now("update.camera"))
        box = zoomed(box, self.triangle.box, now("mistake.camera"))
        box = zoomed(box, self.spiral.box(counts.length), now("length.camera"))
        box = zoomed(box, view.quadrant(1.05 * math.hypot(*z), z[1]), now("arrow.camera"))
        return zoomed(box, view.trap_view(counts.supposed), now("squeeze.camera"))

    def pose(self, now: Moment) -> None:
        counts = self._counts(now)
        self.view.make_way(now("shadow.room"))
        self.view.look_at(self._camera(now, counts))
        axes = now("flatten.axes") * now.until("mistake") + now("arrow.axes")
        with self.stage.faded(axes):
            self.view.show_axes()
        for act, opacity in (
            (self._pose_points, now.until("shadow")),
            (self._pose_shadow, now.during("update", "shadow")),
            (self._pose_triangle, now("mistake.appear") * now.until("length")),
            (self._pose_spiral, now.during("length")),
            (self._pose_arrow, now("arrow.appear") * now.until("squeeze")),
            (self._pose_trap, now("squeeze.appear")),
            (self._pose_chart, now.since("shadow")),
            (self._pose_algebra, 1.0),
        ):
            if opacity > 0:
                with self.stage.faded(opacity):
                    act(now, counts)

    def _pose_points(self, now: Moment, counts: Counts) -> None:
        view, faded, guides = self.view, self.stage.faded, now.until("update")
        if not now.linear("gamma"):
            self.folding.show(self._fold(now), now("points.label") * now.until("flatten"))
            return
        with faded(now("update.inset")):
            self.points.show_data(counts.shadow)
        with faded(0.3 + 0.7 * guides):
            self.points.show(now.linear("gamma.drop"), guides)
        with faded(now("gamma.wall") * guides):
            view.show_wall(self.proof.promise.gamma * now("gamma.push"), "gamma")
        with faded(now("radius.arc") * guides):
            self.points.show_radius(parts.mix(1.3, 1.0, now("radius.shrink")), now("radius.spoke"))

    def _pose_shadow(self, now: Moment, counts: Counts) -> None:
        view, proof, faded, updates = self.view, self.proof, self.stage.faded, counts.shadow
        view.show_z(updates)
        with faded(now("advance.appear")):
            view.show_shadow(view.z_at(updates), named=now.since("shadow"))
        update, part = divmod(now.linear("update.updates") * proof.example, 1)
        with faded(parts.ease(8 * min(part, 1 - part))):
            steps.show_update(view, int(update), parts.ease((part - 0.15) / 0.45))
        with faded(now("advance.appear") * now.until("shadow")):
            carried = now("advance.carry")
            steps.show_update(view, proof.example, carried, named=1)
            steps.show_advance(view, proof.example, carried, now("advance.measure"))
        with faded(now.since("shadow")):
            view.show_yardsticks(0, updates)
            view.show_wall(float(proof.floor(updates)), "floor")

    def _pose_triangle(self, now: Moment, counts: Counts) -> None:
        flat, reachable = now("mistake.turn"), now("mistake.reach")
        self.triangle.show(flat, reachable, now("growth.worst"), now("growth.arc"))

    def _pose_spiral(self, now: Moment, counts: Counts) -> None:
        self.spiral.show(counts.length)

    def _pose_arrow(self, now: Moment, counts: Counts) -> None:
        steps.show_swing(self.view, now("arrow.swing"))

    def _pose_trap(self, now: Moment, counts: Counts) -> None:
        self.view.show_trap(counts.supposed if now.linear("bound") else counts.squeeze)
        with self.stage.faded(1 - 0.6 * now.during("bound")):
            self.view.show_z(counts.squeeze)

    def _pose_chart(self, now: Moment, counts: Counts) -> None:
        chart, total, zoom = self.chart, self.proof.run.updates, now("bound.zoom")
        reach = count_on(zoom, total, self.proof.promise.bound)
        chart.look(reach, now("count.back") if chart.needs_log else 0)
        chart.show_frame(zoom)
        lower, upper = (reach, reach) if zoom else (counts.shadow, counts.length)
        chart.show_curves(lower, upper, names=now.until("bound"))
        chart.show_room(reach if zoom else counts.squeeze)
        chart.show_ends(meeting=now("bound.meeting"), run=now("count.end"))

    def _pose_algebra(self, now: Moment, counts: Counts) -> None:
        ledger = self.ledger
        self.inequalities.show(*(now(f"{beat}.link") for beat in ("shadow", "arrow", "length")))
        self.rule.show(now.until("shadow"), now("flatten.note"), now.since("update"))
        ledger.gamma.show(opacity=now("gamma.value"))
        ledger.radius.show(opacity=now("radius.value"))
        if ledger.settings:
            ledger.settings.show(opacity=now.since("update"))
        for first, last, count in (
            ("update", "shadow", counts.shadow),
            ("length", "length", counts.length),
            ("squeeze", "squeeze", counts.squeeze),
        ):
            ledger.count.show(opacity=now.during(first, last), count=parts.whole(count))
        supposed, true = now.swap("count.swap")
        ledger.supposed.show(
            opacity=now.since("bound") * supposed, count=parts.whole(counts.supposed)
        )
        ledger.count.show(opacity=true, count=parts.whole(counts.squeeze))
        for beat, working in ledger.working.items():
            last = {"advance": "shadow", "growth": "length"}.get(beat, beat)
            working.show(opacity=now(f"{beat}.working") * now.during(beat, last))
        ledger.bound.show(opacity=now("bound.formula"))
