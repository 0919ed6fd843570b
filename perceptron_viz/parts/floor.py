"""The data's plane as the floor of a 3-D figure: a patch that is square to the vector."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import angle_of, length, perpendicular, unit
from perceptron_core.types import Array, Mask, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.lens import Viewpoint, raised
from perceptron_viz.drawing.marks import HAIR, MEDIUM, Layer, Polygons
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.parts.arrow import modest_arrow_scale
from perceptron_viz.parts.projection import Projection
from perceptron_viz.parts.view3d import GUIDES, View3D

_PADDING = 0.06


class Floor:
    """The patch holds the data, the origin, the arrow, and the boundary at each of `biases`.

    `patch` is in the vector's own coordinates: along it, and across it to its left. `flat` is the
    same figure as it is seen from above, before the camera moves.
    """

    def __init__(
        self, stage: Stage, box: Box, data: Dataset, vector: Array, biases: Sequence[float]
    ) -> None:
        self.stage, self.vector, self.norm = stage, vector, length(vector)
        self.axes = np.stack([unit(vector), perpendicular(unit(vector))])
        scale = modest_arrow_scale(data.X, vector[None])
        self.flat = Projection(stage, box, data, vector, scale=scale)
        points, window = self.flat.markers.points, stage.window
        self.rows = np.ones(len(points), bool)
        """Which of the markers stand on the patch."""
        if window:
            self.rows &= ((points >= window[:2]) & (points <= window[2:])).all(axis=1)
        held = np.vstack([points[self.rows], (0, 0), scale * vector])
        patch = Box.around(held @ self.axes.T)
        size = max(patch.width, patch.height)
        crossings = np.clip(-floats(biases) / self.norm, patch.left - size, patch.right + size)
        left = min(patch.left, *(crossings - 0.15 * size))
        right = max(patch.right, *(crossings + 0.15 * size))
        patch = patch._replace(left=left, right=right)
        width, depth = max(patch.width, 1.1 * patch.height), max(patch.height, 0.3 * size)
        self.patch = Box.sized(width, depth, patch.at()).inset(-_PADDING * size)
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
                view.grid(self.outline, self.flat.plane.step)

    def show_boundary(
        self, view: View3D, bias: float, arrived: float, opacity: float = 1.0
    ) -> None:
        if (along := self.crossing(bias)) is not None:
            ends = self.at(along, self.reach(along * self.axes[0], 1, arrived))
            tag = "floor boundary" if view.framing.camera.tilt else "boundary"
            with view.handle("boundary" if view.is_flat else "", ends):
                view.lines(ends, self.stage.theme.boundary, MEDIUM, opacity=opacity, tag=tag)

    def show_arrow(self, view: View3D, opacity: float = 1.0) -> None:
        arrow = self.flat.arrow
        tip, tag = arrow.scale * self.vector, "floor arrow" if view.framing.camera.tilt else "arrow"
        with self.stage.faded(opacity):
            with view.handle("vector" if view.is_flat else "", [0 * tip, tip], arrow.scale):
                view.arrow((0, 0), tip, arrow.colour, tag=tag)
            side = view.to_stage(tip + self.axes[1] * length(tip)) - view.to_stage(tip)
            assert arrow.name
            view.callout(arrow.name, 0.8 * tip, side, gap=0.14)

    def show_ghosts(self, view: View3D, rows: Mask, opacity: float) -> None:
        """Outlines on the floor where those markers belong."""
        layer, rows = view.layer((0, 0), GUIDES), rows & self.rows
        self.flat.markers.show(
            opacity=opacity, only=rows, on=view, hollow=True, layer=layer, tag="ghosts"
        )

    def show_stems(self, view: View3D, places: Array, opacity: float = 1.0) -> None:
        """A thread from the floor up to each of the (n, 3) markers that has a drop."""
        theme, labels = self.stage.theme, self.flat.markers.labels
        labels = np.zeros(len(places)) if labels is None else labels
        rows = self.rows & self.flat.drops.rows & (places[:, 2] > 0)
        strength = 0.45 * min(1.0, 60 / self.flat.drops.rows.sum()) ** 0.5
        for label in np.unique(labels[rows]).tolist():
            tops = places[rows & (labels == label)]
            colour = theme.of_class(label) if label else theme.muted
            stems = np.stack([raised(tops[:, :2], 0), tops], axis=1)
            view.lines(stems, colour, 1.3 * HAIR, opacity=strength * opacity, tag="stems")

    def reach(self, through: Array, axis: int, arrived: float) -> Array:
        """The ends of a line along one of the axes: across the plane at 0, the patch at 1."""
        own = floats(self.patch[axis::2])
        seen = self.flat.plane.window.chord(through, self.axes[axis])
        return own if seen is None else mix(floats(seen), own, arrived)
