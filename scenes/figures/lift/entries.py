"""The third entries: one point's 1 and the vector's bias, each written beside its thing."""

import numpy as np

from perceptron_scenes.figures.lift.sheet import Sheet
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.lens import raised
from perceptron_viz.drawing.marks import DASH, MEDIUM, THICK, THIN, Dots, Layer, Rank
from perceptron_viz.drawing.motion import ease
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.parts.arrow import show_arrow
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
    " | \\( | x1: @input _1 | , | x2: @input _2 | , | best(1) | \\)"
)
RULE = _SUM, _SUM + " | dot | best(1)", _DOT, _DOT + " | = | boundary(0)"
"""The steps in which the score becomes one dot product."""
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
            for maths in ("({x})", "({x}, best(1))")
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
            for maths in ("(vector({v}))", "(vector({v}), bias({b}))")
        ]
        self._bias = bias_readout(stage, [bias, 0, new_bias], LARGE)
        acrosses = np.linspace(*floor.patch[1::2], 12)[2:-2]
        places = floor.at(-bias / floor.norm, acrosses)[:, :2]
        taken = np.vstack([points[:500], np.linspace((0, 0), 1.3 * sheet.tip(0)[:2], 9)])
        sides = np.repeat([floor.axes[0], -floor.axes[0]], len(places), axis=0)
        best = clearest(floor.flat.plane, self._bias, np.tile(places, (2, 1)), sides, 0.22, taken)
        self._across, self._side = acrosses[best % len(places)], sides[best]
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
        """Beside the boundary, as it is seen from above."""
        floor = self._sheet.floor
        if (along := floor.crossing(bias)) is not None:
            place = floor.at(along, self._across)
            floor.flat.plane.write(
                lambda: self._view.callout(self._bias, place, self._side, opacity=opacity, b=bias)
            )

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

    def show_vector(
        self, bias: float, grown: float, opacity: float, names: tuple[float, float]
    ) -> None:
        """The vector (v, b), which has that share of its third entry.

        `names` are the opacities of its entries, and of the bias beside its upright part.
        """
        view, theme, tip = self._view, self.stage.theme, self._sheet.tip(grown * bias)
        shadow = tip * (1, 1, 0)
        with self.stage.faded(opacity):
            view.lines([np.zeros(3), shadow], theme.vector, THIN, DASH)
            view.lines([shadow, tip], theme.bias, THICK, tag="third entry")
            start, end = view.to_stage([np.zeros(3), tip])
            show_arrow(
                self.stage,
                start,
                end,
                theme.vector,
                1.25 * THICK,
                layer=_OVER - 0.5,
                clip=view.box,
                tag="normal",
            )
            side = (np.sign(end[0] - start[0]) or 1, 0)
            # A narrow frame has no room beside the tip.
            under = np.append(0.4 * tip[:2], min(tip[2], 0))
            is_wide = self.stage.shape == "wide"
            at, way, gap = (tip, (side[0], -0.5), 0.25) if is_wide else (under, (0, -1), 0.6)
            for name, shown in zip(self._vector, _swapped(grown), strict=True):
                view.callout(name, at, way, gap=gap, opacity=shown * names[0], b=bias)
            # A short third entry leaves no room for its own name.
            middle, room = (shadow + tip) / 2, ease(3 * abs(tip[2]) * view.scale - 2.4)
            view.callout(
                self._bias, middle, side, gap=0.15, opacity=names[1] * room, rank=Rank.NAME, b=bias
            )


def _swapped(progress: float) -> tuple[float, float]:
    """The opacities of a name with two entries, and of the one with three that it gives way to."""
    return 1 - ease(4 * progress - 2), ease(4 * progress - 3)
