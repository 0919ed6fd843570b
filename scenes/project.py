import numpy as np

from perceptron_core.geometry import feet, length, perpendicular, scores
from perceptron_core.turning import clear_example
from perceptron_scenes.figures.project import Chain
from perceptron_viz.drawing.layout import Column
from perceptron_viz.drawing.marks import DASH, THIN, Layer, Rank
from perceptron_viz.drawing.motion import mix_each, stagger
from perceptron_viz.options.scene import VectorParams, classes_option
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.projection import Projection
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment
from perceptron_viz.words.numbers import number, pair, plural
from perceptron_viz.words.symbols import V, X


def _factor(name: str, value: float) -> str:
    """A formula's field that follows an operator, in brackets if it is negative."""
    return f"({{{name}}})" if value < 0 else f"{{{name}}}"


class ProjectParams(VectorParams):
    classes: bool = classes_option()


class Project(Storyboard):
    """A vector turns every point into one number: its place on a ruler."""

    params: ProjectParams
    telling = "drops"

    def build(self) -> list[Beat]:
        stage, data, v = self.stage, self.data, self.line.vector
        points = data.X[data.shown]
        self.example = x = points[clear_example(points, v)]
        score = float(scores(x, v))
        self.legend = Legend(stage, data)
        self.vector_readout = Formula(stage, "v = vector(({v}))", tag="vector", v=[v])
        self.point_readout = Formula(stage, "x = ({x})", tag="point", x=[x])
        # The factors are written rounded, so their sum may miss the score in its last digit.
        is_exact = number(float(scores(x.round(2), v.round(2)))) == number(score)
        x1, v2, x2 = map(_factor, ("x1", "v2", "x2"), (x[0], v[1], x[1]))
        self.working = Formula(
            stage,
            rf"v dot x &= vector({{v1}}) times {x1} \ "
            rf'&quad class("normal", +) med vector({v2}) times {x2} \ &'
            + ("= ruler({s})" if is_exact else "approx ruler({s})"),
            tag="working",
            **{"v1": v[0], "v2": v[1], "x1": x[0], "x2": x[1], "s": score},
        )
        self.reading = Formula(stage, "{s}", self.theme.ruler, tag="reading", s=score)
        readouts = Column(self.vector_readout, self.point_readout)
        box = stage.lay_out(Column(self.legend, readouts, gap=0.25), self.working)
        self.figure = Projection(stage, box, data, v)
        self.plane = self.figure.plane

        beats = [
            Beat("vector", 3.5, self._vector_caption()),
            Beat("ruler", 4, self._ruler_caption()),
            Beat("drops", 4.5, "Each point drops onto the ruler at a right angle."),
            Beat(
                "slide", 5.5, f"Where it lands is its score, {V} · {X}: one number in place of two."
            ),
            Beat(
                "score", 5.5, f"Multiply entry by entry and add: this point scores {number(score)}."
            ),
        ]
        if self.params.vector == "mean":
            self.chain = Chain(self.plane, data, self.figure.arrow.scale)
            share = f"1/{number(len(data.X))}"
            caption = f"Take {share} of each of the {plural(len(data.X), 'point')}, tip to tail."
            beats.insert(0, Beat("sum", 5, caption))
        return beats

    def _vector_caption(self) -> str:
        asked, v = self.params.vector, pair(self.line.vector)
        if asked == "mean":
            return f"That sum is the mean of the points, {V} = {v}."
        if asked == "pca":
            return f"Take the direction in which the points spread most, {V} = {v}."
        if isinstance(asked, str) and asked.startswith("point:"):
            return f"Any point can be the vector: point {asked[6:]} gives {V} = {v}."
        if not self.line.vector.all():
            return f"Along an axis, {V} = {v} sees only one of the two features."
        return f"Pick a vector, {V} = {v}."

    def _ruler_caption(self) -> str:
        norm = length(self.line.vector)
        if number(norm) == number(1.0):
            return f"Lay a ruler through the origin, along {V}."
        return f"Lay a ruler along {V}. Its unit is 1/‖{V}‖, which is {number(1 / norm)} long."

    def pose(self, now: Moment) -> None:
        figure, v = self.figure, self.line.vector
        markers = figure.markers
        self.plane.show()
        self.legend.show()
        if "sum" in now:
            self.chain.show(now.linear("sum", 0.1, 0.85), opacity=1 - now("vector", 0.5, 0.9))
        figure.arrow.show(v * now("vector", 0.1, 0.5))
        self.vector_readout.show(opacity=now("vector", 0.3, 0.5))
        figure.ruler.show(v, reach=now("ruler", 0.1, 0.5), ticks=now("ruler", 0.45, 0.7))

        ends, order = feet(markers.points, v), scores(markers.points, v)
        dropped = mix_each(markers.points, ends, stagger(now.linear("drops", 0.1, 0.75), order))
        slid = mix_each(markers.points, ends, stagger(now.linear("slide", 0.1, 0.75), order))
        focus = now.since("score")
        figure.drops.show(dropped, opacity=1 - 0.65 * focus)
        markers.ghosts(now("slide", 0, 0.1))
        markers.show(slid, size=1 - 0.15 * now("slide", 0.1, 0.75))
        with self.stage.faded(focus):
            self._work_example(now)

    def _work_example(self, now: Moment) -> None:
        x, v, ink = self.example, self.line.vector, self.theme.ink
        foot = feet(x, v)
        self.figure.markers.ring([x, foot], ink)
        self.plane.lines([x, foot], ink, THIN, DASH, layer=Layer.LINE, tag="example drop")
        self.point_readout.show()
        self.working.show(opacity=now("score", 0.25, 0.4))
        away = np.sign((foot - x) @ perpendicular(v) or 1) * perpendicular(v)
        shown = now("score", 0.45, 0.6)
        self.plane.callout(self.reading, foot, away, opacity=shown, rank=Rank.LABEL + 1)
