import numpy as np

from perceptron_core.geometry import feet, ruler_points, scores
from perceptron_viz import parts
from perceptron_viz.kit import Beat, Formula, Legend, Moment, Projection, Storyboard
from perceptron_viz.options.scene import classes_option
from perceptron_viz.options.sliding import SlideParams, ViewName, view_option

WORKING = r"@score &= @vector dot @input + @bias \ &= ruler({p}) bias({b:+}) \ &= ruler({s})"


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
        self.row = parts.example_row(points, v)
        self.product = float(scores(points[self.row], v))
        readings = self.product + biases
        self.know(vector=v, first_bias=biases[0], bias=biases[1])
        self.know(point=points[self.row], score=readings[1])

        self.legend = Legend(stage, data)
        self.bias_readout = parts.bias_readout(stage, biases, parts.LARGE)
        self.working = Formula(stage, WORKING, tag="working", p=self.product, b=biases, s=readings)
        box = stage.lay_out(parts.Column(self.legend, self.bias_readout, gap=0.3), self.working)
        slid = [parts.shifted_view(points, v, b, 0).places for b in biases]
        self.figure = Projection(stage, box, data, v, slid, ruler_points(-biases, v))
        self.plane = self.figure.plane
        self.readings = parts.Readings(self.figure, v, self.row, readings)
        self.points_shift = parts.Brace(self.plane, "+@bias", "points shift", aside=parts.ASIDE)
        foot = feet(points[self.row], v)
        self.points_shift.avoid(self.readings.drop(slid[1]), v, foot, slid[1][self.row])
        self.ruler_shift = parts.Brace(self.plane, "-@bias", "ruler shift", aside=parts.ASIDE)
        self.ruler_shift.avoid(points, v, np.zeros(2), ruler_points(0, *self.line))

        view, change = self.params.view, "rise" if biases[1] > biases[0] else "fall"
        return [
            self.timed_beat("scores", 5, land=(0.1, 0.6), example=(0.6, 0.75)),
            self.timed_beat("shift", 6, f"{view}-{change}", slide=(0.1, 0.8)),
            self.timed_beat("swap", 5.5, f"leave-{view}", there=(0.15, 0.7)),
            self.timed_beat("agree", 4, back=(0.1, 0.65)),
        ]

    def pose(self, now: Moment) -> None:
        figure, v, points = self.figure, self.line.vector, self.figure.markers.points
        b = parts.mix(self.biases[0], self.biases[1], now("shift.slide"))
        swapped = now("swap.there") - now("agree.back")
        share = swapped if self.params.view == "points" else 1 - swapped
        view, example = parts.shifted_view(points, v, b, share), now("scores.example")

        self.plane.show()
        figure.ruler.show(*view.ruler)
        landed = now.linear("scores.land")
        self.readings.show(v, view.places, self.product + b, landed=landed, example=example)
        with self.stage.faded(example):
            # Between the views neither arrow is the whole bias, and the zero is off the boundary.
            by_points, by_ruler = parts.clamp(1 - 8 * share), parts.clamp(8 * share - 7)
            foot = feet(points[self.row], v)
            self.points_shift.show(v, foot, view.places[self.row], name=by_points)
            self.ruler_shift.show(v, np.zeros(2), ruler_points(0, *view.ruler), name=by_ruler)
            figure.boundary.show(v, b, opacity=by_ruler, tint=0)
            self.working.show(b=b, s=self.product + b)
        self.legend.show()
        self.bias_readout.show(b=b)
