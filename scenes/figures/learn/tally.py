"""The plot of how many points fail the test, update by update, with the run's counters."""

import numpy as np

from perceptron_viz.drawing.box import BOTTOM, TOP, Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import Dots
from perceptron_viz.drawing.stage import BODY, LARGE, Stage
from perceptron_viz.parts.formula import Readout
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.run.steps import Steps
from perceptron_viz.parts.scale import LogScale, Scale
from perceptron_viz.parts.text import Label

_MOST_EVENLY_SPACED = 30
_SAMPLES = 160
_SIZES = {"wide": (4.8, 3.2), "square": (3.3, 2.3), "tall": (6.4, 2.7)}


class Tally(Block):
    """A long run gets a logarithmic axis, on which its first updates still show, and a sample."""

    def __init__(self, stage: Stage, steps: Steps) -> None:
        self._stage, self._run, run, say = stage, steps.run, steps.run, stage.words.say
        self.width, self.height = _SIZES[stage.shape]
        self._is_long = run.updates > _MOST_EVENLY_SPACED
        sample = np.geomspace(1, max(1, run.updates), _SAMPLES).round().astype(int)
        states = np.union1d(sample[sample <= run.updates], [step.after for step in steps])
        self._states, self._counts = states, run.failing_counts(states)
        rows, last, width = len(run.lifted), max(1, states[-1]), self.width
        x = LogScale(0, last, shift=1) if self._is_long else Scale(0, last, whole=True)
        # All rows fail at the start, which would flatten the rest of a long run.
        top = min(rows, 1.5 * self._counts[1:].max() + 1) if self._is_long else rows
        self._plot = Plot(stage, x, Scale(0, top, whole=True), say("updates-axis"))
        title = "failing-count" if run.delta or run.strict else "mistakes-count"
        size, red = BODY if stage.shape == "square" else 0.9 * LARGE, stage.theme.mistake
        self._title = Readout(stage, title, red, size, width=width, tag="failing", count=[rows, 0])
        self._counters = Readout(
            stage, "run-counters", width=width, tag="counters", passed=run.passes, made=run.updates
        )
        if steps.of("best"):
            best = say("best-count", update=run.best.update, right=run.best.correct)
            self._best = Label(stage, best, width=width, tag="best")

    def place(self, box: Box) -> None:
        self.box = box
        self._plot.place(box.trimmed(top=self._title.height + 0.1, bottom=0.42))

    def show(self, state: State) -> None:
        step, plot, theme = state.step, self._plot, self._stage.theme
        place = plot.x.between(step.before, step.after, state("swing"))
        count = float(np.interp(plot.x.shares(place), plot.x.shares(self._states), self._counts))
        traced = self._states[-1] if step.kind == "best" else place
        plot.show()
        plot.curve(self._states, self._counts, theme.mistake, upto=traced, tag="tally")
        if not self._is_long:
            dots = np.column_stack([self._states, self._counts])[self._states <= traced]
            self._stage.draw(Dots(plot.to_stage(dots), theme.mistake, 0.055))
        plot.dot(place, min(count, plot.y.high), theme.ink)
        failing = int(self._run.failing(state.held).sum())
        colour = theme.mistake if failing else theme.ink
        (made, passed), at = state.counters, self.box.at(BOTTOM)
        left = state("clear") if step.kind == "best" else 0
        with self._stage.faded(1 - left):
            self._title.show(self.box.at(TOP), TOP, colour=colour, count=failing)
            self._counters.show(at, BOTTOM, passed=passed, made=made)
        if left:
            self._best.show(at, BOTTOM, opacity=state("settle"))
