from functools import cached_property

from perceptron_core.types import Line
from perceptron_scenes.figures.sigmoid import RisingPoints, Staging
from perceptron_viz import kit, parts
from perceptron_viz.options.scene import classes_option


class SigmoidParams(kit.LineParams):
    bias_to: float | None = kit.option(
        None, "The bias to slide to, and back from.  [default: one that suits the data]", "B"
    )
    azimuth: float = kit.option(
        -10, "Where the camera stands: at 0 the vector points right.", "DEGREES", ge=-180, le=180
    )
    tilt: float = kit.option(67, "How far the camera tilts from above.", "DEGREES", ge=20, le=85)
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
        """A line that nobody asked for is scaled so that the curve looks like an S."""
        line = super().line
        asked = self.params.vector is not None or self.params.bias is not None
        return line if asked or self.on_default_data else parts.bending(self.data.X, line, 10, 14)

    def build(self) -> list[kit.Beat]:
        stage, data, params, (v, b) = self.stage, self.data, self.params, self.line
        self.staging = staging = Staging(stage, data, self.line, params.azimuth, params.tilt)
        self.floor, self.ramp = floor, ramp = staging.floor, staging.ramp
        self.points = points = RisingPoints(ramp, data, b, params.bias_to)
        self.know(vector=v, bias=b, score=points.score, output=points.output)
        self.rule = kit.Equation(stage, "ruler(@score) = @vector dot @input + @bias", size=0.54)
        self.plane, self.panel = floor.flat.plane, kit.Panel(stage)
        self.panel.change("ruler.room", self.rule, over=True)
        self.panel.change("tilt.camera", *[points.law] * (stage.shape != "wide"), over=True)
        self.panel.change("feet.carry")
        self.flat = kit.Camera(self.plane, self.panel)
        self.eye = parts.Camera3D(ramp.view, self.panel, self.plane)
        self.eye.frame("tilt.camera", staging.facing, ramp.wall, floor.outline)
        self.eye.frame("surface.camera", staging.aside, ramp.wall, ramp.surface)
        self.eye.frame("boundary.press", self.plane)
        slides = "flips" if points.flips else "bias" if points.new_bias != b else "same-bias"
        return [
            self.beat("question", "question" if len(points.pair) > 1 else "alone", line=1, pair=1),
            self.beat("ruler", room=1, ruler=1, drop=1, scores=0.5),
            self.beat("tilt", clear=0.5, camera=2.2, back=(1.2, 2.9), numbers=0.3, axis=0.8),
            self.beat("curve", write=0.6, trace=3),
            self.beat("point", ring=0.5, carry=1.2, score=0.5, rise=1.4, work=1, output=0.8),
            self.beat("feet", hold=1.2, clear=0.4, carry=1.8),
            self.beat("land", rise=2, pair=0.5),
            self.beat("bias", slides, name=0.5, slide=2.2),
            self.beat("back", hold=1.6, slide=1.2, name=0.4),
            self.beat("surface", clear=0.4, camera=2.4, spread=(0.8, 4.4)),
            self.beat("boundary", half=1.4, clear=0.6, press=2.8, flat=0.8),
        ]

    def pose(self, now: kit.Moment) -> None:
        floor, ramp, points, staging = self.floor, self.ramp, self.points, self.staging
        view, faded, flat = ramp.view, self.stage.faded, now("boundary.flat")
        b = parts.mix(self.line.bias, points.new_bias, now("bias.slide") - now("back.slide"))
        tilted, spread, guides = now("tilt.clear"), now("surface.spread"), 1 - now("surface.clear")
        pressed, sliding = now("boundary.press"), now("bias.name") - now("back.name")
        self.flat.look(now)
        self.eye.look(now)
        ramp.shape(b, spread=spread, risen=1 - pressed)
        floor.show(view, tilted - flat)
        floor.show_boundary(view, b, tilted - flat, now("question.line") * guides + flat)
        floor.flat.boundary.tint(floor.vector, b, now("question.line") - tilted)
        floor.show_arrow(view, now("ruler.room") - now("point.ring") + flat)
        points.names.show(opacity=now.until("ruler"))
        with faded(guides):
            numbers = 1 - tilted + now("tilt.numbers") - sliding
            ramp.show_ruler(now("ruler.ruler"), ramp.back * now("tilt.back"), numbers)
            staging.show_middle(b, now("land.pair"))
        with faded(1 - now("boundary.clear")):
            ramp.show_post(now("tilt.axis"))
            ramp.show_curve(now("curve.trace"), guides)
        with faded(1 - flat):
            ramp.show_surface()
        ramp.show_tint(flat)
        staging.show_half(b, now("boundary.half"), flat)
        with faded(1 - now("point.ring")):
            staging.show_limits(now("curve.trace"))

        carried = now("point.carry"), now.linear("feet.carry")
        places = points.places(carried, (now("point.rise"), now.linear("land.rise")), spread)
        paired, alone = now("question.pair") - tilted, now("point.ring") - now("feet.clear")
        points.show(places, left=now("feet.clear") * guides, focus=alone + 0.6 * paired)
        with faded(now("question.pair")):
            points.show_rings(places)
        with faded(paired):
            points.show_drops(now("ruler.drop"))
        with faded(alone):
            points.show_example(places)
        with faded(sliding):
            points.show_shift(b)
        shown, read = (paired + now("point.score"), paired + now("land.pair")), now("point.output")
        values = now("ruler.scores") * parts.clamp(1 - 2 * read), parts.clamp(2 * read - 1)
        points.show_tags(places, shown, now("tilt.camera") - pressed, spread, values)
        self.panel.show(self.rule)
        with faded(now("curve.write") - now("feet.clear")):
            points.law.show(1 + now.linear("point.work"), at=ramp.heading(0.235, 0.76))
