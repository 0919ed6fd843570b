import numpy as np
from pydantic import field_validator

from perceptron_core.geometry import feet, length, scores, unit
from perceptron_scenes.figures.norm import Zoom, modest_growth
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
from perceptron_viz.options.scene import Pair, classes_option
from perceptron_viz.options.sliding import ViewName, view_option
from perceptron_viz.options.vector import LARGEST_ENTRY

SHADOW = '@"shadow-name"'
NORM = "norm(@vector) = vector({n})"
WORKING = (
    r'@score &= norm(@vector) times best(@"shadow-name") \ '
    r"&= vector({n}) times best({shadow}) \ &= ruler({s})"
)


class NormParams(VectorParams):
    view: ViewName = view_option()
    range: Pair | None = option(
        None,
        "The vector's first and last length. A negative one points the other way.  "
        "[default: its own length, then 1.5 or 2 times that]",
        "A,B",
    )
    classes: bool = classes_option()

    @field_validator("range")
    @classmethod
    def _check_range(cls, lengths: Pair | None) -> Pair | None:
        if lengths and lengths[0] == lengths[1]:
            raise ValueError("give two different lengths, such as 1,2")
        if not all(1 / LARGEST_ENTRY <= abs(end) <= LARGEST_ENTRY for end in lengths or () if end):
            raise ValueError(f"use 0, or a size from {1 / LARGEST_ENTRY:g} to {LARGEST_ENTRY:g}")
        return lengths


class Norm(Storyboard):
    """The vector's length multiplies every score: the points spread, or the ticks crowd."""

    params: NormParams
    telling = "scale"

    def build(self) -> list[Beat]:
        stage, data = self.stage, self.data
        # Rounded as the readout is, so that the product on screen can be checked by hand.
        own = float(f"{length(self.line.vector):.3g}")
        self.along = u = unit(self.line.vector)
        points = data.X[data.shown]
        grown = own * modest_growth(points, feet(points, u))
        self.norms = norms = np.array(self.params.range or (own, grown))
        self.held = parts.held_norm(*norms)
        self.shortest = float(np.abs(norms[norms != 0]).min())
        vectors, sizes = np.outer(norms, u), np.abs(norms)
        row = parts.example_row(points, u)
        self.shadow = float(scores(points[row], u))
        readings = self.shadow * norms
        self.know(vector=vectors[1], first_norm=sizes[0], norm=sizes[1])
        self.know(point=points[row], score=readings[1])

        self.legend = Legend(stage, data)
        self.norm_readout = Formula(stage, NORM, size=parts.LARGE, tag="norm", n=sizes)
        self.vector_readout = parts.vector_readout(stage, vectors)
        shadows = self.shadow * np.where(norms < 0, -1, 1)
        self.working = Formula(stage, WORKING, tag="working", n=sizes, shadow=shadows, s=readings)
        readouts = parts.Column(self.legend, self.norm_readout, self.vector_readout, gap=0.22)
        box = stage.lay_out(readouts, self.working)
        spread = [parts.scaled_view(points, u, norm, self.held, 0).places for norm in norms]
        resting = np.array([*vectors, self.held * u])
        self.figure = Projection(stage, box, data, resting, spread)
        self.plane = self.figure.plane
        # The view stays close on the data until the points are about to need more room.
        view, tips = self.params.view, self.figure.arrow.scale * vectors
        close = (tips[0], spread[0]) if view == "points" else (tips, feet(points, u))
        self.zoom = Zoom(self.plane, points, *close)
        self.ruler = parts.Ruler(self.plane, *resting, *resting / self.zoom.factor)
        self.readings = parts.Readings(self.figure, u, row, readings)
        self.measure = parts.Brace(
            self.plane, SHADOW, "shadow", self.theme.best, parts.BODY, aside=parts.ASIDE
        )

        swapping = f"leave-{view}" if norms[1] else "no-ruler"
        return [
            self.timed_beat("scores", 5, land=(0.1, 0.6), example=(0.6, 0.75)),
            self.timed_beat("scale", 6, self._scale_message(), widen=(0, 0.18), stretch=(0.2, 0.7)),
            self.timed_beat("swap", 5, swapping, widen=(0, 0.18), there=(0.18, 0.67)),
            self.timed_beat("agree", 4, back=(0.1, 0.65)),
        ]

    def _scale_message(self) -> str:
        first, last = self.norms.tolist()
        if first * last < 0:
            return "through-zero"
        change = "grow" if abs(last) > abs(first) else "shrink"
        return f"{self.params.view}-{change}" if last else "to-zero"

    def pose(self, now: Moment) -> None:
        figure = self.figure
        norm = parts.mix(self.norms[0], self.norms[1], now("scale.stretch"))
        swapped = now("swap.there") - now("agree.back")
        share = swapped if self.params.view == "points" else 1 - swapped
        view = parts.scaled_view(figure.markers.points, self.along, norm, self.held, share)
        score, example = norm * self.shadow, now("scores.example")

        self.zoom.look(now("scale.widen" if self.params.view == "points" else "swap.widen"))
        self.plane.show()
        # A zero vector has no ruler, so it fades on the way there.
        self.ruler.show(
            *view.ruler, opacity=parts.ease(4 * length(view.ruler.vector) / self.shortest)
        )
        landed = now.linear("scores.land")
        self.readings.show(norm * self.along, view.places, score, landed=landed, example=example)
        self.measure.show(self.along, np.zeros(2), self.shadow * self.along, opacity=example)
        self.legend.show()
        self.norm_readout.show(n=abs(norm))
        self.vector_readout.show(v=norm * self.along)
        shadow = -self.shadow if norm < 0 else self.shadow
        self.working.show(opacity=example, n=abs(norm), shadow=shadow, s=score)
