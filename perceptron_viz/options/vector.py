"""The type of `--vector`: numbers, the name of a method, or a fitted model."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np
from pydantic import PlainValidator

from perceptron_viz.messages import suggest

METHODS = ("pca", "lda", "logistic", "perceptron", "max-margin", "mean")
VECTOR_METAVAR = "|".join(("X,Y", *METHODS, "point:K"))
LARGEST_ENTRY = 1e100


@dataclass(frozen=True)
class FittedModel:
    """What matters of a scikit-learn linear model. The vector and bias apply to raw rows."""

    vector: tuple[float, ...]
    bias: float
    features: tuple[str, ...]
    """Empty unless the model was fitted to a data frame."""
    classes: tuple[str, ...]
    """The negative and the positive class; empty for a regression."""


Vector = tuple[float, ...] | str | FittedModel


def parse_vector(value: Any) -> Vector:
    """Validate what was typed or passed as a vector, or raise `ValueError`."""
    if isinstance(value, FittedModel):
        return value
    if hasattr(value, "fit"):
        return _from_model(value)
    if not isinstance(value, str):
        return parse_numbers(value)
    typed = value.strip().lower()
    if typed in METHODS:
        return typed
    if typed.startswith("point"):
        if not (match := re.fullmatch(r"point: *0*([1-9][0-9]{0,11})", typed)):
            raise ValueError("write point:K, where K counts rows from 1")
        return f"point:{match[1]}"
    if typed.replace("-", "").replace("_", "").isalpha():
        raise ValueError(f"give numbers such as 2,1 or a method. {suggest(typed, METHODS)}")
    return parse_numbers(typed)


def parse_numbers(entries: Any) -> tuple[float, ...]:
    """Text such as `2,-1`, or any sequence or array, as finite floats."""
    if isinstance(entries, str):
        entries = re.split(r"\s*,\s*|\s+", entries.replace("−", "-").strip("()[] "))
    try:
        vector = np.atleast_1d(np.asarray(entries, dtype=float).squeeze())
    except (TypeError, ValueError):
        raise ValueError("give numbers with commas between them, such as 2,-0.5") from None
    if vector.ndim != 1 or not vector.size:
        raise ValueError("give one number for each feature, such as 2,1")
    if not (np.abs(vector) <= LARGEST_ENTRY).all():
        raise ValueError(f"its entries should be finite, and at most {LARGEST_ENTRY:g} in size")
    return tuple(vector.tolist())


def _from_model(model: Any) -> FittedModel:
    if not (hasattr(model, "coef_") and hasattr(model, "intercept_")):
        raise ValueError("give a linear model that has been fitted, with coef_ and intercept_")
    if np.size(model.intercept_) != 1 or len(np.atleast_2d(model.coef_)) != 1:
        raise ValueError("the model holds several lines; fit it to two classes")
    return FittedModel(
        parse_numbers(model.coef_),
        parse_numbers(model.intercept_)[0],
        tuple(map(str, getattr(model, "feature_names_in_", ()))),
        tuple(map(str, getattr(model, "classes_", ()))),
    )


VectorSpec = Annotated[Vector, PlainValidator(parse_vector)]
