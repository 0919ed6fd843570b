import math

import numpy as np

from perceptron_core.geometry import feet, mistakes, ruler_points, scores
from perceptron_core.logistic import logistic_regression
from perceptron_scenes.figures.by_hand import line_between, turned_line
from perceptron_viz.drawing.layout import Column
from perceptron_viz.drawing.marks import MEDIUM
from perceptron_viz.options.scene import LineParams
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.brace import Brace
from perceptron_viz.parts.cut import Cut
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.projection import Projection
from perceptron_viz.parts.ruler import Ruler
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment
from perceptron_viz.words.numbers import number, out_of, pair
from perceptron_viz.words.symbols import B, V, X

WOBBLE = math.radians(50)
LONG_DASH = (0.2, 0.12)


class ByHand(Storyboard):
    """A classifier made with a straight edge and a ruler, then set against a trained one."""

    params: LineParams
    default_data = "clouds"
    default_line = ((2, 2 / 3), 2.8)

    def build(self) -> list[Beat]:
        stage, data, (v, b) = self.stage, self.data, self.line
        y = data.labels()
        self.fitted = logistic_regression(data.X, y)
        # On balanced, symmetric data the fitted vector is nothing but rounding errors.
        self.has_rival = np.ptp(scores(data.X, self.fitted.vector)) > 1e-9
        self.wrong, their_wrong = (mistakes(data.X, y, *line) for line in (self.line, self.fitted))
        ours, theirs = int((~self.wrong).sum()), int((~their_wrong).sum())
        self.crossing, centre = ruler_points(0, v, b), data.X.mean(axis=0)
        self.pivot = centre - feet(centre, v) + self.crossing

        self.legend = Legend(stage, data)
        self.vector_readout = Formula(stage, "v = vector(({v}))", tag="vector", v=[v])
        self.bias_readout = Formula(stage, "b = bias({b})", tag="bias", b=b)
        score = '"accuracy" = {share:.3f}'
        self.ours = Formula(
            stage, r'&boundary("by hand") \ &' + score, tag="accuracy", share=ours / len(y)
        )
        self.theirs = Formula(
            stage,
            r'&"logistic regression" \ &' + score,
            tag="logistic accuracy",
            share=theirs / len(y),
        )
        box = stage.lay_out(
            Column(self.legend, self.vector_readout, self.bias_readout),
            Column(self.ours, self.theirs, gap=0.22 if stage.shape == "square" else 0.32),
        )
        self.figure = Projection(stage, box, data, v, self.crossing)
        self.plane = self.figure.plane
        # Finer ticks make the crossing easier to read, unless they would be lost among the points.
        self.ruler = Ruler(self.plane, v, room=0.8 if len(y) <= 100 else 1)
        reading = Formula(stage, "{cut}", self.theme.boundary, tag="reading", cut=-b)
        self.cut = Cut(self.plane, reading, self.line, self.figure.markers.points)
        self.shift = Brace(self.plane, "-b")
        self.shift.avoid(self.figure.markers.points, v, np.zeros(2), self.crossing)
        self.rival = Boundary(self.plane, self.theme.ink, MEDIUM, LONG_DASH, tag="logistic")

        share = number(ours / len(y), 3)
        return [
            Beat("guess", 5, "Guess a line to part the classes."),
            Beat("perpendicular", 4, "Draw its perpendicular through the origin."),
            Beat("vector", 5.5, f"Choose {V} = {pair(v)} along it, and mark a ruler of {V} · {X}."),
            Beat("crossing", 4, f"Read the ruler where the line crosses it: {number(-b)}."),
            Beat("bias", 5, f"Set {B} = {number(b)}, so that the line scores exactly 0."),
            Beat(
                "accuracy", 5, f"Count: {out_of(ours, len(y))} are right, an accuracy of {share}."
            ),
            Beat("compare", 6, self._verdict(ours, theirs)),
        ]

    def _verdict(self, ours: int, theirs: int) -> str:
        if not self.has_rival:
            return "Logistic regression finds no line in this data: its vector is zero."
        verdict = "better" if theirs > ours else "worse" if theirs < ours else "just as well"
        right = out_of(theirs, len(self.data.X))
        return f"Logistic regression, trained on the data, does {verdict}: {right}."

    def pose(self, now: Moment) -> None:
        figure, (v, b) = self.figure, self.line
        figure.show_data()
        self.legend.show()

        tried = now("guess", 0.2, 0.9)
        wobble = WOBBLE * (1 - tried) ** 2 * math.cos(1.25 * math.tau * tried)
        figure.boundary.show(
            *turned_line(self.line, self.pivot, wobble),
            opacity=now("guess", 0.03, 0.18),
            tint=now("accuracy", 0.08, 0.3),
        )
        slid = b * now("bias", 0.15, 0.65)
        self.ruler.show(
            v, slid, reach=now("perpendicular", 0.1, 0.6), ticks=now("vector", 0.5, 0.75)
        )
        self.cut.right_angle(self.line, opacity=now("perpendicular", 0.6, 0.75))
        figure.arrow.show(v * now("vector", 0.1, 0.4))
        self.vector_readout.show(opacity=now("vector", 0.25, 0.4))

        read = now("crossing", 0.1, 0.4)
        with self.stage.faded(read * now.until("bias")):
            figure.markers.ring(self.crossing, self.theme.boundary, size=3 - 2 * read, tag="cut")
            self.cut.label(self.line, opacity=now("crossing", 0.35, 0.5))
        self.shift.show(v, np.zeros(2), ruler_points(0, v, slid), opacity=now.until("accuracy"))
        self.bias_readout.show(opacity=now("bias", 0.55, 0.7))

        figure.show_feet(v, opacity=now("accuracy", 0.08, 0.3), drops=0.3)
        counted = now("accuracy", 0.35, 0.55)
        wrong = figure.markers.points[self.wrong[self.data.shown]]
        figure.markers.ring(wrong, opacity=counted, size=2 - counted)
        self.ours.show(opacity=now("accuracy", 0.55, 0.7))
        if self.has_rival:
            line = line_between(self.line, self.fitted, self.pivot, now("compare", 0.2, 0.55))
            self.rival.show(*line, opacity=now("compare", 0.08, 0.2), tint=0)
            self.theirs.show(opacity=now("compare", 0.55, 0.7))
