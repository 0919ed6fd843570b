from perceptron_core.geometry import direction, rotate
from perceptron_scenes.figures.sweep import Findings, Turn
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
        self.plane = pointer.plane
        self.flat = parts.FlatRuler(self.plane, data)
        self.findings = Findings(stage, self.flat, data, turn)
        self.panel = kit.Panel(stage)
        self.panel.change("scores.flat", self.flat)
        self.panel.change("round.fold")

        first = pointer.turned_subject() if follow else pointer.subject(turn.start)
        self.view = kit.Camera(self.plane, self.panel, first)
        if not follow:
            self.view.frame("turn.out", pointer.subject(turn.apart.angle))
            self.view.frame("mixed.across", pointer.subject(turn.mixed.angle))
            self.view.frame("round.wide", pointer.subject(*turn.way_home))
            self.view.frame("round.fold", first)
        self.names = pointer.class_names(data, first, turn.start)

        question = "question" if data.y is not None else "spread-question"
        gap = "gap" if self.findings.gap else "no-gap"
        apart, mixed = zip(turn.messages, (turn.apart.facts, turn.mixed.facts), strict=True)
        beats = [
            self.beat("scores", f"{question}-scores", ruler=(0, 0.5), drop=(0.2, 1.3), flat=1.3),
            self.beat("turn", "data-turns" if follow else "turn", hold=0, out=2.6),
            self.beat("apart", *apart, cut=0.6, count=0.4),
            self.beat("gap", gap, rings=(0, 0.4), zoom=(0.2, 2), mark=0.4),
            self.beat("mixed", *mixed, back=0.9, across=1.6, cut=0.4, count=0.3),
            self.beat("round", question, hold=2.4, clear=0.3, wide=(0, 1), home=(0.3, 2.5), fold=1),
        ]
        return [beat for beat in beats if beat.name != "gap" or data.y is not None]

    def pose(self, now: kit.Moment) -> None:
        pointer, turn, faded = self.pointer, self.turn, self.stage.faded
        angle, written = turn.angle(now("turn.out"), now("mixed.across"), now("round.home"))
        turned = angle if self.params.follow else 0.0
        v, points = direction(angle - turned), rotate(pointer.markers.points, -turned)
        laid, kept = now("scores.flat") - now("round.fold"), 1 - now("round.fold")
        zoom = now("gap.zoom") - now("mixed.back") if "gap" in now else 0.0
        judging = now("apart.cut") - now("mixed.back") + now("mixed.cut") - now("round.clear")

        self.view.look(now)
        self.plane.show(turn=-turned, labels=not self.params.follow)
        pointer.markers.show(points)
        self.names.show(opacity=0 if self.params.follow else 1 - laid)
        pointer.show(v, written, ruler=now("scores.ruler") * kept)
        with faded(kept * (1 - judging)):
            pointer.show_feet(v, points, now.linear("scores.drop"))
        self.flat.show(direction(angle), laid, self.findings.readings(zoom), turned=turned)

        for beat, rest, leaves in (
            ("apart", turn.apart, "mixed.back"),
            ("mixed", turn.mixed, "round.clear"),
        ):
            grown, counted = now(f"{beat}.cut"), now(f"{beat}.count")
            with faded(1 - now(leaves)):
                if rest.cut is None:
                    self.findings.show_spread(rest, grown)
                elif grown:
                    pointer.show_cut(v, rest.cut, grown, counted)
                    self.flat.show_cut(rest.cut, grown, counted)
        if "gap" in now:
            with faded(now.until("mixed")):
                self.findings.show_gap(pointer.markers, points, now("gap.rings"), now("gap.mark"))
