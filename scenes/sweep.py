import math

import numpy as np

from perceptron_core.cuts import best_cut
from perceptron_core.directions import spread_along
from perceptron_core.geometry import angle_of, direction, rotate, scores
from perceptron_core.turning import best_and_worst_angle
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.layout import Column
from perceptron_viz.drawing.motion import glide
from perceptron_viz.options.model import option
from perceptron_viz.options.scene import VectorParams, classes_option
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.projection import Projection
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment, Timeline
from perceptron_viz.words.numbers import degrees, number, out_of
from perceptron_viz.words.symbols import V

CIRCLE = np.linspace(0, math.tau, 72, endpoint=False)
ACROSS = np.array([1.0, 0.0])


class SweepParams(VectorParams):
    follow: bool = option(False, "Hold the ruler still, and turn the data instead.")
    classes: bool = classes_option()


class Sweep(Storyboard):
    """A unit vector turns once round, and every point's projection follows."""

    params: SweepParams
    loops = True
    telling = "apart"

    def build(self) -> list[Beat]:
        stage, data = self.stage, self.data
        points = data.X[data.shown]
        self.legend = Legend(stage, data)
        self.vector_readout = Formula(stage, "v = vector(({v}))", tag="vector", v=direction(CIRCLE))
        self.angle_readout = Formula(stage, '"angle" = {angle} degree', tag="angle", angle=[0, 359])
        box = stage.lay_out(self.legend, Column(self.vector_readout, self.angle_readout))
        if self.params.follow:
            turned = [Box.around(rotate(points, angle)).corners for angle in CIRCLE]
            self.figure = Projection(stage, box, data, ACROSS, turned, axes=False)
        else:
            self.figure = Projection(stage, box, data, direction(CIRCLE))
        self.plane = self.figure.plane

        start, apart, mixed = self._stops()
        turning = (
            f"Seen from {V}, the data turns instead."
            if self.params.follow
            else f"As {V} turns, every projection follows."
        )
        beats = [
            Beat("turn", 3, turning),
            Beat("apart", 3.5, self._caption(apart, best=True)),
            Beat("mixed", 3.5, self._caption(mixed, best=False)),
            Beat("round", 4, turning),
        ]
        when = Timeline(beats).time_of
        self.angle = glide(
            [
                0,
                when("apart", 0.65),
                when("apart"),
                when("mixed", 0.7),
                when("mixed"),
                when("round"),
            ],
            [start, apart, apart, mixed, mixed, start + math.tau],
        )
        return beats

    def _stops(self) -> tuple[float, float, float]:
        """The rising angles at which the turn starts, and at which it pauses."""
        data = self.data
        best, worst = best_and_worst_angle(
            data.X[data.shown], None if data.y is None else data.y[data.shown]
        )
        if self.params.vector is None:
            start = best - math.radians(140)
        else:
            start = angle_of(self.line.vector)
            best = start + (best - start) % math.pi
        return start, best, best + (worst - best) % math.pi

    def _caption(self, angle: float, best: bool) -> str:
        X, y, v = self.data.X, self.data.y, direction(angle)
        at = f"At {degrees(angle)}"
        if y is None:
            spread = number(float(spread_along(X, v)))
            return f"{at} the scores spread {'most' if best else 'least'}: by {spread}."
        correct = best_cut(scores(X, v), y, either_way=True).correct
        if correct == len(y):
            return f"{at} one cut sorts all {number(correct)} points."
        if best:
            return f"Best, at {degrees(angle)}: one cut sorts {out_of(correct, len(y))}."
        return f"{at} they mix: at best {out_of(correct, len(y))}."

    def pose(self, now: Moment) -> None:
        figure, angle = self.figure, self.angle(now.time)
        self.legend.show()
        if self.params.follow:
            v, points = ACROSS, rotate(figure.markers.points, -angle)
            self.plane.show(turn=-angle)
            figure.markers.show(points, classes=0, opacity=0.7)
        else:
            v, points = direction(angle), figure.markers.points
            figure.show_data()
        figure.ruler.show(v)
        figure.show_feet(v, points)
        figure.arrow.show(v)
        self.vector_readout.show(v=direction(angle))
        self.angle_readout.show(angle=round(math.degrees(angle)) % 360)
