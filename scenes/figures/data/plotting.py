"""Rows of the table on their way to points of the plane, and one point read back."""

import numpy as np

from perceptron_core.types import Array
from perceptron_scenes.figures.data.axes import Axes
from perceptron_scenes.figures.data.table import Table
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.marks import DASH, MEDIUM, THICK, Layer, Rank
from perceptron_viz.drawing.motion import clamp, ease, mix, mix_each, stagger
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.canvas import FlatCanvas
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.text import number_width, show_number
from perceptron_viz.words.numbers import Written

_SINGLY = 3
"""How many rows are walked out before the rest fly."""


class Plotting:
    def __init__(self, stage: Stage, data: Dataset) -> None:
        self._stage, self._points = stage, data.X[data.shown]
        self.axes, self.table = Axes(stage, data, self._points), Table(stage, data)
        self.plane = plane = self.axes.plane
        self.markers = Markers(stage, plane, data)
        self._row = self._lone_row()
        self.walked = self._telling_rows()
        self.first: Array = self._points[self.walked[0]]
        self.example: Array = self._points[self._row]
        a, b = map(Written.of, self.example, self.table.texts[self._row])
        maths = "@input = (ihat({a}){,} jhat({b}))"
        self._name = Formula(stage, maths, size=LARGE, tag="coordinates", a=a, b=b)

    def _telling_rows(self) -> list[int]:
        """Rows of the table with two long legs: one for each pair of signs, positive ones first."""
        rows = self.table.rows[self.plane.is_near(self._points[self.table.rows])]
        rows = rows if len(rows) else self.table.rows
        rows = rows[np.argsort(-np.abs(self._points[rows]).min(axis=1), kind="stable")]
        rows = rows[rows != self._row] if len(rows) > 1 else rows
        _, best = np.unique(self._points[rows] < 0, axis=0, return_index=True)
        rows = np.r_[rows[np.sort(best)], rows]
        is_negative = (self._points[rows[: len(best)]] < 0).any(axis=1)
        first = rows[is_negative.argmin()]
        return list(dict.fromkeys([int(first), *rows.tolist()]))[:_SINGLY]

    def _lone_row(self) -> int:
        """Of the table's later rows, the one whose point is clearest of the axes and the crowd."""
        rows = self.table.rows[len(self.table.rows) // 2 :]
        places = self.plane.to_stage(self._points)
        crowd = (np.abs(places - places[rows, None]) < (1.5, 0.8)).all(axis=2).mean(axis=1)
        off_axes = np.abs(self._points[rows]).min(axis=1) * self.plane.scale
        is_far = ~self.plane.is_near(self._points[rows])
        return int(rows[np.lexsort((crowd, off_axes < 0.5, is_far))[0]])

    def show_walk(self, row: int, across: float, up: float) -> None:
        """From the origin to a row's point. Each number flies from the table to its own leg."""
        stage, plane, point = self._stage, self.plane, self._points[row]
        corners = plane.to_stage([(0, 0), (point[0], 0), point])
        # The numbers stand over the first leg and beside the second, clear of the axes' own.
        outward = -1 if point[0] < 0 else 1
        has_room = plane.box.left + 1.3 < corners[2, 0] < plane.box.right - 1.3
        sides = np.array([(0, 1), (outward if has_room else -outward, 0)])
        for column, walked in enumerate((across, up)):
            text, ink = self.table.texts[row][column], self.table.colours[column]
            start, end = corners[column : column + 2]
            tip = mix(start, end, walked)
            show_arrow(stage, start, tip, ink, layer=Layer.POINT - 1, clip=plane.box, tag="leg")
            half = np.array([number_width(stage, text, LARGE) / 2 + 0.22, 0.36])
            inner = plane.box.trimmed(*half, *half)
            beside = mix(start, end, 0.5 + 0.15 * column) + half * sides[column]
            at = np.clip(beside, inner[:2], inner[2:])
            at = mix(self.table.cell(self.table.lines[row], column), at, walked)
            with stage.faded(self.table.clear_of(at)):
                show_number(stage, text, at, colour=ink, size=LARGE, rank=Rank.FLYING, tag="entry")

    def show_next_walks(self, progress: float) -> None:
        """The next few rows, one at a time, by a linear `progress`."""
        for row in self.walked[1:]:
            own = self._turn_of(row, progress)
            with self._stage.faded(clamp(10 * own) * clamp(10 * (1 - own))):
                self.table.light(row, 1)
                self.show_walk(row, ease(own / 0.35), ease(own / 0.3 - 1.1))

    def _turn_of(self, row: int, progress: float) -> float:
        return clamp(progress * (len(self.walked) - 1) - self.walked.index(row) + 1)

    def show_points(self, first: float, walks: float, progress: float, classes: float) -> None:
        """Points grow at the ends of their walks. Then the others fly, by a linear `progress`."""
        markers, table, order = self.markers, self.table, np.arange(len(self._points))
        is_walked, largest = np.isin(order, self.walked), max(1, 0.13 / markers.radius)
        for row in self.walked if progress < 1 else ():
            grown = ease(7 * self._turn_of(row, walks) - 4.2) if row != self.walked[0] else first
            markers.show(only=order == row, classes=0, size=grown * mix(largest, 1, progress))
        flown = stagger(progress, table.lines + 4 * order / len(order), 0.8)
        markers.show(only=(flown == 1) & (~is_walked | (progress == 1)), classes=classes)
        if 0 < progress < 1:
            start = table.cell(table.lines, -0.5)
            places = mix_each(start, self.plane.to_stage(self._points), flown)
            is_flying = ~is_walked & (flown > 0) & (flown < 1)
            anywhere = FlatCanvas(self._stage, self._stage.frame)
            markers.show(places, only=is_flying, on=anywhere, classes=0, tag="flying")
            for line in np.unique(table.lines[is_flying]).tolist():
                rows = np.flatnonzero(is_flying & (table.lines == line))
                table.light(rows[0], float(np.minimum(20 * flown, 1 - flown)[rows].max()))

    def show_example(self, ringed: float, guided: float, named: float) -> None:
        """A guide runs from the point to each axis, where its number is read."""
        stage, plane, point, markers = self._stage, self.plane, self.example, self.markers
        size, is_example = max(1, 0.1 / markers.radius), np.arange(len(self._points)) == self._row
        markers.show(only=is_example, classes=0, size=size, opacity=ringed, tag="example")
        markers.ring(point, stage.theme.ink, size=size, opacity=ringed)
        for way, colour in zip(np.eye(2), self.table.colours, strict=False):
            with stage.faded(clamp(10 * guided)):
                guide = [point, mix(point, point * way, guided)]
                plane.lines(guide, colour, MEDIUM, DASH, tag="guides")
            read = [np.zeros(2), point * way]
            plane.lines(read, colour, 1.3 * THICK, opacity=named, layer=Layer.LINE + 1, tag="read")
        self.table.light(self._row, named)
        side = np.where(point < 0, -1.0, 1.0)
        at, anchor = self._name.placed_near(plane.to_stage(point), side, 0.45, plane.inner)
        with stage.faded(named):
            plane.write(lambda: self._name.show(at, anchor, rank=Rank.LABEL))
