"""The vector of a run, and each update added to it tip to tail, at a scale that stays in view."""

import numpy as np

from perceptron_core.types import Array
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import MEDIUM
from perceptron_viz.drawing.motion import mix
from perceptron_viz.drawing.numbers import round_steps
from perceptron_viz.parts.arrow import Arrow
from perceptron_viz.parts.learning.pace import Pace, Step, between
from perceptron_viz.parts.plane import Plane

_ROOM_WHILE_SLOW, _ROOM, _ROOM_IN_LONG_RUNS = 1.0, 0.5, 0.15
"""How far an arrow may reach beyond the data, as a share of the data's extent."""
_SHORTEST = 0.1
_DISSOLVE = 0.6


def arrow_scales(pace: Pace, X: Array, window: Box | None) -> dict[Step, float]:
    """The round factor at which each step's arrows end up drawn.

    It falls as the vector grows, and rises only at the end, for a vector too short to be seen.
    """
    seen = Box.around(np.vstack([X, [0, 0]]))
    extent = max(seen.width, seen.height) or 1.0

    def fitting(states: list[int], room: float, scale: float, may_rise: bool) -> float:
        box = seen.inset(-room * extent)
        if window and window.left < 0 < window.right and window.bottom < 0 < window.top:
            box = window
        tips = pace.run.weights[states, :-1]
        longest = float(np.linalg.norm(tips, axis=1).max())
        if may_rise and 0 < scale * longest < _SHORTEST * extent:
            scale = _round_down(0.5 * extent / longest)
        excess = float(np.maximum(tips / box[:2], tips / box[2:]).max())
        return scale if excess * scale <= 1 else _round_down(1 / excess)

    # The slow updates share one scale, so that each is seen as a plain sum of arrows.
    first = list(range(min(pace.run.updates, max(1, pace.slow)) + 1))
    scale = fitting(first, _ROOM_WHILE_SLOW, 1.0, may_rise=True)
    seen = Box.around(np.vstack([seen.corners, scale * pace.run.weights[first, :-1]]))
    room = _ROOM_IN_LONG_RUNS if pace.of("leap") else _ROOM
    scales = {}
    for step in pace.steps:
        is_ending = step.kind in ("check", "result", "best")
        scale = fitting([step.after], room, scale, may_rise=is_ending)
        scales[step] = scale
    return scales


def _round_down(scale: float) -> float:
    return float(f"{1 / round_steps(1 / scale)[0]:.6g}")


class RunArrows:
    def __init__(self, plane: Plane, pace: Pace, scales: dict[Step, float]) -> None:
        self._pace, self._scales, theme = pace, scales, plane.stage.theme
        eta = "" if pace.run.step == 1 else "eta thin "
        self._vectors = {scale: Arrow(plane, scale=scale) for scale in set(scales.values())}
        self._old = {
            scale: Arrow(plane, "", scale=scale, width=MEDIUM, tag="old vector")
            for scale in self._vectors
        }
        self._points = {
            label: Arrow(plane, "x", theme.of_class(label), width=MEDIUM, tag="point arrow")
            for label in (-1, 1)
        }
        self._changes = {
            (label, scale): Arrow(
                *(plane, name, theme.of_class(label)), scale=scale, width=MEDIUM, tag="change"
            )
            for scale in {scales[step] for step in pace.of("slow", "quick")}
            for label, name in ((1, f"{eta}x"), (-1, f"(-{eta}x)" if scale > 1 else f"-{eta}x"))
        }

    def show(self, time: float) -> None:
        previous, step = self._pace.at(time)
        sums = [(previous, previous.end, 1 - step.cleared(time)), (step, time, 1.0)]
        sums = [entry for entry in sums if entry[0].is_update]
        for update, when, opacity in sums:
            if update.moved(when):
                old = self._pace.run.weights[update.before, :-1]
                self._old[self._scales[update]].show(old, opacity=0.4 * opacity)
        self._show_vector(previous, step, time)
        for entry in sums:
            self._show_change(*entry)

    def _show_vector(self, previous: Step, step: Step, time: float) -> None:
        v, old, new = self._pace.weights(time)[:-1], self._scales[previous], self._scales[step]
        # One scale dissolves into the next, so that each arrow is always true to its name.
        ready = step.pushed if step.is_update else min(step.end, step.start + _DISSOLVE)
        changed = between(time, step.start, ready)
        if old != new and changed < 1:
            self._vectors[old].show(v, opacity=1 - changed, side=self._side(step))
        opacity = 1.0 if old == new else changed
        if self._side(previous) == self._side(step):
            self._vectors[new].show(v, opacity=opacity, side=self._side(step))
        else:
            swapped = 2 * step.cleared(time) - 1
            side = self._side(step if swapped > 0 else previous)
            self._vectors[new].show(v, opacity=opacity, side=side, name=abs(swapped))

    def _side(self, step: Step) -> int:
        """The side of the vector that faces away from a slow update's triangle."""
        if step.kind != "slow":
            return -1
        (a, b, _), (c, d, _) = self._pace.run.weights[[step.before, step.after]]
        return 1 if a * d - b * c < 0 else -1

    def _show_change(self, step: Step, time: float, opacity: float) -> None:
        run, scale = self._pace.run, self._scales[step]
        old, signed = run.weights[step.before, :-1], run.lifted[step.row, :-1]
        label = int(run.lifted[step.row, -1])
        change, side = self._changes[label, scale], -self._side(step)
        if step.kind == "quick":
            grown = between(time, step.pushed, step.swing)
            change.show(run.step * signed * grown, old, opacity=opacity, name=0)
            return

        def part(start: float, end: float) -> float:
            return between(time, *(mix(step.pushed, step.swing, share) for share in (start, end)))

        # The point's own arrow grows, turns round if its label is −1, and slides to the tip.
        x, turned, slid = label * signed, part(0.3, 0.5) * (label < 0), part(0.55, 0.95)
        tail = mix(x * turned, scale * old, slid)
        vector = mix(x * part(0.05, 0.25) * (1 - 2 * turned), scale * run.step * signed, slid)
        renamed = part(0.3, 0.5) if scale == run.step == 1 else part(0.55, 0.95)
        if renamed < 0.5:
            self._points[label].show(
                vector, tail, opacity=opacity, name=1 - 2 * renamed, side=side, midway=True
            )
        else:
            change.show(
                vector / scale,
                tail / scale,
                opacity=opacity,
                name=2 * renamed - 1,
                side=side,
                midway=True,
            )
