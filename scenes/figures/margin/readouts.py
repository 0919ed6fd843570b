"""The formulas of `margin`, in the order in which they take the panel."""

from perceptron_core.types import Array
from perceptron_scenes.figures.margin.narrowing import Narrowing
from perceptron_viz.drawing.layout import Column
from perceptron_viz.drawing.stage import BODY, LARGE, Stage
from perceptron_viz.parts.equation import Equation
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.theorem import SCORE_STEPS, bound_maths, written_bound
from perceptron_viz.words.numbers import Format

_GEOMETRIC = 'boundary(@"geometric-margin-name")'
_LIFTED = 'best(@"lifted-margin-name") thick @margin'


def _field(values: Array) -> str:
    """A live number whose smallest value keeps its figures too."""
    least = Format.fitting(values.min())
    is_plain = not (least.exponent or Format.fitting(values).exponent)
    return f"{{x:.{least.decimals}}}" if is_plain else "{x}"


def _as_said(value: float) -> float:
    """Rounded as a caption rounds it."""
    written = Format.fitting(value)
    return value if written.exponent else round(value, written.decimals)


class Readouts:
    def __init__(self, stage: Stage, found: Narrowing) -> None:
        self._found, params, width = found, found.params, stage.area.width - 0.4
        margins, bound = found.margins, written_bound(found.bounds[0])
        self.geometric = Equation(
            stage, f"{_GEOMETRIC} | = | x: boundary({{x}})", width=width, tag="margin", x=margins[0]
        )
        self.score = Equation(stage, *SCORE_STEPS, width=width, tag="score")
        ratio = "paren.l | r: @radius | slash | g: @margin | paren.r^2"
        ratio = bound_maths(params.step, params.delta) if params.delta else ratio
        limit = f'@"updates-name" | <= | {ratio}'
        steps = limit, f"{limit} | = | {{x}}"
        self.bound = Equation(stage, *steps, width=width, tag="bound", x=bound)
        size = BODY if stage.shape == "square" else LARGE
        self._margin, self._gamma = (
            Formula(
                stage,
                f"{name} = {colour}({_field(values)})",
                size=size,
                tag=tag,
                x=[_as_said(values[0]), values[-1]],
            )
            for name, colour, tag, values in (
                (_GEOMETRIC, "boundary", "margin", margins),
                (_LIFTED, "best", "gamma", found.gammas),
            )
        )
        self.both = Column(self._margin, self._gamma)

    def show_both(self, share: float) -> None:
        values = share * self._found.margins[0], self._found.promise_at(share).gamma
        for formula, value in zip((self._margin, self._gamma), values, strict=True):
            formula.show(x=_as_said(value) if share == 1 else value)
