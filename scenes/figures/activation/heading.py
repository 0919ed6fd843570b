"""The line of maths over the graph: the question, each activation's rule, and then the bias."""

from collections.abc import Sequence

from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.motion import mix
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.equation import Equation

_HEIGHT = 1.2
_ASK = '@"score-name" thick @score | -> | g: output(?) | -> | {n} thick @"or-word" thick 1'
_NAME = '@"score-name" thick @score | -> | g: @activation | -> | output(@"output-axis")'
_CALL = 'name: output(@"%s-name") quad @activation | \\( | @score | \\) | = | '
_RULES = {
    "identity": "rule: @score",
    "step": 'rule: 1 thick @"if-word" thick @score %s 0 comma thick @"else-word" thick {n}',
    "sigmoid": "rule: 1 / (1 + e^(-@score))",
}
_SHIFTED = 'output(@"output-axis") | is: = | g: @activation | \\( | %s | \\)'
_WORKED = _SHIFTED % "{s} | bias({b:+})" + " | = | output({y})"
_BIASED, _CHANGED = "@vector dot @input | + | @bias", '@score | + | bias(@"change-name")'


def under_heading(stage: Stage) -> Box:
    return stage.area.trimmed(top=_HEIGHT * (1.9 if stage.shape == "tall" else 1))


class Heading:
    """It has a step for each of the activations `names`. The lesser answer is `low`.

    Where the scores hold a bias `start` already, what is added last is a change of bias.
    The last step works out the `example`: its score, what is added, and its output.
    """

    def __init__(
        self, stage: Stage, names: Sequence[str], start: float, example: Sequence[float], low: int
    ) -> None:
        shifted = _SHIFTED % (_CHANGED if start else _BIASED)
        rules = _RULES | {"step": _RULES["step"] % (">=" if stage.rule.predict(0) > 0 else ">")}
        steps = _ASK, _NAME, *(_CALL % name + rules[name] for name in names), shifted, _WORKED
        (s, b, y), width = example, stage.area.width
        self._equation = Equation(
            stage, *steps, size=0.54, width=width, tag="rule", s=s, b=b, y=y, n=low
        )
        rest = under_heading(stage)
        self._at = (0.0, mix(rest.top, stage.area.top, 0.5))

    def show(self, step: float) -> None:
        self._equation.show(step, at=self._at)
