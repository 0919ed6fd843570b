import numpy as np

from perceptron_core.geometry import length, mistakes, ruler_points, scores, signed_distances
from perceptron_core.types import Line
from perceptron_scenes.figures.affine import Levels, Profile, crossing_tour, show_distance
from perceptron_viz import parts
from perceptron_viz.kit import Beat, Formula, Legend, LineParams, Moment, Storyboard, option
from perceptron_viz.options.scene import classes_option

FORMS = (
    "@score = @vector dot @input",
    "@score = @vector dot @input + @bias",
    'hat(@label) = op(@"sign-name")(@vector dot @input + @bias)',
)
WEIGHTS = "@vector = vector(({v})) quad @bias = bias({b})"
READING = "@score = {s} quad @score slash norm(@vector) = best({d})"


class AffineParams(LineParams):
    factor: float = option(2.0, "What the vector and bias are scaled by last.", "K", ge=0.25, le=4)
    classes: bool = classes_option()


class Affine(Storyboard):
    """Linear, then affine, then a sign: the bias moves the boundary, and v is its normal."""

    params: AffineParams
    default_data = "gap"
    default_line = ((0.9, 1.2), -1.2)
    telling = "distance"

    def build(self) -> list[Beat]:
        stage, data, (v, b), factor = self.stage, self.data, self.line, self.params.factor
        points, sizes = data.X[data.shown], np.array([1, factor])
        self.stops = crossing_tour(points, self.line)
        d = signed_distances(self.stops, v, b)
        s = np.outer(sizes, d * length(v)).ravel()
        self.legend = Legend(stage, data)
        self.forms = [Formula(stage, form, size=0.38, tag="form") for form in FORMS]
        vectors, biases = np.outer(sizes, v), [0, *(sizes * b)]
        self.weights = Formula(stage, WEIGHTS, width=4.3, tag="weights", v=vectors, b=biases)
        self.reading = Formula(stage, READING, width=4.3, tag="reading", s=s, d=d)
        self.profile = Profile(stage, self.line, d, factor)
        readouts = parts.Column(
            self.legend, parts.Swap(*self.forms), self.weights, self.reading, gap=0.2
        )
        box = stage.lay_out(readouts, self.profile)
        scale = parts.arrow_scale(data.X, v)
        tips = [scale * v, *(ruler_points(0.0, v, b) + scale * vectors)]
        names = data.axis_names(stage.words)
        self.plane = plane = parts.Plane(stage, box, points, self.stops, tips, names=names)
        resting = [Line(v, 0), self.line, Line(factor * v, factor * b)]
        self.levels = Levels(plane, resting, np.vstack([points, self.stops[-1]]))
        self.markers = parts.Markers(stage, plane, data)
        self.arrow = parts.Arrow(plane, scale=scale, handle="vector")
        self.boundary = parts.Boundary(plane, handle="boundary")

        self.know(vector=v, bias=b, offset=abs(b) / length(v), factor=parts.short(factor))
        if data.y is not None:
            self.know(right=(~mistakes(data.X, data.y, v, b)).sum())
        signing = "sign-without-classes" if data.y is None else "sign"
        return [
            self.timed_beat("linear", 6, arrow=(0, 0.25), levels=(0.25, 0.6), zero=(0.6, 0.85)),
            self.timed_beat("affine", 6, "affine" if b else "no-bias", add=(0.15, 0.7)),
            self.timed_beat("sign", 6, signing, tint=(0.15, 0.55), rings=(0.55, 0.7)),
            self.timed_beat("normal", 6, slide=(0.1, 0.5), corner=(0.5, 0.65)),
            self.timed_beat("distance", 8, tour=(0.15, 1)),
            self.timed_beat("scale", 6, grow=(0.15, 0.7)),
        ]

    def pose(self, now: Moment) -> None:
        markers, size = self.markers, parts.mix(1.0, self.params.factor, now("scale.grow"))
        v, b = line = Line(size * self.line.vector, size * now("affine.add") * self.line.bias)
        self.plane.show()
        self.legend.show()
        markers.show(opacity=1 - 0.55 * now.since("distance"))
        shown = (now.during("linear"), now.during("affine"), now.since("sign"))
        for form, opacity in zip(self.forms, shown, strict=True):
            form.show(opacity=opacity)
        self.weights.show(v=v, b=b)

        drawn, signed = now("linear.levels"), now("sign.tint")
        self.levels.show(v, b, reach=drawn, opacity=1 - signed + 0.8 * now.since("distance"))
        self.boundary.show(v, b, reach=now("linear.zero"), tint=signed)
        self.levels.show_offset(v, b, now.during("affine"))
        if markers.labels is not None:
            markers.ring_mistakes(self.line, opacity=now("sign.rings") * now.until("normal"))
        crossing = ruler_points(0.0, v, b)
        tail = crossing * now("normal.slide") / self.arrow.scale
        self.arrow.show(v * now("linear.arrow"), tail)
        parts.show_right_angle(self.plane, crossing, (v[1], -v[0]), opacity=now("normal.corner"))
        if before := now.until("distance"):
            with self.stage.faded(before):
                self.profile.show_along(line, drawn, signed)
        else:
            x = parts.along_stops(self.stops, now.linear("distance.tour"))
            distance = float(signed_distances(x, *line))
            with self.stage.faded(now.since("distance")):
                show_distance(self.plane, x, line)
                self.reading.show(s=scores(x, *line), d=distance)
                self.profile.show_out(length(v), distance)
