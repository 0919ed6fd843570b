"""Gradient descent with the penalty on ‖v‖ and then without it, and charts of the loss and ‖v‖."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import length, rotate, unit
from perceptron_core.logistic import Descent, descend, logistic_loss, logistic_regression
from perceptron_core.margins import separable
from perceptron_core.types import Array, Indices, Line
from perceptron_viz.drawing.layout import Column
from perceptron_viz.drawing.marks import DASH, HAIR
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.scale import RootScale
from perceptron_viz.words.numbers import round_steps

_SETTLED = 0.005
"""How near the best vector, as a share of its length, counts as having arrived."""
_LENGTHS = (25, 50, 100, 250, 500, 1000, 2000)
_MOST_WORK = 10_000_000
"""Rows times steps, where the number of steps is not given."""
_MOST_CORNERS = 60
_LOSS = '@"loss-name" = {k:.3}'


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
    def steps(self) -> tuple[int, int]:
        return len(self.penalised.losses) - 1, len(self.free.losses) - 1

    def line_at(self, step: float) -> Line:
        """The weights, also part of the way along a step."""
        first = min(int(step), len(self.path) - 2)
        share = step - first
        z = self.path[first] * (1 - share) + self.path[first + 1] * share
        return Line(z[:-1], float(z[-1]))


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


class _Chart(Column):
    """`values` are those with the penalty, and then those without it from the same step on."""

    def __init__(
        self, stage: Stage, readout: Formula, values: tuple[Array, Array], step_axis: str = ""
    ) -> None:
        penalised, free = values
        self.readout, self._release = readout, len(penalised) - 1
        early, late = _corners(len(penalised)), _corners(len(free))
        self._steps = np.append(early, self._release + late)
        self._values = np.append(penalised[early], free[late])
        top = float(self._values.max()) or 1.0
        # The highest tick of a short plot must not fall just out of view.
        top = max(1.05 * top, round_steps(0.57 * top)[0] * (stage.shape == "square"))
        # The first few steps do most of the work, and would be lost on an even axis.
        steps = RootScale(0, float(self._steps[-1]))
        height = (1.25 if stage.shape == "square" else 1.6) + 0.36 * bool(step_axis)
        self.plot = Plot(stage, steps, (-0.08 * top, top), step_axis, size=(3.4, height))
        super().__init__(readout, self.plot, gap=0.06)

    def show(self, step: float, value: float, released: float) -> None:
        plot, release, colour, tag = self.plot, self._release, self.readout.colour, self.readout.tag
        done = np.searchsorted(self._steps, step) + (step == release)
        self.readout.show(k=value)
        plot.show()
        steps, values = np.append(self._steps[:done], step), np.append(self._values[:done], value)
        plot.curve(steps, values, colour, tag=f"{tag} curve")
        plot.dot(step, value, colour, tag=f"{tag} dot")
        grey = plot.stage.theme.muted
        plot.curve([release] * 2, plot.window[1::2], grey, HAIR, DASH, opacity=released, tag="")


def _corners(count: int) -> Indices:
    """The steps that are plotted: all the early ones, and fewer where the curve is flat."""
    return np.unique(np.geomspace(1, count, _MOST_CORNERS).round().astype(np.intp) - 1)


class TrainingCharts:
    def __init__(self, stage: Stage, run: Training) -> None:
        self._run = run
        theme, losses = stage.theme, (run.penalised.losses, run.free.losses)
        norms = np.hypot(*run.penalised.vectors.T), np.hypot(*run.free.vectors.T)
        loss = Formula(stage, _LOSS, theme.mistake, tag="loss", k=np.hstack(losses))
        norm = Formula(stage, "norm(@vector) = {k}", theme.vector, tag="norm", k=np.hstack(norms))
        step_axis = stage.words.say("step-axis") if stage.shape == "wide" else ""
        self.loss, self.norm = _Chart(stage, loss, losses), _Chart(stage, norm, norms, step_axis)

    def show(self, step: float, released: float) -> None:
        """`released` is how much of the penalty has been taken out of the loss."""
        run, line = self._run, self._run.line_at(step)
        loss = logistic_loss(run.X, run.y, *line, (1 - released) * run.penalty)
        self.loss.show(step, loss, released)
        self.norm.show(step, length(line.vector), released)
