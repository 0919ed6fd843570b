"""The arithmetic of the test or the update under way."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import mistakes
from perceptron_core.types import Indices
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import LEFT, Box
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.run.pace import FADE, Pace, Step, between
from perceptron_viz.parts.text import Label
from perceptron_viz.words.numbers import out_of

_SIZE = 0.3
Values = dict[str, Any]


def fewest_decimals(values: ArrayLike) -> int | None:
    """0 or 1, if so few write all the values in full."""
    array = np.asarray(values, dtype=float)
    rounding = 1e-9 * np.abs(array).max()
    return next((n for n in (0, 1) if np.abs(array - array.round(n)).max() <= rounding), None)


class Working:
    """Two lines, which come in turn and give way to the next two."""

    def __init__(self, stage: Stage, pace: Pace, data: Dataset, box: Box) -> None:
        self._stage, self._pace, self._data, self._box = stage, pace, data, box
        self._sums: list[tuple[Sequence[Formula | Label], tuple[float, ...], float]] = []
        """The lines, the time at which each comes, and the time at which they go."""
        for step in pace.of("slow", "keep"):
            lines = self._test_lines(self._test(step.before, step.rows[-1:]))
            self._sums.append((lines, (step.found, step.judged), step.pushed))
            if step.is_update:
                role = "positive" if data.labels()[step.row] > 0 else "negative"
                lines = self._update_lines(self._update([step.before]), role)
                self._sums.append((lines, (step.pushed + FADE, step.pushed + 2 * FADE), step.end))
        if hurried := pace.of("quick", "leap"):
            lines = self._update_lines(self._update([step.after - 1 for step in hurried]), "ink")
            self._sums.append((lines, (hurried[0].pushed,) * 2, hurried[-1].end))
        for step in pace.of("check"):
            lines = self._test_lines(self._test(step.before, step.rows))
            self._sums.append((lines, (step.start + FADE,) * 2, step.end))
        for step in pace.of("result", "best"):
            score = Label(stage, self._score(step), width=box.width, tag="score")
            self._sums.append(([score], (max(step.start + FADE, step.settled),), step.end))

    def _test_lines(self, values: Values) -> list[Formula]:
        x1, x2, s = (
            f"({{{name}}})" if min(values[name]) < 0 else f"{{{name}}}"
            for name in ("x1", "x2", "s")
        )
        long = f"s = vector({{v1}}) times {x1} vector({{v2:+}}) times {x2} bias({{b:+}}) = {{s}}"
        return [
            self._line(values, "test", long, "s = v dot x + b = {s}"),
            self._line(values, "test", f"y dot s = {{y}} times {s} = {{ys}}", "y dot s = {ys}"),
        ]

    def _update_lines(self, values: Values, role: str) -> list[Formula]:
        long = f"v <- vector(({{v}})) + {role}(({{dv}})) = vector(({{new_v}}))"
        return [
            self._line(values, "update", long, "v <- vector(({new_v}))"),
            self._line(
                values, "update", "b <- bias({b}) {db:+} = bias({new_b})", "b <- bias({new_b})"
            ),
        ]

    def _line(self, values: Values, tag: str, *templates: str) -> Formula:
        """The first of the templates that fits, without the decimals that no value needs."""
        for template in templates:
            for name, shown in values.items():
                if (decimals := fewest_decimals(shown)) is not None:
                    template = template.replace(f"{{{name}}}", f"{{{name}:.{decimals}f}}")
                    template = template.replace(f"{{{name}:+}}", f"{{{name}:+.{decimals}f}}")
            width, name = self._box.width, f"{tag} working"
            line = Formula(self._stage, template, None, _SIZE, width=width, tag=name, **values)
            if line.width <= width + 1e-6:
                break
        return line

    def _score(self, step: Step) -> str:
        run, X, y = self._pace.run, self._data.X, self._data.labels()
        if step.kind == "best":
            return f"best weights: {out_of(run.best.correct, len(y))} right"
        if run.stopped == "stuck":
            return f"stuck: {out_of(int((run.agreements(step.after) == 0).sum()), len(y))} tied"
        if run.converged:
            return f"converged: {out_of(len(y), len(y))} right"
        right = len(y) - int(mistakes(X, y, run.vector, run.bias).sum())
        return f"not converged: {out_of(right, len(y))} right"

    def _test(self, update: int, rows: Indices) -> Values:
        run, x, y = self._pace.run, self._data.X[rows], self._data.labels()[rows]
        (v1, v2, b), agreement = run.weights[update], run.agreements(update)[rows]
        weights = {"v1": [v1], "v2": [v2], "b": [b]}
        return weights | {"x1": x[:, 0], "x2": x[:, 1], "y": y, "s": y * agreement, "ys": agreement}

    def _update(self, updates: list[int]) -> Values:
        run = self._pace.run
        old, new = run.weights[updates], run.weights[np.add(updates, 1)]
        change = run.step * run.lifted[run.rows[updates]]
        vectors = {"v": old[:, :-1], "dv": change[:, :-1], "new_v": new[:, :-1]}
        return vectors | {"b": old[:, -1], "db": change[:, -1], "new_b": new[:, -1]}

    def _live(self, time: float) -> Values:
        """The numbers now, for lines that serve many tests or updates."""
        previous, step = self._pace.at(time)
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
            values = self._live(min(time, departure))
            staying = 1 - between(time, departure, departure + FADE)
            boxes = self._box.split(*[1] * len(lines), gap=0, across=False)
            for line, arrival, box in zip(lines, arrivals, boxes, strict=True):
                opacity = between(time, arrival, arrival + FADE) * staying
                line.show(box.at(LEFT), LEFT, opacity=opacity, **values)
