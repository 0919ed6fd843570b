from functools import cached_property

import numpy as np

from perceptron_core.activations import sigmoid
from perceptron_core.geometry import feet, scores
from perceptron_core.types import Array, Line
from perceptron_scenes.figures.sigmoid import Ramp
from perceptron_viz.drawing.layout import Column
from perceptron_viz.drawing.lens import raised
from perceptron_viz.drawing.marks import DASH, THIN, Rank
from perceptron_viz.drawing.motion import mix, mix_each, stagger
from perceptron_viz.options.model import option
from perceptron_viz.options.scene import LineParams, classes_option
from perceptron_viz.parts.floor import Floor
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.probabilities import clear_landing, slid_bias, spanning
from perceptron_viz.parts.view3d import GUIDES
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment
from perceptron_viz.words.numbers import number
from perceptron_viz.words.symbols import B, S, V, X, class_words

LEAST_SPREAD = 4


class SigmoidParams(LineParams):
    bias_to: float | None = option(
        None, "The bias to slide to, and back from.  [default: one that suits the data]", "B"
    )
    azimuth: float = option(
        -12, "Where the camera stands: at 0 the vector points right.", "DEGREES", ge=-180, le=180
    )
    tilt: float = option(64, "How far the camera tilts from above.", "DEGREES", ge=20, le=85)
    classes: bool = classes_option()


class Sigmoid(Storyboard):
    """The sigmoid stands on the ruler, and every point lands on it at its probability."""

    params: SigmoidParams
    default_data = "clouds"
    default_line = ((2, 2 / 3), 2.8)
    default_method = "logistic"
    telling = "boundary"

    @cached_property
    def line(self) -> Line:
        """A fitted line that nobody asked for is lengthened if the curve would look straight."""
        line, params = super().line, self.params
        bends = np.ptp(scores(self.data.X, *line)) >= LEAST_SPREAD
        asked = params.vector is not None or params.bias is not None
        return line if asked or bends else spanning(self.data.X, line)

    def build(self) -> list[Beat]:
        stage, data, params, (v, b) = self.stage, self.data, self.params, self.line
        points = data.X[data.shown]
        self.slid = slid_bias(data.X, v, b) if params.bias_to is None else params.bias_to
        self.example = clear_landing(points, v, b)
        s = float(scores(points[self.example], v, b))
        self.legend = Legend(stage, data)
        self.rule = Formula(stage, "ruler(s) = v dot x + b")
        self.bias_readout = Formula(stage, "b = bias({k})", tag="bias", k=[b, self.slid])
        self.law = Formula(stage, "output(g(s)) = 1 / (1 + e^(-s))")
        self.score = Formula(stage, "s = {s}", self.theme.ruler, tag="score", s=s)
        self.output = Formula(
            stage, "g(s) = {p:.3f}", self.theme.output, tag="output", p=sigmoid(s)
        )
        readouts = Column(self.rule, self.bias_readout)
        box = stage.lay_out(Column(self.legend, readouts, gap=0.25), self.law)
        self.floor = floor = Floor(stage, box, data, v, [b, self.slid])
        self.plane = floor.flat.plane
        self.ramp = Ramp(floor, box, b, params.azimuth, params.tilt)

        which = class_words(data.classes[1]) if data.classes else "the positive class"
        result = f"This point scores {number(s)}, and lands at {number(float(sigmoid(s)), 3)}."
        return [
            Beat("ruler", 4.5, f"The ruler gives every point a score, {S} = {V} · {X} + {B}."),
            Beat("tilt", 4.5, "Tilt the plane, and let height stand for the output."),
            Beat(
                "curve",
                5,
                "The sigmoid stands on the ruler, and squeezes scores between 0 and 1.",
            ),
            Beat("point", 5, result),
            Beat("feet", 4, "Every point is carried to its foot on the ruler."),
            Beat("land", 5, f"Each rises to the curve: its height is the probability of {which}."),
            Beat("bias", 4.5, f"Changing {B} slides the curve, and the points ride up or down."),
            Beat("back", 4, f"The points stay over their feet as {B} returns to {number(b)}."),
            Beat("surface", 6, "Only the score matters, so the curve extends into a surface."),
            Beat("boundary", 4.5, "The boundary lies under the line where the output is 0.5."),
        ]

    def pose(self, now: Moment) -> None:
        floor, ramp, view = self.floor, self.ramp, self.ramp.view
        b = mix(self.line.bias, self.slid, now("bias", 0.1, 0.8) - now("back", 0.05, 0.85))
        arrived, spread = now("tilt", 0, 0.15), now("surface", 0.3, 0.9)
        ramp.look(now("tilt", 0.15, 0.9), now("surface", 0.05, 0.7), b, spread)
        cleared = 1 - now("surface", 0.05, 0.25)
        floor.show(view, arrived)
        ramp.show_ruler(b, arrived, now("ruler", 0.1, 0.35) - 0.3 * spread, cleared)
        dimmed = 0.55 * (now.since("curve") - now.since("boundary"))
        floor.show_boundary(view, b, arrived, now("ruler", 0.4, 0.65) - dimmed)
        ramp.show_arrow()
        ramp.show_post(spread, grown=now("tilt", 0.6, 0.95), levels=cleared)
        ramp.show_curve(b, reach=now("curve", 0.1, 0.8), curtain=cleared)
        ramp.show_surface(b, spread)
        ramp.show_half(b, now("boundary", 0.1, 0.6))
        self._show_points(now, b, spread)
        self.legend.show()
        self.rule.show()
        self.bias_readout.show(k=b)
        self.law.show(opacity=now.since("curve"))

    def _show_points(self, now: Moment, b: float, spread: float) -> None:
        floor, view, v = self.floor, self.ramp.view, self.line.vector
        markers, drops = floor.flat.markers, floor.flat.drops
        points, order = markers.points, scores(markers.points, v)
        carried = stagger(now.linear("feet", 0.1, 0.85), order)
        risen = stagger(now.linear("land", 0.1, 0.8), order)
        carried[self.example], risen[self.example] = (
            now("point", 0.15, 0.4),
            now("point", 0.5, 0.75),
        )
        under = mix_each(points, feet(points, v), carried * (1 - spread))
        places = raised(under, risen * sigmoid(order + b))
        low = view.layer((0, 0), GUIDES)
        trails = now.since("feet") * (1 - now("land", 0.5, 0.9))
        drops.show(under, opacity=0.7 * trails, only=floor.rows, on=view, layer=low)
        floor.show_ghosts(view, carried > 0, 0.4 - 0.1 * spread)
        floor.show_stems(view, places)
        focus = now.during("point") * floor.rows[self.example]
        view.markers(markers, places, only=floor.rows, opacity=1 - 0.6 * focus)
        if focus:
            with self.stage.faded(focus):
                alone = np.arange(len(points)) == self.example
                view.markers(markers, places, only=alone, tag="example")
                self._follow_example(now, points[self.example], places[self.example])

    def _follow_example(self, now: Moment, start: Array, place: Array) -> None:
        view, ink = self.ramp.view, self.theme.ink
        path = [raised(start, 0), raised(place[:2], 0), place]
        view.lines(np.stack([path[:2], path[1:]]), ink, THIN, DASH, tag="example path")
        self.ramp.ring(place)
        view.callout(self.score, path[1], (0, -1), gap=0.5, opacity=now("point", 0.38, 0.48))
        shown = now("point", 0.72, 0.82)
        view.callout(self.output, place, (-1, 0.6), gap=0.25, opacity=shown, rank=Rank.LABEL - 1)
