from perceptron_scenes.figures.lift import RULE, Entries, Sheet, tilted_bias
from perceptron_viz import kit, parts
from perceptron_viz.options.scene import classes_option


class LiftParams(kit.LineParams):
    bias_to: float | None = kit.option(
        None, "The bias that the plane tilts to.  [default: one that suits the data]", "B"
    )
    azimuth: float | None = kit.option(
        None,
        "Where the camera stands: at 0 the vector points right.  [default: a little to one side]",
        "DEGREES",
        ge=-180,
        le=180,
    )
    tilt: float = kit.option(76, "How far the camera tilts from above.", "DEGREES", ge=20, le=85)
    classes: bool = classes_option()


class Lift(kit.Storyboard):
    """With the data raised to height 1, the bias is just one more weight."""

    params: LiftParams
    default_data = "gap"
    default_line = ((1, 1), -1.2)
    telling = "cut"

    def build(self) -> list[kit.Beat]:
        stage, data, params, (v, b) = self.stage, self.data, self.params, self.line
        near = parts.near_points(stage, data)
        self.new_bias = tilted_bias(near, v, b) if params.bias_to is None else params.bias_to
        self.know(vector=v, bias=b, new_bias=self.new_bias)
        self.floor = floor = parts.Floor(stage, data, v, [b, 0, self.new_bias])
        self.sheet = sheet = Sheet(floor, b, self.new_bias, params.azimuth, params.tilt)
        self.plane, self.entries = floor.flat.plane, Entries(sheet, data, b, self.new_bias)
        self.rule = kit.Equation(stage, *RULE, width=stage.area.width, size=0.56, tag="rule")
        self.panel = kit.Panel(stage)
        self.panel.change("one.room", self.rule, over=True)
        self.panel.change("upright.camera")
        self.panel.change("back.camera", self.rule, over=True)
        self.flat = kit.Camera(self.plane, self.panel)
        self.eye = parts.Camera3D(sheet.view, self.panel, self.plane)
        self.eye.frame("rise.camera", sheet.facing, sheet.levels)
        self.eye.frame("vector.camera", None, *sheet.holding(b))
        self.eye.frame("upright.camera", None, *sheet.holding(b, 0, self.new_bias))
        self.eye.frame("back.camera", self.plane)
        seen = floor.crossing(b) is not None
        return [
            self.beat("boundary", "boundary" if b else "no-bias", line=1, slide=(1.4, 3.2)),
            self.beat("one", room=1, write=0.6, times=(2.6, 4)),
            self.beat("rise", clear=0.5, camera=2.2, name=0.5, lift=2.2),
            self.beat("vector", camera=1.2, entry=1.8, rewrite=1.6),
            self.beat("plane", zero=1, grow=2.2, name=0.4),
            self.beat("cut", "cut" if seen else "cut-unseen", one=1, meet=1.2, copy=1.5),
            self.beat("upright", camera=1.2, turn=3),
            self.beat("tilt", "tilt" if self.new_bias else "no-tilt", turn=4),
            self.beat("back", turn=1.2, clear=0.4, camera=2.4, flat=(3.4, 4.4)),
        ]

    def pose(self, now: kit.Moment) -> None:
        floor, sheet, entries, view = self.floor, self.sheet, self.entries, self.sheet.view
        b = self.line.bias * (now("boundary.slide") - now("upright.turn") + now("back.turn"))
        b += self.new_bias * (now("tilt.turn") - now("back.turn"))
        risen, met, flat = now("rise.lift"), now("cut.meet"), now("back.flat")
        tilted, solid = now("rise.clear") - flat, 1 - now("back.clear")
        self.flat.look(now)
        self.eye.look(now, (0, 0, 1, -risen), (*floor.vector, b, 0))
        floor.show(view, tilted)
        aside = now("vector.camera") - now("cut.one")
        floor.show_boundary(view, b, tilted, now("boundary.line") - aside)
        floor.flat.boundary.tint(floor.vector, b, flat)
        floor.show_arrow(view, 1 - now("rise.name") + flat, side=-1)
        entries.names.show(opacity=1 - tilted)
        entries.show_bias(b, now("boundary.line") - tilted)
        entries.show_origin(1 - tilted + now("plane.zero"))
        entries.show_point(risen, now("rise.name") * now.until("vector"))
        sheet.show(risen, b, tint=met, threads=now.until("vector"), solid=1 - flat)
        named = now("rise.name") * now.until("vector") + met * solid
        sheet.show_boundary(b, named, now("cut.copy"))
        with self.stage.faded(1 - flat):
            sheet.show_cutting_plane(b, now("plane.grow"), now("plane.name") * now.until("cut"))
            sheet.show_cut(b, met)
        with self.stage.faded(solid):
            sheet.show_post(risen)
            entries.show_vector(b, now("vector.entry"), now("rise.name"), now("vector.camera"))
        steps = "one.write", "one.times", "vector.rewrite", "plane.zero", "cut.one"
        self.panel.show(self.rule, 3 if now("back.turn") else sum(map(now.linear, steps)))
