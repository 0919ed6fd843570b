"""The third entries: one point's 1 and the vector's bias, each written beside its thing."""

import math

import numpy as np

from perceptron_scenes.figures.lift.sheet import Sheet
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.lens import raised
from perceptron_viz.drawing.marks import DASH, MEDIUM, THICK, THIN, Dots, Layer, Rank
from perceptron_viz.drawing.motion import ease
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.placing import clearest
from perceptron_viz.parts.readouts import bias_readout
from perceptron_viz.parts.text import Label

_SUM = (
    '@"score-name" | = | v1: @vector _1 | x1: @input _1 | + | v2: @vector _2 | x2: @input _2'
    " | + | @bias"
)
_DOT = (
    '@"score-name" | = | \\( | v1: @vector _1 | , | v2: @vector _2 | , | @bias | \\) | dot'
    " | \\( | x1: @input _1 | , | x2: @input _2 | , | third: best(%s) | \\)"
)
_ZERO = _DOT + " | = | boundary(0)"
RULE = _SUM, _SUM + " | dot | third: best(1)", _DOT % 1, _ZERO % '@"height-axis"', _ZERO % 1
"""The steps in which the score becomes one dot product, which is 0 anywhere or on the sheet."""
_OVER = Layer.TEXT - 1


class Entries:
    """The example is the point that is furthest back, so that its name stands clear of the rest."""

    def __init__(self, sheet: Sheet, data: Dataset, bias: float, new_bias: float) -> None:
        self._sheet, self._view, self.stage = sheet, sheet.view, sheet.stage
        stage, floor, view = sheet.stage, sheet.floor, sheet.view
        points = floor.flat.markers.points[floor.rows if floor.rows.any() else ~floor.rows]
        self._example = points[view.project(points, view.fit(sheet.facing))[:, 1].argmax()]
        self._point = [
            Formula(stage, maths, size=LARGE, tag="point name", x=[self._example])
            for maths in ("({x})", "({x}{,} best(1))")
        ]
        note = "" if sheet.scale == sheet.height == 1 else ' \\ @"not-to-scale"'
        self._vector = [
            Formula(
                stage,
                maths + note,
                size=LARGE,
                tag="normal name",
                v=[floor.vector],
                b=[bias, 0, new_bias],
            )
            for maths in ("(vector({v}))", "(vector({v}){,} bias({b}))")
        ]
        self._bias = bias_readout(stage, [bias, 0, new_bias], LARGE)
        plane, along = floor.flat.plane, -bias / floor.norm
        seen = plane.framed.inset(0.9 / plane.scale).chord(along * floor.axes[0], floor.axes[1])
        acrosses = np.linspace(*(seen or floor.patch[1::2]), 12)
        places = floor.at(along, acrosses)[:, :2]
        guides = [
            np.linspace((0, 0), 1.3 * sheet.tip(0)[:2], 9),
            *(np.outer(np.linspace(-4, 4, 40), way) for way in np.eye(2)),
        ]
        self._side = math.copysign(1, along) * floor.axes[0]
        sides, taken = np.tile(self._side, (len(places), 1)), np.vstack([points[:500], *guides])
        self._across = acrosses[clearest(plane, self._bias, places, sides, 0.22, taken)]
        by_bias = floor.at(-bias / floor.norm, self._across)[:2]
        self.names = floor.class_names(data, bias, np.array([by_bias, (0, 0)]))
        self._origin = Label(stage, stage.words.say("origin-name"), tag="origin name")

    def show_origin(self, name: float) -> None:
        view = self._view
        self.stage.draw(
            Dots(view.to_stage([(0, 0)]), self.stage.theme.ink, 0.08, layer=_OVER, tag="origin")
        )
        tail, tip = view.to_stage([np.zeros(2), self._sheet.tip(0)[:2]])
        side = (np.sign(tail[0] - tip[0]) or -1, -0.6)
        view.callout(self._origin, (0, 0), side, gap=0.2, opacity=name, rank=Rank.NAME)

    def show_bias(self, bias: float, opacity: float) -> None:
        """From above: on the gap between the boundary and where it would be with no bias."""
        floor, view, theme = self._sheet.floor, self._view, self.stage.theme
        if (along := floor.crossing(bias)) is not None:
            start, place = floor.at([0, along], self._across)
            with self.stage.faded(opacity):
                unbiased = floor.at(0, floor.reach(np.zeros(2), 1, 0))
                view.lines(unbiased, theme.boundary, THIN, DASH, opacity=0.5, tag="unbiased")
                view.arrow(start, place, theme.bias, MEDIUM, tag="gap")
                floor.flat.plane.write(lambda: view.callout(self._bias, place, self._side, b=bias))

    def show_point(self, risen: float, opacity: float) -> None:
        """The example, with its entries, and its way up."""
        view, stage, floor = self._view, self.stage, self._sheet.floor
        if opacity <= 0 or not floor.rows.any():
            return
        place, radius = (
            raised(self._example, risen),
            round(1.65 * floor.flat.markers.radius + 0.035, 3),
        )
        with stage.faded(opacity):
            view.lines([place * (1, 1, 0), place], stage.theme.best, MEDIUM, tag="example height")
            stage.draw(
                Dots(view.to_stage([place]), stage.theme.ink, radius, hollow=THIN, layer=_OVER)
            )
            for name, shown in zip(self._point, _swapped(risen), strict=True):
                view.callout(name, place, (0, 1), gap=0.4, opacity=shown, rank=Rank.LABEL - 1)

    def show_vector(self, bias: float, grown: float, opacity: float, named: float) -> None:
        """The vector (v, b), which has that share of its third entry."""
        view, theme, tip = self._view, self.stage.theme, self._sheet.tip(grown * bias)
        shadow = tip * (1, 1, 0)
        with self.stage.faded(opacity):
            view.lines([np.zeros(3), shadow], theme.vector, THIN, DASH)
            view.lines([shadow, tip], theme.bias, THICK, tag="third entry")
            view.arrow(np.zeros(3), tip, theme.vector, 1.4 * THICK, tag="normal")
            start, end = view.to_stage([np.zeros(3), tip])
            at, side, gap = tip, (np.sign(end[0] - start[0]) or 1, 0), 0.25
            if self.stage.shape != "wide":  # There is no room beside the tip.
                at, side, gap = np.append(0.4 * tip[:2], min(tip[2], 0)), (0, -1), 1.5
            for name, shown in zip(self._vector, _swapped(grown), strict=True):
                view.callout(name, at, side, gap=gap, opacity=shown * named, b=bias)


def _swapped(progress: float) -> tuple[float, float]:
    """The opacities of a name with two entries, and of the one with three that it gives way to."""
    return 1 - ease(4 * progress - 2), ease(4 * progress - 3)
