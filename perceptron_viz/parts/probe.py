"""One point that is followed through a scene, and the numbers that are read off for it."""

import numpy as np

from perceptron_core.geometry import feet, perpendicular, scores, unit
from perceptron_core.types import Array
from perceptron_viz.drawing.marks import DASH, THIN, Dots, Handle, Layer, Rank
from perceptron_viz.drawing.motion import clamp, ease, mix
from perceptron_viz.drawing.stage import BODY, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.canvas import Canvas
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.text import beside, show_number

_RING, _DOT = 0.22, 0.065


def tour_from(start: Array, X: Array, vector: Array) -> Array:
    """(3, 2): `start`, a far point on its own side along the vector, and one on the other side."""
    values = scores(X, vector)
    order = np.argsort(values if scores(start, vector) < np.median(values) else -values)
    count = -(-len(X) // 3)
    stops = [start]
    for group in (X[order[:count]], X[order[-count:]]):
        stops.append(group[np.linalg.norm(group - stops[-1], axis=1).argmax()])
    return np.array(stops)


def along_stops(stops: Array, progress: float, rest: float = 0.4) -> Array:
    """A point that glides through (k, 2) stops as `progress` runs evenly, and rests at each."""
    legs = len(stops) - 1
    leg = min(int(progress * legs), legs - 1)
    point: Array = mix(stops[leg], stops[leg + 1], ease((progress * legs - leg) / (1 - rest)))
    return point


def far_side(plane: Plane, x: Array, vector: Array) -> Array:
    """Where a number by the foot of x is clear of the drop. It swings over as x crosses."""
    along = unit(vector)
    left = perpendicular(along)
    side: Array = 0.4 * along - np.tanh(3 * plane.scale * (x @ left)) * left
    return side


def show_ring(stage: Stage, space: Canvas, x: Array, opacity: float = 1.0) -> None:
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

    def drop(
        self, x: Array, vector: Array, progress: float = 1.0, colour: Colour | None = None
    ) -> None:
        """The drop from x to the vector's ruler, with a dot at its end."""
        end = mix(x, feet(x, vector), progress)
        shown = clamp(8 * progress)
        self.plane.lines([x, end], colour or self.theme.ink, THIN, DASH, opacity=shown, tag="drop")
        self.dot(end, colour or self.theme.ruler, shown)

    def number(
        self,
        text: str,
        at: Array,
        side: Array,
        colour: Colour,
        opacity: float,
        tag: str,
        size: float = 0.9 * BODY,
    ) -> None:
        """A number beside a point of the plane, towards the direction `side`."""
        outward = unit(side)
        show_number(
            self.plane.stage,
            text,
            self.plane.to_stage(at) + 0.16 * outward,
            beside(outward),
            colour,
            size=size,
            opacity=opacity,
            rank=Rank.LABEL - 1,
            clip=self.plane.stage.frame,
            tag=tag,
        )
