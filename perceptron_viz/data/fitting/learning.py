"""The perceptron algorithm, run on a data set as the options ask."""

from typing import Any

from perceptron_core.perceptron import train_perceptron
from perceptron_core.rule import USUAL_RULE, Rule
from perceptron_core.run import Run
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.messages import InputError, notice
from perceptron_viz.options.learning import LearningOptions
from perceptron_viz.options.model import Options
from perceptron_viz.progress import progress_bar
from perceptron_viz.wording import counted


def learn(
    dataset: Dataset, options: Options | None = None, rule: Rule = USUAL_RULE, **extra: Any
) -> Run:
    """Train with the learning flags among `options`. `extra` is for `train_perceptron`."""
    asked = LearningOptions.pick(dict(options or ()))
    settings: dict[str, Any] = dict(asked)
    settings |= {"start": _first_weights(asked.start, dataset), **extra}
    _refuse_clashes(rule, settings)
    settings |= {
        "rule": rule.name,
        "labels": rule.labels,
        "ties": rule.ties,
        "no_bias": rule.no_bias,
    }
    with progress_bar("Learning", 100, "%") as advance:
        shown = 0

        def show(share: float) -> None:
            nonlocal shown
            advance(round(100 * share) - shown)
            shown = round(100 * share)

        run = train_perceptron(dataset.X, dataset.labels(), **{"progress": show, **settings})
    if run.stopped == "max_work":
        notice(
            f"Learning was stopped at the limit on work, in pass {run.passes:,} and after "
            f"{counted(run.updates, 'update')}, without converging."
        )
    return run


def _refuse_clashes(rule: Rule, settings: dict[str, Any]) -> None:
    for name in ("delta", "strict"):
        if rule.name == "error" and settings.get(name):
            raise InputError(
                f"--{name} has no meaning under the error rule, which updates only on a wrong "
                "prediction. Leave it out, or add --rule agreement.",
                name,
            )
    if rule.no_bias and settings["start"] and settings["start"][-1]:
        raise InputError(
            "--start gives a bias, but with no bias it stays at 0. Give only the vector.", "start"
        )


def _first_weights(start: tuple[float, ...] | None, dataset: Dataset) -> tuple[float, ...] | None:
    count = dataset.X.shape[1]
    if start is None or len(start) == count + 1:
        return start
    if len(start) != count:
        raise InputError(
            f"--start has {counted(len(start), 'number')}. Give {count}, one for each axis, or "
            f"{count + 1} with the bias last.",
            "start",
        )
    return (*start, 0.0)
