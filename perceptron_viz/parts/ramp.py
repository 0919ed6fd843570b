"""The sigmoid over the floor: a curve that stands on the ruler, and the surface that it sweeps."""

from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from perceptron_core.activations import sigmoid
from perceptron_core.geometry import perpendicular, unit
from perceptron_core.types import Array, floats
from perceptron_viz.drawing.lens import raised
from perceptron_viz.drawing.marks import (
    DASH,
    HAIR,
    MEDIUM,
    THICK,
    THIN,
    Gradient,
    Layer,
    Polygons,
    Rank,
)
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import BODY
from perceptron_viz.parts.axis import Axis
from perceptron_viz.parts.contours import output_colours, show_output_tint
from perceptron_viz.parts.floor import Floor
from perceptron_viz.parts.scale import Scale
from perceptron_viz.parts.text import Label
from perceptron_viz.parts.view3d import FACES, GUIDES, LINES, View3D
from perceptron_viz.words.numbers import multiples, round_steps

_BEND = np.sinh(np.linspace(-2.9, 2.9, 59))
"""Scores at which the curve is sampled, closest where it bends."""
_LEVELS = np.array([0, 0.5, 1])
_MOST_TICKS = {"wide": 12, "square": 9, "tall": 9}
_MESH = 12
_SKIN = 0.8
ON_SKIN = LINES + 0.04
_IN_FRONT = Layer.TEXT - 0.5


