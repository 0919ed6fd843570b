"""One point that is followed through a scene, and the numbers that are read off for it."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.geometry import feet, perpendicular, ruler_points, scores, unit
from perceptron_core.types import Array, Line
from perceptron_viz.drawing.marks import DASH, MEDIUM, THIN, Dots, Handle, Layer, Rank
from perceptron_viz.drawing.motion import clamp, ease, mix
from perceptron_viz.drawing.stage import BODY, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.plane import Plane, Space
from perceptron_viz.parts.text import beside, show_number

_RING, _DOT, _ASIDE = 0.22, 0.065, 0.14
_GRAPH_HEIGHT = 1.25


def along_stops(stops: Array, progress: float, rest: float = 0.4) -> Array:
    """A point that glides through (k, 2) stops as `progress` runs evenly, and rests at each."""
    legs = len(stops) - 1
    leg = min(int(progress * legs), legs - 1)
    point: Array = mix(stops[leg], stops[leg + 1], ease((progress * legs - leg) / (1 - rest)))
    return point


def _side_of(x: Array, vector: Array) -> Array:
    """The unit vector that points from the vector's ruler towards x."""
    left = perpendicular(unit(vector))
    return left if x @ left >= 0 else -left


def far_side(plane: Plane, x: Array, vector: Array) -> Array:
    """Where a number by the foot of x is clear of the drop. It swings over as x crosses."""
    along = unit(vector)
    left = perpendicular(along)
    side: Array = 0.4 * along - np.tanh(3 * plane.scale * (x @ left)) * left
    return side


def show_ring(stage: Stage, space: Space, x: Array, opacity: float = 1.0) -> None:
    """The point itself. Its centre lies under the data's markers, and shows only between them."""
    place, ink = space.to_stage([x]), stage.theme.ink
    centre = Dots(place, ink, 0.05, layer=Layer.POINT - 1)
    ring = Dots(place, ink, _RING, hollow=1.4 * THIN, layer=Layer.ARROW + 1, tag="probe")
    ring.handle = Handle("point", (tuple(place[0].tolist()),))
    for mark in (centre, ring):
        mark.opacity, mark.clip = opacity, space.box
        stage.draw(mark)


class Probe:
    def __init__(self, plane: Plane) -> None:
        self.plane = plane
        self.theme = plane.stage.theme

    def dot(self, at: Array, colour: Colour, opacity: float = 1.0, tag: str = "foot") -> None:
        place = self.plane.to_stage([at])
        mark = Dots(place, colour, _DOT, opacity=opacity, layer=Layer.ARROW + 1, tag=tag)
        mark.clip = self.plane.box
        self.plane.stage.draw(mark)

    def drop(self, x: Array, vector: Array, progress: float = 1.0) -> None:
        """The drop from x to the vector's ruler, with a dot at its end."""
        end = mix(x, feet(x, vector), progress)
        shown = clamp(8 * progress)
        self.plane.lines([x, end], self.theme.ink, THIN, DASH, opacity=shown, tag="drop")
        self.dot(end, self.theme.ruler, shown)

    def number(
        self, text: str, at: Array, side: Array, colour: Colour, opacity: float, tag: str
    ) -> None:
        """A number beside a point of the plane, towards the direction `side`."""
        outward = unit(side)
        show_number(
            *(self.plane.stage, text, self.plane.to_stage(at) + 0.16 * outward),
            *(beside(outward), colour),
            size=0.9 * BODY,
            opacity=opacity,
            rank=Rank.LABEL - 1,
            clip=self.plane.stage.frame,
            tag=tag,
        )

    def products(self, x: Array, vector: Array, progress: float) -> None:
        """The two legs from the origin to x fall onto the ruler, where each spans its product."""
        corners = np.array([(0, 0), (x[0], 0), x])
        fallen = mix(corners, feet(corners, vector), progress)
        plane, colour = self.plane, self.theme.best
        plane.lines(corners, colour, THIN, opacity=0.5, layer=Layer.GUIDE, tag="legs")
        plane.lines(np.stack([corners, fallen], 1)[1:], colour, THIN, DASH, opacity=0.5)
        # They land just beside the ruler, on the point's side, so that the arrow hides neither.
        aside = _ASIDE * progress * _side_of(x, vector)
        for tail, tip in plane.to_stage(fallen)[[[0, 1], [1, 2]]] + aside:
            show_arrow(
                *(plane.stage, tail, tip, colour, MEDIUM),
                layer=Layer.ARROW - 1,
                clip=plane.box,
                tag="shadow",
            )


class StandingGraph:
    """The graph of an activation, which stands on the ruler of `line`, across it from x."""

    def __init__(self, plane: Plane, line: Line, g: Callable[[ArrayLike], Array], x: Array) -> None:
        self.plane, self.line, self.g = plane, line, g
        reached = scores(plane.window.corners, *line)
        near_zero = np.append(np.linspace(-6, 6, 49), -1e-12)
        readings = np.append(np.linspace(reached.min(), reached.max(), 12), near_zero)
        self._readings = np.unique(np.clip(readings, reached.min(), reached.max()))
        tallest = max(1.0, float(np.abs(g(self._readings)).max()))
        height = min(_GRAPH_HEIGHT, plane.box.height / 4.5)
        self.up = -_side_of(x, line.vector) * height / plane.scale / tallest
        """The step in the plane that stands for an output of 1."""
        along, down = unit(line.vector), -unit(self.up)
        self.aside = 1.2 * down - np.copysign(1, along[1] * down[1]) * along
        """Where a number by the foot is clear of the graph, and of a drop from the side of x."""

    def at(self, readings: ArrayLike, height: float = 1.0) -> Array:
        """The graph's points over these readings, when it has risen to `height` of its own."""
        rise = np.multiply.outer(self.g(readings), self.up)
        return ruler_points(readings, *self.line) + height * rise

    def show(self, height: float) -> None:
        colour, curve = self.plane.stage.theme.output, self.at(self._readings, height)
        self.plane.lines(curve, colour, MEDIUM, opacity=clamp(4 * height), tag="graph")
