"""A list of rules that reduce one point to a number, which fills in as each is worked out."""

from collections.abc import Mapping

from perceptron_viz.drawing.box import LEFT
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.theme import blend
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.text import Label

_ROW, _GAP, _DONE = 0.5, 0.35, 0.4
_MATHS = {
    "distance": "sqrt(@input_1^2 + @input_2^2)",
    "neighbours": '@"count-name"',
    "mean": "(@input_1 + @input_2) slash 2",
    "largest": "max(@input_1, @input_2)",
    "smallest": "min(@input_1, @input_2)",
    "projection": "@vector dot @input",
}


class RuleList(Block):
    """`results` are by name. Only a wide frame has room for more than one rule at a time."""

    def __init__(self, stage: Stage, results: Mapping[str, float]) -> None:
        self._stage, self._listed = stage, stage.shape == "wide"
        self._names = {name: Label(stage, stage.words.say(f"{name}-name")) for name in _MATHS}
        self._workings = {
            name: Formula(stage, maths + " = best({n})", tag=f"{name} working", n=results[name])
            for name, maths in _MATHS.items()
        }
        self._indent = max(label.width for label in self._names.values()) + _GAP
        self.width = self._indent + max(formula.width for formula in self._workings.values())
        self.height = _ROW * (len(_MATHS) if self._listed else 1.2)

    def show(self, name: str, *, listed: float, lit: float, worked: float) -> None:
        """One rule. The opacities say if it is listed, is the current one, and has a result."""
        theme = self._stage.theme
        left, y = self.box.at(LEFT).tolist()
        if self._listed:
            y = self.box.top - _ROW * (list(self._names).index(name) + 0.5)
        rest = _DONE * listed * self._listed
        with self._stage.faded(rest + (1 - rest) * lit):
            self._names[name].show((left, y), LEFT, colour=blend(theme.ink, theme.best, lit))
            self._workings[name].show((left + self._indent, y), LEFT, opacity=worked)
