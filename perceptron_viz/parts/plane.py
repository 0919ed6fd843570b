"""The data's plane: one mapping to the stage, with one scale on both axes, and a quiet grid."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import direction, rotate
from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import Box, Point
from perceptron_viz.drawing.grid import ruling
from perceptron_viz.drawing.lettering import backed
from perceptron_viz.drawing.marks import Layer, Lines, Mark, Rank
from perceptron_viz.drawing.stage import SMALL, Stage
from perceptron_viz.parts.axis import box_axes
from perceptron_viz.parts.canvas import FlatCanvas
from perceptron_viz.parts.scale import Scale
from perceptron_viz.parts.text import Label, number_width
from perceptron_viz.words.numbers import multiples, round_steps, tick_label

_PADDING, _TIGHT_PADDING = 0.45, 0.26
"""Stage units between the content and the grid's edge; less where names have taken rows."""
_SHORT_NAME = 0.45
"""Axes' names up to this wide need no rows of their own."""
_CLOSEST_GRID_LINES = 0.62
_GUTTER = 0.1
CROWD = 100


class Plane(FlatCanvas):
    """A view that fills `box` and is fitted to the origin and to all of `content`.

    Each item of `content` is (..., 2) in the plane's coordinates, the data first. The scene's main
    plane, with `main` left on, follows `--window`.
    """

    def __init__(
        self,
        stage: Stage,
        box: Box,
        *content: ArrayLike,
        names: Sequence[str] = (),
        numbered: bool = True,
        main: bool = True,
    ) -> None:
        self.stage = stage
        self.turn = 0.0
        """The angle at which the grid was last shown. A turned plane offers no handles."""
        self._numbered = numbered
        points = [np.zeros((1, 2)), *(np.reshape(item, (-1, 2)) for item in content)]
        self.crowded = len(content) > 0 and len(points[1]) > CROWD
        """Whether there are so many points that arrows and numbers need help to stand out."""
        self._fixed = stage.window if main else None
        wanted = Box.around(np.concatenate(points))
        muted, width = stage.theme.muted, box.width - 0.4
        self._names = [
            Label(stage, name, muted, SMALL, width=width, tag="axis name") for name in names if name
        ]
        # Names stand outside the grid, where no line can cross them. Round a plane without numbers
        # the room is put to other uses, so there they stand inside, on plates.
        self._name_room = box if numbered else box.inset(0.06)
        self._padding = _PADDING
        self._top_margin = 0.1
        if numbered and any(name.width > _SHORT_NAME for name in self._names):
            row = max(name.height for name in self._names)
            box = box.trimmed(bottom=row + _GUTTER / 2, top=row + _GUTTER)
            self._padding = _TIGHT_PADDING
        elif numbered and self._names:
            # One stands past the grid's right edge, and the other over the column of numbers.
            self._name_room = box.trimmed(bottom=stage.text_size(SMALL) + _GUTTER)
            self._top_margin = self._names[-1].height + 0.17
            box = box.trimmed(right=self._names[0].width + _GUTTER / 2)
        self.box = box
        self.look_at(wanted)
        if numbered:
            rows = multiples(self.step, self.window.bottom, self.window.top)
            widths = (number_width(stage, tick_label(value)) for value in rows)
            left = max(number_width(stage, "−0"), *widths, 0) + _GUTTER
            self.box = box.trimmed(left=left, bottom=stage.text_size(SMALL) + _GUTTER)
            self.look_at(wanted)

    def fit(self, content: Box) -> tuple[float, Array]:
        """The `scale` and `origin` at which a box of the plane fills the view."""
        content = self._fixed or content
        room = self.box.inset(0 if self._fixed else min(self._padding, self.box.height / 8))
        spans = max(content.width / room.width, content.height / room.height)
        scale = 1 / spans if spans > 0 else 1.0
        return scale, self.box.at() - scale * content.at()

    def look_at(self, content: Box) -> None:
        """Fit the view to a box of the plane. A scene that zooms calls this in every pose."""
        self.scale, self.origin = self.fit(content)
        """Stage units for one unit of the plane, and where its origin is on the stage."""
        self.window = Box.around(self.from_stage(self.box.corners))
        """The part of the plane that is in view."""
        self.step = round_steps(_CLOSEST_GRID_LINES / self.scale)[0]
        longest = max(
            (tick_label(self.step * (end // self.step)) for end in self.window[::2]), key=len
        )
        if self._numbered:
            least = max(_CLOSEST_GRID_LINES, number_width(self.stage, longest) + 0.25)
            self.step = round_steps(least / self.scale)[0]
        self._still: list[Mark] | None = None
        self._labels: list[Mark] | None = None

    def move_to(self, scale: float, origin: Array) -> None:
        """Set the view outright. The grid keeps its step, so it never jumps as the view glides."""
        if scale == self.scale and np.array_equal(origin, self.origin):
            return
        self.scale, self.origin = scale, origin
        self.window = Box.around(self.from_stage(self.box.corners))
        self._still = self._labels = None

    def from_stage(self, points: ArrayLike) -> Array:
        return floats((floats(points) - self.origin) / self.scale)

    def span(self, through: Point, along: Point) -> Array | None:
        """The (2, 2) ends, in the plane, of what is in view of a line; None if nothing is."""
        reach = self.window.chord(through, along)
        return None if reach is None else np.asarray(through) + np.outer(reach, along)

    def write(self, show: Callable[[], object]) -> None:
        """Call `show`, which draws text over the points. In a crowd, the text gets a plate."""
        if self.crowded:
            self.stage.draw(*map(backed, self.stage.record(show)))
        else:
            show()

    def show(self, *, opacity: float = 1.0, labels: float = 1.0, turn: float = 0.0) -> None:
        """The grid, turned anticlockwise about the origin by `turn`; its numbers and names."""
        self.turn = turn
        with self.stage.faded(opacity):
            if turn:
                self.stage.draw(*self._grid(turn))
            else:
                self._still = self._still or self._grid(0)
                self.stage.draw(*self._still)
            if labels > 0:
                self._labels = self._labels or self.stage.record(self._show_labels)
                with self.stage.faded(labels):
                    self.stage.draw(*self._labels)

    def _grid(self, turn: float) -> list[Mark]:
        seen = Box.around(rotate(self.window.corners, -turn))
        return [
            Lines(
                self.to_stage(rotate(lines, turn)),
                self.stage.theme.quiet(strength),
                width,
                layer=Layer.GRID,
                clip=self.box,
                tag=tag,
            )
            for lines, strength, width, tag in ruling(seen, self.step)
        ]

    def _show_names(self) -> None:
        for name, anchor in zip(self._names, ((1, -1), (-1, 1)), strict=False):
            name.show(self._name_room.at(anchor), anchor, rank=Rank.NAME)

    def _show_labels(self) -> None:
        box, window = self.box, self.window
        if not self._numbered:
            self.stage.draw(*map(backed, self.stage.record(self._show_names)))
            return
        self._show_names()
        margins = np.divide((0.2, 0.1, 0.2, self._top_margin), self.scale)
        inner = window.trimmed(*margins)
        axes = box_axes(self.stage, box, Scale(*window[::2]), Scale(*window[1::2]))
        for axis, ends in zip(axes, (inner[::2], inner[1::2]), strict=True):
            ticks = axis.scale.ticks_at(multiples(self.step, *ends))
            axis.show_numbers(ticks, _GUTTER, clip=self.stage.frame, tag="axis number")


def circle(centre: Point, radius: float, start: float = 0.0, end: float = math.tau) -> Array:
    """An (m, 2) polyline along a circle, between two angles."""
    angles = np.linspace(start, end, 2 + math.ceil(16 * abs(end - start)))
    return floats(centre) + radius * direction(angles)
