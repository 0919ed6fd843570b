"""The angles at which a turn rests, and a close look at the best cut."""

import math
from typing import Any, NamedTuple

import numpy as np

from perceptron_core.best_direction import best_direction
from perceptron_core.cuts import Cut, best_cut, separation_by_angle
from perceptron_core.directions import spread_along
from perceptron_core.geometry import angle_of, direction, scores
from perceptron_core.types import Array
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.marks import Rank
from perceptron_viz.drawing.motion import mix
from perceptron_viz.drawing.stage import HUGE, LARGE, Stage
from perceptron_viz.parts.brace import show_brace
from perceptron_viz.parts.flat_ruler import FlatRuler, Readings
from perceptron_viz.parts.formula import Readout
from perceptron_viz.parts.markers import Markers
from perceptron_viz.words.numbers import Format, Written, degrees

_WHOLE_DEGREES = np.radians(np.arange(180.0))
_RUN_UP = math.radians(80)


class Rest(NamedTuple):
    """An angle in radians, and what all the rows do there. Without classes there is no cut."""

    angle: float
    written: Written
    cut: Cut | None
    spread: float

    @property
    def facts(self) -> dict[str, Any]:
        found = {"right": self.cut.correct} if self.cut else {"spread": self.spread}
        return {"angle": self.written, **found}


class Turn:
    """It starts at the vector `first`, if given, and rests where one cut does best and worst.

    Without classes it rests at the widest and the narrowest spread. `messages` tell of each rest.
    """

    def __init__(self, data: Dataset, first: Array | None) -> None:
        X, y = data.X, data.y
        if y is None:
            spreads = spread_along(X, direction(_WHOLE_DEGREES))
            best, worst = _WHOLE_DEGREES[[spreads.argmax(), spreads.argmin()]].tolist()
            decimals, self.messages = 0, ["widest", "narrowest"]
        else:
            found, worst = best_direction(X, y), _most_mixed(X[data.shown], y[data.shown])
            best, decimals = math.radians(found.degrees), found.decimals
            self.messages = ["apart" if found.proven else "best-found", "mixed"]
        self.start = best - _RUN_UP if first is None else angle_of(first)
        best = best if first is None else self.start + (best - self.start) % math.pi
        self.apart = _rest(data, best, decimals)
        self.mixed = _rest(data, best + (worst - best) % math.pi, 0)
        self.way_home = np.linspace(self.mixed.angle, self.start + math.tau, 12).tolist()
        for index, rest in enumerate((self.apart, self.mixed)):
            if rest.cut and rest.cut.correct == len(X):
                self.messages[index] = "all-sorted"

    def angle(self, out: float, across: float, home: float) -> tuple[float, str]:
        """At the progress of its three moves: in radians, and as it is written."""
        angle = mix(mix(self.start, self.apart.angle, out), self.mixed.angle, across)
        angle = mix(angle, self.start + math.tau, home)
        return angle, self.apart.written if angle == self.apart.angle else degrees(angle)


def _rest(data: Dataset, angle: float, decimals: int) -> Rest:
    v, value = direction(angle), round(math.degrees(angle) % 360, decimals)
    written = Written.of(value, f"{Format(decimals)(value)}°") if decimals else degrees(angle)
    cut = None if data.y is None else best_cut(scores(data.X, v), data.y, either_way=True)
    return Rest(angle, written, cut, float(spread_along(data.X, v)))


def _most_mixed(X: Array, y: Array) -> float:
    """Among the whole degrees at which a cut does worst, that where the means land closest."""
    directions = direction(_WHOLE_DEGREES)
    spreads = spread_along(X, directions)
    gaps = directions @ (X[y > 0].mean(axis=0) - X[y < 0].mean(axis=0))
    contrast = np.abs(gaps) / np.maximum(spreads, 1e-9 * spreads.max() or 1.0)
    return float(
        _WHOLE_DEGREES[np.lexsort((contrast, separation_by_angle(X, y, _WHOLE_DEGREES)))[0]]
    )


class Findings:
    """What is drawn on the flat ruler: the gap at the best cut, or without classes the spread."""

    def __init__(self, stage: Stage, ruler: FlatRuler, data: Dataset, turn: Turn) -> None:
        self._stage, self._ruler, v = stage, ruler, direction(turn.apart.angle)
        self._whole = self._close = low, high = ruler.readings(v)

        spreads = [turn.apart.spread, turn.mixed.spread]
        self._spread = Readout(
            stage, "spread-readout", stage.theme.best, HUGE, tag="spread", spread=spreads
        )
        self.gap: Readings | None = None
        """The scores next to the cut, if it gets every row right."""
        if cut := turn.apart.cut:
            half, values = (high - low) / 6, scores(data.X, v)
            if cut.correct == len(values):
                is_above = values >= cut.threshold
                self.gap = float(values[~is_above].max()), float(values[is_above].min())
                width = self.gap[1] - self.gap[0]
                half = max(0.58 * width, min(1.5 * width, half))
            self._close = cut.threshold - half, cut.threshold + half
        width = float(np.ptp(self.gap or 0))
        self._name = Readout(stage, "gap-readout", size=LARGE, tag="gap", gap=width)
        self._is_at_gap = np.isin(scores(ruler.markers.points, v), self.gap or ())

    def readings(self, zoom: float) -> Readings | None:
        """The ruler's ends, which close in evenly on the cut."""
        if not zoom:
            return None
        whole, close = np.array([self._whole, self._close])
        near, far = float(np.ptp(whole)), float(np.ptp(close))
        share = (near - near * (far / near) ** zoom) / (near - far) if near != far else zoom
        low, high = mix(whole, close, share).tolist()
        return low, high

    def show_gap(self, markers: Markers, points: Array, ringed: float, grown: float) -> None:
        """Ring the points on each side of the gap, among the plane's `points` too; and brace it."""
        with self._stage.faded(ringed):
            markers.ring(points[self._is_at_gap], self._stage.theme.ink)
            self._ruler.ring(self._is_at_gap, self._stage.theme.ink)
        if self.gap and grown > 0:
            ends = [self._ruler.at(score, 0.45) for score in self.gap]
            at = show_brace(self._stage, ends[0], ends[1], self._stage.theme.ink, grown=grown)
            self._name.show(np.add(at, (0.2, 0.15)), (-1, 0), opacity=grown, rank=Rank.LABEL)

    def show_spread(self, rest: Rest, opacity: float) -> None:
        self._spread.show(self._ruler.box.at((0, 0.7)), opacity=opacity, spread=rest.spread)
