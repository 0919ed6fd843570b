"""When each part of a run is shown: a few updates slowly, the rest ever faster, then the end."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import Literal

import numpy as np

from perceptron_core.replay import rows_tested, tests_before
from perceptron_core.run import Run
from perceptron_core.types import Array, Indices, Mask, floats
from perceptron_viz.drawing.motion import clamp, ease, mix

Kind = Literal["start", "slow", "keep", "quick", "leap", "check", "result", "best"]

FADE = 0.3
_MOST_IN_TURN = 24
"""If more updates than this are left after the slow ones, most of them are leapt over."""
_LEAD_IN, _LEAPS, _LEAP_SECONDS = 6, 24, 0.22
_QUICK_SHARES = np.array([0.3, 0.08, 0.04, 0.18, 0.34, 0.06])


def between(time: float, start: float, end: float) -> float:
    """Eased progress from one time to another."""
    return ease((time - start) / (end - start)) if end > start else float(time >= end)


@dataclass(frozen=True, eq=False)
class Step:
    """Some tests under the weights after `before` updates, then a move to those after `after`.

    From `start` the rows are tested in turn; the last is `found`, then `judged`. From `pushed`
    the update is laid out, and from `swing` until `settled` the weights move.
    """

    kind: Kind
    before: int
    after: int
    first_test: int
    rows: Indices
    start: float
    found: float
    judged: float
    pushed: float
    swing: float
    settled: float
    end: float

    @property
    def row(self) -> int:
        return int(self.rows[-1])

    @property
    def is_update(self) -> bool:
        return self.kind in ("slow", "quick")

    @property
    def fade(self) -> float:
        """How long its marks take to come or go."""
        return min(FADE, 0.15 * (self.end - self.start))

    def moved(self, time: float) -> float:
        """0 while the weights are still the old ones, and 1 once they are the new."""
        return between(time, self.swing, self.settled) if time > self.swing else 0.0

    def scanned(self, time: float) -> float:
        """How many of `rows` have been reached, with a fraction on the way to the next."""
        return len(self.rows) * clamp((time - self.start) / ((self.found - self.start) or 1))

    def place(self, time: float) -> int:
        """The index in `rows` of the one under test."""
        return max(0, round(self.scanned(time)) - 1)

    def cleared(self, time: float) -> float:
        """Rises to 1 as what the step before left behind fades away."""
        return between(time, self.start, self.start + self.fade)


class Pace:
    """A run's steps, one after the other from the time `start` until `end`."""

    def __init__(
        self,
        run: Run,
        slow: int,
        opening: float,
        *,
        start: float = 0.0,
        best: bool = True,
        reading: float = 0.0,
    ) -> None:
        """Each slow test lasts at least `reading` seconds."""
        self.run, self._reading = run, reading
        self.steps: list[Step] = []
        self.end = start
        self._tested = 0
        self._add("start", 0, 0, (0, 0, 0, 0, 0, opening))
        self.slow = min(slow, run.updates)
        for update in range(self.slow):
            self._add_slow(update)
        self._add_rest(self.slow)
        if run.stopped in ("converged", "stuck"):
            if not run.updates:
                self._add_keep()
            self._add("check", run.updates, run.passes * len(run.lifted), (3.2, 0, 0.8, 0, 0, 0))
        self._add("result", run.updates, 0, (0, 0, 0, 0, 0, 4.5))
        if best and run.stopped in ("max_passes", "max_work"):
            self._add("best", run.best.update, 0, (0, 0, 0, 0.6, 1.4, 2.5))
        self._ends = [step.end for step in self.steps]

    def _add(self, kind: Kind, after: int, tested: int, spans: tuple[float, ...]) -> None:
        """`tested` is the count of tests at its end, and `spans` the seconds between its times."""
        before = self.steps[-1].after if self.steps else 0
        tests = range(self._tested, self._tested if kind == "leap" else max(self._tested, tested))
        times = list(accumulate(spans, initial=self.end))
        self.steps.append(
            Step(kind, before, after, tests.start, rows_tested(self.run, tests), *times)
        )
        self._tested, self.end = max(self._tested, tested), times[-1]

    def _add_keep(self) -> None:
        self._add("keep", self.steps[-1].after, self._tested + 1, (0.8, 0.8, 2.0, 0, 0, 0))

    def _add_slow(self, update: int) -> None:
        tested = tests_before(self.run, update + 1)
        if tested > self._tested + 1 and not self.of("keep"):
            self._add_keep()
        scan = 0.8 if tested == self._tested + 1 else 1.2
        judge, read, *rest = (0.8, 1.8, 2.0, 1.3, 1.1) if update < 2 else (0.6, 1.1, 1.6, 1.1, 1.3)
        read = max(read, self._reading - scan - judge)
        self._add("slow", update + 1, tested, (scan, judge, read, *rest))

    def _add_rest(self, first: int) -> None:
        last = self.run.updates
        in_turn = last - first if last - first <= _MOST_IN_TURN else _LEAD_IN
        haste = max(0.6, 1 - (last - first) / 50)
        for index in range(in_turn):
            self._add_quick(first + index, 0.35 + 1.85 * haste**index)
        if first + in_turn < last:
            stops = np.geomspace(first + in_turn, last - 1, _LEAPS + 1).round().astype(int)
            for after in np.unique(stops)[1:].tolist():
                spans = (0, 0, 0, 0, _LEAP_SECONDS, 0)
                self._add("leap", after, tests_before(self.run, after), spans)
            self._add_quick(last - 1, 1.3)
        if first < last:
            self.end += 0.5
            self.steps[-1] = replace(self.steps[-1], end=self.end)

    def _add_quick(self, update: int, seconds: float) -> None:
        spans = tuple((seconds * _QUICK_SHARES).tolist())
        self._add("quick", update + 1, tests_before(self.run, update + 1), spans)

    def of(self, *kinds: Kind) -> list[Step]:
        return [step for step in self.steps if step.kind in kinds]

    def at(self, time: float) -> tuple[Step, Step]:
        """The step before, and the step under way. An instant between two belongs to the first."""
        index = min(bisect_left(self._ends, time - 1e-9), len(self.steps) - 1)
        return self.steps[max(0, index - 1)], self.steps[index]

    def weights(self, time: float) -> Array:
        """z = (v, b) on screen: a state of the run, or on the way from one to another."""
        step, weights = self.at(time)[1], self.run.weights
        return floats(mix(weights[step.before], weights[step.after], step.moved(time)))

    def failing(self, time: float) -> Mask:
        """The rows with y·s ≤ δ under the weights on screen."""
        step, run = self.at(time)[1], self.run
        moved = step.moved(time)
        if 0 < moved < 1:
            return run.lifted @ self.weights(time) <= run.delta
        return run.failing(step.after if moved else step.before)

    def counters(self, time: float) -> tuple[int, int]:
        """The number of updates made, and of the pass under way."""
        step, run = self.at(time)[1], self.run
        if step.kind in ("result", "best"):
            return run.updates, run.passes
        made = round(mix(step.before, step.after, step.moved(time)))
        if step.kind == "leap":
            return made, int(run.update_passes[made - 1])
        return made, (step.first_test + step.place(time)) // len(run.lifted) + 1

    def rests(self) -> list[tuple[int, float, float]]:
        """Each state at which the weights stop, with the times at which they arrive and leave."""
        moves = [step for step in self.steps if step.before != step.after]
        states = [0, *(step.after for step in moves)]
        times = [-np.inf, *(t for step in moves for t in (step.swing, step.settled)), np.inf]
        spans = list(pairwise(times))[::2]
        return [(state, *span) for state, span in zip(states, spans, strict=True)]
