"""The bases of scenes' own parameters."""

from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, field_validator

from perceptron_viz.options.model import Options, option, split_commas
from perceptron_viz.options.vector import VECTOR_METAVAR, VectorSpec


def _exactly(count: int, remedy: str) -> BeforeValidator:
    def split(value: Any) -> Any:
        entries = split_commas(value)
        if not hasattr(entries, "__len__") or len(entries) != count:
            raise ValueError(remedy)
        return entries

    return BeforeValidator(split)


Pair = Annotated[tuple[float, float], _exactly(2, "give two numbers, such as 1,2")]
"""A field that is typed as `A,B`."""
_Window = Annotated[
    tuple[float, float, float, float],
    _exactly(4, "give four numbers, X0,X1,Y0,Y1, such as -3,3,-2,2"),
]


class Params(Options):
    """A scene's own parameters. Each field is a flag, a control in the preview and a keyword."""

    heading: ClassVar[str] = "Scene"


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


def classes_option() -> bool:
    """The field `classes`, for a scene that also makes sense without them."""
    shown: bool = option(True, "Draw all points alike, whatever their class.")
    return shown
