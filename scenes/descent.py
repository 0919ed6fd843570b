from typing import Annotated

from pydantic import BeforeValidator

from perceptron_core.geometry import length
from perceptron_core.margins import separable
from perceptron_scenes.figures.descent.charts import TrainingCharts
from perceptron_scenes.figures.descent.training import train
from perceptron_viz.drawing.layout import Column
from perceptron_viz.drawing.motion import clamp
from perceptron_viz.options.model import option
from perceptron_viz.options.scene import PlaneParams
from perceptron_viz.options.vector import parse_numbers
from perceptron_viz.parts.arrow import Arrow, growing_arrow_scale
from perceptron_viz.parts.contour_margin import ContourMargin
from perceptron_viz.parts.contours import ContourLines
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment
from perceptron_viz.words.numbers import number
from perceptron_viz.words.symbols import B, V

LEVELS = (0.1, 0.3, 0.5, 0.7, 0.9)
FLAT = 0.05
"""When the score changes by less than this across the view, the contours fade."""
SLOW_STEPS = (0.08, 0.38, 0.68)
"""When each of the first steps sets off, as a share of their beat."""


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
    steps: int | None = option(
        None, "Steps with the penalty.  [default: about enough to settle]", "N", ge=10, le=5000
    )
    free_steps: int | None = option(
        None, "Further steps without it.  [default: as many again]", "N", ge=10, le=5000
    )


class Descent(Storyboard):
    """Gradient descent on the logistic loss finds the boundary, and a penalty keeps v short."""

    params: DescentParams
    default_data = "gap"
    telling = "settle"

    def build(self) -> list[Beat]:
        stage, data, params = self.stage, self.data, self.params
        self.run = run = train(
            data.X, data.labels(), params.penalty, params.start, params.steps, params.free_steps
        )
        held, free = run.steps
        self.legend = Legend(stage, data)
        self.counter = Formula(stage, '"step" {k}', tag="step", k=[0, held + free])
        self.charts = charts = TrainingCharts(stage, run)
        if stage.shape == "wide":
            box = stage.lay_out(Column(self.legend, self.counter, gap=0.08), *charts.blocks)
        else:
            box = stage.lay_out(*charts.blocks, self.legend, self.counter)
        margin, points = ContourMargin(stage, box, LEVELS), data.X[data.shown]
        scale = growing_arrow_scale(data.X, run.path[:, :2])
        tips, names = scale * run.path[:, :2], data.axis_names(stage.words)
        self.plane = Plane(stage, margin.inside, points, tips, names=names, numbered=False)
        self.markers = Markers(stage, self.plane, data)
        self.arrow = Arrow(self.plane, scale=scale, handle="vector")
        self.contours = ContourLines(self.plane, margin, run.line_at(held))

        rest, before, last = (length(run.path[step, :2]) for step in (held, -2, -1))
        # Where the best vector is zero, what is left of it is rounding error.
        rest, last = (
            0.0 if norm < 1e-9 * length(run.path[0, :2]) else norm for norm in (rest, last)
        )
        settling = (
            f"The loss includes a penalty on length, so ‖{V}‖ settles, at {number(rest)}."
            if run.settled
            else f"After {number(held)} steps ‖{V}‖ is {number(rest)}, and has yet to settle."
        )
        ending = (
            f"A line parts the classes, so with no penalty ‖{V}‖ grows without end."
            if last > before and separable(data.X, data.labels())
            else f"With no penalty, {number(free)} more steps take ‖{V}‖ to {number(last)}."
        )
        first = number(run.held.losses[0], 3)
        return [
            Beat("start", 4, f"The loss measures how wrong the probabilities are: {first}."),
            Beat(
                "steps",
                6,
                f"Each step moves {V} and {B} in the direction that lowers the loss fastest.",
            ),
            Beat("settle", 7, settling),
            Beat("release", 3.5, "Now take the penalty out of the loss."),
            Beat("free", 7, ending),
        ]

    def pose(self, now: Moment) -> None:
        held, free = self.run.steps
        step = sum(now("steps", start, start + 0.22) for start in SLOW_STEPS)
        step += (held - len(SLOW_STEPS)) * now("settle", 0.05, 0.85) ** 2
        step += free * now("free", 0.05, 0.85) ** 1.5
        line = self.run.line_at(step)
        self.plane.show()
        self.contours.tint(*line, now("start", 0.35, 0.7))
        # Where every output is 0.5, the place of the 0.5 contour is only rounding error.
        with self.stage.faded(clamp(length(line.vector) * self.plane.window.width / FLAT)):
            self.contours.show(*line, reach=now("start", 0.05, 0.4), labels=now("start", 0.4, 0.6))
        self.markers.show()
        self.arrow.show(line.vector)
        self.legend.show()
        self.counter.show(k=round(step))
        self.charts.show(step, now("release", 0.2, 0.7))
