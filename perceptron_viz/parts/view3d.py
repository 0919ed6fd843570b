"""A figure in three dimensions, in true depth order.

In every `pose`, first let a `Camera3D` look, or call `view.look(framing, *walls)`, and then draw.
Points are (..., 3), or (..., 2) for points of the floor.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.types import Array, Mask, floats
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.depth import Cells, inside
from perceptron_viz.drawing.grid import ruling
from perceptron_viz.drawing.lens import Framing, Lens, Viewpoint, in_space
from perceptron_viz.drawing.marks import THICK, THIN, Dots, Lines, Polygons
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.theme import Colour, blend
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.canvas import Canvas, FlatCanvas
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.words.numbers import round_steps

FLOOR = (0.0, 0.0, 1.0, 0.0)
"""A wall (a, b, c, d) is the plane ax + by + cz + d = 0."""

FACES, GUIDES, LINES, MARKERS, ARROWS = 0.0, 0.3, 0.4, 0.5, 0.9
"""The order of things that no wall divides."""
_DEPTH_BATCHES = 6
_LIGHT = floats([-0.48, 0.6, 0.64])
"""Towards the lamp, which is over the viewer's left shoulder: right, up and nearer."""


def shaded(colour: Colour, light: float) -> Colour:
    """A face's colour under that much light, from 0 to 1."""
    return blend((0.0, 0.0, 0.0), colour, 0.5 + 0.5 * light)


