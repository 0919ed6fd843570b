"""The map x ↦ v·x: the unit grid that it squashes onto a number line, and its 1 × 2 matrix."""

import math
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import angle_of, direction, length, scores
from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import LEFT, Box
from perceptron_viz.drawing.grid import axis_lines, grid_lines
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import DASH, HAIR, THIN, Dots, Layer
from perceptron_viz.drawing.motion import mix
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.drawing.theme import blend
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.brace import show_brackets
from perceptron_viz.parts.diagram.wiring import Entry
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.ruler import Ruler
from perceptron_viz.parts.text import number_width
from perceptron_viz.words.numbers import brief_format, multiples, narrow_format

BASIS = np.eye(2)
_MOST_BEADS = 2000
_LONGEST_LINE = 3.0
"""How many times the rest of the picture the number line may span, before its unit shrinks."""
_ROW = 0.56
_NAMES = ('@"matrix-name"', "@vector =")


def _unit_steps(x: Array) -> list[Array]:
    """The walk from the origin to x, as the (k, 2) corners of its steps along each axis."""
    walks = []
    for start, axis, count in zip(((0, 0), (x[0], 0)), BASIS, x.tolist(), strict=True):
        reached = np.append(np.arange(math.ceil(abs(count))), abs(count))
        walks.append(start + np.outer(math.copysign(1, count) * reached, axis))
    return walks


class Lattice:
    """It has four views: of a row of dots, the basis, the walk to `point`, and (m, 2) `last`."""

    def __init__(self, stage: Stage, box: Box, vector: Array, point: Array, last: Array) -> None:
        self.stage, self.vector = stage, vector
        self._colours = stage.theme.ihat, stage.theme.jhat
        self._hats = [
            Formula(stage, f"hat(dotless.{letter})", colour, 0.44, tag="hat")
            for letter, colour in zip("ij", self._colours, strict=True)
        ]
        # The dots lie in the point's quadrant, along a line on which the map is not constant.
        quadrant = np.sign(point + 1e-9)
        step = max(((1, 0.5), (1, -0.5)), key=lambda step: abs(quadrant * step @ vector))
        self._row = quadrant * ((0.5, 2.5) + np.outer(np.arange(-2, 3), step) * 0.7)
        self._walk = _unit_steps(point)
        mapped = [self._row, 1.4 * BASIS, np.vstack([*self._walk, vector])]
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

    def show_sheet(self, squashed: float) -> None:
        """A copy of the whole grid, with a bead at each crossing, on its way to the line."""
        plane, theme = self.plane, self.stage.theme
        # It reaches past the view, whose sides its own would otherwise enter as it shears.
        box = plane.window.inset(-plane.window.height / 2)
        xs, ys = (multiples(self._step, *box[axis::2]) for axis in (0, 1))
        lines, beads = grid_lines(box, self._step), np.dstack(np.meshgrid(xs, ys)).reshape(-1, 2)
        colour = blend(theme.background, theme.output, 0.6)
        plane.lines(self.carried(lines, squashed), colour, THIN, layer=Layer.TINT, tag="sheet")
        if len(beads) <= _MOST_BEADS:
            places = plane.to_stage(self.carried(beads, squashed))
            self.stage.draw(Dots(places, theme.output, 0.05, clip=plane.box, tag="beads"))

    def show_dots(self, squashed: float) -> None:
        """Evenly spaced dots on their way to the line, with outlines where they were."""
        plane, ink = self.plane, self.stage.theme.ink
        paths = np.stack([self._row, self.carried(self._row, squashed)], axis=1)
        home, moved = plane.to_stage(paths.swapaxes(0, 1))
        plane.lines(paths, ink, THIN, DASH, opacity=0.5, layer=Layer.GUIDE)
        self.stage.draw(
            Dots(home, ink, 0.11, hollow=0.025, opacity=0.7, clip=plane.box, tag="ghosts"),
            Dots(moved, ink, 0.11, clip=plane.box, layer=Layer.ARROW + 1, tag="dots"),
        )

    def show_basis(self, squashed: float) -> None:
        for axis, lift in enumerate((0.2, 0.5)):
            self._show_arrows(np.array([(0, 0), BASIS[axis]]), squashed, axis, lift, "basis")
            tip = self.carried(BASIS[axis], squashed)
            tip[1] += lift * squashed / self.plane.scale
            self.plane.callout(self._hats[axis], tip, (0.5, 1), gap=0.1)

    def show_walk(self, squashed: float) -> None:
        for axis, corners in enumerate(self._walk):
            self._show_arrows(corners, squashed, axis, 0.16, "steps")

    def _show_arrows(self, path: Array, squashed: float, axis: int, lift: float, tag: str) -> None:
        """Tip to tail through (k, 2) corners. They land `lift` stage units above the line."""
        stage, colour, box = self.stage, self._colours[axis], self.plane.box
        home, moved = self.plane.to_stage([path, self.carried(path, squashed)])
        moved[:, 1] += lift * squashed
        for tail, tip in pairwise(home if squashed else ()):
            show_arrow(stage, tail, tip, colour, opacity=0.4, clip=box, tag="ghosts")
        for tail, tip in pairwise(moved):
            show_arrow(stage, tail, tip, colour, clip=box, tag=f"{tag} {axis}")


class TippingMatrix(Block):
    def __init__(self, stage: Stage, vector: Array) -> None:
        self.stage, self._colours = stage, (stage.theme.ihat, stage.theme.jhat)
        self._texts = list(map(brief_format(vector, narrow_format), vector))
        self._cell = max(_ROW, *(number_width(stage, text, LARGE) + 0.3 for text in self._texts))
        self._names = [Formula(stage, name, size=LARGE) for name in _NAMES]
        self.width, self.height = self._names[0].width + 0.2 + 2 * self._cell, 2 * _ROW

    def show(self, starts: Array, filled: Array, tipped: float, opacity: float = 1.0) -> None:
        """Its two entries fly in from the stage points `starts`, each by its share of `filled`."""
        stage, cell = self.stage, self._cell
        left, middle = self.box.at(LEFT) + np.array([self._names[0].width + 0.2, 0])
        # The entries swing wide enough to pass each other.
        across, up = np.sqrt(np.abs(direction(tipped * np.pi / 2)).round(12))
        box = Box.sized(cell * (1 + across), _ROW * (1 + up), (left, middle), LEFT)
        offsets = np.outer([-1, 1], (cell * across, -_ROW * up)) / 2
        with stage.faded(opacity):
            show_brackets(stage, box, stage.theme.ink)
            for name, shown in zip(self._names, (1 - 2 * tipped, 2 * tipped - 1), strict=True):
                name.show((left - 0.2, middle), (1, 0), opacity=shown)
            for k, text in enumerate(self._texts):
                colour = blend(self._colours[k], stage.theme.vector, round(tipped, 1))
                entry = Entry(text, box.at() + offsets[k], colour, "entry", LARGE)
                entry.fly(stage, starts[k], filled[k])
