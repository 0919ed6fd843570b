from perceptron_core.geometry import scores
from perceptron_core.proof import promise
from perceptron_scenes.figures.cone.agreements import Bars, Walk
from perceptron_scenes.figures.cone.flat_cone import FlatCone, small_case, small_walk
from perceptron_scenes.figures.cone.solid_cone import SolidCone
from perceptron_viz.data.fitting.learning import learn
from perceptron_viz.drawing.layout import Column, Swap
from perceptron_viz.drawing.motion import mix
from perceptron_viz.options.learning import FromZeroParams
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.inset import Inset
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.run.counting import count_up
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment
from perceptron_viz.words.numbers import number, plural
from perceptron_viz.words.symbols import A, B, V, X, Y, Z


class Cone(Storyboard):
    """The weights that get every point right form a cone, and learning walks into it."""

    params: FromZeroParams
    default_data = "gap"
    telling = "enter"

    def build(self) -> list[Beat]:
        stage, data = self.stage, self.data
        u = promise(data.X, data.labels()).direction
        small, flat_walk = small_case(data), small_walk(stage)
        self.walk = walk = Walk(stage, learn(data, self.params))
        self.flat_legend, self.legend = Legend(stage, small), Legend(stage, data)
        self.flat_bars, self.bars = Bars(stage, flat_walk), Bars(stage, walk)
        self.inset = Inset(stage, data)
        self.definitions = [
            Formula(stage, template)
            for template in ("a = y (x, 1)", "z = (v, b)", "a dot z = y (v dot x + b)")
        ]
        box = stage.lay_out(
            Swap(Column(self.flat_legend, *self.definitions), Column(self.legend, self.inset)),
            Swap(self.flat_bars, self.bars),
        )
        self.flat = FlatCone(stage, box, small, flat_walk)
        self.solid = SolidCone(stage, box, data, u, walk)
        self.boundary = Boundary(self.inset.plane, tag="inset boundary")

        updates, count = plural(walk.run.updates, "update"), number(len(data.X))
        enter = (
            f"After {updates} {Z} is inside, and all {count} entries are positive."
            if walk.run.converged
            else f"Learning heads for the cone, but is cut short after {updates}."
        )
        return [
            Beat("lift", 4.5, f"Start small: four points with one feature, lifted to ({X}, 1)."),
            Beat(
                "reflect", 4.5, f"Reflect the negative ones through the origin: {A} = {Y}({X}, 1)."
            ),
            Beat(
                "half", 6, f"{Z} = ({V}, {B}) gets a point right if it is under 90° from its {A}."
            ),
            Beat("cone", 7, "Each point allows half the plane. What they all allow is a cone."),
            Beat(
                "dual", 5.5, f"The {A}’s span a cone too. The solutions are the inside of its dual."
            ),
            Beat("walk", 8, f"Each mistake adds its {A} to {Z}, until {Z} is inside the cone."),
            Beat(
                "data", 5.5, f"Now the data itself: with two features, each {A} has three entries."
            ),
            Beat("span", 4, "They span a cone again."),
            Beat(
                "solutions", 6.5, "Inside its dual are all the weights that get every point right."
            ),
            Beat("enter", 7, enter),
            Beat("tour", 7, f"Every {Z} in the cone is a line that separates the classes."),
        ]

    def pose(self, now: Moment) -> None:
        if shown := now.until("data"):
            with self.stage.faded(shown):
                self._pose_flat(now)
        if shown := now.since("data"):
            with self.stage.faded(shown):
                self._pose_solid(now)

    def _pose_flat(self, now: Moment) -> None:
        flat, faded = self.flat, self.stage.faded
        self.flat_legend.show()
        arrivals = (now("reflect", 0.6, 0.8), now("half", 0.05, 0.2), now("half", 0.5, 0.7))
        for definition, opacity in zip(self.definitions, arrivals, strict=True):
            definition.show(opacity=opacity)
        height, reflected = now("lift", 0.3, 0.75), now.linear("reflect", 0.1, 0.65)
        flat.show_points(height, reflected, now("reflect", 0.65, 0.85))
        cut = now.linear("cone", 0.03, 0.8)
        flat.show_cutting(now("half", 0.15, 0.45), cut, now("cone", 0.8, 0.9))
        with faded(now.until("walk")):
            flat.show_spanned(now("dual", 0.1, 0.5), now("dual", 0.5, 0.7))
        if shown := now.since("walk"):
            with faded(shown):
                flat.show_walk(now.linear("walk", 0.1, 0.9), self.flat_bars)

    def _pose_solid(self, now: Moment) -> None:
        solid, faded = self.solid, self.stage.faded
        moves = now("span", 0, 0.4), now("solutions", 0, 0.25), now("solutions", 0.5, 0.97)
        self.legend.show()
        self.inset.show()
        solid.show_sheet(moves, 1 - now("span", 0, 0.4))
        with faded(1 - 0.45 * now.since("enter")):
            reflected = now.linear("data", 0.3, 0.8)
            solid.show_points(moves, reflected, now("data", 0.2, 0.3), now.until("span"))
        with faded(1 - 0.65 * now.since("enter")):
            named = now("span", 0.7, 0.85) * now.until("enter")
            solid.show_spanned(moves, now("span", 0.3, 0.75), named)
        solid.show_solutions(moves, now("solutions", 0.18, 0.5))
        if shown := now.since("enter"):
            solid.look(moves)
            with faded(shown):
                self._pose_walk(now)

    def _pose_walk(self, now: Moment) -> None:
        solid, walk = self.solid, self.walk
        updates = count_up(now.linear("enter", 0.12, 0.88), walk.run.updates)
        trail, agreements = walk.trail(updates), walk.agreements(updates)
        z = trail[-1] / walk.scale
        if now.linear("tour"):
            z = mix(z, solid.toured(now.linear("tour", 0.08, 0.95)), now("tour", 0, 0.08))
            agreements = scores(walk.run.lifted, z)
        if shown := now.until("tour"):
            with self.stage.faded(shown):
                solid.show_trail(trail)
        solid.show_z(walk.scale * z)
        self.bars.show(agreements)
        self.boundary.show(z[:2], z[2], opacity=min(1, 3 * updates), tint=min(1, 3 * updates))
