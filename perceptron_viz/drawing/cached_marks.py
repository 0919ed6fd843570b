"""Keeps the marks of what stands still while something else moves."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from perceptron_viz.drawing.marks import Mark
from perceptron_viz.drawing.stage import Stage

_MOST_KEPT = 32
"""More than the calls that one method gets in a frame, or none would last until the next."""


class _OnStage(Protocol):
    stage: Stage


_Part = TypeVar("_Part", bound=_OnStage)
_Arguments = ParamSpec("_Arguments")


def cached_marks(
    show: Callable[Concatenate[_Part, _Arguments], None],
) -> "cached_property[Callable[_Arguments, None]]":
    """For a method whose marks follow from its hashable arguments alone: a repeat reuses them."""

    def bind(part: _Part) -> Callable[_Arguments, None]:
        @lru_cache(_MOST_KEPT)
        def marks(*args: Any, **named: Any) -> list[Mark]:
            return part.stage.record(lambda: show(part, *args, **named))

        return lambda *args, **named: part.stage.draw(*marks(*args, **named))

    return cached_property(bind)
