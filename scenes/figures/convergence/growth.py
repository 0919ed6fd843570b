"""How fast z can grow: one update's triangle, and a spiral of the worst ones."""

import math
from itertools import pairwise

import numpy as np

from perceptron_core.geometry import angle_of, direction, length, perpendicular, rotate
from perceptron_core.types import Array, floats
from perceptron_scenes.figures.convergence.steps import SPOKE, Steps
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THIN, Layer
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import BODY
from perceptron_viz.parts.angle import show_right_angle
from perceptron_viz.parts.bundle import UP
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.plane import circle
from perceptron_viz.parts.run.counting import between
from perceptron_viz.parts.text import Label

_SPIRAL_UPDATES = 6
"""As many as stay on the side of u."""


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

    def turned(self, progress: float) -> Array:
        """(2, 2): z and ηa, on the way from the page to their own plane."""
        steps, update = self._steps, self._steps.proof.example
        before, after = steps.path[update : update + 2]
        own = np.array([(length(before), 0), rotate(after - before, -angle_of(before))])
        own = mix(own, np.array([self.z, self._move]), progress)
        return rotate(own, (1 - progress) * angle_of(before))

    def show(self, turned: float, swept: float, worst: float) -> None:
        """The progress of the turn, of a copy of ηa sweeping all mistakes, and of the worst."""
        steps, plane, theme = self._steps, self._steps.plane, self._steps.theme
        z, move = self.turned(turned)
        if worst:
            angle = mix(angle_of(move), self._farthest, worst)
            move = mix(length(move), steps.proof.stride, worst) * direction(angle)
        steps.show_move(
            steps.proof.example, z, move, (-1, 0), ease(4 * turned - 3) - ease(3 * worst)
        )
        plane.lines([0 * z, z + move], theme.vector, MEDIUM, DASH, tag="sum")
        steps.name("sum", (z + move) / 2, perpendicular(z + move), ease(4 * turned - 3))
        with steps.stage.faded(ease(8 * swept)):
            corner, angle = self._reachable[0] * (1, 0), mix(self._farthest, math.pi, swept)
            edge = np.vstack([z, corner, circle(z, steps.proof.stride, self._farthest, angle)])
            plane.fill(edge, theme.mistake, 0.16 * (1 - worst), "reachable")
            plane.lines(edge[1:], theme.mistake, THIN, opacity=1 - 0.7 * worst, layer=Layer.GUIDE)
            show_right_angle(plane, corner, UP, size=0.3)
            with steps.stage.faded(ease(8 - 8 * swept)):
                steps.points.arrow(z, edge[-1], theme.mistake, MEDIUM, "sweep")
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
        root, counts = steps.terms.root, () if steps.proof.run.delta else range(2, self.count)
        self._names = {count: Formula(steps.stage, f"{root} sqrt({count})") for count in counts}

    def swept(self, progress: float) -> Array:
        """Its last spoke, as that swings back to paint the ceiling."""
        return rotate(self.corners[-1], progress * (SPOKE - angle_of(self.corners[-1])))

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
        if not steps.proof.run.delta:
            steps.name("stride", self.corners[1] / 2, (0, -1), ease(updates))
            steps.name("stride", self.corners[1:3].mean(axis=0), (1, 0), ease(updates - 1))
        for count, name in self._names.items():
            spoke, shown = self.corners[count], ease(3 * (updates - count) + 1)
            plane.callout(name, 0.68 * spoke, perpendicular(spoke), gap=0.05, opacity=shown)
