"""What the plane, a 3-D view and the bare stage have in common, so that a part can serve all."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import Box, Point
from perceptron_viz.drawing.marks import THIN, Handle, Layer, Lines, Polygons, Rank
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.text import Label


class Canvas(ABC):
    """A space that takes lines and text. One of its units is `scale` stage units long."""

    stage: Stage
    box: Box
    scale: float

    @abstractmethod
    def to_stage(self, points: ArrayLike) -> Array: ...

    @abstractmethod
    def lines(self, points: ArrayLike, colour: Colour, width: float, *, tag: str) -> None: ...

    def callout(
        self,
        text: Label | Formula,
        point: ArrayLike,
        side: Point,
        *,
        gap: float = 0.22,
        rank: int = Rank.LABEL,
        **style: Any,
    ) -> None:
        """Show text `gap` from a point, towards the stage's direction `side`, wholly in view."""
        at, anchor = text.placed_near(self.to_stage(point), side, gap, self.box.inset(0.08))
        text.show(at, anchor, rank=rank, **style)

    @contextmanager
    def handle(self, name: str, ends: ArrayLike, scale: float = 1.0) -> Iterator[None]:
        """Let the last mark drawn in the block be dragged by `ends`, unless `name` is empty."""
        marks, before = self.stage.marks, len(self.stage.marks)
        yield
        if name and len(marks) > before:
            handle = Handle(name, tuple(map(tuple, self.to_stage(ends).tolist())), scale)
            # On a copy, since the mark may be one that is kept for other frames.
            marks[-1] = marks[-1].faded(1)
            marks[-1].handle = handle


class FlatCanvas(Canvas):
    """The part of the stage inside `box`. Until it is moved, its coordinates are the stage's."""

    def __init__(self, stage: Stage, box: Box) -> None:
        self.stage, self.box, self.scale = stage, box, 1.0
        self.origin: Array = np.zeros(2)

    def to_stage(self, points: ArrayLike) -> Array:
        return floats(floats(points) * self.scale + self.origin)

    def lines(
        self,
        points: ArrayLike,
        colour: Colour,
        width: float = THIN,
        dash: tuple[float, ...] = (),
        *,
        opacity: float = 1.0,
        layer: float = Layer.LINE,
        tag: str = "",
    ) -> None:
        """Draw an (m, 2) polyline, or (k, m, 2) of them."""
        on_stage = self.to_stage(points)
        self.stage.draw(
            Lines(
                on_stage, colour, width, dash, opacity=opacity, layer=layer, clip=self.box, tag=tag
            )
        )

    def fill(self, outline: ArrayLike, colour: Colour, opacity: float, tag: str = "") -> None:
        """Tint an (m, 2) polygon, or (k, m, 2) of them."""
        corners = self.to_stage(outline)
        self.stage.draw(
            Polygons(corners, colour, opacity=opacity, layer=Layer.TINT, clip=self.box, tag=tag)
        )
