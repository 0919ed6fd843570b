"""The plane's unit grid, and the linear map x ↦ v·x that squashes it onto a level number line."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import angle_of, direction, length, scores
from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.grid import axis_lines, grid_lines
from perceptron_viz.drawing.marks import DASH, HAIR, THICK, THIN, Dots, Layer
from perceptron_viz.drawing.motion import mix
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.theme import Colour, blend
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.ruler import Ruler
from perceptron_viz.words.numbers import multiples

_MOST_BEADS = 2000
_LONGEST_LINE = 3.0
"""How many times the rest of the picture the number line may span, before its unit shrinks."""


def unit_steps(x: Array) -> list[Array]:
    """The walk from the origin to x, as the (k, 2) corners of its steps along each axis."""
    walks = []
    for start, axis, count in zip(((0, 0), (x[0], 0)), np.eye(2), x.tolist(), strict=True):
        reached = np.append(np.arange(math.ceil(abs(count))), abs(count))
        walks.append(start + np.outer(math.copysign(1, count) * reached, axis))
    return walks


class Lattice:
    """The views are of each of `mapped`, (m, 2) points with their images, and then of `last`."""

    def __init__(
        self, stage: Stage, box: Box, vector: Array, mapped: Sequence[Array], last: Array
    ) -> None:
        self.stage, self.vector = stage, vector
        everything = np.vstack(mapped)
        room = _LONGEST_LINE * float(np.ptp(everything, axis=0).max())
        self.level = np.array([max(1.0, float(np.ptp(scores(everything, vector))) / room), 0.0])
        """The vector whose ruler is the number line."""
        views = [*(np.vstack([points, self.carried(points, 1)]) for points in mapped), last]
        self._views = np.array(
            [Box.around(np.vstack([view, (0, 0)])).inset(-0.4) for view in views]
        )
        self.plane = plane = Plane(stage, box, numbered=False)
        resting = []
        for index, along in enumerate([*[self.level] * len(mapped), vector]):
            self.zoom(index)
            resting.append(along / plane.scale)
        self.ruler = Ruler(plane, *(along * plane.scale for along in resting))

    def zoom(self, view: float) -> None:
        """Look at one of the views, counted from 0, or between two."""
        edges = (np.interp(view, range(len(edge)), edge) for edge in self._views.T)
        self.plane.look_at(Box(*map(float, edges)))

    def carried(self, points: ArrayLike, progress: float) -> Array:
        """(..., 2) points on their way to the number line. At every stage the map is linear."""
        landed = np.multiply.outer(scores(points, self.vector) / self.level[0], (1.0, 0.0))
        return mix(floats(points), landed, progress)

    def laid(self, progress: float) -> Array:
        """The vector whose ruler is the number line, as that turns and shrinks onto v."""
        unit_length = mix(1 / float(self.level[0]), 1 / length(self.vector), progress)
        return direction(progress * angle_of(self.vector)) / unit_length

    @property
    def _step(self) -> float:
        return 1.0 if self.plane.scale > 0.1 else self.plane.step

    def show(self) -> None:
        plane, theme = self.plane, self.stage.theme
        grid, axes = grid_lines(plane.window, self._step), axis_lines(plane.window)
        plane.lines(grid, theme.quiet(0.24), HAIR, layer=Layer.GRID, tag="grid")
        plane.lines(axes, theme.quiet(0.5), 1.4 * HAIR, layer=Layer.GRID, tag="axes")

    def show_sheet(self, squashed: float, opacity: float) -> None:
        """A copy of the whole grid, with a bead at each crossing, on its way to the line."""
        plane, theme = self.plane, self.stage.theme
        # It reaches past the view, whose sides its own would otherwise enter as it shears.
        box = plane.window.inset(-plane.window.height / 2)
        xs, ys = (multiples(self._step, *box[axis::2]) for axis in (0, 1))
        lines, beads = grid_lines(box, self._step), np.dstack(np.meshgrid(xs, ys)).reshape(-1, 2)
        colour = blend(theme.background, theme.output, 0.6)
        with self.stage.faded(opacity):
            plane.lines(self.carried(lines, squashed), colour, THIN, layer=Layer.TINT, tag="sheet")
            if len(beads) <= _MOST_BEADS:
                places = plane.to_stage(self.carried(beads, squashed))
                self.stage.draw(Dots(places, theme.output, 0.05, clip=plane.box, tag="beads"))

    def dots(self, points: Array, progress: float, colour: Colour, tag: str) -> None:
        """Points on their way to the line, with outlines where they were."""
        plane = self.plane
        home, moved = plane.to_stage([points, self.carried(points, progress)])
        paths = np.stack([points, self.carried(points, progress)], axis=1)
        plane.lines(paths, colour, THIN, DASH, opacity=0.5, layer=Layer.GUIDE)
        self.stage.draw(
            Dots(home, colour, 0.11, hollow=0.025, opacity=0.7, clip=plane.box, tag="ghosts"),
            Dots(moved, colour, 0.11, clip=plane.box, layer=Layer.ARROW + 1, tag=tag),
        )

    def arrows(
        self, corners: Array, progress: float, colour: Colour, lift: float, tag: str
    ) -> None:
        """Tip to tail through (k, 2) corners. They land `lift` stage units above the line."""
        plane = self.plane
        home, moved = plane.to_stage([corners, self.carried(corners, progress)])
        moved[:, 1] += lift * progress
        for places, opacity, name in ((home, 0.4 * (progress > 0), "ghosts"), (moved, 1.0, tag)):
            for tail, tip in pairwise(places):
                show_arrow(
                    *(self.stage, tail, tip, colour, THICK),
                    opacity=opacity,
                    clip=plane.box,
                    tag=name,
                )
