import math

import numpy as np

from perceptron_core.geometry import feet, mistakes, ruler_points, scores
from perceptron_core.types import Line
from perceptron_scenes.figures.threshold import PARTS, Anatomy
from perceptron_viz import kit, parts

RULE = (
    "@vector | dot | @input | >= | cut: boundary({cut})",
    "@vector | dot | @input | cut: bias({b:+}) | >= | 0",
    "g: @activation \\( | @vector | dot | @input | + | cut: @bias | \\)",
)


class Threshold(kit.Storyboard):
    """A cut on the ruler is a boundary in the plane, and makes the score a classifier."""

    params: kit.LineParams
    telling = "mistakes"

    def build(self) -> list[kit.Beat]:
        stage, data, (v, b) = self.stage, self.data, self.line
        points, is_wrong = data.X[data.shown], mistakes(data.X, data.labels(), v, b)
        self.swing = 1.1 * float(scores(data.X, v).std())
        cuts = self.swing * np.array([0, -1, 1]) - b
        self.know(vector=v, bias=b, cut=0.0 - b, right=(~is_wrong).sum(), wrong=is_wrong.sum())

        self.rule = kit.Equation(stage, *RULE, tag="rule", cut=cuts, b=b)
        self.count = parts.Readout(
            stage, "count", self.theme.mistake, parts.LARGE, tag="count", wrong=[0, len(data.X)]
        )
        self.anatomy = Anatomy(stage, self.line)
        self.panel = kit.Panel(stage)
        self.panel.change("predict.room", self.rule)
        self.panel.change("boundary.back")
        self.panel.change("mistakes.count", self.count)
        self.panel.change("bias.room", self.rule)
        self.panel.change("parts.room", self.rule, self.anatomy)

        self.figure = figure = kit.Projection(
            stage, stage.area, data, v, ruler_points(cuts, v), numbered=False
        )
        self.plane, cut = figure.plane, ruler_points(0, v, b)
        self.strip = kit.Strip(self.plane, figure.markers)
        lines = [self.plane.span((0, 0), v), figure.boundary.ends(v, b)]
        self.names = kit.ClassNames(self.plane, data, self.strip.places(v), lines=lines)
        self.cut = parts.Cut(self.plane, self.line, cuts, points)
        self.shift = parts.Brace(self.plane, "@bias = {b}", b=b)
        self.view = kit.Camera(self.plane, self.panel)
        self.view.frame("cut.close", feet(points, v), cut, share=0.75)
        self.view.frame("boundary.back")
        self.view.frame("bias.room", (0, 0), cut, figure.arrow.scale * v, share=0.55)
        self.view.frame("parts.room")

        return [
            self.beat("scores", ruler=1.2, drop=1.8, erase=0.6),
            self.beat("cut", close=1.5, bar=0.6),
            self.beat("predict", halves=1, room=1, write=0.5, fly=1),
            self.beat("boundary", back=1.3, grow=1.5, corner=0.5),
            self.beat("sides", lift=0.7, tint=1.2),
            self.beat(
                "mistakes", "mistakes" if is_wrong.any() else "no-mistakes", rings=1.2, count=1
            ),
            self.beat("move", swing=5),
            self.beat("bias", "bias" if b else "no-bias", room=1.4, slide=2, name=0.4, rewrite=1.4),
            self.beat("parts", room=1.3, rewrite=1.2, vector=1.2, bias=1.2, activation=1.2),
        ]

    def pose(self, now: kit.Moment) -> None:
        figure, faded, (v, b) = self.figure, self.stage.faded, self.line
        line = Line(v, b + self.swing * math.sin(math.tau * (now("move.swing") % 1)))
        slid, lifted = b * now("bias.slide"), now("sides.lift")
        aside = now("scores.erase") - lifted + now("bias.room") - now("parts.room")
        self.view.look(now)
        self.plane.show()
        figure.markers.show(opacity=parts.dim(aside))
        self.names.show(opacity=1 - aside)
        figure.ruler.show(v, slid, reach=now("scores.ruler"))
        figure.arrow.show(v)
        with faded(1 - lifted):
            self.strip.show_landing(v, now.linear("scores.drop"), drops=1 - now("scores.erase"))
            self.cut.bar(line, now("cut.bar"))
            self.cut.halves(line, now("predict.halves"))
            self.cut.right_angle(line, opacity=now("boundary.corner"))

        figure.boundary.show(*line, reach=now("boundary.grow"), tint=now("sides.tint"))
        self.cut.label(line, opacity=now("cut.bar") * (1 - now("bias.room")))
        figure.markers.ring_mistakes(line, opacity=now("mistakes.rings") * now.until("bias"))
        wrong = mistakes(self.data.X, self.data.labels(), *line)
        parts.show_pulse(self.plane, self.data.X[wrong], now("mistakes.rings"), self.theme.mistake)
        with faded(now.until("parts")):
            self.shift.show(v, np.zeros(2), ruler_points(0, v, slid), name=now("bias.name"))

        self.panel.show(self.count, wrong=wrong.sum())
        self.panel.show(
            self.rule,
            now("predict.write") + now.linear("bias.rewrite") + now.linear("parts.rewrite"),
            flown={"cut": (self.cut.reading_place(line), now("predict.fly"))},
        )
        self.panel.show(self.anatomy, [now(f"parts.{part}") for part in PARTS])
        self.anatomy.show_outputs(self.plane, now("parts.activation"))
