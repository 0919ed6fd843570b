"""Manim's Cairo camera, taught to paint a stage and to reuse what two frames share."""

from collections.abc import Iterable, Sequence
from typing import Any

import cairo
import numpy as np
from manim import Camera, ManimColor, Mobject, config

from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.layout import SHORT_SIDE
from perceptron_viz.drawing.marks import Mark
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.stamps import StampingPainter
from perceptron_viz.drawing.theme import Theme
from perceptron_viz.drawing.turns import DRAWING


class StageCamera(Camera):
    """Its frame's shorter side is always 8 long. Its pixels are RGBA, with alpha premultiplied."""

    def __init__(self, theme: Theme) -> None:
        size = (config.pixel_width, config.pixel_height)
        scale = min(size) / SHORT_SIDE
        self._colour = theme.background if config.background_opacity else (0.0, 0.0, 0.0)
        super().__init__(frame_width=size[0] / scale, background_color=ManimColor(self._colour))
        self.frame_box = Box.sized(size[0] / scale, size[1] / scale, (0, 0))
        self.painter = StampingPainter(size, scale, theme, swap=True)
        self._canvas = cairo.Context(self.get_cairo_context(self.pixel_array).get_target())
        self._on_screen: Sequence[Mark] | None = None
        self._backdrop_marks: Sequence[Mark] = []
        self._backdrop = np.empty_like(self.pixel_array)

    def init_background(self) -> None:
        # Manim truncates channels, which can leave the background a level off its colour.
        pixel = np.rint(255 * np.array([*self._colour, self.background_opacity])).astype(np.uint8)
        packed = np.full((self.pixel_height, self.pixel_width, 1), pixel.view(np.uint32)[0])
        self.background = packed.view(np.uint8)

    def capture_mobjects(self, mobjects: Iterable[Mobject], **kwargs: Any) -> None:
        """What Manim's renderer calls, once it has reset the pixels."""
        self._on_screen = None
        self.photograph(list(mobjects))

    def photograph(self, mobjects: Sequence[Mobject]) -> bool:
        """Paint the stage, then any ordinary mobjects. Returns False if no pixel has changed."""
        marks = [mark for stage in mobjects if isinstance(stage, Stage) for mark in stage.marks]
        others = [mobject for mobject in mobjects if not isinstance(mobject, Stage)]
        unchanged = _shared_length(marks, self._on_screen or [])
        held = self._on_screen is not None and unchanged == len(marks) == len(self._on_screen)
        if held and not others:
            return False
        with DRAWING:
            self._paint(marks, unchanged)
        self._on_screen = None if others else marks
        if others:
            super().capture_mobjects(others)
        return True

    def _paint(self, marks: Sequence[Mark], unchanged: int) -> None:
        """Start from the backdrop: a copy of the pixels after the first marks that stood still."""
        done = len(self._backdrop_marks)
        if _shared_length(marks, self._backdrop_marks) < done:
            done, self._backdrop_marks = 0, []
        assert self.background is not None
        np.copyto(self.pixel_array, self._backdrop if done else self.background)
        for index in range(done, len(marks)):
            self.painter.paint(self._canvas, marks[index])
            if index + 1 == unchanged:
                np.copyto(self._backdrop, self.pixel_array)
                self._backdrop_marks = marks[:unchanged]


def _shared_length(first: Sequence[Mark], second: Sequence[Mark]) -> int:
    for index, (one, other) in enumerate(zip(first, second, strict=False)):
        if not one.same_as(other):
            return index
    return min(len(first), len(second))
