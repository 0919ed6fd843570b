import numpy as np
from pydantic import field_validator

from perceptron_core.geometry import feet, length, scores, unit
from perceptron_scenes.figures.norm import Zoom, modest_growth
from perceptron_viz.drawing.layout import Column
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import BODY, LARGE
from perceptron_viz.options.model import option
from perceptron_viz.options.scene import Pair, VectorParams, classes_option
from perceptron_viz.options.sliding import ViewName, view_option
from perceptron_viz.options.vector import LARGEST_ENTRY
from perceptron_viz.parts.brace import Brace
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.projection import Projection
from perceptron_viz.parts.readings import ASIDE, Readings, example_row
from perceptron_viz.parts.ruler import Ruler
from perceptron_viz.parts.ruler_views import held_norm, scaled_view
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment
from perceptron_viz.words.numbers import number
from perceptron_viz.words.symbols import V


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
        if lengths is not None:
            if lengths[0] == lengths[1]:
                raise ValueError("give two different lengths, such as 1,2")
            if not all(1 / LARGEST_ENTRY <= abs(end) <= LARGEST_ENTRY for end in lengths if end):
                raise ValueError(
                    f"use 0, or a size from {1 / LARGEST_ENTRY:g} to {LARGEST_ENTRY:g}"
                )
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
        self.held = held_norm(*norms)
        self.shortest = float(np.abs(norms[norms != 0]).min())
        vectors = np.outer(norms, u)
        row = example_row(points, u)
        self.shadow = float(scores(points[row], u))
        readings = self.shadow * norms

        self.legend = Legend(stage, data)
        self.norm_readout = Formula(
            stage, "norm(v) = vector({n})", size=LARGE, tag="norm", n=np.abs(norms)
        )
        self.vector_readout = Formula(stage, "v = vector(({v}))", tag="vector", v=vectors)
        self.working = Formula(
            stage,
            r's &= norm(v) times best("shadow") \ '
            r"&= vector({n}) times best({shadow}) \ &= ruler({s})",
            tag="working",
            **{"n": np.abs(norms), "shadow": self.shadow * np.where(norms < 0, -1, 1)},
            s=readings,
        )
        readouts = Column(self.legend, self.norm_readout, self.vector_readout, gap=0.22)
        box = stage.lay_out(readouts, self.working)
        spread = [scaled_view(points, u, norm, self.held, 0).places for norm in norms]
        resting = np.array([*vectors, self.held * u])
        self.figure = Projection(stage, box, data, resting, spread)
        self.plane = self.figure.plane
        # The view stays close on the data until the points are about to need more room.
        self.spreading = "scale" if self.params.view == "points" else "swap"
        tips = self.figure.arrow.scale * vectors
        if self.params.view == "points":
            self.zoom = Zoom(self.plane, points, tips[0], spread[0])
        else:
            self.zoom = Zoom(self.plane, points, tips, feet(points, u))
        self.ruler = Ruler(self.plane, *resting, *resting / self.zoom.factor)
        self.readings = Readings(self.figure, u, row, readings)
        self.measure = Brace(self.plane, '"shadow"', "shadow", self.theme.best, BODY, aside=ASIDE)

        kept, scaled = ("points", "ruler") if self.params.view == "points" else ("ruler", "points")
        swap = f"Or leave the {kept}, and rescale the {scaled}: no reading changes."
        if norms[1] == 0:
            swap = "A zero vector has no ruler of its own, and every point scores 0."
        return [
            Beat("scores", 5, f"A score is the length of {V} times the point’s shadow."),
            Beat("scale", 6, self._scale_caption()),
            Beat("swap", 5, swap),
            Beat("agree", 4, f"The two views agree: this point reads {number(readings[1])}."),
        ]

    def _scale_caption(self) -> str:
        first, last = self.norms.tolist()
        if min(first, last) < 0 < max(first, last):
            return f"As {V} shrinks through zero and turns round, every score changes sign."
        if last == 0:
            return f"As {V} shrinks to nothing, every score goes to 0."
        grows = abs(last) > abs(first)
        effect = {
            "points": "the points spread out" if grows else "the points close up",
            "ruler": f"the ticks {'crowd' if grows else 'spread'} and the points stay",
        }[self.params.view]
        change = f"from {number(abs(first))} to {number(abs(last))}"
        return f"As ‖{V}‖ {'grows' if grows else 'shrinks'} {change}, {effect}."

    def pose(self, now: Moment) -> None:
        figure = self.figure
        norm = mix(self.norms[0], self.norms[1], now("scale", 0.2, 0.7))
        swapped = now("swap", 0.18, 0.67) - now("agree", 0.1, 0.65)
        share = swapped if self.params.view == "points" else 1 - swapped
        view = scaled_view(figure.markers.points, self.along, norm, self.held, share)
        score, example = norm * self.shadow, now("scores", 0.6, 0.75)

        self.zoom.look(now(self.spreading, 0, 0.18))
        self.plane.show()
        # A zero vector has no ruler, so it fades on the way there.
        self.ruler.show(*view.ruler, opacity=ease(4 * length(view.ruler.vector) / self.shortest))
        landed = now.linear("scores", 0.1, 0.6)
        self.readings.show(norm * self.along, view.places, score, landed=landed, example=example)
        self.measure.show(self.along, np.zeros(2), self.shadow * self.along, opacity=example)
        self.legend.show()
        self.norm_readout.show(n=abs(norm))
        self.vector_readout.show(v=norm * self.along)
        shadow = -self.shadow if norm < 0 else self.shadow
        self.working.show(opacity=example, n=abs(norm), shadow=shadow, s=score)
