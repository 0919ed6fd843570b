"""The proof's steps as pictures, all on the page where u points up."""

import math
from itertools import pairwise

import numpy as np

from perceptron_core.geometry import angle_of, direction, length, perpendicular, unit
from perceptron_core.types import Array, floats
from perceptron_scenes.figures.convergence.algebra import LENGTH, SHADOW, Terms
from perceptron_scenes.figures.convergence.side_proof import SideProof
from perceptron_viz.drawing.box import Point
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THICK, THIN, Layer
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import BODY, LARGE
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.angle import show_right_angle
from perceptron_viz.parts.brace import show_brace, show_named_brace
from perceptron_viz.parts.bundle import UP, Bundle
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.panel import Clock
from perceptron_viz.parts.plane import circle
from perceptron_viz.parts.run.counting import between, sampled
from perceptron_viz.parts.text import Label

_SPIRAL_UPDATES = 9
_BAR, _ASIDE = 0.11, 0.17
"""On the stage: the width of a length that lies along u, and the distance to one beside it."""


class Steps:
    def __init__(self, points: Bundle, proof: SideProof, terms: Terms) -> None:
        self.points, self.plane, self.proof = points, points.plane, proof
        self.stage, self.theme = points.stage, points.stage.theme
        self.path = points.on_page(proof.run.weights)
        """z at the start and after each update."""
        self._counts = sampled(proof.run.updates)
        maths = {"z": "@weights", "shadow": SHADOW, "length": LENGTH, **vars(terms)}
        maths["gain"] = f"@best dot {terms.move}"
        maths["sum"] = f"@weights + {terms.move}"
        self._names = {
            name: Formula(self.stage, maths[name], size=LARGE, tag=f"{name} name")
            for name in [
                "z",
                "shadow",
                "length",
                "move",
                "gain",
                "sum",
                "stride",
                "advance",
                "floor",
                "ceiling",
            ]
        }

        self.terms = terms
        self._spoke = direction(1.2 if self.stage.shape == "tall" else 0.9)
        """Where the ceiling's radius is drawn."""
        size, slanted = self.reach(proof.example), proof.slanted
        before, (left, _) = self.path[proof.example], self.sides(proof.example)
        low, high = self.path[:, 0].min(), self.path[:, 0].max()
        self.trail_sides = low - 0.1 * self.path[-1, 1], high + 0.1 * self.path[-1, 1]
        """Where lengths are measured, clear of the whole run."""
        floor, ceiling = proof.floor(slanted) * UP / 2, proof.ceiling(slanted) * self._spoke
        self._sources: dict[tuple[str, str], tuple[Point, Point]] = {
            ("advance.write", "shadow"): ((left, before[1] / 2), (-0.9, 0)),
            ("advance.write", "g"): ((left, before[1] + proof.advance / 2), (-0.6, 0)),
            ("shadow.write", "m"): (
                (self.trail_sides[0], proof.run.updates * proof.advance / 2),
                (-1, 0),
            ),
            ("growth.write", "r"): ((size, proof.stride / 2), (0.6, 0)),
            ("growth.write", "length"): ((size / 2, 0), (0, -0.7)),
            ("arrow.write", "shadow"): (proof.path[slanted] * UP / 2, (-0.9, 0)),
            ("squeeze.write", "m"): (floor, (-1.3, 0)),
            ("squeeze.write", "g"): (floor, (-0.95, 0)),
            ("squeeze.write", "r"): (ceiling, (0.3, 0.35)),
            ("squeeze.write", "n"): (ceiling, (0.9, 0.35)),
        }
        """By cue and term: the point of the page that its name stands by, and the stage offset."""

    def flights(self, now: Clock) -> dict[str, tuple[Point, float]]:
        """The terms that are on their way from the picture to the equation."""
        return {
            term: (self.plane.to_stage(point) + offset, ease(now.linear(cue)))
            for (cue, term), (point, offset) in self._sources.items()
            if 0 < now.linear(cue) < 1
        }

    def sides(self, update: int) -> tuple[float, float]:
        """Where lengths are measured, to the left and the right of an update's triangle."""
        ends = self.path[update : update + 2]
        clear = 0.2 * ends[1, 1]
        return min(0, *ends[:, 0]) - clear, max(0, *ends[:, 0]) + clear

    def reach(self, updates: int) -> float:
        """‖z‖ after that many updates."""
        return length(self.proof.path[updates])

    def name(self, name: str, point: Point, side: Point, opacity: float = 1.0) -> None:
        self.plane.callout(self._names[name], point, side, gap=0.18, opacity=opacity)

    def brace(self, name: str, start: Point, end: Point, colour: Colour) -> None:
        show_named_brace(self.plane, start, end, colour, self._names[name])

    def show_z(self, z: Array, named: float) -> None:
        self.points.arrow((0, 0), z, self.theme.vector, 1.25 * THICK, "z")
        shown = named * ease(length(z) * self.plane.scale / 0.6)
        outward = np.tanh(3 * z[0] * self.plane.scale + 1.5)
        along = mix(0.45, 0.72, ease(-3 * unit(z)[0]))
        self.name("z", along * z, -perpendicular(z) * outward, shown * abs(outward))

    def _colour(self, update: int) -> Colour:
        """That of the class of the point that makes this update."""
        return self.theme.of_class(self.proof.move(update)[-1])

    def show_move(self, update: int, tail: Array, move: Array, side: Point, named: float) -> None:
        self.points.arrow(tail, tail + move, self._colour(update), THICK, "move")
        self.name("move", tail + 0.35 * move, side, named)

    def show_update(self, update: int, carried: float, added: float, source: float) -> None:
        """Its arrow slides from the origin to the tip of z. `source` shows where it came from."""
        (before, after), run = self.path[update : update + 2], self.proof.run
        move = after - before
        turn = 1.0 if perpendicular(before) @ after > 0 else -1.0
        self.show_move(update, carried * before, move, -turn * perpendicular(move), 1)
        self.plane.lines([(0, 0), before], self.theme.vector, THIN, DASH, opacity=carried)
        self.name("z", 0.72 * before, -turn * perpendicular(before), ease(2 * added - 1))
        self.name("sum", 0.5 * after, turn * perpendicular(after), ease(4 * added - 3))
        with self.stage.faded(source):
            point = self.points.rows[run.rows[update]]
            self.plane.lines([(0, 0), point], self._colour(update), THIN, DASH)
            self.points.markers.ring(point)

    def show_advance(self, measured: float, compared: float) -> None:
        """The example's old shadow and its gain, against one ηγ."""
        update, plane, theme = self.proof.example, self.plane, self.theme
        (left, right), (low, high) = self.sides(update), self.path[update : update + 2, 1]
        with self.stage.faded(measured):
            levels = [[(left, low), (right, low)], [(0, high), (right, high)]]
            plane.lines(levels, theme.muted, HAIR, DASH)
            self._show_bar(left, 0, low, theme.ruler, "shadow")
            self._show_bar(right, mix(low, high, measured), low, self._colour(update), "gain")
        with self.stage.faded(compared):
            self._show_bar(left, low, low + self.proof.advance, theme.best, "advance")

    def _show_bar(self, x: float, start: float, end: float, colour: Colour, name: str) -> None:
        """A length along u. Its brace is on the left if it is given upwards."""
        self.plane.lines([(x, start), (x, end)], colour, _BAR, tag=name)
        self.brace(name, (x, start), (x, end), colour)

    def show_shadow(self, z: Array, x: float = 0.0) -> None:
        """It is measured on u, or else at `x`, to the right."""
        self.plane.lines([z, floats((x, z[1]))], self.theme.ruler, THIN, DASH, tag="drop")
        start, end = (z[1], 0) if x else (0, z[1])
        self._show_bar(x, start, end, self.theme.ruler, "shadow")

    def show_floor(self, updates: float, x: float) -> None:
        """It stands on one ηγ for each update, stacked at `x`."""
        plane, each, height = self.plane, self.proof.advance, float(self.proof.floor(updates))
        self.points.show_floor(height)
        gap = 0.05 * ease(each * plane.scale / 0.1 - 1) / plane.scale
        starts = np.arange(math.ceil(updates)) if gap else np.zeros(1)
        ends = np.append(starts[1:] * each - gap, height)[: len(starts)]
        sticks = np.full((len(starts), 2, 2), x)
        sticks[..., 1] = np.column_stack([starts * each, ends])
        plane.lines(sticks, self.theme.best, _BAR, tag="yardsticks")
        foot, top = plane.to_stage([(x, 0), (x, height)])
        beside = show_brace(self.stage, foot, top, self.theme.best)
        # Where the band is too thin to hold its name, that stands over it.
        beside[1] = mix(beside[1], top[1] + 0.35, ease((0.75 - height * plane.scale) / 0.2))
        plane.callout(self._names["floor"], plane.from_stage(beside), (-1, 0), gap=-0.04)

    def show_trail(self, updates: float) -> None:
        trail = np.vstack([self.path[self._counts[self._counts <= updates]], self.z_at(updates)])
        width = THIN if len(self._counts) < 40 else HAIR
        self.plane.lines(trail, self.theme.vector, width, opacity=0.4, tag="trail")

    def z_at(self, updates: float) -> Array:
        return between(self.path, updates)

    def show_swing(self, z: Array, progress: float) -> None:
        """Stand a copy of z up beside u, where it reaches at least as far as its shadow."""
        plane, colour, size = self.plane, self.theme.vector, length(z)
        angle = mix(angle_of(z), math.pi / 2, progress)
        plane.lines(circle((0, 0), size, angle_of(z), angle), colour, THIN, DASH)
        copy = np.add(np.outer([0, size], direction(angle)), (progress * _ASIDE / plane.scale, 0))
        plane.lines(copy, colour, _BAR, opacity=ease(6 * progress), tag="stood up")
        self.name("length", 0.88 * copy[1], (1, 0), ease(4 * progress - 3))

    def show_trap(self, updates: float) -> None:
        """The floor and the ceiling after this many updates, and the room between them."""
        floor, radius = float(self.proof.floor(updates)), float(self.proof.ceiling(updates))
        self.show_floor(updates, -2 * _ASIDE / self.plane.scale)
        self.points.show_ceiling(radius)
        tip = radius * self._spoke
        self.plane.lines([0 * tip, tip], self.theme.radius, THIN, DASH)
        at, side = (0.8 * tip, (1, 0)) if self.stage.shape == "tall" else (tip, tip)
        spare = 0.45 * self.plane.inner.width - self._names["ceiling"].width
        self.name("ceiling", at, side, ease(spare / 0.3))
        low = math.asin(min(1, floor / radius))
        self.plane.fill(circle((0, 0), radius, low, math.pi - low), self.theme.radius, 0.2, "room")


