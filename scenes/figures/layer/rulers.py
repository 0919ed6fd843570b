"""A layer's geometry: a vector, a ruler and a line for each neuron, all reading the same point."""

from collections.abc import Sequence

import numpy as np

from perceptron_core.geometry import feet, perpendicular, rotate, ruler_points, unit
from perceptron_core.network import Layer
from perceptron_core.types import Array
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box, where_positive
from perceptron_viz.drawing.cached_marks import cached_marks
from perceptron_viz.drawing.marks import DASH, MEDIUM, THICK, THIN, Dots, Rank
from perceptron_viz.drawing.marks import Layer as Depth
from perceptron_viz.drawing.motion import clamp, ease, mix
from perceptron_viz.drawing.stage import BODY, LARGE, Stage
from perceptron_viz.drawing.theme import blend
from perceptron_viz.parts.arrow import Arrow, arrow_scale
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.diagram.steps import neuron_colours
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane, near_rows
from perceptron_viz.parts.probe import Probe, show_ring
from perceptron_viz.parts.ruler import Ruler
from perceptron_viz.parts.scale import Tick
from perceptron_viz.words.numbers import round_steps

_READING, _LAMP = 0.52, 0.15


def point_to_read(data: Dataset, layer: Layer) -> Array:
    """A point that the first neuron scores highly, and that is off its ruler. It is no outlier."""
    X, along = data.X[near_rows(data)], unit(layer.vectors[0])
    off = np.minimum(np.abs(X @ perpendicular(along)), 0.2 * np.abs(X @ along))
    point: Array = X[np.argmax(X @ along + 2 * off)]
    return point


def tour(x: Array, layer: Layer) -> Array:
    """(k, 2) stops: x, and then a place with round coordinates past each other neuron's line."""
    stops = [x]
    for vector, bias in zip(layer.vectors[1:], layer.biases[1:], strict=True):
        reach = max(float(np.hypot(*x)), -2 * bias / float(np.hypot(*vector))) or 1.0
        step = round_steps(reach / 5)[0]
        stops.append(step * np.round(reach * rotate(unit(vector), -0.2) / step))
    return np.array(stops)


def vector_name(stage: Stage, row: int) -> str:
    """As maths that takes the neuron's colour. A subscript would name an entry."""
    return f"{stage.words.notation.italics['vector']}^(({row + 1}))"