class View3D(Lens, Canvas):
    """A view that fills `box`. One unit of z is drawn as long as `height` units of the floor."""

    def __init__(self, stage: Stage, box: Box, *content: ArrayLike, height: float = 1.0) -> None:
        super().__init__(box, *content, height=height)
        self.stage = stage
        self.look(self.fit(Viewpoint()))

    def over(self, plane: Plane) -> Framing:
        """The framing from straight above in which the floor lies exactly on `plane`."""
        return self.above(plane.scale, plane.origin)

    def look(self, framing: Framing, *walls: ArrayLike) -> None:
        """Set the camera. `walls` are the planes of the polygons that other things pass behind.

        The floor is always one. Things are cut at the walls, so keep to about eight.
        """
        self.framing, self.scale = framing, framing.scale
        planes = np.array([FLOOR, *walls], dtype=float)
        sizes = np.linalg.norm(planes[:, :3] / self.stretch, axis=1, keepdims=True)
        planes = planes / (np.where(sizes > 0, sizes, 1) * self.radius)
        towards = framing.camera.axes[2] * self.radius / self.stretch_in(framing)
        at_pivot = planes[:, :3] @ self.pivot + planes[:, 3]
        at_eye = planes[:, :3] @ towards + framing.camera.perspective * at_pivot
        self.cells = Cells(np.where(at_eye[:, None] < 0, -planes, planes))

    @property
    def is_flat(self) -> bool:
        """Whether the floor is seen as the plane is: from straight above, and not turned."""
        return not (self.framing.camera.tilt or self.framing.camera.azimuth)

    def to_stage(self, points: ArrayLike) -> Array:
        return self.project(points, self.framing)[..., :2]

    def layer(self, point: ArrayLike, order: float = MARKERS) -> float:
        """The layer for a mark of your own at this point."""
        return float(self.cells.layers(in_space(point))) + order * self.cells.room

    def lines(
        self,
        points: ArrayLike,
        colour: Colour,
        width: float = THIN,
        dash: tuple[float, ...] = (),
        *,
        opacity: float = 1.0,
        order: float = LINES,
        tag: str = "",
    ) -> None:
        """An (m, 3) polyline, or (k, m, 3) of them."""
        if opacity <= 0:
            return
        for piece, layer in self.cells.lines(in_space(points)):
            mark = Lines(self.to_stage(piece), colour, width, dash, opacity=opacity, tag=tag)
            mark.layer, mark.clip = layer + order * self.cells.room, self.box
            self.stage.draw(mark)

    def polygon(
        self,
        corners: ArrayLike,
        colour: Colour,
        *,
        opacity: float = 0.25,
        order: float = FACES,
        tag: str = "",
    ) -> None:
        """A flat, convex (m, 3) polygon. Give its plane to `look` as a wall."""
        if opacity <= 0:
            return
        for piece, layer in self.cells.polygon(in_space(corners)):
            mark = Polygons(self.to_stage(piece), colour, opacity=opacity, tag=tag)
            mark.layer, mark.clip = layer + order * self.cells.room, self.box
            self.stage.draw(mark)

    def light(self, normals: ArrayLike) -> Array:
        """From 0 to 1: how squarely the lamp lights either side of faces with (..., 3) normals."""
        seen = (floats(normals) / self.stretch_in(self.framing)) @ self.framing.camera.axes.T
        return floats(np.abs(seen @ _LIGHT) / np.maximum(np.linalg.norm(seen, axis=-1), 1e-300))

    def face(self, corners: ArrayLike, colour: Colour, opacity: float = 0.5, **style: Any) -> None:
        """A `polygon` that is darker the more it is turned from the lamp."""
        points = in_space(corners)
        if len(points) >= 3:
            spokes = points - points[0]
            lit = float(self.light(np.cross(spokes[:-1], spokes[1:]).sum(axis=0)))
            self.polygon(points, shaded(colour, lit), opacity=opacity, **style)

    def floor(self, outline: ArrayLike, step: float = 0.0, *, opacity: float = 1.0) -> None:
        """A sheer patch with a faint grid, in an anticlockwise, convex (m, 2) outline."""
        step = step or round_steps(float(np.ptp(floats(outline), axis=0).max()) / 12)[0]
        with self.stage.faded(opacity):
            self.polygon(outline, self.stage.theme.muted, opacity=0.08, tag="floor")
            self.grid(outline, step)

    def shadows(self, points: ArrayLike, radius: float = 0.05, *, opacity: float = 1.0) -> None:
        """A grey spot on the floor, straight under or over each of the (n, 3) points."""
        places, grey = self.to_stage(floats(points)[..., :2]), self.stage.theme.muted
        spots = Dots(places, grey, radius, opacity=0.3 * opacity, clip=self.box, tag="shadows")
        spots.layer = self.layer((0, 0), GUIDES)
        self.stage.draw(spots)

    def grid(self, outline: ArrayLike, step: float, *, height: float = 0.0) -> None:
        """The plane's grid and axes at `height`, inside an anticlockwise, convex (m, 2) outline."""
        corners = floats(outline)
        for lines, strength, width, tag in ruling(Box.around(corners), step):
            ends = in_space(inside(lines, corners))
            ends[..., 2] = height
            grey = self.stage.theme.muted
            self.lines(ends, grey, width, opacity=strength, order=GUIDES / 2, tag=tag)

    def markers(
        self, markers: Markers, points: ArrayLike, *, only: Mask | None = None, **style: Any
    ) -> None:
        """One of the data's markers at each point, nearer over further, styled as by its `show`."""
        places = in_space(points)
        seen = self.project(places, self.framing)
        batches = np.clip((seen[:, 2] + 1) * _DEPTH_BATCHES // 2, 0, _DEPTH_BATCHES - 1)
        orders = MARKERS + (ARROWS - MARKERS) * batches / _DEPTH_BATCHES
        layers = self.cells.layers(places) + orders * self.cells.room
        picked = np.ones(len(places), bool) if only is None else only
        flat = FlatCanvas(self.stage, self.box)
        for layer in np.unique(layers[picked]).tolist():
            rows = picked & (layers == layer)
            markers.show(seen[:, :2], only=rows, on=flat, layer=layer, **style)

    def arrow(
        self, tail: ArrayLike, tip: ArrayLike, colour: Colour, width: float = THICK, *, tag: str
    ) -> None:
        """It is painted whole, in the cell that holds its middle."""
        ends = np.stack([in_space(tail), in_space(tip)])
        start, end = self.to_stage(ends)
        layer = self.layer(ends.mean(axis=0), ARROWS)
        show_arrow(self.stage, start, end, colour, width, layer=layer, clip=self.box, tag=tag)
