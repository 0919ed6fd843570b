"""The types of flags that hold several numbers, or rows of them."""

from typing import Annotated, Any

from pydantic import BeforeValidator

from perceptron_viz.options.vector import parse_numbers


def exactly(count: int, remedy: str) -> BeforeValidator:
    """Reads a field of `count` numbers."""

    def parse(value: Any) -> tuple[float, ...]:
        if len(numbers := parse_numbers(value)) != count:
            raise ValueError(remedy)
        return numbers

    return BeforeValidator(parse)


def _parse_rows(value: Any) -> tuple[tuple[float, ...], ...]:
    if isinstance(value, str):
        value = [row for row in value.split(";") if row.strip()]
    rows = tuple(map(parse_numbers, value)) if hasattr(value, "__iter__") else ()
    if not rows or any(len(row) != 2 for row in rows):
        raise ValueError("give pairs with semicolons between them, in quotes, such as '1,0;0,1'")
    return rows


Coordinates = Annotated[tuple[float, float], exactly(2, "give two numbers, such as 2,1")]
"""A point or vector that is typed as `X,Y`, and is too small for a score to overflow."""
Numbers = Annotated[tuple[float, ...], BeforeValidator(parse_numbers)]
"""A field that is typed as `A,B,...`."""
Rows = Annotated[tuple[tuple[float, float], ...], BeforeValidator(_parse_rows)]
"""A field of plane vectors that is typed as `X,Y;X,Y;...`."""
