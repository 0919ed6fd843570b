"""The arithmetic of the test or the update under way, and the weights and counters."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import mistakes
from perceptron_core.types import Array, Indices
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import LEFT, Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.learning.pace import FADE, Pace, Step, between

_SIZE = 0.3
_TEST = (
    "s = vector({v1}) times {x1} + vector({v2}) times {x2} + bias({b}) = {s}",
    "y dot s = {y} times {s} = {ys}",
)
_UPDATE = (
    "v <- vector(({v})) + ({dv}) = vector(({new_v}))",
    "b <- bias({b}) {db:+} = bias({new_b})",
)
Values = dict[str, Any]


def brief_formula(stage: Stage, template: str, values: Values, **options: Any) -> Formula:
    """A formula whose numbers drop the decimals that none of their values needs."""
    for name, shown in values.items():
        if (decimals := fewest_decimals(shown)) is not None:
            template = template.replace(f"{{{name}}}", f"{{{name}:.{decimals}f}}")
            template = template.replace(f"{{{name}:+}}", f"{{{name}:+.{decimals}f}}")
    return Formula(stage, template, **options, **values)


def fewest_decimals(values: ArrayLike) -> int | None:
    """0 or 1, if so few write all the values in full."""
    array = np.asarray(values, dtype=float)
    rounding = 1e-9 * np.abs(array).max()
    return next((n for n in (0, 1) if np.abs(array - array.round(n)).max() <= rounding), None)


class Working(Block):
    """Two lines, which come in turn and give way to the next two."""

    def __init__(self, stage: Stage, pace: Pace, data: Dataset, width: float) -> None:
        self._stage, self._pace, self._data, self.width = stage, pace, data, width
        self.height = 3.0 * stage.text_size(_SIZE)
        self._sums: list[tuple[list[Formula], tuple[float, float], float]] = []
        """The lines, the time at which each comes, and the time at which both go."""
        for step in pace.of("slow", "keep"):
            tested = self._test(step.before, step.rows[-1:])
            self._add(_TEST, tested, "test", (step.found, step.judged), step.pushed)
            if step.is_update:
                arrival = (step.pushed + FADE, step.pushed + 2 * FADE)
                self._add(_UPDATE, self._update([step.before]), "update", arrival, step.end)
        if hurried := pace.of("quick", "leap"):
            updates = self._update([step.after - 1 for step in hurried])
            self._add(_UPDATE, updates, "update", (hurried[0].pushed,) * 2, hurried[-1].end)
        for step in pace.of("check"):
            tested = self._test(step.before, step.rows)
            self._add(_TEST, tested, "test", (step.start + FADE,) * 2, step.end)
        for step in pace.of("result", "best"):
            self._add_score(step)

    def _add(
        self,
        templates: tuple[str, ...],
        values: Values,
        tag: str,
        arrivals: tuple[float, float],
        departure: float,
    ) -> None:
        style = {"size": _SIZE, "width": self.width, "tag": f"{tag} working"}
        lines = [brief_formula(self._stage, line, values, **style) for line in templates]
        if lines[0].width > self.width + 1e-6:
            # Numbers too long to work through: keep the letters and the result.
            short = "s = v dot x + b = {s}" if tag == "test" else "v <- vector(({new_v}))"
            lines[0] = brief_formula(self._stage, short, values, **style)
        self._sums.append((lines, arrivals, departure))

    def _add_score(self, step: Step) -> None:
        run, X, y = self._pace.run, self._data.X, self._data.labels()
        tied = int((run.agreements(step.after) == 0).sum())
        right = len(y) - int(mistakes(X, y, run.vector, run.bias).sum())
        name = {"converged": "converged", "stuck": "stuck"}.get(run.stopped, "last weights")
        if step.kind == "best":
            name, right = "best weights", run.best.correct
        if run.stopped == "stuck":
            template, right = '{name}: quad {count} "of" {all} "tied"', tied
        else:
            template = '{name}: quad {count} "of" {all} "right"'
        template = template.replace('"of"', 'space "of" space').replace("{all}", "{all} space")
        line = Formula(
            self._stage, template, width=self.width, tag="score", name=name, count=right, all=len(y)
        )
        self._sums.append(([line], (max(step.start + FADE, step.settled),) * 2, step.end))

    def _test(self, update: int, rows: Indices) -> Values:
        run, x, y = self._pace.run, self._data.X[rows], self._data.labels()[rows]
        (v1, v2, b), agreement = run.weights[update], run.agreements(update)[rows]
        weights = {"v1": [v1], "v2": [v2], "b": [b]}
        return weights | {"x1": x[:, 0], "x2": x[:, 1], "y": y, "s": y * agreement, "ys": agreement}

    def _update(self, updates: list[int]) -> Values:
        run = self._pace.run
        old: Array = run.weights[updates]
        change, new = run.step * run.lifted[run.rows[updates]], run.weights[np.add(updates, 1)]
        vectors = {"v": old[:, :-1], "dv": change[:, :-1], "new_v": new[:, :-1]}
        return vectors | {"b": old[:, -1], "db": change[:, -1], "new_b": new[:, -1]}

    def _live(self, time: float, departure: float) -> Values:
        """The numbers of a sum that serves many tests or updates."""
        previous, step = self._pace.at(min(time, departure))
        if step.kind == "check":
            values = self._test(step.before, step.rows[[step.place(time)]])
        elif step.kind in ("quick", "leap"):
            values = self._update([(step if time >= step.pushed else previous).after - 1])
        else:
            return {}
        return {name: value[0] for name, value in values.items()}

    def show(self, time: float) -> None:
        for lines, arrivals, departure in self._sums:
            if not arrivals[0] < time < departure + FADE:
                continue
            values, left = self._live(time, departure), between(time, departure, departure + FADE)
            boxes: list[Box] = self.box.split(*[1] * len(lines), gap=0, across=False)
            for line, arrival, box in zip(lines, arrivals, boxes, strict=False):
                opacity = between(time, arrival, arrival + FADE) * (1 - left)
                line.show(box.at(LEFT), LEFT, opacity=opacity, **values)
