"""The way of a point that goes to a network's boundary, and slides along it."""

import numpy as np

from perceptron_core.types import Array
from perceptron_scenes.figures.network.warp import Warp
from perceptron_viz.drawing.motion import mix
from perceptron_viz.parts.probe import along_stops

_SHARES = np.array([[0.05], [0.95], [0.5]])
"""Where it turns and rests, as shares of the cut."""


class Slide:
    """It keeps to the boundary that is in view. If none is, it stays at x."""

    def __init__(self, warp: Warp, x: Array) -> None:
        box, self._x = warp.planes[0].content, x
        runs = [x[None]]
        for line in warp.boundary:
            seen = np.flatnonzero(((line >= box[:2]) & (line <= box[2:])).all(axis=1))
            runs += np.split(line[seen], np.flatnonzero(np.diff(seen) > 1) + 1)
        self._curve = max(runs, key=len)
        steps = np.diff(warp.network.hidden(self._curve), axis=0)
        self._along = np.append(0, np.hypot(*steps.T).cumsum())

    def at(self, gone: float, slid: float) -> Array:
        along = along_stops(_SHARES, slid, rest=0.05)[0] * self._along[-1]
        on = np.array([np.interp(along, self._along, column) for column in self._curve.T])
        return mix(self._x, on, gone)
