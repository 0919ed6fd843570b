"""Which message is true of the vector that was asked for."""

from perceptron_core.geometry import length
from perceptron_core.types import Array
from perceptron_viz.words.catalogue import Words
from perceptron_viz.words.numbers import number


def vector_message(words: Words, asked: object, v: Array) -> str:
    if asked in ("mean", "pca"):
        return f"{asked}-vector"
    if isinstance(asked, str) and asked.startswith("point:"):
        words.know(row=int(asked.removeprefix("point:")))
        return "point-vector"
    return "vector" if v.all() else "axis-vector"


def ruler_message(v: Array) -> str:
    return "unit-ruler" if number(length(v)) == number(1.0) else "ruler"
