"""The parameters of scenes in which the bias slides, or a change has two views."""

from typing import Any, Literal

import numpy as np

from perceptron_core.geometry import length, scores
from perceptron_core.types import Array, Line
from perceptron_viz.messages import InputError
from perceptron_viz.options.model import option
from perceptron_viz.options.scene import LineParams
from perceptron_viz.words.numbers import round_steps

ViewName = Literal["points", "ruler"]
_LEAST_SLIDE, _LONGEST_SLIDE = 0.08, 1e9
"""As multiples of the ruler's length from the origin over all the scores."""


def view_option() -> Any:
    return option("points", "What moves: the projected points, or the marks on the ruler.")


class SlideParams(LineParams):
    """For a scene whose bias slides from `start` to that of its line."""

    start: float | None = option(
        None,
        "The bias to start from; it ends at --bias.  [default: 0, unless that is too near the end]",
        "B",
    )

    def first_bias(self, X: Array, line: Line) -> float:
        if self.start == line.bias:
            raise InputError("The bias would end where it starts. Give another --start.", "start")
        extent = float(np.ptp(np.append(scores(X, line.vector), 0))) or length(line.vector)
        for flag, bias in (("start", self.start or 0), ("bias", line.bias)):
            if abs(bias) > _LONGEST_SLIDE * extent:
                raise InputError(
                    f"A bias of {bias:g} dwarfs the scores, which span {extent:.3g}. "
                    f"Give a smaller --{flag}.",
                    flag,
                )
        if self.start is not None:
            return self.start
        if abs(line.bias) >= _LEAST_SLIDE * extent:
            return 0.0
        return round_steps(2 * _LEAST_SLIDE * extent)[0] * (-1 if line.bias > 0 else 1)
