"""What rides on the turning ruler: the landings, the cut, and the gap that it runs in."""

import math
from functools import partial
from itertools import pairwise

import numpy as np

from perceptron_core.cuts import Cut, best_cut
from perceptron_core.directions import spread_along
from perceptron_core.geometry import direction, perpendicular, rotate
from perceptron_core.types import Array, floats
from perceptron_scenes.figures.sweep.turn import Turn
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import Rank
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import HUGE
from perceptron_viz.parts.boundary import show_band
from perceptron_viz.parts.brace import show_brace
from perceptron_viz.parts.class_names import ClassNames
from perceptron_viz.parts.formula import Readout
from perceptron_viz.parts.plane import circle
from perceptron_viz.parts.pointer import Pointer
from perceptron_viz.parts.text import show_backed, show_number

_KEY = math.radians(12)
"""The best cut jumps as the vector turns, so it glides between angles this far apart."""
_PLAIN_GAP = 0.5


class Landings:
    """`views` are for a camera, by beat. There is one for `gap` if that is too narrow to see."""

    def __init__(self, pointer: Pointer, data: Dataset, turn: Turn, follow: bool) -> None:
        self._pointer, self._data, self._turn = pointer, data, turn
        plane, markers, stage = pointer.plane, pointer.markers, pointer.plane.stage
        stops = [turn.start, *(rest.angle for rest in turn.rests.values())]
        self.views = {
            beat: rotate(pointer.subject(angle), -angle * follow)
            for beat, angle in zip(turn.rests, stops[1:], strict=True)
        }
        if follow:
            self.views = dict.fromkeys(self.views, np.vstack(list(self.views.values())))
        legs = (np.linspace(a, b, 2 + int((b - a) / _KEY)) for a, b in pairwise(stops))
        self._keys = keys = np.unique(np.concatenate(list(legs)))

        best, self._edges = turn.rests["apart"], np.zeros(2)
        v = direction(best.angle)
        if markers.labels is None:
            spreads = [rest.merit for rest in turn.rests.values()]
            self._readout = Readout(
                stage, "spread-readout", size=HUGE, tag="spread", spread=spreads
            )
        else:
            self._readout = Readout(stage, "count", size=HUGE, tag="count", right=[0, len(data.X)])
            resting = {rest.angle: rest.cut for rest in turn.rests.values()}
            self._cuts = [
                resting.get(key) or best_cut(own, markers.labels, either_way=True)
                for key, own in zip(keys, direction(keys) @ markers.points.T, strict=True)
            ]
            self._cuts[0] = self._cuts[-1]
            signs = [cut.sign for cut in self._cuts]
            self._swaps = ((keys[:-1] + keys[1:]) / 2)[np.diff(signs) != 0]
            self._fades = np.abs(self._swaps[:, None] - stops).min(axis=1, initial=2.5 * _KEY)
        if best.cut and best.merit == len(data.X) and not stage.window:
            along = data.X @ v
            is_above = along >= best.cut.threshold
            self._edges = floats([along[~is_above].max(), along[is_above].min()])
        self._width = width = float(np.ptp(self._edges))
        self._gap = Readout(stage, "gap-readout", stage.theme.boundary, HUGE, tag="gap", gap=width)
        if 0 < width * plane.fit(Box.around(self.views["apart"]))[0] < _PLAIN_GAP:
            middle = self._edges.mean() * direction(0 if follow else best.angle)
            self.views["gap"] = middle + np.array([[-1], [1]]) * (width, width)

        plane.look_at(Box.around(self.views["apart"]))
        lines = [plane.span((0, 0), v), plane.span(self._cut(best.angle)[0] * v, perpendicular(v))]
        landed = pointer.landings(v, markers.points, 2)[:500]
        arc = circle((0, 0), 0.6 * pointer.reach, 0, math.pi)
        self.names = ClassNames(plane, data, landed, arc, lines=lines)

    def _cut(self, angle: float) -> tuple[float, float]:
        """Its score; and its sign, which passes through 0 as the classes change sides."""
        if self._data.y is None:
            return 0.0, 0.0
        scores, signs = zip(*((cut.threshold, cut.sign) for cut in self._cuts), strict=True)
        return float(np.interp(angle, self._keys, scores)), float(
            np.interp(angle, self._keys, signs)
        )

    def show(self, angle: float, turned: float, dived: float) -> None:
        """The plane is drawn `turned` clockwise. The landings line up as the camera dives."""
        pointer, markers = self._pointer, self._pointer.markers
        v, points = direction(angle - turned), rotate(markers.points, -turned)
        size, scattered = mix(0.8, 0.26 / markers.radius, dived), 1 - ease(1.5 * dived)
        pointer.show_landings(v, points, scattered=scattered, size=size, drops=1 - ease(3 * dived))
        if markers.labels is not None:
            score, side = self._cut(angle)
            # The tint fades out and in where the classes change sides, or it would flash.
            tint = float((np.abs(angle - self._swaps) / self._fades).min(initial=1))
            pointer.show_cut(v, points, Cut(score, 0, 1 if side >= 0 else -1), 1, tint)

    def show_gap(self, v: Array, opacity: float) -> None:
        plane, colour = self._pointer.plane, self._pointer.plane.stage.theme.boundary
        if opacity > 0:
            show_band(plane, v, -self._edges.mean(), self._width / 2, opacity)
            low, high = plane.to_stage(np.outer(self._edges, v))
            with plane.stage.faded(opacity):
                at = show_brace(plane.stage, high, low, colour, gap=0.4)
                plane.callout(self._gap, plane.from_stage(at - 0.4 * perpendicular(v)), v)

    def show_readout(self, angle: float) -> None:
        """In the top right corner, on plates: how well the drawn cut does, and the angle."""
        show_backed(self._pointer.plane.stage, lambda: self._write_readout(angle))

    def _write_readout(self, angle: float) -> None:
        data, stage, v = self._data, self._pointer.plane.stage, direction(angle)
        at = stage.area.at((1, 1)) - floats([0.15, 0.15 + 0.3 * (len(data.shown) < len(data.X))])
        show = partial(self._readout.show, at, (1, 1), rank=Rank.LABEL - 2)
        if data.y is None:
            show(spread=float(spread_along(data.X, v)))
        else:
            cut, side = self._cut(angle)
            is_above = (1 if side >= 0 else -1) * (data.X @ v - cut) >= 0
            show(right=np.count_nonzero(is_above == (data.y > 0)))
        written, colour = self._turn.written(angle), stage.theme.vector
        at = at - (0, self._readout.height + 0.25)
        show_number(stage, written, at, (1, 1), colour, size=HUGE, rank=Rank.LABEL - 2, tag="angle")
