"""The loss and the vector's length, each traced against the step, with a readout above."""

import numpy as np

from perceptron_core.geometry import length
from perceptron_core.types import Array, Indices
from perceptron_scenes.figures.descent.training import Training
from perceptron_viz.drawing.layout import Column
from perceptron_viz.drawing.marks import DASH, HAIR
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.scale import RootScale
from perceptron_viz.words.numbers import round_steps

_MOST_CORNERS = 60
_STEP_AXIS = "step (square-root scale)"
"""The first few steps do most of the work, and would be lost on an even axis."""


class _Chart(Column):
    """`held` and `free` are the values with the penalty and then without it, from the same step."""

    def __init__(
        self,
        stage: Stage,
        template: str,
        colour: Colour,
        held: Array,
        free: Array,
        tag: str,
        named: bool,
    ) -> None:
        self._colour, self._tag, self._release = colour, tag, len(held) - 1
        early, late = _corners(len(held)), _corners(len(free))
        self._steps = np.append(early, self._release + late)
        self._values = np.append(held[early], free[late])
        top = float(self._values.max()) or 1.0
        # The highest tick of a short plot must not fall just out of view.
        top = max(1.05 * top, round_steps(0.57 * top)[0] * (stage.shape == "square"))
        self.readout = Formula(stage, template, colour, tag=tag, k=np.append(held, free))
        self.plot = Plot(
            stage,
            RootScale(0, float(self._steps[-1])),
            (-0.08 * top, top),
            _STEP_AXIS * named,
            size=(3.4, (1.25 if stage.shape == "square" else 1.6) + 0.36 * named),
        )
        super().__init__(self.readout, self.plot, gap=0.06)

    def show(self, step: float, value: float, released: float) -> None:
        plot, release = self.plot, self._release
        done = np.searchsorted(self._steps, step) + (step == release)
        self.readout.show(k=value)
        plot.show()
        steps, values = np.append(self._steps[:done], step), np.append(self._values[:done], value)
        plot.curve(steps, values, self._colour, tag=f"{self._tag} curve")
        plot.dot(step, value, self._colour, tag=f"{self._tag} dot")
        grey = plot.stage.theme.muted
        plot.curve([release] * 2, plot.window[1::2], grey, HAIR, DASH, opacity=released, tag="")


def _corners(count: int) -> Indices:
    """The steps that are plotted: all the early ones, and fewer where the curve is flat."""
    corners: Indices = np.unique(np.geomspace(1, count, _MOST_CORNERS).round().astype(int)) - 1
    return corners


class TrainingCharts:
    def __init__(self, stage: Stage, run: Training) -> None:
        self._run = run
        theme, held, free = stage.theme, run.held, run.free
        self.loss = _Chart(
            stage, '"loss" = {k:.3f}', theme.mistake, held.losses, free.losses, "loss", False
        )
        norms = np.hypot(*held.vectors.T), np.hypot(*free.vectors.T)
        stacked = stage.shape == "wide"
        self.norm = _Chart(stage, "norm(v) = {k}", theme.vector, *norms, "norm", stacked)
        self.blocks = self.loss, self.norm

    def show(self, step: float, released: float) -> None:
        """`released` is how much of the penalty has been taken out of the loss."""
        line = self._run.line_at(step)
        self.loss.show(step, self._run.loss(line, 1 - released), released)
        self.norm.show(step, length(line.vector), released)
