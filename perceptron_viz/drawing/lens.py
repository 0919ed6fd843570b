"""From three dimensions to the stage: viewpoints, fitted framings, and smooth moves between them.

The floor is z = 0, with x and y as in the plane, and z points up.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.motion import mix

_MOVE_SAMPLES = np.linspace(0, 1, 41)


class Viewpoint(NamedTuple):
    """The default looks straight down, and shows the floor as the plane does."""

    azimuth: float = 0.0
    """Radians that it has walked anticlockwise: the floor's direction that points to the right."""
    tilt: float = 0.0
    """Radians from straight above. At π/2 the floor is edge on."""
    perspective: float = 0.0
    """The content's radius over the camera's distance: 0 for none, 0.25 for a natural look."""
    rise: float = 1.0
    """A factor on all heights, for a figure whose z has no natural scale."""

    @property
    def axes(self) -> Array:
        """(3, 3): the directions right, up and towards the viewer, one a row."""
        cos, sin = math.cos(self.azimuth), math.sin(self.azimuth)
        level, rise = math.cos(self.tilt), math.sin(self.tilt)
        return np.array(
            [[cos, sin, 0], [-sin * level, cos * level, rise], [sin * rise, -cos * rise, level]]
        )


class Framing(NamedTuple):
    camera: Viewpoint
    scale: float
    """Stage units for one unit of the floor, at the pivot."""
    centre: Array
    """Where the pivot is on the stage."""


def in_space(points: ArrayLike) -> Array:
    """(..., 3) points as they are; (..., 2) points on the floor."""
    return raised(points, 0.0) if np.shape(points)[-1] == 2 else floats(points)


def raised(points: ArrayLike, heights: ArrayLike) -> Array:
    """(..., 2) points of the plane at these heights, as (..., 3)."""
    flat = floats(points)
    result = np.empty((*flat.shape[:-1], 3))
    result[..., :2], result[..., 2] = flat, heights
    return result


class Lens:
    """It turns about the middle of `content`. One unit of z is `height` units of the floor."""

    def __init__(self, box: Box, *content: ArrayLike, height: float = 1.0) -> None:
        self.box = box
        self.content = _gathered(content)
        self.stretch = np.array([1.0, 1.0, height])
        self.pivot = (self.content.min(axis=0) + self.content.max(axis=0)) / 2
        reach = np.linalg.norm((self.content - self.pivot) * self.stretch, axis=1).max()
        self.radius = float(reach) or 1.0
        self._turned: tuple[Framing | None, Array] = None, np.eye(3)
        """The latest framing and its matrix, which a frame needs dozens of times."""

    def stretch_in(self, framing: Framing) -> Array:
        return floats(self.stretch * (1, 1, framing.camera.rise))

    def project(self, points: ArrayLike, framing: Framing) -> Array:
        """(..., 3): the place on the stage, then the nearness, from −1 to 1 over the content."""
        if self._turned[0] is not framing:
            self._turned = framing, (framing.camera.axes * self.stretch_in(framing)).T
        seen = (in_space(points) - self.pivot) @ self._turned[1]
        seen[..., 2] /= self.radius
        distance = np.maximum(1 - framing.camera.perspective * seen[..., 2:], 0.05)
        seen[..., :2] = seen[..., :2] * (framing.scale / distance) + framing.centre
        return floats(seen)

    def fit(
        self, camera: Viewpoint, *content: ArrayLike, margin: float = 0.3, box: Box | None = None
    ) -> Framing:
        """The framing in which `content`, by default all of it, fills the box but for `margin`."""
        points = _gathered(content) if content else self.content
        seen = Box.around(self.project(points, Framing(camera, 1.0, np.zeros(2)))[:, :2])
        room = (box or self.box).inset(margin)
        scale = 1 / (max(seen.width / room.width, seen.height / room.height) or 1.0)
        return Framing(camera, scale, room.at() - scale * seen.at())

    def above(self, scale: float, origin: Array) -> Framing:
        """The framing that matches a plane with this scale and origin exactly."""
        return Framing(Viewpoint(), scale, origin + scale * self.pivot[:2])

    def move(self, start: Framing, end: Framing, *content: ArrayLike) -> Callable[[float], Framing]:
        """The framing at each progress. On the way it draws back enough to keep `content` in."""
        points, middle = _gathered(content) if content else self.content, self.box.at()
        half = np.array([self.box.width, self.box.height]) / 2

        def between(progress: float, retreat: float = 0.0) -> Framing:
            camera = Viewpoint(*mix(floats(start.camera), floats(end.camera), progress).tolist())
            shrink = 1 + retreat * 4 * progress * (1 - progress)
            centre = middle + (mix(start.centre, end.centre, progress) - middle) / shrink
            return Framing(camera, mix(start.scale, end.scale, progress) / shrink, centre)

        def overflow(progress: float) -> float:
            places = self.project(points, between(progress))[:, :2]
            return max(1.0, float((np.abs(places - middle) / half).max()))

        overflows = np.array([overflow(progress) for progress in _MOVE_SAMPLES])
        inner = _MOVE_SAMPLES[1:-1]
        excess = overflows[1:-1] / (overflows[0] * (1 - inner) + overflows[-1] * inner) - 1
        retreat = 1.1 * max(0.0, float((excess / (4 * inner * (1 - inner))).max()))
        return lambda progress: between(progress, retreat)


def _gathered(content: tuple[ArrayLike, ...]) -> Array:
    return np.concatenate([in_space(item).reshape(-1, 3) for item in content])
