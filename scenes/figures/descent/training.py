"""Gradient descent with the penalty on ‖v‖, then without it, and then with it again."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import length, perpendicular, rotate, unit
from perceptron_core.lifting import lift
from perceptron_core.logistic import Loss, logistic_regression
from perceptron_core.margins import separable
from perceptron_core.types import Array, Line, floats
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.messages import InputError
from perceptron_viz.options.vector import parse_numbers
from perceptron_viz.words.numbers import number

SHORT_STEPS, _SHORT = 5, 0.5
"""So many of the first steps are that share of the usual length, so that each can be seen."""
_SETTLED = 0.005
"""How near the best vector, as a share of its length, counts as having arrived."""
_LENGTHS = (25, 100, 250, 500, 1000, 2000)
_MOST_WORK = 10_000_000
"""Rows times steps, where the number of steps is not given."""


def weights(typed: object) -> tuple[float, ...]:
    entries = parse_numbers(typed)
    if len(entries) not in (2, 3):
        raise ValueError("give the vector's two entries, and then its bias if that is not 0")
    return (*entries, 0.0)[:3]


@dataclass(frozen=True)
class Training:
    """Each stretch is (steps + 1, 3): (v, b) at its start and after each of its steps."""

    X: Array
    y: Array
    penalty: float
    penalised: Array
    free: Array
    back: Array
    best: Line
    no_bias: bool
    settled: bool
    """Whether the first stretch ends at the least loss."""

    @cached_property
    def path(self) -> Array:
        """(steps + 1, 3): (v, b) at the start and after every step of every stretch."""
        return np.vstack([self.penalised, self.free[1:], self.back[1:]])

    @cached_property
    def _mean_loss(self) -> Loss:
        return Loss(lift(self.X, self.y), self.penalty)

    def facts(self) -> dict[str, Any]:
        """What captions and scripts may say of it."""
        steps, free, _ = self.steps
        norms = {"norm": self.norm_at(steps), "free_norm": self.norm_at(steps + free)}
        first_loss = number(self._mean_loss.at(self.path[0]), 3)
        return {"steps": steps, "free_steps": free, "first_loss": first_loss, **norms}

    def norm_at(self, step: int) -> float:
        """‖v‖. Where the best vector is zero, what is left of it is rounding error, and reads 0."""
        norm = length(self.path[step, :2])
        return 0.0 if norm < 1e-9 * length(self.path[0, :2]) else norm

    @cached_property
    def grows_without_end(self) -> bool:
        last = sum(self.steps[:2])
        return self.norm_at(last) > self.norm_at(last - 1) and separable(
            self.X, self.y, self.no_bias
        )

    @property
    def falls(self) -> bool:
        """Whether each of the short steps lowers the loss."""
        losses = [self._mean_loss.at(z) for z in self.path[: SHORT_STEPS + 1]]
        return bool((np.diff(losses) < 0).all())

    @property
    def steps(self) -> tuple[int, ...]:
        return tuple(len(run) - 1 for run in (self.penalised, self.free, self.back))

    def step_at(self, walked: float, settled: float, freed: float, returned: float) -> float:
        """At the progress of each stretch. `walked` is linear, and each short step pauses."""
        (steps, free, back), (whole, part) = self.steps, divmod(SHORT_STEPS * walked, 1)
        later = (steps - SHORT_STEPS) * settled**4 + free * freed**2 + back * returned**3
        return whole + ease(1.5 * part) + later

    def line_at(self, step: float) -> Line:
        """The weights, also part of the way along a step."""
        first = min(int(step), len(self.path) - 2)
        share = step - first
        z = self.path[first] * (1 - share) + self.path[first + 1] * share
        return Line(z[:-1], float(z[-1]))

    def loss(self, line: Line, kept: float = 1.0) -> float:
        """The sum of all the points' costs, and that share of the penalty."""
        v, b = line
        return self._costs(*v, b) + kept * self.penalty * float(v @ v) / 2

    @cached_property
    def _costs(self) -> Callable[..., float]:
        """Of the weights v₁, v₂ and b. The same few are asked for again and again."""
        loss = Loss(self._mean_loss.A, 0.0)
        return lru_cache(lambda *z: len(loss.A) * loss.at(floats(z)))

    @cached_property
    def _swing(self) -> float:
        """A turn of the first vector, towards the last, that raises the loss little if at all."""
        (v, b), end = self.line_at(0), self.penalised[-1, :2]
        angle = 2.5 if perpendicular(v) @ end >= 0 else -2.5
        while self.loss(Line(rotate(v, angle), b), 0) > 1.1 * self.loss(Line(v, b), 0):
            angle *= 0.85
        return angle

    def tried(self, turned: float) -> Line:
        """Other weights than the first, to show that they have another loss."""
        v, b = self.line_at(0)
        return Line(rotate(v, turned * self._swing), b)


def _short_steps(loss: Loss, start: ArrayLike, rate: float) -> Array:
    path = [floats(start)]
    for _ in range(SHORT_STEPS):
        path.append(mix(path[-1], loss.path(path[-1], 1, rate)[1], _SHORT))
    return np.array(path)


def train(
    X: Array,
    y: Array,
    no_bias: bool,
    penalty: float,
    start: ArrayLike | None = None,
    steps: int | None = None,
    free_steps: int | None = None,
) -> Training:
    """X is (n, 2). By default it starts well off the answer, and runs about until it settles."""
    given, rows = (X, y, penalty), lift(X, y, no_bias)
    loss = Loss(rows, penalty)
    if no_bias:
        if start is not None and floats(start)[-1]:
            raise InputError(
                "--start gives a bias, but with no bias it stays at 0. Give only the vector.",
                "start",
            )
        # Each row's mirror image, in the other class, costs the same at b = 0 and holds b there.
        X, y, penalty = np.vstack([X, -X]), np.append(y, -y), 2 * penalty
    best, bias = logistic_regression(X, y, C=1 / penalty)
    size = length(np.abs(X).max(axis=0)) or 1.0
    if start is None:
        towards = unit(best) if best.any() else (1, 0)
        # The further side of the surface, where v₂ is large, faces the camera.
        aside = max((rotate(towards, turn) for turn in (1.35, -1.35)), key=lambda way: way[1])
        # From the best bias, the surface over v hardly changes its shape as the bias steps.
        start = [*aside * max(9 / size, 0.6 * length(best)), round(bias, 1)]
    with_bias = lift(X, y) if no_bias else rows
    rate, free_rate = (Loss(with_bias, own).safe_rate() for own in (penalty, 0.0))
    short = _short_steps(loss, start, rate)
    affordable = [count for count in _LENGTHS if count * len(X) <= _MOST_WORK] or _LENGTHS[:1]
    for count in [steps] if steps else affordable:
        rest = loss.path(short[-1], count - SHORT_STEPS, rate)
        missed = length(rest[-1, :2] - best)
        if settled := missed <= max(_SETTLED * length(best), 1e-9 / size):
            break
    penalised = np.vstack([short, rest[1:]])
    free = Loss(rows, 0.0).path(penalised[-1], free_steps or count, free_rate)
    back = loss.path(free[-1], count, rate)
    return Training(*given, penalised, free, back, Line(best, bias), no_bias, settled)
