"""The line of maths over the graph: the question, each activation's rule, and then the bias."""

from collections.abc import Sequence

from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.equation import Equation

_HEIGHT = 1.2
_ASK = '@"score-name" thick @score | -> | g: output(?) | -> | @"answer-name"'
_NAME = '@"score-name" thick @score | -> | g: @activation | -> | output(@"output-axis")'
_CALL = 'name: output(@"%s-name") quad @activation | \\( | @score | \\) | = | '
_RULES = {
    "identity": "rule: @score",
    "step": 'rule: 1 thick @"if-word" thick @score >= 0 comma thick @"else-word" thick 0',
    "sigmoid": "rule: 1 / (1 + e^(-@score))",
}
_SHIFTED = 'output(@"output-axis") | is: = | g: @activation | \\( | %s | \\)'
_BIASED, _CHANGED = "@vector dot @input | + | @bias", '@score | + | bias(@"change-name")'


class Heading:
    """It has a step for each of the activations `names`. `rest` is the room under it.

    Where the scores hold a bias `start` already, what is added last is a change of bias.
    """

    def __init__(self, stage: Stage, names: Sequence[str], start: float) -> None:
        shifted = _SHIFTED % (_CHANGED if start else _BIASED)
        steps = _ASK, _NAME, *(_CALL % name + _RULES[name] for name in names), shifted
        self._equation = Equation(stage, *steps, size=0.54, width=stage.area.width, tag="rule")
        height = _HEIGHT * (1.5 if stage.shape == "tall" else 1)
        self.rest = stage.area.trimmed(top=height)
        self._at = (0.0, self.rest.top + 0.45 * height)

    def show(self, step: float) -> None:
        self._equation.show(step, at=self._at)
