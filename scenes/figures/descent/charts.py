"""The loss and the vector's length, each traced against the step, with a readout above."""

import numpy as np

from perceptron_core.geometry import length
from perceptron_core.types import Array, Indices
from perceptron_scenes.figures.descent.training import Training
from perceptron_viz.drawing.layout import Column
from perceptron_viz.drawing.marks import DASH, HAIR
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.scale import RootScale
from perceptron_viz.words.numbers import round_steps

_MOST_CORNERS = 60
_LOSS = '@"loss-name" = {k:.3f}'


class _Chart(Column):
    """`values` are those with the penalty, and then those without it from the same step on."""

    def __init__(
        self, stage: Stage, readout: Formula, values: tuple[Array, Array], step_axis: str = ""
    ) -> None:
        penalised, free = values
        self.readout, self._release = readout, len(penalised) - 1
        early, late = _corners(len(penalised)), _corners(len(free))
        self._steps = np.append(early, self._release + late)
        self._values = np.append(penalised[early], free[late])
        top = float(self._values.max()) or 1.0
        # The highest tick of a short plot must not fall just out of view.
        top = max(1.05 * top, round_steps(0.57 * top)[0] * (stage.shape == "square"))
        # The first few steps do most of the work, and would be lost on an even axis.
        steps = RootScale(0, float(self._steps[-1]))
        height = (1.25 if stage.shape == "square" else 1.6) + 0.36 * bool(step_axis)
        self.plot = Plot(stage, steps, (-0.08 * top, top), step_axis, size=(3.4, height))
        super().__init__(readout, self.plot, gap=0.06)

    def show(self, step: float, value: float, released: float) -> None:
        plot, release, colour, tag = self.plot, self._release, self.readout.colour, self.readout.tag
        done = np.searchsorted(self._steps, step) + (step == release)
        self.readout.show(k=value)
        plot.show()
        steps, values = np.append(self._steps[:done], step), np.append(self._values[:done], value)
        plot.curve(steps, values, colour, tag=f"{tag} curve")
        plot.dot(step, value, colour, tag=f"{tag} dot")
        grey = plot.stage.theme.muted
        plot.curve([release] * 2, plot.window[1::2], grey, HAIR, DASH, opacity=released, tag="")


def _corners(count: int) -> Indices:
    """The steps that are plotted: all the early ones, and fewer where the curve is flat."""
    corners: Indices = np.unique(np.geomspace(1, count, _MOST_CORNERS).round().astype(int)) - 1
    return corners


class TrainingCharts:
    def __init__(self, stage: Stage, run: Training) -> None:
        self._run = run
        theme, losses = stage.theme, (run.penalised.losses, run.free.losses)
        norms = np.hypot(*run.penalised.vectors.T), np.hypot(*run.free.vectors.T)
        loss = Formula(stage, _LOSS, theme.mistake, tag="loss", k=np.hstack(losses))
        norm = Formula(stage, "norm(@vector) = {k}", theme.vector, tag="norm", k=np.hstack(norms))
        step_axis = stage.words.say("step-axis") if stage.shape == "wide" else ""
        self.loss, self.norm = _Chart(stage, loss, losses), _Chart(stage, norm, norms, step_axis)

    def show(self, step: float, released: float) -> None:
        """`released` is how much of the penalty has been taken out of the loss."""
        line = self._run.line_at(step)
        self.loss.show(step, self._run.loss(line, 1 - released), released)
        self.norm.show(step, length(line.vector), released)
