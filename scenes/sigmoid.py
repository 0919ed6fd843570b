from functools import cached_property

from perceptron_core.types import Line
from perceptron_scenes.figures.sigmoid import Ramp, RisingPoints, bending, spare_floor
from perceptron_viz import kit, parts
from perceptron_viz.options.scene import classes_option


class SigmoidParams(kit.LineParams):
    bias_to: float | None = kit.option(
        None, "The bias to slide to, and back from.  [default: one that suits the data]", "B"
    )
    azimuth: float = kit.option(
        -12, "Where the camera stands: at 0 the vector points right.", "DEGREES", ge=-180, le=180
    )
    tilt: float = kit.option(64, "How far the camera tilts from above.", "DEGREES", ge=20, le=85)
    classes: bool = classes_option()


class Sigmoid(kit.Storyboard):
    """The sigmoid stands on the ruler, and every point lands on it at its probability."""

    params: SigmoidParams
    default_data = "clouds"
    default_line = ((2, 2 / 3), 2.8)
    default_method = "logistic"
    telling = "boundary"

    @cached_property
    def line(self) -> Line:
        asked = self.params.vector is not None or self.params.bias is not None
        return super().line if asked else bending(self.data.X, super().line)

    def build(self) -> list[kit.Beat]:
        stage, data, params, (v, b) = self.stage, self.data, self.params, self.line
        slid = parts.slid_bias(parts.near_points(stage, data), v, b)
        self.biases = [b, slid if params.bias_to is None else params.bias_to]
        self.floor = floor = parts.Floor(stage, data, v, self.biases, spare_floor(params.azimuth))
        self.ramp = ramp = Ramp(floor, self.biases, params.azimuth, params.tilt)
        self.points = points = RisingPoints(ramp, data, b)
        self.know(vector=v, bias=b, score=points.score, output=points.output)
        self.rule = kit.Equation(stage, "ruler(@score) = @vector dot @input + @bias", width=4)
        self.plane, self.panel = floor.flat.plane, kit.Panel(stage)
        self.panel.change("ruler.room", self.rule)
        self.panel.change("curve.room", points.law)
        self.panel.change("feet.clear")
        self.flat = kit.Camera(self.plane, self.panel, floor.flat.markers.points)
        self.flat.frame("ruler.room")
        self.eye = parts.Camera3D(ramp.view, self.panel, self.plane)
        self.eye.frame("tilt.camera", ramp.facing)
        self.eye.frame("land.face", ramp.square, ramp.wall)
        self.eye.frame("surface.camera", ramp.aside, ramp.surface)
        self.eye.orbit("boundary.orbit", 10)
        return [
            self.beat("question", "question" if len(points.pair) > 1 else "alone", line=1, pair=1),
            self.beat("ruler", room=1, ruler=1.3, scores=0.8),
            self.beat("tilt", clear=0.5, camera=2.4, back=(0.9, 2.9), axis=1),
            self.beat("curve", room=0.8, trace=2.6),
            self.beat("point", ring=0.8, carry=1.8, score=0.7, rise=1.8, output=0.4, work=1.2),
            self.beat("feet", clear=1.2, carry=2.4, erase=0.6),
            self.beat("land", face=1.8, rise=2.2, pair=0.6),
            self.beat("bias", "bias" if self.biases[1] != b else "same-bias", name=0.5, slide=2.5),
            self.beat("back", slide=2),
            self.beat("surface", clear=0.4, camera=2, spread=2.6),
            self.beat("boundary", rise=1.6, orbit=(0, 3), pair=0.5),
        ]

    def pose(self, now: kit.Moment) -> None:
        floor, ramp, points, view = self.floor, self.ramp, self.points, self.ramp.view
        b = parts.mix(self.biases[0], self.biases[1], now("bias.slide") - now("back.slide"))
        tilted, spread, guides = now("tilt.clear"), now("surface.spread"), 1 - now("surface.clear")
        self.flat.look(now)
        self.eye.look(now)
        view.look(view.framing, *ramp.walls(b, spread))
        with self.stage.faded(1 - now("land.face") + now("surface.camera")):
            floor.show(view, tilted)
            floor.show_boundary(view, b, tilted, now("question.line"))
        floor.flat.boundary.tint(floor.vector, b, now("question.line") - tilted)
        floor.show_arrow(view, now("ruler.room") - tilted)
        points.names.show(opacity=now.until("ruler"))
        ramp.show_ruler(b, now("ruler.ruler"), now("tilt.back"), guides)
        ramp.show_post(now("tilt.axis"), guides)
        ramp.show_curve(b, now("curve.trace"), guides)
        ramp.show_middle(b, now("bias.name") * guides)
        ramp.show_surface(b, spread)
        ramp.show_half(b, now("boundary.rise"))

        carried = now("point.carry"), now.linear("feet.carry")
        places = points.places(b, carried, (now("point.rise"), now.linear("land.rise")), spread)
        paired, alone = now("question.pair") - tilted, now("point.ring") - now("feet.clear")
        trails, stems = now("feet.clear") - now("feet.erase"), now.since("land") * guides
        points.show(places, trails=trails, stems=stems, focus=alone + 0.6 * paired)
        points.show_example(places, alone, now("point.score"), now("point.output"))
        points.show_pair(places, paired, (*now.swap("ruler.scores"), 0))
        answered = now("land.pair") - now("bias.name") + now("boundary.pair")
        points.show_pair(places, answered, (0, 0, 1))
        self.panel.show(self.rule)
        self.panel.show(points.law, 1 + now.linear("point.work"))
