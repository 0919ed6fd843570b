from functools import cached_property

import numpy as np

from perceptron_core.geometry import length, mistakes, ruler_points
from perceptron_core.types import Line
from perceptron_scenes.figures.affine import Example, Halves, Levels
from perceptron_viz import kit, parts
from perceptron_viz.kit import option
from perceptron_viz.options.scene import classes_option

REWRITES = ("score.write", "affine.write", "sign.write", "distance.write")
COUNTS = ("cross.walk", "scale.back", "scale.grow")


class AffineParams(kit.LineParams):
    factor: float = option(2.0, "What the vector and bias are scaled by last.", "K", ge=0.25, le=4)
    classes: bool = classes_option()


class Affine(kit.Storyboard):
    """Linear, then affine, then a sign: the bias moves the boundary, and v is its normal."""

    params: AffineParams
    default_data = "gap"
    default_line = ((1.2, 1.6), -2)
    telling = "distance"

    @cached_property
    def line(self) -> Line:
        """A fitted vector is made 2 long: at length 1, score and distance would look the same."""
        v, b = super().line
        size = 2 / length(v) if self.params.vector is None and self.params.bias is None else 1
        return Line(size * v, size * b)

    def build(self) -> list[kit.Beat]:
        stage, data, (v, b), factor = self.stage, self.data, self.line, self.params.factor
        self.know(vector=v, bias=b, offset=abs(b) / length(v), factor=parts.short(factor))
        linear = "linear"
        if data.y is not None:
            self.know(right=(~mistakes(data.X, data.y, v, b)).sum())
            is_wrong = mistakes(data.X[data.shown], data.y[data.shown], v, 0).any()
            linear = "linear-wrong" if is_wrong else linear

        points, scale = data.X[data.shown], parts.arrow_scale(data.X, v)
        tips = ruler_points(0.0, v, b) + scale * np.outer([0, 1, factor], v)
        subject = points, scale * v, tips[:2]
        self.plane = plane = parts.Plane(stage, stage.area, *subject, numbered=False)
        self.arrow = parts.Arrow(plane, scale=scale, handle="vector")
        self.boundary = parts.Boundary(plane, handle="boundary")
        self.example = example = Example(self.arrow, self.line, factor)
        self.ruler = parts.Ruler(plane, v, size=parts.BODY)
        self.levels = Levels(plane, self.line, example, factor)
        self.halves = Halves(plane, data, self.line, example.stops[0])
        self.panel = kit.Panel(stage)
        self.panel.change("score.room", example.rule, over=True)
        self.view = kit.Camera(plane, self.panel)
        self.view.frame("normal.slide", example.extent, tips[:2])
        self.view.frame("cross.walk", example.stops[1], tips[:2], (0, 0), share=0.62)
        self.view.frame("scale.back", example.extent, tips, share=0.88)

        return [
            self.beat("question", ring=0.8),
            self.beat("score", room=1, arrow=0.8, write=0.5, drop=1.2, read=0.5),
            self.beat("linear", linear, levels=2, zero=1, ring=0.5),
            self.beat("affine", "affine" if b else "no-bias", write=1, add=2.6, sum=0.5),
            self.beat("sign", clear=0.6, tint=1, write=1.2),
            self.beat("normal", clear=0.5, slide=1.4, corner=0.4, brace=0.9),
            self.beat("walk", steps=3.6),
            self.beat("distance", brace=1, write=1.4),
            self.beat("cross", walk=2.6),
            self.beat("scale", back=1.4, grow=2.8),
        ]

    def pose(self, now: kit.Moment) -> None:
        example, halves, faded = self.example, self.halves, self.stage.faded
        size = parts.mix(1.0, self.params.factor, now("scale.grow"))
        v, b = line = Line(size * self.line.vector, size * now("affine.add") * self.line.bias)
        crossing, lined = ruler_points(0.0, v, b), now("linear.levels")
        self.view.look(now)
        self.plane.show(opacity=1 - 0.5 * lined)
        halves.show_points(now("score.arrow") - now("linear.zero"), 1 - now("normal.clear"))
        halves.names.show(opacity=now.until("score"))
        halves.show_mistakes(line, now("linear.ring") - now("sign.clear"))
        halves.show_signs(now("sign.tint") * now.until("walk"))
        halves.name_boundary(-example.side, now("sign.tint"))
        self.ruler.show(v, reach=now("score.arrow"), opacity=1 - lined, side=example.side)
        with faded(1 - now("sign.clear")):
            self.levels.show_raised(line, lined, now("affine.write"), now("affine.sum"))
        self.levels.show(line, now("normal.slide"))
        self.levels.show_origin(b, now("affine.write") - now("cross.walk") + now("scale.back"))
        self.boundary.show(v, b, reach=now("linear.zero"), tint=now("sign.tint"))

        tail, braced = crossing * now("normal.slide") / self.arrow.scale, now("normal.brace")
        named = 1 - braced * (self.arrow.scale == 1)
        self.arrow.show(v * now("score.arrow"), tail, name=named, side=-example.side)
        parts.show_right_angle(self.plane, crossing, v, size=0.32, opacity=now("normal.corner"))
        x = parts.mix(example.stops[0], example.stops[1], now("cross.walk") - now("scale.back"))
        with faded(now("question.ring")):
            example.show(x, line, now("score.read"), is_measured=now("walk.steps") > 0)
        with faded(1 - lined):
            parts.Probe(self.plane).drop(x, v, now("score.drop"))
        example.show_steps(x, line, now.linear("walk.steps"), 1 - now("distance.brace"))
        example.show_braces(x, line, braced, now("distance.brace"))
        step, steady = sum(map(now.linear, REWRITES)), parts.spread_for(*map(now, COUNTS))
        self.panel.show(example.rule, step, steady=steady, **example.numbers(x, line))
