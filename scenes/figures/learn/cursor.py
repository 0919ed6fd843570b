"""The ring that goes from point to point as they are tested, and what it finds there."""

import math
from dataclasses import replace

import numpy as np

from perceptron_core.replay import verdict
from perceptron_core.types import Array, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.marks import MEDIUM, Dots, Layer, Rank
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.parts.markers import Markers, class_shape
from perceptron_viz.parts.placing import clearest
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.run.pace import Pace, Step, between
from perceptron_viz.parts.text import Label

_FASTEST = 14
"""Points a second. Beyond this the ring would only flicker, so it is left out."""
_SHORTEST_NAMED = 1.1
_GAP = 0.33
_SIDES = floats([(0, 1), (0, -1), (1, 0), (-1, 0)])
_WORDS = {"wrong": "mistake", "tie": "tie", "close": "too close", "right": "right"}


class Cursor:
    def __init__(
        self, plane: Plane, markers: Markers, pace: Pace, data: Dataset, scales: dict[Step, float]
    ) -> None:
        self._plane, self._markers, self._pace, self._data = plane, markers, pace, data
        self._theme, self._scales = plane.stage.theme, scales
        self._is_shown = np.isin(np.arange(len(data.X)), data.shown)
        self._words = {
            step: Label(
                plane.stage,
                _WORDS[verdict(pace.run, step.before, step.row)],
                self._theme.mistake if step.is_update else self._theme.ink,
                0.3,
                tag="verdict",
            )
            for step in pace.of("slow", "keep", "quick")
            if step.end - step.start >= _SHORTEST_NAMED
        }
        self._sides = {step: self._free_side(step) for step in self._words}

    def _free_side(self, step: Step) -> Array:
        """The way from the tested point in which a word hides least of the picture."""
        point, v = self._data.X[step.row], self._pace.run.weights[step.before, :-1]
        taken = np.vstack([self._markers.points, np.linspace(0, self._scales[step] * v, 20)])
        return floats(_SIDES[clearest(self._plane, self._words[step], point, _SIDES, _GAP, taken)])

    def show(self, time: float) -> None:
        previous, step = self._pace.at(time)
        leaving = 1 - step.cleared(time)
        if previous.kind == "check":
            self._show_passed(previous, previous.end, leaving)
        if previous.kind in ("slow", "keep", "quick"):
            self._show_verdict(previous, previous.end, leaving)
            self._ring(self._data.X[previous.row], leaving)
        if not len(step.rows):
            return
        self._show_passed(step, time, 1.0)
        self._show_ring(step, time)
        if step.kind != "check":
            self._show_verdict(step, time, 1.0)

    def _ring(self, point: Array, opacity: float, tag: str = "cursor") -> None:
        colour = self._theme.mistake if tag == "mistake" else self._theme.ink
        radius = round(max(0.16, 2.7 * self._markers.radius), 3)
        ring = Dots(self._plane.to_stage([point]), colour, radius, hollow=MEDIUM, tag=tag)
        self._plane.stage.draw(
            replace(ring, opacity=opacity, layer=Layer.POINT + 2, clip=self._plane.box)
        )

    def _show_ring(self, step: Step, time: float) -> None:
        X, reached = self._data.X, step.scanned(time)
        if len(step.rows) > _FASTEST * (step.found - step.start):
            at, opacity = X[step.row], between(time, step.found - step.fade, step.found)
            opacity *= step.kind != "check"
        else:
            ahead = max(0, math.ceil(reached) - 1)
            at = mix(X[step.rows[max(0, ahead - 1)]], X[step.rows[ahead]], ease(reached - ahead))
            opacity = ease(reached)
        if step.kind == "check":
            opacity *= 1 - between(time, step.found, step.found + step.fade)
        self._ring(at, opacity * (1 - self._alarm(step, time)))

    def _show_passed(self, step: Step, time: float, opacity: float) -> None:
        """Small rings stay on the points that these weights have let through."""
        rows = step.rows[: int(step.scanned(time))]
        if step.kind == "check":
            rows = rows[max(0, len(step.rows) - len(self._data.X)) :]
        elif step in self._words:
            rows = rows[: len(step.rows) - 1]
            opacity *= 1 - between(time, step.judged, step.judged + step.fade)
        else:
            return
        points = self._data.X[rows[self._is_shown[rows]]]
        self._markers.ring(points, self._theme.muted, opacity=0.8 * opacity, size=0.9, tag="passed")

    def _alarm(self, step: Step, time: float) -> float:
        """The strength of the mark of a mistake, which is gone before the weights move."""
        if not step.is_update:
            return 0.0
        risen = between(time, step.judged - step.fade / 2, step.judged + step.fade / 2)
        return risen * (1 - between(time, step.swing - step.fade / 2, step.swing))

    def _show_verdict(self, step: Step, time: float, opacity: float) -> None:
        point, alarm = self._data.X[step.row], self._alarm(step, time)
        self._ring(point, alarm, "mistake")
        if not self._is_shown[step.row]:
            label = self._data.labels()[step.row]
            colour, radius = self._theme.of_class(label), self._markers.radius
            marker = Dots(self._plane.to_stage([point]), colour, radius, class_shape(label))
            self._plane.stage.draw(replace(marker, opacity=opacity * step.cleared(time)))
        if step in self._words:
            shown = alarm if step.is_update else between(time, step.judged, step.judged + step.fade)
            if step.kind == "slow":
                shown *= 1 - between(time, step.pushed, step.pushed + step.fade)
            self._plane.callout(
                *(self._words[step], point, self._sides[step]),
                gap=_GAP,
                opacity=opacity * shown,
                # The name of an arrow that is drawn to another scale must never give way.
                rank=Rank.LABEL + (-1 if self._scales[step] == 1 else 1),
            )
