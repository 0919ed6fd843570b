import numpy as np

from perceptron_scenes.figures.reductions import rules as reductions
from perceptron_scenes.figures.reductions.rule_list import Ways
from perceptron_scenes.figures.reductions.sorting import ContourSorting, NeighbourSorting, Sorting
from perceptron_viz.drawing.layout import Column, Room
from perceptron_viz.options.model import option
from perceptron_viz.options.scene import VectorParams, classes_option
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.projection import Projection
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment
from perceptron_viz.words.numbers import round_steps, tick_label
from perceptron_viz.words.symbols import V

MATHS = {
    "distance": "sqrt(x_1^2 + x_2^2)",
    "neighbours": '"count"',
    "mean": "(x_1 + x_2) slash 2",
    "largest": "max(x_1, x_2)",
    "smallest": "min(x_1, x_2)",
    "projection": "v dot x",
}
LINE_HEIGHT = {"wide": 1.9, "square": 1.15, "tall": 2.0}


class ReductionsParams(VectorParams):
    radius: float | None = option(
        None, "How near a neighbour is.  [default: a round share of the data's extent]", "R", gt=0
    )
    classes: bool = classes_option()


class Reductions(Storyboard):
    """Six ways to turn each point into one number, of which a perceptron uses the last."""

    params: ReductionsParams

    def build(self) -> list[Beat]:
        stage, data, v = self.stage, self.data, self.line.vector
        points, extent = data.X[data.shown], float(np.ptp(data.X, axis=0).max())
        radius = self.params.radius or round_steps(extent / 10 or 1)[0]
        counts = reductions.neighbour_counts(data.X, points, radius)
        row = reductions.telling_row(points, counts)
        rules = {
            "distance": reductions.DISTANCE,
            "mean": reductions.MEAN,
            "largest": reductions.LARGEST,
            "smallest": reductions.SMALLEST,
            "projection": reductions.projection(v),
        }
        results = {name: float(rule.values(points[row])) for name, rule in rules.items()}
        results["neighbours"] = int(counts[row])

        self.legend = Legend(stage, data)
        self.point = Formula(stage, "x = ({x})", tag="point", x=[points[row]])
        self.ways = Ways(stage, MATHS, results)
        strip = Room(stage.panel_width, LINE_HEIGHT[stage.shape])
        if stage.shape == "wide":
            box = stage.lay_out(Column(self.legend, self.point, self.ways, strip, gap=0.2))
        else:
            box = stage.lay_out(strip, self.legend, self.point, self.ways)
        self.figure = Projection(stage, box, data, v)
        self.plane, markers = self.figure.plane, self.figure.markers
        self.sortings: dict[str, Sorting] = {
            name: ContourSorting(self.plane, markers, strip.box, rule, row)
            for name, rule in rules.items()
        }
        self.sortings["neighbours"] = NeighbourSorting(
            self.plane, markers, strip.box, counts, row, radius
        )

        return [
            Beat("cloud", 5, "Each point is two numbers. How could we turn them into one?"),
            Beat("distance", 6.5, "Measure each point’s distance from the origin."),
            Beat(
                "neighbours",
                6.5,
                f"Or count its neighbours within a radius of {tick_label(radius)}.",
            ),
            Beat("mean", 5.5, "Or take the mean of its two coordinates."),
            Beat("largest", 5.5, "Or keep only its largest coordinate."),
            Beat("smallest", 5.5, "Or keep only its smallest coordinate."),
            Beat("projection", 7.5, f"Or project it onto a vector {V}, as a perceptron does."),
        ]

    def pose(self, now: Moment) -> None:
        figure, v = self.figure, self.line.vector
        figure.show_data()
        self.legend.show()
        first = self.sortings["distance"]
        with self.stage.faded(now("cloud", 0.3, 0.7)):
            first.line.show_rail()
            figure.markers.ring(figure.markers.points[first.row], self.theme.ink, tag="example")
            self.point.show()

        for name, sorting in self.sortings.items():
            shown, example = now.during(name), now(name, 0.7, 0.78)
            self.ways.show(name, listed=now("cloud", 0.55, 0.85), lit=shown, worked=example)
            if shown:
                start = 0.25 if name == "projection" else 0.13
                with self.stage.faded(shown):
                    sorting.show(now.linear(name, start, 0.7), example)
        # The distance itself, which the circles of equal distance only imply.
        spoke = [(0, 0), figure.markers.points[first.row] * now("distance", 0.7, 0.82)]
        measured = now("distance", 0.7, 0.73) * now.until("neighbours")
        self.plane.lines(spoke, self.theme.ink, opacity=measured, tag="spoke")
        figure.arrow.show(v * now("projection", 0.08, 0.18))
        figure.ruler.show(
            v, reach=now("projection", 0.12, 0.24), ticks=now("projection", 0.2, 0.28)
        )
        figure.show_feet(v, opacity=now("projection", 0.7, 0.78), drops=0.6)
