"""Several boundaries that all separate the training points, and the room that each leaves."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from perceptron_core.geometry import length, mistakes, perpendicular, signed_distances, unit
from perceptron_core.run import Run
from perceptron_core.types import Array, Line
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box, where_positive
from perceptron_viz.drawing.lettering import backed
from perceptron_viz.drawing.marks import MEDIUM, THICK, THIN, Rank
from perceptron_viz.drawing.motion import clamp, ease, mix
from perceptron_viz.drawing.stage import BODY, LARGE, Stage
from perceptron_viz.parts.boundary import Boundary, show_band
from perceptron_viz.parts.brace import show_brace
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.placing import crowding
from perceptron_viz.parts.plane import Plane, circle
from perceptron_viz.parts.text import Label, show_number
from perceptron_viz.words.numbers import number

_MOST_SWINGS, _MOST_NUMBERED, _MOST_NAMED, _MOST_DISCS, _FAN = 5, 30, 5, 30, 7


class Separator(NamedTuple):
    """A line whose vector has length 1, its margin in training, and its mistakes on new points."""

    line: Line
    margin: float
    new: int

    @classmethod
    def judged(cls, vector: Array, bias: float, training: Dataset, held: Dataset) -> "Separator":
        line = Line(unit(vector), bias / length(vector))
        margin = float(np.abs(signed_distances(training.X, *line)).min())
        return cls(line, margin, int(mistakes(held.X, held.labels(), vector, bias).sum()))

    def is_same(self, other: "Separator") -> bool:
        return bool(np.allclose(np.append(*self.line), np.append(*other.line), rtol=1e-9, atol=0))


def along(lines: Sequence[Line], place: float) -> Line:
    """The line at an index, or between two. Between two separators it is a separator."""
    first = min(int(place), len(lines) - 2)
    z = mix(np.append(*lines[first]), np.append(*lines[first + 1]), place - first)
    return Line(z[:2], float(z[2]))


class SeparatorLines:
    """The training points, solid; the new ones, hollow; and the boundaries."""

    def __init__(
        self, stage: Stage, box: Box, training: Dataset, held: Dataset, found: Sequence[Separator]
    ) -> None:
        """The last of those `found` has the widest margin."""
        self._stage, self._training, self._found = stage, training, found
        points, say = np.vstack([data.X[data.shown] for data in (training, held)]), stage.words.say
        names = training.axis_names(stage.words)
        self.plane = plane = Plane(stage, box, points, names=names, numbered=False)
        self.training, self.held = (Markers(stage, plane, data) for data in (training, held))
        self.training.radius *= 1.15
        self.held.radius = min(1.2 * self.held.radius, self.training.radius)
        self.boundary = Boundary(plane, width=1.2 * THICK)
        self._earlier = Boundary(plane, width=MEDIUM, tag="earlier")
        self._margin = Label(stage, say("margin-name"), size=LARGE, tag="margin")
        self._names = [
            Label(stage, say("order-name", order=order), stage.theme.boundary, tag="order")
            for order in range(1, len(found))
        ]
        self._spots = self._clear_spots(points[:300])

    def _clear_spots(self, points: Array) -> list[Array]:
        """A place on each order's line for its name, away from the points and the other lines."""
        plane, lines, spots = self.plane, [one.line for one in self._found[:-1]], []
        taken = plane.to_stage(points)
        for name, line in zip(self._names, lines, strict=True):
            foot, way = -line.bias * line.vector, perpendicular(line.vector)
            span = plane.window.inset(0.3 / plane.scale).chord(foot, way) or (0, 0)
            tried = foot + np.outer(np.linspace(*span, 40), way)
            apart = np.sort([np.abs(signed_distances(tried, *other)) for other in lines], axis=0)[1]
            size = np.array([name.width, name.height])
            cost = crowding(plane.to_stage(tried), size + 0.25, taken, plane.box)
            spots.append(tried[np.argmin(cost - 3 * np.minimum(apart * plane.scale, 1.0))])
            taken = np.vstack([taken, plane.to_stage(spots[-1]) + np.linspace(-size, size, 20) / 2])
        return spots

    def show_order(self, run: Run, progress: float, opacity: float) -> None:
        """Each point's place in the first pass. They are written in turn."""
        count = len(self._training.X)
        if count <= _MOST_NUMBERED and opacity > 0:
            places = self.plane.to_stage(self._training.X[run.order_in(1)]) + np.array([0.2, 0.1])
            for turn, at in enumerate(places):
                shown = opacity * ease(progress * count - turn)
                text = number(turn + 1)
                show_number(self._stage, text, at, (-1, -1), size=BODY, opacity=shown, tag="turn")

    def show_run(self, run: Run, progress: float, opacity: float) -> None:
        """The boundary swings through states of the run, and rests at `progress` 1."""
        states = np.unique(np.linspace(run.updates, 1, _MOST_SWINGS).round().astype(int))
        lines = [Line(z[:2], z[2]) for z in run.weights[[states[0], *states]]]
        hop, part = divmod(progress * len(states), 1)
        line = along(lines, hop + ease(part))
        with self._stage.faded(opacity * ease(5 * progress)):
            self.boundary.show(*line)
            self.training.ring_mistakes(line)

    def show_rocking(self, progress: float, opacity: float) -> None:
        """A boundary tilts as far each way as it makes no mistake, and leaves a fan behind."""
        if opacity <= 0 or progress <= 0:
            return
        line, points = self._found[-1].line, self.training.points
        values, way = points @ line.vector + line.bias, perpendicular(line.vector)
        pivot = float(np.median(points @ way))
        rates = (points @ way - pivot) / values
        low, high = (0.9 / max(0.9, float((sign * rates).max())) for sign in (1, -1))

        def tilted(share: float) -> Line:
            tilt = math.tan(mix(-math.atan(low), math.atan(high), share))
            return Line(line.vector + tilt * way, line.bias - tilt * pivot)

        with self._stage.faded(opacity * ease(8 * progress)):
            self.boundary.show(*tilted(ease(progress)))
            for share in np.linspace(0, 1, _FAN)[:-1].tolist():
                self._earlier.show(*tilted(share), opacity=0.5 * (ease(progress) > share), tint=0)

    def show_found(self, index: int, opacity: float, spread: float) -> None:
        """An order's boundary, with its name, and its band as far as that has `spread`."""
        line = self._found[index].line
        with self._stage.faded(opacity):
            self._earlier.show(*line, opacity=0.6, tint=0)
            # The name slides along its line to stay in view.
            at, way = self.plane.to_stage(self._spots[index]), perpendicular(line.vector)
            room = self.plane.inner.trimmed(0.6, 0.3, 0.6, 0.3)
            at = at + np.clip(0, *(room.chord(at, way) or (0, 0))) * way
            name = partial(self._names[index].show, at, rank=Rank.LABEL + 1, clip=self.plane.box)
            if len(self._names) <= _MOST_NAMED:
                self._stage.draw(*map(backed, self._stage.record(name)))
            self.show_band(line, spread, edges=0)

    def margin(self, line: Line) -> float:
        return float(np.abs(signed_distances(self._training.X, *line)).min())

    def show_band(
        self, line: Line, spread: float, opacity: float = 1.0, edges: float = 1.0
    ) -> None:
        """The empty band, grown by `spread` until it touches the nearest training point."""
        if spread > 0 and opacity > 0:
            limit = spread * self.margin(line) * length(line.vector)
            show_band(self.plane, *line, limit, opacity * clamp(6 * spread), edges=edges)

    def show_margins(self, of_order: float, of_widest: float) -> None:
        """Brace the margin of the order that has most, or else the widest margin."""
        roomiest = max(self._found[:-1], key=lambda one: one.margin)
        for line, opacity in ((roomiest.line, of_order), (self._found[-1].line, of_widest)):
            if opacity > 0:
                distances = signed_distances(self._training.X, *line)
                row, stage = np.abs(distances).argmin(), self._stage
                gap = self._training.X[row] - np.outer([0, distances[row]], line.vector)
                # It opens towards the side where the points leave more room for its name.
                places = gap.mean(axis=0) + np.outer([2, -2], perpendicular(gap[1] - gap[0]))
                rooms = np.linalg.norm(places[:, None] - self.training.points, axis=2).min(axis=1)
                start, end = self.plane.to_stage(gap if rooms[0] >= rooms[1] else gap[::-1])
                side = perpendicular(unit(end - start))
                with stage.faded(opacity):
                    at = show_brace(stage, start, end, stage.theme.ink, gap=0.2)
                    self.plane.callout(self._margin, self.plane.from_stage(at), side, gap=0)

    def show_nearby(self, line: Line, grown: float, opacity: float) -> None:
        """A disc round each training point. What lies on the wrong side of the line is marked."""
        if grown <= 0 or opacity <= 0:
            return
        plane, theme, points = self.plane, self._stage.theme, self.training.points
        radius = grown * mix(min(one.margin for one in self._found), self._found[-1].margin, 0.9)
        nearest = np.abs(signed_distances(points, *self._found[-1].line)).argsort()[:_MOST_DISCS]
        for point in points[nearest]:
            label = int(np.sign(point @ line.vector + line.bias))
            disc, colour = circle(point, radius)[::2], theme.of_class(label)
            plane.fill(disc, colour, 0.13 * opacity, "nearby")
            plane.lines([*disc, disc[0]], colour, THIN, opacity=0.35 * opacity)
            wrong = where_positive(disc, -label * (disc @ line.vector + line.bias))
            plane.fill(wrong, theme.mistake, 0.75 * opacity, "wrong side")
