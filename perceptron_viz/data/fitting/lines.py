"""From `--vector` and `--bias` to a line."""

from contextlib import suppress

import numpy as np

from perceptron_core.cuts import best_cut
from perceptron_core.directions import lda, pca
from perceptron_core.geometry import scores
from perceptron_core.logistic import logistic_regression
from perceptron_core.margins import widest_margin
from perceptron_core.rule import USUAL_RULE, Rule
from perceptron_core.types import EPSILON, Array, Line, Undefined
from perceptron_viz.data.classes import same_class
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.data.fitting.learning import learn
from perceptron_viz.messages import InputError, notice
from perceptron_viz.options.scene import Params
from perceptron_viz.options.vector import FittedModel, Vector, parse_vector
from perceptron_viz.wording import counted, listing

_ANY_DIRECTION = (0.8, 0.6)


def resolve_line(
    spec: Vector,
    bias: float | None,
    dataset: Dataset,
    *,
    need_direction: bool = True,
    rule: Rule = USUAL_RULE,
) -> Line:
    """The line in the coordinates of `dataset.X`. Without `bias`: the method's own, or 0."""
    spec = parse_vector(spec)
    if isinstance(spec, FittedModel):
        line = _model_line(spec, dataset)
    elif isinstance(spec, str):
        try:
            line = named_line(spec, dataset, rule)
        except Undefined as reason:
            raise InputError(
                f"Cannot use --vector {spec}: {reason}. Give another, such as --vector 1,1.",
                "vector",
            ) from None
    else:
        line = Line(_typed_vector(spec, dataset), 0.0)
    if need_direction and not line.vector.any():
        named = f"--vector {spec} comes out as" if isinstance(spec, str) else "The vector is"
        raise InputError(
            f"{named} zero, which has no direction. Give another, such as --vector 1,1.", "vector"
        )
    return line if bias is None else Line(line.vector, bias)


def named_line(name: str, dataset: Dataset, rule: Rule = USUAL_RULE) -> Line:
    """The line that a method or `point:K` gives. Raises `Undefined` where there is none."""
    X = dataset.X
    match name:
        case "pca":
            axes = pca(X)
            if not axes.unique:
                notice("PCA has no unique answer here: another direction spreads the data as much.")
            return _with_best_cut(axes.components[0], dataset)
        case "lda":
            return _with_best_cut(lda(X, dataset.labels()), dataset)
        case "logistic":
            return logistic_regression(X, dataset.labels())
        case "max-margin":
            widest = widest_margin(X, dataset.labels())
            return Line(widest.vector, widest.bias)
        case "perceptron":
            run = learn(dataset, rule=rule)
            if run.stopped == "max_passes":
                notice(f"The perceptron had not converged after {run.passes:,} passes.")
            return Line(run.vector, run.bias)
        case "mean":
            # The mean of centred data is zero, not the direction of its rounding errors.
            mean = X.mean(axis=0)
            size = np.abs(X).max() + np.abs(dataset.from_raw(np.zeros(len(dataset.center)))).max()
            return Line(np.where(np.abs(mean) > 64 * EPSILON * size, mean, 0.0), 0.0)
    row = int(name.removeprefix("point:"))
    if row > len(X):
        raise InputError(
            f"There is no {name}: {dataset.name} has {counted(len(X), 'row')} in use. "
            f"Choose from point:1 to point:{len(X)}.",
            "vector",
        )
    return Line(X[row - 1], 0.0)


def _with_best_cut(vector: Array, dataset: Dataset) -> Line:
    if dataset.y is None:
        return Line(vector, 0.0)
    return Line(vector, 0.0 - best_cut(scores(dataset.X, vector), dataset.y).threshold)


def _typed_vector(entries: tuple[float, ...], dataset: Dataset) -> Array:
    count = dataset.X.shape[1]
    if len(entries) not in (count, min(count, len(dataset.columns))):
        raise InputError(
            f"--vector has {counted(len(entries), 'number')}. Give {count}, one for each axis "
            f"({listing(filter(None, dataset.features))}).",
            "vector",
        )
    return np.pad(entries, (0, count - len(entries)))


def _model_line(model: FittedModel, dataset: Dataset) -> Line:
    """The same scores as the model's, in the coordinates drawn."""
    names = model.features if set(model.features) & set(dataset.columns) else dataset.columns
    if len(model.vector) != len(dataset.columns) or set(names) != set(dataset.columns):
        fitted = listing(model.features) or counted(len(model.vector), "feature")
        raise InputError(
            f"The model was fitted to {fitted}, but the data has {listing(dataset.columns)}. "
            "Give the model's own columns as the features.",
            "vector",
        )
    raw = np.array([model.vector[names.index(name)] for name in dataset.columns])
    vector, bias = raw * dataset.spread, model.bias + raw @ dataset.center
    if dataset.plane is not None:
        vector, bias = vector @ dataset.plane.axes, bias + vector @ dataset.plane.origin
        if len(raw) > 2:
            notice(
                "The line is where the model's boundary crosses this plane; its accuracy differs."
            )
    if model.classes and dataset.classes and _is_reversed(model.classes, dataset.classes):
        vector, bias = -vector, -bias
    return Line(vector, float(bias))


def _is_reversed(ours: tuple[str, ...], theirs: tuple[str, str]) -> bool:
    return same_class(ours[0], theirs[1]) or same_class(ours[-1], theirs[0])


def scene_line(
    params: Params,
    data: Dataset,
    default: tuple[tuple[float, float], float] | None,
    method: str = "lda",
    rule: Rule = USUAL_RULE,
) -> Line:
    """The line that `params` asks for; else `default`; else the one that `method` fits."""
    vector, bias = getattr(params, "vector", None), getattr(params, "bias", None)
    if vector is not None:
        return resolve_line(vector, bias, data, rule=rule)
    line = Line(np.array(default[0]), default[1]) if default else _suitable_line(data, method)
    return line if bias is None else Line(line.vector, bias)


def _suitable_line(data: Dataset, method: str) -> Line:
    with suppress(InputError):
        return resolve_line("pca" if data.y is None else method, None, data)
    vector = np.array(_ANY_DIRECTION)
    return Line(vector, -float(data.X.mean(axis=0) @ vector))
