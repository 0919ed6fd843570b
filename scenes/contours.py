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
    """The sigmoid's ramp is drawn as a map of contours, and scaling makes it a cliff or a slope."""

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
        self.rule = kit.Equation(stage, *RULE, size=0.56, width=6, tag="rule", k=factors)
        arrow = np.outer([0, floor.flat.arrow.scale], v)
        self.flat = kit.Camera(self.plane, self.panel, floor.flat.markers.points, arrow, share=0.9)
        self.eye = parts.Camera3D(ramp.view, self.panel, self.plane)
        for cue in ("scores.camera", "tint.press", "sharpen.camera"):
            aside = cue != "tint.press"
            self.panel.change(cue, *[self.rule] * (aside and stage.shape != "wide"), over=True)
            where = self.map.aside if aside else self.plane
            self.eye.frame(cue, where, ramp.surface, ramp.wall, self.map.numbers)
        return [
            self.beat("question", line=1),
            self.beat("scores", clear=0.5, camera=2, rise=(1.2, 3.2), ruler=0.8),
            self.beat("stretch", clear=0.5, drop=1.6),
            self.beat("contours", grow=2.6),
            self.beat("tint", clear=0.4, press=2.6, flat=0.8),
            self.beat("probe", point=0.5, across=2.2, along=1.6),
            self.beat("sharpen", clear=0.5, camera=2, ruler=0.5, write=0.8, scale=3.2),
            self.beat("soften", scale=3.6),
        ]

    def pose(self, now: kit.Moment) -> None:
        floor, ramp, faded, b = self.map.floor, self.map.ramp, self.stage.faded, self.line.bias
        factor = self.params.sharpen ** now("sharpen.scale")
        factor *= (self.params.soften / factor) ** now("soften.scale")
        flat, grown = now("tint.flat") - now("sharpen.clear"), now("contours.grow")
        opened, risen = now("scores.clear"), now("scores.rise") - now("tint.press")
        self.flat.look(now)
        self.eye.look(now)
        ramp.shape(b, factor, spread=float(opened > 0), risen=risen + now("sharpen.camera"))
        floor.show(ramp.view, opened - flat)
        floor.show_arrow(ramp.view, 1 - opened + flat)
        floor.show_boundary(ramp.view, b, opened, now("question.line") - opened)
        floor.flat.boundary.tint(floor.vector, b, now("question.line") - opened)
        self.map.names.show(opacity=1 - opened)
        ramp.show_tint(flat)
        with faded(opened - flat):
            ramp.show_surface(mesh=1 - 0.5 * grown)
        self.map.show_data(0.7 * now("probe.point"))
        self.map.show_levels(now("stretch.drop"), grown, flat)
        with faded(now("scores.ruler") * (1 - grown)):
            ramp.show_post(1)
        heading = ramp.heading(0.12, 1.33) if now("tint.press") else ramp.heading(0.19)
        with faded(now("scores.ruler") - now("tint.clear") + now("sharpen.ruler")):
            ramp.show_ruler(1, ramp.front, 1 - now("stretch.clear"))
            self.rule.show(1 + now.linear("sharpen.write"), at=heading, k=factor)
        with faded(now("sharpen.ruler")):
            self.map.show_arrow(factor)
        with faded(now("probe.point")):
            self.probe.show(now("probe.across"), now("probe.along"), 1 - now("sharpen.clear"))
