import numpy as np

from perceptron_core.examples import crossing_tour
from perceptron_core.geometry import (
    length,
    mistakes,
    ruler_points,
    scores,
    signed_distances,
    unit,
)
from perceptron_core.types import Array, Line
from perceptron_viz.drawing.layout import Column, Swap
from perceptron_viz.drawing.marks import DASH, MEDIUM, THIN
from perceptron_viz.drawing.motion import mix
from perceptron_viz.drawing.numbers import number, out_of
from perceptron_viz.drawing.symbols import B, S, V, X
from perceptron_viz.options.model import option
from perceptron_viz.options.scene import LineParams, classes_option
from perceptron_viz.parts.arrow import Arrow, arrow_scale
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.levels import Levels
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.probe import Probe, along_stops, show_ring
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment

FORMS = {
    "linear": "s = v dot x",
    "affine": "s = v dot x + b",
    "sign": 'hat(y) = op("sign")(v dot x + b)',
}


class AffineParams(LineParams):
    factor: float = option(
        2.0, "What the vector and the bias are multiplied by at the end.", "K", ge=0.25, le=4
    )
    classes: bool = classes_option()


class Affine(Storyboard):
    """Linear, then affine, then a sign: the bias moves the boundary, and v is its normal."""

    params: AffineParams
    default_data = "gap"
    default_line = ((0.6, 0.8), -1.0)
    telling = "distance"

    def build(self) -> list[Beat]:
        stage, data, (v, b), factor = self.stage, self.data, self.line, self.params.factor
        points = data.X[data.shown]
        self.stops = crossing_tour(points, self.line)
        distances = signed_distances(self.stops, v, b)
        reached = np.outer([1, factor], scores(self.stops, v, b)).ravel()
        self.legend = Legend(stage, data)
        self.forms = [Formula(stage, form, size=0.38, tag="form") for form in FORMS.values()]
        self.weights = Formula(
            stage,
            "v = vector(({v})) quad b = bias({b})",
            width=4.8,
            tag="weights",
            v=[v, factor * v],
            b=[0, b, factor * b],
        )
        self.reading = Formula(
            stage,
            r"s = {s} quad s slash norm(v) = best({d})",
            width=4.8,
            tag="reading",
            s=reached,
            d=distances,
        )
        self.reach = 1.15 * float(np.abs(distances).max())
        top = 1.15 * float(np.abs(reached).max())
        self.plot = Plot(
            stage,
            (-self.reach, self.reach),
            (-top, top),
            "signed distance",
            f"score {S}",
            size=(2.5, 2.0),
        )
        box = stage.lay_out(
            self.legend, Column(Swap(*self.forms), self.weights, self.reading), self.plot
        )
        scale = arrow_scale(data.X, v)
        tips = ruler_points(0.0, v, b) + np.outer([0, max(1, factor)], scale * v)
        self.plane = plane = Plane(
            stage, box, points, self.stops, tips, scale * v, names=data.axis_names
        )
        self.markers, self.levels = Markers(stage, plane, data), Levels(plane, v)
        self.arrow, self.boundary = Arrow(plane, scale=scale), Boundary(plane)
        self.probe = Probe(plane)

        away = f"moves the zero line {number(abs(b) / length(v))} from the origin: |{B}|/‖{V}‖"
        sign = "Keep only the sign, and the plane falls into two halves"
        if data.y is not None:
            sign += f": {out_of(int((~mistakes(data.X, data.y, v, b)).sum()), len(data.y))} right"
        return [
            Beat(
                "linear",
                5,
                f"{V} · {X} is linear: its level lines are even, and zero runs through the origin.",
            ),
            Beat(
                "affine",
                5.5,
                f"Adding {B} {away}."
                if b
                else f"Adding {B} would move the zero line, but here {B} is 0.",
            ),
            Beat("sign", 4.5, f"{sign}."),
            Beat(
                "normal",
                5,
                f"{V} is at right angles to the boundary, and points into the positive half.",
            ),
            Beat(
                "distance",
                8,
                f"A point’s score {S} is ‖{V}‖ times its signed distance from the boundary.",
            ),
            Beat(
                "scale",
                5.5,
                f"Multiply {V} and {B} by {factor:g}: so is {S}, but the distance {S}/‖{V}‖ stays.",
            ),
        ]

    def pose(self, now: Moment) -> None:
        markers, size = self.markers, mix(1.0, self.params.factor, now("scale", 0.15, 0.7))
        v, b = line = Line(
            size * self.line.vector, size * self.line.bias * now("affine", 0.15, 0.7)
        )
        self.plane.show()
        self.legend.show()
        markers.show(opacity=1 - 0.55 * now.since("distance"))
        shown = (now.during("linear"), now.during("affine"), now.since("sign"))
        for form, opacity in zip(self.forms, shown, strict=True):
            form.show(opacity=opacity)
        self.weights.show(v=v, b=b)

        signed = now("sign", 0.15, 0.55)
        levels = 1 - signed + 0.8 * now.since("distance")
        self.levels.show(v, b, reach=now("linear", 0.25, 0.6), opacity=levels)
        self.boundary.show(v, b, reach=now("linear", 0.6, 0.85), tint=signed)
        if markers.labels is not None:
            wrong = markers.points[mistakes(markers.points, markers.labels, *self.line)]
            markers.ring(wrong, opacity=now("sign", 0.55, 0.7) * now.until("normal"))
        crossing = ruler_points(0.0, v, b)
        offset = now.during("affine")
        self.plane.lines(
            [(0, 0), crossing], self.theme.bias, 3 * MEDIUM, opacity=offset, tag="offset"
        )
        tail = crossing * now("normal", 0.1, 0.5) / self.arrow.scale
        self.arrow.show(v * now("linear", 0, 0.25), tail)
        self.probe.right_angle(crossing, v, now("normal", 0.5, 0.65))
        with self.stage.faded(now.since("distance")):
            self._measure(along_stops(self.stops, now.linear("distance", 0.15, 1)), line)

    def _measure(self, x: Array, line: Line) -> None:
        """The point's distance from the boundary, and its score against that distance."""
        theme, plot, norm = self.theme, self.plot, length(line.vector)
        s, distance = float(scores(x, *line)), float(signed_distances(x, *line))
        foot = x - distance * unit(line.vector)
        self.plane.lines([foot, x], theme.best, MEDIUM, tag="distance")
        self.probe.dot(foot, theme.best)
        show_ring(self.stage, self.plane, x)
        self.reading.show(s=s, d=distance)
        plot.show()
        ends = np.array([-self.reach, self.reach])
        plot.curve(ends, norm * ends, theme.vector, THIN, tag="slope")
        plot.curve([0, distance], [0, 0], theme.best, MEDIUM, tag="run")
        plot.curve([distance, distance], [0, s], theme.ruler, THIN, DASH, tag="rise")
        plot.dot(distance, s, theme.ink)
