import numpy as np

from perceptron_core.geometry import feet, ruler_points, scores
from perceptron_viz.drawing.layout import Column
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.options.scene import classes_option
from perceptron_viz.options.sliding import SlideParams, ViewName, view_option
from perceptron_viz.parts.brace import Brace
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.projection import Projection
from perceptron_viz.parts.readings import ASIDE, Readings, example_row
from perceptron_viz.parts.ruler_views import shifted_view
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment
from perceptron_viz.words.numbers import number
from perceptron_viz.words.symbols import B, V, X


class BiasParams(SlideParams):
    view: ViewName = view_option()
    classes: bool = classes_option()


class Bias(Storyboard):
    """The bias adds one number to every score: the points slide, or the ruler does."""

    params: BiasParams
    telling = "shift"

    def build(self) -> list[Beat]:
        stage, data, v = self.stage, self.data, self.line.vector
        self.biases = biases = np.array([self.params.first_bias(data.X, self.line), self.line.bias])
        points = data.X[data.shown]
        self.row = example_row(points, v)
        self.product = float(scores(points[self.row], v))
        readings = self.product + biases

        self.legend = Legend(stage, data)
        self.bias_readout = Formula(stage, "b = bias({b})", size=LARGE, tag="bias", b=biases)
        self.working = Formula(
            stage,
            r"s &= v dot x + b \ &= ruler({product}) bias({b:+}) \ &= ruler({s})",
            tag="working",
            **{"product": self.product, "b": biases, "s": readings},
        )
        box = stage.lay_out(Column(self.legend, self.bias_readout, gap=0.3), self.working)
        slid = [shifted_view(points, v, b, 0).places for b in biases]
        self.figure = Projection(stage, box, data, v, slid, ruler_points(-biases, v))
        self.plane = self.figure.plane
        self.readings = Readings(self.figure, v, self.row, readings)
        self.points_shift = Brace(self.plane, "+b", "points shift", aside=ASIDE)
        foot = feet(points[self.row], v)
        self.points_shift.avoid(self.readings.drop(slid[1]), v, foot, slid[1][self.row])
        self.ruler_shift = Brace(self.plane, "-b", "ruler shift", aside=ASIDE)
        self.ruler_shift.avoid(points, v, np.zeros(2), ruler_points(0, *self.line))

        rises = biases[1] > biases[0]
        goes = f"As {B} goes from {number(biases[0])} to {number(biases[1])}"
        if self.params.view == "points":
            shift = f"{goes}, every point slides to a {'higher' if rises else 'lower'} reading."
            swap = "Or leave the points, and slide the ruler the other way: no reading changes."
        else:
            shift = f"{goes}, the ruler slides and every reading {'rises' if rises else 'falls'}."
            swap = "Or leave the ruler, and slide the points the other way: no reading changes."
        return [
            Beat("scores", 5, f"Each point’s reading is {V} · {X}, plus a number {B}: the bias."),
            Beat("shift", 6, shift),
            Beat("swap", 5.5, swap),
            Beat("agree", 4, f"The two views agree: this point reads {number(readings[1])}."),
        ]

    def pose(self, now: Moment) -> None:
        figure, v, points = self.figure, self.line.vector, self.figure.markers.points
        b = mix(self.biases[0], self.biases[1], now("shift", 0.1, 0.8))
        swapped = now("swap", 0.15, 0.7) - now("agree", 0.1, 0.65)
        share = swapped if self.params.view == "points" else 1 - swapped
        view, example = shifted_view(points, v, b, share), now("scores", 0.6, 0.75)

        self.plane.show()
        figure.ruler.show(*view.ruler)
        landed = now.linear("scores", 0.1, 0.6)
        self.readings.show(v, view.places, self.product + b, landed=landed, example=example)
        with self.stage.faded(example):
            # Between the views neither arrow is the whole bias, and the zero is off the boundary.
            by_points, by_ruler = clamp(1 - 8 * share), clamp(8 * share - 7)
            foot = feet(points[self.row], v)
            self.points_shift.show(v, foot, view.places[self.row], name=by_points)
            self.ruler_shift.show(v, np.zeros(2), ruler_points(0, *view.ruler), name=by_ruler)
            figure.boundary.show(v, b, opacity=by_ruler, tint=0)
            self.working.show(b=b, s=self.product + b)
        self.legend.show()
        self.bias_readout.show(b=b)
