import math
from functools import partial

import numpy as np

from perceptron_core.cuts import best_cut
from perceptron_core.directions import pca, spread_along
from perceptron_core.geometry import angle_of, direction, mistakes, scores, unit
from perceptron_core.logistic import logistic_regression
from perceptron_core.turning import shortest_turn
from perceptron_core.types import Array, Line
from perceptron_viz.drawing.layout import Column
from perceptron_viz.drawing.marks import DASH, THIN
from perceptron_viz.drawing.motion import mix
from perceptron_viz.options.scene import PlaneParams, classes_option
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.legend import Legend
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.projection import Projection
from perceptron_viz.parts.scale import Scale
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Moment
from perceptron_viz.words.numbers import degrees, number, out_of
from perceptron_viz.words.symbols import V


class PcaParams(PlaneParams):
    classes: bool = classes_option()


class Pca(Storyboard):
    """The direction of widest spread, and how well it parts the classes."""

    params: PcaParams
    telling = "peak"

    def build(self) -> list[Beat]:
        stage, data = self.stage, self.data
        self.principal = pca(data.X)
        self.peak = angle_of(self.principal.components[0])
        self.first = -math.pi / 2 if self.peak < math.pi / 3 else 0.0
        self.angles = self.first + np.linspace(0, math.pi, 181)
        self.spreads = spread_along(data.X, direction(self.angles))
        beats = [
            Beat(
                "spread",
                5.5,
                "The band is the spread of the scores: one standard deviation each way.",
            ),
            Beat("turn", 6, f"Turn {V} half way round, and plot the spread at every angle."),
            Beat("peak", 5, self._peak_caption()),
        ]
        self.cuts: dict[str, Line] = {}
        self.counts: dict[str, Formula] = {}
        self.target, self.reversed = self.peak, False
        if data.y is not None:
            beats += self._compare(data.y)

        self.legend = Legend(stage, data)
        self.spread_readout = Formula(
            stage, '"spread" = {spread}', self.theme.best, tag="spread", spread=self.spreads
        )
        self.plot = Plot(
            stage,
            Scale(
                *self.angles[[0, -1]],
                marks=list(self.angles[::45]),
                write=partial(degrees, signed=True),
            ),
            (0, 1.12 * self.spreads.max()),
            f"angle of {V}",
        )
        readouts = Column(self.legend, self.spread_readout, *self.counts.values())
        box = stage.lay_out(readouts, self.plot)
        visited = np.concatenate([self.angles[::5], np.linspace(self.peak, self.target, 12)])
        self.figure = Projection(stage, box, data, direction(visited))
        self.plane = self.figure.plane
        return beats

    def _peak_caption(self) -> str:
        angle = degrees(self.peak, signed=True)
        if not self.principal.unique:
            return "The spread is the same at every angle, so PCA has no unique answer here."
        if self.data.scale == "standard" and self.data.plane is None and self.data.X.std(0).all():
            return f"The peak is at {angle}: two standardised features always give ±45°."
        return f"The spread peaks at {angle}: this is the first principal component."

    def _compare(self, y: Array) -> list[Beat]:
        """The best cut on the principal component, and logistic regression's own line."""
        X, v = self.data.X, direction(self.peak)
        cut = best_cut(scores(X, v), y, either_way=True)
        self.cuts["cut"] = Line(cut.sign * v, -cut.sign * cut.threshold)
        # Either sign is the component. The one that points at the positive class is a normal.
        self.reversed = cut.sign < 0
        self.target = self.peak + math.pi * self.reversed
        ours = self._count("cut", "PCA", y)
        best = f"With {V} reversed, its best cut" if self.reversed else "Its best cut"
        beats = [
            Beat(
                "cut",
                6,
                f"PCA never saw the classes. {best} gets {out_of(ours, len(y))} right.",
            )
        ]
        fitted = logistic_regression(X, y)
        if unit(fitted.vector).any():
            self.target = shortest_turn(self.target, angle_of(fitted.vector))
            self.cuts["compare"] = fitted
            theirs = self._count("compare", "logistic", y)
            verdict = "more" if theirs > ours else "fewer" if theirs < ours else "just as many"
            caption = (
                f"Logistic regression uses the classes, and gets {verdict} right: {number(theirs)}."
            )
            beats.append(Beat("compare", 6.5, caption))
        return beats

    def _count(self, beat: str, method: str, y: Array) -> int:
        right = int((~mistakes(self.data.X, y, *self.cuts[beat])).sum())
        template = f'"{method}:" {{right}} "of" {{all}}'
        self.counts[beat] = Formula(
            self.stage, template, tag=f"{beat} count", right=right, all=len(y)
        )
        return right

    def pose(self, now: Moment) -> None:
        angle = mix(
            self.first + math.pi * now("turn", 0.05, 0.95), self.peak, now("peak", 0.05, 0.6)
        )
        sign = mix(1.0, -1.0, now("cut", 0.05, 0.3)) if self.reversed else 1.0
        angle += math.pi * (sign < 0)
        if "compare" in now:
            angle = mix(angle, self.target, now("compare", 0.1, 0.5))
        figure, v = self.figure, direction(angle)
        figure.show_data()
        self.legend.show()
        figure.ruler.show(v, ticks=abs(sign))
        figure.show_feet(v)
        figure.arrow.show(abs(sign) * v)
        self._show_spread(now, angle)
        for beat, arrival in (("cut", 0.3 if self.reversed else 0.15), ("compare", 0.55)):
            if beat in now:
                self._show_cut(now, beat, arrival)

    def _show_spread(self, now: Moment, angle: float) -> None:
        v, colour, principal = direction(angle), self.theme.best, self.principal
        spread = math.sqrt(principal.variances @ (principal.components @ v) ** 2)
        centre, reach = float(principal.mean @ v), spread * now("spread", 0.15, 0.5)
        band = now.until("cut") if "cut" in now else 1.0
        self.figure.ruler.stretch(v, 0, (centre - reach, centre + reach), colour, opacity=band)
        self.plot.show()
        traced = self.first + math.pi * now("turn", 0.05, 0.95)
        self.plot.curve(self.angles, self.spreads, colour, upto=traced)
        if not self.angles[0] <= angle <= self.angles[-1]:
            angle = self.first + (angle - self.first) % math.pi
        with self.stage.faded(now("spread", 0.35, 0.55)):
            self.spread_readout.show(spread=spread)
            self.plot.curve([angle, angle], [0, spread], self.theme.vector, THIN, DASH, tag="guide")
            self.plot.dot(angle, spread, self.theme.vector)

    def _show_cut(self, now: Moment, beat: str, arrival: float) -> None:
        line, markers = self.cuts[beat], self.figure.markers
        grown, judged = now(beat, arrival, arrival + 0.2), now(beat, arrival + 0.2, arrival + 0.3)
        self.counts[beat].show(opacity=judged)
        assert markers.labels is not None
        with self.stage.faded(now.during(beat)):
            self.figure.boundary.show(*line, reach=grown, tint=judged)
            markers.ring(
                markers.points[mistakes(markers.points, markers.labels, *line)], opacity=judged
            )
