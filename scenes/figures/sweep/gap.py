"""A close look at the best cut: the flat ruler zooms, and lenses open over the nearest points."""

import numpy as np

from perceptron_core.geometry import direction, perpendicular, scores
from perceptron_core.types import Array
from perceptron_scenes.figures.sweep.turn import Rest
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import where_positive
from perceptron_viz.drawing.marks import MEDIUM, Layer, Lines, Polygons, Rank
from perceptron_viz.drawing.motion import mix
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.drawing.theme import blend
from perceptron_viz.parts.boundary import TINT, show_band
from perceptron_viz.parts.brace import show_brace
from perceptron_viz.parts.canvas import FlatCanvas
from perceptron_viz.parts.flat_ruler import FlatRuler, Readings
from perceptron_viz.parts.formula import Readout
from perceptron_viz.parts.plane import circle
from perceptron_viz.parts.pointer import Pointer
from perceptron_viz.words.numbers import round_steps

_LENS = Layer.ARROW + 3
_VISIBLE = 0.15
"""A gap this wide on the stage needs no lens."""


class Gap:
    """`edges` are the scores next to the cut, if it gets every row right."""

    def __init__(self, pointer: Pointer, ruler: FlatRuler, data: Dataset, rest: Rest) -> None:
        self._pointer, self._ruler, self._cut = pointer, ruler, rest.cut
        self._stage = stage = pointer.plane.stage
        self._green = blend(stage.theme.background, stage.theme.boundary, 0.25)
        reach = 1.12 * float(np.hypot(*pointer.near.T).max()) or 1.0
        self.whole = self._close = -reach, reach
        """The ruler's ends, which hold the scores of every direction."""
        self.edges: Readings | None = None
        v = direction(rest.angle)
        if cut := rest.cut:
            half, values = float(np.ptp(ruler.readings(v))) / 9, scores(data.X, v)
            if cut.correct == len(values):
                is_above = values >= cut.threshold
                self.edges = float(values[~is_above].max()), float(values[is_above].min())
                width = self.edges[1] - self.edges[0]
                half = max(0.8 * width, min(1.3 * width, half))
            self._close = cut.threshold - half, cut.threshold + half
        self._width = float(np.ptp(self.edges or 0))
        self._name = Readout(
            stage,
            "gap-readout",
            stage.theme.boundary,
            LARGE,
            width=2.15,
            tag="gap",
            gap=self._width,
        )
        self._power = Readout(stage, "lens-power", tag="power", power=[1, 10**6])
        own = scores(pointer.markers.points, v)
        self._rows = [int(np.abs(own - edge).argmin()) for edge in self.edges or ()]

    def readings(self, zoom: float) -> Readings:
        """The ruler's ends, which close in evenly on the cut."""
        whole, close = np.array([self.whole, self._close])
        near, far = float(np.ptp(whole)), float(np.ptp(close))
        share = (near - near * (far / near) ** zoom) / (near - far) if near != far else zoom
        low, high = mix(whole, close, share).tolist()
        return low, high

    def show(self, v: Array, points: Array, opened: float, zoom: float, braced: float) -> None:
        """For the vector and the (n, 2) points as they are drawn."""
        if not (self.edges and self._cut and opened):
            return
        stage, plane, ruler = self._stage, self._pointer.plane, self._ruler
        ruler.shade(self.edges, self._green, opened)
        if braced > 0:
            ends = [ruler.at(score, 0.28) for score in self.edges]
            at = show_brace(stage, ends[0], ends[1], stage.theme.boundary, grown=braced)
            self._name.show(at + np.array([0, 0.05]), (0, -1), opacity=braced, rank=Rank.LABEL)
        if self._width * plane.scale >= _VISIBLE:
            show_band(plane, v, -self._cut.threshold, self._width / 2, opened)
            return
        on_cut = points[self._rows] - np.outer(points[self._rows] @ v - self._cut.threshold, v)
        apart = float(np.hypot(*(on_cut[0] - on_cut[1]))) * plane.scale
        radius = float(np.clip(apart / 2 - 0.03, 0.5, 0.8))
        power = round_steps(0.5 * radius / (self._width * plane.scale))[0] ** zoom
        plane.callout(
            self._power, on_cut[0], -v, gap=radius + 0.1, opacity=opened, power=round(power)
        )
        for middle in on_cut if apart > 1.8 * radius else on_cut[:1]:
            self._show_lens(v, points, middle, radius * opened, power)

    def _show_lens(
        self, v: Array, points: Array, middle: Array, radius: float, power: float
    ) -> None:
        """The plane round a point of the cut, magnified. `radius` is on the stage."""
        assert self._cut
        stage, plane, theme = self._stage, self._pointer.plane, self._stage.theme
        centre, scale = plane.to_stage(middle), power * plane.scale
        rim, half = circle(centre, radius), self._width * scale / 2
        areas = [(rim, self._green)]
        for side in (-1, 1):
            tint = blend(theme.background, theme.of_class(side * self._cut.sign), 1.5 * TINT)
            areas.append((where_positive(rim, side * (rim - centre) @ v - half), tint))
        stage.draw(*(Polygons(area, colour, layer=_LENS, tag="lens") for area, colour in areas))
        cut = centre + np.outer([-radius, radius], perpendicular(v))
        stage.draw(Lines(cut, theme.boundary, MEDIUM, layer=_LENS))
        stage.draw(Lines(rim, theme.ink, 0.8 * MEDIUM, layer=_LENS + 2))
        seen = (points - middle) * scale
        is_inside, flat = np.hypot(*seen.T) < radius - 0.08, FlatCanvas(stage, stage.frame)
        self._pointer.markers.show(
            centre + seen, only=is_inside, on=flat, layer=_LENS + 1, tag="magnified"
        )
