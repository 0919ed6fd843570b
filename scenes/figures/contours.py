"""The ruler marked in probabilities, and the graph that shows why those marks are uneven."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.activations import logit, sigmoid
from perceptron_core.geometry import length, perpendicular, ruler_points, scores, unit
from perceptron_core.types import Array, Line
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, Dots, Layer, Lines, Rank
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.plot import Plot
from perceptron_viz.parts.ruler import Ruler
from perceptron_viz.parts.scale import Tick
from perceptron_viz.words.numbers import number, tick_label

_DOT = 0.045


def marks_near_data(X: Array, v: Array, b: float, levels: ArrayLike) -> Array:
    """The (k, 2) points of the ruler that have those outputs, drawn in to the data if far out."""
    s = np.append(scores(X, v, b), b)
    reach = length(np.ptp(X, axis=0)) * length(v) / 6
    return ruler_points(np.clip(logit(levels), s.min() - reach, s.max() + reach), v, b)


def mark_probabilities(
    ruler: Ruler, v: Array, b: float, levels: Array, opened: float, numbers: float
) -> None:
    """Ticks that set off from 0.5 as `opened` rises, and read the output wherever they are."""
    plane, theme = ruler.plane, ruler.plane.stage.theme
    middle = int(np.searchsorted(levels, 0.5))
    for index, p in enumerate(_opened_levels(levels, opened).tolist()):
        settled, s = abs(p - levels[index]) < 0.005, float(logit(p))
        colour = theme.boundary if index == middle else theme.output
        tick = Tick(s, tick_label(levels[index]) if settled else number(p, 2))
        shown = numbers * (1 if index == middle else ease(4 * opened - 1.4))
        side, rank = -1 if (index - middle) % 2 else 1, Rank.LABEL + min(9, abs(index - middle))
        ruler.mark(
            v, b, [tick], colour=colour, numbers=shown, side=side, rank=rank, tag="probability"
        )
        place = plane.to_stage(ruler_points([s], v, b))
        plane.stage.draw(Dots(place, colour, _DOT, layer=Layer.POINT + 1, clip=plane.box))


def _opened_levels(levels: Array, opened: float) -> Array:
    return levels if opened == 1 else 0.5 + (levels - 0.5) * opened


class OutputGraph(Plot):
    """The output against the distance from the boundary, wide enough for `levels` at `vector`."""

    def __init__(self, stage: Stage, levels: Sequence[float], vector: Array) -> None:
        reach = 1.15 * max(3.0, float(np.abs(logit(levels)).max())) / length(vector)
        x_name, y_name = stage.words.say("distance-axis"), stage.words.say("output-axis")
        size, colour = (3.9, 2.2 if stage.shape == "square" else 2.5), stage.theme.output
        super().__init__(
            stage, (-reach, reach), (-0.05, 1), x_name, y_name, y_colour=colour, size=size
        )
        self._levels = np.array(levels)
        self._distances = reach * np.sinh(np.linspace(-3, 3, 81)) / np.sinh(3)

    def show_sigmoid(self, vector: Array, opened: float) -> None:
        """The axes, the curve, and a guide from each level across to it and down."""
        theme, norm, levels = self.stage.theme, length(vector), _opened_levels(self._levels, opened)
        self.show()
        self.curve(self._distances, sigmoid(self._distances * norm), theme.output, tag="sigmoid")
        points = np.column_stack([logit(levels) / norm, levels])
        points = points[np.abs(points[:, 0]) <= self.window.right]
        paths = np.stack([points * (0, 1) + (self.window.left, 0), points, points * (1, 0)], 1)
        self.stage.draw(
            Lines(self.to_stage(paths), theme.output, HAIR, opacity=0.6, layer=Layer.GUIDE),
            Dots(self.to_stage(points), theme.output, _DOT, tag="levels"),
        )


class OutputProbe:
    """A point that shows its own output as it moves across the contours, and then along one."""

    def __init__(self, plane: Plane, line: Line) -> None:
        self._plane, self._line = plane, line
        window, u = plane.window, unit(line.vector)
        reach = 0.33 * min(window.width, window.height)
        wanted = ruler_points(logit([0.1, 0.9]), *line) @ u - window.at() @ u
        along = np.clip(wanted, [-reach, -reach / 2], [reach / 2, reach])[[0, 1, 1]]
        across = np.array([0.75, 0.75, -0.25]) * reach * (1 if u[0] >= 0 else -1)
        self._path = window.at() + np.outer(along, u) + np.outer(across, perpendicular(u))
        self._reading = Formula(plane.stage, "{p:.2}", size=LARGE, tag="probe output", p=[0, 1])

    def show(self, crossed: float, followed: float, opacity: float) -> None:
        plane, ink = self._plane, self._plane.stage.theme.ink
        start, corner, end = self._path
        turn = mix(start, corner, crossed)
        place = turn + (end - corner) * followed
        with plane.stage.faded(opacity):
            plane.lines([start, turn, place], ink, MEDIUM, DASH, layer=Layer.POINT + 1)
            plane.stage.draw(
                Dots(plane.to_stage([place]), ink, 0.1, "diamond", layer=Layer.ARROW, tag="probe")
            )
            output = float(sigmoid(scores(place, *self._line)))
            plane.callout(self._reading, place, self._line.vector, p=output)
