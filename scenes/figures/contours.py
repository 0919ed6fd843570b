"""The ramp's contours, and the map that they make when it is pressed flat under its own graph."""

from collections.abc import Sequence

import numpy as np
import scipy

from perceptron_core.activations import logit
from perceptron_core.geometry import perpendicular, unit
from perceptron_core.types import Array, Line, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THICK, THIN, Dots, Layer, Lines, Rank
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import BODY, LARGE, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.floor import Floor
from perceptron_viz.parts.focus import dim
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.ramp import ON_SKIN, Ramp
from perceptron_viz.parts.text import number_width, show_number
from perceptron_viz.words.numbers import number, tick_label

_SHAPES = {
    "wide": (3.15, 0.18, 1.9, 64),
    "square": (1.7, 0.3, 1.5, 62),
    "tall": (1.1, 0.6, 1.8, 48),
}
"""The floor's aspect, the graph's height, and the rise and tilt of the view from the side."""
_AZIMUTH = -14
_SPARE = 0.1
"""The share of the floor, along its near edge, that is kept clear for the arrow."""
_LEADER = 0.5
"""From a contour's end to the middle of its label, on the stage."""
_OVER = Layer.TEXT - 0.6


class ContourMap:
    """The data, the ramp and a contour for each level, as the line is scaled by `factors`."""

    def __init__(
        self, stage: Stage, data: Dataset, line: Line, levels: Sequence[float], factors: Array
    ) -> None:
        self._stage, self._levels, (v, b) = stage, floats(levels), line
        aspect, height, rise, tilt = _SHAPES[stage.shape]
        self.floor = floor = Floor(stage, data, v, (b - logit(levels)).tolist(), -_SPARE, aspect)
        name = stage.words.say("output-axis" if data.classes else "output-axis-without-classes")
        self.ramp = ramp = Ramp(floor, b, height, name)
        self.aside = floor.camera(_AZIMUTH, tilt)._replace(rise=rise)
        self.above = self.aside._replace(
            azimuth=self.aside.azimuth - np.radians(_AZIMUTH), tilt=0, rise=1
        )
        patch = floor.patch
        below = (0.04 if stage.shape == "wide" else 0.1) * patch.width
        self.labels = floor.at([patch.left, patch.right + 0.07 * patch.width], ramp.front - below)
        """What the row of labels takes."""
        self.names = floor.class_names(data, b)
        self._along, self._across = floor.axes @ floor.flat.markers.points.T
        self._resting = ramp.along(logit(levels)), ramp.profile()
        self._size = LARGE if len(levels) <= 5 and stage.shape != "square" else BODY
        self._widths = floats([number_width(stage, tick_label(p), self._size) for p in levels])

        start = np.clip(ramp.along(0), patch.left, mix(patch.left, patch.right, 0.7))
        self._tail = floor.at(start, ramp.front + 0.07 * patch.height, 2e-4)
        # The map has no scale of lengths, so the arrow takes the room that there is.
        share = 0.84 if stage.shape == "wide" else 0.64
        self._scale = share * (patch.right - start) / factors.max() / floor.norm
        self._arrow_names = [
            Formula(stage, maths, stage.theme.vector, LARGE, tag="factor", k=factors)
            for maths in ("@vector", "{k} thin @vector")
        ]

    def _colour(self, level: float) -> Colour:
        return self._stage.theme.boundary if level == 0.5 else self._stage.theme.output

    def _marks(self) -> tuple[Array, Array]:
        """The levels whose contours are on the floor, and how far along the vector they lie."""
        along, patch = self.ramp.along(logit(self._levels)), self.floor.patch
        seen = (along >= patch.left) & (along <= patch.right)
        return self._levels[seen], along[seen]

    def show_data(self, size: float, aside: float) -> None:
        floor, places = self.floor, self.ramp.on_surface(self._along, self._across)
        self.ramp.view.markers(
            floor.flat.markers, places, only=floor.rows, size=size, opacity=dim(0.75 * aside)
        )

    def show_arrow(self, factor: float) -> None:
        """It points from the boundary, along the near edge, where no data is."""
        view, scaled = self.ramp.view, clamp(20 * abs(factor - 1))
        tip = self._tail + np.append(self._scale * factor * self.floor.vector, 0)
        view.arrow(self._tail, tip, self._stage.theme.vector, 1.25 * THICK, tag="map arrow")
        for name, shown in zip(self._arrow_names, (1 - 2 * scaled, 2 * scaled - 1), strict=True):
            view.callout(name, tip, (1, 0.3), gap=0.1, opacity=clamp(shown), k=factor)

    def show_levels(self, dropped: float, grown: float) -> None:
        """A dot on the near edge for each level. It drops to the ruler, and draws a contour."""
        ramp, view = self.ramp, self.ramp.view
        for level, along in zip(*self._marks(), strict=True):
            colour, is_half = self._colour(level), bool(level == 0.5)
            ends = ramp.on_surface(along, [ramp.front, mix(ramp.front, ramp.back, grown)])
            with self._stage.faded(clamp(4 * dropped)):
                stem = [ends[0], ends[0] * (1, 1, 1 - dropped)]
                view.lines(stem, colour, THIN, DASH, order=ON_SKIN, tag="stem")
                self._stage.draw(Dots(view.to_stage(ends[:1]), colour, 0.08, layer=_OVER))
            width, tag = (THICK, "boundary") if is_half else (MEDIUM, "contour")
            order = ON_SKIN + 0.01 * (1 + is_half)
            view.lines(ends, colour, width, opacity=clamp(20 * grown), order=order, tag=tag)

    def show_graph(self) -> None:
        """Each contour goes on up the wall, and meets the curve at its own level."""
        ramp, view = self.ramp, self.ramp.view
        for level, along in zip(*self._marks(), strict=True):
            ends, colour = ramp.on_wall(along, [0, level]), self._colour(level)
            view.lines(ends, colour, THIN, opacity=0.7, order=ON_SKIN)
            self._stage.draw(Dots(view.to_stage(ends[1:]), colour, 0.08, layer=_OVER, tag="levels"))

    def show_ghost(self) -> None:
        """The curve and the contours as they were before the line was scaled."""
        ramp, (along, profile), ink = self.ramp, self._resting, self._stage.theme.muted
        along = along[(along >= self.floor.patch.left) & (along <= self.floor.patch.right)]
        ramp.view.lines(ramp.on_wall(*profile), ink, THIN, DASH, tag="ghost curve")
        lines = ramp.on_surface(along[:, None], [ramp.front, ramp.back])
        ramp.view.lines(lines, ink, HAIR, DASH, order=ON_SKIN, tag="ghost contours")

    def show_labels(self) -> None:
        """Under the ruler, at each contour's end. Crowded labels fan out."""
        stage, view, (levels, along) = self._stage, self.ramp.view, self._marks()
        if not len(levels):
            return
        starts = view.to_stage(self.floor.at(along, self.ramp.front))
        way = unit(np.diff(view.to_stage(self.labels), axis=0)[0])
        pitches = (self._widths[np.isin(self._levels, levels)] + 0.22) / max(way[0], 0.5)
        packed = np.cumsum(pitches) - pitches / 2
        fanned = scipy.optimize.isotonic_regression(starts @ way - packed).x + packed
        places = starts + np.outer(fanned - starts @ way, way) - _LEADER * perpendicular(way)
        # The row steps in from an edge of the frame.
        places[:, 0] += max(0, stage.frame.left + pitches[0] / 2 - places[0, 0])
        places[:, 0] -= max(0, places[-1, 0] + pitches[-1] / 2 - stage.frame.right)
        for level, start, at in zip(levels, starts, places, strict=True):
            leader = np.array([start, at + np.array([0, 0.22])])
            stage.draw(Lines(leader, stage.theme.muted, HAIR, layer=_OVER, tag="leader"))
            text, colour, tag = tick_label(level), self._colour(level), "contour label"
            rank, size, clip = Rank.LABEL, self._size, stage.frame
            show_number(stage, text, at, colour=colour, size=size, rank=rank, clip=clip, tag=tag)


