import numpy as np

from perceptron_core.geometry import length, mistakes, ruler_points, scores, signed_distances, unit
from perceptron_core.types import Array, Line
from perceptron_scenes.figures.affine.levels import Levels
from perceptron_scenes.figures.affine.profile import Profile
from perceptron_viz.drawing.layout import Column, Swap
from perceptron_viz.drawing.marks import MEDIUM
from perceptron_viz.drawing.motion import mix
from perceptron_viz.options.model import option
from perceptron_viz.options.scene import LineParams, classes_option
from perceptron_viz.parts.angle import show_right_angle
from perceptron_viz.parts.arrow import Arrow, arrow_scale
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.examples import crossing_tour
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.probe import Probe, along_stops, show_ring
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment
from perceptron_viz.words.numbers import number, out_of
from perceptron_viz.words.symbols import B, S, V, X

FORMS = ("s = v dot x", "s = v dot x + b", 'hat(y) = op("sign")(v dot x + b)')
WEIGHTS = "v = vector(({v})) quad b = bias({b})"
READING = "s = {s} quad s slash norm(v) = best({d})"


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
        readouts = Column(self.legend, Swap(*self.forms), self.weights, self.reading, gap=0.2)
        box = stage.lay_out(readouts, self.profile)
        scale = arrow_scale(data.X, v)
        tips = [scale * v, *(ruler_points(0.0, v, b) + scale * vectors)]
        self.plane = plane = Plane(
            stage, box, points, self.stops, tips, names=data.axis_names(stage.words)
        )
        resting = [Line(v, 0), self.line, Line(factor * v, factor * b)]
        self.levels = Levels(plane, resting, np.vstack([points, self.stops[-1]]))
        self.markers = Markers(stage, plane, data)
        self.arrow = Arrow(plane, scale=scale, handle="vector")
        self.boundary = Boundary(plane, handle="boundary")
        self.probe = Probe(plane)

        moves = f"moves the zero line off the origin, by |{B}|/‖{V}‖ = {number(abs(b) / length(v))}"
        sign = "Keep only the sign, and the plane falls into two halves"
        if data.y is not None:
            sign += f": {out_of(int((~mistakes(data.X, data.y, v, b)).sum()), len(data.y))} right"
        captions = {
            "linear": f"The score {V} · {X} is linear: it rises evenly, and is 0 at the origin.",
            "affine": f"Adding {B} {moves}." if b else f"With {B} = 0, the zero line stays put.",
            "sign": f"{sign}.",
            "normal": f"{V} is at right angles to the boundary, and points into the positive half.",
            "distance": f"The score {S} is ‖{V}‖ times the signed distance from the boundary.",
            "scale": f"Scaling {V} and {B} by {factor:g} scales {S}, but not the distance.",
        }
        return [Beat(name, 8 if name == "distance" else 6, text) for name, text in captions.items()]

    def pose(self, now: Moment) -> None:
        markers, size = self.markers, mix(1.0, self.params.factor, now("scale", 0.15, 0.7))
        added = now("affine", 0.15, 0.7)
        v, b = line = Line(size * self.line.vector, size * added * self.line.bias)
        self.plane.show()
        self.legend.show()
        markers.show(opacity=1 - 0.55 * now.since("distance"))
        shown = (now.during("linear"), now.during("affine"), now.since("sign"))
        for form, opacity in zip(self.forms, shown, strict=True):
            form.show(opacity=opacity)
        self.weights.show(v=v, b=b)

        drawn, signed = now("linear", 0.25, 0.6), now("sign", 0.15, 0.55)
        self.levels.show(v, b, reach=drawn, opacity=1 - signed + 0.8 * now.since("distance"))
        self.boundary.show(v, b, reach=now("linear", 0.6, 0.85), tint=signed)
        self.levels.show_offset(v, b, now.during("affine"))
        if markers.labels is not None:
            wrong = markers.points[mistakes(markers.points, markers.labels, *self.line)]
            markers.ring(wrong, opacity=now("sign", 0.55, 0.7) * now.until("normal"))
        crossing = ruler_points(0.0, v, b)
        tail = crossing * now("normal", 0.1, 0.5) / self.arrow.scale
        self.arrow.show(v * now("linear", 0, 0.25), tail)
        show_right_angle(self.plane, crossing, (v[1], -v[0]), opacity=now("normal", 0.5, 0.65))
        if before := now.until("distance"):
            with self.stage.faded(before):
                self.profile.show_along(line, drawn, signed)
        else:
            with self.stage.faded(now.since("distance")):
                self._measure(along_stops(self.stops, now.linear("distance", 0.15, 1)), line)

    def _measure(self, x: Array, line: Line) -> None:
        distance = float(signed_distances(x, *line))
        foot = x - distance * unit(line.vector)
        self.plane.lines([foot, x], self.theme.best, MEDIUM, tag="distance")
        self.probe.dot(foot, self.theme.best)
        show_ring(self.stage, self.plane, x)
        self.reading.show(s=scores(x, *line), d=distance)
        self.profile.show_out(length(line.vector), distance)
