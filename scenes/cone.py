from perceptron_core.proof import promise
from perceptron_scenes.figures.cone.flat_cone import FlatCone, cutting, rows_kept
from perceptron_scenes.figures.cone.panes import DataPane, Panes
from perceptron_scenes.figures.cone.small_case import SmallCase, tried
from perceptron_scenes.figures.cone.solid_cone import SolidCone
from perceptron_viz import kit, parts
from perceptron_viz.options.learning import FromZeroParams

SCORE = '@"score-name" | = | @vector thin @input | + | @bias'
RULE = (
    SCORE,
    SCORE + " || = | row: (@input, 1) | dot | z: (@vector, @bias)",
    'row: @"right-if" thick @lifted | dot | z: @weights | > | 0',
)
MOVES = ("span.pick", "solutions.turn", "solutions.orbit", "enter.updates")


class Cone(kit.Storyboard):
    """The weights that get every point right form a cone, and learning walks into it."""

    params: FromZeroParams
    default_data = "gap"
    telling = "tour"

    def build(self) -> list[kit.Beat]:
        stage, data, panes = self.stage, self.data, Panes.of(self.stage)
        u, run = promise(data.X, data.labels()).direction, parts.learn(data, self.params)
        self.know(updates=run.updates)
        self.case = SmallCase(stage, panes, data, RULE)
        self.flat = FlatCone(stage, panes.flat, self.case)
        self.points = DataPane(stage, panes.data, data)
        self.solid = SolidCone(stage, panes.solid, data, u, run)
        return [
            self.beat("ask", nudge=(0.6, 2.4)),
            self.beat("weights", room=1.2, plane=0.6, turn=2.2),
            self.beat("lift", fly=1.5, rewrite=1),
            self.beat("reflect", flip=1.8, arrows=0.7, rewrite=1),
            self.beat("half", pick=0.9, open=0.9, circle=3.2),
            self.beat("cone", clear=0.4, cuts=4.2, name=0.6),
            self.beat("dual", pick=0.5, first=1.2, second=1.2),
            self.beat("walk", clear=0.6, updates=5.4),
            self.beat("data", swap=1, fly=1.4, flip=1.4, arrows=0.7),
            self.beat("span", pick=2.2),
            self.beat("solutions", turn=1.4, faces=2.6, close=0.6, orbit=2),
            self.beat("enter", "" if run.converged else "cut-short", updates=4.5),
            self.beat("tour", leave=0.5, circle=5),
        ]

    def pose(self, now: kit.Moment) -> None:
        swapped = now("data.swap")
        for act, opacity in ((self._pose_flat, 1 - swapped), (self._pose_solid, swapped)):
            if opacity:
                with self.stage.faded(opacity):
                    act(now)

    def _pose_flat(self, now: kit.Moment) -> None:
        case, flat, faded, walking = self.case, self.flat, self.stage.faded, now("walk.clear")
        z = tried(now("ask.nudge"), now("weights.turn"), now("half.circle"))
        z = flat.walked(now.linear("walk.updates")) if walking else z
        cuts = cutting(now.linear("half.open"), now.linear("cone.cuts"), now("cone.name"))
        rows = rows_kept(now("half.pick"), cuts, now("dual.pick"))
        trying = 1 - now("cone.clear") + walking

        case.show(now("weights.room"))
        case.show_rule(1 + now.linear("lift.rewrite") + now.linear("reflect.rewrite"), z)
        with faded(trying):
            case.show_verdict(z, rows + walking * (1 - rows))
        with faded(1 - walking):
            case.show_gap(cuts.lit + now("dual.pick") * rows, now("cone.name"))
        with faded(now("weights.plane")):
            flat.show(now("half.pick"))
            flat.show_z(z, now.until("reflect"), trying)
        with faded(1 - walking):
            grown = now("reflect.arrows")
            flat.show_points(now("lift.fly"), now.linear("reflect.flip"), grown, rows)
            flat.name_rows(rows * grown * now.until("cone"))
        flat.show_cutting(cuts)
        flat.show_solutions(now("cone.name"))
        with faded(1 - walking):
            flat.show_square([now("dual.first"), now("dual.second")])
        with faded(walking):
            flat.show_walk(now.linear("walk.updates"))

    def _pose_solid(self, now: kit.Moment) -> None:
        solid, points, moves = self.solid, self.points, tuple(map(now, MOVES))
        picked, built, left = now("span.pick"), now.linear("solutions.faces"), now("tour.leave")
        solid.look(moves)
        solid.show_room(moves)
        points.show(solid.is_outermost, picked * now.until("enter"))
        rows = solid.rows_kept(picked, built)
        arrival = now("data.fly"), now.linear("data.flip"), now("data.arrows")
        solid.show_rows(points.places, *arrival, rows)
        solid.show_fan(picked - now("solutions.turn"))
        solid.show_solutions(moves, built, now("solutions.close"))
        updates = parts.count_up(now.linear("enter.updates"), solid.run.updates)
        z = parts.mix(solid.walked(updates), solid.toured(now.linear("tour.circle")), left)
        with self.stage.faded((updates > 0) * (1 - left)):
            solid.show_trail(updates)
        solid.show_z(z)
        points.show_verdict(z, parts.ease(updates))