class Ramp:
    """Heights are outputs. Its shading needs a camera without perspective.

    The curve stands on a wall at the floor's far edge, `back`, where it hides no floor. An output
    of 1 is `height` times the floor's length. The ruler's high end is on the stage's `side`.
    In every `pose`, let the camera look and then call `shape`.
    """

    def __init__(self, floor: Floor, bias: float, height: float, side: int = 1) -> None:
        self.floor, self.stage, self.side = floor, floor.stage, side
        stage, patch = floor.stage, floor.patch
        self.front, self.back = patch[1::2][::side]
        content = floor.outline, raised(floor.outline, 1)
        self.view = View3D(stage, stage.area, *content, height=height * patch.width)
        self.shape(bias)
        along, heights = self.profile()
        edges = floor.at(along, [[self.back], [self.front]], heights).reshape(-1, 3)
        self.surface = np.vstack([edges, raised(floor.outline, 0)])
        """What the surface takes, with the floor under it."""
        self.wall = self.on_wall([patch.left - 0.06 * patch.width, patch.right], [[0.0], [1.2]])
        self.wall[1, 1, 2] = 1.02
        """(2, 2, 3): what the curve takes, with its axis's numbers and name."""
        named = floor.flat.markers.labels is not None
        name = stage.words.say("output-axis" if named else "output-axis-without-classes")
        self._name = Label(stage, name, stage.theme.output, width=5, tag="post name")
        ruler_name = stage.words.say("ruler-axis")
        self._ruler_name = Label(stage, ruler_name, stage.theme.ruler, tag="ruler name")

    def shape(self, bias: float, factor: float = 1, *, spread: float = 0, risen: float = 1) -> None:
        """The score is `factor` times v·x + `bias`.

        The surface has `spread` that share of the way from the wall, and `risen` to that share of
        its height.
        """
        self._bias, self._factor, self._spread, self._risen = bias, factor, spread, risen
        along, across = self.floor.axes
        walls = [(*across, 0, -self.back)]
        if spread > 0:
            places, outputs = self.profile()
            folds = self._runs(places, risen * outputs)[1:-1]
            walls = [(*along, 0, -places[fold]) for fold in folds]
        self.view.look(self.view.framing, *walls)

    def outputs(self, along: ArrayLike) -> Array:
        return sigmoid(self._factor * (floats(along) * self.floor.norm + self._bias))

    def along(self, score: ArrayLike) -> Array:
        """How far along the vector the places with this score lie."""
        return floats((floats(score) / self._factor - self._bias) / self.floor.norm)

    def profile(self, reach: float = 1.0) -> tuple[Array, Array]:
        """Rising places along the ruler, for that share of its length, and their outputs."""
        patch, bend = self.floor.patch, self.along(_BEND)
        low, high = patch.left, mix(patch.left, patch.right, reach)
        along = np.concatenate([[low], bend[(bend > low) & (bend < high)], [high]])
        return along, self.outputs(along)

    def on_surface(self, along: ArrayLike, across: ArrayLike) -> Array:
        # Even when flat it stays just off the floor, so that it is painted over it.
        heights = mix(floats(1e-4 * self._spread), self.outputs(along), self._risen)
        return self.floor.at(along, across, heights)

    def on_wall(self, along: ArrayLike, outputs: ArrayLike) -> Array:
        return self.floor.at(along, self.back, self._risen * floats(outputs))

    def heading(self, share: float, height: float = 0.7) -> Array | None:
        """In a wide frame, a stage point for a formula: high on the wall, that far along it."""
        if self.stage.shape != "wide":
            return None
        along = mix(self.floor.patch.left, self.floor.patch.right, share)
        return self.view.to_stage(self.floor.at(along, self.back, height))

    def _sideways(self) -> Array:
        """The direction on the stage in which the surface changes: square to its level lines."""
        ends = self.view.to_stage(self.floor.at(0, self.floor.patch[1::2]))
        return -perpendicular(unit(ends[1] - ends[0]))

    def _runs(self, along: Array, heights: Array) -> list[int]:
        """The samples at which the surface starts, turns its other face to the viewer, and ends."""
        steps = np.diff(self.view.to_stage(self.floor.at(along, 0, heights)) @ self._sideways())
        return [0, *(np.flatnonzero(np.diff(steps >= 0)) + 1).tolist(), len(along) - 1]

    def show_ruler(self, grown: float, across: float, numbers: float) -> None:
        """It is marked with v·x + b, and lies `across` to the left of the vector."""
        floor, view, colour = self.floor, self.view, self.stage.theme.ruler
        reach = floats(floor.patch[::2]) * grown
        low, high = (reach * floor.norm + self._bias).tolist()
        if not low < high:
            return
        start, end = floor.at(reach, across)
        outward = -self.side * floor.at(0, 1) / view.framing.scale
        axis = Axis(self.stage, Scale(low, high), start, end - start, outward, view)
        step = round_steps(floor.patch.width * floor.norm / _MOST_TICKS[self.stage.shape])[0]
        ticks = [
            tick._replace(opacity=numbers * clamp(40 * room / step - 4))
            for tick in axis.scale.ticks_at(multiples(step, low, high))
            for room in [min(tick.value - low, high - tick.value)]
        ]
        view.lines([start, end], colour, MEDIUM, tag="ruler")
        axis.show_ticks(ticks, (-0.08, 0.08), colour, tag="ruler ticks")
        style = {"layer": _IN_FRONT, "clip": view.box, "tag": "ruler number"}
        floor.flat.plane.write(lambda: axis.show_numbers(ticks, 0.2, colour, **style))
        # Among the data there is no room for its name.
        aside = 1 if across == self.front else clamp(4 * abs(across / (self.back or 1)) - 3)
        shown, at = numbers * aside, mix(start, end, 0.93)
        view.callout(self._ruler_name, at, (0, 1), gap=0.25, opacity=shown, rank=Rank.NAME)

    def show_post(self, grown: float) -> None:
        """The wall's axis, at the ruler's low end, and a line across at 1."""
        if grown <= 0:
            return
        view, stage, colour = self.view, self.stage, self.stage.theme.output
        rungs = self.on_wall(self.floor.patch[::2], grown * _LEVELS[:, None])
        view.lines(rungs[[0, -1], 0], colour, MEDIUM, tag="post")
        grey = stage.theme.quiet(0.5)
        view.lines(rungs[-1], grey, HAIR, DASH, opacity=grown, order=GUIDES, tag="level")
        foot, top = view.to_stage(rungs[[0, -1], 0])
        axis = Axis(stage, Scale(0, 1), foot, top - foot, (-self.side, 0))
        ticks = axis.scale.ticks_at(_LEVELS)
        with stage.faded(grown**4):
            axis.show_ticks(ticks, (0, 0.08), colour, layer=Layer.TEXT)
            view.callout(self._name, rungs[-1, 0], (0.3 * self.side, 1), gap=0.42)
            axis.show_numbers(ticks, 0.15, colour, size=BODY, rank=Rank.LABEL, clip=stage.frame)

    def show_curve(self, reach: float, veil: float) -> None:
        """Traced from the low end as far as `reach`, with a veil down to the ruler."""
        if reach <= 0:
            return
        view, colour = self.view, self.stage.theme.output
        along, heights = self.profile(reach)
        curve = self.on_wall(along, heights)
        view.lines(curve, colour, THICK, order=ON_SKIN + 0.02, tag="curve")
        outline = view.to_stage(np.vstack([curve, self.floor.at(along[[-1, 0]], self.back)]))
        layer = view.layer(self.floor.at(0, self.back, 1), FACES)
        self.stage.draw(Polygons(outline, colour, opacity=0.13 * veil, layer=layer, tag="veil"))

    def show_tint(self, opacity: float) -> None:
        """The surface's colours on the whole plane, as it is seen from above."""
        vector, bias = self._factor * self.floor.vector, self._factor * self._bias
        show_output_tint(self.floor.flat.plane, vector, bias, opacity, even=True)

    def show_surface(self, mesh: float = 1) -> None:
        """`mesh` is the opacity of the lines that show its shape."""
        if self._spread <= 0:
            return
        view, floor, theme = self.view, self.floor, self.stage.theme
        along, outputs = self.profile()
        sides = np.sort([self.back, mix(self.back, self.front, self._spread)])
        edges = self.on_surface(along, sides[:, None])
        for first, last in pairwise(self._runs(along, self._risen * outputs)):
            self._show_skin(edges[:, first : last + 1], outputs[first : last + 1])
        gap = floor.patch.width / _MESH
        lengthwise = gap * np.arange(np.ceil(sides[0] / gap), sides[1] / gap)
        crosswise = np.linspace(floor.patch.left, floor.patch.right, 2 * _MESH + 1)[:, None]
        rungs = self.on_surface(crosswise, sides)
        with self.stage.faded(min(1.0, 6 * self._spread)):
            coarse = along[np.r_[0 : len(along) - 1 : 2, -1]]
            for lines in (self.on_surface(coarse, lengthwise[:, None]), rungs):
                view.lines(lines, theme.ink, HAIR, opacity=0.16 * mesh, order=ON_SKIN, tag="mesh")
            for rim in (edges, rungs[[0, -1]]):
                view.lines(rim, theme.output, THIN, opacity=self._risen, order=ON_SKIN, tag="rim")

    def _show_skin(self, edges: Array, outputs: Array) -> None:
        """A piece between (2, m, 3) edges that shows one face, in the likelier class's colour."""
        view, theme, sideways = self.view, self.stage.theme, self._sideways()
        near, far = view.to_stage(edges)
        offsets = (near - near[0]) @ sideways
        if abs(offsets[-1]) < 1e-6:
            return
        normals = np.cross(np.gradient(edges[0], axis=0), self.floor.at(0, 1))
        strengths = (0.16 + mix(0.14, 0.38, self._risen) * view.light(normals))[:, None]
        colours = strengths * output_colours(theme, outputs) + (1 - strengths) * theme.background
        stops = np.column_stack([offsets / offsets[-1], colours, np.full(len(near), _SKIN)])
        # From above it covers the stems that hold it up; from beneath they stand before it.
        order = LINES + 0.02 if offsets[-1] > 0 else FACES
        layer = view.layer(edges.mean(axis=(0, 1)) + np.array([0, 0, 0.5]), order)
        outline, ends = np.vstack([near, far[::-1]]), near[0] + np.outer([0, offsets[-1]], sideways)
        self.stage.draw(Gradient(outline, ends, stops, layer=layer, clip=view.box, tag="surface"))
