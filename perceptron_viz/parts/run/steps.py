"""Which parts of a run are shown: a few updates in full, the rest ever more briefly, the end."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from perceptron_core.replay import rows_tested, tests_before
from perceptron_core.run import Run
from perceptron_core.types import Indices

Aside = Literal["goal", "gain", "code"]
"""A step that explains, while the weights stand still."""
Kind = Literal["start", "slow", "keep", "quick", "leap", "check", "result", "best", Aside]

_MOST_IN_TURN = 24
"""If more updates than this are left after the slow ones, most of them are leapt over."""
_LEAD_IN, _LEAPS, _DETAIL_AFTER_LEAPS = 6, 24, 19 / 37


@dataclass(frozen=True, eq=False)
class Step:
    """`rows` are tested under the weights after `before` updates, which move on to `after`."""

    kind: Kind
    before: int
    after: int
    first_test: int = 0
    rows: Indices = field(default_factory=lambda: np.zeros(0, np.intp))
    detail: float = 1.0
    """Falls from 1 towards 0 as the quick updates gather speed."""

    @property
    def beats(self) -> tuple[str, ...]:
        """The names of the beats that it takes. Hurried steps share theirs."""
        if self.kind == "slow":
            return f"test-{self.after}", f"update-{self.after}"
        return ("run",) if self.is_hurried else (self.kind,)

    @property
    def row(self) -> int:
        return int(self.rows[-1])

    @property
    def is_update(self) -> bool:
        return self.kind in ("slow", "quick")

    @property
    def is_hurried(self) -> bool:
        return self.kind in ("quick", "leap")


class Steps(list[Step]):
    """A run's steps in order, with up to `slow` slow updates. `best` ends a run that was cut."""

    def __init__(self, run: Run, slow: int, *, best: bool = True) -> None:
        self.run, self.slow, self._tested = run, min(slow, run.updates), 0
        self._add("start", 0)
        for after in range(1, self.slow + 1):
            if tests_before(run, after) > self._tested + 1 and not self.of("keep"):
                self._add("keep", after - 1, self._tested + 1)
            self._add("slow", after, tests_before(run, after))
        self._add_hurried(self.slow, run.updates)
        has_ended = run.stopped in ("converged", "stuck")
        if has_ended and not run.updates:
            self._add("keep", 0, 1)
        if has_ended:
            self._add("check", run.updates, run.passes * len(run.lifted))
        self._add("result", run.updates)
        if best and not has_ended:
            self._add("best", run.best.update)

    def of(self, *kinds: Kind) -> list[Step]:
        return [step for step in self if step.kind in kinds]

    def explain(self, index: int, *kinds: Aside) -> None:
        """Put these steps before the one at `index`."""
        held = self[index].before
        self[index:index] = [Step(kind, held, held) for kind in kinds]

    def _add(self, kind: Kind, after: int, tested: int = 0, detail: float = 1.0) -> None:
        """`tested` is the count of tests at its end."""
        before, first = self[-1].after if self else 0, self._tested
        self._tested = max(first, tested)
        rows = rows_tested(self.run, range(first, first if kind == "leap" else self._tested))
        self.append(Step(kind, before, after, first, rows, detail))

    def _add_hurried(self, first: int, last: int) -> None:
        in_turn = last - first if last - first <= _MOST_IN_TURN else _LEAD_IN
        haste = max(0.6, 1 - (last - first) / 50)
        for index, after in enumerate(range(first + 1, first + in_turn + 1)):
            self._add("quick", after, tests_before(self.run, after), haste**index)
        if first + in_turn < last:
            stops = np.geomspace(first + in_turn, last - 1, _LEAPS + 1).round().astype(int)
            for after in np.unique(stops)[1:].tolist():
                self._add("leap", after, tests_before(self.run, after), 0.0)
            self._add("quick", last, tests_before(self.run, last), _DETAIL_AFTER_LEAPS)
