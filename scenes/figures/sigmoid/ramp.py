"""The sigmoid over the floor: a curve that stands on the ruler, and the surface that it sweeps."""

import math
from itertools import pairwise

import numpy as np

from perceptron_core.activations import sigmoid
from perceptron_core.geometry import perpendicular, scores, unit
from perceptron_core.types import Array, Line, floats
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
from perceptron_viz.drawing.stage import BODY, LARGE
from perceptron_viz.parts.axis import Axis
from perceptron_viz.parts.examples import spanning
from perceptron_viz.parts.floor import Floor
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.readouts import bias_readout
from perceptron_viz.parts.scale import Scale
from perceptron_viz.parts.text import Label
from perceptron_viz.parts.view3d import FACES, GUIDES, LINES, View3D
from perceptron_viz.words.numbers import multiples, round_steps

_BEND = np.sinh(np.linspace(-2.9, 2.9, 59))
"""Scores at which the curve is sampled, closest where it bends."""
_SWING = 0.36
"""Radians that the camera walks on towards the low end, to face the surface."""
_LEVELS = np.array([0, 0.5, 1])
_HEIGHTS = {"wide": 0.36, "square": 0.55, "tall": 1.3}
"""How high an output of 1 stands, as a share of the ruler's length."""
_MOST_TICKS = {"wide": 12, "square": 9, "tall": 9}
_MESH = 12
_LEAST_SPREAD = 4
_SKIN = 0.92
_ON_SKIN = LINES + 0.04
_IN_FRONT = Layer.TEXT - 0.5


def bending(X: Array, line: Line) -> Line:
    """The line, lengthened if the curve would look straight over the (n, 2) points."""
    return line if np.ptp(scores(X, *line)) >= _LEAST_SPREAD else spanning(X, line)


def spare_floor(azimuth: float) -> float:
    """For `Floor`: room for the ruler's numbers, on the side that is far from the camera."""
    return 0.1 if abs(azimuth) <= 90 else -0.1


