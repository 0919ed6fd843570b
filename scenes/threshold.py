import numpy as np

from perceptron_core.geometry import feet, ruler_points, scores
from perceptron_core.types import Line
from perceptron_scenes.figures.threshold.plane import Mistakes, Sides, Tracer
from perceptron_scenes.figures.threshold.rule import PARTS, Rule
from perceptron_viz import kit, parts


class Threshold(kit.Storyboard):
    """A cut on the ruler is a boundary in the plane, and makes the score a classifier."""

    params: kit.LineParams
    telling = "mistakes"

    def build(self) -> list[kit.Beat]:
        stage, data, (v, b) = self.stage, self.data, self.line
        self.swing = 0.4 * float(np.ptp(np.quantile(scores(data.X, v), [0.15, 0.85])))
        cuts = self.swing * np.array([0, -1, 1]) - b
        figure = kit.Projection(stage, stage.area, data, v, ruler_points(cuts, v), numbered=False)
        self.figure, self.plane, points = figure, figure.plane, figure.markers.points
        self.mistakes = Mistakes(figure, data, self.line, self.swing)
        self.readings = readings = parts.Readings(figure, v)
        self.ruler = parts.Ruler(self.plane, v, size=parts.BODY)
        self.ruler.over_points = False
        self.cut = cut = parts.Cut(self.plane, self.line, cuts, points)
        low = min(self.settings.picture.labels or (0, 1))
        self.rule = Rule(figure, self.line, readings, low)
        self.tracer, self.sides = Tracer(cut, self.line), Sides(figure, data, self.line)
        wrong, shift = len(self.mistakes.points), "bias" if b else "no-bias"
        self.know(ties=stage.rule.ties, low_answer=low)
        self.know(vector=v, bias=b, cut=0.0 - b, right=len(data.X) - wrong, wrong=wrong)

        self.panel, self.halves = kit.Panel(stage), parts.Halves(self.plane, data)
        room = self.panel.change("scores.turn", self.rule.equation, over=True)
        self.panel.change("boundary.turn")
        self.panel.change("bias.turn", self.rule.equation, over=True)
        seen = readings.near(feet(points, v)), ruler_points(0, v, b), figure.arrow.scale * v
        level = readings.level(room, *seen, left=3, right=self.halves.depth)
        readings.settle(level, room)
        self.view = kit.Camera(self.plane, self.panel)
        self.view.frame("scores.turn", level)
        self.view.frame("boundary.turn")
        self.view.frame("mistakes.close", *self.mistakes.close)
        self.view.frame("mistakes.back")
        self.view.frame("bias.turn", level)
        return [
            self.beat("ruler", arrow=1, grow=1.5),
            self.beat("scores", drop=3, erase=(3, 3.8), turn=(3, 5), read=0.4),
            self.beat("cut", bar=0.8, halves=1, write=0.5, fly=1),
            self.beat("boundary", turn=1.8, lift=1, trace=4, grow=0.8),
            self.beat("sides", tint=(0, 2), rules=(0.2, 0.9)),
            self.beat("mistakes", "" if wrong else "no-mistakes", close=1.3, rings=1.8, back=1.3),
            self.beat("move", down=2.4, up=1.7, home=1),
            self.beat("bias", shift, drop=0.8, turn=1.6, write=0.6, slide=3.6, tidy=0.3),
            self.beat("activation", write=1, step=2.5, answer=0.8),
            self.beat("parts", vector=1.6, bias=1.6, activation=1.6, whole=0.6),
        ]

    def pose(self, now: kit.Moment) -> None:
        figure, readings, rule, cut = self.figure, self.readings, self.rule, self.cut
        level = now("scores.turn") - now("boundary.turn") + now("bias.turn")
        fallen = now.linear("scores.drop") - now.linear("boundary.lift") + now.linear("bias.drop")
        lifted, drops = now("boundary.lift") - now("bias.drop"), 1 - now("scores.erase")
        data = parts.dim(fallen) * drops + lifted * parts.dim(0.7 - now("sides.tint"))
        slid, named = self.line.bias * now("bias.slide"), [now(f"parts.{part}") for part in PARTS]
        self.view.look(now)
        readings.show_plane(level, data=data, low=0.8 * now("activation.step"))
        self.sides.names.show(opacity=now.until("scores"))
        v, risen = readings.turned(self.line.vector), now("activation.step")
        self.ruler.show(v, slid, reach=now("ruler.grow"))
        name = now.until("mistakes") + now("mistakes.back") - now("bias.drop")
        figure.arrow.show(v * now("ruler.arrow"), side=1, gap=0.15 + 0.5 * level, name=name)
        ring = now("scores.read") * now.until("cut") + now("bias.turn")
        readings.show(parts.ease(fallen), fallen, drops, ring, raised=risen * rule.heights)
        rule.show_score(slid, opacity=ring * now.until("parts"))

        moved = now("move.down") - 2 * now("move.up") + now("move.home")
        line, grown = Line(v, self.line.bias + self.swing * moved), now("boundary.grow")
        barred = now.until("boundary.trace") + now("bias.write") * now.until("activation.step")
        cut.bar(line, now("cut.bar"), opacity=barred)
        on_ruler = now.until("boundary") + now("bias.write")
        cut.label_bar(line, opacity=now("cut.bar") * barred, bias=slid)
        self.halves.show(line, opacity=now("cut.halves") * on_ruler, names=now.until("parts"))
        with self.stage.faded(lifted):
            self.tracer.show(now.linear("boundary.trace"), grown, opacity=now.until("sides"))
            figure.boundary.show(*line, opacity=grown, tint=now("sides.tint"))
            self.sides.show(now("sides.rules") * now.until("mistakes"))
            self.mistakes.show(line, now("mistakes.rings"))
            self.mistakes.show_ghosts(now("move.up"), now("move.home"))

        rule.show_step(risen, named=now("activation.answer"))
        rule.show_names(slid, named)
        cues = "cut.write", "bias.write", "activation.write", "activation.answer", "parts.vector"
        flown = {"cut": (cut.reading_place(line), now("cut.fly"))}
        lit = dict(zip(PARTS, -np.diff([*named, now("parts.whole")]), strict=True))
        step, steady = sum(map(now.linear, cues)), now("bias.write") - now("bias.tidy")
        self.panel.show(rule.equation, step, flown=flown, lit=lit, steady=steady, **rule.at(slid))
