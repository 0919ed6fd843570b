from functools import cached_property
from typing import Annotated

import numpy as np
from pydantic import BeforeValidator, field_validator

from perceptron_core.geometry import scores
from perceptron_core.types import Line
from perceptron_scenes.figures.contours import ContourMap, OutputGraph, OutputProbe
from perceptron_viz import kit, parts
from perceptron_viz.kit import option
from perceptron_viz.options.model import split_commas
from perceptron_viz.options.scene import classes_option

MOST_LEVELS = 15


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
    """The ruler is marked in probabilities, and each mark extends into a contour."""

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
        self.plane = self.map.plane
        self.probe = OutputProbe(self.map, self.line)
        self.graph = OutputGraph(stage, params.levels, factors)
        self.panel = kit.Panel(stage)
        self.panel.change("sigmoid.room", self.graph)
        self.view = kit.Camera(
            self.plane, self.panel, data.X[data.shown], self.probe.place(0, 0, 0)
        )
        self.view.frame("scores.ruler")
        self.view.frame("sharpen.back", self.plane.content.corners, self.map.longest)

        unnamed = "" if data.classes else "-without-classes"
        return [
            self.beat("question", point=1),
            self.beat("scores", ruler=1.2, drop=1.2, read=0.5),
            self.beat("sigmoid", f"sigmoid{unnamed}", room=1.3, trace=1.2, fly=1.2, rise=1.2),
            self.beat("stretch", clear=0.6, levels=1.6, fly=2),
            self.beat("contours", grow=2.4),
            self.beat("tint", f"tint{unnamed}", tint=2),
            self.beat("probe", back=0.8, across=3),
            self.beat("along", walk=2.6),
            self.beat("sharpen", back=1.2, write=1, scale=2.4),
            self.beat("soften", scale=2.6),
        ]

    def pose(self, now: kit.Moment) -> None:
        params, probe, graph, faded = self.params, self.probe, self.graph, self.stage.faded
        factor = parts.mix(1, params.sharpen, now("sharpen.scale"))
        factor = parts.mix(factor, params.soften, now("soften.scale"))
        x = probe.place(now("probe.across"), now("along.walk"), now("sharpen.back"))
        s = factor * float(scores(x, *self.line))
        probed = now("question.point") - now("stretch.clear") + now("probe.back")
        self.view.look(now)
        self.map.show_data(now("scores.ruler") - now("tint.tint") + now("probe.back"))
        self.map.show_ruler(factor, now("scores.ruler"), 1 - now("stretch.levels"))
        self.map.show_contours(factor, now("contours.grow"), now("tint.tint"))
        with faded(probed):
            probe.show(x, s, known=now("sigmoid.rise"), trail=now.during("probe", "along"))
            with faded(now.until("contours")):
                probe.show_score(now("scores.drop"), now("scores.read"))

        with self.panel.holding(graph):
            graph.show_sigmoid(now("sigmoid.trace"))
            graph.show_levels(now("stretch.levels"), now("stretch.clear") - now("probe.back"))
            graph.show_heading(now("sharpen.back") + now("sharpen.write"), factor)
            with faded(probed):
                graph.show_probe(s, probe.foot(), now("sigmoid.fly"), now("sigmoid.rise"))
        self.map.show_marks(factor, graph.level_places(), now("stretch.fly"), now("contours.grow"))
