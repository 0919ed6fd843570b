from functools import cached_property
from typing import Annotated

import numpy as np
from pydantic import BeforeValidator, field_validator

from perceptron_core.types import Line
from perceptron_scenes.figures.contours import (
    OutputGraph,
    Probe,
    mark_probabilities,
    opened_levels,
)
from perceptron_viz.drawing.layout import Column
from perceptron_viz.drawing.motion import mix
from perceptron_viz.options.model import option, split_commas
from perceptron_viz.options.scene import LineParams, classes_option
from perceptron_viz.parts.arrow import modest_arrow_scale
from perceptron_viz.parts.contour_margin import ContourMargin
from perceptron_viz.parts.contours import ContourLines
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.probabilities import marks_near_data, spanning
from perceptron_viz.parts.projection import Projection
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment
from perceptron_viz.words.numbers import tick_label
from perceptron_viz.words.symbols import B, S, V, X, class_words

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
        kept = tuple(sorted({0.5, *(round(level, 3) for level in levels)}))
        if len(kept) > MOST_LEVELS:
            raise ValueError(f"give at most {MOST_LEVELS} probabilities, 0.5 included")
        return kept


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
        return line if asked or self.on_default_data else spanning(self.data.X, line)

    def build(self) -> list[Beat]:
        stage, data, params, (v, b) = self.stage, self.data, self.params, self.line
        factors = np.array([1, params.sharpen, params.soften])
        self.legend = Legend(stage, data)
        self.vector_readout = Formula(
            stage, "v = vector(({v}))", tag="vector", v=np.outer(factors, v)
        )
        self.bias_readout = Formula(stage, "b = bias({k})", tag="bias", k=factors * b)
        self.graph = OutputGraph(stage, params.levels, v)
        readouts = Column(self.vector_readout, self.bias_readout)
        box = stage.lay_out(Column(self.legend, readouts, gap=0.25), self.graph)
        marks = marks_near_data(data.X, v, b, params.levels)
        margin = ContourMargin(stage, box, params.levels)
        vectors = np.outer(factors[:2], v)
        scale = modest_arrow_scale(data.X, vectors)
        self.figure = Projection(
            stage, margin.inside, data, vectors, marks, numbered=False, scale=scale
        )
        self.plane = self.figure.plane
        self.contours = ContourLines(self.plane, margin, self.line)
        self.probe = Probe(self.plane, self.line)

        which = class_words(data.classes[1]) if data.classes else "the positive class"
        sharpen, soften = map(tick_label, factors[1:])
        return [
            Beat("scores", 4.5, f"The ruler reads each point’s score, {S} = {V} · {X} + {B}."),
            Beat("stretch", 6, "Marked with the sigmoid’s outputs, it stretches towards 0 and 1."),
            Beat("contours", 5, "Each mark extends into a contour, at right angles to the ruler."),
            Beat("tint", 5, f"Every place in the plane now has a probability of {which}."),
            Beat("probe", 6, "The output changes across the contours, and never along them."),
            Beat(
                "sharpen",
                5,
                f"Scale {V} and {B} by {sharpen}: same boundary, closer contours.",
            ),
            Beat(
                "soften",
                5,
                f"Scale them by {soften} instead, and the contours spread out.",
            ),
        ]

    def pose(self, now: Moment) -> None:
        figure, params, levels = self.figure, self.params, self.contours.levels
        factor = mix(1, params.sharpen, now("sharpen", 0.15, 0.7))
        factor = mix(factor, params.soften, now("soften", 0.1, 0.7))
        v, b = factor * self.line.vector, factor * self.line.bias
        opened, marked = 1 - (1 - now("stretch", 0.12, 0.85)) ** 2, now.since("stretch")
        self.plane.show()
        figure.markers.show(opacity=1 - 0.65 * (now.during("stretch") + now.during("probe")))
        scored = now("scores", 0.35, 0.6) * now.until("stretch")
        figure.ruler.show(v, b, reach=now("scores", 0.05, 0.4), ticks=scored)
        with self.stage.faded(marked * (1 - now("contours", 0.6, 0.8))):
            mark_probabilities(figure.ruler, v, b, levels, opened, 1 - now("contours", 0.5, 0.65))
        self.contours.show(v, b, reach=now("contours", 0.1, 0.5), labels=now("contours", 0.5, 0.7))
        self.contours.tint(v, b, now("tint", 0.1, 0.55))
        self.probe.show(now("probe", 0.15, 0.5), now("probe", 0.6, 0.9), now.during("probe"))
        figure.arrow.show(v, name=1 - now.during("stretch", "contours"))
        self.legend.show()
        self.vector_readout.show(v=v)
        self.bias_readout.show(k=b)
        with self.stage.faded(marked):
            self.graph.show()
            self.graph.show_sigmoid(v, opened_levels(levels, opened))
