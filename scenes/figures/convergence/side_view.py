"""The weights' space turned flat about u: across is the shadow on u, up is the distance from it."""

import math

import numpy as np

from perceptron_core.geometry import angle_of, direction, length
from perceptron_core.types import Array
from perceptron_scenes.figures.convergence.algebra import LENGTH, SHADOW, Terms
from perceptron_scenes.figures.convergence.side_proof import SideProof
from perceptron_viz.drawing.box import TOP, Box, Point
from perceptron_viz.drawing.grid import grid_lines
from perceptron_viz.drawing.marks import DASH, HAIR, THIN, Dots, Gradient, Layer, Polygons, Rank
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import BODY, LARGE, SMALL, Stage
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plane import Plane, circle
from perceptron_viz.parts.run.counting import between, sampled
from perceptron_viz.parts.text import Label

_LETTERS = {"u": "@best", "z": "@weights", "a": "@lifted", "gamma": "@margin", "radius": "@radius"}
_SHADE = 0.6
_PADDING, _NARROW_PADDING = 0.45, 0.12
UNDER_AXIS = 0.11
"""The stage distance from the axis down to the row of γ's."""


def zoomed(start: Box, end: Box, progress: float) -> Box:
    """A view on its way from one box to another, growing by equal factors in equal times."""
    if not 0 < progress < 1:
        return end if progress > 0 else start
    ratio = math.hypot(end.width, end.height) / math.hypot(start.width, start.height)
    if abs(ratio - 1) > 1e-6:
        progress = (ratio**progress - 1) / (ratio - 1)
    return Box(*mix(np.array(start), np.array(end), progress).tolist())


