"""Which message is true of a table's test, of an update, of its weights and of a new row."""

from perceptron_core.replay import verdict
from perceptron_core.types import Array
from perceptron_scenes.figures.spam.table import Table
from perceptron_viz.parts.run.captions import Caption, step_values
from perceptron_viz.parts.run.rule import Rule
from perceptron_viz.parts.run.steps import Step, Steps
from perceptron_viz.wording import shorten
from perceptron_viz.words.numbers import Written


def step_captions(
    steps: Steps, step: Step, table: Table, classes: dict[int, str]
) -> tuple[Caption, Caption]:
    """Those of a step's test and of its update, with scores as the table writes them."""
    run, label = steps.run, int(table.labels[step.row])
    values = step_values(run, step)
    values |= {"number": step.row + 1, "class": classes[label]}
    values["turn"] = step.first_test + 1
    for name in ("score", "new_score"):
        values[name] = _written(table, values[name].value)
    found: str = verdict(run, step.before, step.row)
    if found == "wrong":
        found = "low" if label > 0 else "high"
    update = "update-positive" if Rule(run).sign(step) > 0 else "update-negative"
    return (f"test-{found}" if step.is_update else "run-keep", values), (update, values)


def weights_caption(v: Array, features: tuple[str, ...]) -> Caption:
    ends = {"positive": v, "negative": -v}
    rows = {side: int(signed.argmax()) for side, signed in ends.items() if signed.max() > 0}
    values = {f"{side}_feature": shorten(features[row], 14) for side, row in rows.items()}
    return "-".join(["weights", *rows]) if rows else "weights-zero", values


def guess_caption(table: Table, row: int, score: float) -> Caption:
    side = "positive" if score > 0 else "negative" if score < 0 else "tie"
    return f"classify-{side}", {"number": row + 1, "score": _written(table, score)}


def _written(table: Table, score: float) -> Written:
    return Written.of(score, table.write(score))
