import math

import numpy as np

from perceptron_core.cuts import Cut, best_cut
from perceptron_core.geometry import angle_of, direction, length, mistakes, scores
from perceptron_core.logistic import logistic_regression
from perceptron_core.types import Array
from perceptron_scenes.figures.pca import Spread
from perceptron_viz import kit, parts
from perceptron_viz.options.scene import classes_option


class PcaParams(kit.PlaneParams):
    classes: bool = classes_option()


class Pca(kit.Storyboard):
    """The direction of widest spread, and how well it parts the classes."""

    params: PcaParams
    telling = "peak"

    def build(self) -> list[kit.Beat]:
        stage, data = self.stage, self.data
        self.spread = spread = Spread(stage, data.X)
        self.know(angle=parts.degrees(spread.peak, signed=True))
        self.pointer = pointer = parts.Pointer(stage, data, centred=True)
        self.plane, self.target = pointer.plane, spread.peak
        self.names = pointer.class_names(data, pointer.subject(spread.peak), spread.peak)
        self.flat = parts.FlatRuler(self.plane, data)
        self.panel = kit.Panel(stage)
        self.panel.change("turn.room", spread.plot)
        self.view = kit.Camera(self.plane, self.panel, pointer.subject(spread.first))
        self.view.frame("turn.room", pointer.subject(*spread.angles[::15]))
        self.cuts: dict[str, Cut] = {}
        beats = [
            self.beat("scores", ruler=1, drop=2),
            self.beat("spread", erase=0.5, band=1.4, brace=0.8),
            self.beat("turn", room=1.2, trace=6),
            self.beat("peak", self._peak_message(), settle=2.5),
        ]
        return beats if data.y is None else beats + self._compare(data.X, data.y)

    def _peak_message(self) -> str:
        if not self.spread.principal.unique:
            return "no-peak"
        is_forced = self.data.scale == "standard" and self.data.plane is None
        return "standardised-peak" if is_forced and self.data.X.std(0).all() else "peak"

    def _compare(self, X: Array, y: Array) -> list[kit.Beat]:
        """The best cut on the principal component, and logistic regression's own line."""
        self.cuts["cut"] = ours = best_cut(scores(X, direction(self.target)), y, either_way=True)
        self.know(right=ours.correct)
        self.panel.change("classes.room")
        self.panel.change("cut.flat", self.flat)
        self.view.frame("classes.room", self.pointer.subject(self.target))
        beats = [
            self.beat("classes", room=1.2, colour=1.2),
            self.beat("cut", drop=1, flat=1.8, bar=0.7, count=0.5),
        ]
        v, b = logistic_regression(X, y)
        if not v.any():
            return beats
        self.target += math.remainder(angle_of(v) - self.target, math.pi)
        sign, theirs = int(np.sign(direction(self.target) @ v)), int((~mistakes(X, y, v, b)).sum())
        self.cuts["compare"] = Cut(-sign * b / length(v), theirs, sign)
        self.know(logistic_right=theirs)
        self.view.frame("compare.turn", self.pointer.subject(self.target))
        verdict = ("fewer-right", "as-many-right", "more-right")[1 + np.sign(theirs - ours.correct)]
        return [*beats, self.beat("compare", verdict, clear=0.4, turn=3, bar=0.7, count=0.5)]

    def pose(self, now: kit.Moment) -> None:
        pointer, spread, faded = self.pointer, self.spread, self.stage.faded
        colour, laid = (now("classes.colour"), now("cut.flat")) if self.cuts else (0.0, 0.0)
        cleared, turned = (
            (now("compare.clear"), now("compare.turn")) if "compare" in now else (0, 0)
        )
        traced = spread.first + math.pi * now("turn.trace")
        angle = parts.mix(parts.mix(traced, spread.peak, now("peak.settle")), self.target, turned)
        v, points = direction(angle), pointer.markers.points

        self.view.look(now)
        self.plane.show()
        pointer.markers.show(classes=colour)
        pointer.show(v, parts.degrees(angle, signed=True), ruler=now("scores.ruler"))
        with faded(1 - now("turn.room")):
            spread.show_scores(pointer, v, now.linear("scores.drop"), drops=1 - now("spread.erase"))
        with faded(now.until("classes") if self.cuts else 1):
            spread.show_band(
                self.plane, v, now("spread.band"), now("spread.brace"), now("turn.room")
            )
        with self.panel.holding(spread.plot):
            spread.show_plot(angle, traced)
        if not self.cuts:
            return
        self.names.show(opacity=colour * now.until("cut"))
        with faded(1 - now("cut.bar")):
            pointer.show_feet(v, points, now.linear("cut.drop"))
        self.flat.show(v, laid, through=pointer.pivot)
        for beat, cut in self.cuts.items():
            with faded(1 - cleared if beat == "cut" else 1):
                pointer.show_cut(v, cut, now(f"{beat}.bar"), now(f"{beat}.count"))
                self.flat.show_cut(cut, now(f"{beat}.bar"), now(f"{beat}.count"))
