import math

import numpy as np

from perceptron_core.cuts import best_cut
from perceptron_core.geometry import angle_of, direction, mistakes, scores, shortest_turn, unit
from perceptron_core.logistic import logistic_regression
from perceptron_core.types import Array, Line
from perceptron_scenes.figures.pca import Spread
from perceptron_viz import parts
from perceptron_viz.kit import Beat, Legend, Moment, PlaneParams, Projection, Storyboard
from perceptron_viz.options.scene import classes_option


class PcaParams(PlaneParams):
    classes: bool = classes_option()


class Pca(Storyboard):
    """The direction of widest spread, and how well it parts the classes."""

    params: PcaParams
    telling = "peak"

    def build(self) -> list[Beat]:
        stage, data = self.stage, self.data
        self.spread = spread = Spread(stage, data.X)
        self.know(angle=parts.degrees(spread.peak, signed=True))
        beats = [
            self.timed_beat("spread", 5.5, band=(0.15, 0.5), mark=(0.35, 0.55)),
            self.timed_beat("turn", 6, trace=(0.05, 0.95)),
            self.timed_beat("peak", 5, self._peak_message(), settle=(0.05, 0.6)),
        ]
        self.cuts: dict[str, tuple[Line, parts.Readout]] = {}
        """By beat, a line and the count of what it gets right."""
        self.target = spread.peak
        if data.y is not None:
            beats += self._compare(data.X, data.y)

        self.legend = Legend(stage, data)
        counts = [count for _, count in self.cuts.values()]
        box = stage.lay_out(parts.Column(self.legend, spread.readout, *counts), spread.plot)
        visited = np.concatenate([spread.angles[::5], np.linspace(spread.peak, self.target, 12)])
        self.figure = Projection(stage, box, data, direction(visited))
        self.plane = self.figure.plane
        return beats

    def _peak_message(self) -> str:
        if not self.spread.principal.unique:
            return "no-peak"
        is_forced = self.data.scale == "standard" and self.data.plane is None
        return "standardised-peak" if is_forced and self.data.X.std(0).all() else "peak"

    def _compare(self, X: Array, y: Array) -> list[Beat]:
        """The best cut on the principal component, and logistic regression's own line."""
        v = direction(self.spread.peak)
        cut = best_cut(scores(X, v), y, either_way=True)
        ours = self._add_cut("cut", Line(cut.sign * v, -cut.sign * cut.threshold), y)
        self.know(right=ours)
        # Either sign is the component. The one that points at the positive class is a normal.
        if cut.sign < 0:
            self.target += math.pi
            cues = {"reverse": (0.05, 0.3), "grow": (0.3, 0.5), "judge": (0.5, 0.6)}
            first = self.timed_beat("cut", 6, "reversed-cut", **cues)
        else:
            first = self.timed_beat("cut", 6, grow=(0.15, 0.35), judge=(0.35, 0.45))
        fitted = logistic_regression(X, y)
        if not unit(fitted.vector).any():
            return [first]
        self.target = shortest_turn(self.target, angle_of(fitted.vector))
        theirs = self._add_cut("compare", fitted, y)
        self.know(logistic_right=theirs)
        verdict = ("fewer-right", "as-many-right", "more-right")[1 + np.sign(theirs - ours)]
        cues = {"turn": (0.1, 0.5), "grow": (0.55, 0.75), "judge": (0.75, 0.85)}
        return [first, self.timed_beat("compare", 6.5, verdict, **cues)]

    def _add_cut(self, beat: str, line: Line, y: Array) -> int:
        right = int((~mistakes(self.data.X, y, *line)).sum())
        count = parts.Readout(self.stage, f"{beat}-count", tag=f"{beat} count", count=right)
        self.cuts[beat] = line, count
        return right

    def pose(self, now: Moment) -> None:
        figure, spread = self.figure, self.spread
        traced = spread.first + math.pi * now("turn.trace")
        sign = parts.mix(1.0, -1.0, now("cut.reverse")) if "cut.reverse" in now else 1.0
        angle = parts.mix(traced, spread.peak, now("peak.settle")) + math.pi * (sign < 0)
        if "compare" in now:
            angle = parts.mix(angle, self.target, now("compare.turn"))
        v = direction(angle)

        figure.show_data()
        self.legend.show()
        figure.ruler.show(v, ticks=abs(sign))
        figure.show_feet(v)
        figure.arrow.show(abs(sign) * v)
        spread.show_band(figure.ruler, v, now("spread.band"), now.until("cut") if self.cuts else 1)
        spread.show_plot(angle, traced, now("spread.mark"))
        for beat, (line, count) in self.cuts.items():
            judged = now(f"{beat}.judge")
            count.show(opacity=judged)
            with self.stage.faded(now.during(beat)):
                figure.boundary.show(*line, reach=now(f"{beat}.grow"), tint=judged)
                figure.markers.ring_mistakes(line, opacity=judged)
