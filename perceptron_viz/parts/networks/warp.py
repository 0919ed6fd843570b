"""The plane as a sheet that a layer carries: by Vx + b to its scores, and by g to its outputs."""

import numpy as np
from contourpy import contour_generator
from numpy.typing import ArrayLike

from perceptron_core.network import Network
from perceptron_core.types import Array, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THIN, Layer, Lines, Polygons
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.numbers import multiples
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.theme import blend
from perceptron_viz.parts.boundary import TINT, Boundary
from perceptron_viz.parts.plane import Plane

_GRID_SAMPLES, _CONTOUR_SAMPLES = 28, 100
_GRID_SPACING = 0.46
_BREATHING_ROOM = 0.32
"""Room round a few points, as a share of their extent, for the boundary to show its shape."""


class Carried:
    """The space at one `depth`: 0 is the plane, 1 the layer's scores, and 2 its outputs."""

    def __init__(self, planes: list[Plane], network: Network, depth: float) -> None:
        self._planes, self._network, self.depth = planes, network, depth
        self._leg = min(int(depth), 1)
        first, last = (np.array(plane.box) for plane in planes[self._leg : self._leg + 2])
        self.box = Box(*mix(first, last, depth - self._leg).tolist())

    def to_stage(self, points: ArrayLike) -> Array:
        """Where (..., 2) points of the data's plane have got to."""
        maps = (floats, self._network.layer.scores, self._network.hidden)
        first, last = (
            self._planes[k].to_stage(maps[k](points)) for k in (self._leg, self._leg + 1)
        )
        return mix(first, last, self.depth - self._leg)


class Warp:
    """The three spaces share one box, and each has a plane of its own to read it by."""

    def __init__(self, stage: Stage, box: Box, data: Dataset, network: Network) -> None:
        self.stage, self.network = stage, network
        points = data.X[data.shown]
        around = Box.around(points)
        room = _BREATHING_ROOM * max(around.width, around.height) / len(points) ** 0.5
        roomy = around.inset(-room).corners
        self.planes = [
            Plane(stage, box, roomy, names=data.axis_names),
            Plane(stage, box, network.layer.scores(roomy), names=("𝑠₁", "𝑠₂"), main=False),
            Plane(stage, box, (1, 1), names=("ℎ₁", "ℎ₂"), main=False),
        ]
        hidden = Box.around(network.hidden(points))
        self.planes[2].look_at(hidden.inset(-0.04))
        self.cut = Boundary(self.planes[2], tag="cut")
        window, step = self.planes[0].window, self.planes[0].step
        step /= round(step * self.planes[0].scale / _GRID_SPACING)
        across = np.linspace(window.left, window.right, _GRID_SAMPLES)
        up = np.linspace(window.bottom, window.top, _GRID_SAMPLES)
        level = np.stack(np.meshgrid(across, multiples(step, *window[1::2])), axis=-1)
        upright = np.stack(np.meshgrid(multiples(step, *window[::2]), up, indexing="ij"), axis=-1)
        edges = np.linspace(window.corners, np.roll(window.corners, 1, 0), _GRID_SAMPLES, axis=1)
        self._grid = np.concatenate([level, upright, edges])

        ranges = (np.linspace(window[k], window[k + 2], _CONTOUR_SAMPLES) for k in (0, 1))
        mesh = np.stack(np.meshgrid(*ranges), axis=-1)
        contours = contour_generator(
            *(mesh[..., 0], mesh[..., 1], network.scores(mesh)),
            line_type="Separate",
            fill_type="OuterOffset",
        )
        self._boundary = [np.asarray(line) for line in contours.lines(0.0)]
        # The score only rises or only falls along each neuron's score, so no region has a hole.
        self._sides = {
            label: [np.asarray(outline) for outline in contours.filled(*levels)[0]]
            for label, levels in ((-1, (-np.inf, 0.0)), (1, (0.0, np.inf)))
        }
        ends = (Boundary(self.planes[0]).ends(*line) for line in zip(*network.layer, strict=True))
        self._zeros = [
            None if pair is None else np.linspace(pair[0], pair[1], _GRID_SAMPLES) for pair in ends
        ]

    def at(self, depth: float) -> Carried:
        return Carried(self.planes, self.network, depth)

    def show(self, space: Carried, grid: float) -> None:
        """The sheet's grid, and the axes of whichever space it is resting in."""
        theme, nearest = self.stage.theme, round(space.depth)
        self.planes[nearest].show(opacity=1 - ease(4 * abs(space.depth - nearest)))
        # Until g bends them, two points are enough for a line.
        lines = self._grid if space.depth > 1 else self._grid[:, [0, -1]]
        colour = blend(theme.background, theme.best, 0.5)
        self._draw(
            space, Lines(lines, colour, 1.3 * HAIR, opacity=grid, tag="sheet"), Layer.TINT + 1
        )

    def show_zero(self, space: Carried, row: int, opacity: float) -> None:
        """The line on which one neuron of the layer scores zero."""
        if (line := self._zeros[row]) is not None:
            colour = self.stage.theme.vector
            self._draw(
                space, Lines(line, colour, THIN, DASH, opacity=opacity, tag="zero"), Layer.GUIDE
            )

    def show_boundary(self, space: Carried, opacity: float, tint: float) -> None:
        """The last neuron's boundary, and its two sides, as they lie on the sheet."""
        theme = self.stage.theme
        for line in self._boundary:
            curve = Lines(line, theme.boundary, MEDIUM, opacity=opacity, tag="pulled back")
            self._draw(space, curve, Layer.LINE + 1)
        for label, outlines in self._sides.items():
            for outline in outlines:
                name = "positive side" if label > 0 else "negative side"
                side = Polygons(outline, theme.of_class(label), opacity=TINT * tint, tag=name)
                self._draw(space, side, Layer.TINT)

    def _draw(self, space: Carried, mark: Lines | Polygons, layer: float) -> None:
        if mark.opacity > 0:
            mark.points, mark.layer, mark.clip = space.to_stage(mark.points), layer, space.box
            self.stage.draw(mark)
