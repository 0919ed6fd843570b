from functools import cached_property
from typing import Annotated

import numpy as np
from pydantic import BeforeValidator, field_validator

from perceptron_core.types import Line
from perceptron_scenes.figures.contours import (
    OutputGraph,
    OutputProbe,
    mark_probabilities,
    marks_near_data,
)
from perceptron_viz import parts
from perceptron_viz.kit import Beat, Legend, LineParams, Moment, Projection, Storyboard, option
from perceptron_viz.options.model import split_commas
from perceptron_viz.options.scene import classes_option

MOST_LEVELS = 15


class ContoursParams(LineParams):
    levels: Annotated[tuple[float, ...], BeforeValidator(split_commas)] = option(
        (0.01, 0.1, 0.3, 0.5, 0.7, 0.9, 0.99),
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


class Contours(Storyboard):
    """The ruler is marked in probabilities, and each mark extends into a contour."""

    params: ContoursParams
    default_data = "clouds"
    default_line = ((1, 1 / 3), 1.4)
    telling = "tint"

    @cached_property
    def line(self) -> Line:
        """A line that nobody asked for is scaled so that its contours spread over the data."""
        line = super().line
        asked = self.params.vector is not None or self.params.bias is not None
        return line if asked or self.on_default_data else parts.spanning(self.data.X, line)

    def build(self) -> list[Beat]:
        stage, data, params, (v, b) = self.stage, self.data, self.params, self.line
        factors = np.array([1, params.sharpen, params.soften])
        self.legend = Legend(stage, data)
        self.vector_readout = parts.vector_readout(stage, np.outer(factors, v))
        self.bias_readout = parts.bias_readout(stage, factors * b)
        self.graph = OutputGraph(stage, params.levels, v)
        readouts = parts.Column(self.vector_readout, self.bias_readout)
        box = stage.lay_out(parts.Column(self.legend, readouts, gap=0.25), self.graph)
        marks = marks_near_data(data.X, v, b, params.levels)
        margin = parts.ContourMargin(stage, box, params.levels)
        vectors = np.outer(factors[:2], v)
        scale = parts.modest_arrow_scale(data.X, vectors)
        self.figure = Projection(
            stage, margin.inside, data, vectors, marks, numbered=False, scale=scale
        )
        self.plane = self.figure.plane
        self.contours = parts.ContourLines(self.plane, margin, self.line)
        self.probe = OutputProbe(self.plane, self.line)

        self.know(
            vector=v, bias=b, sharpen=parts.short(params.sharpen), soften=parts.short(params.soften)
        )
        tinting = "tint" if data.classes else "tint-without-classes"
        return [
            self.timed_beat("scores", 4.5, ruler=(0.05, 0.4), ticks=(0.35, 0.6)),
            self.timed_beat("stretch", 6, open=(0.12, 0.85)),
            self.timed_beat("contours", 5, grow=(0.1, 0.5), labels=(0.5, 0.7), clear=(0.6, 0.8)),
            self.timed_beat("tint", 5, tinting, tint=(0.1, 0.55)),
            self.timed_beat("probe", 6, across=(0.15, 0.5), along=(0.6, 0.9)),
            self.timed_beat("sharpen", 5, scale=(0.15, 0.7)),
            self.timed_beat("soften", 5, scale=(0.1, 0.7)),
        ]

    def pose(self, now: Moment) -> None:
        figure, params, levels = self.figure, self.params, self.contours.levels
        factor = parts.mix(1, params.sharpen, now("sharpen.scale"))
        factor = parts.mix(factor, params.soften, now("soften.scale"))
        v, b = factor * self.line.vector, factor * self.line.bias
        opened, marked = 1 - (1 - now("stretch.open")) ** 2, now.since("stretch")
        self.plane.show()
        figure.markers.show(opacity=1 - 0.65 * (now.during("stretch") + now.during("probe")))
        scored = now("scores.ticks") * now.until("stretch")
        figure.ruler.show(v, b, reach=now("scores.ruler"), ticks=scored)
        with self.stage.faded(marked * (1 - now("contours.clear"))):
            mark_probabilities(figure.ruler, v, b, levels, opened, 1 - now("contours.labels"))
        self.contours.show(v, b, reach=now("contours.grow"), labels=now("contours.labels"))
        self.contours.tint(v, b, now("tint.tint"))
        self.probe.show(now("probe.across"), now("probe.along"), now.during("probe"))
        figure.arrow.show(v, name=1 - now.during("stretch", "contours"))
        self.legend.show()
        self.vector_readout.show(v=v)
        self.bias_readout.show(b=b)
        with self.stage.faded(marked):
            self.graph.show_sigmoid(v, opened)
