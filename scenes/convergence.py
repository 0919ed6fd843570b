import math

from perceptron_core.proof import promise
from perceptron_scenes.figures.convergence.algebra import Terms, proof_algebra
from perceptron_scenes.figures.convergence.chart import ProofChart
from perceptron_scenes.figures.convergence.framing import camera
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
        promised = promise(data.X, data.labels(), step, delta, stage.rule.no_bias)
        self.proof = proof = SideProof(parts.learn(data, self.params, stage.rule), promised)
        (radius, gamma, sign, value), most = parts.worked(promised), parts.whole(promised.bound)
        self.know(margin=gamma, radius=radius, bound=most, too_many=most + 1)
        self.know(updates=proof.run.updates, dimensions=data.X.shape[1] + (not stage.rule.no_bias))
        self.know(step=parts.short(step), tolerance=parts.short(delta), factor=stage.rule.factor)

        X, terms = parts.first_two(data.X[data.shown]), Terms(proof.run)
        self.plane = parts.Plane(stage, stage.area, X, numbered=False, main=False)
        self.points = parts.Bundle(self.plane, data, promised)
        self.plane.look_at(self.plane.around(self.points.bulk))
        self.learning = Learning(self.points, data, proof.run)
        self.steps = Steps(self.points, proof, terms, data.shown)
        self.triangle, self.spiral = Triangle(self.steps), Spiral(self.steps)
        self.equation, self.rewrites, self.solution = proof_algebra(stage, proof, terms)
        self.chart = ProofChart(stage, proof, terms)
        limit = f"@count | <= | {parts.bound_maths(step, delta)} | {sign} | {{x}}"
        self.theorem = kit.Equation(stage, limit, width=6.5, x=value)
        self.counters = [
            parts.Readout(stage, "counter", size=parts.LARGE, tag="count", count=[0, last])
            for last in (int(min(most + 9, _MANY)), most)
        ]
        self.panel = panel = kit.Panel(self.stage)
        panel.change("weights.room", self.equation, over=True)
        self._headline = self.equation.box.at()
        panel.change("theorem.room", self.solution)
        panel.change("count.room", self.theorem, self.chart)
        self.view = camera(panel, self.steps, self.triangle, self.spiral)

        cut, tolerant = "-cut-short" * (not proof.run.converged), "-with-tolerance" * bool(delta)
        flat = "-no-bias" * stage.rule.no_bias
        return [
            self.beat("question", f"question{cut}", first=0.9, updates=4.4),
            self.beat("points", f"points{flat}", tilt=1, rise=(0.6, 1.3), flip=1.2, arrows=0.5),
            self.beat("flatten", grow=0.8, edge=1.2, upright=1.3, spin=(2.4, 3.4)),
            self.beat("gamma", close=(0, 1), drop=(0.3, 1.3), floor=0.5),
            self.beat("radius", back=(0, 1), shrink=(0.3, 1.1), measure=0.5),
            self.beat(
                "weights", clear=0.4, turn=0.9, room=(0, 1.3), write=0.6, updates=2.4, wrong=0.8
            ),
            self.beat("update", pick=0.6, carry=1.5, add=0.9, write=0.8),
            self.beat("advance", close=0.9, measure=1, compare=0.6, write=1.2),
            self.beat("shadow", back=0.9, updates=2.2, write=1.1),
            self.beat("mistake", f"mistake{tolerant}", back=1, turn=1.8, write=0.8, sweep=1.8),
            self.beat("growth", f"growth{tolerant}", worst=1.6, write=1.2),
            self.beat("spiral", f"spiral{tolerant}", back=1, updates=5, write=1),
            self.beat("length", write=1.1, back=0.8, arc=(1.9, 3.1), sweep=(1.9, 3.9), name=0.4),
            self.beat("arrow", clear=0.7, close=(0, 1.6), shadow=0.4, swing=1.1, write=0.9),
            self.beat("squeeze", back=1, write=1.2, updates=2),
            self.beat("bound", write=1.2, back=(0.8, 2.6), updates=(1.4, 5.4), close=1.6, over=2.4),
            self.beat("theorem", room=1.3, divide=1.3, square=1.3, value=0.9),
            self.beat("count", f"count{cut}", room=1.5, run=3, back=(5.3, 7.3)),
        ]

    def pose(self, now: kit.Moment) -> None:
        self.view.look(now)
        ended = parts.ease(2 * now("count.room"))
        self.plane.show(opacity=1 - now("points.tilt") + ended)
        for act, opacity in (
            (self._pose_question, now.until("points")),
            (self._pose_points, 1 - now("weights.clear")),
            (self._pose_turned, now("weights.clear") - now("update.add")),
            (self._pose_shadow, now("weights.room") - now("mistake.back")),
            (self._pose_length, now("mistake.back") - now("arrow.clear")),
            (self._pose_trap, now("length.arc") - ended),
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
            early = self.proof.early
            count = early + count_up(now.linear("squeeze.updates"), total - early)
            most, over = self.proof.promise.bound, now("bound.over") - now("theorem.room")
            return parts.count_on(now("bound.updates"), count, parts.whole(most)) + over
        if now.linear("spiral"):
            return 1 + count_up(now.linear("spiral.updates"), self.spiral.count - 1)
        rest = count_up(now.linear("shadow.updates"), total - example - 1)
        return count_up(now.linear("weights.updates"), example) + now("update.add") + rest

    def _show_count(self, count: float) -> None:
        count = parts.whole(math.ceil(count) if count > self.proof.promise.bound else count)
        self.counters[int(count > _MANY)].show(self.panel.figure.at((-1, 1)), (-1, 1), count=count)

    def _pose_question(self, now: kit.Moment) -> None:
        rest = parts.count_up(now.linear("question.updates"), self.proof.run.updates - 1, wait=0.3)
        count = now("question.first") + rest
        self._show_count(count)
        self.learning.show(count, named=1)

    def _fold(self, now: kit.Moment) -> parts.Fold:
        turns = now("flatten.edge"), now("flatten.upright"), now("flatten.spin")
        return parts.Fold(now("points.tilt"), now("points.rise"), now.linear("points.flip"), *turns)

    def _pose_points(self, now: kit.Moment) -> None:
        points, faded, fold = self.points, self.stage.faded, self._fold(now)
        arrows = now("points.arrows") - now("gamma.drop")
        points.show(fold, arrows, named=now("points.arrows") * now.until("flatten"))
        points.show_scenery(fold, now("flatten.grow"), named=1 - now("points.flip"))
        with faded(now.until("radius")):
            points.show_shadows(now.linear("gamma.drop"), 1 - 0.5 * now("gamma.floor"))
        with faded(now.until("weights")):
            points.show_radius(now("radius.shrink"), now("radius.measure"))
            with faded(now("gamma.floor")):
                points.show_floor(points.promise.gamma)
                points.show_gamma(
                    at := points.on_page(points.nearest), at[0] - 0.1 * points.longest[0]
                )

    def _pose_turned(self, now: kit.Moment) -> None:
        self.steps.show_points(now("weights.turn"), now("weights.wrong"))

    def _pose_shadow(self, now: kit.Moment) -> None:
        steps, faded, count = self.steps, self.stage.faded, self._count(now)
        self._show_count(round(count))
        with faded(now("weights.wrong") - now("update.add")):
            steps.show_wrong_side()
        with faded(now("update.pick") - now("shadow.back")):
            steps.show_update(self.proof.example, now("update.carry"), now("update.add"))
            steps.show_advance(now("advance.measure"), now("advance.compare"))
        with faded(1 - now("weights.wrong") + now("shadow.back")):
            steps.show_trail(count)
        with faded(now("shadow.back")):
            self.points.show_floor(float(self.proof.floor(count)))
            steps.show_stack(count, steps.trail_sides[0])
            steps.show_shadow(steps.z_at(count), steps.trail_sides[1])

    def _pose_length(self, now: kit.Moment) -> None:
        with self.stage.faded(1 - now("spiral.back")):
            self.triangle.show(now("mistake.turn"), now("mistake.sweep"), now("growth.worst"))
        count = self.spiral.count if now.linear("arrow") else self._count(now)
        with self.stage.faded(now("spiral.back") * parts.dim(now("length.back"))):
            self.spiral.show(count)
        with self.stage.faded(now("spiral.back")):
            self._show_count(count)

    def _pose_trap(self, now: kit.Moment) -> None:
        steps, faded, count = self.steps, self.stage.faded, self._count(now)
        z, close = steps.path[self.proof.early], now("bound.close") - now("theorem.room")
        radius = self.proof.ceiling(parts.mix(self.spiral.count, count, now("arrow.close")))
        named = now("length.name") - now("arrow.clear") + now("squeeze.back")
        steps.show_ceiling(float(radius), named - parts.ease(4 * close))
        with faded(now("arrow.shadow") - now("squeeze.back")):
            steps.show_shadow(z)
            steps.show_swing(z, now("arrow.swing"))
        with faded(now("squeeze.back")):
            steps.show_trap(count, close)
            self._show_count(count)

    def _pose_arrows(self, now: kit.Moment) -> None:
        """u with its plane, and one arrow z, which goes from each picture to the next."""
        points, mix, count, fold = self.points, parts.mix, self._count(now), self._fold(now)
        close, edge = parts.ease(5 * now("bound.close")), parts.ease(5 * fold.edge_on - 4)
        with self.stage.faded(1 - now("mistake.turn") + now("arrow.close") - close):
            u = points.space.seen(points.space.u, fold)
            points.show_direction(now("flatten.grow") * u, fold.spun, now("shadow.back"))
            with self.stage.faded(edge * parts.dim(now("weights.room"))):
                points.show_edge(u)
        z = self.triangle.turned(now("mistake.turn"))[0]
        z = mix(self.steps.z_at(count), z, now("mistake.back"))
        supposed, real = now("spiral.back"), now("arrow.close")
        if now.linear("length"):
            z = mix(self.spiral.swept(now("length.sweep")), self.steps.trapped(count), real)
        elif supposed:
            z = mix(z, parts.between(self.spiral.corners, count), supposed)
        named = 1 - now("update.add") + now("shadow.back") - now("growth.worst") + real - close
        with self.stage.faded(1 - now("bound.over")):
            self.steps.show_z(z, named, supposed - real)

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
                self.chart.show_race(now("count.back"), now("count.run"))
