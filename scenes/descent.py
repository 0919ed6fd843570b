from typing import Annotated

import numpy as np
from pydantic import BeforeValidator

from perceptron_core.geometry import length
from perceptron_core.margins import separable
from perceptron_core.training import line_at, train
from perceptron_viz.drawing.layout import Column
from perceptron_viz.drawing.marks import DASH, HAIR
from perceptron_viz.drawing.numbers import number
from perceptron_viz.drawing.symbols import B, V
from perceptron_viz.options.model import option
from perceptron_viz.options.scene import PlaneParams
from perceptron_viz.options.vector import parse_numbers
from perceptron_viz.parts.arrow import Arrow, arrow_scale
from perceptron_viz.parts.contour_margin import ContourMargin
from perceptron_viz.parts.contours import ContourLines
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.plot import Plot
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment

LEVELS = (0.1, 0.3, 0.5, 0.7, 0.9)
SLOW_STEPS = 3


def weights(typed: object) -> tuple[float, ...]:
    entries = parse_numbers(typed)
    if len(entries) not in (2, 3):
        raise ValueError("give the vector's two entries, and then its bias if that is not 0")
    return (*entries, 0.0)[:3]


class DescentParams(PlaneParams):
    start: Annotated[tuple[float, ...], BeforeValidator(weights)] | None = option(
        None, "The first vector, and then its bias.  [default: a poor guess]", "X,Y[,B]"
    )
    penalty: float = option(1, "The weight of the penalty on ‖v‖², 1/C.", "K", ge=1e-3, le=1e3)
    steps: int = option(80, "Steps with the penalty.", "N", ge=10, le=5000)
    free_steps: int = option(120, "Further steps without it.", "N", ge=10, le=5000)


class Descent(Storyboard):
    """Gradient descent on the logistic loss finds the boundary, and a penalty keeps v short."""

    params: DescentParams
    default_data = "gap"
    telling = "settle"

    def build(self) -> list[Beat]:
        stage, data, params, theme = self.stage, self.data, self.params, self.theme
        steps = params.steps, params.free_steps
        self.run = run = train(data.X, data.labels(), steps, params.penalty, params.start)
        self.path = run.path
        self.norms = np.hypot(*self.path[:, :2].T)
        losses = np.append(run.held.losses, run.free.losses)
        self.legend = Legend(stage, data)
        self.counter = Formula(stage, '"step" {k}', tag="step", k=[0, sum(steps)])
        self.loss = Formula(stage, '"loss" = {k:.3f}', theme.mistake, tag="loss", k=losses)
        self.norm = Formula(stage, "norm(v) = {k}", theme.vector, tag="norm", k=self.norms)
        across, size = (0, sum(steps)), (3.4, 1.7)
        self.loss_plot = Plot(stage, across, (0, losses.max()), counts="x", size=size)
        self.norm_plot = Plot(stage, across, (0, 1.05 * self.norms.max()), counts="x", size=size)
        box = stage.lay_out(
            Column(self.legend, self.counter, gap=0.08),
            Column(self.loss, self.loss_plot, gap=0.04),
            Column(self.norm, self.norm_plot, gap=0.04),
        )
        margin, points = ContourMargin(stage, box, LEVELS), data.X[data.shown]
        scale = arrow_scale(data.X, 1.5 * self.path[:, :2])
        tips, names = scale * self.path[:, :2], data.axis_names
        self.plane = Plane(stage, margin.inside, points, tips, names=names, numbered=False)
        self.markers = Markers(stage, self.plane, data)
        self.arrow = Arrow(self.plane, scale=scale)
        self.contours = ContourLines(self.plane, margin, line_at(self.path, params.steps))

        first, held, free = number(losses[0], 3), *map(number, self.norms[[params.steps, -1]])
        settling = (
            f"A penalty on its length makes ‖{V}‖ settle, at {held}."
            if run.settled
            else f"After {number(params.steps)} steps ‖{V}‖ is {held}, and has yet to settle."
        )
        if separable(data.X, data.labels()) and self.norms[-1] > self.norms[-2]:
            ending = f"A line parts the classes, so with no penalty ‖{V}‖ grows without end."
        else:
            ending = f"With no penalty, {number(steps[1])} more steps take ‖{V}‖ to {free}."
        return [
            Beat("start", 3.5, f"The loss measures how wrong the probabilities are: {first}."),
            Beat("steps", 6, f"Each step moves {V} and {B} a little way down the loss’s slope."),
            Beat("settle", 7, settling),
            Beat("release", 2.5, "Now take the penalty out of the loss."),
            Beat("free", 7, ending),
        ]

    def pose(self, now: Moment) -> None:
        params, run, theme = self.params, self.run, self.theme
        shares = np.linspace(0.05, 0.95, SLOW_STEPS + 1)[:-1]
        step = sum(now("steps", share, share + 0.2) for share in shares)
        step += (params.steps - SLOW_STEPS) * now("settle", 0.05, 0.85) ** 2
        step += params.free_steps * now("free", 0.05, 0.85) ** 1.5
        line, released = line_at(self.path, step), now("release", 0.2, 0.7)
        loss = run.loss(line, params.penalty * (1 - released))
        self.plane.show()
        self.contours.tint(*line, now("start", 0.35, 0.7))
        self.contours.show(*line, reach=now("start", 0.05, 0.4), labels=now("start", 0.4, 0.6))
        self.markers.show()
        self.arrow.show(line.vector)
        self.legend.show()
        self.counter.show(k=round(step))
        self.loss.show(k=loss)
        self.norm.show(k=length(line.vector))
        counts = np.arange(len(self.path))
        past = (
            np.append(run.held.losses, run.free.losses),
            np.insert(counts, params.steps, params.steps),
        )
        for plot, colour, (values, steps), value in (
            (self.loss_plot, theme.mistake, past, loss),
            (self.norm_plot, theme.vector, (self.norms, counts), length(line.vector)),
        ):
            plot.show()
            done = np.searchsorted(steps, step) + (step == params.steps)
            plot.curve([*steps[:done], step], [*values[:done], value], colour)
            plot.dot(step, value, colour)
            edge = [0, plot.window.top]
            plot.curve([params.steps] * 2, edge, theme.muted, HAIR, DASH, opacity=released, tag="")
