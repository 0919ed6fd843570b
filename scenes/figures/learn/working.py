"""The arithmetic of the test or the update under way."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from perceptron_core.types import Indices
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import LEFT, Box
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.run.steps import Step, Steps
from perceptron_viz.parts.text import Label
from perceptron_viz.words.numbers import fewest_decimals

_SIZE = 0.3
Values = dict[str, Any]


def first_that_fits(
    stage: Stage, templates: Sequence[str], size: float, width: float, tag: str, values: Values
) -> Formula:
    for template in templates:
        line = Formula(stage, template, None, size, width=width, tag=tag, **values)
        if line.width <= width + 1e-6:
            break
    return line


class Working:
    """Two lines, which come in turn and give way to the next two."""

    def __init__(self, stage: Stage, steps: Steps, data: Dataset, box: Box) -> None:
        self._stage, self._run, self._data, self._box = stage, steps.run, data, box
        self._tests, self._updates = {}, {}
        for step in steps.of("slow", "keep", "check"):
            rows = step.rows if step.kind == "check" else step.rows[-1:]
            self._tests[step] = self._test_lines(self._test(step.before, rows))
        for step in steps.of("slow"):
            role = "positive" if data.labels()[step.row] > 0 else "negative"
            self._updates[step] = self._update_lines(self._update([step.before]), role)
        if hurried := steps.of("quick", "leap"):
            lines = self._update_lines(self._update([step.after - 1 for step in hurried]), "ink")
            self._updates |= dict.fromkeys(hurried, lines)
        self._scores = {
            step: Label(stage, self._score(step), width=box.width, tag="score")
            for step in steps.of("result", "best")
        }

    def _test_lines(self, values: Values) -> list[Formula]:
        x1, x2, s = (
            f"({{{name}}})" if min(values[name]) < 0 else f"{{{name}}}"
            for name in ("x1", "x2", "s")
        )
        products = f"vector({{v1}}) times {x1} vector({{v2:+}}) times {x2} bias({{b:+}})"
        short = "@vector dot @input + @bias"
        return [
            self._line(values, "test", "@score = … = {s}", products, short),
            self._line(values, "test", "@label dot @score … = {ys}", f"= {{y}} times {s}", ""),
        ]

    def _update_lines(self, values: Values, role: str) -> list[Formula]:
        added = f"vector(({{v}})) + {role}(({{dv}})) ="
        return [
            self._line(values, "update", "@vector <- … vector(({new_v}))", added, ""),
            self._line(values, "update", "@bias <- … bias({new_b})", "bias({b}) {db:+} =", ""),
        ]

    def _line(self, values: Values, tag: str, frame: str, *middles: str) -> Formula:
        """The frame with the first middle that fits, without the decimals that no value needs."""
        templates = [frame.replace("… ", f"{middle} ".lstrip()) for middle in middles]
        for name, shown in values.items():
            if (decimals := fewest_decimals(shown)) is not None:
                field, fixed = rf"\{{{name}(?::(\+))?\}}", rf"{{{name}:\1.{decimals}f}}"
                templates = [re.sub(field, fixed, template) for template in templates]
        width = self._box.width
        return first_that_fits(self._stage, templates, _SIZE, width, f"{tag} working", values)

    def _score(self, step: Step) -> str:
        run, words = self._run, self._stage.words
        if step.kind == "best":
            return words.say("score-best", right=run.best.correct)
        has_ended = run.stopped in ("converged", "stuck")
        return words.say(f"score-{run.stopped}" if has_ended else "score-stopped")

    def _test(self, update: int, rows: Indices) -> Values:
        run, x, y = self._run, self._data.X[rows], self._data.labels()[rows]
        (v1, v2, b), agreement = run.weights[update], run.agreements(update)[rows]
        weights = {"v1": [v1], "v2": [v2], "b": [b]}
        return weights | {"x1": x[:, 0], "x2": x[:, 1], "y": y, "s": y * agreement, "ys": agreement}

    def _update(self, updates: list[int]) -> Values:
        run = self._run
        old, new = run.weights[updates], run.weights[np.add(updates, 1)]
        change = run.step * run.lifted[run.rows[updates]]
        vectors = {"v": old[:, :-1], "dv": change[:, :-1], "new_v": new[:, :-1]}
        return vectors | {"b": old[:, -1], "db": change[:, -1], "new_b": new[:, -1]}

    def show(self, state: State) -> None:
        previous = state.previous
        if state.step.is_hurried and previous.step.is_hurried:
            is_testing = state.step.is_update and not state("push")
            self._show_hurried(previous.step if is_testing else state.step, 1)
            return
        with self._stage.faded(1 - state("clear")):
            self._show_step(previous)
        self._show_step(state)

    def _show_step(self, state: State) -> None:
        step = state.step
        if step.is_hurried:
            self._show_hurried(step, state("push"))
        elif step in self._scores:
            self._scores[step].show(self._box.at(LEFT), LEFT, opacity=state("settle"))
        elif step.kind == "check":
            values = self._test(step.before, step.rows[[state.place]])
            self._show_lines(self._tests[step], [state("settle")] * 2, values)
        elif step in self._tests:
            shown = [state(cue) * (1 - state("dismiss")) for cue in ("score", "judge")]
            self._show_lines(self._tests[step], shown, {})
        if step.kind == "slow":
            self._show_lines(self._updates[step], [state("vector_sum"), state("bias_sum")], {})

    def _show_hurried(self, step: Step, opacity: float) -> None:
        self._show_lines(self._updates[step], [opacity] * 2, self._update([step.after - 1]))

    def _show_lines(self, lines: list[Formula], opacities: list[float], values: Values) -> None:
        numbers = {name: value[0] for name, value in values.items()}
        boxes = self._box.split(1, 1, gap=0, across=False)
        for line, opacity, box in zip(lines, opacities, boxes, strict=True):
            line.show(box.at(LEFT), LEFT, opacity=opacity, **numbers)
