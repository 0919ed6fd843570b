from typing import Annotated

from pydantic import BeforeValidator

from perceptron_core.geometry import length
from perceptron_scenes.figures.descent import TrainingCharts, train
from perceptron_viz import parts
from perceptron_viz.kit import Beat, Legend, Moment, PlaneParams, Storyboard, option
from perceptron_viz.options.vector import parse_numbers

LEVELS = (0.1, 0.3, 0.5, 0.7, 0.9)
FLAT = 0.05
"""When the score changes by less than this across the view, the contours fade."""
SLOW_STEPS = {"first": (0.08, 0.3), "second": (0.38, 0.6), "third": (0.68, 0.9)}
"""The cues of the steps that are taken one at a time."""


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
        steps, free = run.steps
        self.legend = Legend(stage, data)
        self.counter = parts.Readout(stage, "step-count", tag="step", count=[0, steps + free])
        self.charts = charts = TrainingCharts(stage, run)
        if stage.shape == "wide":
            heading = parts.Column(self.legend, self.counter, gap=0.08)
            box = stage.lay_out(heading, charts.loss, charts.norm)
        else:
            box = stage.lay_out(charts.loss, charts.norm, self.legend, self.counter)
        margin, points = parts.ContourMargin(stage, box, LEVELS), data.X[data.shown]
        scale = parts.growing_arrow_scale(data.X, run.path[:, :2])
        tips, names = scale * run.path[:, :2], data.axis_names(stage.words)
        self.plane = parts.Plane(stage, margin.inside, points, tips, names=names, numbered=False)
        self.markers = parts.Markers(stage, self.plane, data)
        self.arrow = parts.Arrow(self.plane, scale=scale, handle="vector")
        self.contours = parts.ContourLines(self.plane, margin, run.line_at(steps))

        self.know(steps=steps, free_steps=free, norm=run.norm_at(steps), free_norm=run.norm_at(-1))
        self.know(first_loss=parts.number(run.penalised.losses[0], 3))
        return [
            self.timed_beat("start", 4, contours=(0.05, 0.4), tint=(0.35, 0.7), labels=(0.4, 0.6)),
            self.timed_beat("steps", 6, **SLOW_STEPS),
            self.timed_beat(
                "settle", 7, "settle" if run.settled else "unsettled", run=(0.05, 0.85)
            ),
            self.timed_beat("release", 3.5, penalty=(0.2, 0.7)),
            self.timed_beat(
                "free", 7, "endless" if run.grows_without_end else "free", run=(0.05, 0.85)
            ),
        ]

    def pose(self, now: Moment) -> None:
        steps, free = self.run.steps
        step = sum(now(f"steps.{cue}") for cue in SLOW_STEPS)
        step += (steps - len(SLOW_STEPS)) * now("settle.run") ** 2 + free * now("free.run") ** 1.5
        line = self.run.line_at(step)
        self.plane.show()
        self.contours.tint(*line, now("start.tint"))
        # Where every output is 0.5, the place of the 0.5 contour is only rounding error.
        with self.stage.faded(parts.clamp(length(line.vector) * self.plane.window.width / FLAT)):
            self.contours.show(*line, reach=now("start.contours"), labels=now("start.labels"))
        self.markers.show()
        self.arrow.show(line.vector)
        self.legend.show()
        self.counter.show(count=round(step))
        self.charts.show(step, now("release.penalty"))