class Ramp:
    """Heights are outputs. Its shading needs a camera without perspective.

    The ruler moves to the floor's far edge, `back`, so that the curve on it hides no floor.
    """

    def __init__(self, floor: Floor, biases: list[float], azimuth: float, tilt: float) -> None:
        """The camera first faces the curve from these angles, in degrees."""
        self.floor, self.stage = floor, floor.stage
        stage, patch = floor.stage, floor.patch
        self._side = side = math.copysign(1, spare_floor(azimuth))
        """The side of the stage that the ruler's high end is on."""
        self.back, self._front = patch[1::2][:: -int(side)]
        margin = (0.1 if stage.shape == "wide" else 0.17) * patch.width
        self.wall = floor.at(
            [patch.left - 0.6 * margin, patch.right + margin], self.back, [[-0.08], [1.15]]
        )
        """What the curve and its numbers take."""
        along, heights = self._profile(biases[0])
        edges = floor.at(along, [[self.back], [self._front]], heights).reshape(-1, 3)
        self.surface = np.vstack([edges, floor.at(patch.right, self._front), self.wall[:, 0]])
        """What the surface takes, with the floor under it."""
        height = patch.width * _HEIGHTS[stage.shape]
        self.view = View3D(stage, stage.area, floor.outline, self.wall, height=height)
        self.facing = floor.camera(azimuth, tilt)
        self.square = floor.camera(90 - 90 * side, 86)._replace(rise=1.15)
        self.square = self.square._replace(
            azimuth=self.facing.azimuth
            + math.remainder(self.square.azimuth - self.facing.azimuth, math.tau)
        )
        self.aside = self.facing._replace(
            azimuth=self.facing.azimuth - side * _SWING,
            tilt=min(1.48, self.facing.tilt + 0.06),
            rise=0.85,
        )
        names = floor.flat.markers.labels is not None
        name = stage.words.say("output-axis" if names else "output-axis-without-classes")
        self._name = Label(stage, name, stage.theme.output, width=6, tag="post name")
        self._bias = bias_readout(stage, biases, 1.2 * LARGE)
        self._half = Formula(stage, "@probability = {p}", stage.theme.boundary, LARGE, p=0.5)
        self._ruler_name = Label(
            stage, stage.words.say("ruler-axis"), stage.theme.ruler, tag="ruler name"
        )

    def walls(self, bias: float, spread: float) -> list[tuple[float, ...]]:
        """What things pass behind in the view as it is aimed: the curve, or a surface's folds."""
        along, across = self.floor.axes
        if spread <= 0:
            return [(*across, 0, -self.back)]
        places, heights = self._profile(bias)
        return [(*along, 0, -places[fold]) for fold in self._runs(places, heights)[1:-1]]

    def _profile(self, bias: float, reach: float = 1.0) -> tuple[Array, Array]:
        """Rising places along the ruler, for that share of its length, and their outputs."""
        floor = self.floor
        low, high = floor.patch.left, mix(floor.patch.left, floor.patch.right, reach)
        bend = (_BEND - bias) / floor.norm
        along = np.concatenate([[low], bend[(bend > low) & (bend < high)], [high]])
        return along, sigmoid(along * floor.norm + bias)

    def _sideways(self) -> Array:
        """The direction on the stage in which the surface changes: square to its level lines."""
        ends = self.view.to_stage(self.floor.at(0, self.floor.patch[1::2]))
        return -perpendicular(unit(ends[1] - ends[0]))

    def _runs(self, along: Array, heights: Array) -> list[int]:
        """The samples at which the surface starts, turns its other face to the viewer, and ends."""
        steps = np.diff(self.view.to_stage(self.floor.at(along, 0, heights)) @ self._sideways())
        return [0, *(np.flatnonzero(np.diff(steps >= 0)) + 1).tolist(), len(along) - 1]

    def show_ruler(self, bias: float, grown: float, moved: float, numbers: float) -> None:
        """It is marked with v·x + b, and has `moved` that far from the origin to the back."""
        floor, view, colour = self.floor, self.view, self.stage.theme.ruler
        reach = floats(floor.patch[::2]) * grown
        low, high = (reach * floor.norm + bias).tolist()
        if not low < high:
            return
        start, end = floor.at(reach, moved * self.back)
        outward = -self._side * floor.at(0, 1) / view.framing.scale
        axis = Axis(self.stage, Scale(low, high), start, end - start, outward, view)
        step = round_steps(floor.patch.width * floor.norm / _MOST_TICKS[self.stage.shape])[0]
        ticks = [
            tick._replace(
                opacity=numbers * clamp(4 * min(tick.value - low, high - tick.value) / step)
            )
            for tick in axis.scale.ticks_at(multiples(step, low, high))
        ]
        view.lines([start, end], colour, MEDIUM, opacity=numbers, tag="ruler")
        axis.show_ticks(ticks, (-0.08, 0.08), colour, tag="ruler ticks")
        style = {"layer": _IN_FRONT, "clip": view.box, "tag": "ruler number"}
        floor.flat.plane.write(lambda: axis.show_numbers(ticks, 0.2, colour, **style))
        shown = numbers * grown**4
        view.callout(
            self._ruler_name, end, (self._side, 0), gap=0.15, opacity=shown, rank=Rank.NAME
        )

    def show_post(self, grown: float, levels: float) -> None:
        """The upright axis at the ruler's low end, and lines across at one half and at 1."""
        view, stage, patch, colour = (
            self.view,
            self.stage,
            self.floor.patch,
            self.stage.theme.output,
        )
        if grown <= 0:
            return
        view.lines(self.floor.at(patch.left, self.back, [0, grown]), colour, MEDIUM, tag="post")
        rungs = self.floor.at([patch.left, patch.right], self.back, grown * _LEVELS[:, None])
        grey = stage.theme.quiet(0.6)
        view.lines(rungs[1:], grey, HAIR, DASH, opacity=levels * grown, order=GUIDES, tag="level")
        foot, top = view.to_stage(rungs[[0, -1], 0])
        axis = Axis(stage, Scale(0, 1), foot, top - foot, (-self._side, 0))
        ticks = axis.scale.ticks_at(_LEVELS)
        with stage.faded(grown**4):
            axis.show_ticks(ticks, (0, 0.08), colour, layer=Layer.TEXT)
            view.callout(self._name, rungs[-1, 0], (0.45 * self._side, 1), gap=0.42)
            axis.show_numbers(ticks, 0.15, colour, size=BODY, rank=Rank.LABEL, clip=stage.frame)

    def show_curve(self, bias: float, reach: float, veil: float) -> None:
        """Traced from the low end as far as `reach`, with a veil down to the ruler."""
        if reach <= 0:
            return
        view, colour = self.view, self.stage.theme.output
        along, heights = self._profile(bias, reach)
        curve = self.floor.at(along, self.back, heights)
        view.lines(curve, colour, THICK, order=_ON_SKIN + 0.02, tag="curve")
        outline = view.to_stage(np.vstack([curve, self.floor.at(along[[-1, 0]], self.back)]))
        layer = view.layer(self.floor.at(0, self.back, 1), FACES)
        self.stage.draw(Polygons(outline, colour, opacity=0.13 * veil, layer=layer, tag="veil"))

    def show_middle(self, bias: float, opacity: float) -> None:
        """A line from the ruler's zero up to the curve's middle, and the bias."""
        if opacity > 0 and (along := self.floor.crossing(bias)) is not None:
            riser, theme = self.floor.at(along, self.back, [0, 0.5]), self.stage.theme
            self.view.lines(riser, theme.boundary, MEDIUM, DASH, opacity=opacity, tag="riser")
        corner, side = self.floor.at(self.floor.patch.right, self.back, 1), (-0.4 * self._side, 1)
        self.view.callout(self._bias, corner, side, gap=0.35, opacity=opacity, b=bias)

    def show_surface(self, bias: float, spread: float) -> None:
        """It reaches that share of the way from the curve to the floor's near edge."""
        if spread <= 0:
            return
        view, floor, theme = self.view, self.floor, self.stage.theme
        along, heights = self._profile(bias)
        sides = np.sort([self.back, mix(self.back, self._front, spread)])
        edges = floor.at(along, sides[:, None], heights)
        for first, last in pairwise(self._runs(along, heights)):
            self._show_skin(edges[:, first : last + 1])
        gap = floor.patch.width / _MESH
        lengthwise = gap * np.arange(np.ceil(sides[0] / gap), sides[1] / gap)
        crosswise = np.linspace(floor.patch.left, floor.patch.right, 2 * _MESH + 1)[:, None]
        rungs = floor.at(crosswise, sides, sigmoid(crosswise * floor.norm + bias))
        with self.stage.faded(min(1.0, 6 * spread)):
            coarse = np.r_[0 : len(along) - 1 : 2, -1]
            for mesh in (floor.at(along[coarse], lengthwise[:, None], heights[coarse]), rungs):
                view.lines(mesh, theme.ink, HAIR, opacity=0.16, order=_ON_SKIN, tag="mesh")
            for rim in (edges, rungs[[0, -1]]):
                view.lines(rim, theme.output, THIN, order=_ON_SKIN, tag="surface edge")

    def _show_skin(self, edges: Array) -> None:
        """A piece between (2, m, 3) edges that shows one face, in the likelier class's colour."""
        view, theme, sideways = self.view, self.stage.theme, self._sideways()
        near, far = view.to_stage(edges)
        offsets = (near - near[0]) @ sideways
        if abs(offsets[-1]) < 1e-6:
            return
        shades = [theme.negative, theme.output, theme.positive]
        channels = [np.interp(edges[0, :, 2], (0, 0.5, 1), ends) for ends in np.transpose(shades)]
        normals = np.cross(np.gradient(edges[0], axis=0), self.floor.at(0, 1))
        strengths = (0.2 + 0.35 * view.light(normals))[:, None]
        colours = strengths * np.transpose(channels) + (1 - strengths) * theme.background
        stops = np.column_stack([offsets / offsets[-1], colours, np.full(len(near), _SKIN)])
        # From above it covers the stems that hold it up; from beneath they stand before it.
        order = LINES + 0.02 if offsets[-1] > 0 else FACES
        layer = view.layer(edges.mean(axis=(0, 1)) + np.array([0, 0, 0.5]), order)
        outline, ends = np.vstack([near, far[::-1]]), near[0] + np.outer([0, offsets[-1]], sideways)
        self.stage.draw(Gradient(outline, ends, stops, layer=layer, clip=view.box, tag="surface"))

    def show_half(self, bias: float, risen: float) -> None:
        """The boundary, carried up to where the surface is at one half."""
        floor, colour = self.floor, self.stage.theme.boundary
        if risen <= 0 or (along := floor.crossing(bias)) is None:
            return
        corners = floor.at(along, floats(floor.patch)[[1, 1, 3, 3]], [0, risen / 2, risen / 2, 0])
        with self.stage.faded(min(1, 10 * risen)):
            self.view.polygon(corners, colour, opacity=0.3)
            self.view.lines(corners.reshape(2, 2, 3), colour, THIN, DASH, opacity=0.8)
            self.view.lines(corners[1:3], colour, 1.3 * MEDIUM, order=_ON_SKIN + 0.03, tag="half")
            near = floor.at(along, self._front, risen / 2)
            self.view.callout(self._half, near, (self._side, 0), gap=0.25, opacity=risen**4)
