"""The formulas of `margin`, in the order in which they take the panel."""

from perceptron_scenes.figures.margin.narrowing import Narrowing
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.equation import Equation
from perceptron_viz.parts.theorem import bound_maths, written_bound

_SCORE = (
    '@"score-word" | is: = | @vector dot @input + @bias',
    '@"score-word" | is: = | (@vector, @bias) | dot | a: (@input, 1)',
    '@"score-word" | is: = | @best | dot | a: (@input, 1)',
    "@best | dot | a: @lifted | > | 0",
)


class Readouts:
    def __init__(self, stage: Stage, found: Narrowing) -> None:
        params, width = found.params, stage.area.width - 0.4
        geometric = 'boundary(@"geometric-margin-name") | = | x: boundary({x})'
        self.geometric = Equation(
            stage, geometric, width=width, tag="margin", x=found.widest.margin
        )
        self.score = Equation(stage, *_SCORE, width=width, tag="score")
        ratio = "paren.l | r: @radius | slash | g: @margin | paren.r^2"
        ratio = bound_maths(params.step, params.delta) if params.delta else ratio
        limit, bound = f'@"updates-name" | <= | {ratio}', written_bound(found.promises[0].bound)
        self.bound = Equation(
            stage, limit, f"{limit} | = | {{x}}", width=width, tag="bound", x=bound
        )
