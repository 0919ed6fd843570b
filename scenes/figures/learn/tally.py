"""How many points fail the test: a bar after each update that is shown, and the count now."""

import numpy as np

from perceptron_core.types import Array
from perceptron_viz.drawing.box import BOTTOM, LEFT, Box
from perceptron_viz.drawing.marks import Polygons
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.parts.formula import Readout
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.run.steps import Steps

_HEIGHT, _WIDEST_BAR, _STUB = 0.62, 0.3, 0.015


class Tally:
    def __init__(self, stage: Stage, steps: Steps, width: float) -> None:
        self._stage, self._run, run = stage, steps.run, steps.run
        self._states = [step.after for step in steps.of("slow", "quick", "leap")]
        counts = run.failing_counts(self._states)
        self._heights = (_HEIGHT * counts / counts.max(initial=1)).tolist()
        title = "failing-count" if run.delta or run.strict else "mistakes-count"
        rows = [len(run.y), 0]
        self._title = Readout(stage, title, None, LARGE, width=width, tag="failing", count=rows)
        room = max(0.0, width - self._title.width - 0.3)
        self._pitch = min(_WIDEST_BAR, room / max(1, len(counts)))

    def show(self, state: State, at: Array) -> None:
        step, theme = state.step, self._stage.theme
        left = at[0] - (self._title.width + 0.3 + self._pitch * len(self._states)) / 2
        failing = int(self._run.failing(state.held).sum())
        colour = theme.mistake if failing else theme.ink
        self._title.show((left, at[1]), LEFT, colour=colour, count=failing)
        for place, (made, height) in enumerate(zip(self._states, self._heights, strict=True)):
            grown = float(made <= step.before) or state("swing") * (made == step.after)
            foot = np.array([left + self._title.width + 0.3 + (place + 0.5) * self._pitch, at[1]])
            bar = Box.sized(0.7 * self._pitch, _STUB + height * grown, foot - (0, 0.25), BOTTOM)
            colour = theme.mistake if height * grown else theme.muted
            self._stage.draw(Polygons(bar.corners, colour, tag="tally"))
