from functools import cached_property

import numpy as np

from perceptron_core.activations import sigmoid
from perceptron_core.geometry import scores
from perceptron_core.types import Line
from perceptron_scenes.figures.sigmoid.points import RisingPoints
from perceptron_scenes.figures.sigmoid.ramp import Ramp
from perceptron_viz import parts
from perceptron_viz.kit import Beat, Formula, Legend, LineParams, Moment, Storyboard, option
from perceptron_viz.options.scene import classes_option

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
        return line if asked or bends else parts.spanning(self.data.X, line)

    def build(self) -> list[Beat]:
        stage, data, params, (v, b) = self.stage, self.data, self.params, self.line
        self.new_bias = parts.slid_bias(data.X, v, b) if params.bias_to is None else params.bias_to
        self.legend = Legend(stage, data)
        self.rule = Formula(stage, "ruler(@score) = @vector dot @input + @bias")
        self.bias_readout = parts.bias_readout(stage, [b, self.new_bias])
        self.law = Formula(stage, "output(@activation (@score)) = 1 / (1 + e^(-@score))")
        readouts = parts.Column(self.rule, self.bias_readout)
        box = stage.lay_out(parts.Column(self.legend, readouts, gap=0.25), self.law)
        self.floor = parts.Floor(stage, box, data, v, [b, self.new_bias])
        self.plane = self.floor.flat.plane
        self.ramp = Ramp(self.floor, box, b, params.azimuth, params.tilt)
        self.points = RisingPoints(self.floor, self.ramp.view, b)

        score = self.points.score
        self.know(vector=v, bias=b, score=score, output=parts.number(float(sigmoid(score)), 3))
        landing = "land" if data.classes else "land-without-classes"
        return [
            self.timed_beat("ruler", 4.5, ruler=(0.1, 0.35), boundary=(0.4, 0.65)),
            self.timed_beat("tilt", 4.5, floor=(0, 0.15), camera=(0.15, 0.9), axis=(0.6, 0.95)),
            self.timed_beat("curve", 5, trace=(0.1, 0.8)),
            self.timed_beat(
                "point",
                5,
                carry=(0.15, 0.4),
                score=(0.4, 0.5),
                rise=(0.5, 0.75),
                output=(0.72, 0.82),
            ),
            self.timed_beat("feet", 4, carry=(0.1, 0.85)),
            self.timed_beat("land", 5, landing, rise=(0.1, 0.8), clear=(0.5, 0.9)),
            self.timed_beat("bias", 4.5, slide=(0.1, 0.8)),
            self.timed_beat("back", 4, slide=(0.05, 0.85)),
            self.timed_beat(
                "surface", 6, clear=(0.05, 0.25), camera=(0.05, 0.7), spread=(0.3, 0.9)
            ),
            self.timed_beat("boundary", 4.5, rise=(0.1, 0.6)),
        ]

    def pose(self, now: Moment) -> None:
        floor, ramp, points, view = self.floor, self.ramp, self.points, self.ramp.view
        b = parts.mix(self.line.bias, self.new_bias, now("bias.slide") - now("back.slide"))
        arrived, spread, guides = now("tilt.floor"), now("surface.spread"), 1 - now("surface.clear")
        ramp.look(now("tilt.camera"), now("surface.camera"), b, spread)
        floor.show(view, arrived)
        with self.stage.faded(now("ruler.ruler") - 0.3 * spread):
            ramp.show_ruler(b, arrived, guides)
        dimmed = 0.55 * (now.since("curve") - now.since("boundary"))
        floor.show_boundary(view, b, arrived, now("ruler.boundary") - dimmed)
        ramp.show_arrow()
        ramp.show_post(spread, grown=now("tilt.axis"), levels=guides)
        ramp.show_curve(b, reach=now("curve.trace"), curtain=guides)
        ramp.show_surface(b, spread)
        ramp.show_half(b, now("boundary.rise"))

        carried = points.in_turn(now.linear("feet.carry"), now("point.carry"))
        risen = points.in_turn(now.linear("land.rise"), now("point.rise"))
        places, focus = points.places(b, carried * (1 - spread), risen), now.during("point")
        floor.show_ghosts(view, carried > 0, 0.4 - 0.1 * spread)
        points.show(places, trails=0.7 * now.since("feet") * (1 - now("land.clear")), focus=focus)
        points.show_example(places, focus, score=now("point.score"), output=now("point.output"))

        self.legend.show()
        self.rule.show()
        self.bias_readout.show(b=b)
        self.law.show(opacity=now.since("curve"))
