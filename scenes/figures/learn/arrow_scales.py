"""The scales at which a run's arrows are drawn, so that they stay in view as the vector grows."""

import numpy as np

from perceptron_core.types import Array
from perceptron_viz.drawing.box import Box
from perceptron_viz.parts.run.steps import Step, Steps
from perceptron_viz.words.numbers import round_steps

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
        scale = fitting([step.after], room, scale, may_rise=is_ending)
        scales[step] = scale
    return scales


def _round_down(scale: float) -> float:
    return float(f"{1 / round_steps(1 / scale)[0]:.6g}")
