import numpy as np

from perceptron_scenes.figures.reductions import rules
from perceptron_scenes.figures.reductions.rule_list import RuleList
from perceptron_scenes.figures.reductions.sorting import ContourSorting, NeighbourSorting, Sorting
from perceptron_viz import parts
from perceptron_viz.kit import (
    Beat,
    Formula,
    Legend,
    Moment,
    Projection,
    Storyboard,
    VectorParams,
    option,
)
from perceptron_viz.options.scene import classes_option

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
        radius = self.params.radius or parts.round_steps(extent / 10 or 1)[0]
        counts = rules.neighbour_counts(data.X, points, radius)
        row = rules.telling_row(points, counts)
        reductions = rules.with_contours(v)
        results = {name: float(rule.values(points[row])) for name, rule in reductions.items()}
        results["neighbours"] = int(counts[row])
        self.know(vector=v, point=points[row], radius=parts.short(radius))

        self.legend = Legend(stage, data)
        self.point = Formula(stage, "@input = ({x})", tag="point", x=[points[row]])
        self.rules = RuleList(stage, results)
        strip = parts.Room(stage.panel_width, LINE_HEIGHT[stage.shape])
        if stage.shape == "wide":
            box = stage.lay_out(parts.Column(self.legend, self.point, self.rules, strip, gap=0.2))
        else:
            box = stage.lay_out(strip, self.legend, self.point, self.rules)
        self.figure = Projection(stage, box, data, v)
        self.plane = self.figure.plane
        self.sortings: dict[str, Sorting] = {
            name: ContourSorting(self.figure, strip.box, rule, row)
            for name, rule in reductions.items()
        }
        self.neighbours = NeighbourSorting(self.figure, strip.box, counts, row, radius)
        self.sortings["neighbours"] = self.neighbours

        sorting = {"sort": (0.13, 0.7), "example": (0.7, 0.78)}
        ruling = {"arrow": (0.08, 0.18), "ruler": (0.12, 0.24), "ticks": (0.2, 0.28)}
        return [
            self.timed_beat("cloud", 5, example=(0.3, 0.7), rules=(0.55, 0.85)),
            self.timed_beat("distance", 6.5, **sorting, spoke=(0.7, 0.73), reach=(0.7, 0.82)),
            self.timed_beat(
                "neighbours", 6.5, circles=(0.13, 0.3), sort=(0.3, 0.7), example=(0.7, 0.78)
            ),
            *(self.timed_beat(name, 5.5, **sorting) for name in ("mean", "largest", "smallest")),
            self.timed_beat("projection", 7.5, **ruling, sort=(0.25, 0.7), example=(0.7, 0.78)),
        ]

    def pose(self, now: Moment) -> None:
        figure, v = self.figure, self.line.vector
        point = figure.markers.points[self.neighbours.row]
        figure.show_data()
        self.legend.show()
        with self.stage.faded(now("cloud.example")):
            self.neighbours.line.show_rail()
            figure.markers.ring(point, self.theme.ink, tag="example")
            self.point.show()

        for name, sorting in self.sortings.items():
            shown, example = now.during(name), now(f"{name}.example")
            self.rules.show(name, listed=now("cloud.rules"), lit=shown, worked=example)
            if shown:
                with self.stage.faded(shown):
                    sorting.show(now.linear(f"{name}.sort"), example)
                    if sorting is self.neighbours:
                        self.neighbours.show_circles(now("neighbours.circles"), example)
        # The distance itself, which the circles of equal distance only imply.
        spoke = [(0, 0), point * now("distance.reach")]
        measured = now("distance.spoke") * now.until("neighbours")
        self.plane.lines(spoke, self.theme.ink, opacity=measured, tag="spoke")
        figure.arrow.show(v * now("projection.arrow"))
        figure.ruler.show(v, reach=now("projection.ruler"), ticks=now("projection.ticks"))
        figure.show_feet(v, opacity=now("projection.example"), drops=0.6)
