"""The mean as a share of each point's arrow, tip to tail."""

import numpy as np

from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.marks import HAIR, MEDIUM, Layer
from perceptron_viz.drawing.motion import mix_each, stagger
from perceptron_viz.parts.plane import Plane

_MOST_LINKS = 120


class Chain:
    """With many rows, each link sums a run of them, so the chain still ends on the mean."""

    def __init__(self, plane: Plane, data: Dataset, scale: float) -> None:
        self._plane = plane
        order = np.arange(len(data.X)) if data.y is None else np.argsort(data.y, kind="stable")
        runs = np.array_split(order, min(len(order), _MOST_LINKS))
        self._points = np.array([data.X[run].mean(axis=0) for run in runs])
        self._links = scale * np.array([data.X[run].sum(axis=0) for run in runs]) / len(order)
        self._labels = np.array([0 if data.y is None else data.y[run[0]] for run in runs])

    def show(self, grown: float, linked: float) -> None:
        """The linear progress of the arrows to the points, and of their move into the chain."""
        theme, origin = self._plane.stage.theme, np.zeros_like(self._links)
        moved = stagger(linked, np.arange(len(origin), dtype=float), 0.7)
        ends = self._links.cumsum(axis=0)
        tips = mix_each(self._points * grown, ends, moved)
        segments = np.stack([mix_each(origin, ends - self._links, moved), tips], axis=1)
        for label in np.unique(self._labels):
            colour = theme.of_class(label) if label else theme.muted
            for placed, width, strength in ((moved < 1, 1.4 * HAIR, 0.6), (moved == 1, MEDIUM, 1)):
                links, layer = segments[placed & (self._labels == label)], Layer.POINT + 1
                self._plane.lines(links, colour, width, opacity=strength, layer=layer, tag="chain")
