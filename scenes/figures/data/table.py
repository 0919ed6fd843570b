"""The data as a table."""

import numpy as np
import scipy

from perceptron_core.types import Array, Indices, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.layout import Block
from perceptron_viz.drawing.marks import THIN, Dots, Layer, Lines, Polygons, Rank
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import BODY, LARGE, SMALL, Stage
from perceptron_viz.parts.brace import show_brace
from perceptron_viz.parts.legend import class_words
from perceptron_viz.parts.markers import class_shape
from perceptron_viz.parts.plane import CROWD
from perceptron_viz.parts.text import Label, number_width, show_number
from perceptron_viz.wording import shorten
from perceptron_viz.words.numbers import Format

_ROWS = {"wide": 8, "square": 2, "tall": 6}
_LINE, _GAP, _MARKER, _LONGEST_HEAD = 0.58, 0.4, 0.36, 30


def _loneliest(points: Array, rows: Indices) -> int:
    """Which of these rows is furthest from both the other points and the axes."""
    apart = floats(scipy.spatial.KDTree(points).query(points[rows], k=4)[0])[:, -1]
    usual = 4 * np.quantile(apart, 0.9)
    return int((np.minimum(apart, np.abs(points[rows]).min(axis=1)) * (apart < usual)).argmax())


class Table(Block):
    """Its `rows` are the first few and a few of the other class. Dots stand for the rest."""

    def __init__(self, stage: Stage, data: Dataset) -> None:
        self._stage, self._points = stage, data.X[data.shown]
        self._labels = None if data.y is None else data.y[data.shown]
        count, half = len(self._points), _ROWS[stage.shape] // 2
        every = np.arange(count)
        is_cut = count > 2 * half + 1
        later = every[half:]
        if self._labels is not None and (self._labels[later] != self._labels[0]).sum() >= half:
            later = later[self._labels[later] != self._labels[0]]
        if len(later) > CROWD:
            # They end on a row that stands clear of the crowd, and so can be pointed at.
            later = later[: half + _loneliest(self._points, later[half - 1 :])]
        self.rows = np.r_[every[:half], later[-half:]] if is_cut else every
        self.lines = np.full(count, half)
        self.lines[self.rows] = np.delete(np.arange(2 * half + 1), half) if is_cut else every
        """The line of the table that stands for each row."""
        self._dots = half if is_cut else None
        formats = (Format.fitting(self._points[row]) for row in self.rows)
        self.texts = {
            row: [write.at_rest(entry) for entry in self._points[row]]
            for row, write in zip(self.rows.tolist(), formats, strict=True)
        }
        names = [*data.axis_names(stage.words), stage.words.say("class-column")]
        self.colours = stage.theme.ihat, stage.theme.jhat, stage.theme.ink
        """Of its columns."""
        size = LARGE if max(map(len, names)) < 8 else SMALL
        self._heads = [
            Label(
                stage,
                shorten(name, _LONGEST_HEAD) or " ",
                colour,
                size,
                width=1.9,
                wrap=True,
                tag="head",
            )
            for name, colour in zip(names, self.colours, strict=True)
        ]
        self._names = [
            Label(stage, stage.words.say(key), size=LARGE, width=3)
            for key in ("one-row", "all-rows")
        ]
        self._classes, said = {}, class_words(stage, data, False)
        for label, typed in zip((-1, 1), data.classes or (), strict=False):
            # Under its heading, a class that is only a number needs no word.
            is_number = said[label] == stage.words.say("numbered-class", name=typed)
            name, size = (typed, LARGE) if is_number else (said[label], BODY)
            colour = stage.theme.of_class(label)
            self._classes[label] = Label(stage, name, colour, size, width=1.7, tag="class cell")
        numbers = max(
            number_width(stage, text, LARGE) for row in self.texts.values() for text in row
        )
        widths = [max(numbers, head.width) + _GAP for head in self._heads[:2]]
        cells = [self._heads[2], *self._classes.values()]
        widths.append(max(cell.width for cell in cells) + _GAP + _MARKER if self._classes else 0)
        self._edges = np.cumsum([0, *widths])
        self._head = max(head.height for head in self._heads) + 0.2
        self._body = self._head + _LINE * (self.lines.max() + 1)
        self.width, self.height = self._edges[-1], self._body
        self._corner, self._right = np.zeros(2), 0.0

    def cell(self, lines: Array | float, column: float) -> Array:
        """The middles of cells on the stage, once `show` has placed the table in this frame."""
        across = np.interp(column + 0.5, range(4), self._edges)
        down = self._head + _LINE * (np.asarray(lines) + 0.5)
        return floats(self._corner + np.stack(np.broadcast_arrays(across, -down), axis=-1))

    def show(self, aside: float, classes: float) -> None:
        """It moves `aside` from the middle of the stage, and gains its column of `classes`."""
        stage, width = self._stage, mix(self._edges[2], self._edges[3], classes)
        middle = mix(stage.area.at(), self.box.at(), aside)
        self._corner = middle + np.array([-width, self.height]) / 2
        self._right = self._corner[0] + width
        rules = [[(0, -down), (width, -down)] for down in (0, self._head, self._body)]
        stage.draw(Lines(self._corner + np.array(rules), stage.theme.muted, THIN, tag="rules"))
        written = max(0.0, 2 * classes - 1) ** 2
        for column, head in enumerate(self._heads):
            at = floats([self.cell(0, column)[0], self._corner[1] - self._head / 2])
            head.show(at, opacity=written if column == 2 else 1)
        for row, texts in self.texts.items():
            for column, text in enumerate(texts):
                at, ink = self.cell(self.lines[row], column), self.colours[column]
                show_number(
                    stage, text, at, colour=ink, size=LARGE, rank=Rank.FIXED, halo=False, tag="cell"
                )
            if self._labels is not None:
                self._show_class(self._labels[row], self.cell(self.lines[row], 2), written)
        if self._dots is not None:
            dots = [self.cell(self._dots + np.array([-0.22, 0, 0.22]), column) for column in (0, 1)]
            stage.draw(Dots(np.vstack(dots), stage.theme.muted, 0.028, tag="more rows"))

    def _show_class(self, label: int, cell: Array, opacity: float) -> None:
        name, shift = self._classes[label], np.array([_MARKER / 2, 0])
        name.show(cell + shift, opacity=opacity)
        at = cell - (max(own.width for own in self._classes.values()) / 2 + 0.08, 0)
        self._stage.draw(Dots(at[None], name.colour, 0.1, class_shape(label), opacity=opacity))

    def clear_of(self, place: Array) -> float:
        """An opacity for a number at a stage point, which shows only once it has left the table."""
        left, top = self._corner
        return clamp(max(left - place[0] - 0.45, place[1] - top - 0.2) / 0.3)

    def show_names(self, row: int, grown: float) -> None:
        """Name a row and brace them all. Without room at the sides, only count them."""
        stage, (one, every) = self._stage, self._names
        if stage.shape == "wide" and grown > 0:
            one.show(self.cell(self.lines[row], -0.5) - (0.3, 0), (1, 0), opacity=grown)
            top, bottom = self._corner[1] - (self._head, self._body)
            at = show_brace(
                stage, (self._right, top), (self._right, bottom), stage.theme.ink, grown=grown
            )
            every.show(at, (-1, 0), opacity=grown)
        else:
            under = (self._corner[0] + self._right) / 2, self._corner[1] - self._body - 0.5
            every.show(under, opacity=grown)

    def light(self, row: int, opacity: float) -> None:
        left, middle = self.cell(self.lines[row], -0.5)
        box = Box(left, middle - _LINE / 2, self._right, middle + _LINE / 2)
        colour = self._stage.theme.ink
        self._stage.draw(
            Polygons(box.corners, colour, opacity=0.14 * opacity, layer=Layer.GUIDE, tag="lit row")
        )
