"""The facts of a run, and which of the messages that any run has are true of it."""

from typing import Any

from perceptron_core.geometry import mistakes
from perceptron_core.margins import separable
from perceptron_core.run import Run
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.parts.run.steps import Step, Steps
from perceptron_viz.words.numbers import Written, brief, number, short

Caption = tuple[str, dict[str, Any]]
"""A message, and the values that are for it alone."""


def written_score(score: float) -> Written:
    """Briefly, but never as 0 unless it is a tie, however small the step."""
    return number(score) if 0 < abs(score) < 1e-6 else brief(score)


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


def keep_caption(run: Run, step: Step) -> Caption:
    message = "run-keep-tie" if run.failing(step.before)[step.row] else "run-keep"
    return message, {"agreement": written_score(run.agreements(step.before)[step.row])}


def hurry_caption(steps: Steps) -> Caption:
    manner = "leaps" if steps.of("leap") else "passes" if steps.run.passes > 2 else "updates"
    message = f"run-more-{manner}" if steps.slow else f"run-{manner}"
    return message, {"remaining": steps.run.updates - steps.slow}


def result_message(run: Run, data: Dataset) -> str:
    if run.stopped in ("converged", "stuck"):
        return f"run-{run.stopped}"
    if separable(data.X, data.labels()):
        return "run-out-of-passes" if run.stopped == "max_passes" else "run-out-of-work"
    return "run-inseparable-here" if data.X.shape[1] < len(data.columns) else "run-inseparable"
