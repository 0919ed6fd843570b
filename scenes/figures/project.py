"""One point's score worked out, and the mean as a share of each point's arrow, tip to tail."""

import numpy as np

from perceptron_core.geometry import feet, perpendicular, scores
from perceptron_core.types import Array
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THIN, Layer, Rank
from perceptron_viz.drawing.motion import mix_each, stagger
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.projection import Projection
from perceptron_viz.words.numbers import number

_MOST_LINKS = 120


class WorkedExample:
    """The score of the point x. `point_readout` and `working` stand in the panel."""

    def __init__(self, stage: Stage, x: Array, v: Array) -> None:
        self._x, self._v, score = x, v, float(scores(x, v))
        # The factors are written rounded, so their sum may miss the score in its last digit.
        is_exact = number(float(scores(x.round(2), v.round(2)))) == number(score)
        factors = {"x1": x[0], "v2": v[1], "x2": x[1]}
        x1, v2, x2 = (f"({{{k}}})" if value < 0 else f"{{{k}}}" for k, value in factors.items())
        maths = (
            rf"@vector dot @input &= vector({{v1}}) times {x1} \ "
            rf'&quad class("normal", +) med vector({v2}) times {x2} \ '
            f"&{'=' if is_exact else 'approx'} ruler({{s}})"
        )
        self.working = Formula(stage, maths, tag="working", v1=v[0], s=score, **factors)
        self.point_readout = Formula(stage, "@input = ({x})", tag="point", x=[x])
        self._reading = Formula(stage, "{s}", stage.theme.ruler, tag="reading", s=score)

    def show(self, figure: Projection, *, working: float, reading: float) -> None:
        """The point and its drop. `working` and `reading` are opacities."""
        plane, x, left = figure.plane, self._x, perpendicular(self._v)
        foot, ink = feet(x, self._v), plane.stage.theme.ink
        figure.markers.ring([x, foot], ink)
        plane.lines([x, foot], ink, THIN, DASH, layer=Layer.LINE, tag="example drop")
        self.point_readout.show()
        self.working.show(opacity=working)
        away = np.sign((foot - x) @ left or 1) * left
        plane.callout(self._reading, foot, away, opacity=reading, rank=Rank.LABEL + 1)


class Chain:
    """With many rows, each link sums a run of them, so the chain still ends on the mean."""

    def __init__(self, plane: Plane, data: Dataset, scale: float) -> None:
        self._plane = plane
        order = np.arange(len(data.X)) if data.y is None else np.argsort(data.y, kind="stable")
        runs = np.array_split(order, min(len(order), _MOST_LINKS))
        self._points = np.array([data.X[run].mean(axis=0) for run in runs])
        self._links = scale * np.array([data.X[run].sum(axis=0) for run in runs]) / len(order)
        self._labels = np.array([0 if data.y is None else data.y[run[0]] for run in runs])

    def show(self, grown: float, linked: float) -> None:
        """The linear progress of the arrows to the points, and of their move into the chain."""
        theme, origin = self._plane.stage.theme, np.zeros_like(self._links)
        moved = stagger(linked, np.arange(len(origin), dtype=float), 0.7)
        ends = self._links.cumsum(axis=0)
        tips = mix_each(self._points * grown, ends, moved)
        segments = np.stack([mix_each(origin, ends - self._links, moved), tips], axis=1)
        for label in np.unique(self._labels):
            colour = theme.of_class(label) if label else theme.muted
            for placed, width, strength in ((moved < 1, 1.4 * HAIR, 0.6), (moved == 1, MEDIUM, 1)):
                links, layer = segments[placed & (self._labels == label)], Layer.POINT + 1
                self._plane.lines(links, colour, width, opacity=strength, layer=layer, tag="chain")
