"""The direction in the plane along which one cut gets the most rows right."""

import heapq
import math
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.cuts import best_cut, separation_by_angle
from perceptron_core.geometry import angle_of, direction, perpendicular, scores
from perceptron_core.margins import separable, widest_margin
from perceptron_core.types import EPSILON, Array, Mask, Undefined, floats

_WORK = 15_000_000
"""In rows sorted."""
_OVERHEAD = 2_000
"""What one step of the search costs besides its rows, counted in rows."""
_SAMPLE, _MOST_DECIMALS, _BINS = 5_000, 13, 2**15
_CLEAR_GAP = 1e-9
"""A gap of this share of the largest coordinate cannot be an error of rounding."""
_FEWEST_SORTS = 60
"""A search that cannot sort the rows this often would not get far."""


class BestDirection(NamedTuple):
    """An angle from 0 to 360 `degrees`, at which a cut gets `correct` rows right.

    It points at the positive class. `proven` is false if a better angle was not ruled out.
    """

    degrees: float
    decimals: int
    correct: int
    proven: bool


class _Range(NamedTuple):
    """The cuts between two `thresholds`, at angles within `half` of `angle`.

    Each gets right `settled` rows, plus the `weights` (k,) of the `points` (k, 2) above it.
    """

    angle: float
    half: float
    thresholds: tuple[float, float]
    points: Array
    weights: Array
    settled: float


def best_direction(X: ArrayLike, y: ArrayLike, work: int = _WORK) -> BestDirection:
    """For (n, 2) points. The angle is a whole degree if one is as good, else as short as it can be.

    Separable points are solved outright. For others, the search stops once it has sorted about
    `work` rows.
    """
    X, y = floats(X), floats(y)
    angle, most, proven = _separating_angle(X, y), len(y), True
    is_huge = len(y) * _FEWEST_SORTS > work
    if angle is None:
        angle, most, proven = (0.0, -1, False) if is_huge else _search(X, y, work)
        if not proven:
            most, angle = max((most, angle), _scan(X, y))
    best, is_positive = BestDirection(0.0, 0, -1, False), y > 0
    # A scan fixes the angle to about a hundredth of a degree, and each shorter one costs a sort.
    fewest = 2 if is_huge and most < len(y) else 0
    for degrees, decimals in _roundings(X, y, math.degrees(angle), most, work, fewest):
        values = scores(X, direction(math.radians(degrees)))
        if (
            proven
            and most == len(y)
            and decimals < _MOST_DECIMALS
            and _overlap(values, is_positive)
        ):
            continue
        cut = best_cut(values, y, either_way=True)
        if cut.correct > best.correct:
            degrees = round((degrees + 180 * (cut.sign < 0)) % 360, decimals)
            best = BestDirection(degrees, decimals, cut.correct, proven and cut.correct >= most)
        if cut.correct >= most:
            break
    return best


