from perceptron_core.proof import promise
from perceptron_scenes.figures.convergence.algebra import Terms, proof_algebra
from perceptron_scenes.figures.convergence.chart import ProofChart
from perceptron_scenes.figures.convergence.growth import Spiral, Triangle
from perceptron_scenes.figures.convergence.learning import Learning
from perceptron_scenes.figures.convergence.side_proof import SideProof
from perceptron_scenes.figures.convergence.steps import Steps
from perceptron_viz import kit, parts
from perceptron_viz.options.learning import FromZeroParams

_MANY = 1e9 - 1
"""A larger count is written with a power of ten."""


class Convergence(kit.Storyboard):
    """Why learning must stop: the weights’ shadow grows faster than their length can."""

    params: FromZeroParams
    default_data = "gap"
    telling = "squeeze"

    def build(self) -> list[kit.Beat]:
        stage, data, step, delta = self.stage, self.full_data, self.params.step, self.params.delta
        promised = promise(data.X, data.labels(), step, delta)
        self.proof = proof = SideProof(parts.learn(data, self.params), promised)
        self.know(margin=promised.gamma, radius=promised.radius, bound=parts.whole(promised.bound))
        self.know(updates=proof.run.updates, dimensions=len(promised.direction))
        self.know(step=parts.short(step), tolerance=parts.short(delta))

        X, terms = parts.first_two(data.X[data.shown]), Terms(step, delta)
        self.plane = parts.Plane(stage, stage.area, X, numbered=False, main=False)
        self.points = parts.Bundle(self.plane, data, promised)
        self.plane.look_at(self.plane.around(self.points.bulk))
        self.learning = Learning(self.points, data, proof.run)
        self.steps = Steps(self.points, proof, terms)
        self.triangle, self.spiral = Triangle(self.steps), Spiral(self.steps)
        self.equation, self.rewrites, self.solution = proof_algebra(stage, proof, terms)
        self.chart = ProofChart(stage, proof, terms)
        limit = f"@count | <= | {parts.bound_maths(step, delta)} | = | {{x}}"
        self.theorem = kit.Equation(stage, limit, width=6.5, x=parts.written_bound(promised.bound))
        self.counters = [
            parts.Readout(stage, "counter", size=parts.LARGE, tag="count", count=[0, most])
            for most in (int(min(promised.bound + 9, _MANY)), parts.whole(promised.bound))
        ]
        self._direct()

        cut, tolerant = "-cut-short" * (not proof.run.converged), "-with-tolerance" * bool(delta)
        return [
            self.beat("question", f"question{cut}", first=0.9, updates=4.4),
            self.beat("points", tilt=1.2, rise=0.8, flip=1.4, arrows=0.6, name=0.4),
            self.beat("flatten", grow=1.1, best=0.6, edge=1.5, upright=1.6, spin=(4, 5.2)),
            self.beat("gamma", close=(0, 1), drop=(0.3, 1.5), floor=0.6, hold=2.6),
            self.beat("radius", back=(0, 1), shrink=(0.3, 1.2), measure=0.6),
            self.beat("weights", room=1, write=0.6, updates=2.4),
            self.beat("update", pick=0.6, carry=1.5, add=0.9, write=0.8),
            self.beat("advance", close=0.9, measure=1, compare=0.6, write=1.2),
            self.beat("shadow", back=0.9, updates=2.2, write=1.1),
            self.beat("mistake", f"mistake{tolerant}", back=1, turn=1.8, write=0.8, sweep=1.8),
            self.beat("growth", f"growth{tolerant}", worst=1.6, write=1.2),
            self.beat("spiral", f"spiral{tolerant}", back=1, updates=5, write=1),
            self.beat("length", measure=1, write=1.1),
            self.beat("arrow", close=1.6, shadow=0.4, swing=1.1, write=0.9),
            self.beat("squeeze", back=1, write=1.2, updates=2),
            self.beat("bound", write=1.2, back=(0.8, 2.6), updates=(1.4, 4.6)),
            self.beat("theorem", room=1.3, divide=1.3, square=1.3, value=0.9),
            self.beat("count", f"count{cut}", room=1.5, run=2.6, closer=1.6, ends=0.5),
        ]

    def _direct(self) -> None:
        points, proof, path, origin = self.points, self.proof, self.steps.path, (0, 0)
        self.panel = panel = kit.Panel(self.stage)
        panel.change("weights.room", self.equation, over=True)
        self._headline = self.equation.box.at()
        panel.change("theorem.room", self.solution)
        panel.change("count.room", self.theorem, self.chart)

        z = self.steps.true_path[proof.example]
        example, size = path[: proof.example + 2], self.steps.reach(proof.example)
        self.view = view = kit.Camera(self.plane, panel, points.bulk)
        view.frame("points.tilt", points.subject(parts.LIFTED), share=0.85)
        view.frame("points.flip", points.subject(parts.FLIPPED, points.space.divider()))
        view.frame("flatten.upright", points.subject(parts.PAGE), share=0.85)
        view.frame("gamma.close", points.near_gamma(), share=0.9)
        view.frame("radius.back", points.dome(proof.promise.radius), points.longest * 1.1)
        view.frame("weights.room", example, example[-1] - example[-2], share=0.85)
        view.frame("advance.close", origin, example[-2:], (1.5 * self.steps.beside, 0), share=0.84)
        view.frame("shadow.back", path, *((1.7 * x, 0) for x in self.steps.trail_sides), share=0.9)
        view.frame("mistake.turn", self.triangle.subject)
        view.frame("spiral.back", self.spiral.corners, share=0.92)
        view.frame("arrow.close", (0, size), z * [(1.2, 0), (-0.4, 0)], share=0.9)
        view.frame("squeeze.back", points.dome(float(proof.ceiling(proof.run.updates))), share=0.94)
        view.frame("bound.back", points.dome(float(proof.floor(proof.promise.bound))), share=0.94)
        view.frame("count.room", points.bulk)

    def pose(self, now: kit.Moment) -> None:
        self.view.look(now)
        ended = parts.ease(2 * now("count.room"))
        self.plane.show(opacity=1 - now("points.tilt") + ended)
        for act, opacity in (
            (self._pose_question, now.until("points")),
            (self._pose_points, parts.dim(now("weights.room")) * (1 - now("advance.close"))),
            (self._pose_shadow, now("weights.room") - now("mistake.back")),
            (self._pose_length, now("mistake.back") - now("arrow.close")),
            (self._pose_trap, now("arrow.close") - ended),
            (self._pose_arrows, 1 - ended),
        ):
            if opacity > 0:
                with self.stage.faded(opacity):
                    act(now)
        with self.stage.faded(ended):
            self.learning.show_points()
            self.learning.show(now("count.run") * self.proof.run.updates, named=0)
        self._pose_algebra(now)

    def _count(self, now: kit.Moment) -> float:
        """The updates that z has had. Each part of the proof plays the run anew."""
        example, total, count_up = self.proof.example, self.proof.run.updates, parts.count_up
        if now.linear("arrow"):
            count = example + count_up(now.linear("squeeze.updates"), total - example)
            return parts.count_on(now("bound.updates"), count, self.proof.promise.bound)
        if now.linear("spiral"):
            return 1 + count_up(now.linear("spiral.updates") ** 1.5, self.spiral.count - 1)
        rest = count_up(now.linear("shadow.updates"), total - example - 1)
        return count_up(now.linear("weights.updates"), example) + now("update.add") + rest

    def _show_count(self, count: float, under: tuple[float, float] = (0, 0)) -> None:
        counter = self.counters[int(count > _MANY)]
        self.plane.callout(counter, under, (0, -1), count=parts.whole(count))

    def _pose_question(self, now: kit.Moment) -> None:
        rest = parts.count_up(now.linear("question.updates"), self.proof.run.updates - 1, wait=0.3)
        count = now("question.first") + rest
        self.counters[0].show(self.stage.area.at((-1, 1)), (-1, 1), count=parts.whole(count))
        self.learning.show(count, named=1)

    def _fold(self, now: kit.Moment) -> parts.Fold:
        turns = now("flatten.edge"), now("flatten.upright"), now("flatten.spin")
        return parts.Fold(now("points.tilt"), now("points.rise"), now.linear("points.flip"), *turns)

    def _pose_points(self, now: kit.Moment) -> None:
        points, faded, fold = self.points, self.stage.faded, self._fold(now)
        arrows = now("points.arrows") - now("gamma.drop")
        points.show(fold, arrows, named=now("points.name") * now.until("flatten"))
        points.show_scenery(fold, now("flatten.grow"), named=1 - now("points.flip"))
        with faded(now.until("radius")):
            points.show_shadows(now.linear("gamma.drop"), 1 - 0.5 * now("gamma.floor"))
        with faded(now.until("weights")):
            points.show_radius(now("radius.shrink"), now("radius.measure"))
            with faded(now("gamma.floor")):
                points.show_floor(points.promise.gamma)
                points.show_gamma(nearest := points.on_page(points.nearest), nearest[0])

    def _pose_shadow(self, now: kit.Moment) -> None:
        steps, faded, count = self.steps, self.stage.faded, self._count(now)
        self._show_count(round(count))
        with faded(now("update.pick") - now("shadow.back")):
            carried, added = now("update.carry"), now("update.add")
            steps.show_update(self.proof.example, carried, added, now.until("advance"))
            steps.show_advance(now("advance.measure"), now("advance.compare"))
        with faded(1 - now("update.pick") + now("shadow.back")):
            steps.show_trail(count)
        with faded(now("shadow.back")):
            steps.show_floor(count, steps.trail_sides[0])
            steps.show_shadow(steps.z_at(count), steps.trail_sides[1])

    def _pose_length(self, now: kit.Moment) -> None:
        with self.stage.faded(1 - now("spiral.back")):
            self.triangle.show(now("mistake.turn"), now("mistake.sweep"), now("growth.worst"))
        count = self.spiral.count if now.linear("arrow") else self._count(now)
        with self.stage.faded(now("spiral.back")):
            self.spiral.show(min(count, self.spiral.count), now("length.measure"))
            with self.stage.faded(now.until("arrow")):
                self._show_count(count, self.spiral.gap)

    def _pose_trap(self, now: kit.Moment) -> None:
        z, count = self.steps.true_path[self.proof.example], self._count(now)
        with self.stage.faded(now("arrow.shadow") - now("squeeze.back")):
            self.steps.show_shadow(z)
            self.steps.show_swing(z, now("arrow.swing"))
        with self.stage.faded(now("squeeze.back")):
            self.steps.show_trap(count)
            self._show_count(count)

    def _pose_arrows(self, now: kit.Moment) -> None:
        """u with its plane, and one arrow z, which goes from each picture to the next."""
        points, mix, count, fold = self.points, parts.mix, self._count(now), self._fold(now)
        with self.stage.faded(1 - now("mistake.turn") + now("arrow.close")):
            u = points.space.seen(points.space.u, fold)
            points.show_direction(now("flatten.best") * u, fold.spun, now("shadow.back"))
            with self.stage.faded(
                parts.ease(5 * fold.edge_on - 4) * parts.dim(now("weights.room"))
            ):
                points.show_edge(u)
        z = self.triangle.turned(now("mistake.turn"))[0]
        z = mix(self.steps.z_at(count), z, now("mistake.back"))
        if now.linear("arrow"):
            z = self.spiral.leaving(self.steps.trapped(count), now("arrow.close"))
        elif now.linear("spiral"):
            z = mix(z, parts.between(self.spiral.corners, count), now("spiral.back"))
        unnamed = now("update.add") - now("shadow.back") + now("growth.worst")
        self.steps.show_z(z, 1 - unnamed + now("spiral.back"))

    def _pose_algebra(self, now: kit.Moment) -> None:
        panel, solving = self.panel, now("theorem.room")
        waiting = now("mistake.back") - now("mistake.write")
        waiting += now("arrow.close") - now("arrow.write")
        with self.stage.faded(parts.dim(waiting) * (not solving)):
            step = sum(map(now.linear, self.rewrites))
            panel.show(self.equation, step, flown=self.steps.flights(now))
        with self.stage.faded((solving > 0) * now.until("count")):
            step = 1 + sum(map(now.linear, ("theorem.divide", "theorem.square", "theorem.value")))
            self.solution.show(step, at=parts.mix(self._headline, self.solution.box.at(), solving))
        panel.show(self.theorem)
        if panel.presence(self.chart):
            with panel.holding(self.chart):
                self.chart.show_race(now("count.closer"), now("count.run"), now("count.ends"))
