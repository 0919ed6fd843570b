"""Which message is true of a slow test or update."""

from perceptron_core.replay import verdict
from perceptron_core.run import Run
from perceptron_viz.parts.run.captions import Caption, written_score
from perceptron_viz.parts.run.steps import Step


def verdict_caption(run: Run, step: Step) -> Caption:
    found = verdict(run, step.before, step.row)
    message = "test-next" if found == "wrong" and len(step.rows) > 1 else f"test-{found}"
    return message, {"agreement": written_score(run.agreements(step.before)[step.row])}


def update_caption(run: Run, step: Step) -> Caption:
    before, after = run.failing(step.before), run.failing(step.after)
    if after[step.row]:
        return "update-fails", {"agreement": written_score(run.agreements(step.after)[step.row])}
    if step.before > 1 and (broken := int((after & ~before).sum())):
        return "update-breaks", {"broken": broken}
    if not run.lifted[step.row, :-1].any():
        return "update-origin", {}
    return "update-positive" if run.lifted[step.row, -1] > 0 else "update-negative", {}
