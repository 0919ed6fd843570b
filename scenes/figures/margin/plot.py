"""The bound and the true count of updates against a shrinking margin, on log scales."""

from collections.abc import Sequence

import numpy as np

from perceptron_core.types import Array
from perceptron_scenes.figures.margin.narrowing import Narrowing
from perceptron_viz.drawing.layout import Block, Column, Grid, Swap
from perceptron_viz.drawing.marks import THIN, Dots
from perceptron_viz.drawing.stage import SMALL, Stage
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.scale import LogScale
from perceptron_viz.parts.text import Label
from perceptron_viz.parts.theorem import bound_maths
from perceptron_viz.words.numbers import Format, number


class NarrowingPlot:
    """A `stop` counts the narrowing's runs from 0, and may lie between two."""

    def __init__(self, stage: Stage, found: Narrowing, step: float, delta: float) -> None:
        self.stage, self.found = stage, found
        margins, theme, say = found.margins, stage.theme, stage.words.say
        width = None if stage.shape == "wide" else 3.5

        def formula(tag: str, template: str, values: Array) -> Formula:
            least = Format.fitting(values.min())
            if not (least.exponent or Format.fitting(values).exponent):
                # The smallest value must keep its figures too.
                template = template.replace("{x}", f"{{x:.{least.decimals}f}}")
            return Formula(stage, template, width=width, tag=tag, x=values)

        counts = found.updates.astype(float)
        self._margin = formula("margin", 'boundary(@"geometric-margin-name" = {x})', margins)
        self._radius = formula("radius", "radius(@radius = {x})", found.radii)
        self._gamma = formula("gamma", "@margin = best({x})", found.gammas)
        shadows, bound = found.radii[0] * np.array([-1, 1]), bound_maths(step, delta)
        self.worst = formula("worst", '@"worst-shadow-name" = {x}', shadows)
        self._bound = formula("bound", f'@"bound-heading" {bound} = {{x}}', found.bounds)
        self._count = formula("count", 'vector(@"updates-name" = {x:.0f})', counts)
        self._capped = formula("capped count", 'vector(@"updates-name" >= {x:.0f})', counts)
        self.plot = Plot(
            stage,
            LogScale(
                margins[0], margins[-1], marks=list(margins[:: len(margins) // 2]), write=number
            ),
            LogScale(1, 10**0.1 * found.bounds.max() ** 1.08),
            say("geometric-margin-name"),
            say("log-scales"),
            size=(2.8 if stage.shape == "square" else 3.5, 2.2),
        )
        self._key = [
            Label(stage, say(name), colour, SMALL, tag="curve name")
            for name, colour in (("updates-name", theme.vector), ("bound-name", theme.ink))
        ]

    def readouts(self, legend: Block) -> Block:
        """A column under the legend; or two, to leave a square frame's height to the figure."""
        gamma, count = Swap(self.worst, self._gamma), Swap(self._count, self._capped)
        if self.stage.shape == "square":
            return Grid((legend, self._radius), (self._margin, gamma), (self._bound, count))
        return Column(legend, self._margin, self._radius, gamma, self._bound, count)

    def show_readouts(self, share: float, opacities: Sequence[float]) -> None:
        """The geometric margin, R, γ and the bound, with an opacity for each."""
        formulas = (self._margin, self._radius, self._gamma, self._bound)
        radius, gamma, _, bound = self.found.promise_at(share)
        values = (share * self.found.widest.margin, radius, gamma, bound)
        for formula, value, opacity in zip(formulas, values, opacities, strict=True):
            formula.show(opacity=opacity, x=value)

    def show_count(self, stop: int, opacity: float) -> None:
        count = self._count if self.found.converged[stop] else self._capped
        count.show(opacity=opacity, x=self.found.updates[stop])

    def show(self, stop: float) -> None:
        """A run that was cut short gets a hollow dot."""
        plot, theme, found = self.plot, self.stage.theme, self.found
        margins, stops = found.margins, np.arange(len(found.margins))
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
        right, top = plot.box.at((1, 1))
        for name in self._key:
            name.show((right, top), (1, 1))
            right -= name.width + 0.22
