"""Manim's Cairo camera, taught to paint a stage and to reuse what two frames share."""

from collections.abc import Iterable, Sequence
from typing import Any

import cairo
import numpy as np
from manim import Camera, ManimColor, Mobject, config
from numpy.typing import NDArray

from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.changes import Changes
from perceptron_viz.drawing.layout import SHORT_SIDE
from perceptron_viz.drawing.lock import DRAWING
from perceptron_viz.drawing.patches import Patch
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.stamps import StampingPainter
from perceptron_viz.drawing.theme import Theme


class StageCamera(Camera):
    """Its frame's shorter side is always 8 long. Its pixels are RGBA, with alpha premultiplied."""

    def __init__(self, theme: Theme) -> None:
        size = (config.pixel_width, config.pixel_height)
        scale = min(size) / SHORT_SIDE
        self._colour = theme.background if config.background_opacity else (0.0, 0.0, 0.0)
        super().__init__(frame_width=size[0] / scale, background_color=ManimColor(self._colour))
        self.frame_box = Box.sized(size[0] / scale, size[1] / scale, (0, 0))
        self.painter = StampingPainter(size, scale, theme, swap=True)
        self._whole = Patch.whole(size)
        self._changes = Changes(size, scale)
        self._is_spoilt = True
        """Whether the pixels hold anything but the last marks."""
        self._draft, self._backdrop = _Sheet(size), _Sheet(size)
        self._on_backdrop = 0
        """The number of marks, from the first, that stood still and are painted on it."""

    def init_background(self) -> None:
        # Manim truncates channels, which can leave the background a level off its colour.
        pixel = np.rint(255 * np.array([*self._colour, self.background_opacity])).astype(np.uint8)
        packed = np.full((self.pixel_height, self.pixel_width, 1), pixel.view(np.uint32)[0])
        self.background = packed.view(np.uint8)

    def capture_mobjects(self, mobjects: Iterable[Mobject], **kwargs: Any) -> None:
        """What Manim's renderer calls, once it has reset the pixels."""
        self._is_spoilt = True
        self.photograph(list(mobjects))

    def photograph(self, mobjects: Sequence[Mobject]) -> list[Patch]:
        """Paint the stage, then any ordinary mobjects. No pixel changes outside the patches."""
        marks = [mark for stage in mobjects if isinstance(stage, Stage) for mark in stage.marks]
        others = [mobject for mobject in mobjects if not isinstance(mobject, Stage)]
        patches = self._changes.advance(marks)
        if self._changes.unchanged < self._on_backdrop:
            self._on_backdrop = 0
        if self._is_spoilt or others:
            patches = [self._whole]
        if patches:
            with DRAWING:
                self._paint(patches)
        self._is_spoilt = bool(others)
        if others:
            super().capture_mobjects(others)
        return patches

    def _paint(self, patches: list[Patch]) -> None:
        # Cairo shades a clipped edge a little differently. So that a frame never depends on the
        # one before it, marks are painted whole on a draft, from which the patches are copied.
        draft, backdrop = self._draft, self._paint_backdrop()
        for patch in patches:
            draft.pixels[patch.slices] = backdrop[patch.slices]
        for mark, _, patch in self._changes.placed[self._on_backdrop :]:
            if any(map(patch.overlaps, patches)):
                self.painter.paint(draft.canvas, mark)
        for patch in patches:
            self.pixel_array[patch.slices] = draft.pixels[patch.slices]

    def _paint_backdrop(self) -> NDArray[Any]:
        """The pixels under the first mark that changed."""
        assert self.background is not None
        backdrop, still = self._backdrop, self._changes.placed[: self._changes.unchanged]
        if still and not self._on_backdrop:
            np.copyto(backdrop.pixels, self.background)
        for entry in still[self._on_backdrop :]:
            self.painter.paint(backdrop.canvas, entry.mark)
        self._on_backdrop = len(still)
        return backdrop.pixels if still else self.background


class _Sheet:
    """Pixels, and the canvas that paints on them."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.pixels = np.empty((size[1], size[0], 4), np.uint8)
        surface = cairo.ImageSurface.create_for_data(self.pixels.data, cairo.FORMAT_ARGB32, *size)
        self.canvas = cairo.Context(surface)