class MapProbe:
    """A point that moves across the contours, and then along one, with its twin on the graph."""

    def __init__(self, ramp: Ramp) -> None:
        self._ramp, patch = ramp, ramp.floor.patch
        first, last = ramp.along(logit([0.9, 0.1])).clip(*patch[::2]).tolist()
        high, low = mix(ramp.front, ramp.back, 0.86), mix(ramp.front, ramp.back, 0.2)
        self._path = floats([(first, high), (last, high), (last, low)])

    def show(self, crossed: float, followed: float) -> None:
        ramp, stage, (start, corner, end) = self._ramp, self._ramp.stage, self._path
        turn, ink = mix(start, corner, crossed), stage.theme.ink
        along, across = turn + followed * (end - corner)
        trail = ramp.on_surface(*np.transpose([start, turn, (along, across)]))
        ramp.view.lines(trail, ink, MEDIUM, DASH, order=ON_SKIN + 0.04, tag="trail")
        twin = ramp.on_wall(along, ramp.outputs(along))
        ramp.view.lines([trail[1], twin], ink, HAIR, DASH, order=ON_SKIN + 0.04)
        *left, at, twin = ramp.view.to_stage([*trail, twin])
        for tag, place in (("probe", at), ("graph probe", twin)):
            for radius, colour, own in ((0.2, stage.theme.background, ""), (0.15, ink, tag)):
                stage.draw(Dots(place[None], colour, radius, "diamond", layer=_OVER + 0.1, tag=own))
        self._show_output(along, at, -1, "probe output")
        # The places that it has left keep their numbers, to compare.
        for place, own, side, gone in zip(
            left, (start, corner), (1, -1), (crossed, followed), strict=True
        ):
            with stage.faded(clamp(4 * gone - 1)):
                stage.draw(Dots(place[None], ink, 0.08, layer=_OVER))
                self._show_output(own[0], place, side, "past output")

    def _show_output(self, along: float, at: Array, side: int, tag: str) -> None:
        """On the left (−1) or right of a stage point."""
        stage, size = self._ramp.stage, 1.1 * LARGE
        text = number(float(self._ramp.outputs(along)), 2)
        room = stage.area.inset(number_width(stage, text, size))
        place = float(np.clip(at[0] + 0.27 * side, room.left, room.right)), at[1]
        show_number(stage, text, place, (-side, 0), size=size, rank=Rank.LABEL - 1, tag=tag)
