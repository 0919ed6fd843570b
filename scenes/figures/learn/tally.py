"""The plot of how many points have y·s ≤ δ, update by update."""

import numpy as np

from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import THIN, Dots
from perceptron_viz.drawing.stage import SMALL, Stage
from perceptron_viz.parts.formula import Readout
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.run.steps import Steps
from perceptron_viz.parts.scale import LogScale, Scale

_MOST_EVENLY_SPACED = 30
_SAMPLES = 160


class Tally:
    """A long run gets a logarithmic axis, on which its first updates still show, and a sample."""

    def __init__(self, stage: Stage, steps: Steps, box: Box) -> None:
        self._stage, run = stage, steps.run
        self._is_long = run.updates > _MOST_EVENLY_SPACED
        sample = np.geomspace(1, max(1, run.updates), _SAMPLES).round().astype(int)
        states = np.union1d(sample[sample <= run.updates], [step.after for step in steps])
        self._states, self._counts = states, run.failing_counts(states)
        rows, last = len(run.lifted), max(1, states[-1])
        x = LogScale(0, last, shift=1) if self._is_long else Scale(0, last, whole=True)
        self._plot = Plot(stage, x, Scale(0, rows, whole=True), stage.words.say("updates-axis"))
        colour, width = stage.theme.mistake, box.width + 0.2
        self._title = Readout(
            stage, "failing-count", colour, SMALL, width=width, tag="failing count", count=[rows, 0]
        )
        title = box._replace(bottom=box.top - self._title.height)
        self._title.place(title)
        self._plot.place(box._replace(top=title.bottom - 0.04))

    def show(self, state: State) -> None:
        step, plot, theme = state.step, self._plot, self._stage.theme
        place = plot.x.between(step.before, step.after, state("swing"))
        count = float(np.interp(plot.x.shares(place), plot.x.shares(self._states), self._counts))
        traced = self._states[-1] if step.kind == "best" else place
        plot.show()
        plot.curve(self._states, self._counts, theme.mistake, 1.3 * THIN, upto=traced, tag="tally")
        if not self._is_long:
            made = np.column_stack([self._states, self._counts])[self._states <= traced]
            self._stage.draw(Dots(plot.to_stage(made), theme.mistake, 0.04))
        plot.dot(place, count, theme.ink if self._is_long else theme.mistake)
        self._title.show(count=int(state.failing.sum()))
