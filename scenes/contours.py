from functools import cached_property
from typing import Annotated

import numpy as np
from pydantic import BeforeValidator, field_validator

from perceptron_core.types import Line
from perceptron_scenes.figures.contours import ContourMap, MapProbe
from perceptron_viz import kit, parts
from perceptron_viz.kit import option
from perceptron_viz.options.model import split_commas
from perceptron_viz.options.scene import classes_option

MOST_LEVELS = 15
RULE = (
    "@score | = | @vector | dot | @input | + | @bias",
    "@score | = | {k} | @vector | dot | @input | + | {k} | @bias",
)


class ContoursParams(kit.LineParams):
    levels: Annotated[tuple[float, ...], BeforeValidator(split_commas)] = option(
        (0.01, 0.1, 0.5, 0.9, 0.99),
        "The probabilities that get a contour. 0.5 always does.",
        "P,Q,...",
    )
    sharpen: float = option(3, "The factor that crowds the contours.", "K", gt=1, le=100)
    soften: float = option(0.5, "The factor that spreads them.", "K", ge=0.01, lt=1)
    classes: bool = classes_option()

    @field_validator("levels")
    @classmethod
    def _check_levels(cls, levels: tuple[float, ...]) -> tuple[float, ...]:
        if not all(0.001 <= level <= 0.999 for level in levels):
            raise ValueError("give probabilities from 0.001 to 0.999, such as 0.1,0.5,0.9")
        distinct = tuple(sorted({0.5, *(round(level, 3) for level in levels)}))
        if len(distinct) > MOST_LEVELS:
            raise ValueError(f"give at most {MOST_LEVELS} probabilities, 0.5 included")
        return distinct


class Contours(kit.Storyboard):
    """The sigmoid's ramp is drawn as a map of contours, which scaling crowds or spreads."""

    params: ContoursParams
    default_data = "clouds"
    default_line = ((1, 1 / 3), 1.4)
    telling = "probe"

    @cached_property
    def line(self) -> Line:
        """A line that nobody asked for is scaled so that its contours spread over the data."""
        line = super().line
        asked = self.params.vector is not None or self.params.bias is not None
        return line if asked or self.on_default_data else parts.spanning(self.data.X, line)

    def build(self) -> list[kit.Beat]:
        stage, data, params, (v, b) = self.stage, self.data, self.params, self.line
        sharpen, soften = parts.short(params.sharpen), parts.short(params.soften)
        self.know(vector=v, bias=b, sharpen=sharpen, soften=soften)
        factors = np.array([1, params.sharpen, params.soften])
        self.map = ContourMap(stage, data, self.line, params.levels, factors)
        floor, ramp = self.map.floor, self.map.ramp
        self.plane, self.probe, self.panel = floor.flat.plane, MapProbe(ramp), kit.Panel(stage)
        self.rule = kit.Equation(stage, *RULE, size=0.46, width=6, tag="rule", k=factors)
        self.panel.change("scores.camera", *[self.rule] * (stage.shape != "wide"), over=True)
        arrow = np.outer([0, floor.flat.arrow.scale], v)
        self.flat = kit.Camera(self.plane, self.panel, floor.flat.markers.points, arrow)
        self.eye = parts.Camera3D(ramp.view, self.panel, self.plane)
        self.eye.frame("scores.camera", self.map.aside, ramp.surface, ramp.wall(), self.map.labels)
        self.eye.orbit("contours.grow", -5)
        self.eye.frame("tint.press", self.map.above, ramp.wall(1), self.map.labels)
        return [
            self.beat("question", line=1),
            self.beat("scores", clear=0.5, camera=2, rise=(1.2, 3.2), ruler=1),
            self.beat("stretch", clear=0.5, drop=1.4, name=0.6),
            self.beat("contours", grow=2.6),
            self.beat("tint", press=3.2, graph=0.5),
            self.beat("probe", point=0.6, across=3),
            self.beat("along", walk=2.2),
            self.beat("sharpen", clear=0.5, write=0.9, scale=2.4),
            self.beat("soften", scale=2.6),
        ]

    def pose(self, now: kit.Moment) -> None:
        floor, ramp, faded, b = self.map.floor, self.map.ramp, self.stage.faded, self.line.bias
        factor = parts.mix(1, self.params.sharpen, now("sharpen.scale"))
        factor = parts.mix(factor, self.params.soften, now("soften.scale"))
        tilted, pressed, ruled = now("scores.clear"), now("tint.press"), now("scores.ruler")
        self.flat.look(now)
        self.eye.look(now)
        ramp.shape(
            b, factor, spread=float(tilted > 0), risen=now("scores.rise") - pressed, laid=pressed
        )
        with faded(1 - pressed):
            floor.show(ramp.view, tilted)
        with faded(1 - tilted):
            floor.show_boundary(ramp.view, b, tilted, now("question.line"))
            floor.flat.boundary.tint(floor.vector, b, now("question.line"))
            floor.show_arrow(ramp.view)
            self.map.names.show()
        with faded(tilted):
            ramp.show_surface(mesh=1 - now("contours.grow"))
        aside = now("stretch.clear") - now("tint.press") + now("probe.point")
        self.map.show_data(parts.mix(1, 0.8, now("scores.camera")), aside)

        with faded(ruled):
            ramp.show_ruler(1, ramp.front, 1 - now("stretch.clear"))
            ramp.show_post(1)
            ramp.show_curve(1, pressed)
            self.map.show_arrow(factor)
            self.rule.show(1 + now.linear("sharpen.write"), at=ramp.heading(0.235), k=factor)
        self.map.show_levels(now("stretch.drop"), now("contours.grow"))
        with faded(now("stretch.name")):
            self.map.show_labels()
        with faded(now("tint.graph")):
            self.map.show_graph()
        with faded(now("probe.point") - now("sharpen.clear")):
            self.probe.show(now("probe.across"), now("along.walk"))
        with faded(now("sharpen.write")):
            self.map.show_ghost()
