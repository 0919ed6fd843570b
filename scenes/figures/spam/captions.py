"""Which message is true of a table's test, of its weights and of a new row."""

from perceptron_core.replay import verdict
from perceptron_core.run import Run
from perceptron_core.types import Array
from perceptron_viz.parts.run.captions import Caption, written_score
from perceptron_viz.parts.run.steps import Step
from perceptron_viz.wording import shorten


def verdict_caption(run: Run, step: Step, classes: dict[int, str]) -> Caption:
    label = int(run.lifted[step.row, -1])
    score = written_score(label * run.agreements(step.before)[step.row])
    values = {"number": step.row + 1, "class": classes[label], "score": score}
    return f"test-{verdict(run, step.before, step.row)}", values


def weights_caption(v: Array, features: tuple[str, ...]) -> Caption:
    ends = {"positive": v, "negative": -v}
    rows = {side: int(signed.argmax()) for side, signed in ends.items() if signed.max() > 0}
    values = {f"{side}_feature": shorten(features[row], 14) for side, row in rows.items()}
    return "-".join(["weights", *rows]) if rows else "weights-zero", values


def guess_caption(row: int, score: float) -> Caption:
    side = "positive" if score > 0 else "negative" if score < 0 else "tie"
    return f"classify-{side}", {"number": row + 1, "score": written_score(score)}
