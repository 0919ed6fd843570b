from perceptron_scenes.figures.lift import Sheet, tilted_bias
from perceptron_viz import parts
from perceptron_viz.kit import Beat, Formula, Legend, LineParams, Moment, Storyboard, option
from perceptron_viz.options.scene import classes_option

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
        self.new_bias = tilted_bias(data.X, v, b) if params.bias_to is None else params.bias_to
        biases = [b, 0.0, self.new_bias]
        self.legend = Legend(stage, data)
        self.vector_readout = parts.vector_readout(stage, v)
        self.bias_readout = parts.bias_readout(stage, biases)
        self.rule = Formula(stage, "ruler(@score) = @vector dot @input + @bias")
        self.joined = Formula(stage, "ruler(@score) = (@vector, @bias) dot (@input, 1)")
        readouts = parts.Column(self.vector_readout, self.bias_readout)
        box = stage.lay_out(
            parts.Column(self.legend, readouts, gap=0.25), parts.Column(self.rule, self.joined)
        )
        self.floor = parts.Floor(stage, box, data, v, biases)
        self.plane = self.floor.flat.plane
        azimuth = (ASIDE if b > 0 else -ASIDE) if params.azimuth is None else params.azimuth
        self.sheet = Sheet(self.floor, box, biases, azimuth, params.tilt)

        self.know(vector=v, bias=b, new_bias=self.new_bias)
        return [
            self.timed_beat("boundary", 4.5, "boundary" if b else "no-bias", line=(0.15, 0.45)),
            self.timed_beat(
                "rise",
                6,
                floor=(0, 0.1),
                camera=(0.1, 0.55),
                line=(0.4, 0.55),
                sheet=(0.55, 0.75),
                lift=(0.55, 0.9),
            ),
            self.timed_beat("vector", 5, clear=(0.2, 0.3), entry=(0.3, 0.7), formula=(0.55, 0.7)),
            self.timed_beat("cut", 6, plane=(0.1, 0.6), meet=(0.5, 0.7)),
            self.timed_beat("upright", 5, turn=(0.1, 0.7)),
            self.timed_beat("tilt", 4.5, turn=(0.1, 0.75)),
        ]

    def pose(self, now: Moment) -> None:
        floor, sheet, view = self.floor, self.sheet, self.sheet.view
        b = parts.mix(
            parts.mix(self.line.bias, 0, now("upright.turn")), self.new_bias, now("tilt.turn")
        )
        arrived, risen, met = now("rise.floor"), now("rise.lift"), now("cut.meet")
        sheet.look(now("rise.camera"), risen, b)
        floor.show(view, arrived)
        floor.show_boundary(view, b, arrived, now("boundary.line") - now("rise.line"))
        floor.show_arrow(view, 1 - now("vector.clear"))
        sheet.show_origin(risen)
        sheet.show(risen, b, opacity=now("rise.sheet"), tint=met)
        sheet.show_cut(b, risen, 0.4 * now("rise.line") + 0.6 * met)
        sheet.show_normal(b, now("vector.entry"), now.since("vector"))
        sheet.show_cutting_plane(b, now("cut.plane"))
        markers, trails = floor.flat.markers, now.until("vector")
        places = parts.raised(markers.points, risen)
        floor.show_ghosts(view, floor.rows, 0.45 * trails * (risen > 0))
        floor.show_stems(view, places, trails)
        view.markers(markers, places, only=floor.rows)
        self.legend.show()
        self.vector_readout.show()
        self.bias_readout.show(b=b)
        self.rule.show()
        self.joined.show(opacity=now("vector.formula"))
