"""A layer's geometry: a vector and a ruler for each neuron, all reading the same point."""

from collections.abc import Sequence

import numpy as np

from perceptron_core.geometry import feet, perpendicular, rotate, unit
from perceptron_core.network import Layer
from perceptron_core.types import Array
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.marks import Rank
from perceptron_viz.drawing.motion import clamp, ease
from perceptron_viz.drawing.stage import LARGE, Stage
from perceptron_viz.drawing.theme import blend
from perceptron_viz.parts.arrow import Arrow, arrow_scale
from perceptron_viz.parts.diagram.steps import neuron_colours
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane, near_rows
from perceptron_viz.parts.probe import Probe, far_side, show_ring
from perceptron_viz.parts.ruler import Ruler

_READING = 0.52


def point_off_rulers(data: Dataset, layer: Layer) -> Array:
    """The point farthest from all the rulers, with its feet off the origin. It is no outlier."""
    X = data.X[near_rows(data)]
    along = np.array([unit(vector) for vector in layer.vectors])
    room = np.abs(X @ np.vstack([along, perpendicular(along)]).T)
    point: Array = X[np.argmax(room.min(axis=1) + 0.1 * room.mean(axis=1))]
    return point


def round_trip(x: Array) -> Array:
    """(4, 2) stops, from x and back. They keep away from the origin, where the rulers cross."""
    away = x if x.any() else np.array([1.0, 0.0])
    return np.array([x, rotate(away, 0.2), 0.62 * rotate(away, 0.05), x])


def vector_name(stage: Stage, row: int) -> str:
    """As maths that takes the neuron's colour, where `@vector` would bring its own."""
    return f"{stage.words.notation.italics['vector']}_{row + 1}"


class Rulers:
    """The point rests at the (m, 2) `stops`."""

    def __init__(self, stage: Stage, data: Dataset, layer: Layer, stops: Array) -> None:
        self.stage, self.layer = stage, layer
        scale = arrow_scale(np.vstack([stops, -stops]), layer.vectors)
        reached = [feet(stops, vector) for vector in layer.vectors]
        self.tips = scale * layer.vectors
        self.subject = np.vstack([(0, 0), stops, self.tips, *reached])
        self.first = np.array([(0, 0), stops[0], self.tips[0], reached[0][0]])
        """What the first neuron needs in view."""
        self.plane = plane = Plane(stage, stage.area, stops, self.subject, numbered=False)
        self.markers = Markers(stage, plane, data.without_classes())
        self.probe = Probe(plane)
        self._name = Formula(stage, "@input", size=LARGE, tag="point name")
        self.colours = neuron_colours(stage.theme)[: len(layer.vectors)]
        self._arrows, self._rulers, self._entries = [], [], []
        for row, (vector, colour) in enumerate(zip(layer.vectors, self.colours, strict=True)):
            name, k = vector_name(stage, row), row + 1
            arrow = Arrow(plane, name, colour, scale=scale, tag=f"arrow {k}", handle=f"vector {k}")
            if scale == 1:
                arrow.name = Formula(stage, name, colour, 1.15 * LARGE, tag=f"arrow {k} name")
            self._arrows.append(arrow)
            faint = blend(stage.theme.background, colour, 0.7)
            self._rulers.append(
                Ruler(plane, vector, colour=faint, room=1.2, hub=0.6, tag=f"ruler {k}")
            )
            self._entries.append(Formula(stage, "({v})", colour, LARGE, tag="entries", v=[vector]))

    def show(
        self, x: Array, scores: Sequence[str], built: Array, focus: Array, numbers: Array
    ) -> None:
        """As `built` runs evenly, an arrow and its ruler grow, and the point drops to its score.

        `focus` is each neuron's opacity, and `numbers` a further one for those along its ruler.
        """
        plane, probe = self.plane, self.probe
        plane.show()
        show_ring(self.stage, plane, x)
        probe.dot(x, self.stage.theme.ink, tag="point")
        plane.callout(self._name, x, (0.7, 0.7), gap=0.3)
        for row, (vector, colour) in enumerate(zip(self.layer.vectors, self.colours, strict=True)):
            side, shown = far_side(plane, x, vector), ease(8 * built[row] - 7)
            with self.stage.faded(focus[row]):
                grown, view = clamp(1.8 * built[row]), (plane.window, plane.box)
                self._show_ruler(row, grown, numbers[row], view)
                probe.drop(x, vector, ease(3 * built[row] - 1.7), colour)
                probe.number(scores[row], feet(x, vector), side, colour, shown, "reading", _READING)

    def show_entries(self, opacities: Array) -> Array:
        """Each vector's entries, on its arrow's right. Returns their (k, 2, 2) stage places."""
        places, box = [], self.plane.box.inset(0.08)
        for text, tip, opacity in zip(self._entries, self.tips, opacities, strict=True):
            right = -perpendicular(unit(tip))
            at, anchor = text.placed_near(self.plane.to_stage(tip), right, 0.22, box)
            text.show(at, anchor, opacity=opacity, rank=Rank.LABEL - 2)
            middle = Box.sized(text.width, text.height, at, anchor).at()
            places.append(middle + np.outer([-1, 1], (text.width / 4, 0)))
        return np.array(places)

    @cached_marks
    def _show_ruler(self, row: int, built: float, numbers: float, view: tuple[Box, Box]) -> None:
        """`view` only keeps the marks of one view from being used in another."""
        vector, bias, ruler = self.layer.vectors[row], self.layer.biases[row], self._rulers[row]
        self._arrows[row].show(vector * ease(2 * built), gap=0.24)
        ruler.show(
            vector,
            float(bias),
            reach=ease(1.5 * built - 0.3),
            ticks=ease(3 * built - 2),
            numbers=numbers,
        )
