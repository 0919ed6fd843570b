"""The proof's steps as pictures, all on the page where u points up."""

import math

import numpy as np

from perceptron_core.geometry import angle_of, direction, length, perpendicular, unit
from perceptron_core.types import Array, Indices, floats
from perceptron_scenes.figures.convergence.algebra import LENGTH, SHADOW, Terms
from perceptron_scenes.figures.convergence.side_proof import SideProof
from perceptron_viz.drawing.box import Point, where_positive
from perceptron_viz.drawing.marks import DASH, HAIR, THICK, THIN
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import BODY, LARGE
from perceptron_viz.drawing.theme import Colour, blend
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.brace import show_brace, show_named_brace
from perceptron_viz.parts.bundle import UP, Bundle
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.panel import Clock
from perceptron_viz.parts.plane import circle
from perceptron_viz.parts.run.counting import between, sampled
from perceptron_viz.parts.text import Label

_BAR, _ASIDE = 0.11, 0.17
"""On the stage: the width of a length that lies along u, and the distance to one beside it."""
SPOKE = 0.9
"""The angle at which the ceiling's radius is drawn."""


class Steps:
    def __init__(self, points: Bundle, proof: SideProof, terms: Terms, shown: Indices) -> None:
        self.points, self.plane, self.proof = points, points.plane, proof
        self.stage, self.theme = points.stage, points.stage.theme
        u, z = proof.promise.direction, proof.run.weights[proof.example]
        across = np.linalg.qr(np.column_stack([u, z])).Q[:, 1]
        self._page = np.array([across * math.copysign(1, points.on_page(across)[0]), u])
        """It holds u and the example's z, so it shows truly which arrows that z gets wrong."""
        self.path = floats(proof.run.weights @ self._page.T)
        """z at the start and after each update."""
        self._places = proof.run.lifted[shown] @ self._page.T
        self.true_path = np.column_stack(
            [np.copysign(proof.path[:, 0], self.path[:, 0]), proof.path[:, 1]]
        )
        """The same, swung about u onto the page, so that lengths are true as well as shadows."""
        self._counts = sampled(proof.run.updates)
        maths = {"z": "@weights", "shadow": SHADOW, "length": LENGTH, **vars(terms)}
        maths |= {"gain": f"@best dot {terms.move}", "sum": f"@weights + {terms.move}"}
        self.terms, self._names = (
            terms,
            {
                name: Formula(self.stage, text, size=LARGE, tag=f"{name} name")
                for name, text in maths.items()
                if name not in ("factor", "growth", "root")
            },
        )
        say, theme = self.stage.words.say, self.theme
        self._wrong = Label(self.stage, say("wrong-side"), theme.mistake, BODY)
        self._words = {
            name: Label(self.stage, say(f"{name}-name"), colour, LARGE)
            for name, colour in (("floor", theme.best), ("ceiling", theme.radius))
        }
        size, count = self.reach(proof.example), proof.example
        before, after = self.path[proof.example : proof.example + 2]
        self.beside = max(0, before[0], after[0]) + 0.35 * after[1]
        """Where the example's lengths are measured, to the right of its triangle."""
        low, high = self.path[:, 0].min(), self.path[:, 0].max()
        self.trail_sides = low - 0.1 * self.path[-1, 1], high + 0.1 * self.path[-1, 1]
        """Where lengths are measured, clear of the whole run."""
        floor, ceiling = proof.floor(count) * UP / 2, proof.ceiling(count) * direction(SPOKE)
        self._sources: dict[tuple[str, str], tuple[Point, Point]] = {
            ("advance.write", "shadow"): ((self.beside, before[1] / 2), (0.9, 0)),
            ("shadow.write", "m"): (
                (self.trail_sides[0], proof.run.updates * proof.advance / 2),
                (-1, 0),
            ),
            ("growth.write", "r"): ((size, proof.stride / 2), (0.6, 0)),
            ("growth.write", "length"): ((size / 2, 0), (0, -0.7)),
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

    def reach(self, updates: int) -> float:
        """‖z‖ after that many updates."""
        return length(self.proof.path[updates])

    def name(self, name: str, point: Point, side: Point, opacity: float = 1.0) -> None:
        self.plane.callout(self._names[name], point, side, gap=0.18, opacity=opacity)

    def brace(self, name: str, start: Point, end: Point, colour: Colour) -> None:
        show_named_brace(self.plane, start, end, colour, self._names[name])

    def show_points(self, turned: float, dimmed: float) -> None:
        with self.stage.faded(1 - 0.75 * dimmed):
            self.points.markers.show(mix(self.points.places, self._places, turned))

    def show_wrong_side(self) -> None:
        """The example's z has its own boundary, and the arrow to be added ends behind that."""
        plane, colour, (z, after) = (
            self.plane,
            self.theme.mistake,
            self.path[self.proof.example :][:2],
        )
        run, corners, a = self.proof.run, plane.window.corners, (after - z) / self.proof.run.rate
        plane.fill(where_positive(corners, run.delta - corners @ z), colour, 0.13, "wrong side")
        Boundary(plane, colour, THIN, tag="z boundary").show(z, -run.delta, tint=0)
        self.points.arrow((0, 0), a, self._colour(self.proof.example), THICK, "wrong arrow")
        self.points.markers.ring(a)
        plane.callout(self._wrong, a, -unit(z), gap=0.4)

    def show_z(self, z: Array, named: float, supposed: float) -> None:
        """The worst case that is only `supposed` has the ceiling's colour."""
        colour = blend(self.theme.vector, self.theme.radius, supposed)
        self.points.arrow((0, 0), z, colour, 1.25 * THICK, "z")
        shown = named * ease(length(z) * self.plane.scale / 0.6)
        outward = np.tanh(3 * z[0] * self.plane.scale + 1.5)
        along = mix(0.45, 0.72, ease(-3 * unit(z)[0]))
        self.name("z", along * z, -perpendicular(z) * outward, shown * abs(outward))

    def _colour(self, update: int) -> Colour:
        """That of the class of the point that makes this update."""
        return self.theme.of_class(self.proof.run.y[self.proof.run.rows[update]])

    def show_move(self, update: int, tail: Array, move: Array, side: Point, named: float) -> None:
        self.points.arrow(tail, tail + move, self._colour(update), THICK, "move")
        self.name("move", tail + 0.35 * move, side, named)

    def show_update(self, update: int, carried: float, added: float) -> None:
        """Its arrow slides from the origin to the tip of z."""
        before, after = self.path[update : update + 2]
        move = after - before
        turn = 1.0 if perpendicular(before) @ after > 0 else -1.0
        self.show_move(update, carried * before, move, -turn * perpendicular(move), 1)
        self.plane.lines([(0, 0), before], self.theme.vector, THIN, DASH, opacity=carried)
        self.name("z", 0.72 * before, -turn * perpendicular(before), ease(2 * added - 1))
        self.name("sum", 0.68 * after, turn * perpendicular(after), ease(4 * added - 3))

    def show_advance(self, measured: float, compared: float) -> None:
        """The example's old shadow, and on top of it the gain, beside one ηγ."""
        update, plane, theme = self.proof.example, self.plane, self.theme
        right, (low, high) = self.beside, self.path[update : update + 2, 1]
        with self.stage.faded(measured):
            levels = [[tip, (right, tip[1])] for tip in self.path[update : update + 2]]
            plane.lines(levels, theme.muted, HAIR, DASH)
            self._show_bar(right, low, 0, theme.ruler, "shadow")
            self._show_bar(right, mix(low, high, measured), low, self._colour(update), "gain")
        with self.stage.faded(compared):
            beside = right - _ASIDE / plane.scale
            self._show_bar(beside, low, low + self.proof.advance, theme.best, "advance")

    def _show_bar(self, x: float, start: float, end: float, colour: Colour, name: str) -> None:
        """A length along u. Its brace is on the left if it is given upwards."""
        self.plane.lines([(x, start), (x, end)], colour, _BAR, tag=name)
        self.brace(name, (x, start), (x, end), colour)

    def show_shadow(self, z: Array, x: float = 0.0) -> None:
        """It is measured on u, or else at `x`. Its name is on the side away from z."""
        self.plane.lines([z, floats((x, z[1]))], self.theme.ruler, THIN, DASH, tag="drop")
        start, end = (z[1], 0) if x > z[0] else (0, z[1])
        self._show_bar(x, start, end, self.theme.ruler, "shadow")

    def show_stack(self, updates: float, x: float) -> None:
        """The floor stands on one ηγ for each update, stacked at `x`."""
        plane, each, height = self.plane, self.proof.advance, float(self.proof.floor(updates))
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
        angle, side = mix(angle_of(z), math.pi / 2, progress), math.copysign(1, z[0])
        plane.lines(circle((0, 0), size, angle_of(z), angle), colour, THIN, DASH)
        copy = np.add(
            np.outer([0, size], direction(angle)), (side * progress * _ASIDE / plane.scale, 0)
        )
        plane.lines(copy, colour, _BAR, opacity=ease(6 * progress), tag="stood up")
        self.name("length", 0.88 * copy[1], (side, 0), ease(4 * progress - 3))

    def trapped(self, updates: float) -> Array:
        """The true z; and past the run's end, one that keeps its place in the shrinking room."""
        last, z = min(updates, self.proof.run.updates), between(self.true_path, updates)
        if updates == last:
            return z
        floors, radii = self.proof.floor([last, updates]), self.proof.ceiling([last, updates])
        rooms = np.maximum(radii - floors, 0)
        left = rooms[1] / rooms[0] if rooms[0] else 0.0
        shadow, size = floors[1] + left * (np.array([z[1], length(z)]) - floors[0])
        return np.array([math.copysign(math.sqrt(max(0, size**2 - shadow**2)), z[0]), shadow])

    def show_ceiling(self, radius: float, named: float) -> None:
        tip = radius * direction(SPOKE)
        self.points.show_ceiling(radius)
        self.plane.lines([0 * tip, tip], self.theme.radius, THIN, DASH, opacity=named)
        spare = 0.45 * self.plane.inner.width - self._names["ceiling"].width
        self.name("ceiling", tip, tip, named * ease(spare / 0.3))

    def show_trap(self, updates: float, close: float) -> None:
        """The floor after this many updates, and the room over it, seen whole or from `close`."""
        floor, radius = float(self.proof.floor(updates)), float(self.proof.ceiling(updates))
        self.points.show_floor(floor)
        with self.stage.faded(1 - ease(25 * close)):
            self.show_stack(updates, -2 * _ASIDE / self.plane.scale)
        low = math.asin(min(1, floor / radius))
        self.plane.fill(circle((0, 0), radius, low, math.pi - low), self.theme.radius, 0.4, "room")
        with self.stage.faded(ease(4 * close - 3)):
            for name, height, up in (("floor", floor, 1), ("ceiling", radius, -1)):
                self.name(name, (0, height), (1, up))
                self.plane.callout(self._words[name], (0, height), (-1, up), gap=0.2)
