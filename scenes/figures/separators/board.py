"""Beside the plane: a tray for the points that are kept back, and then each boundary's results."""

import math
from collections.abc import Sequence

import numpy as np

from perceptron_core.types import Array
from perceptron_scenes.figures.separators.lines import Separator
from perceptron_viz.drawing.box import BOTTOM, LEFT, TOP, Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import THIN, Layer, Lines, Polygons
from perceptron_viz.drawing.motion import ease, mix_each, stagger
from perceptron_viz.drawing.stage import BODY, LARGE, Stage
from perceptron_viz.parts.canvas import FlatCanvas
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.text import Label
from perceptron_viz.words.numbers import number

_COLUMNS = (1.0, 1.05, 1.35)
"""The relative widths of the names, the mistakes and the margins."""
_INDENT = np.array([0.1, 0])


class Board(Block):
    """A row for each order's boundary, and a last one for the widest."""

    def __init__(self, stage: Stage, found: Sequence[Separator]) -> None:
        self.stage, self._found, theme, say = stage, found, stage.theme, stage.words.say
        self.width = 5.0 if stage.shape == "wide" else 6.6
        most, rows = {"wide": 6.0, "square": 2.2, "tall": 3.2}[stage.shape], len(found) + 1
        self._row = min(0.85, max(0.3, most / rows))
        self.height, size, width = rows * self._row, min(LARGE, 0.66 * self._row), 0.28 * self.width
        names = [*(say("order-name", order=k) for k in range(1, len(found))), say("widest-name")]
        self._names = [Label(stage, name, theme.boundary, size, width=width) for name in names]
        self._heads = [
            Label(stage, say(head), size=min(BODY, size), width=width)
            for head in ("mistakes-name", "margin-name")
        ]
        colours = [theme.mistake if one.new else theme.ink for one in found]
        self._counts = [
            Label(stage, number(one.new), colour, size, tag="count")
            for one, colour in zip(found, colours, strict=True)
        ]
        margins = [one.margin for one in found]
        self._margin = Formula(stage, "{m}", size=min(BODY, size), tag="margin value", m=margins)

    def _cells(self, row: int) -> list[Box]:
        top = self.box.top - row * self._row
        line = Box.sized(self.width, self._row, (self.box.at()[0], top), TOP)
        return list(line.split(*_COLUMNS, gap=0, across=True))

    def show(
        self, lit: Array, counted: Sequence[float], measured: float, margin: float, widened: float
    ) -> None:
        """Each row is as `lit` and `counted` as given. The last one has the live `margin`."""
        stage, theme, (_, *heads) = self.stage, self.stage.theme, self._cells(0)
        self._heads[0].show(heads[0].at())
        self._heads[1].show(heads[1].at(), opacity=ease(4 * measured))
        for k, one in enumerate(self._found):
            name, count, room = self._cells(k + 1)
            is_last, row = k == len(self._found) - 1, name._replace(right=room.right)
            with stage.faded(ease(8 * widened) if is_last else 1):
                stage.draw(Lines(row.corners[2:], theme.quiet(0.3), THIN))
                stage.draw(Polygons(row.corners, theme.ink, opacity=0.1 * lit[k], layer=Layer.LINE))
                self._names[k].show(name.at(LEFT) + _INDENT, LEFT)
                self._counts[k].show(count.at(), opacity=counted[k])
                own = margin if is_last and widened < 1 else one.margin * measured
                reach = (room.width - self._margin.width - 0.3) * own / self._found[-1].margin
                bar = Box.sized(reach, 0.3 * self._row, room.at(LEFT) + _INDENT, LEFT)
                with stage.faded(ease(4 * measured)):
                    stage.draw(Polygons(bar.corners, theme.boundary, tag="margin bar"))
                    self._margin.show((bar.right + 0.12, bar.at()[1]), LEFT, m=own)


class Tray:
    """The held-out points wait in rows where the `board` will be, and are hollow from then on."""

    def __init__(self, plane: Plane, held: Markers, board: Block) -> None:
        self._plane, self._held, self._board, stage = plane, held, board, plane.stage
        self._name = Label(stage, stage.words.say("tray-name"), width=board.width - 0.6)
        self._canvas, count = FlatCanvas(stage, stage.frame), len(held.points)
        width, height = board.width - 0.8, board.height - 1.2
        columns = math.ceil(math.sqrt(count * width / height))
        self._pitch = min(0.72, width / columns, height / math.ceil(count / columns))
        self._order = np.lexsort((held.points[:, 0], np.asarray(held.labels))).argsort()
        row, column = np.divmod(self._order, columns)
        slots = self._pitch * np.column_stack([column, -row])
        self._slots = slots - Box.around(slots).at() - np.array([0, 0.25])

    def show(self, aside: float, back: float) -> None:
        stage, held, order = self._plane.stage, self._held, self._order.astype(float)
        slots = self._slots + self._board.box.at()
        away = stagger(aside, order, 0.4) - stagger(back, order, 0.4)
        places = mix_each(self._plane.to_stage(held.points), slots, away)
        size = 1 - float(away.mean()) * max(0.0, 1 - 0.36 * self._pitch / held.radius)
        hollow, is_home = ease(3 * aside), not away.any()
        for is_hollow, opacity in ((False, 1 - hollow), (True, hollow)):
            held.show(
                None if is_home else places,
                on=None if is_home else self._canvas,
                hollow=is_hollow,
                opacity=opacity,
                size=size,
                tag="held out",
            )
        rim = Box.around(slots).inset(-0.35)
        with stage.faded(ease(3 * aside) - ease(3 * back - 2)):
            stage.draw(Lines(rim.corners[[0, 1, 2, 3, 0]], stage.theme.quiet(0.4), THIN))
            self._name.show(rim.at(TOP) + np.array([0, 0.14]), BOTTOM)
