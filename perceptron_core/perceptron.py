"""The perceptron algorithm: test each row in turn and, at a mistake, add ±η(x, 1) to (v, b)."""

import math
from array import array
from collections.abc import Callable, Iterator
from functools import reduce
from operator import add
from typing import get_args

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import length, scores
from perceptron_core.lifting import joined, lengths, lift, unit_threshold
from perceptron_core.rule import Rule, RuleName, Ties
from perceptron_core.run import Order, Run, Stop, visiting_order
from perceptron_core.types import EPSILON, Array, Indices, Line, frozen

# Work is counted in multiplications, not seconds, so that a run is the same on every machine.
MAX_WORK = 5_000_000_000
_CALL_WORK = 4_000  # What a round of numpy calls costs, however few rows it tests.
_SHUFFLE_WORK = 8  # Moving a number to a random place, against multiplying it.
_REPORT_EVERY = 50_000_000
_SMALLEST_BLOCK = 32
_LARGEST_BLOCK = 16_384


def train_perceptron(
    X: ArrayLike,
    y: ArrayLike,
    *,
    max_passes: int = 1000,
    step: float = 1.0,
    delta: float = 0.0,
    order: Order = "file",
    seed: int = 0,
    start: Line | ArrayLike | None = None,
    strict: bool = False,
    rule: RuleName = "agreement",
    labels: tuple[int, int] | None = None,
    ties: Ties = "positive",
    no_bias: bool = False,
    max_work: float = MAX_WORK,
    progress: Callable[[float], object] | None = None,
) -> Run:
    """Train until a pass makes no update, or a limit is reached; `Run.stopped` says which.

    `step` is η and `delta` is δ. `start` is a Line or (v, b) in one row, and zero by default.
    `strict` updates only where y·s < δ. The default `max_work` allows about a million updates, or
    some seconds; `math.inf` lifts it. `progress` now and then gets the share of the limits used.

    The "agreement" `rule` updates where y·s ≤ δ. The "error" rule adds η(y − ŷ)(x, 1), with the
    `labels` (0, 1) or (−1, 1), and a score of 0 predicts the class that `ties` names. Under either,
    `y` is given as ±1. `no_bias` keeps b at 0.
    """
    if max_passes < 1:
        raise ValueError("max_passes must be at least 1")
    if order not in get_args(Order):
        raise ValueError(f"order must be 'file' or 'shuffle', not {order!r}")
    chosen = Rule.of(rule, labels, ties, no_bias)
    if rule == "error" and (delta or strict):
        raise ValueError("the error rule tests a prediction, so it has no delta and no strict form")
    A, y = lift(X, y, no_bias), frozen(np.array(y, dtype=np.float64))
    # Unit steps against δ/η, scaled afterwards, so that rounding by η cannot break a tie.
    threshold = unit_threshold(step, delta)
    rate = step * chosen.factor
    unit_start = frozen(joined(start, A.shape[1]) / rate)
    if no_bias and unit_start[-1]:
        raise ValueError("with no bias, the start's last entry must be 0")
    limit = np.nextafter(threshold, -np.inf) if strict else threshold
    limits = chosen.wrong_up_to(y) if rule == "error" else np.broadcast_to(limit, len(A))
    learner = _Learner(A, unit_start, threshold, limits)
    rows, update_passes = array("q"), array("q")
    stopped: Stop | None = None
    passes, next_report = 0, _REPORT_EVERY

    while stopped is None:
        passes += 1
        earlier = len(rows)
        visits = None if order == "file" else visiting_order(len(A), order, seed, passes)
        for row in learner.one_pass(visits):
            if row is not None:
                rows.append(row)
                update_passes.append(passes)
            if learner.work > max_work:
                stopped = "max_work"
                break
            if progress and learner.work >= next_report:
                next_report += _REPORT_EVERY
                progress(max(learner.work / max_work, (passes - 1) / max_passes))
        else:
            if len(rows) == earlier:
                is_stuck = strict and np.any(scores(A, learner.z) <= 0)
                stopped = "stuck" if is_stuck else "converged"
            elif passes >= max_passes:
                stopped = "max_passes"

    z = frozen(rate * learner.z)
    return Run(
        rows=frozen(np.array(rows, dtype=np.intp)),
        update_passes=frozen(np.array(update_passes, dtype=np.intp)),
        passes=passes,
        stopped=stopped,
        vector=z[:-1],
        bias=float(z[-1]),
        step=step,
        delta=delta,
        strict=strict,
        order=order,
        seed=seed,
        rule=chosen,
        lifted=A,
        y=y,
        _unit_start=unit_start,
    )


class _Learner:
    """Makes exactly the updates of the row-by-row loop, but tests rows a block at a time.

    A row makes an update where a·z is at most its entry of `limits`, which is `threshold` or the
    number just below.
    """

    def __init__(self, A: Array, start: Array, threshold: float, limits: Array) -> None:
        self.A = A
        self.z = start.copy()
        self.threshold = threshold
        self.limits = limits
        self.work = 0
        sizes = lengths(A)
        # No update adds more than R² + 2δ to ‖z‖², which bounds ‖z‖ throughout a pass.
        self.growth = math.sqrt(len(A) * (sizes.max() ** 2 + 2 * threshold))
        # Two ways of summing a·z differ by less than rounding·‖z‖: by `doubt`, if ‖z‖ ≤ `longest`.
        self.rounding = 2 * A.shape[1] * EPSILON * sizes
        self.longest = 0.0
        self.doubt = self.ceiling = self.rounding

    def one_pass(self, visits: Indices | None) -> Iterator[int | None]:
        """After each block, the row that made an update, or None. No `visits` means file order."""
        z, threshold = self.z, self.threshold
        n, width = self.A.shape
        if (reach := length(z) + self.growth) > self.longest:
            self.longest = 2 * reach
            self.doubt = self.rounding * self.longest
            self.ceiling = threshold + self.doubt
        A, ceiling = self.A, self.ceiling
        if visits is not None:
            A, ceiling = A.take(visits, axis=0), ceiling.take(visits)
            self.work += _SHUFFLE_WORK * (A.size + _CALL_WORK)

        first, size = 0, _SMALLEST_BLOCK
        while first < n:
            agreements = A[first : first + size].dot(z)
            self.work += _CALL_WORK + len(agreements) * width
            suspects = agreements <= ceiling[first : first + size]
            offset = int(suspects.argmax())
            if not suspects[offset]:
                first, size = first + size, min(2 * size, _LARGEST_BLOCK)
                yield None
                continue
            place = first + offset
            row = place if visits is None else int(visits[place])
            first, size = place + 1, min(_SMALLEST_BLOCK + 2 * offset, _LARGEST_BLOCK)
            # Too close to call from a matrix product, a row is summed as `scores` would sum it.
            if agreements[offset] < threshold - self.doubt[row] or (
                reduce(add, (A[place] * z).tolist()) <= self.limits[row]
            ):
                z += A[place]
                yield row
            else:
                yield None