def _sample(count: int, size: int) -> slice:
    return slice(None, None, max(1, count // size) | 1)


def _separating_angle(X: Array, y: Array) -> float | None:
    if len(y) <= _SAMPLE and np.ptp(y):
        # A whole degree is what is wanted in the end, and finding one needs no solver.
        values = X @ direction(np.radians(np.arange(360))).T
        gaps = values[y > 0].min(axis=0) - values[y < 0].max(axis=0)
        if gaps.max() > _CLEAR_GAP * np.abs(X).max():
            return math.radians(gaps.argmax())
    rows = _sample(len(y), _SAMPLE)
    # If a sample cannot be separated, neither can the whole.
    if np.ptp(y[rows]) and not separable(X[rows], y[rows]):
        return None
    try:
        return angle_of(widest_margin(X, y).vector)
    except Undefined:
        return None


def _overlap(values: Array, is_positive: Mask) -> bool:
    above, below = values[is_positive], values[~is_positive]
    return bool(above.min() <= below.max() and below.min() <= above.max())


def _roundings(
    X: Array, y: Array, degrees: float, most: int, work: int, fewest: int
) -> Iterator[tuple[float, int]]:
    """Angles to try in place of `degrees`, each with its decimals, the shortest first."""
    for decimals in range(fewest, _MOST_DECIMALS + 1):
        nearest = round(degrees, decimals)
        yield nearest, decimals
        yield nearest + math.copysign(10.0**-decimals, degrees - nearest), decimals
        # The angles that get every row right lie together, but lesser ties can be anywhere.
        if decimals == 0 and most < len(y):
            rows = _sample(len(y), _SAMPLE)
            right = separation_by_angle(X[rows], y[rows], np.radians(np.arange(180)))
            tried = 1 if len(y) <= _SAMPLE else work // (20 * len(y))
            yield from ((float(whole), 0) for whole in np.argsort(-right, kind="stable")[:tried])


def _well_posed(X: Array) -> tuple[Array, Array]:
    """The points centred and divided by a spread (2,), which changes nothing that a line can do."""
    centred = X - np.median(X[_sample(len(X), _SAMPLE)], axis=0)
    spread = np.abs(centred).mean(axis=0)
    spread[spread == 0] = 1
    return centred / spread, spread


def _scan(X: Array, y: Array) -> tuple[int, float]:
    """A good count and its angle, from ever finer angles. It bins the rows, and sorts none."""
    posed, spread = _well_posed(X)

    def right(angle: float, posed: Array, y: Array) -> int:
        bins = (posed @ (direction(angle) * _BINS / 16) + _BINS / 2).clip(0, _BINS).astype(np.intp)
        lost = np.bincount(bins, y).cumsum()
        upward = (len(y) + lost[-1]) / 2 - lost
        return int(max(upward.max(), len(y) - upward.min()))

    rows = _sample(len(y), 10 * _SAMPLE)
    few = posed[rows].copy(), y[rows].copy()
    start = max(np.radians(np.arange(0, 180, 2)).tolist(), key=lambda angle: right(angle, *few))
    best = right(start, posed, y), start
    for step in (1.5, 0.3, 0.06, 0.012):
        angles = best[1] + np.radians(step * np.array([-3, -2, -1, 1, 2, 3]))
        best = max(best, *((right(angle, posed, y), angle) for angle in angles.tolist()))
    return best[0], angle_of(direction(best[1]) / spread)


def _search(X: Array, y: Array, work: int) -> tuple[float, int, bool]:
    """Branch and bound: the best angle found, its count, and whether the search was finished."""
    posed, spread = _well_posed(X)
    rounding = 1e-12 + 16 * EPSILON * float((np.abs(X) / spread).max())
    # Rows that coincide are never parted, so each place counts once, with its net label.
    places, rows = np.unique(posed @ (1, 1j), return_inverse=True)
    points, weights = np.column_stack([places.real, places.imag]), floats(np.bincount(rows, y))
    whole = _Range(0.0, math.pi, (-math.inf, math.inf), points, weights, float(np.sum(y < 0)))

    angle, most, ties = 0.0, -1.0, count()
    queue = [(-math.inf, next(ties), whole)]
    while queue and -queue[0][0] > most and (work > 0 or most < 0):
        parent = heapq.heappop(queue)[2]
        for side in (-1, 1):
            part = parent._replace(
                angle=parent.angle + side * parent.half / 2, half=parent.half / 2
            )
            work -= 2 * len(part.points) + _OVERHEAD
            reached = _counts(part, part.points @ direction(part.angle), rounding)[1].max()
            if reached > most:
                angle, most = part.angle, reached
            bound, part = _narrowed(part, most, 2 * rounding)
            if bound > most:
                heapq.heappush(queue, (-bound, next(ties), part))
    return angle_of(direction(angle) / spread), int(most), not queue or bool(-queue[0][0] <= most)


def _counts(cuts: _Range, values: Array, rounding: float) -> tuple[Array, Array]:
    """The edges (k + 2,) of the gaps between values, and the rows right in each gap, or −1."""
    order = np.argsort(values)
    edges = np.concatenate([[-np.inf], values[order], [np.inf]]).clip(*cuts.thresholds)
    right = cuts.settled + cuts.weights.sum() - np.append(0, cuts.weights[order].cumsum())
    return edges, np.where(np.diff(edges) > rounding, right, -1)


def _narrowed(cuts: _Range, most: float, rounding: float) -> tuple[float, _Range]:
    """A count that none of the cuts exceeds, and the part of the range that might beat `most`."""
    u = direction(cuts.angle)
    along, across = cuts.points @ u, cuts.points @ perpendicular(u)
    # No score in the range moves further than this. Let each move in its own favour.
    slack = np.abs(across) * math.sin(cuts.half) + np.abs(along) * (1 - math.cos(cuts.half))
    edges, right = _counts(cuts, along + np.sign(cuts.weights) * slack, rounding)
    hopeful = np.flatnonzero(right > most)
    if not len(hopeful):
        return most, cuts
    low, high = edges[hopeful[0]], edges[hopeful[-1] + 1]
    is_above = along - slack > high
    is_open = ~is_above & (along + slack >= low)
    return float(right.max()), cuts._replace(
        thresholds=(low, high),
        points=cuts.points[is_open],
        weights=cuts.weights[is_open],
        settled=cuts.settled + cuts.weights[is_above].sum(),
    )
