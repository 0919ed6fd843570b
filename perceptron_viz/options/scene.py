"""The bases of scenes' own parameters."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import field_validator

from perceptron_viz.messages import InputError
from perceptron_viz.options.data import DataOptions
from perceptron_viz.options.model import Options, flag_name, option
from perceptron_viz.options.picture import PictureOptions
from perceptron_viz.options.rows import exactly
from perceptron_viz.options.teaching import RULE_FLAGS
from perceptron_viz.options.timing import TimeOptions
from perceptron_viz.options.vector import VECTOR_METAVAR, VectorSpec

Pair = Annotated[tuple[float, float], exactly(2, "give two numbers, such as 1,2")]
"""A field that is typed as `A,B`."""
_Window = Annotated[
    tuple[float, float, float, float],
    exactly(4, "give four numbers, X0,X1,Y0,Y1, such as -3,3,-2,2"),
]
YIELDING = {"encoding", "course", "language", *RULE_FLAGS}
"""Users' scenes could have these names first. Where a scene has one, the flag is the scene's."""
_TAKEN = {
    *DataOptions.model_fields,
    *PictureOptions.model_fields,
    *TimeOptions.model_fields,
    *("scene", "help", "output", "sheet", "open", "jobs", "executor", "port", "allow_code"),
    *("name", "both_themes", "markdown", "base_url"),
} - YIELDING
"""The options that stand beside a scene's own, in a command or a call."""


class Params(Options):
    """A scene's own parameters. Each field is a flag, a control in the preview and a keyword."""

    heading: ClassVar[str] = "Scene"

    @classmethod
    def __pydantic_init_subclass__(cls, **keywords: Any) -> None:
        super().__pydantic_init_subclass__(**keywords)
        for name, field in cls.model_fields.items():
            if name in _TAKEN:
                raise InputError(
                    f"{cls.__name__} declares '{name}', but {flag_name(name)} has a meaning "
                    "already. Give the field another name."
                )
            if field.is_required():
                raise InputError(
                    f"{cls.__name__} gives '{name}' no default. Write = option(default, help)."
                )


def not_own(model: type[Params], options: Mapping[str, Any]) -> dict[str, Any]:
    """Those of `options` that are not a scene's own parameters."""
    return {name: value for name, value in options.items() if name not in model.model_fields}


class PlaneParams(Params):
    """For a scene that draws the data's plane."""

    window: _Window | None = option(
        None, "The part of the plane to show.  [default: all that is drawn]", "X0,X1,Y0,Y1"
    )

    @field_validator("window")
    @classmethod
    def _check_window(cls, window: _Window | None) -> _Window | None:
        if window is not None:
            left, right, bottom, top = window
            if not min(right - left, top - bottom) > 1e-9 * max(map(abs, window)):
                raise ValueError("X0 must be less than X1, and Y0 less than Y1")
        return window


class VectorParams(PlaneParams):
    """For a scene with a vector, which it finds in `line`."""

    vector: VectorSpec | None = option(
        None,
        "The vector, or a way to find one.  [default: one that suits the data]",
        VECTOR_METAVAR,
    )


class LineParams(VectorParams):
    """For a scene with a vector and a bias, which it finds in `line`."""

    bias: float | None = option(None, "The bias.  [default: the method's own, else 0]", "B")


def classes_option() -> Any:
    """The field `classes`, for a scene that also makes sense without them."""
    return option(True, "Draw all points alike, whatever their class.")
