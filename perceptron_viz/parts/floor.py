"""The data's plane as the floor of a 3-D figure: a patch that is square to the vector."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import angle_of, length, perpendicular, unit
from perceptron_core.types import Array, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.lens import Viewpoint
from perceptron_viz.drawing.marks import MEDIUM, Layer, Polygons
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import BODY, LARGE, Stage
from perceptron_viz.parts.arrow import modest_arrow_scale
from perceptron_viz.parts.class_names import ClassNames
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plane import Plane, circle
from perceptron_viz.parts.projection import Projection
from perceptron_viz.parts.view3d import View3D
from perceptron_viz.words.numbers import round_steps

_PADDING = 0.06
_FEW = 60


def near_points(stage: Stage, data: Dataset) -> Array:
    """The (n, 2) points without any far outlier, which a floor leaves out."""
    plane = Plane(stage, stage.area, data.X[data.shown], numbered=False)
    return data.X[plane.is_near(data.X)]


class Floor:
    """The patch holds the data, the origin, the arrow, and the boundary at each of `biases`.

    `patch` is in the vector's own coordinates: along it, and across it to its left. `flat` is the
    same figure as it is seen from above, before the camera moves. `spare` adds that share of its
    size on the vector's left, or if negative on its right. It is at least `aspect` times as long
    as it is deep.
    """

    def __init__(
        self,
        stage: Stage,
        data: Dataset,
        vector: Array,
        biases: Sequence[float],
        spare: float = 0.0,
        aspect: float = 1.1,
    ) -> None:
        self.stage, self.vector, self.norm = stage, vector, length(vector)
        self.axes = np.stack([unit(vector), perpendicular(unit(vector))])
        scale = modest_arrow_scale(near_points(stage, data), vector[None])
        self.flat = Projection(stage, stage.area, data, vector, numbered=False, scale=scale)
        name = "@vector" if scale == 1 else '@vector \\ @"not-to-scale"'
        self._name = Formula(
            stage, name, stage.theme.vector, LARGE if scale == 1 else BODY, tag="arrow name"
        )
        points, window = self.flat.markers.points, stage.window
        self.rows = self.flat.plane.is_near(points)
        """Which of the markers stand on the patch."""
        if window:
            self.rows &= ((points >= window[:2]) & (points <= window[2:])).all(axis=1)
        self.few = np.random.default_rng(0).permutation(len(points)) < _FEW
        """Which of them get a thread or a shadow, where one for each would blot out the floor."""
        held = np.vstack([points[self.rows], (0, 0), scale * vector])
        patch = Box.around(held @ self.axes.T)
        size = max(patch.width, patch.height)
        crossings = np.clip(-floats(biases) / self.norm, patch.left - size, patch.right + size)
        left = min(patch.left, *(crossings - 0.15 * size))
        right = max(patch.right, *(crossings + 0.15 * size))
        patch = patch._replace(left=left, right=right)
        width, depth = max(patch.width, aspect * patch.height), max(patch.height, 0.3 * size)
        self.patch = Box.sized(width, depth, patch.at()).inset(-_PADDING * size)
        self.patch = self.patch.trimmed(bottom=min(spare, 0) * size, top=-max(spare, 0) * size)
        self.outline = self.patch.corners @ self.axes
        """(4, 2) in the plane's coordinates."""

    def at(self, along: ArrayLike, across: ArrayLike, height: ArrayLike = 0.0) -> Array:
        """(..., 3) points from the vector's own coordinates."""
        flat = floats(along)[..., None] * self.axes[0] + floats(across)[..., None] * self.axes[1]
        points = np.empty((*np.broadcast(along, across, height).shape, 3))
        points[..., :2], points[..., 2] = flat, height
        return points

    def crossing(self, bias: float) -> float | None:
        """How far along the vector the boundary lies, if it is on the patch."""
        along = -bias / self.norm
        return along if self.patch.left <= along <= self.patch.right else None

    def camera(self, azimuth: float, tilt: float, perspective: float = 0.0) -> Viewpoint:
        """From degrees. At azimuth 0 the vector points to the right."""
        turn = (angle_of(self.vector) + np.radians(azimuth) + np.pi) % (2 * np.pi) - np.pi
        return Viewpoint(float(turn), float(np.radians(tilt)), perspective)

    def class_names(self, data: Dataset, bias: float, *avoid: Array) -> ClassNames:
        """For the view from above, clear of the ruler, the boundary and what is round `avoid`."""
        plane = self.flat.plane
        lines = [plane.span((0, 0), self.vector), self.flat.boundary.ends(self.vector, bias)]
        around = circle((0, 0), 1 / plane.scale)[::6, None] * (1.6, 0.6)
        return ClassNames(plane, data, *(around + points for points in avoid), lines=lines)

    def show(self, view: View3D, arrived: float) -> None:
        """The plane's grid gives way to the patch as `arrived` rises to 1."""
        stage = self.stage
        if arrived < 1:
            self.flat.plane.show(opacity=clamp(2 - 2 * arrived), labels=1 - arrived)
        if arrived > 0:
            corners, colour = view.to_stage(self.outline), stage.theme.quiet(0.055)
            patch = Polygons(corners, colour, layer=Layer.GRID - 1, clip=view.box, tag="floor")
            with stage.faded(clamp(2 * arrived)):
                stage.draw(patch)
                view.grid(self.outline, round_steps(self.patch.width / 16)[0])

    def show_boundary(
        self, view: View3D, bias: float, arrived: float, opacity: float = 1.0
    ) -> None:
        if (along := self.crossing(bias)) is not None:
            ends = self.at(along, self.reach(along * self.axes[0], 1, arrived))
            tag = "floor boundary" if view.framing.camera.tilt else "boundary"
            with view.handle("boundary" if view.is_flat else "", ends):
                view.lines(ends, self.stage.theme.boundary, MEDIUM, opacity=opacity, tag=tag)

    def show_arrow(self, view: View3D, opacity: float = 1.0, side: int = 1) -> None:
        """Its name is on its left, or with `side` −1 on its right."""
        arrow = self.flat.arrow
        tip, tag = arrow.scale * self.vector, "floor arrow" if view.framing.camera.tilt else "arrow"
        with self.stage.faded(opacity):
            with view.handle("vector" if view.is_flat else "", [0 * tip, tip], arrow.scale):
                view.arrow((0, 0), tip, arrow.colour, tag=tag)
            aside = view.to_stage(tip + side * self.axes[1] * length(tip)) - view.to_stage(tip)
            at = view.to_stage(0.85 * tip)
            outside = length(at - at.clip(view.box[:2], view.box[2:]))
            view.callout(self._name, 0.85 * tip, aside, gap=0.14, opacity=clamp(1 - 4 * outside))

    def reach(self, through: Array, axis: int, arrived: float) -> Array:
        """The ends of a line along one of the axes: across the plane at 0, the patch at 1."""
        own = floats(self.patch[axis::2])
        seen = self.flat.plane.window.chord(through, self.axes[axis])
        return own if seen is None else mix(floats(seen), own, arrived)
