import math

import numpy as np

from perceptron_core.geometry import mistakes, ruler_points, scores
from perceptron_core.types import Line
from perceptron_scenes.figures.threshold import ROWS, Anatomy
from perceptron_viz import parts
from perceptron_viz.kit import Beat, Formula, Legend, LineParams, Moment, Projection, Storyboard


class Threshold(Storyboard):
    """A cut on the ruler is a boundary in the plane, and makes the score a classifier."""

    params: LineParams
    telling = "mistakes"

    def build(self) -> list[Beat]:
        stage, data, (v, b) = self.stage, self.data, self.line
        y, cut = data.labels(), 0.0 - b
        self.swing = 1.1 * float(scores(data.X, v).std())
        cuts = cut + self.swing * np.array([0, -1, 1])

        is_wrong = mistakes(data.X, y, v, b)
        self.know(vector=v, bias=b, cut=cut, right=len(y) - is_wrong.sum(), wrong=is_wrong.sum())

        self.legend = Legend(stage, data)
        self.rule = Formula(stage, "@vector dot @input >= boundary({cut})", tag="rule", cut=cuts)
        self.moved = Formula(stage, "@vector dot @input bias({b:+}) >= 0", tag="moved rule", b=b)
        self.total = parts.Readout(stage, "point-count", tag="total", count=len(y))
        self.count = parts.Readout(
            stage, "mistake-count", self.theme.mistake, tag="count", count=[0, len(y)]
        )
        reading = Formula(stage, "{cut}", self.theme.boundary, tag="reading", cut=cuts)
        self.anatomy = Anatomy(stage, self.line)
        rules = parts.Column(
            parts.Swap(self.rule, self.moved), parts.Column(self.total, self.count, gap=0.08)
        )
        box = stage.lay_out(parts.Column(self.legend, rules, gap=0.22), self.anatomy)
        self.figure = Projection(stage, box, data, v, ruler_points(cuts, v))
        self.plane = self.figure.plane
        self.cut = parts.Cut(self.plane, reading, self.line, self.figure.markers.points)
        self.shift = parts.Brace(self.plane, "-@bias")
        # Hiding a ringed point costs as much as hiding ten others.
        weighted = np.repeat(data.X[data.shown], 1 + 9 * is_wrong[data.shown], axis=0)
        self.shift.avoid(weighted, v, np.zeros(2), ruler_points(0, v, b))

        verdict = "mistakes" if is_wrong.any() else "no-mistakes"
        sliding = "bias" if b else "no-bias"
        return [
            self.beat("scores", 4.5, feet=(0.1, 0.5)),
            self.beat("cut", 5, bar=(0.1, 0.3), rule=(0.2, 0.35), halves=(0.35, 0.75)),
            self.beat("boundary", 5, grow=(0.1, 0.6), absorb=(0.3, 0.6), corner=(0.55, 0.7)),
            self.beat("sides", 4.5, tint=(0.1, 0.55)),
            self.beat("mistakes", 5, verdict, rings=(0.1, 0.4)),
            self.beat("move", 6, swing=(0.08, 0.85)),
            self.beat("bias", 5.5, sliding, slide=(0.15, 0.6), rewrite=(0.55, 0.75)),
            self.beat(
                "parts",
                7,
                formula=(0.05, 0.13),
                vector=(0.22, 0.3),
                bias=(0.42, 0.5),
                activation=(0.62, 0.7),
            ),
        ]

    def pose(self, now: Moment) -> None:
        figure, data, (v, b) = self.figure, self.data, self.line
        moved = now("move.swing")
        line = Line(v, b + self.swing * math.sin(math.tau * (moved % 1)))
        slid, tint = b * now("bias.slide"), now("sides.tint")

        figure.show_data()
        self.legend.show()
        figure.ruler.show(v, slid)
        figure.arrow.show(v)
        figure.show_feet(v, opacity=now("scores.feet"), drops=1 - 0.65 * tint)

        self.cut.bar(line, now("cut.bar"), opacity=1 - now("boundary.absorb"))
        self.cut.halves(line, now("cut.halves"), opacity=1 - tint)
        figure.boundary.show(*line, reach=now("boundary.grow"), tint=tint)
        self.cut.right_angle(line, opacity=now("boundary.corner"))
        old, new = now.swap("bias.rewrite")
        with self.stage.faded(now("cut.rule")):
            self.cut.label(line, opacity=now.until("bias"))
            self.rule.show(opacity=old, cut=-line.bias)
        self.moved.show(opacity=new)
        self.shift.show(v, np.zeros(2), ruler_points(0, v, slid))

        with self.stage.faded(now("mistakes.rings")):
            wrong = mistakes(data.X, data.labels(), *line)
            closing = 2 - now("mistakes.rings")
            figure.markers.ring(figure.markers.points[wrong[data.shown]], size=closing)
            self.total.show()
            self.count.show(count=int(wrong.sum()))
        self.anatomy.show([now(f"parts.{row}") for row in ROWS])
        self.anatomy.show_outputs(self.plane, now("parts.activation"))
