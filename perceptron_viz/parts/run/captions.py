"""The facts of a run, and which of the messages that any run has are true of it."""

from typing import Any

from perceptron_core.margins import separable
from perceptron_core.run import Run
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.parts.legend import written_label
from perceptron_viz.parts.run.steps import Step, Steps
from perceptron_viz.words.numbers import number, short

Caption = tuple[str, dict[str, Any]]
"""A message, and the values that are for it alone."""


def run_facts(run: Run, data: Dataset) -> dict[str, Any]:
    agreements, rule = run.agreements(run.updates), run.rule
    wrong = int((agreements <= rule.wrong_up_to(run.y)).sum())
    return {
        "rule": rule.name,
        "has_bias": "no" if rule.no_bias else "yes",
        "positive_label": written_label(rule, 1),
        "negative_label": written_label(rule, -1),
        "tie_label": written_label(rule, float(rule.predict(0.0))),
        "rate": short(run.rate),
        "vector": run.vector,
        "bias": run.bias,
        "updates": run.updates,
        "passes": run.passes,
        "step": short(run.step),
        "tolerance": short(run.delta),
        "right": len(data.X) - wrong,
        "wrong": wrong,
        "tied": int((agreements == 0).sum()),
    }


def step_values(run: Run, step: Step) -> dict[str, Any]:
    """What a message may say of the row that a step tests, before the step and after it."""
    sign, rule = int(run.y[step.row]), run.rule
    old, new = (sign * run.agreements(update)[step.row] for update in (step.before, step.after))
    predicted = float(rule.predict(old))
    return {
        "score": number(old),
        "new_score": number(new),
        "side": "positive" if sign > 0 else "negative",
        "label": written_label(rule, sign),
        "prediction": written_label(rule, predicted),
        "error": rule.label(sign) - rule.label(predicted),
    }


def keep_caption(run: Run, step: Step) -> Caption:
    message = "run-keep-tie" if run.failing(step.before)[step.row] else "run-keep"
    return "run-keep-error" if run.rule.name == "error" else message, step_values(run, step)


def hurry_message(steps: Steps) -> str:
    message = "run-leaps" if steps.of("leap") else "run-updates"
    return message if steps.of("check") else f"{message}-unfinished"


def result_message(run: Run, data: Dataset) -> str:
    if run.converged and not run.agreements(run.updates).all():
        return "run-converged-tied"
    if run.stopped in ("converged", "stuck"):
        return f"run-{run.stopped}"
    if separable(data.X, data.labels(), run.rule.no_bias):
        return "run-out-of-passes" if run.stopped == "max_passes" else "run-out-of-work"
    if run.rule.no_bias:
        return "run-inseparable-no-bias"
    return "run-inseparable-here" if data.X.shape[1] < len(data.columns) else "run-inseparable"
