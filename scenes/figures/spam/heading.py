"""The line over a table: its classes, and the counters of the run."""

from perceptron_core.run import Run
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.run.state import State


class Heading:
    """`rest` is the room that it leaves below."""

    def __init__(self, stage: Stage, run: Run, data: Dataset) -> None:
        area = stage.area
        template = '@"pass-name" space {passes} quad @"updates-name" space {updates}'
        self._counters = Formula(
            stage, template, size=0.3, tag="counters", passes=run.passes, updates=run.updates
        )
        self._legend = Legend(stage, data, width=area.width - self._counters.width - 0.4)
        line = area._replace(bottom=area.top - self._legend.height)
        self._legend.place(line)
        self._counters.place(line._replace(left=area.right - self._counters.width))
        self.rest = area._replace(top=line.bottom - 0.2)

    def show(self, state: State, counters: float) -> None:
        updates, passes = state.counters
        self._legend.show()
        self._counters.show(opacity=counters, passes=passes, updates=updates)