class Rulers:
    """The point rests at the (m, 2) `stops`."""

    def __init__(self, stage: Stage, data: Dataset, layer: Layer, stops: Array) -> None:
        self.stage, self.layer = stage, layer
        scale = arrow_scale(np.vstack([stops, -stops]), layer.vectors)
        self.tips = scale * layer.vectors
        self._zeros = np.array([ruler_points(0, v, b) for v, b in zip(*layer, strict=True)])
        self.subject = np.vstack([(0, 0), stops, self.tips, self._zeros, *self._bars(stops[0])])
        foot = feet(stops[0], layer.vectors[0])
        self.first = np.array([(0, 0), stops[0], self.tips[0], self._zeros[0], foot])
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
            faint = blend(stage.theme.background, colour, 0.85)
            self._rulers.append(
                Ruler(plane, vector, colour=faint, room=1.2, size=BODY, tag=f"ruler {k}")
            )
            self._entries.append(Formula(stage, "({v})", colour, LARGE, tag="entries", v=[vector]))

    def _bars(self, x: Array) -> Array:
        """(k, 2, 2): the shortest way from each neuron's line to x."""
        pairs = zip(self.layer.vectors, self._zeros, strict=True)
        return np.array([(zero + x - feet(x, vector), x) for vector, zero in pairs])

    def show_point(self, x: Array) -> None:
        self.plane.show()
        show_ring(self.stage, self.plane, x)
        self.probe.dot(x, self.stage.theme.ink, tag="point")
        self.plane.callout(
            self._name, x, np.tanh(x * self.plane.scale + 0.01) * (1, 0.15), gap=0.32
        )

    def show_lamps(self, stops: Array, outputs: Array, opacities: Array) -> None:
        """By each of the (m, 2) stops, its (m, k) outputs as a row of lamps."""
        stage, count = self.stage, len(self.colours)
        across = 2.5 * _LAMP * (np.arange(count) - (count - 1) / 2)
        for stop, own, opacity in zip(stops, outputs.clip(0, 1), opacities, strict=True):
            x, y = np.add(self.plane.to_stage(stop), (0, 0.58 if stop[1] >= 0 else -0.58))
            with stage.faded(opacity):
                for offset, output, colour in zip(across, own, self.colours, strict=True):
                    at, fill = (
                        np.array([(x + offset, y)]),
                        blend(stage.theme.background, colour, output),
                    )
                    stage.draw(
                        Dots(at, fill, _LAMP, clip=self.plane.box, tag="lamp"),
                        Dots(at, colour, _LAMP, hollow=THIN, clip=self.plane.box),
                    )

    def show_neurons(
        self, x: Array, scores: Sequence[str], built: Array, lit: Array, focus: Array, read: Array
    ) -> None:
        """As `built` runs evenly to 1, a ruler and its line grow, and x drops to its score.

        By 2 the ruler has gone, and the stretch of it between the line and x has slid over to x.
        `lit` is the strength of a neuron's tint, `focus` its opacity, and `read` its score's.
        """
        plane, bars = self.plane, self._bars(x)
        for row, (vector, colour) in enumerate(zip(self.layer.vectors, self.colours, strict=True)):
            own, values = built[row], self.layer.scores(plane.window.corners)[:, row]
            slid, shown = ease(own - 1), ease(8 * own - 7)
            bar = mix(np.array([self._zeros[row], feet(x, vector)]), bars[row], slid)
            with self.stage.faded(focus[row]):
                self._show_ruler(row, clamp(1.5 * own), 1 - slid, (plane.window, plane.box))
                tint = ease(4 * own - 2) * mix(0.06, 0.16, clamp(lit[row]))
                plane.fill(
                    where_positive(plane.window.corners, values), colour, tint, f"side {row + 1}"
                )
                with self.stage.faded(1 - slid):
                    self.probe.drop(x, vector, ease(3 * own - 1.9), colour)
                look = (THICK, ()) if self.layer.scores(x)[row] >= 0 else (THIN, DASH)
                plane.lines(bar, colour, *look, opacity=shown, layer=Depth.LINE + 2, tag="bar")
                self._show_reading(row, scores[row], bar, slid, shown * read[row])

    def _show_reading(self, row: int, text: str, bar: Array, slid: float, opacity: float) -> None:
        """Beside its bar. The long bars of negative scores have theirs away from the arrows."""
        along, scale = unit(self.layer.vectors[row]), self.plane.scale
        left, negative = perpendicular(along), ease(scale * (bar[0] - bar[1]) @ along)
        lean = mix(1, np.tanh(3 * scale * (left @ bar[1])), slid * negative)
        at, side = bar.mean(axis=0), lean * left + 0.1 * along
        self.probe.number(text, at, side, self.colours[row], opacity, "reading", _READING)

    def show_entries(self, opacities: Array) -> Array:
        """Each vector's entries, in place of its name. Returns their (k, 2, 2) stage places."""
        places, box = [], self.plane.box.inset(0.08)
        for text, tip, opacity in zip(self._entries, self.tips, opacities, strict=True):
            left = perpendicular(unit(tip))
            at, anchor = text.placed_near(self.plane.to_stage(0.85 * tip), left, 0.2, box)
            text.show(at, anchor, opacity=opacity, rank=Rank.LABEL - 2)
            middle = Box.sized(text.width, text.height, at, anchor).at()
            places.append(middle + np.outer([-1, 1], (text.width / 4, 0)))
        return np.array(places)

    @cached_marks
    def _show_ruler(self, row: int, built: float, kept: float, view: tuple[Box, Box]) -> None:
        """With the arrow and the line, which stay. `view` only keeps two views' marks apart."""
        vector, bias = self.layer.vectors[row], float(self.layer.biases[row])
        ruler, colour, ticks = self._rulers[row], self.colours[row], ease(3 * built - 1.5)
        self._arrows[row].show(vector * ease(3 * built), gap=0.2)
        with self.stage.faded(kept):
            ruler.show(vector, bias, reach=ease(2 * built - 0.4), ticks=ticks)
            ruler.mark(
                vector, bias, [Tick(0, "0", ticks)], colour=colour, rank=Rank.LABEL, tag="zero"
            )
        line = Boundary(self.plane, colour, 0.8 * MEDIUM, tag=f"line {row + 1}")
        line.show(vector, bias, reach=ease(3 * built - 2), tint=0)