class Triangle:
    """The example's z and ηa, in the plane that holds both, so every length and angle is true."""

    def __init__(self, steps: Steps) -> None:
        self._steps, proof = steps, steps.proof
        self.z = np.array([length(proof.path[proof.example]), 0])
        self._move = proof.update_from_z(proof.example)
        self._farthest = math.acos(proof.leeway(proof.example) / proof.stride)
        """The least angle between z and the update of a mistake of full length."""
        self._reachable = circle(self.z, proof.stride, self._farthest, math.pi)
        room = self._reachable[0] + proof.stride * np.array([0.15, 0.05])
        self.subject = np.vstack([(0, -0.17 * proof.stride), self._reachable, room])
        words, colour = steps.stage.words.say("mistake-zone"), steps.theme.mistake
        self._zone = Label(steps.stage, words, colour, BODY, width=4.5)

    def show(self, added: float, reachable: float, worst: float) -> None:
        """The progress of adding ηa, of tinting where it could lead, and of its worst case."""
        steps, plane, theme = self._steps, self._steps.plane, self._steps.theme
        z, angle = self.z, mix(angle_of(self._move), self._farthest, worst)
        move = mix(length(self._move), steps.proof.stride, worst) * direction(angle)
        with steps.stage.faded(ease(5 * added)):
            steps.show_move(steps.proof.example, added * z, move, (-1, 0), 1 - ease(3 * worst))
        with steps.stage.faded(ease(5 * added - 4)):
            plane.lines([0 * z, z + move], theme.vector, MEDIUM, DASH, tag="sum")
            steps.name("sum", (z + move) / 2, perpendicular(z + move))
        with steps.stage.faded(reachable):
            corner = self._reachable[0] * (1, 0)
            edge = np.vstack([corner, self._reachable])
            plane.fill(edge, theme.mistake, 0.16 * (1 - worst), "reachable")
            plane.lines(edge, theme.mistake, THIN, opacity=1 - 0.7 * worst, layer=Layer.GUIDE)
            show_right_angle(plane, corner, UP, size=0.3)
            at = z + steps.proof.stride * np.array([-0.3, 1])
            plane.callout(self._zone, at, UP, gap=0.12, opacity=1 - ease(3 * worst))
        plane.fill([0 * z, z, z + move], theme.radius, 0.2 * worst)
        with steps.stage.faded(ease(3 * worst - 2)):
            steps.brace("stride", z + move, z, theme.radius)
            steps.brace("length", z, (0, 0), theme.vector)


