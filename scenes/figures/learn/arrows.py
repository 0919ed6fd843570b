"""The vector of a run, and each update added to it tip to tail, at a scale that stays in view."""

import numpy as np

from perceptron_core.geometry import angle_of, direction, length
from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import MEDIUM
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.parts.arrow import Arrow
from perceptron_viz.parts.placing import clearest
from perceptron_viz.parts.plane import Plane, circle
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.run.steps import Step, Steps
from perceptron_viz.words.numbers import round_steps

_BEARINGS = np.radians([100, 70, 35, 0, -35, -70, -100, -125, 125])
_SHARES = np.array([0.5, 0.4, 0.6, 0.3, 0.7, 0.2])
_TIP_GAP, _SHAFT_GAP = 0.28, 0.15
_ROOM_WHILE_SLOW, _ROOM, _ROOM_IN_LONG_RUNS = 1.0, 0.5, 0.15
"""How far an arrow may reach beyond the data, as a share of the data's extent."""
_SHORTEST = 0.1


def arrow_scales(steps: Steps, X: Array, window: Box | None) -> dict[Step, float]:
    """The round factor at which each step's arrows end up drawn.

    It falls as the vector grows, and rises only at the end, for a vector too short to be seen.
    """
    seen = Box.around(np.vstack([X, [0, 0]]))
    extent = max(seen.width, seen.height) or 1.0

    def fitting(states: list[int], room: float, scale: float, may_rise: bool) -> float:
        box = seen.inset(-room * extent)
        if window and window.left < 0 < window.right and window.bottom < 0 < window.top:
            box = window
        tips = steps.run.weights[states, :-1]
        longest = float(np.linalg.norm(tips, axis=1).max())
        if may_rise and 0 < scale * longest < _SHORTEST * extent:
            scale = _round_down(0.5 * extent / longest)
        excess = float(np.maximum(tips / box[:2], tips / box[2:]).max())
        return scale if excess * scale <= 1 else _round_down(1 / excess)

    # The slow updates share one scale, so that each is seen as a plain sum of arrows.
    first = list(range(min(steps.run.updates, max(1, steps.slow)) + 1))
    scale = fitting(first, _ROOM_WHILE_SLOW, 1.0, may_rise=True)
    seen = Box.around(np.vstack([seen.corners, scale * steps.run.weights[first, :-1]]))
    room = _ROOM_IN_LONG_RUNS if steps.of("leap") else _ROOM
    scales = {}
    for step in steps:
        is_ending = step.kind in ("check", "result", "best")
        scales[step] = scale = fitting([step.after], room, scale, may_rise=is_ending)
    return scales


def _round_down(scale: float) -> float:
    return float(f"{1 / round_steps(1 / scale)[0]:.6g}")


