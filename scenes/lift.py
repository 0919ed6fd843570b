from perceptron_scenes.figures.lift import Sheet
from perceptron_viz.drawing.layout import Column
from perceptron_viz.drawing.lens import raised
from perceptron_viz.drawing.motion import mix
from perceptron_viz.options.model import option
from perceptron_viz.options.scene import LineParams, classes_option
from perceptron_viz.parts.floor import Floor
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.probabilities import tilted_bias
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment
from perceptron_viz.words.numbers import number
from perceptron_viz.words.symbols import B, V

ASIDE = 20
"""Degrees from square on at which the camera sees the cutting plane's upper face."""


class LiftParams(LineParams):
    bias_to: float | None = option(
        None, "The bias that the plane tilts to.  [default: one that suits the data]", "B"
    )
    azimuth: float | None = option(
        None,
        "Where the camera stands: at 0 the vector points right.  [default: a little to one side]",
        "DEGREES",
        ge=-180,
        le=180,
    )
    tilt: float = option(75, "How far the camera tilts from above.", "DEGREES", ge=20, le=85)
    classes: bool = classes_option()


class Lift(Storyboard):
    """With the data raised to height 1, the bias is just one more weight."""

    params: LiftParams
    default_data = "gap"
    default_line = ((1, 1), -1.2)
    telling = "cut"

    def build(self) -> list[Beat]:
        stage, data, params, (v, b) = self.stage, self.data, self.params, self.line
        self.slid = tilted_bias(data.X, v, b) if params.bias_to is None else params.bias_to
        biases = [b, 0.0, self.slid]
        self.legend = Legend(stage, data)
        self.vector_readout = Formula(stage, "v = vector(({v}))", tag="vector", v=[v])
        self.bias_readout = Formula(stage, "b = bias({k})", tag="bias", k=biases)
        self.rule = Formula(stage, "ruler(s) = v dot x + b")
        self.joined = Formula(stage, "ruler(s) = (v, b) dot (x, 1)")
        readouts = Column(self.vector_readout, self.bias_readout)
        box = stage.lay_out(Column(self.legend, readouts, gap=0.25), Column(self.rule, self.joined))
        self.floor = Floor(stage, box, data, v, biases)
        self.plane = self.floor.flat.plane
        azimuth = (ASIDE if b > 0 else -ASIDE) if params.azimuth is None else params.azimuth
        self.sheet = Sheet(self.floor, box, biases, azimuth, params.tilt)

        opening = (
            f"The bias {B} is what holds the boundary away from the origin."
            if b
            else f"With {B} = 0 the boundary must pass through the origin."
        )
        return [
            Beat("boundary", 4.5, opening),
            Beat(
                "rise",
                6,
                "Give every point a third entry, 1: the data rises as one sheet.",
            ),
            Beat("vector", 5, f"Give {V} a third entry, {B}: the score is now one dot product."),
            Beat(
                "cut",
                6,
                f"Normal to ({V}, {B}), a plane through the origin cuts the sheet in the boundary.",
            ),
            Beat(
                "upright", 5, f"At {B} = 0 that plane is upright, and cuts right over the origin."
            ),
            Beat(
                "tilt",
                4.5,
                f"Changing {B} to {number(self.slid)} tilts the plane, and moves the cut.",
            ),
        ]

    def pose(self, now: Moment) -> None:
        floor, sheet, view = self.floor, self.sheet, self.sheet.view
        b = mix(self.line.bias, 0, now("upright", 0.1, 0.7))
        b = mix(b, self.slid, now("tilt", 0.1, 0.75))
        arrived, risen = now("rise", 0, 0.1), now("rise", 0.55, 0.9)
        joined, met = now.since("vector"), now("cut", 0.5, 0.7)
        sheet.look(now("rise", 0.1, 0.55), risen, b)
        floor.show(view, arrived)
        floor.show_boundary(view, b, arrived, now("boundary", 0.15, 0.45) - now("rise", 0.4, 0.55))
        floor.show_arrow(view, 1 - now("vector", 0.2, 0.3))
        sheet.show_origin(risen)
        sheet.show(risen, b, opacity=now("rise", 0.55, 0.75), tint=met)
        sheet.show_cut(b, risen, 0.4 * now("rise", 0.4, 0.55) + 0.6 * met)
        sheet.show_normal(b, now("vector", 0.3, 0.7), joined)
        sheet.show_blade(b, now("cut", 0.1, 0.6))
        markers, trails = floor.flat.markers, now.until("vector")
        places = raised(markers.points, risen)
        floor.show_ghosts(view, floor.rows, 0.45 * trails * (risen > 0))
        floor.show_stems(view, places, trails)
        view.markers(markers, places, only=floor.rows)
        self.legend.show()
        self.vector_readout.show()
        self.bias_readout.show(k=b)
        self.rule.show()
        self.joined.show(opacity=now("vector", 0.55, 0.7))
