"""The sigmoid over the floor: a curve that stands on the ruler, and the surface that it sweeps."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

import numpy as np

from perceptron_core.activations import sigmoid
from perceptron_core.geometry import perpendicular, unit
from perceptron_core.types import Array, floats
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.lettering import backed
from perceptron_viz.drawing.marks import (
    DASH,
    HAIR,
    MEDIUM,
    THICK,
    THIN,
    Gradient,
    Layer,
    Lettering,
    Polygons,
    Rank,
)
from perceptron_viz.drawing.motion import clamp, mix
from perceptron_viz.drawing.stage import SMALL
from perceptron_viz.parts.axis import Axis
from perceptron_viz.parts.floor import Floor
from perceptron_viz.parts.ruler import Ruler
from perceptron_viz.parts.scale import Scale
from perceptron_viz.parts.text import Label
from perceptron_viz.parts.view3d import FACES, GUIDES, LINES, View3D

_BEND = np.sinh(np.linspace(-2.9, 2.9, 59))
"""Scores at which the curve is sampled, closest where it bends."""
_SWING = 0.42
"""Radians that the camera walks on towards the low end, to face the surface."""
_LEVELS = np.array([0, 0.5, 1])
_POST_ROOM = 0.6
_MESH = 12
_SKIN = 0.46
_ON_SKIN = LINES + 0.04
_IN_FRONT = Layer.TEXT - 0.5


class Ramp:
    """Heights are outputs. Its shading needs a camera without perspective."""

    def __init__(self, floor: Floor, box: Box, bias: float, azimuth: float, tilt: float) -> None:
        """The camera faces the curve from these angles, in degrees, then swings to the surface."""
        self.floor, self.stage = floor, floor.stage
        patch = floor.patch
        height = patch.width * float(np.clip(0.72 * box.height / box.width, 0.42, 0.9))
        beyond = patch.right + patch.width * _POST_ROOM / box.width
        wall = floor.at([patch.left, beyond], 0, 1.08)
        self.view = view = View3D(self.stage, box, floor.outline, wall, height=height)
        along, heights = self._profile(bias)
        edges = floor.at(along, [[patch.bottom], [patch.top]], heights)
        surface = floor.outline, edges, floor.at(beyond, patch.bottom, 1.1)
        self._side = 1.0 if abs(azimuth) <= 90 else -1.0
        """The side of the stage that the ruler's high end is on."""
        swung = floor.camera(azimuth, tilt)
        swung = swung._replace(azimuth=swung.azimuth - self._side * _SWING, rise=0.72)
        facing = view.fit(floor.camera(azimuth, tilt))
        aside = view.fit(swung, *surface)
        self._tilting = view.move(view.over(floor.flat.plane), facing)
        self._swinging = view.move(facing, aside, *surface[::2])
        # Close ticks, since the sigmoid's bend is only a few units wide.
        self._ruler = Ruler(floor.flat.plane, floor.vector, room=0.8)
        name = self.stage.words.say("output-axis")
        self._name = Label(self.stage, name, self.stage.theme.output, SMALL, tag="post name")

    def look(self, tilted: float, swung: float, bias: float, spread: float) -> None:
        """Aim the view. Things pass behind the curve, or behind the folds of a surface."""
        framing = self._swinging(swung) if swung else self._tilting(tilted)
        along, across = self.floor.axes
        self.view.look(framing, (*across, 0, 0))
        if spread > 0:
            places, heights = self._profile(bias)
            folds = self._runs(places, heights)[1:-1]
            self.view.look(framing, *((*along, 0, -places[fold]) for fold in folds))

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

    def show_arrow(self) -> None:
        """The vector, in front of everything: in its true depth the surface would dim it."""
        for mark in self.stage.record(lambda: self.floor.show_arrow(self.view)):
            self.stage.draw(replace(mark, layer=_IN_FRONT))

    def show_ruler(self, bias: float, arrived: float, numbers: float) -> None:
        """It is marked with v·x + b. A crowd of points does not cover its numbers."""
        floor, reach = self.floor, self.floor.reach(np.zeros(2), 0, arrived)
        show = partial(self._ruler.show_in, self.view, floor.vector, bias, reach, numbers)
        for mark in self.stage.record(show):
            is_lost = floor.flat.plane.crowded and isinstance(mark, Lettering)
            self.stage.draw(backed(replace(mark, layer=_IN_FRONT - 0.1)) if is_lost else mark)

    def show_post(self, spread: float, *, grown: float = 1.0, levels: float = 1.0) -> None:
        """The upright axis at the ruler's high end, which stays at the surface's corner."""
        view, stage, patch = self.view, self.stage, self.floor.patch
        across, colour = spread * patch.bottom, stage.theme.output
        if grown <= 0:
            return
        view.lines(self.floor.at(patch.right, across, [0, grown]), colour, THIN, tag="post")
        rungs = self.floor.at([patch.right, patch.left], across, grown * _LEVELS[:, None])
        grey = stage.theme.quiet(0.5)
        view.lines(rungs[1:], grey, HAIR, DASH, opacity=levels * grown, order=GUIDES, tag="level")
        foot, top = view.to_stage(rungs[[0, -1], 0])
        axis = Axis(stage, Scale(0, 1), foot, top - foot, (self._side, 0))
        ticks = axis.scale.ticks_at(_LEVELS)
        with stage.faded(grown**4):
            axis.show_ticks(ticks, (0, 0.08), colour, layer=Layer.TEXT)
            view.callout(self._name, rungs[-1, 0], ((0.3 + 0.3 * spread) * self._side, 1), gap=0.26)
            axis.show_numbers(ticks, 0.15, colour, rank=Rank.LABEL, clip=stage.frame)

    def show_curve(self, bias: float, *, reach: float = 1.0, curtain: float = 1.0) -> None:
        """Traced from the low end as far as `reach`, with a veil down to the ruler."""
        if reach <= 0:
            return
        view, colour = self.view, self.stage.theme.output
        along, heights = self._profile(bias, reach)
        curve = self.floor.at(along, 0, heights)
        view.lines(curve, colour, THICK, order=_ON_SKIN + 0.02, tag="curve")
        outline = view.to_stage(np.vstack([curve, self.floor.at(along[[-1, 0]], 0)]))
        layer = view.layer((0, 0, 1), FACES)
        self.stage.draw(Polygons(outline, colour, opacity=0.14 * curtain, layer=layer, tag="veil"))
        crossing = -bias / self.floor.norm
        if along[0] <= crossing <= along[-1]:
            passed = clamp(min(crossing - along[0], along[-1] - crossing) * view.framing.scale)
            riser, green = self.floor.at(crossing, 0, [0, 0.5]), self.stage.theme.boundary
            view.lines(riser, green, THIN, DASH, opacity=passed * curtain, tag="riser")

    def show_surface(self, bias: float, spread: float) -> None:
        """It reaches that share of the way from the curve to the floor's two sides."""
        if spread <= 0:
            return
        view, floor, theme = self.view, self.floor, self.stage.theme
        along, heights = self._profile(bias)
        sides = spread * floats(floor.patch[1::2])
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
        stops = np.column_stack([offsets / offsets[-1], *channels, np.full(len(near), _SKIN)])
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
            self.view.polygon(corners, colour, opacity=0.22)
            self.view.lines(corners.reshape(2, 2, 3), colour, THIN, DASH, opacity=0.8)
            self.view.lines(corners[1:3], colour, 1.3 * MEDIUM, order=_ON_SKIN + 0.03, tag="half")
