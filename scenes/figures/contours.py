"""The ramp's contours, which become a map when it is pressed flat, and a point among them."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from perceptron_core.activations import logit
from perceptron_core.geometry import unit
from perceptron_core.types import Array, Line, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Point
from perceptron_viz.drawing.marks import DASH, MEDIUM, THICK, THIN, Dots, Layer, Rank
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import BODY, LARGE, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.angle import show_right_angle
from perceptron_viz.parts.floor import Floor
from perceptron_viz.parts.focus import dim
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.ramp import ON_SKIN, Ramp
from perceptron_viz.parts.text import beside, show_number
from perceptron_viz.words.numbers import number, tick_label

_SHAPES = {"wide": (2.1, 0.27, 66), "square": (1.5, 0.45, 62), "tall": (1.1, 1.05, 52)}
"""The floor's aspect, the ramp's height, and the camera's tilt."""
_AZIMUTH = -16
_SPARE = 0.06
"""The share of the floor, along its near edge, that is kept clear for the arrow."""
_OVER = Layer.TEXT - 0.6


class ContourMap:
    """The data, the ramp and a contour for each level, as the line is scaled by `factors`."""

    def __init__(
        self, stage: Stage, data: Dataset, line: Line, levels: Sequence[float], factors: Array
    ) -> None:
        self._stage, self._levels, (v, b) = stage, floats(levels), line
        aspect, height, tilt = _SHAPES[stage.shape]
        self.floor = floor = Floor(stage, data, v, (b - logit(levels)).tolist(), -_SPARE, aspect)
        self.ramp = ramp = Ramp(floor, b, height)
        self.aside, patch = floor.camera(_AZIMUTH, tilt), floor.patch
        self.numbers = floor.at(patch[::2], ramp.front - 0.05 * patch.width)
        """What the ruler's numbers take."""
        self.names = floor.class_names(data, b)
        self._along, self._across = floor.axes @ floor.flat.markers.points.T
        self._size = LARGE if len(levels) <= 5 and stage.shape == "wide" else BODY
        self._scale = min(1.0, 0.95 * patch.right / factors.max() / floor.norm)
        note = "" if self._scale == 1 else ' \\ @"not-to-scale"'
        self._arrow_names = [
            Formula(stage, maths + note, stage.theme.vector, self._size, tag="factor", k=factors)
            for maths in ("@vector", "{k} thin @vector")
        ]

    def show_data(self, aside: float) -> None:
        floor, places = self.floor, self.ramp.on_surface(self._along, self._across)
        self.ramp.view.markers(floor.flat.markers, places, only=floor.rows, opacity=dim(aside))

    def show_arrow(self, factor: float) -> None:
        """It lies along the floor's near edge, where the ramp does not hide it."""
        view, floor, scaled = self.ramp.view, self.floor, clamp(20 * abs(factor - 1))
        across = self.ramp.front + 0.1 * floor.patch.height
        tail, tip = floor.at([0, self._scale * factor * floor.norm], across, 2e-4)
        view.arrow(tail, tip, self._stage.theme.vector, 1.25 * THICK, tag="map arrow")
        for name, shown in zip(self._arrow_names, (1 - 2 * scaled, 2 * scaled - 1), strict=True):
            view.callout(name, tip, (0.6, 1), gap=0.12, opacity=clamp(shown), k=factor)

    def show_levels(self, dropped: float, grown: float, flat: float) -> None:
        """A dot on the near edge for each level. It drops to the ruler, and draws a contour."""
        ramp, view, stage, patch = self.ramp, self.ramp.view, self._stage, self.floor.patch
        alongs = ramp.along(logit(self._levels))
        gaps = np.diff(alongs, prepend=-np.inf, append=np.inf) * view.scale
        rooms = np.minimum(gaps[:-1], gaps[1:])
        for level, along, room in zip(self._levels, alongs, rooms, strict=True):
            is_half, on_map = bool(level == 0.5), self._on_map(along)
            colour = stage.theme.boundary if is_half else stage.theme.output
            on_floor = clamp(min(along - patch.left, patch.right - along) * view.scale / 0.2)
            across = floats([ramp.front, mix(ramp.front, ramp.back, grown)])
            ends = ramp.on_surface(along, across if on_map is None else mix(across, on_map, flat))
            foot, shown = ends[0] * (1, 1, 1 - dropped), mix(on_floor, on_map is not None, flat)
            with stage.faded(shown * clamp(4 * dropped) * (1 - grown)):
                view.lines([ends[0], foot], colour, THIN, DASH, order=ON_SKIN, tag="stem")
                stage.draw(Dots(view.to_stage([ends[0], foot]), colour, 0.08, layer=_OVER))
                self._label(level, colour, view.to_stage(foot), (0, -1), dropped**8)
            width, tag = (THICK, "boundary") if is_half else (MEDIUM, "contour")
            with stage.faded(shown * clamp(20 * grown)):
                with view.handle("boundary" if is_half and view.is_flat else "", ends):
                    view.lines(ends, colour, width, order=ON_SKIN + 0.01 * (1 + is_half), tag=tag)
                # On a cliff the labels are stacked, so only those at its top can stand above it.
                sky = (0, 1) if level > 0.95 else (-1, 1 if level < 0.05 else 0.45)
                side = mix(unit(sky), self.floor.axes[1], flat)
                away = -int(level < 0.05) or 0.6 * (level > 0.95)
                end = view.to_stage(ends[1]) + np.array([away * (1 - flat) * clamp(0.9 - room), 0])
                self._label(level, colour, end, side, clamp(5 * grown - 4))

    def _on_map(self, along: float) -> Array | None:
        """A contour's ends across the vector, seen from above. One leaves room for its label."""
        plane, (forward, left) = self.floor.flat.plane, self.floor.axes
        whole = plane.window.chord(along * forward, left)
        inner = plane.framed.trimmed(*np.tile((1, 0.5), 2) / plane.scale).chord(
            along * forward, left
        )
        return floats([whole[0], inner[1]]) if whole and inner else None

    def _label(self, level: float, colour: Colour, end: Array, side: Point, shown: float) -> None:
        way, stage = unit(side), self._stage
        rank = Rank.LABEL - int(level == 0.5)
        style: dict[str, Any] = {"rank": rank, "clip": stage.frame, "tag": "contour label"}
        with stage.faded(shown):
            at, text = end + 0.17 * way, tick_label(level)
            show_number(stage, text, at, beside(way), colour, size=self._size, **style)


