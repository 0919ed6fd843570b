import math

import numpy as np

from perceptron_core.geometry import mistakes, ruler_points, scores
from perceptron_core.types import Line
from perceptron_scenes.figures.threshold import Anatomy
from perceptron_viz.drawing.layout import Column, Swap
from perceptron_viz.options.scene import LineParams
from perceptron_viz.parts.brace import Brace
from perceptron_viz.parts.cut import Cut
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.projection import Projection
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment
from perceptron_viz.words.notation import B, V, X, class_words
from perceptron_viz.words.numbers import number, out_of


class Threshold(Storyboard):
    """A cut on the ruler is a boundary in the plane, and makes the score a classifier."""

    params: LineParams
    telling = "mistakes"

    def build(self) -> list[Beat]:
        stage, data, (v, b) = self.stage, self.data, self.line
        y, cut = data.labels(), 0.0 - b
        self.swing = 1.1 * float(scores(data.X, v).std())
        cuts = cut + self.swing * np.array([0, -1, 1])

        self.legend = Legend(stage, data)
        self.rule = Formula(stage, "v dot x >= boundary({cut})", tag="rule", cut=cuts)
        self.moved = Formula(stage, "v dot x bias({b:+}) >= 0", tag="moved rule", b=b)
        self.total = Formula(stage, '"points:" {n}', tag="total", n=len(y))
        self.count = Formula(
            stage, '"mistakes:" {n}', self.theme.mistake, tag="count", n=[0, len(y)]
        )
        reading = Formula(stage, "{cut}", self.theme.boundary, tag="reading", cut=cuts)
        self.anatomy = Anatomy(stage, self.line)
        rules = Column(Swap(self.rule, self.moved), Column(self.total, self.count, gap=0.08))
        box = stage.lay_out(Column(self.legend, rules, gap=0.22), self.anatomy)
        self.figure = Projection(stage, box, data, v, ruler_points(cuts, v))
        self.plane = self.figure.plane
        self.cut = Cut(self.plane, reading, self.line, self.figure.markers.points)
        self.shift = Brace(self.plane, "-b")
        is_wrong = mistakes(data.X, y, v, b)
        # Hiding a ringed point costs as much as hiding ten others.
        weighted = np.repeat(data.X[data.shown], 1 + 9 * is_wrong[data.shown], axis=0)
        self.shift.avoid(weighted, v, np.zeros(2), ruler_points(0, v, b))

        assert data.classes is not None
        positive, at = class_words(data.classes[1]), number(cut)
        wrong = int(is_wrong.sum())
        verdict = (
            f"A point on the wrong side is a mistake: here, {out_of(wrong, len(y))}."
            if wrong
            else f"No point is on the wrong side: all {number(len(y))} are right."
        )
        bias = (
            f"Slide the ruler’s zero to the cut: that adds a bias, {B} = {number(b)}."
            if b
            else f"The cut is at the ruler’s zero already, so the bias is {B} = 0."
        )
        return [
            Beat("scores", 4.5, f"Each point has a score, {V} · {X}: its place on the ruler."),
            Beat("cut", 5, f"Cut the ruler at {at}, and from there up predict {positive}."),
            Beat("boundary", 5, f"Points that score {at} form a line, at right angles to {V}."),
            Beat("sides", 4.5, "This boundary gives each side of the plane to one class."),
            Beat("mistakes", 5, verdict),
            Beat("move", 6, "Move the cut and the boundary follows, without turning."),
            Beat("bias", 5.5, bias),
            Beat("parts", 7, "That is a whole perceptron: a vector, a bias and an activation."),
        ]

    def pose(self, now: Moment) -> None:
        figure, data, (v, b) = self.figure, self.data, self.line
        moved = now("move", 0.08, 0.85)
        line = Line(v, b + self.swing * math.sin(math.tau * (moved % 1)))
        slid, tint = b * now("bias", 0.15, 0.6), now("sides", 0.1, 0.55)

        figure.show_data()
        self.legend.show()
        figure.ruler.show(v, slid)
        figure.arrow.show(v)
        figure.show_feet(v, opacity=now("scores", 0.1, 0.5), drops=1 - 0.65 * tint)

        self.cut.bar(line, now("cut", 0.1, 0.3), opacity=1 - now("boundary", 0.3, 0.6))
        self.cut.halves(line, now("cut", 0.35, 0.75), opacity=1 - tint)
        figure.boundary.show(*line, reach=now("boundary", 0.1, 0.6), tint=tint)
        self.cut.right_angle(line, opacity=now("boundary", 0.55, 0.7))
        with self.stage.faded(now("cut", 0.2, 0.35)):
            self.cut.label(line, opacity=now.until("bias"))
            self.rule.show(opacity=1 - now("bias", 0.55, 0.65), cut=-line.bias)
        self.moved.show(opacity=now("bias", 0.65, 0.75))
        self.shift.show(v, np.zeros(2), ruler_points(0, v, slid))

        with self.stage.faded(now("mistakes", 0.1, 0.4)):
            wrong = mistakes(data.X, data.labels(), *line)
            closing = 2 - now("mistakes", 0.1, 0.4)
            figure.markers.ring(figure.markers.points[wrong[data.shown]], size=closing)
            self.total.show()
            self.count.show(n=int(wrong.sum()))
        self.anatomy.show(now.linear("parts"))
        self.anatomy.show_outputs(self.plane, now.linear("parts"))
