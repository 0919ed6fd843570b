"""The space of the lifted points: their sheet, the plane that parts them, and views of both."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation, Slerp

from perceptron_core.geometry import angle_of, direction, length, perpendicular, unit
from perceptron_core.types import Array, Mask, floats
from perceptron_viz.drawing.box import Box, where_positive
from perceptron_viz.drawing.grid import grid_lines
from perceptron_viz.drawing.lens import raised
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THIN, Layer, Polygons
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import BODY, LARGE
from perceptron_viz.parts.brace import show_named_brace
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.lifted_points import sheet_outline
from perceptron_viz.parts.plane import Plane
from perceptron_viz.words.numbers import round_steps

_TILTS = {"wide": 1.32, "square": 1.25, "tall": 1.12}
_ASKEW = 0.16
"""Radians between the first view and the one along the boundary."""
_RIM = [0, 1, 2, 3, 0]
DIVIDER = Layer.POINT - 1


class Fold(NamedTuple):
    """How far each move has got, in order. `flipped` is not eased."""

    tilted: float = 0.0
    lifted: float = 0.0
    flipped: float = 0.0
    edge_on: float = 0.0
    """Until the eye looks along the boundary, and sees the sheet and the plane as lines."""
    upright: float = 0.0
    """Until u points up."""
    spun: float = 0.0
    """About u, until the longest a is seen at its full length."""


class LiftedSpace:
    """It is seen in parallel projection. The sheet holds the (n, 2) `bulk`; `best` is u.

    With no bias nothing is lifted: the view stays flat, and only turns until u points up.
    """

    def __init__(self, plane: Plane, bulk: Array, best: Array, longest: Array) -> None:
        self.plane, self.stage = plane, plane.stage
        self.is_flat = plane.stage.rule.no_bias
        heading, level = angle_of(np.append(best[:-1], 0)[:2]), length(best[:-1])
        self._axes = np.array([direction(heading), perpendicular(direction(heading))])
        self.u = np.append(level * self._axes[0], best[-1])
        """In three dimensions. With more than two features it only has the true slope."""
        self.crossing = np.append(-best[-1] / level * self._axes[0], 1)
        """Where the plane meets the sheet, nearest to the origin."""
        self._along = np.append(self._axes[1], 0)

        # Of the two ends of the boundary, look from the one that takes less turning.
        turn = (math.pi / 2 - heading) % math.pi - math.pi / 2
        askew = turn + _ASKEW * math.copysign(1, self.crossing[:2] @ direction(-turn))
        angles = [(0, 0), (askew, -_TILTS[self.stage.shape]), (turn, -math.pi / 2)]
        self._turn = Slerp(range(3), Rotation.from_euler("zx", floats(angles) * (not self.is_flat)))
        self._roll = self._spin = 0.0  # Each is measured in the view before it.
        x, y = self.seen(self.u, Fold(1, edge_on=1))
        self._roll = math.atan2(x, y)
        across = self.axes(Fold(1, edge_on=1, upright=1))[0]
        if len(best) == 3 and not self.is_flat:
            spin = angle_of((longest @ across, longest @ np.cross(across, self.u)))
            self._spin = (spin + math.pi / 2) % math.pi - math.pi / 2

        self._patch = Box.around(sheet_outline(bulk @ self._axes.T))
        self.sheet = raised(self._patch.corners @ self._axes, 1)
        step = round_steps(max(self._patch.width, self._patch.height) / 9)[0]
        self._grid = grid_lines(self._patch, step) @ self._axes
        self._one = Formula(self.stage, "1", size=LARGE)
        self._origin = Formula(self.stage, '@"origin-word"', self.stage.theme.muted, BODY)

    def axes(self, fold: Fold) -> Array:
        """(2, 3): the directions of space that are seen as right and as up."""
        view = Rotation.from_euler("z", self._roll * fold.upright)
        view *= self._turn(fold.tilted + fold.edge_on)
        return floats(
            (view * Rotation.from_rotvec(self._spin * fold.spun * self.u)).as_matrix()[:2]
        )

    def seen(self, points: ArrayLike, fold: Fold) -> Array:
        """(..., 3) points of space, in the plane."""
        return floats(floats(points) @ self.axes(fold).T)

    def divider(self, grown: float = 1.0, flipped: float = 1.0) -> Array:
        """(4, 3): a patch of the plane, which grows from the boundary through the origin."""
        full = np.array([mix(-0.45, -1.2, flipped), 1.25])
        reach, ends = mix(np.ones(2), full, grown), self._patch[1::2]
        corners = Box(reach[0], ends[0], reach[1], ends[1]).corners
        return floats(corners @ np.array([self.crossing, self._along]))

    def show_sheet(self, fold: Fold, named: float) -> None:
        """The data's plane, as it rises from the origin. The flipped points get a copy of it."""
        plane, theme, axes = self.plane, self.stage.theme, self.axes(fold).T
        sheet = raised(self.sheet[:, :2], fold.lifted) @ axes
        for corners, shown in ((sheet, 1.0), (-sheet, ease(2 * fold.flipped - 1))):
            plane.fill(corners, theme.muted, 0.13 * shown, "sheet")
            plane.lines(corners[_RIM], theme.quiet(0.55), HAIR, opacity=shown, layer=Layer.GUIDE)
        grid = raised(self._grid, fold.lifted) @ axes
        plane.lines(grid, theme.quiet(0.4), HAIR, layer=Layer.GUIDE - 1)
        with self.stage.faded(named * ease(4 * fold.lifted - 3)):
            ground, top = sheet - fold.lifted * axes[2], fold.lifted * axes[2]
            for lines in (ground[_RIM], np.stack([ground, sheet], axis=1)):
                plane.lines(lines, theme.quiet(0.4), HAIR, DASH, layer=Layer.GUIDE)
            # The height is measured at the nearest corner, which is clear of the points.
            corner = ground[ground[:, 1].argmin()]
            ends = np.array([corner, corner + top])
            plane.lines(ends, theme.ink, THIN, tag="height")
            start, end = ends if corner[0] < 0 else ends[::-1]
            show_named_brace(plane, start, end, theme.ink, self._one)
            plane.lines([0 * top, top], theme.quiet(0.6), HAIR, DASH, layer=Layer.GUIDE)
            plane.callout(self._origin, (0, 0), (0, -1), gap=0.15)

    def show_divider(self, fold: Fold, grown: float) -> None:
        """The boundary on the sheet, and the plane that it makes with the origin."""
        plane, colour = self.plane, self.stage.theme.boundary
        line = self.seen(self.divider(0)[1:3] * (1, 1, fold.lifted), fold)
        plane.lines(line, colour, MEDIUM, opacity=1 - fold.edge_on, tag="lifted boundary")
        with self.stage.faded(ease(6 * grown)):
            patch = self.seen(self.divider(grown, ease(fold.flipped)), fold)
            seen, sheer = plane.to_stage(patch), mix(0.3, 0.0, ease(5 * fold.edge_on - 4))
            self.stage.draw(Polygons(seen, colour, opacity=sheer, layer=DIVIDER, tag="divider"))
            plane.lines(patch[_RIM], colour, THIN, opacity=1 - ease(5 * fold.edge_on - 4))

    @property
    def box(self) -> list[Array]:
        """The corners of the sheet, and of the ground under it."""
        return [self.sheet, self.sheet * (1, 1, 0)]

    def is_behind(self, points: Array, fold: Fold) -> Mask:
        """Which (n, 3) points the plane stands in front of."""
        return floats((points @ self.u) * (np.cross(*self.axes(fold)) @ self.u)) < 0

    def show_square(self, fold: Fold, opacity: float) -> None:
        """The right angle between u and the plane, before that is seen edge on."""
        way, ink = unit(self.crossing), self.stage.theme.ink
        with self.stage.faded(opacity * (not self.is_flat)):
            corner = self.seen(0.22 * np.array([self.u, self.u + way, way]), fold)
            self.plane.lines(corner, ink, THIN, layer=Layer.ARROW, tag="square")
            self.plane.lines(self.seen([0 * way, self.crossing], fold), ink, HAIR, DASH)

    def show_band(self, fold: Fold, vector: Array, bias: float, opacity: float) -> None:
        """The part of the sheet where |v·x + b| ≤ 1."""
        band = self.sheet[:, :2]
        for sign in (-1, 1):
            band = where_positive(band, 1 - sign * (band @ vector + bias))
        band = self.seen(raised(band, fold.lifted), fold)
        with self.stage.faded(opacity * fold.tilted):
            self.plane.fill(band, self.stage.theme.boundary, 0.16, "lifted band")
