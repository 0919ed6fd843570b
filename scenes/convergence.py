from perceptron_core.proof import promise
from perceptron_scenes.figures.convergence.algebra import Terms, proof_algebra
from perceptron_scenes.figures.convergence.chart import ProofChart
from perceptron_scenes.figures.convergence.side_proof import SideProof
from perceptron_scenes.figures.convergence.steps import Spiral, Steps, Triangle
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
        self.boundary = parts.Boundary(self.plane)
        self.names = kit.ClassNames(self.plane, data) if data.X.shape[1] == 2 else None
        self.steps = Steps(self.points, proof, terms)
        self.triangle, self.spiral = Triangle(self.steps), Spiral(self.steps)
        self.equation, self.rewrites, self.solution = proof_algebra(stage, proof, terms)
        self.chart = ProofChart(stage, proof, terms)
        self.theorem = kit.Equation(stage, f"@count <= {parts.bound_maths(step, delta)}", width=6)
        self.counters = [
            parts.Readout(stage, "counter", size=parts.LARGE, tag="count", count=[0, most])
            for most in (int(min(promised.bound + 9, _MANY)), parts.whole(promised.bound))
        ]
        self._direct()

        stops, tolerant = proof.run.converged, "-with-tolerance" * bool(delta)
        return [
            self.beat(
                "question", "question" if stops else "question-cut-short", first=0.9, updates=4.4
            ),
            self.beat("lift", tilt=1.5, write=0.6, rise=1.2, join=1),
            self.beat("points", flip=2, arrows=0.8, name=0.4, write=1),
            self.beat("flatten", orbit=(0, 1.6), turn=(1, 3), best=0.7),
            self.beat("gamma", drop=1.5, close=1.4, floor=0.7, name=0.5),
            self.beat("radius", back=1.1, shrink=1, measure=0.8),
            self.beat("weights", room=1.2, grow=1, write=0.7),
            self.beat("update", pick=0.6, carry=1.5, add=0.9, write=0.8),
            self.beat("advance", close=0.9, measure=1, compare=0.6, write=1.2),
            self.beat("shadow", back=0.9, updates=2.2, write=1.1),
            self.beat(
                "mistake", f"mistake{tolerant}", turn=1.4, reach=(0.5, 1.5), add=1.2, write=0.8
            ),
            self.beat("growth", f"growth{tolerant}", worst=1.6, write=1.2),
            self.beat("length", back=0.9, updates=2.6, write=0.9, root=1.1),
            self.beat("arrow", close=1.6, shadow=0.4, swing=1.1, write=0.9),
            self.beat("squeeze", back=1, write=1.2, updates=2),
            self.beat("bound", write=1.2, back=(0.8, 2.6), updates=(1.4, 4.6)),
            self.beat("square", room=1.3, write=1.5, hold=2.1),
            self.beat("cancel", write=1.5, hold=2.1),
            self.beat("theorem", divide=1.5, tidy=1, value=0.8),
            self.beat("count", "count" if stops else "cut-short", room=1.5, run=1.2, ends=0.5),
        ]

    def _direct(self) -> None:
        points, proof, path, origin = self.points, self.proof, self.steps.path, (0, 0)
        self.panel = panel = kit.Panel(self.stage)
        panel.change("lift.tilt", self.equation, over=True)
        self._headline = self.equation.box.at()
        panel.change("flatten.turn")
        panel.change("weights.room", self.equation, over=True)
        panel.change("square.room", self.solution)
        panel.change("count.room", self.theorem, self.chart)

        example, sides = path[proof.example : proof.example + 2], self.steps.sides(proof.example)
        size = self.steps.reach(proof.slanted)
        after_run = points.dome(float(proof.ceiling(proof.run.updates)))
        self.view = view = kit.Camera(self.plane, panel, points.bulk)
        view.frame("lift.tilt", points.subject(parts.LIFTED))
        view.frame("points.flip", points.subject(parts.FLIPPED))
        view.frame("flatten.turn", points.subject(parts.UPRIGHT), share=0.85)
        view.frame("gamma.close", points.near_gamma())
        view.frame(
            "radius.back", points.dome(proof.promise.radius), points.longest * 1.1, share=0.9
        )
        view.frame("weights.room", origin, example, example[1] - example[0], share=0.88)
        view.frame("advance.close", example, *((1.6 * x, 0) for x in sides), share=0.9)
        view.frame("shadow.back", path, *((1.7 * x, 0) for x in self.steps.trail_sides), share=0.9)
        view.frame("mistake.turn", self.triangle.subject)
        view.frame("length.back", self.spiral.corners, share=0.92)
        view.frame("arrow.close", (-size / 3, 0), (size, size))
        view.frame("squeeze.back", after_run, share=0.9)
        view.frame("bound.back", points.dome(float(proof.floor(proof.promise.bound))), share=0.9)
        view.frame("count.room", after_run)

    def pose(self, now: kit.Moment) -> None:
        self.view.look(now)
        self.plane.show(opacity=1 - now("lift.tilt") + 0.6 * now("flatten.best"))
        with self.stage.faded(now("flatten.best") - now("mistake.turn") + now("arrow.close")):
            self.points.show_direction(grown=now("flatten.best"))
        for act, opacity in (
            (self._pose_question, now.until("lift")),
            (self._pose_points, parts.dim(now("weights.room")) * (1 - now("advance.close"))),
            (self._pose_shadow, now("weights.room") - now("mistake.turn")),
            (self._pose_length, now("mistake.turn") - now("arrow.close")),
            (self._pose_trap, now("arrow.close")),
        ):
            if opacity > 0:
                with self.stage.faded(opacity):
                    act(now)
        self._pose_z(now)
        self._pose_algebra(now)

    def _count(self, now: kit.Moment) -> float:
        """The updates that z has had. Each part of the proof plays the run anew."""
        proof, total = self.proof, self.proof.run.updates
        if now.linear("arrow"):
            return proof.slanted + parts.count_up(
                now.linear("squeeze.updates"), total - proof.slanted
            )
        if now.linear("length"):
            return 1 + parts.count_up(now.linear("length.updates"), self.spiral.count - 1)
        rest = parts.count_up(now.linear("shadow.updates"), total - proof.example - 1)
        return proof.example + now("update.add") + rest

    def _show_count(
        self, count: float, opacity: float, under: tuple[float, float] = (0, 0)
    ) -> None:
        counter = self.counters[int(count > _MANY)]
        self.plane.callout(counter, under, (0, -1), opacity=opacity, count=parts.whole(count))

    def _pose_question(self, now: kit.Moment) -> None:
        run = self.proof.run
        first = now("question.first")
        count = first + parts.count_up(now.linear("question.updates"), run.updates - 1, wait=0.3)
        self.counters[0].show(self.stage.area.at((-1, 1)), (-1, 1), count=parts.whole(count))
        if self.names:
            z = parts.between(run.weights, count)
            self.boundary.show(z[:2], z[2], opacity=first, tint=first)
            self.names.show()
            if count < run.updates:
                self.points.markers.ring(self.full_data.X[run.rows[int(count)]])

    def _pose_points(self, now: kit.Moment) -> None:
        points, faded = self.points, self.stage.faded
        tilted, lifted, flipped = now("lift.tilt"), now("lift.rise"), now.linear("points.flip")
        fold = parts.Fold(tilted, lifted, flipped, now("flatten.orbit"), now("flatten.turn"))
        arrows = now("points.arrows") - now("gamma.drop") + now("radius.back") - now("weights.room")
        points.show(fold, arrows, named=now("points.name") * now.until("flatten"))
        with faded(now.until("radius")):
            points.show_shadows(now.linear("gamma.drop"), 1 - 0.6 * now("gamma.floor"))
        with faded(now.until("weights")):
            points.show_gamma(now("gamma.floor"), now("gamma.name") * now.until("radius"))
            points.show_radius(now("radius.shrink"), now("radius.measure"))

    def _pose_shadow(self, now: kit.Moment) -> None:
        steps, faded, count = self.steps, self.stage.faded, self._count(now)
        self._show_count(count, now("weights.grow") * now.until("mistake"))
        with faded(now("update.pick") - now("shadow.back")):
            carried, added = now("update.carry"), now("update.add")
            steps.show_update(self.proof.example, carried, added, now.until("advance"))
            steps.show_advance(now("advance.measure"), now("advance.compare"))
        with faded(now("shadow.back")):
            steps.show_trail(count)
            steps.show_floor(count, steps.trail_sides[0])
            steps.show_shadow(steps.z_at(count), steps.trail_sides[1])

    def _pose_length(self, now: kit.Moment) -> None:
        with self.stage.faded(1 - now("length.back")):
            self.triangle.show(now("mistake.add"), now("mistake.reach"), now("growth.worst"))
        count = self._count(now) if not now.linear("arrow") else self.spiral.count
        with self.stage.faded(now("length.back")):
            self.spiral.show(min(count, self.spiral.count))
            self._show_count(count, now.until("arrow"), self.spiral.gap)

    def _pose_trap(self, now: kit.Moment) -> None:
        proof, count, back = self.proof, self._count(now), now("squeeze.back")
        with self.stage.faded(now("arrow.shadow") - back):
            self.steps.show_shadow(proof.path[proof.slanted])
            self.steps.show_swing(proof.path[proof.slanted], now("arrow.swing"))
        beyond = now("bound.updates") - now("count.room")
        supposed = parts.count_on(beyond, count, proof.promise.bound)
        with self.stage.faded(back):
            self.steps.show_trap(supposed)
            self._show_count(supposed, now.until("count"))

    def _pose_z(self, now: kit.Moment) -> None:
        """One arrow, which goes from each picture to the next."""
        proof, mix, count = self.proof, parts.mix, self._count(now)
        z = now("weights.grow") * self.steps.z_at(count)
        z = mix(z, self.triangle.z, now("mistake.turn"))
        if now.linear("arrow"):
            z = self.spiral.leaving(parts.between(proof.path, count), now("arrow.close"))
        elif now.linear("length"):
            z = mix(z, parts.between(self.spiral.corners, count), now("length.back"))
        with self.stage.faded(1 - now("bound.back") + now("count.run")):
            unnamed = now("update.add") - now("shadow.back") + now("growth.worst")
            self.steps.show_z(z, 1 - unnamed + now("length.back"))

    def _pose_algebra(self, now: kit.Moment) -> None:
        panel, solving = self.panel, now("square.room")
        waiting = (
            now("mistake.turn") - now("mistake.write") + now("arrow.close") - now("arrow.write")
        )
        if not solving:
            with self.stage.faded(parts.dim(waiting)):
                step = sum(map(now.linear, self.rewrites))
                panel.show(self.equation, step, flown=self.steps.flights(now))
        else:
            lines = [now.linear(cue) for cue in ("square.write", "cancel.write", "theorem.divide")]
            tidied = now.linear("theorem.tidy") + now.linear("theorem.value")
            at = parts.mix(self._headline, self.solution.box.at(), solving)
            with self.stage.faded(now.until("count")):
                self.solution.show_lines(at, lines, tidied)
        panel.show(self.theorem)
        if panel.presence(self.chart):
            with panel.holding(self.chart):
                self.chart.show_race(now("count.run"), now("count.ends"))
