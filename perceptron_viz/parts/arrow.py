"""Arrows, whose tips are exactly where they are said to be."""

from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import perpendicular
from perceptron_core.types import Array
from perceptron_viz.drawing.box import Box, Point
from perceptron_viz.drawing.marks import THICK, Layer, Lines, Polygons
from perceptron_viz.drawing.motion import clamp
from perceptron_viz.drawing.stage import BODY, LARGE, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plane import Plane, without_outliers
from perceptron_viz.words.numbers import round_steps, tick_label

_CASING = 0.028


def show_arrow(
    stage: Stage,
    tail: Point,
    tip: Point,
    colour: Colour,
    width: float = THICK,
    *,
    opacity: float = 1.0,
    layer: float = Layer.ARROW,
    clip: Box | None = None,
    casing: float = _CASING,
    tag: str = "arrow",
) -> None:
    """An arrow between two stage points. Its mark is one polygon: the tip, then round the shape."""
    shaft = np.subtract(tip, tail, dtype=float)
    length = float(np.hypot(*shaft))
    if length < 1e-4 or opacity <= 0:
        return
    head = min(0.08 + 3 * width, 0.55 * length)
    wing, half = 0.46 * head, min(width / 2, 0.2 * head)
    left = [(head, wing), (head * 0.88, half), (length, half)]
    shape = np.array([(0, 0), *left, *((back, -side) for back, side in reversed(left))])
    along = shaft / length
    corners = np.asarray(tip) + shape @ np.array([-along, perpendicular(along)])
    # A rim of background keeps the arrow distinct from whatever it crosses.
    rim = Lines(np.vstack([corners, corners[:2]]), stage.theme.background, casing)
    for mark in (rim, Polygons(corners, colour, tag=tag)):
        mark.opacity, mark.layer, mark.clip = opacity, layer, clip
        stage.draw(mark)


def arrow_scale(X: Array, *vectors: ArrayLike) -> float:
    """The round factor at which the longest vector is easy to see beside the data; usually 1."""
    X = without_outliers(X)
    extent = float((X.max(axis=0, initial=0) - X.min(axis=0, initial=0)).max())
    longest = max(float(np.linalg.norm(vector, axis=-1).max()) for vector in vectors)
    if not extent or not longest or 0.08 <= longest / extent <= 1.1:
        return 1.0
    if longest < extent:
        return round_steps(0.15 * extent / longest)[0]
    return 1 / round_steps(longest / (0.6 * extent))[0]


def growing_arrow_scale(X: Array, vectors: Array) -> float:
    """For (k, 2) vectors of many lengths: the longest reaches about as far as the data."""
    longest, reach = float(np.hypot(*vectors.T).max()), float(np.hypot(*X.T).max())
    if not longest or not reach:
        return 1.0
    return round_steps(0.5 * reach / longest)[0]


def modest_arrow_scale(X: Array, vectors: Array) -> float:
    """As `arrow_scale`, but none of the (k, 2) vectors reaches further than the data does."""
    X = without_outliers(X)
    too_long = np.hypot(*vectors.T).max() > 1.1 * np.hypot(*X.T).max()
    return growing_arrow_scale(X, vectors) if too_long else arrow_scale(X, vectors)


class Arrow:
    """A named vector of the plane. If it is drawn to another `scale`, its name says so.

    The preview can drag it if it is given the name of a `Handle`.
    """

    def __init__(
        self,
        plane: Plane,
        name: str = "@vector",
        colour: Colour | None = None,
        *,
        scale: float = 1.0,
        width: float = 1.25 * THICK,
        tag: str = "arrow",
        handle: str = "",
    ) -> None:
        self.plane = plane
        self.handle = handle
        self.colour = colour or plane.stage.theme.vector
        self.scale = scale
        self.width = width
        self.tag = tag
        factor = tick_label(scale if scale > 1 else 1 / scale)
        template = (
            name if scale == 1 else f"{{k}} thin {name}" if scale > 1 else f"{name} slash {{k}}"
        )
        size = LARGE if template in ("@vector", "@weights", "@best") else BODY
        self.name = (
            Formula(plane.stage, template, self.colour, size, tag=f"{tag} name", k=factor)
            if name
            else None
        )

    def show(
        self,
        vector: Array,
        tail: Point = (0.0, 0.0),
        *,
        opacity: float = 1.0,
        name: float = 1.0,
        side: int = -1,
        gap: float = 0.15,
    ) -> None:
        """Draw `vector` from `tail`, with its name on its left (`side` −1) or right (1).

        The name stands `gap` from the head.
        """
        plane = self.plane
        ends = self.scale * np.array([tail, np.add(tail, vector)])
        start, tip = plane.to_stage(ends)
        with plane.handle(self.handle, ends, self.scale):
            show_arrow(
                plane.stage,
                start,
                tip,
                self.colour,
                self.width,
                opacity=opacity,
                clip=plane.box,
                casing=_CASING * (4 if plane.crowded else 1),
                tag=self.tag,
            )
        length = float(np.hypot(*(tip - start)))
        if self.name and length > 0:
            along = (tip - start) / length
            neck = plane.from_stage(tip - min(0.18, length / 2) * along)
            shown = opacity * name * clamp(length / 0.3)
            outward = -side * perpendicular(along)
            show = partial(plane.callout, self.name, neck, outward, gap=gap, opacity=shown)
            # One large letter can be read over a crowd, where a plate would only hide points.
            if self.scale == 1:
                show()
            else:
                plane.write(show)