class RunArrows:
    def __init__(
        self, plane: Plane, steps: Steps, scales: dict[Step, float], points: Array
    ) -> None:
        """The arrows' names keep clear of the (n, 2) `points`."""
        self._plane = plane
        self._run, self._scales, theme = steps.run, scales, plane.stage.theme
        x = "@input" if steps.run.step == 1 else "@step thin @input"
        self._vectors = {
            scale: Arrow(plane, scale=scale, handle="vector") for scale in set(scales.values())
        }
        self._old = {
            scale: Arrow(plane, "", scale=scale, width=MEDIUM, tag="old vector")
            for scale in self._vectors
        }
        self._points = {
            label: Arrow(plane, "@input", theme.of_class(label), width=MEDIUM, tag="point arrow")
            for label in (-1, 1)
        }
        self._changes = {
            (label, scale): Arrow(
                plane, name, theme.of_class(label), scale=scale, width=MEDIUM, tag="change"
            )
            for scale in {scales[step] for step in steps.of("slow", "quick")}
            for label, name in ((1, x), (-1, f"(-{x})" if scale > 1 else f"-{x}"))
        }
        self._shares = {step: self._free_share(step, points) for step in steps.of("slow")}
        self._bearings: dict[Step, float] = {}
        bearing = _BEARINGS[0]
        for step in steps:
            if step.kind != "leap":
                bearing = self._free_bearing(step, points, bearing)
            self._bearings[step] = bearing

    def _sum(self, step: Step) -> Array:
        """The tips of the old vector and the new, as drawn."""
        return floats(self._scales[step] * self._run.weights[[step.before, step.after], :-1])

    def _free_bearing(self, step: Step, points: Array, last: float) -> float:
        """The angle from the new vector at which its name stands off its tip, near the `last`."""
        old, new = self._sum(step)
        taken = [points]
        if step.kind == "slow":
            tested = self._run.lifted[step.row]
            ring = circle(tested[-1] * tested[:-1], 0.2 / self._plane.scale)[::8]
            aside = np.outer(np.linspace(0.2, 0.7, 9), self._outward(step, new - old))
            other_name = mix(old, new, self._shares[step]) + aside / self._plane.scale
            taken += [np.linspace(old, new, 20), np.linspace(0, old, 20), ring, other_name]
        arrow, sides = self._vectors[self._scales[step]], direction(angle_of(new) + _BEARINGS)
        assert arrow.name
        swing = 0.05 * np.abs(_BEARINGS - last)
        best = clearest(self._plane, arrow.name, new, sides, _TIP_GAP, np.vstack(taken), swing)
        return float(_BEARINGS[best])

    def _free_share(self, step: Step, points: Array) -> float:
        """How far along a slow update's arrow its name hides least."""
        old, new = self._sum(step)
        outward = self._outward(step, new - old)
        arrow = self._changes[int(self._run.lifted[step.row, -1]), self._scales[step]]
        assert arrow.name
        at = old + np.outer(_SHARES, new - old)
        return float(_SHARES[clearest(self._plane, arrow.name, at, outward, _SHAFT_GAP, points)])

    def _name(self, arrow: Arrow, at: Array, side: Array, gap: float, opacity: float) -> None:
        assert arrow.name
        self._plane.callout(arrow.name, at, side, gap=gap, opacity=opacity)

    def show(self, state: State) -> None:
        sums = [(state.previous, 1 - state("clear")), (state, 1.0)]
        sums = [(update, opacity) for update, opacity in sums if update.step.is_update]
        for update, opacity in sums:
            if update("swing"):
                old = self._run.weights[update.step.before, :-1]
                self._old[self._scales[update.step]].show(old, opacity=0.4 * opacity)
        self._show_vector(state)
        for update, opacity in sums:
            self._show_change(update, opacity)

    def _show_vector(self, state: State) -> None:
        previous, step, changed = state.previous.step, state.step, state("rescale")
        v, old, new = state.weights[:-1], self._scales[previous], self._scales[step]
        turned = state("swing") if step.before != step.after else changed
        side = direction(angle_of(v) + mix(self._bearings[previous], self._bearings[step], turned))
        # One scale dissolves into the next, so that each arrow is always true to its name.
        for scale, opacity in [(old, 1 - changed), (new, changed)] if old != new else [(new, 1)]:
            self._vectors[scale].show(v, opacity=opacity, name=0)
            named = opacity * clamp(scale * length(v) * self._plane.scale / 0.3)
            self._name(self._vectors[scale], scale * v, side, _TIP_GAP, named)

    def _outward(self, step: Step, shaft: Array) -> Array:
        """The unit normal of an update's arrow that faces away from its triangle."""
        (a, b), (c, d) = self._sum(step)
        return direction(angle_of(shaft) + (np.pi / 2 if a * d - b * c < 0 else -np.pi / 2))

    def _show_change(self, state: State, opacity: float) -> None:
        run, step, scale = self._run, state.step, self._scales[state.step]
        old, signed = run.weights[step.before, :-1], run.lifted[step.row, :-1]
        label = int(run.lifted[step.row, -1])
        change = self._changes[label, scale]
        if step.kind == "quick":
            change.show(run.step * signed * state("push"), old, opacity=opacity, name=0)
            return
        # The point's own arrow grows, turns round if its label is −1, and slides to the tip.
        x, turned, slid = label * signed, state("flip") * (label < 0), state("slide")
        tail = mix(x * turned, scale * old, slid)
        vector = mix(x * state("grow") * (1 - 2 * turned), scale * run.step * signed, slid)
        renamed = state("flip") if scale == run.step == 1 else state("slide")
        arrow = self._points[label] if renamed < 0.5 else change
        arrow.show(vector / arrow.scale, tail / arrow.scale, opacity=opacity, name=0)
        named = opacity * abs(2 * renamed - 1) * clamp(length(vector) * self._plane.scale / 0.3)
        at = tail + self._shares[step] * vector
        self._name(arrow, at, self._outward(step, vector), _SHAFT_GAP, named)
