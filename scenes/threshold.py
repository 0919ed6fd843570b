import math

import numpy as np

from perceptron_core.geometry import feet, mistakes, ruler_points, scores
from perceptron_core.types import Line
from perceptron_scenes.figures.threshold import PARTS, Anatomy, Predictions, Rule
from perceptron_viz import kit, parts


class Threshold(kit.Storyboard):
    """A cut on the ruler is a boundary in the plane, and makes the score a classifier."""

    params: kit.LineParams
    telling = "mistakes"

    def build(self) -> list[kit.Beat]:
        stage, data, (v, b) = self.stage, self.data, self.line
        is_wrong, cut = mistakes(data.X, data.labels(), v, b), ruler_points(0, v, b)
        self.swing = 0.5 * float(np.ptp(np.quantile(scores(data.X, v), [0.15, 0.85])))
        cuts = self.swing * np.array([0, -1, 1]) - b
        self.know(vector=v, bias=b, cut=0.0 - b, right=(~is_wrong).sum(), wrong=is_wrong.sum())
        figure = kit.Projection(stage, stage.area, data, v, ruler_points(cuts, v), numbered=False)
        self.figure, self.plane, points = figure, figure.plane, figure.markers.points
        self.readings = readings = parts.Readings(figure, v)
        self.ruler = parts.Ruler(self.plane, v, size=parts.BODY)
        self.rule, self.anatomy = Rule(figure, self.line, readings), Anatomy(stage)
        self.cut = parts.Cut(self.plane, self.line, cuts, np.vstack([points, self.rule.covered]))
        self.predictions = Predictions(figure, data, self.line, self.cut)

        self.panel = kit.Panel(stage)
        room = self.panel.change("predict.room", self.rule.equation, over=True)
        self.panel.change("boundary.turn")
        self.panel.change("bias.room", self.rule.equation)
        self.panel.change("parts.room", self.rule.equation, self.anatomy)
        tip, landed = figure.arrow.scale * v, readings.near(feet(points, v))
        self.view = kit.Camera(self.plane, self.panel)
        self.view.frame("cut.turn", readings.level(room, landed, cut, tip, left=3, right=1.3))
        self.view.frame("boundary.turn")
        self.view.frame("bias.room", (0, 0), cut, tip, share=0.6)
        self.view.frame("activation.back")
        return [
            self.beat("ruler", arrow=1, grow=1.5),
            self.beat("example", pick=0.6, drop=1.2, read=0.5),
            self.beat("scores", back=0.5, drop=1.8),
            self.beat("cut", erase=0.6, turn=2, bar=0.8),
            self.beat("predict", halves=1, room=0.9, write=0.5, fly=1),
            self.beat("boundary", turn=2, lift=1.3, grow=1.4, corner=0.4),
            self.beat("sides", tint=1.2),
            self.beat("mistakes", "" if is_wrong.any() else "no-mistakes", rings=1.2, count=0.5),
            self.beat("move", swing=4.5),
            self.beat("bias", "" if b else "no-bias", room=1.4, slide=2, rewrite=1.4, name=0.7),
            self.beat("activation", back=1.3, rewrite=1.3, outputs=0.7),
            self.beat("parts", room=1.2, vector=1.2, bias=1.2, activation=1.2),
        ]

    def pose(self, now: kit.Moment) -> None:
        figure, readings, b = self.figure, self.readings, self.line.bias
        level, lifted = now("cut.turn") - now("boundary.turn"), now("boundary.lift")
        sliding, slid = now("bias.room") - now("activation.back"), b * now("bias.slide")
        dimmed = parts.dim(now("example.pick") - now("scores.back") + now("scores.drop"))
        drops = 1 - now("cut.erase")
        self.view.look(now)
        readings.show_plane(level, data=dimmed * drops + lifted - sliding)
        self.predictions.show_names(now.until("example") + lifted * now.until("bias"))
        v = readings.turned(self.line.vector)
        self.ruler.show(v, slid, reach=now("ruler.grow"), numbers=1 - lifted + sliding)
        figure.arrow.show(v * now("ruler.arrow"), side=1, gap=0.15 + 0.5 * level)
        readings.show_example(now("example.drop"), opacity=now.during("example"))
        self.rule.show_score(now("example.read") * now.until("scores"))
        first, rest = now("example.drop") - lifted, now.linear("scores.drop") - lifted
        readings.show(first, rest, drops, ring=1 - now("scores.drop"))

        line = Line(v, b + self.swing * math.sin(math.tau * (now("move.swing") % 1)))
        grown, marked = now("boundary.grow"), now("cut.bar") * now.until("activation")
        self.cut.bar(line, now("cut.bar"), opacity=1 - grown)
        self.cut.label(line, opacity=marked, grown=grown, bias=slid)
        self.predictions.show_halves(line, now("predict.halves"), opacity=now.until("boundary"))
        self.cut.right_angle(line, opacity=now("boundary.corner") * now.until("mistakes"))
        figure.boundary.show(*line, reach=grown, tint=now("sides.tint"), opacity=now.until("parts"))
        with self.stage.faded(now.until("bias")):
            self.predictions.show_mistakes(line, now("mistakes.rings"), now("mistakes.count"))
        self.predictions.show_outputs(now("activation.outputs"))
        self.rule.show_slide(slid, arrow=now.until("activation"), band=now("parts.bias"))

        step = sum(map(now.linear, ("predict.write", "bias.rewrite", "activation.rewrite")))
        flown = {"cut": (self.cut.reading_place(line), now("predict.fly"))}
        self.panel.show(self.rule.equation, step, flown=flown)
        self.rule.name_bias(now("bias.name"), opacity=now.until("activation"))
        self.panel.show(self.anatomy, [now(f"parts.{part}") for part in PARTS])
