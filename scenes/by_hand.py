import numpy as np

from perceptron_core.geometry import feet, mistakes, ruler_points, scores
from perceptron_core.logistic import logistic_regression
from perceptron_scenes.figures.by_hand import accuracy_readout, line_between, turned_line, wobble
from perceptron_viz import parts
from perceptron_viz.kit import Beat, Legend, LineParams, Moment, Projection, Storyboard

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
        self.has_fit = np.ptp(scores(data.X, self.fitted.vector)) > 1e-9
        ours, theirs = ((~mistakes(data.X, y, *line)).sum() for line in (self.line, self.fitted))
        self.know(vector=v, bias=b, cut=-b, right=ours, logistic_right=theirs)
        self.know(accuracy=parts.number(ours / len(y), 3))
        self.crossing, centre = ruler_points(0, v, b), data.X.mean(axis=0)
        self.pivot = centre - feet(centre, v) + self.crossing

        self.legend = Legend(stage, data)
        self.vector_readout = parts.vector_readout(stage, v)
        self.bias_readout = parts.bias_readout(stage, b)
        self.ours = accuracy_readout(stage, 'boundary(@"by-hand-name")', ours / len(y), "accuracy")
        self.theirs = accuracy_readout(
            stage, '@"logistic-name"', theirs / len(y), "logistic accuracy"
        )
        box = stage.lay_out(
            parts.Column(self.legend, self.vector_readout, self.bias_readout),
            parts.Column(self.ours, self.theirs, gap=0.22 if stage.shape == "square" else 0.32),
        )
        self.figure = Projection(stage, box, data, v, self.crossing)
        self.plane = self.figure.plane
        # Finer ticks make the crossing easier to read, unless they would be lost among the points.
        self.ruler = parts.Ruler(self.plane, v, room=0.8 if len(y) <= 100 else 1)
        self.cut = parts.Cut(self.plane, self.line, -b, self.figure.markers.points)
        self.shift = parts.Brace(self.plane, "-@bias")
        self.shift.avoid(self.figure.markers.points, v, np.zeros(2), self.crossing)
        self.fitted_boundary = parts.Boundary(
            self.plane, self.theme.ink, parts.MEDIUM, LONG_DASH, tag="logistic"
        )

        verdict = ("worse", "as-well", "better")[1 + np.sign(theirs - ours)]
        verdict = verdict if self.has_fit else "no-line"
        return [
            self.timed_beat("guess", 5, line=(0.03, 0.18), swing=(0.2, 0.9)),
            self.timed_beat("perpendicular", 4, grow=(0.1, 0.6), corner=(0.6, 0.75)),
            self.timed_beat("vector", 5.5, grow=(0.1, 0.4), readout=(0.25, 0.4), ticks=(0.5, 0.75)),
            self.timed_beat("crossing", 4, ring=(0.1, 0.4), reading=(0.35, 0.5)),
            self.timed_beat("bias", 5, slide=(0.15, 0.65), readout=(0.55, 0.7)),
            self.timed_beat(
                "accuracy", 5, sides=(0.08, 0.3), rings=(0.35, 0.55), count=(0.55, 0.7)
            ),
            self.timed_beat(
                "compare", 6, verdict, line=(0.08, 0.2), move=(0.2, 0.55), count=(0.55, 0.7)
            ),
        ]

    def pose(self, now: Moment) -> None:
        figure, (v, b) = self.figure, self.line
        figure.show_data()
        self.legend.show()

        guess = turned_line(self.line, self.pivot, wobble(now("guess.swing")))
        figure.boundary.show(*guess, opacity=now("guess.line"), tint=now("accuracy.sides"))
        slid = b * now("bias.slide")
        self.ruler.show(v, slid, reach=now("perpendicular.grow"), ticks=now("vector.ticks"))
        self.cut.right_angle(self.line, opacity=now("perpendicular.corner"))
        figure.arrow.show(v * now("vector.grow"))
        self.vector_readout.show(opacity=now("vector.readout"))

        read = now("crossing.ring")
        with self.stage.faded(read * now.until("bias")):
            figure.markers.ring(self.crossing, self.theme.boundary, size=3 - 2 * read, tag="cut")
            self.cut.label(self.line, opacity=now("crossing.reading"))
        self.shift.show(v, np.zeros(2), ruler_points(0, v, slid), opacity=now.until("accuracy"))
        self.bias_readout.show(opacity=now("bias.readout"))

        figure.show_feet(v, opacity=now("accuracy.sides"), drops=0.3)
        counted = now("accuracy.rings")
        figure.markers.ring_mistakes(self.line, opacity=counted, size=2 - counted)
        self.ours.show(opacity=now("accuracy.count"))
        if self.has_fit:
            line = line_between(self.line, self.fitted, self.pivot, now("compare.move"))
            self.fitted_boundary.show(*line, opacity=now("compare.line"), tint=0)
            self.theirs.show(opacity=now("compare.count"))
