"""One whole turn: how well each angle does, and the angles at which it rests."""

import math
from typing import Any, NamedTuple

import numpy as np

from perceptron_core.best_direction import best_direction
from perceptron_core.cuts import Cut, best_cut, separation_by_angle
from perceptron_core.directions import spread_along
from perceptron_core.geometry import angle_of, direction, scores
from perceptron_core.types import Array, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.motion import mix
from perceptron_viz.words.numbers import Format, Written, degrees

_WHOLE_DEGREES = np.radians(np.arange(180.0))
_LEAST_RUN_UP = math.radians(40)


class Rest(NamedTuple):
    """An angle in radians, and what all the rows do there. Without classes there is no cut."""

    angle: float
    written: Written
    cut: Cut | None
    merit: float
    """How many rows the cut gets right; without classes, the spread."""

    @property
    def facts(self) -> dict[str, Any]:
        return {"angle": self.written, "right" if self.cut else "spread": self.merit}


class Turn:
    """It starts at the vector `first`, if given, and rests where one cut does best and worst.

    Without classes it rests at the widest and the narrowest spread. Its last rest is opposite the
    best. `rests` and `messages` are by beat.
    """

    def __init__(self, data: Dataset, first: Array | None) -> None:
        X, y = data.X[data.shown], None if data.y is None else data.y[data.shown]
        if y is None:
            merits, decimals = spread_along(data.X, direction(_WHOLE_DEGREES)), 0
            best, worst = _WHOLE_DEGREES[[merits.argmax(), merits.argmin()]].tolist()
            messages = ["spread-scores", "widest", "narrowest", "widest-again"]
        else:
            found = best_direction(data.X, data.labels())
            counts = floats(separation_by_angle(X, y, _WHOLE_DEGREES))
            merits, worst = counts * len(data.X) / len(X), _most_mixed(X, y, counts)
            best, decimals = math.radians(found.degrees), found.decimals
            messages = ["scores", "apart" if found.proven else "best-found", "mixed", "round"]
        usual = math.pi / 2 * ((best - _LEAST_RUN_UP) // (math.pi / 2) % 4)
        self.start = usual if first is None else angle_of(first) % math.tau
        best = self.start + (best - self.start) % math.pi
        self.rests = {
            "scores": _rest(data, self.start, 0),
            "apart": _rest(data, best, decimals),
            "mixed": _rest(data, best + (worst - best) % math.pi, 0),
            "round": _rest(data, best + math.pi, decimals),
        }
        self.messages = dict(zip(self.rests, messages, strict=True))
        for beat in ("apart", "mixed"):
            if y is not None and self.rests[beat].merit == len(data.X):
                self.messages[beat] = "all-sorted"
        self._merits = merits

    def angle(self, *moves: float) -> float:
        """In radians, at the progress of its moves to each rest and then home."""
        angle, *ends = (rest.angle for rest in self.rests.values())
        for end, progress in zip([*ends, self.start + math.tau], moves, strict=True):
            angle = mix(angle, end, progress)
        return angle

    def rest_at(self, angle: float) -> Rest | None:
        return next((rest for rest in reversed(self.rests.values()) if rest.angle == angle), None)

    def written(self, angle: float) -> str:
        return rest.written if (rest := self.rest_at(angle)) else degrees(angle)

    def merit(self, angle: float) -> float:
        """Between rests, it is that of the nearest whole degree, judged from the rows drawn."""
        rest = self.rest_at(angle)
        return rest.merit if rest else float(self._merits[round(math.degrees(angle)) % 180])


def _rest(data: Dataset, angle: float, decimals: int) -> Rest:
    v, value = direction(angle), round(math.degrees(angle) % 360, decimals)
    written = Written.of(value, f"{Format(decimals)(value)}°") if decimals else degrees(angle)
    cut = None if data.y is None else best_cut(scores(data.X, v), data.y, either_way=True)
    return Rest(angle, written, cut, cut.correct if cut else float(spread_along(data.X, v)))


def _most_mixed(X: Array, y: Array, counts: Array) -> float:
    """Among the whole degrees at which a cut does worst, that where the means land closest.

    A cut that does little more than call every row one class lies past the data, and comes last.
    """
    directions = direction(_WHOLE_DEGREES)
    spreads = spread_along(X, directions)
    gaps = directions @ (X[y > 0].mean(axis=0) - X[y < 0].mean(axis=0))
    contrast = np.abs(gaps) / np.maximum(spreads, 1e-9 * spreads.max() or 1.0)
    commoner = (len(y) + abs(y.sum())) / 2
    is_idle = counts - commoner < 0.1 * (counts.max() - commoner)
    return float(_WHOLE_DEGREES[np.lexsort((contrast, counts, is_idle))[0]])
