"""The line over a table: its classes, and the counters of the run."""

from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.run.pace import Pace


class Heading:
    """`rest` is the room that it leaves below."""

    def __init__(self, stage: Stage, pace: Pace, data: Dataset) -> None:
        self._pace, area = pace, stage.area
        self._counters = Formula(
            stage,
            '"pass" space {passes} quad "updates" space {updates}',
            size=0.3,
            tag="counters",
            passes=pace.run.passes,
            updates=pace.run.updates,
        )
        self._legend = Legend(stage, data, width=area.width - self._counters.width - 0.4)
        line = area._replace(bottom=area.top - self._legend.height)
        self._legend.place(line)
        self._counters.place(line._replace(left=area.right - self._counters.width))
        self.rest = area._replace(top=line.bottom - 0.2)

    def show(self, time: float, counters: float) -> None:
        updates, passes = self._pace.counters(time)
        self._legend.show()
        self._counters.show(opacity=counters, passes=passes, updates=updates)
