"""Everything that `learn` shows beside the plane, and where it goes in a frame of each shape."""

from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.layout import Block, Column
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.learning.code import Pseudocode
from perceptron_viz.parts.learning.pace import Pace
from perceptron_viz.parts.learning.tally import Tally
from perceptron_viz.parts.learning.working import Working
from perceptron_viz.parts.legend import Legend

_WIDE_PANEL, _SQUARE_PANEL = 6.3, 3.3


class RunPanel:
    """`figure` is the box that it leaves for the plane."""

    def __init__(self, stage: Stage, pace: Pace, data: Dataset) -> None:
        self._pace, run = pace, pace.run
        states = run.weights[[step.after for step in pace.steps]]
        self._code = Pseudocode(stage, pace)
        self._legend = Legend(stage, data, signs=True)
        self._vector = Formula(
            stage, "v = vector(({v}))", None, 0.31, width=3.1, tag="vector", v=states[:, :-1]
        )
        self._bias = Formula(stage, "b = bias({b})", None, 0.31, tag="bias", b=states[:, -1])
        self._passes = Formula(stage, '"pass" space {n}', None, 0.29, tag="passes", n=run.passes)
        self._updates = Formula(
            stage, '"updates" space {n}', None, 0.29, tag="updates", n=run.updates
        )
        state = Column(self._vector, self._bias, self._passes, self._updates, gap=0.15)

        area, code = stage.area, self._code
        if stage.shape == "wide":
            self.figure, panel = _cut(area, area.width - _WIDE_PANEL - 0.4, 0.4, across=True)
            code_box, rest = _cut(panel, code.height, 0.2)
            working, rest = _cut(rest, 0.9, 0.25)
            legend, self.figure = _cut(self.figure, self._legend.height, 0.05)
            side, tally = _cut(rest, max(state.width, 2.2), 0.35, across=True)
        elif stage.shape == "tall":
            legend, rest = _cut(area, self._legend.height, 0.1)
            self.figure, rest = _cut(rest, max(rest.height - 6.1, 0.3 * rest.height), 0.25)
            code_box, rest = _cut(rest, code.height, 0.15)
            working, rest = _cut(rest, 0.95, 0.2)
            side, tally = _cut(rest, state.width, 0.5, across=True)
        else:
            left, right = _cut(area, area.width - max(_SQUARE_PANEL, code.width) - 0.15, 0.15, True)
            upper, working = _cut(left, left.height - 0.95, 0.15)
            working = working._replace(right=area.right)
            legend, self.figure = _cut(upper, self._legend.height, 0.05)
            code_box, rest = _cut(right._replace(bottom=upper.bottom), code.height, 0.12)
            side, tally = _cut(rest, state.height, 0.15)
        self._working = Working(stage, pace, data, working.width)
        self._tally = Tally(stage, pace, tally.width)
        title, plot = _cut(tally, self._tally.title.height, 0.02)
        places: list[tuple[Block, Box]] = [
            *((code, code_box), (self._legend, legend.trimmed(left=0.45)), (state, side)),
            *((self._working, working), (self._tally.title, title), (self._tally.plot, plot)),
        ]
        for block, box in places:
            block.place(box)

    def show(self, time: float, failing: int) -> None:
        z, (updates, passes) = self._pace.weights(time), self._pace.counters(time)
        self._legend.show()
        self._code.show(time)
        self._working.show(time)
        self._tally.show(time, failing)
        self._vector.show(v=z[:-1])
        self._bias.show(b=z[-1])
        self._passes.show(n=passes)
        self._updates.show(n=updates)


def _cut(box: Box, length: float, gap: float, across: bool = False) -> list[Box]:
    """The top `length` of a box, or its left if `across`; and what remains beyond a gap."""
    whole = box.width if across else box.height
    return box.split(length, whole - length - gap, gap=gap, across=across)
