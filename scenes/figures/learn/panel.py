"""Everything that `learn` shows beside the plane, and where it goes in a frame of each shape."""

from perceptron_scenes.figures.learn.pseudocode import REPEAT, UPDATE, Pseudocode
from perceptron_scenes.figures.learn.tally import Tally
from perceptron_scenes.figures.learn.working import Working, first_that_fits
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import RIGHT, Box
from perceptron_viz.drawing.layout import Column
from perceptron_viz.drawing.stage import BODY, SMALLEST_TEXT, Stage
from perceptron_viz.parts.formula import Readout
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.run.steps import Steps

_WIDE_PANEL, _SQUARE_PANEL, _TALL_PANEL = 6.4, 2.75, 6.5
_SIZE = 0.29
_WEIGHTS = (
    "@vector = vector(({v})), quad @bias = bias({b})",
    r"@vector &= vector(({v})) \ @bias &= bias({b})",
)
"""On one line or, if that is too long, on two."""


class RunPanel:
    """`figure` is the box that it leaves for the plane."""

    def __init__(self, stage: Stage, steps: Steps, data: Dataset) -> None:
        self._stage, self._data, run = stage, data, steps.run
        size = SMALLEST_TEXT if stage.shape == "square" else _SIZE
        self._code = Pseudocode(stage, steps, size)
        self._passes, self._updates = (
            Readout(stage, f"{name}-count", None, _SIZE, tag=name, count=count)
            for name, count in (("pass", run.passes), ("updates", run.updates))
        )
        working, weights, tally = self._around() if stage.shape == "square" else self._stacked()
        self._working = Working(stage, steps, data, working)
        self._tally = Tally(stage, steps, tally)
        states = run.weights[[step.after for step in steps]]
        values = {"v": states[:, :-1], "b": states[:, -1]}
        self._weights = first_that_fits(stage, _WEIGHTS, BODY, weights.width, "weights", values)
        self._weights.place(weights)

    def _stacked(self) -> tuple[Box, Box, Box]:
        """One column, beside or under the figure, with each counter at the end of its line."""
        stage, code = self._stage, self._code
        if stage.shape == "wide":
            figure, panel = _cut(stage.area, stage.area.width - _WIDE_PANEL - 0.4, 0.4, True)
        else:
            figure, panel = _cut(stage.area, stage.area.height - _TALL_PANEL - 0.25, 0.25)
        self._legend = Legend(stage, self._data, signs=True, width=figure.width - 0.5)
        legend, self.figure = _cut(figure, self._legend.height, 0.06)
        self._legend.place(legend.trimmed(left=0.45))
        code_box, rest = _cut(panel, code.height, 0.15)
        code.place(code_box)
        is_roomy = code.width + self._updates.width < panel.width - 0.1
        for counter, line in ((self._passes, REPEAT), (self._updates, UPDATE - (not is_roomy))):
            counter.place(Box.sized(counter.width, 0, code.line(line).at(RIGHT) - (0.1, 0), RIGHT))
        working, rest = _cut(rest.trimmed(left=0.12), 0.9, 0.15)
        weights, tally = _cut(rest, 0.45, 0.2)
        return working, weights, tally

    def _around(self) -> tuple[Box, Box, Box]:
        """The plot beside the figure, and the code and its arithmetic under both."""
        stage, code = self._stage, self._code
        upper, lower = _cut(stage.area, stage.area.height - code.height - 0.15, 0.15)
        self.figure, side = _cut(upper, upper.width - _SQUARE_PANEL - 0.2, 0.2, True)
        self._legend = Legend(stage, self._data, signs=True, width=side.width)
        facts = Column(self._legend, self._passes, self._updates, gap=0.12)
        facts_box, tally = _cut(side, facts.height, 0.3)
        facts.place(facts_box)
        code_box, rest = _cut(lower, code.width, 0.2, True)
        code.place(code_box)
        weights, working = _cut(rest, 0.5, 0.25)
        return working.trimmed(bottom=0.1), weights, tally

    def show(self, state: State, written: float) -> None:
        z, (updates, passes) = state.weights, state.counters
        self._legend.show()
        self._code.show(state, written)
        self._working.show(state)
        self._tally.show(state)
        self._weights.show(v=z[:-1], b=z[-1])
        self._passes.show(count=passes)
        self._updates.show(count=updates)


def _cut(box: Box, length: float, gap: float, across: bool = False) -> list[Box]:
    """The top `length` of a box, or its left if `across`; and what remains beyond a gap."""
    whole = box.width if across else box.height
    return box.split(length, whole - length - gap, gap=gap, across=across)
