"""Gradient descent with the penalty on ‖v‖ and then without it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import length, perpendicular, rotate, unit
from perceptron_core.logistic import Descent, descend, logistic_loss, logistic_regression
from perceptron_core.margins import separable
from perceptron_core.types import Array, Line
from perceptron_viz.options.vector import parse_numbers

_SETTLED = 0.005
"""How near the best vector, as a share of its length, counts as having arrived."""
_LENGTHS = (25, 50, 100, 250, 500, 1000, 2000)
_MOST_WORK = 10_000_000
"""Rows times steps, where the number of steps is not given."""


def weights(typed: object) -> tuple[float, ...]:
    entries = parse_numbers(typed)
    if len(entries) not in (2, 3):
        raise ValueError("give the vector's two entries, and then its bias if that is not 0")
    return (*entries, 0.0)[:3]


@dataclass(frozen=True)
class Training:
    X: Array
    y: Array
    penalty: float
    penalised: Descent
    free: Descent
    settled: bool
    """Whether the first stretch ends at the least loss."""

    @cached_property
    def path(self) -> Array:
        """(steps + 1, 3): (v, b) at the start and after every step of both stretches."""
        stretches = self.penalised, self.free
        first, second = (np.column_stack([run.vectors, run.biases]) for run in stretches)
        return np.vstack([first, second[1:]])

    def norm_at(self, step: int) -> float:
        """‖v‖. Where the best vector is zero, what is left of it is rounding error, and reads 0."""
        norm = length(self.path[step, :2])
        return 0.0 if norm < 1e-9 * length(self.path[0, :2]) else norm

    @property
    def grows_without_end(self) -> bool:
        return self.norm_at(-1) > self.norm_at(-2) and separable(self.X, self.y)

    @property
    def falls(self) -> bool:
        """Whether each of the first three steps lowers the loss."""
        return bool((np.diff(self.penalised.losses[:4]) < 0).all())

    @property
    def steps(self) -> tuple[int, int]:
        return len(self.penalised.losses) - 1, len(self.free.losses) - 1

    def line_at(self, step: float) -> Line:
        """The weights, also part of the way along a step."""
        first = min(int(step), len(self.path) - 2)
        share = step - first
        z = self.path[first] * (1 - share) + self.path[first + 1] * share
        return Line(z[:-1], float(z[-1]))

    def loss(self, line: Line, kept: float = 1.0) -> float:
        """The sum of all the points' costs, and that share of the penalty."""
        return len(self.X) * logistic_loss(self.X, self.y, *line, kept * self.penalty)

    @cached_property
    def _swing(self) -> float:
        """A turn of the first vector, towards the last, that raises the loss little if at all."""
        (v, b), end = self.line_at(0), self.penalised.vectors[-1]
        angle = 1.0 if perpendicular(v) @ end >= 0 else -1.0
        while self.loss(Line(rotate(v, angle), b)) > 1.1 * self.loss(Line(v, b)):
            angle /= 2
        return angle

    def tried(self, turned: float) -> Line:
        """Other weights than the first, to show that they have another loss."""
        v, b = self.line_at(0)
        return Line(rotate(v, turned * self._swing), b)


def train(
    X: Array,
    y: Array,
    penalty: float,
    start: ArrayLike | None = None,
    steps: int | None = None,
    free_steps: int | None = None,
) -> Training:
    """X is (n, 2). By default it starts well off the answer, and runs about until it settles."""
    best = logistic_regression(X, y, C=1 / penalty).vector
    size = length(np.abs(X).max(axis=0)) or 1.0
    if start is None:
        towards = unit(best) if best.any() else (1, 0)
        start = [*rotate(towards, 1.6) * max(4 / size, 0.4 * length(best)), 0.0]
    affordable = [count for count in _LENGTHS if count * len(X) <= _MOST_WORK] or _LENGTHS[:1]
    for count in [steps] if steps else affordable:
        penalised = descend(X, y, count, penalty, start)
        missed = length(penalised.vectors[-1] - best)
        if settled := missed <= max(_SETTLED * length(best), 1e-9 / size):
            break
    end = Line(penalised.vectors[-1], float(penalised.biases[-1]))
    free = descend(X, y, free_steps or count, 0.0, end)
    return Training(X, y, penalty, penalised, free, settled)
