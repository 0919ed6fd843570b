import math

from perceptron_core.geometry import direction, rotate
from perceptron_scenes.figures.sweep import Dial, Gap, Turn
from perceptron_viz import kit, parts
from perceptron_viz.options.scene import classes_option

RULER_HEIGHTS = {"wide": 2.9, "square": 2.0, "tall": 2.9}
GAP_CUES = ("gap.zoom", "gap.lens", "gap.mark")


class SweepParams(kit.VectorParams):
    follow: bool = kit.option(False, "Hold the ruler still, and turn the data instead.")
    classes: bool = classes_option()


class Sweep(kit.Storyboard):
    """A unit vector turns once round, and every point's projection follows."""

    params: SweepParams
    loops = True
    telling = "round"

    def build(self) -> list[kit.Beat]:
        stage, data, follow = self.stage, self.data, self.params.follow
        self.turn = turn = Turn(data, None if self.params.vector is None else self.line.vector)
        self.pointer = pointer = parts.Pointer(stage, data)
        self.plane = pointer.plane
        self.dial = Dial(stage, data, turn)
        self.flat = parts.FlatRuler(self.plane, data, height=RULER_HEIGHTS[stage.shape])
        self.gap = Gap(pointer, self.flat, data, turn.rests["apart"])
        self.panel = kit.Panel(stage)
        blocks = [self.flat] if stage.shape == "square" else [self.dial, self.flat]
        self.panel.change("scores.room", *blocks)
        self.panel.change("again.fold")
        first_view = pointer.turned_subject() if follow else pointer.subject(turn.start)
        self.view = kit.Camera(self.plane, self.panel, first_view)
        self.view.frame(
            "scores.room", self.dial.beside(first_view if follow else pointer.subject())
        )
        self.view.frame("again.fold", first_view)
        self.names = pointer.class_names(data, first_view, turn.start)

        kind = "spread-" if data.y is None else ""
        first, apart, mixed, opposite = (
            (turn.messages[beat], at.facts) for beat, at in turn.rests.items()
        )
        self.know(best=turn.rests["apart"].written)
        turns = "data-turns" if follow else f"{kind}turn"
        gap = "gap" if self.gap.edges else "no-gap"
        beats = [
            self.beat("scores", *first, drop=(0, 0.9), room=(0.6, 1.5), flat=(1.1, 2), cut=0.3),
            self.beat("turn", turns, hold=0, clear=0.25, out=2.1, pack=0.25),
            self.beat("apart", *apart, cut=0.4),
            self.beat("gap", gap, lens=(0, 0.4), zoom=(0.2, 1.8), mark=0.3),
            self.beat("mixed", *mixed, back=0.6, clear=(0.5, 0.75), across=1.3, cut=0.3),
            self.beat("round", *opposite, clear=0.25, across=1.6, cut=0.3, mirror=(1.85, 2.4)),
            self.beat("again", f"{kind}question", hold=2, clear=0.25, home=1.2, fold=(0.6, 1.5)),
        ]
        return [beat for beat in beats if beat.name != "gap" or data.y is not None]

    def pose(self, now: kit.Moment) -> None:
        pointer, turn, faded, follow = self.pointer, self.turn, self.stage.faded, self.params.follow
        angle = turn.angle(*map(now, ("turn.out", "mixed.across", "round.across", "again.home")))
        turned = angle if follow else 0.0
        v, points = direction(angle - turned), rotate(pointer.markers.points, -turned)
        leaves = zip(turn.rests, ("turn", "mixed", "round", "again"), strict=True)
        cuts = {beat: now(f"{beat}.cut") - now(f"{after}.clear") for beat, after in leaves}
        resting, back = sum(cuts.values()), now("mixed.back")
        zoom, lens, braced = map(now, GAP_CUES) if "gap" in now else (0, 0, 0)
        zoom, braced = zoom * (1 - back), braced * now.until("mixed") * bool(self.gap.edges)
        packed = (1 - now("scores.cut") + resting + now("turn.pack") - now("apart.cut")) * (
            1 - zoom
        )

        self.view.look(now)
        self.plane.show(turn=-turned, labels=not follow)
        coloured = parts.clamp(1 - now("scores.cut") + resting + now("again.fold") ** 4)
        pointer.markers.show(points, classes=coloured if follow else 1)
        self.names.show(opacity=0 if follow else 1 - now("scores.drop") + now("again.fold") ** 4)
        pointer.show(angle, turned=turned)
        pointer.show_angle(angle % math.tau, turn.written(angle), turned=turned)
        with faded((1 - now("again.fold")) * (1 - 0.6 * resting) * (1 - zoom)):
            pointer.show_feet(v, points, now.linear("scores.drop"))
        with self.panel.holding(self.flat), faded(now("scores.cut")):
            self.dial.show(angle, now("round.mirror"))
            self.dial.show_peak("apart", now("apart.cut"))
            self.dial.show_peak("round", now("round.cut"))
        with faded(self.panel.presence(self.flat) if now("again.fold") else 1):
            laid, whole, close = now("scores.flat"), self.gap.whole, self.gap.readings(zoom)
            self.flat.show(
                direction(angle), laid, whole, turned=turned, packed=packed, zoomed=close
            )
        for beat, shown in cuts.items():
            if shown and (cut := turn.rests[beat].cut):
                pointer.show_cut(v, points, cut, shown, shown)
                self.flat.show_cut(cut, shown * (1 - 0.55 * braced), shown, rings=zoom)
        self.gap.show(v, points, lens * (1 - now("mixed.clear")), zoom, braced)
