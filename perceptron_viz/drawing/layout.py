"""Where the figure, the panel beside it and the caption go, for a frame of any shape."""

import math
from collections.abc import Sequence
from typing import Literal

from perceptron_viz.drawing.box import BOTTOM, CENTRE, LEFT, TOP, Box

Shape = Literal["wide", "square", "tall"]

SHORT_SIDE = 8.0
MARGIN = 0.28
GAP = 0.36
_NARROWEST_PANEL = 2.2
_HEADROOM = 0.5
_ABOVE_CAPTION = 0.12
"""In a square a caption of two lines fills its box, and would read as part of the panel."""
_TALLEST_FIGURE = 1.25
"""Height over width. A taller figure would be mostly empty."""


def shape_of(frame: Box) -> Shape:
    aspect = frame.width / frame.height
    return "wide" if aspect >= 1.45 else "tall" if aspect <= 0.75 else "square"


class Block:
    """Something that takes room in the panel. It needs `width` by `height`, and is given `box`."""

    width = 0.0
    height = 0.0
    stretches = False
    """Whether it can use more room than it needs, as a plot can."""
    box = Box(0, 0, 0, 0)

    def place(self, box: Box) -> None:
        self.box = box


class Room(Block):
    """A place in the panel for a part that can only be made once it has its box."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height


class Column(Block):
    """Blocks that stay together, one under the other, with their left edges in line."""

    def __init__(self, *blocks: Block, gap: float = 0.16) -> None:
        self._blocks = [block for block in blocks if block.height > 0]
        self._gap = gap
        self.width = max((block.width for block in self._blocks), default=0)
        self.height = max(0, sum(block.height + gap for block in self._blocks) - gap)
        self.stretches = any(block.stretches for block in self._blocks)

    def place(self, box: Box) -> None:
        self.box = box if self.stretches else Box.sized(box.width, self.height, box.at(), CENTRE)
        _stack(self._blocks, self.box, self._gap)


class Swap(Block):
    """Blocks that share one place because they are never shown together."""

    def __init__(self, *blocks: Block) -> None:
        self._blocks = blocks
        self.width = max(block.width for block in blocks)
        self.height = max(block.height for block in blocks)
        self.stretches = any(block.stretches for block in blocks)

    def place(self, box: Box) -> None:
        self.box = box
        for block in self._blocks:
            own = Box.sized(box.width, block.height, box.at(LEFT), LEFT)
            block.place(box if block.stretches else own)


class Grid(Block):
    """Rows of blocks that stand in line, both across and down."""

    def __init__(self, *rows: Sequence[Block], gap: float = 0.14) -> None:
        self._rows, self._gap = rows, gap
        self._widths = [max(block.width for block in column) for column in zip(*rows, strict=True)]
        self._heights = [max(block.height for block in row) for row in rows]
        self.width = sum(width + 2 * GAP for width in self._widths) - 2 * GAP
        self.height = sum(height + gap for height in self._heights) - gap

    def place(self, box: Box) -> None:
        self.box = Box.sized(self.width, self.height, box.at())
        lines = self.box.split(*self._heights, gap=self._gap, across=False)
        for row, line in zip(self._rows, lines, strict=True):
            cells = line.split(*self._widths, gap=2 * GAP, across=True)
            for block, cell in zip(row, cells, strict=True):
                block.place(Box.sized(cell.width, block.height, cell.at()))


def at_side(box: Box, block: Block) -> Box:
    """Place a block at the right of a box, and return the rest. A square has no height to spare."""
    block.place(box._replace(left=box.right - block.width))
    return box.trimmed(right=block.width + 0.7 * GAP)


def arrange(area: Box, shape: Shape, blocks: Sequence[Block]) -> Box:
    """Place the blocks beside the figure in a wide frame, else under it. Returns its box."""
    blocks = [block for block in blocks if block.height > 0]
    if shape == "square" and blocks:
        area = area.trimmed(bottom=_ABOVE_CAPTION)
    return _beside(area, blocks) if shape == "wide" and blocks else _under(area, blocks)


def arrange_for_now(area: Box, shape: Shape, blocks: Sequence[Block], over: bool) -> Box:
    """As `arrange`, for blocks that come and go: they are centred, and the figure has the rest."""
    blocks = [block for block in blocks if block.height > 0]
    if not blocks:
        return area
    if shape == "wide" and not over:
        figure = _beside(area.trimmed(right=0.2), blocks)
        shift = area.at()[1] - (blocks[0].box.top + blocks[-1].box.bottom) / 2
    else:
        inner = area.trimmed(top=0.15) if over else area.trimmed(bottom=_ABOVE_CAPTION)
        figure = _under(inner, blocks, math.inf)
        shift = inner.top - max(block.box.top for block in blocks) if over else 0
        figure = Box.sized(area.width, figure.height, area.at(BOTTOM), BOTTOM) if over else figure
    for block in blocks:
        block.place(block.box.trimmed(bottom=shift, top=-shift))
    return figure


def _stack(blocks: Sequence[Block], box: Box, gap: float) -> None:
    """From the top down, sharing any spare height among the blocks that stretch."""
    spare = box.height - sum(block.height + gap for block in blocks) + gap
    share = spare / max(1, sum(block.stretches for block in blocks))
    top = box.top
    for block in blocks:
        height = block.height + (share if block.stretches else 0)
        block.place(Box(box.left, top - height, box.right, top))
        top -= height + gap


def _beside(area: Box, blocks: Sequence[Block]) -> Box:
    stretching = sum(block.stretches for block in blocks)
    width = max(4.5 if stretching else _NARROWEST_PANEL, *(block.width for block in blocks))
    needed = sum(block.height for block in blocks)
    gaps = max(1, len(blocks) - 1)
    gap = min(1.4 * GAP, max(0.1, (area.height - needed) / gaps))
    height = min(area.height, needed + gap * (len(blocks) - 1) + 1.4 * stretching)
    # Panels fill from the top as a scene goes on, so they hang from there and not from the middle.
    top = area.top - min(_HEADROOM, (area.height - height) / 2)
    _stack(blocks, Box(area.right - width, top - height, area.right, top), gap)
    return area.trimmed(right=width + 1.3 * GAP)


def _under(area: Box, blocks: Sequence[Block], tallest: float = _TALLEST_FIGURE) -> Box:
    rows: list[list[Block]] = []
    for block in blocks:
        if rows and sum(other.width + GAP for other in rows[-1]) + block.width <= area.width:
            rows[-1].append(block)
        else:
            rows.append([block])
    gap = GAP if area.height > area.width else GAP / 2
    heights = [max(block.height for block in row) for row in rows]
    room = area.height - sum(heights) - gap * len(rows)
    for index, row in enumerate(rows):
        if any(block.stretches for block in row):
            extra = min(1.2, max(0, room - area.width))
            heights[index] += extra
            room -= extra
    figure_height = min(room, tallest * area.width)
    top = area.top - (room - figure_height) / 2
    figure = Box.sized(area.width, figure_height, (area.at()[0], top), TOP)
    top = figure.bottom - gap
    for row, height in zip(rows, heights, strict=True):
        _place_row(row, Box(area.left, top - height, area.right, top))
        top -= height + gap
    return figure


def _place_row(row: Sequence[Block], box: Box) -> None:
    spare = box.width - sum(block.width + GAP for block in row) + GAP
    stretching = sum(block.stretches for block in row)
    padding = 0 if stretching else spare / (len(row) + 1)
    left = box.left + padding
    for block in row:
        width = block.width + (spare / stretching if block.stretches else 0)
        height = box.height if block.stretches else block.height
        block.place(Box.sized(width, height, (left, box.at()[1]), LEFT))
        left += width + GAP + padding
