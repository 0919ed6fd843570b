"""What a node diagram is made of: nodes, wires and their numbers, all placed on the stage."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from perceptron_core.geometry import direction
from perceptron_core.types import Array
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import HAIR, THIN, Dots, Layer, Lines, Polygons, Rank
from perceptron_viz.drawing.motion import clamp, ease, mix
from perceptron_viz.drawing.stage import SMALL, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.text import number_width, show_number

ARRIVAL = 0.8
"""The share of a flow's progress that a pulse takes. The node lights up in the rest."""
STRUT = "#box(height: 1em, baseline: 0.25em)"
"""Maths of no width that gives short formulas one height, and so one baseline."""
_PULSE = 0.07
_GRAPH_SCORES = np.concatenate([np.linspace(-5, -1e-9, 10), np.linspace(0, 5, 10)])
_HALF_CIRCLE = direction(np.linspace(-np.pi / 2, np.pi / 2, 7))


class Entry(NamedTuple):
    """A written number in its place."""

    text: str
    at: Array
    colour: Colour
    tag: str
    size: float = SMALL

    def show(self, stage: Stage, opacity: float = 1.0, *, halo: bool = False) -> None:
        """A number on the move takes a `halo`, and passes over other text."""
        if opacity > 0:
            show_number(
                stage,
                self.text,
                self.at,
                colour=self.colour,
                size=self.size,
                opacity=opacity,
                rank=Rank.FLYING if halo else Rank.LABEL,
                halo=halo,
                clip=stage.frame,
                tag=self.tag,
            )

    def fly(self, stage: Stage, start: Array, progress: float) -> None:
        """Show it on its way from `start`, where it fades in, to its place."""
        self._replace(at=mix(start, self.at, ease(progress))).show(
            stage, clamp(6 * progress), halo=progress < 1
        )


def show_node(stage: Stage, at: Array, radius: float, colour: Colour, fill: float) -> None:
    place = at[None]
    stage.draw(
        Dots(place, colour, round(radius - THIN, 3), opacity=fill, layer=Layer.TINT),
        Dots(place, colour, radius, hollow=1.3 * THIN, layer=Layer.TINT + 1, tag="node"),
    )


def show_plate(stage: Stage, entry: Entry, opacity: float) -> None:
    """A rounded plate for a number on a wire, which would otherwise pass for a minus sign."""
    reach = np.array(
        [max(0.4 * entry.size, number_width(stage, entry.text, entry.size) / 2 - 0.07), 0]
    )
    cap = _HALF_CIRCLE * 0.6 * stage.text_size(entry.size) + reach
    outline = entry.at + np.vstack([cap, -cap, cap[:1]])
    stage.draw(
        Polygons(outline, stage.theme.background, opacity=opacity, layer=Layer.POINT + 1),
        Lines(outline, entry.colour, HAIR, opacity=0.45 * opacity, layer=Layer.POINT + 1),
    )


def between(start: Array, end: Array, radius: float) -> Array:
    """The (2, 2) ends of a wire from the rim of one node to the rim of another."""
    rim = (end - start) * radius / np.hypot(*(end - start))
    return np.array([start + rim, end - rim])


def show_wire(stage: Stage, ends: Array, colour: Colour, width: float, flow: float) -> None:
    """A dim wire that a pulse lights up as `flow` runs from 0 to 1."""
    share = ease(flow / ARRIVAL)
    front = mix(ends[0], ends[1], share)
    stage.draw(Lines(ends, colour, width, opacity=0.6, layer=Layer.TINT + 2, tag="wire"))
    if share > 0:
        lit = np.array([ends[0], front])
        pulse = clamp(12 * min(share, 1 - share))
        stage.draw(
            Lines(lit, colour, width, opacity=0.7, layer=Layer.GUIDE),
            Dots(front[None], stage.theme.ink, _PULSE, opacity=pulse, tag="pulse"),
        )


def show_graph(
    stage: Stage, box: Box, g: Callable[[Array], Array], score: float, marked: float
) -> None:
    """A little graph of g, with a dot, at the opacity `marked`, where the score falls on it."""
    theme, layer = stage.theme, Layer.POINT + 1
    along = np.append(_GRAPH_SCORES, min(5, max(-5, score)))
    up = g(along)
    graph = np.column_stack([along / 10, (up - up.min()) / np.ptp(up) - 0.5])
    curve, frame = box.at() + graph * box.width * (0.8, 0.6), box.corners
    stage.draw(
        Polygons(frame, theme.background, layer=layer),
        Lines(frame[[0, 1, 2, 3, 0, 1]], theme.quiet(0.5), HAIR, layer=layer),
        Lines(curve[:-1], theme.output, 1.3 * THIN, layer=layer),
        Dots(curve[-1:], theme.ink, 0.045, opacity=marked, layer=layer),
    )
