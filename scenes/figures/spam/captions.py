"""Which message is true of a table's test, of an update, of its weights and of a new row."""

from perceptron_core.replay import verdict
from perceptron_core.run import Run
from perceptron_core.types import Array
from perceptron_scenes.figures.spam.table import Table
from perceptron_viz.parts.run.captions import Caption, step_values
from perceptron_viz.parts.run.steps import Step, Steps
from perceptron_viz.wording import shorten


def step_captions(
    steps: Steps, step: Step, table: Table, classes: dict[int, str]
) -> tuple[Caption, Caption]:
    """Those of a step's test and of its update, with scores as the table writes them."""
    run, label = steps.run, int(table.labels[step.row])
    values = step_values(run, step)
    values |= {"number": step.row + 1, "class": classes[label]}
    values["turn"] = step.first_test + 1
    for name in ("score", "new_score"):
        values[name] = table.written(values[name].value)
    is_error = run.rule.name == "error"
    found: str = "error" if is_error else verdict(run, step.before, step.row)
    if found == "wrong":
        found = "low" if label > 0 else "high"
    update = f"update-{values['side']}"
    if is_repeat(steps, step):
        found, update = found if found in ("close", "error") else "again", "update-again"
    kept = "keep-error" if is_error else "run-keep"
    return (f"test-{found}" if step.is_update else kept, values), (update, values)


def is_repeat(steps: Steps, step: Step) -> bool:
    """Whether an update of the same sign has been worked through, so that this one can be brief."""
    y, earlier = steps.run.y, steps.of("slow")[: step.before]
    return step.is_update and any(y[other.row] == y[step.row] for other in earlier)


def weights_caption(v: Array, features: tuple[str, ...]) -> Caption:
    ends = {"positive": v, "negative": -v}
    rows = {side: int(signed.argmax()) for side, signed in ends.items() if signed.max() > 0}
    values = {f"{side}_feature": shorten(features[row], 14) for side, row in rows.items()}
    return "-".join(["weights", *rows]) if rows else "weights-zero", values


def guess_caption(table: Table, row: int, run: Run, features: tuple[str, ...]) -> Caption:
    """It remarks on a row that has the strongest positive feature, and is outweighed."""
    z = run.weights[-1]
    terms = table.columns[row, :-1] * z[:-1]
    score, strongest = float(table.columns[row] @ z), int(z[:-1].argmax())
    values = {"number": row + 1, "score": table.written(score)}
    if score < 0 < min(z[strongest], terms[strongest]) and terms[strongest] < -terms.min():
        rows = {"positive_feature": strongest, "negative_feature": int(terms.argmin())}
        return "classify-outweighed", values | {
            n: shorten(features[k], 14) for n, k in rows.items()
        }
    side = "positive" if run.rule.predict(score) > 0 else "negative"
    return f"classify-{side}" if score else f"classify-tie-{side}", values
