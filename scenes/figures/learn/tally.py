"""The plot of how many points have y·s ≤ δ, update by update."""

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import THIN, Dots
from perceptron_viz.drawing.motion import mix
from perceptron_viz.drawing.stage import SMALL, Stage
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.run.pace import Pace
from perceptron_viz.words.numbers import number, round_steps, tick_label

_MOST_EVENLY_SPACED = 30
_SAMPLES = 160


class Tally:
    """A long run gets a logarithmic axis, on which its first updates still show, and a sample."""

    def __init__(self, stage: Stage, pace: Pace, box: Box) -> None:
        self._stage, self._pace, run = stage, pace, pace.run
        self._is_long = run.updates > _MOST_EVENLY_SPACED
        sample = np.geomspace(1, max(1, run.updates), _SAMPLES).round().astype(int)
        states = np.union1d(sample[sample <= run.updates], [step.after for step in pace.steps])
        self._places, self._counts = self._place(states), run.failing_counts(states)
        rows = len(run.lifted)
        self._plot = Plot(
            *(stage, (0, self._places[-1]), (0, rows), "updates"),
            counts="xy",
            x_ticks={float(self._place(k)): number(k) for k in self._ticks(run.updates, box.width)},
        )
        self._title = Formula(
            stage,
            '"points with" y dot s <= {limit}#":" space {count}',
            *(stage.theme.mistake, SMALL),
            width=box.width + 0.2,
            tag="failing count",
            limit=tick_label(run.delta),
            count=[rows, 0],
        )
        title = box._replace(bottom=box.top - self._title.height)
        self._title.place(title)
        self._plot.place(box._replace(top=title.bottom - 0.04))

    def _place(self, updates: ArrayLike) -> Array:
        return np.log1p(floats(updates)) if self._is_long else floats(updates)

    def _ticks(self, updates: int, width: float) -> list[int]:
        if self._is_long:
            powers = range(len(str(updates)) - 1, -1, -1)
            return [10**power for power in powers[:: 1 if len(powers) <= width + 0.5 else 2]]
        spacing = max(1, round(round_steps(0.45 * (updates or 1) / width)[0]))
        return list(range(spacing, max(1, updates) + 1, spacing))

    def show(self, time: float, failing: int) -> None:
        step, plot, theme = self._pace.at(time)[1], self._plot, self._stage.theme
        before, after = self._place([step.before, step.after]).tolist()
        place = mix(before, after, step.moved(time))
        count = float(np.interp(place, self._places, self._counts))
        traced = self._places[-1] if step.kind == "best" else place
        plot.show()
        plot.curve(self._places, self._counts, theme.mistake, 1.3 * THIN, upto=traced, tag="tally")
        if not self._is_long:
            made = np.column_stack([self._places, self._counts])[self._places <= traced]
            self._stage.draw(Dots(plot.to_stage(made), theme.mistake, 0.04))
        plot.dot(place, count, theme.ink if self._is_long else theme.mistake)
        self._title.show(count=failing)