class SideView:
    def __init__(
        self, stage: Stage, box: Box, spare: float, proof: SideProof, terms: Terms
    ) -> None:
        """`spare` is the height above `box` that is free until the inequalities arrive."""
        self.stage, self.theme, self.proof = stage, stage.theme, proof
        self.plane = Plane(stage, box.trimmed(top=0.38), numbered=False, main=False)
        self._box, self._roomy_box = self.plane.box, self.plane.box.trimmed(top=-spare)
        self._sides = _NARROW_PADDING if stage.shape == "square" else _PADDING
        self._counts = sampled(proof.run.updates)
        self._highest = np.maximum.accumulate(proof.path[:, 1])
        quantities = {"shadow": SHADOW, "length": LENGTH, "angle": "@angle", "move": terms.move}
        quantities |= {"advance": terms.advance, "floor": terms.floor, "ceiling": terms.ceiling}
        self.names = {
            name: Formula(stage, template, size=size, tag=f"{name} name")
            for templates, size in ((_LETTERS, LARGE), (quantities, BODY), ({"one": "1"}, SMALL))
            for name, template in templates.items()
        }
        self._up_name = self.note("distance-note")

    def make_way(self, progress: float) -> None:
        """Give the spare height back. Call this before choosing a view."""
        self.plane.box = self._box._replace(top=mix(self._roomy_box.top, self._box.top, progress))

    def corner(self) -> Box:
        """A place for an inset, which the points and the first updates leave free."""
        width = max(2.4, 0.38 * self._roomy_box.width)
        return Box.sized(width, 0.87 * width, self._roomy_box.at((1, 1)), (1, 1))

    def _room(self) -> Box:
        return self.plane.box.trimmed(self._sides, _PADDING, self._sides, _PADDING)

    def look_at(self, view: Box) -> None:
        room = self._room()
        scale = 1 / max(view.width / room.width, view.height / room.height)
        self.plane.move_to(scale, room.at() - scale * view.at())

    def points_view(self) -> Box:
        """A view with the quarter circle of radius R towards the middle."""
        radius = self.proof.promise.radius
        box = self.quadrant(radius, radius)
        spare = 0.35 * (box.width - radius)
        return box._replace(left=-spare, right=box.right - spare)

    def quadrant(self, width: float, height: float = 0.0) -> Box:
        """A view that reaches this far, with the origin always in the same corner."""
        room, under = self._room(), 0.32
        scale = 1 / max(width / (room.width - 0.4), height / (room.height - under - 0.15))
        return Box(0, -under / scale, room.width / scale, (room.height - under) / scale)

    def run_view(self, updates: float) -> Box:
        """A view that holds the run so far, and at the least the example and its arrow."""
        proof, path = self.proof, self.proof.path
        early = proof.example + 1
        first, shadow = 1.6 * path[early, 0], 1.1 * self.z_at(updates)[0]
        width = first * (1 + (shadow / first) ** 8) ** (1 / 8)
        height = np.interp(max(early, 1.2 * updates), self._counts, self._highest[self._counts])
        return self.quadrant(width, max(float(height), 0.9 * proof.stride))

    def trap_view(self, updates: float) -> Box:
        """A view that holds the run, and the ceiling where it meets the axis."""
        reach = float(self.proof.ceiling(updates))
        return self.quadrant(1.06 * reach, max(0.45 * reach, self._highest[-1]))

    def z_at(self, updates: float) -> Array:
        return between(self.proof.path, updates)

    def name(self, name: str, point: Point, side: Point, opacity: float, gap: float = 0.14) -> None:
        self.plane.callout(self.names[name], point, side, gap=gap, opacity=opacity)

    def arrow(
        self, tail: Point, tip: Point, colour: Colour, tag: str, width: float = 0.054
    ) -> None:
        start, end = self.plane.to_stage(np.array([tail, tip]))
        show_arrow(self.stage, start, end, colour, width, clip=self.plane.box, tag=tag)

    def fill(self, outline: Array, colour: Colour, opacity: float, tag: str = "") -> None:
        corners, clip = self.plane.to_stage(outline), self.plane.box
        self.stage.draw(
            Polygons(corners, colour, opacity=opacity, layer=Layer.TINT, clip=clip, tag=tag)
        )

    def show_axes(self) -> None:
        """The line of u, and a grid whose levels fade in and out as the view zooms."""
        plane, window = self.plane, self.plane.window
        finest = 4.0 ** math.ceil(math.log(0.35 / plane.scale, 4))
        for step in (finest, 4 * finest):
            lines = grid_lines(window._replace(left=0, bottom=0), step)
            colour = self.theme.quiet(0.14 * ease((step * plane.scale - 0.35) / 0.7))
            plane.lines(lines, colour, HAIR, layer=Layer.GRID, tag="grid")
        plane.lines([(0, 0), (0, window.top)], self.theme.quiet(0.42), layer=Layer.GRID)
        end = plane.to_stage((window.right, 0)) - (0.05, 0)
        show_arrow(self.stage, plane.origin, end, self.theme.best, THIN, layer=1, tag="axis")
        self.name("u", plane.from_stage(end - (0.15, 0)), (0, 1), 1)
        self.show_note(self._up_name, max(0.0, plane.origin[0] - plane.box.left - 0.5))

    def note(self, message: str) -> Label:
        words = self.stage.words.say(message)
        return Label(self.stage, words, self.theme.muted, SMALL, width=self.plane.box.width - 0.1)

    def show_note(self, note: Label, indent: float = 0.0) -> None:
        """A line above the figure that says what is being looked at."""
        box = self.plane.box
        note.show((min(box.left + 0.1 + indent, box.right - note.width), box.top + 0.03), (-1, -1))

    def show_wall(self, at: float, name: str, named: float = 1.0) -> None:
        """The upright line left of which no shadow ends, shaded on that side."""
        plane, colour = self.plane, self.theme.best
        wall = plane.to_stage([(at, 0), (at, plane.window.top)])
        shade = Box(max(plane.origin[0], wall[0, 0] - _SHADE), wall[0, 1], *wall[1])
        ends = wall[0] - [(_SHADE, 0), (0, 0)]
        stops = np.array([(0, *colour, 0), (1, *colour, 0.2)])
        self.stage.draw(Gradient(shade.corners, ends, stops, layer=Layer.TINT, clip=plane.box))
        plane.lines([(at, 0), (at, plane.window.top)], colour, 0.03, tag="wall")
        self.name(name, (at / 2, 0), (0, -1), named, gap=UNDER_AXIS + 0.12)

    def show_arc(self, radius: float, turn: float = math.pi / 2) -> None:
        """The circle outside which no arrow ends."""
        self.plane.lines(circle((0, 0), radius, 0, turn), self.theme.radius, 0.03, tag="arc")

    def show_trap(self, updates: float) -> None:
        """The wall and the arc after this many updates, and the room between them."""
        wall, radius = float(self.proof.floor(updates)), float(self.proof.ceiling(updates))
        self.show_wall(wall, "floor", ease(updates))
        self.show_yardsticks(0, updates)
        self.show_arc(radius)
        self.name("ceiling", (radius, 0), (0, -1), ease(updates), gap=UNDER_AXIS + 0.07)
        if radius > 0:
            arc = circle((0, 0), radius, 0, math.acos(min(1, wall / radius)))
            self.fill(np.vstack([(wall, 0), arc]), self.theme.radius, 0.16, "room")

    def show_yardsticks(self, first: float, count: float) -> None:
        """`count` lengths of ηγ, laid end to end under the axis from the shadow `first`."""
        plane, each = self.plane, self.proof.advance
        gap = 0.04 * ease(each * plane.scale / 0.1 - 1) / plane.scale
        starts = np.arange(math.ceil(count)) if gap else np.zeros(1)
        ends = np.append(starts[1:] * each - gap, count * each)[: len(starts)]
        sticks = np.zeros((len(starts), 2, 2)) - (0, UNDER_AXIS / plane.scale)
        sticks[..., 0] = first + np.column_stack([starts * each, ends])
        plane.lines(sticks, self.theme.best, 0.08, tag="yardsticks")

    def show_z(self, updates: float, trail: float = 1.0) -> None:
        plane, colour, z = self.plane, self.theme.vector, self.z_at(updates)
        path = np.vstack([self.proof.path[self._counts[self._counts <= updates]], z])
        crowded = len(self._counts) > 40
        with self.stage.faded(trail):
            plane.lines(path, colour, HAIR if crowded else THIN, opacity=0.45, tag="path")
            if not crowded:
                stops = plane.to_stage(path[:-1])
                self.stage.draw(Dots(stops, colour, 0.035, opacity=0.8, clip=plane.box))
        self.arrow((0, 0), z, colour, "z")
        self.name("z", z, direction(angle_of(z) / 2 + 1.1), ease(length(z) * plane.scale / 0.6))

    def show_shadow(self, z: Array, named: float = 1.0) -> None:
        plane, foot = self.plane, z * (1, 0)
        plane.lines([z, foot], self.theme.ruler, HAIR * 1.4, DASH, tag="drop")
        plane.lines([0 * foot, foot], self.theme.ruler, 0.07, tag="shadow")
        at = plane.to_stage(foot) - (0, UNDER_AXIS + 0.12)
        shown = named * ease(foot[0] * plane.scale / 0.6)
        self.names["shadow"].show(at, TOP, opacity=shown, rank=Rank.NAME, clip=plane.box)
