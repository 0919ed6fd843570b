"""The line of maths over the graph: the question, each activation's rule, and then the bias."""

from collections.abc import Sequence

from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.equation import Equation

_HEIGHT = 0.95
_ASK = '@"score-name" thick @score | -> | g: output(?) | -> | @"answer-name"'
_NAME = '@"score-name" thick @score | -> | g: @activation | -> | output(@"output-axis")'
_CALL = "g: @activation | \\( | @score | \\) | = | "
_RULES = {
    "identity": "rule: @score",
    "step": 'rule: 1 thick @"if-word" thick @score >= 0 comma thick @"else-word" thick 0',
    "sigmoid": "rule: 1 slash (1 + e^(-@score))",
}
_SHIFTED = 'output(@"output-axis") | is: = | g: @activation | \\( | @score | + | bias(@"%s") | \\)'


class Heading:
    """It has a step for each of the activations `names`. `rest` is the room under it.

    Where the scores hold a bias `start` already, what is added last is a change of bias.
    """

    def __init__(self, stage: Stage, names: Sequence[str], start: float) -> None:
        shifted = _SHIFTED % ("change-name" if start else "bias-name")
        steps = _ASK, _NAME, *(_CALL + _RULES[name] for name in names), shifted
        self._equation = Equation(stage, *steps, width=stage.area.width, tag="rule")
        height = _HEIGHT * (2 if stage.shape == "tall" else 1)
        self.rest = stage.area.trimmed(top=height)
        self._at = (0.0, self.rest.top + 0.55 * height)

    def show(self, step: float) -> None:
        self._equation.show(step, at=self._at)
