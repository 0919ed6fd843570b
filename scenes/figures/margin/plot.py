"""The bound and the true count of updates against a shrinking margin, on log scales."""

from collections.abc import Sequence

import numpy as np

from perceptron_core.proof import Promise
from perceptron_core.types import Array
from perceptron_scenes.figures.margin.narrowing import Narrowing
from perceptron_viz.drawing.layout import Block, Column, Grid, Swap
from perceptron_viz.drawing.marks import THIN, Dots
from perceptron_viz.drawing.stage import SMALL, Stage
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.scale import LogScale
from perceptron_viz.parts.text import Label
from perceptron_viz.parts.theorem import Terms
from perceptron_viz.words.numbers import Format, number


class NarrowingPlot:
    """`margins` are evenly spaced in log. A `stop` counts them from 0, and may lie between two."""

    def __init__(self, stage: Stage, found: Narrowing, margins: Array, terms: Terms) -> None:
        self.stage, self.found = stage, found
        self._margins = margins
        width = None if stage.shape == "wide" else 3.5

        def formula(tag: str, template: str, values: Array) -> Formula:
            least = Format.fitting(values.min())
            if not (least.exponent or Format.fitting(values).exponent):
                # The smallest value must keep its figures too.
                template = template.replace("{x}", f"{{x:.{least.decimals}f}}")
            return Formula(stage, template, width=width, tag=tag, x=values)

        counts = found.updates.astype(float)
        self._margin = formula("margin", 'boundary("geometric margin" = {x})', margins)
        self._radius = formula("radius", "radius(R = {x})", found.radii)
        self._gamma = formula("gamma", "gamma = best({x})", found.gammas)
        self.worst = formula("worst", '"worst shadow" = {x}', found.radii[0] * np.array([-1, 1]))
        self._bound = formula("bound", f'"bound:" {terms.bound} = {{x}}', found.bounds)
        self._count = formula("count", 'vector("updates" = {x:.0f})', counts)
        self._capped = formula("capped count", 'vector("updates" >= {x:.0f})', counts)
        self.plot = Plot(
            stage,
            LogScale(
                margins[0], margins[-1], marks=list(margins[:: len(margins) // 2]), write=number
            ),
            LogScale(1, 10**0.1 * found.bounds.max() ** 1.08),
            "geometric margin",
            "log–log",
            size=(2.8 if stage.shape == "square" else 3.5, 2.2),
        )
        self._bound_name, self._count_name = (
            Label(stage, name, colour, SMALL, tag="curve name")
            for name, colour in (("bound", stage.theme.ink), ("updates", stage.theme.vector))
        )

    def readouts(self, legend: Block) -> Block:
        """A column under the legend; or two, to leave a square frame's height to the figure."""
        gamma, count = Swap(self.worst, self._gamma), Swap(self._count, self._capped)
        if self.stage.shape == "square":
            return Grid((legend, self._radius), (self._margin, gamma), (self._bound, count))
        return Column(legend, self._margin, self._radius, gamma, self._bound, count)

    def show_readouts(self, margin: float, promise: Promise, opacities: Sequence[float]) -> None:
        """The geometric margin, R, γ and the bound, with an opacity for each."""
        formulas = (self._margin, self._radius, self._gamma, self._bound)
        values = (margin, promise.radius, promise.gamma, promise.bound)
        for formula, value, opacity in zip(formulas, values, opacities, strict=True):
            formula.show(opacity=opacity, x=value)

    def show_count(self, stop: int, opacity: float) -> None:
        count = self._count if self.found.converged[stop] else self._capped
        count.show(opacity=opacity, x=self.found.updates[stop])

    def show(self, stop: float) -> None:
        """A run that was cut short gets a hollow dot."""
        plot, theme, found = self.plot, self.stage.theme, self.found
        margins, stops = self._margins, np.arange(len(self._margins))
        margin, bound = (np.exp(np.interp(stop, stops, np.log(a))) for a in (margins, found.bounds))
        plot.show()
        plot.curve(margins, found.bounds, theme.ink, upto=margin, tag="bound curve")
        plot.dot(margin, bound, theme.ink)
        plot.curve(
            margins, found.updates, theme.vector, THIN, upto=margin, opacity=0.6, tag="counts"
        )
        dots = plot.to_stage(np.column_stack([margins, found.updates]))
        for rows, hollow in ((found.converged, 0), (~found.converged, THIN)):
            passed = dots[rows & (stops <= stop)]
            self.stage.draw(Dots(passed, theme.vector, 0.05, hollow=hollow, tag="count dots"))
        self._show_key()

    def _show_key(self) -> None:
        """Each curve's name in its colour, on the line of the plot's own title."""
        right, top = self.plot.box.at((1, 1))
        for name in (self._count_name, self._bound_name):
            name.show((right, top), (1, 1))
            right -= name.width + 0.22
