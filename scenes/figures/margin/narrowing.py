"""The theorem's bound and the true count as the classes move together, and a plot of both."""

from collections.abc import Sequence

import numpy as np
import scipy

from perceptron_core.geometry import unit
from perceptron_core.margins import widest_margin
from perceptron_core.perceptron import MAX_WORK, train_perceptron
from perceptron_core.proof import Promise, promise
from perceptron_core.types import Array, Indices, floats
from perceptron_viz.drawing.layout import Block, Column, Grid, Swap
from perceptron_viz.drawing.marks import THIN, Dots
from perceptron_viz.drawing.stage import SMALL, Stage
from perceptron_viz.options.learning import FromZeroParams
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.scale import LogScale
from perceptron_viz.parts.text import Label
from perceptron_viz.parts.theorem import bound_maths
from perceptron_viz.words.numbers import Format, number

_FEW_ROWS = 200


def outermost(X: Array, y: Array) -> Indices:
    """Rows that include the corners of each class's hull, on which alone R and γ depend."""
    corners = []
    for label in (-1, 1):
        rows = np.flatnonzero(y == label)
        if len(rows) > _FEW_ROWS:
            spread = (X[rows] - X[rows].mean(axis=0)) / np.where(np.ptp(X, 0), np.ptp(X, 0), 1)
            rows = rows[scipy.spatial.ConvexHull(spread, qhull_options="QJ").vertices]
        corners.append(rows)
    return np.concatenate(corners)


class Narrowing:
    """A run at each of several stops, down to the share `closest` of the geometric margin.

    Its arrays have one entry for each stop. The `margins` are evenly spaced in log.
    """

    def __init__(self, X: Array, y: Array, closest: float, params: FromZeroParams) -> None:
        self._X, self._y, self.params, self._outermost = X, y, params, outermost(X, y)
        self._at_rest = {1.0: promise(X, y, params.step, params.delta)}
        self.widest = widest_margin(X, y)
        self._at_rest[closest] = self.promise_at(closest)
        shares = np.geomspace(1, closest, 17 if len(y) <= 2_000 else 5)
        self.margins = self.widest.margin * shares
        training = params.model_dump(include=set(FromZeroParams.model_fields))
        stops = []
        for share in shares:
            moved = self.moved(share, np.arange(len(y)))
            # The runs share the work that one is allowed.
            run = train_perceptron(moved, y, max_work=MAX_WORK / len(shares), **training)
            radius, gamma, _, bound = promise(moved, y, run.step, run.delta)
            stops.append((radius, gamma, bound, run.updates, run.converged))
        columns = map(np.array, zip(*stops, strict=True))
        self.radii, self.gammas, self.bounds, self.updates, self.converged = columns

    def moved(self, share: float, rows: Indices) -> Array:
        """These rows, moved straight at the widest-margin line until `share` is left."""
        shift = (1 - share) * self.widest.margin * unit(self.widest.vector)
        return floats(self._X[rows] - np.outer(self._y[rows], shift))

    def promise_at(self, share: float) -> Promise:
        rows, step, delta = self._outermost, self.params.step, self.params.delta
        known = self._at_rest.get(share)
        return known or promise(self.moved(share, rows), self._y[rows], step, delta)


class NarrowingPlot:
    """A `stop` counts the narrowing's runs from 0, and may lie between two."""

    def __init__(self, stage: Stage, found: Narrowing) -> None:
        self.stage, self.found = stage, found
        margins, params, theme, say = found.margins, found.params, stage.theme, stage.words.say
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
        shadows, bound = found.radii[0] * np.array([-1, 1]), bound_maths(params.step, params.delta)
        self.worst = formula("worst", '@"worst-shadow-name" = {x}', shadows)
        self._bound = formula("bound", f'@"bound-heading" {bound} = {{x}}', found.bounds)
        self._count = formula("count", 'vector(@"updates-name" = {x:.0f})', counts)
        self._capped = formula("capped count", 'vector(@"updates-name" >= {x:.0f})', counts)
        marks = list(margins[:: len(margins) // 2])
        x = LogScale(margins[0], margins[-1], marks=marks, write=number)
        y = LogScale(1, 10**0.1 * found.bounds.max() ** 1.08)
        size = (2.8 if stage.shape == "square" else 3.5, 2.2)
        self.plot = Plot(stage, x, y, say("geometric-margin-name"), say("log-scales"), size=size)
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
