from perceptron_core.geometry import scores
from perceptron_core.perceptron import train_perceptron
from perceptron_core.proof import promise
from perceptron_scenes.figures.cone.agreements import Bars, Walk
from perceptron_scenes.figures.cone.flat_cone import FEATURE, LABELS, FlatCone, small_case
from perceptron_scenes.figures.cone.solid_cone import SolidCone
from perceptron_viz import parts
from perceptron_viz.kit import Beat, Formula, Legend, Moment, Storyboard
from perceptron_viz.options.learning import FromZeroParams

_DEFINITIONS = {
    "reflect.formula": "@lifted = @label (@input, 1)",
    "half.weights": "@weights = (@vector, @bias)",
    "half.product": "@lifted dot @weights = @label (@vector dot @input + @bias)",
}
"""By the cue that brings each in."""


class Cone(Storyboard):
    """The weights that get every point right form a cone, and learning walks into it."""

    params: FromZeroParams
    default_data = "gap"
    telling = "enter"

    def build(self) -> list[Beat]:
        stage, data = self.stage, self.data
        u = promise(data.X, data.labels()).direction
        small, flat_walk = small_case(data), Walk(stage, train_perceptron(FEATURE, LABELS))
        self.walk = walk = Walk(stage, parts.learn(data, self.params))
        self.flat_legend, self.legend = Legend(stage, small), Legend(stage, data)
        self.flat_bars, self.bars = Bars(stage, flat_walk), Bars(stage, walk)
        self.inset = parts.Inset(stage, data)
        self.definitions = {cue: Formula(stage, maths) for cue, maths in _DEFINITIONS.items()}
        box = stage.lay_out(
            parts.Swap(
                parts.Column(self.flat_legend, *self.definitions.values()),
                parts.Column(self.legend, self.inset),
            ),
            parts.Swap(self.flat_bars, self.bars),
        )
        self.flat = FlatCone(stage, box, small, flat_walk)
        self.solid = SolidCone(stage, box, data, u, walk)
        self.boundary = parts.Boundary(self.inset.plane, tag="inset boundary")

        self.know(updates=walk.run.updates)
        return [
            self.timed_beat("lift", 4.5, rise=(0.3, 0.75)),
            self.timed_beat(
                "reflect", 4.5, points=(0.1, 0.65), formula=(0.6, 0.8), arrows=(0.65, 0.85)
            ),
            self.timed_beat("half", 6, weights=(0.05, 0.2), open=(0.15, 0.45), product=(0.5, 0.7)),
            self.timed_beat("cone", 7, cuts=(0.03, 0.8), label=(0.8, 0.9)),
            self.timed_beat("dual", 5.5, open=(0.1, 0.5), corners=(0.5, 0.7)),
            self.timed_beat("walk", 8, updates=(0.1, 0.9)),
            self.timed_beat("data", 5.5, spokes=(0.2, 0.3), reflect=(0.3, 0.8)),
            self.timed_beat("span", 4, camera=(0, 0.4), grow=(0.3, 0.75), label=(0.7, 0.85)),
            self.timed_beat(
                "solutions", 6.5, camera=(0, 0.25), grow=(0.18, 0.5), orbit=(0.5, 0.97)
            ),
            self.timed_beat(
                "enter", 7, "" if walk.run.converged else "cut-short", updates=(0.12, 0.88)
            ),
            self.timed_beat("tour", 7, leave=(0, 0.08), circle=(0.08, 0.95)),
        ]

    def pose(self, now: Moment) -> None:
        for act, opacity in (
            (self._pose_flat, now.until("data")),
            (self._pose_solid, now.since("data")),
            (self._pose_walk, now.since("enter")),
        ):
            if opacity > 0:
                with self.stage.faded(opacity):
                    act(now)

    def _pose_flat(self, now: Moment) -> None:
        flat, faded = self.flat, self.stage.faded
        self.flat_legend.show()
        for cue, definition in self.definitions.items():
            definition.show(opacity=now(cue))
        flat.show_points(now("lift.rise"), now.linear("reflect.points"), now("reflect.arrows"))
        flat.show_cutting(now("half.open"), now.linear("cone.cuts"), now("cone.label"))
        with faded(now.until("walk")):
            flat.show_spanned(now("dual.open"), now("dual.corners"))
        if shown := now.since("walk"):
            with faded(shown):
                flat.show_walk(now.linear("walk.updates"), self.flat_bars)

    def _pose_solid(self, now: Moment) -> None:
        solid, faded = self.solid, self.stage.faded
        moves = now("span.camera"), now("solutions.camera"), now("solutions.orbit")
        solid.look(moves)
        self.legend.show()
        self.inset.show()
        solid.show_sheet(moves, 1 - now("span.camera"))
        with faded(1 - 0.45 * now.since("enter")):
            reflected = now.linear("data.reflect")
            solid.show_points(moves, reflected, now("data.spokes"), now.until("span"))
        with faded(1 - 0.65 * now.since("enter")):
            solid.show_spanned(moves, now("span.grow"), now("span.label") * now.until("enter"))
        solid.show_solutions(moves, now("solutions.grow"))

    def _pose_walk(self, now: Moment) -> None:
        solid, walk = self.solid, self.walk
        updates = parts.count_up(now.linear("enter.updates"), walk.run.updates)
        trail, agreements = walk.trail(updates), walk.agreements(updates)
        z = trail[-1] / walk.scale
        if now.linear("tour"):
            z = parts.mix(z, solid.toured(now.linear("tour.circle")), now("tour.leave"))
            agreements = scores(walk.run.lifted, z)
        if shown := now.until("tour"):
            with self.stage.faded(shown):
                solid.show_trail(trail)
        solid.show_z(walk.scale * z)
        self.bars.show(agreements)
        self.boundary.show(z[:2], z[2], opacity=min(1, 3 * updates), tint=min(1, 3 * updates))
