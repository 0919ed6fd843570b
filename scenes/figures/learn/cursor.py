"""The ring that goes from point to point as they are tested, and what it finds there."""

import math

import numpy as np

from perceptron_core.replay import verdict
from perceptron_core.types import Array, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.marks import MEDIUM, Dots, Layer, Rank
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.parts.markers import Markers, class_shape
from perceptron_viz.parts.placing import clearest
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.run.steps import Step, Steps
from perceptron_viz.parts.text import Label

_MOST_FOLLOWED = {"keep": 2, "slow": 16, "quick": 9, "check": 44}
"""Through more points than this the ring would only flicker, so it is left out."""
_GAP = 0.33
_SIDES = floats([(0, 1), (0, -1), (1, 0), (-1, 0)])


class Cursor:
    def __init__(
        self, plane: Plane, markers: Markers, steps: Steps, data: Dataset, scales: dict[Step, float]
    ) -> None:
        self._plane, self._markers, self._run, self._data = plane, markers, steps.run, data
        self._theme, self._scales = plane.stage.theme, scales
        self._is_shown = np.isin(np.arange(len(data.X)), data.shown)
        self._words = {
            step: Label(
                plane.stage,
                plane.stage.words.say(f"verdict-{verdict(steps.run, step.before, step.row)}"),
                self._theme.mistake if step.is_update else self._theme.ink,
                0.3,
                tag="verdict",
            )
            for step in steps.of("slow", "keep", "quick")
            if step.is_worked
        }
        self._sides = {step: self._free_side(step) for step in self._words}

    def _free_side(self, step: Step) -> Array:
        """The way from the tested point in which a word hides least of the picture."""
        point, v = self._data.X[step.row], self._run.weights[step.before, :-1]
        taken = np.vstack([self._markers.points, np.linspace(0, self._scales[step] * v, 20)])
        return floats(_SIDES[clearest(self._plane, self._words[step], point, _SIDES, _GAP, taken)])

    def show(self, state: State) -> None:
        for shown, opacity in ((state.previous, 1 - state("clear")), (state, 1.0)):
            if opacity and len(shown.step.rows):
                self._show_passed(shown, opacity)
                self._show_ring(shown, opacity)
                if shown.step.kind != "check":
                    self._show_verdict(shown, opacity)

    def _ring(self, point: Array, opacity: float, tag: str = "cursor") -> None:
        colour = self._theme.mistake if tag == "mistake" else self._theme.ink
        radius = round(max(0.16, 2.7 * self._markers.radius), 3)
        ring = Dots(self._plane.to_stage([point]), colour, radius, hollow=MEDIUM, tag=tag)
        ring.opacity, ring.layer, ring.clip = opacity, Layer.POINT + 2, self._plane.box
        self._plane.stage.draw(ring)

    def _show_ring(self, state: State, opacity: float) -> None:
        X, step, reached = self._data.X, state.step, state.scanned
        if len(step.rows) > mix(1.5, _MOST_FOLLOWED[step.kind], step.detail):
            at = X[step.row]
            opacity *= ease(4 * state.linear("scan") - 3) * (step.kind != "check")
        else:
            ahead = max(0, math.ceil(reached) - 1)
            at = mix(X[step.rows[max(0, ahead - 1)]], X[step.rows[ahead]], ease(reached - ahead))
            opacity *= ease(reached)
        if step.kind == "check":
            opacity *= 1 - state("judge")
        self._ring(at, opacity * (1 - _alarm(state)))

    def _show_passed(self, state: State, opacity: float) -> None:
        """Small rings stay on the points that these weights have let through."""
        step, rows = state.step, state.step.rows[: int(state.scanned)]
        if step.kind == "check":
            rows = rows[max(0, len(step.rows) - len(self._data.X)) :]
        elif step in self._words:
            rows = rows[: len(step.rows) - 1]
            opacity *= 1 - state("judge")
        else:
            return
        points = self._data.X[rows[self._is_shown[rows]]]
        self._markers.ring(points, self._theme.muted, opacity=0.8 * opacity, size=0.9, tag="passed")

    def _show_verdict(self, state: State, opacity: float) -> None:
        step, point, alarm = state.step, self._data.X[state.step.row], _alarm(state)
        self._ring(point, alarm, "mistake")
        if not self._is_shown[step.row]:
            label = self._data.labels()[step.row]
            colour, radius = self._theme.of_class(label), self._markers.radius
            marker = Dots(self._plane.to_stage([point]), colour, radius, class_shape(label))
            self._plane.stage.draw(marker.faded(opacity * state("clear")))
        if step in self._words:
            shown = (alarm if step.is_update else state("judge")) * (1 - state("dismiss"))
            self._plane.callout(
                self._words[step],
                point,
                self._sides[step],
                gap=_GAP,
                opacity=opacity * shown,
                # The name of an arrow that is drawn to another scale must never give way.
                rank=Rank.LABEL + (-1 if self._scales[step] == 1 else 1),
            )


def _alarm(state: State) -> float:
    """The strength of the mark of a mistake, which is gone before the weights move."""
    return state.step.is_update * state("judge") * (1 - state("release"))