class Spiral:
    """Right-angled triangles, each on the hypotenuse of the last: corner M is on the ceiling."""

    def __init__(self, steps: Steps) -> None:
        self._steps, self.count = steps, _SPIRAL_UPDATES
        radii = np.sqrt(np.arange(self.count + 1))
        angles = np.cumsum([0, *np.arctan2(1, radii[:-1])]) - math.pi / 2
        self.corners = floats(math.sqrt(steps.proof.growth) * radii[:, None] * direction(angles))
        self.gap = self.corners[1, 0], -1.7 * self.corners[1, 0]
        """A place that it leaves free."""
        self._roots = {
            count: Formula(steps.stage, f"{steps.terms.root} sqrt({count})", size=BODY)
            for count in (2, 3, 4)
            if not steps.proof.run.delta
        }

    def leaving(self, z: Array, progress: float) -> Array:
        """Its last corner, swung back round to `z`."""
        last = self.corners[-1]
        angle = mix(angle_of(last) % math.tau, angle_of(z), progress)
        return mix(length(last), length(z), progress) * direction(angle)

    def show(self, updates: float) -> None:
        steps, plane, colour = self._steps, self._steps.plane, self._steps.theme.radius
        tip = between(self.corners, updates)
        rim = np.vstack([self.corners[: math.ceil(updates)], tip])
        plane.lines(rim, colour, THIN, tag="spiral")
        for index, (near, far) in enumerate(pairwise(rim[1:])):
            plane.fill([(0, 0), near, far], colour, 0.1 + 0.1 * (index % 2))
            plane.lines([(0, 0), near], colour, HAIR)
            shown = ease(3 * (updates - index - 1))
            show_right_angle(plane, near, perpendicular(near), size=0.16, opacity=0.7 * shown)
        steps.name("ceiling", tip, tip, ease(updates - self.count + 1))
        if not steps.proof.run.delta:
            steps.name("stride", self.corners[1:3].mean(axis=0), (1, 0), ease(updates - 1))
        for count, name in self._roots.items():
            corner = self.corners[count]
            plane.callout(name, corner, corner, gap=0.1, opacity=ease(3 * (updates - count) + 1))
