"""Rows of the table on their way to points of the plane, and one point read back."""

import numpy as np

from perceptron_core.types import Array
from perceptron_scenes.figures.data.table import Table
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.marks import DASH, MEDIUM, Rank
from perceptron_viz.drawing.motion import clamp, mix, mix_each, stagger
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.parts.canvas import FlatCanvas
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.text import number_width, show_number


class Plotting:
    def __init__(self, stage: Stage, data: Dataset) -> None:
        self._stage, self._points = stage, data.X[data.shown]
        self.plane = Plane(stage, stage.area, self._points, names=data.axis_names(stage.words))
        self.table, self._markers = Table(stage, data), Markers(stage, self.plane, data)
        self._row = self._lone_row()
        self.example: Array = self._points[self._row]
        self._name = Formula(
            stage, "@input = ({x})", size=LARGE, tag="coordinates", x=[self.example]
        )

    def _lone_row(self) -> int:
        """Of the table's later rows, the one whose point has most room for a name at its right."""
        rows = self.table.rows[1:] if len(self.table.rows) > 1 else self.table.rows
        places = self.plane.to_stage(self._points)
        offsets = places - places[rows, None]
        in_way = ((offsets > -0.3) & (offsets < (3.5, 0.9))).all(axis=2).sum(axis=1)
        is_far = ~self.plane.is_near(self._points[rows])
        return int(rows[np.lexsort((in_way, is_far))[0]])

    def _guides(self, point: Array) -> Array:
        """(2, 2): the places on the two axes' numbered edges that are in line with a point."""
        left, bottom = self.plane.framed[:2]
        return np.array([(point[0], bottom), (left, point[1])])

    def show_entries(self, flown: tuple[float, float], guided: float) -> None:
        """The first row's numbers fly to their axes. Guides then run from there to its point."""
        stage, plane, colour = self._stage, self.plane, self._stage.theme.best
        ends = self._guides(self._points[0])
        for column, text in enumerate(self.table.texts[0]):
            if flown[column] > 0:
                half = np.array([number_width(stage, text, LARGE) / 2 + 0.15, 0.3])
                at = np.clip(
                    plane.to_stage(ends[column]), plane.inner[:2], plane.inner[2:] - 2 * half
                )
                at = mix(self.table.cell(0, column), at + half, flown[column])
                show_number(
                    stage, text, at, colour=colour, size=LARGE, rank=Rank.FLYING, tag="entry"
                )
        if guided > 0:
            guides = np.stack([ends, mix(ends, self._points[0], guided)], axis=1)
            plane.lines(guides, colour, MEDIUM, DASH, tag="guides")

    def show_points(self, first: float, progress: float, classes: float) -> None:
        """The `first` point grows. Then the others fly from their rows, by a linear `progress`."""
        markers, table, order = self._markers, self.table, np.arange(len(self._points))
        if progress < 1:
            size = mix(0.15 / markers.radius, 1, progress)
            markers.show(only=order == 0, classes=0, size=first * size)
        flown = stagger(progress, table.lines + 4 * order / len(order), 0.72)
        markers.show(only=(flown == 1) & ((order > 0) | (progress == 1)), classes=classes)
        if 0 < progress < 1:
            places = mix_each(
                table.cell(table.lines, -0.5), self.plane.to_stage(self._points), flown
            )
            is_flying = (order > 0) & (flown > 0) & (flown < 1)
            anywhere = FlatCanvas(self._stage, self._stage.frame)
            markers.show(places, only=is_flying, on=anywhere, classes=0, tag="flying")
            for row in table.rows[1:].tolist():
                table.light(row, clamp(20 * flown[row]) * (1 - flown[row]))

    def show_example(self, ringed: float, guided: float, named: float) -> None:
        plane, point, colour = self.plane, self.example, self._stage.theme.best
        markers, is_example = self._markers, np.arange(len(self._points)) == self._row
        size = max(1, 0.1 / markers.radius)
        markers.show(only=is_example, classes=0, size=size, opacity=ringed, tag="example")
        markers.ring(point, colour, size=size, opacity=ringed)
        if guided > 0:
            guides = [(point, mix(point, end, guided)) for end in self._guides(point)]
            plane.lines(guides, colour, MEDIUM, DASH, tag="guides")
        self.table.light(self._row, named)
        plane.write(lambda: plane.callout(self._name, point, (1, 1), gap=0.3, opacity=named))
