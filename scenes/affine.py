import numpy as np

from perceptron_core.geometry import length, mistakes, ruler_points
from perceptron_core.types import Line
from perceptron_scenes.figures.affine import Example, Halves, Levels
from perceptron_viz import kit, parts
from perceptron_viz.kit import option
from perceptron_viz.options.scene import classes_option

SCORE = "@score | = | @vector | dot | @input"
SIGN = '= | op(@"sign-name") \\( @score \\)'
RULE = (
    SCORE,
    f"{SCORE} | + | bias: @bias",
    f'{SCORE} | + | bias: @bias || name: @"prediction-name" | {SIGN}',
    f"{SCORE} | + | bias: @bias || name: hat(@label) | {SIGN}",
)


class AffineParams(kit.LineParams):
    factor: float = option(2.0, "What the vector and bias are scaled by last.", "K", ge=0.25, le=4)
    classes: bool = classes_option()


class Affine(kit.Storyboard):
    """Linear, then affine, then a sign: the bias moves the boundary, and v is its normal."""

    params: AffineParams
    default_data = "gap"
    default_line = ((1.2, 1.6), -2)
    telling = "distance"

    def build(self) -> list[kit.Beat]:
        stage, data, (v, b), factor = self.stage, self.data, self.line, self.params.factor
        self.know(vector=v, bias=b, offset=abs(b) / length(v), factor=parts.short(factor))
        if data.y is not None:
            self.know(right=(~mistakes(data.X, data.y, v, b)).sum())

        points, scale = data.X[data.shown], parts.arrow_scale(data.X, v)
        tips = ruler_points(0.0, v, b) + scale * np.outer([0, 1, factor], v)
        subject = points, scale * v, tips[:2]
        self.plane = plane = parts.Plane(stage, stage.area, *subject, numbered=False)
        self.arrow = parts.Arrow(plane, scale=scale, handle="vector")
        self.boundary = parts.Boundary(plane, handle="boundary")
        self.example = Example(self.arrow, self.line, factor)
        self.levels = Levels(plane, self.line)
        self.halves = Halves(plane, data, self.line, self.example.stops[0])
        self.rule = kit.Equation(stage, *RULE, tag="rule")
        self.panel = kit.Panel(stage)
        self.panel.change("score.room", self.rule)
        self.panel.change("normal.room")
        self.panel.change("distance.room", self.example.product)
        self.view = kit.Camera(plane, self.panel)
        self.view.frame("normal.slide", tips[:2], share=0.55)
        self.view.frame("distance.point", self.example.extent, tips[:2], share=0.9)
        self.view.frame("scale.back", self.example.extent, tips, share=0.9)

        return [
            self.beat("question", ring=0.8),
            self.beat("score", arrow=1, room=1.1, write=0.6, read=0.5),
            self.beat("linear", levels=2, zero=1),
            self.beat("affine", "affine" if b else "no-bias", write=1, add=2.4),
            self.beat("sign", clear=0.6, tint=1.4, write=0.8),
            self.beat("predict", write=1.4, name=0.6),
            self.beat("normal", room=1.4, slide=1.3, corner=0.5),
            self.beat("length", brace=1.2),
            self.beat("distance", point=1.3, brace=1.2, room=1.1, write=0.5, fly=1.8),
            self.beat("cross", walk=2.6),
            self.beat("scale", back=1.6, grow=2.4),
        ]

    def pose(self, now: kit.Moment) -> None:
        example, faded = self.example, self.stage.faded
        size = parts.mix(1.0, self.params.factor, now("scale.grow"))
        v, b = line = Line(size * self.line.vector, size * now("affine.add") * self.line.bias)
        crossing = ruler_points(0.0, v, b)
        self.view.look(now)
        self.plane.show()
        with faded(1 - now("normal.room")):
            self.halves.show_points(now("score.arrow") - now("sign.tint"), now.until("score"))
        self.halves.show_signs(now("sign.tint") - now("distance.point"), now("predict.write"))
        self.halves.name_boundary(now("predict.name"))
        with faded(1 - now("sign.clear")):
            self.levels.show(line, reach=now("linear.levels"))
            self.levels.show_offset(line, now("affine.write"))
        self.boundary.show(v, b, reach=now("linear.zero"), tint=now("sign.tint"))

        tail, braced = crossing * now("normal.slide") / self.arrow.scale, now("length.brace")
        self.arrow.show(v * now("score.arrow"), tail, name=1 - braced * (self.arrow.scale == 1))
        parts.show_right_angle(self.plane, crossing, v, size=0.32, opacity=now("normal.corner"))
        x = parts.mix(example.stops[0], example.stops[1], now("cross.walk") - now("scale.back"))
        with faded(now("question.ring") - now("normal.room") + now("distance.point")):
            example.show(x, line, now("score.read"), side=1 if now("distance.point") else -1)
        places = example.show_braces(x, line, braced, now("distance.brace"))

        written = (now.linear(f"{beat}.write") for beat in ("score", "affine", "sign", "predict"))
        self.panel.show(self.rule, sum(written))
        flown = {name: (place, now("distance.fly")) for name, place in places.items()}
        step = now("distance.write") + now.linear("distance.fly")
        self.panel.show(example.product, step, flown=flown, **example.numbers(x, line))
