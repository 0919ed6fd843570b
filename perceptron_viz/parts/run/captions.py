"""The facts of a run, and which of the messages that any run has are true of it."""

from typing import Any

from perceptron_core.geometry import mistakes
from perceptron_core.margins import separable
from perceptron_core.run import Run
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.parts.run.steps import Step, Steps
from perceptron_viz.words.numbers import number, short

Caption = tuple[str, dict[str, Any]]
"""A message, and the values that are for it alone."""


def run_facts(run: Run, data: Dataset) -> dict[str, Any]:
    wrong = int(mistakes(data.X, data.labels(), run.vector, run.bias).sum())
    return {
        "vector": run.vector,
        "bias": run.bias,
        "updates": run.updates,
        "passes": run.passes,
        "step": short(run.step),
        "tolerance": short(run.delta),
        "right": len(data.X) - wrong,
        "wrong": wrong,
        "tied": int((run.agreements(run.updates) == 0).sum()),
    }


def step_values(run: Run, step: Step) -> dict[str, Any]:
    """What a message may say of the row that a step tests, before the step and after it."""
    label = int(run.lifted[step.row, -1])
    old, new = (run.agreements(update)[step.row] for update in (step.before, step.after))
    values = {
        "agreement": old,
        "score": label * old,
        "new_agreement": new,
        "new_score": label * new,
    }
    return {name: number(value) for name, value in values.items()}


def keep_caption(run: Run, step: Step) -> Caption:
    message = "run-keep-tie" if run.failing(step.before)[step.row] else "run-keep"
    return message, step_values(run, step)


def hurry_caption(steps: Steps) -> Caption:
    message = "run-leaps" if steps.of("leap") else "run-updates"
    return message, {"remaining": steps.run.updates - steps.slow}


def result_message(run: Run, data: Dataset) -> str:
    if run.stopped in ("converged", "stuck"):
        return f"run-{run.stopped}"
    if separable(data.X, data.labels()):
        return "run-out-of-passes" if run.stopped == "max_passes" else "run-out-of-work"
    return "run-inseparable-here" if data.X.shape[1] < len(data.columns) else "run-inseparable"
