import math

from perceptron_core.geometry import direction, rotate
from perceptron_scenes.figures.sweep import Landings, Turn
from perceptron_viz import kit, parts
from perceptron_viz.options.scene import classes_option


class SweepParams(kit.VectorParams):
    follow: bool = kit.option(False, "Hold the ruler still, and turn the data instead.")
    classes: bool = classes_option()


class Sweep(kit.Storyboard):
    """A unit vector turns once round, and every point's projection follows."""

    params: SweepParams
    loops = True
    telling = "apart"

    def build(self) -> list[kit.Beat]:
        stage, data, follow = self.stage, self.data, self.params.follow
        self.turn = turn = Turn(data, None if self.params.vector is None else self.line.vector)
        self.pointer = pointer = parts.Pointer(stage, data)
        self.plane, self.landings = pointer.plane, Landings(pointer, data, turn, follow)
        views = self.landings.views
        self.view = kit.Camera(self.plane, None, views["round"])
        self.know(best=turn.rests["apart"].written)
        first, apart, mixed, last = ((turn.messages[b], at.facts) for b, at in turn.rests.items())
        beats = [
            self.beat("turn", *first, hold=2.4, move=2.1, view=(0, 2.1), unname=(0, 0.4)),
            self.beat("apart", *apart, move=2.8, view=(0, 2.8), name=(2.4, 2.8)),
            self.beat("gap", hold=2.4, view=2, brace=(1.7, 2.1)),
            self.beat("mixed", *mixed, hold=2.4, view=1.3, move=(1.1, 2.8), unname=(0, 0.4)),
            self.beat("round", *last, hold=2.4, move=2.2, view=(0.3, 2.2), name=(1.8, 2.2)),
        ]
        beats = [beat for beat in beats if beat.name in views]
        for beat in beats:
            self.view.frame(f"{beat.name}.view", views[beat.name])
        return [
            *beats,
            self.beat("again", "question" if data.classes else "spread-question", hold=0.5),
        ]

    def pose(self, now: kit.Moment) -> None:
        pointer, landings, follow = self.pointer, self.landings, self.params.follow
        angle = self.turn.angle(*(now(f"{beat}.move") for beat in self.turn.rests))
        turned = angle if follow else 0.0
        dived = now("gap.view") - now("mixed.view") if "gap" in now else 0.0
        named = 1 - now("turn.unname") + now("apart.name") - now("mixed.unname") + now("round.name")

        self.view.look(now)
        self.plane.show(turn=-turned, labels=0)
        points = rotate(pointer.markers.points, -turned)
        pointer.markers.show(points, classes=not follow, opacity=0.5 if self.plane.crowded else 0.9)
        pointer.show(angle, turned=turned, name=1 - parts.clamp(8 * dived))
        with self.stage.faded(1 - parts.clamp(4 * dived)):
            pointer.show_arc(angle % math.tau, turned=turned)
            landings.names.show(opacity=0 if follow else named)
        landings.show(angle, turned, dived)
        if "gap" in now:
            landings.show_gap(direction(angle - turned), now("gap.brace") * now.until("mixed"))
        landings.show_readout(angle)