class MapProbe:
    """A point that moves across the contours, and then along one, where it stays."""

    def __init__(self, ramp: Ramp) -> None:
        self._ramp, patch = ramp, ramp.floor.patch
        first, last = ramp.along(logit([0.1, 0.9])).clip(*patch[::2]).tolist()
        high, low = mix(ramp.front, ramp.back, 0.72), mix(ramp.front, ramp.back, 0.36)
        self._path = floats([(first, high), (last, high), (last, low)])
        if window := ramp.stage.window:
            # The way moves to the window's middle, and shrinks until it is inside.
            way = (self._path - (self._path[0] + self._path[2]) / 2) @ ramp.floor.axes
            reach = np.abs(way / (window.width, window.height)).max()
            self._path = (window.at() + way / max(1, reach / 0.36)) @ ramp.floor.axes.T

    def show(self, crossed: float, followed: float, trail: float) -> None:
        """`trail` is the opacity of the way that it has come."""
        ramp, stage, (start, corner, end) = self._ramp, self._ramp.stage, self._path
        turn, ink = mix(start, corner, crossed), stage.theme.ink
        along, across = turn + followed * (end - corner)
        way = ramp.on_surface(*np.transpose([start, turn, (along, across)]))
        *left, at = ramp.view.to_stage(way)
        for radius, colour, tag in ((0.21, stage.theme.background, ""), (0.16, ink, "probe")):
            stage.draw(Dots(at[None], colour, radius, "diamond", layer=_OVER + 0.1, tag=tag))
        self._show_output(along, at, (1, 0.8 * (1 - followed)), "probe output")
        with stage.faded(trail):
            ramp.view.lines(way, ink, MEDIUM, DASH, order=ON_SKIN + 0.04, tag="trail")
            sides = -ramp.floor.at([1, 0], [0, 1])
            show_right_angle(ramp.view, way[1], *sides, size=0.3, opacity=clamp(4 * followed))
            # The places that it has left keep their numbers, to compare.
            stops = zip(left, (start, corner), (-1, 1), (crossed, followed), strict=True)
            for place, own, side, gone in stops:
                with stage.faded(clamp(4 * gone - 2)):
                    stage.draw(Dots(place[None], ink, 0.08, layer=_OVER))
                    self._show_output(own[0], place, (side, 0), "past output")

    def _show_output(self, along: float, at: Array, side: Point, tag: str) -> None:
        stage, text = self._ramp.stage, number(float(self._ramp.outputs(along)), 2)
        place, anchor, size = at + 0.3 * unit(side), beside(unit(side)), 1.2 * LARGE
        rank, clip = Rank.LABEL - 2, stage.frame
        show_number(stage, text, place, anchor, size=size, rank=rank, clip=clip, tag=tag)
