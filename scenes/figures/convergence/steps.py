"""The proof's steps as pictures: the a's, one update, z laid down, and why ‖z‖ grows slowly."""

import math

import numpy as np

from perceptron_core.geometry import angle_of, direction, length, perpendicular, rotate
from perceptron_core.lifting import lengths
from perceptron_core.types import Array, floats
from perceptron_scenes.figures.convergence.algebra import Terms
from perceptron_scenes.figures.convergence.side_proof import side_view
from perceptron_scenes.figures.convergence.side_view import UNDER_AXIS, SideView
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THIN, Layer, Lines, Polygons
from perceptron_viz.drawing.motion import ease, mix, mix_each, stagger
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.angle import show_right_angle
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.inset import Inset
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import circle
from perceptron_viz.parts.run.counting import between

_MOST_DROPS = 120
_LONGEST_SPIRAL = 2_400
_MOST_SPOKES = 40


class Points:
    """The a's. Data with two features also gets an inset of its own plane."""

    def __init__(self, view: SideView, data: Dataset, inset_box: Box) -> None:
        self.view, self.markers = view, Markers(view.stage, view.plane, data)
        self._places = side_view(view.proof.run.lifted[data.shown], view.proof.promise.direction)
        self.inset = Inset(view.stage, data) if data.X.shape[1] == 2 else None
        if self.inset:
            self.inset.place(inset_box)

    def show_data(self, updates: float) -> None:
        """The inset, with the boundary of the weights after this many updates."""
        if not self.inset:
            return
        stage, corners = self.view.stage, self.inset.box.corners
        stage.draw(Polygons(corners, stage.theme.background, layer=Layer.GRID))
        stage.draw(Lines(corners[[0, 1, 2, 3, 0]], stage.theme.quiet(0.42), HAIR))
        self.inset.show()
        z, shown = between(self.view.proof.run.weights, updates), ease(3 * updates)
        boundary = Boundary(self.inset.plane, width=THIN, tag="inset boundary")
        boundary.show(z[:2], z[2], opacity=shown, tint=shown)

    def show(self, dropped: float, guides: float) -> None:
        """They drop their shadows on u. `guides` is the opacity of the shadows."""
        view, plane, points = self.view, self.view.plane, self._places
        self.markers.show(points)
        some = slice(None, None, 1 + len(points) // _MOST_DROPS)
        if dropped > 0:
            feet = mix_each(points, points * (1, 0), stagger(dropped, -points[:, 0]))
            drops = np.stack([points[some], feet[some]], axis=1)
            with view.stage.faded(guides):
                plane.lines(drops, view.theme.quiet(0.5), HAIR, DASH, layer=Layer.GUIDE)
                self.markers.show(feet, size=0.6, layer=Layer.POINT - 1, tag="feet")

    def show_radius(self, size: float, measured: float) -> None:
        """An arc at `size` times R, and a spoke to the longest a."""
        view, lifted, promise = self.view, self.view.proof.run.lifted, self.view.proof.promise
        longest = side_view(lifted[lengths(lifted).argmax()], promise.direction)
        view.show_arc(size * promise.radius)
        view.plane.lines(np.outer([0, measured], longest), view.theme.radius, MEDIUM, tag="spoke")
        view.name("radius", longest, longest, measured, gap=0.2)


def colour_of(view: SideView, update: int) -> Colour:
    """That of the class of the point which makes this update."""
    return view.theme.of_class(view.proof.move(update)[-1])


def _carried(view: SideView, update: int, progress: float) -> tuple[Array, Array]:
    """The tail and tip of an update's arrow on its way from the origin to the tip of z.

    It turns about u on the way, so only its shadow keeps its length.
    """
    before, after = view.proof.path[update : update + 2]
    own = side_view(view.proof.move(update), view.proof.promise.direction)
    return before * progress, mix(own, after, progress)


def show_update(view: SideView, update: int, carried: float, named: float = 0.0) -> None:
    tail, tip = _carried(view, update, carried)
    view.arrow(tail, tip, colour_of(view, update), "move", MEDIUM)
    view.name("move", (tail + tip) / 2, perpendicular(tip - tail), named)


def show_advance(view: SideView, update: int, carried: float, measured: float) -> None:
    """The shadow of that update's arrow, against one ηγ."""
    plane, colour = view.plane, colour_of(view, update)
    tail, tip = _carried(view, update, carried)
    feet = np.array([tail, tip]) * (1, 0)
    with view.stage.faded(measured):
        plane.lines([(tail, feet[0]), (tip, feet[1])], colour, THIN, DASH)
        view.fill(np.array([tail, tip, *feet[::-1]]), colour, 0.16)
        plane.lines(feet, colour, 0.08, layer=Layer.LINE + 1, tag="gain")
    view.show_yardsticks(tail[0], measured)
    middle = (tail[0] + view.proof.advance / 2, 0)
    view.name("advance", middle, (0, -1), measured, gap=UNDER_AXIS + 0.12)


def show_swing(view: SideView, progress: float) -> None:
    """Lay a copy of z down on the axis, where it reaches at least as far as its shadow."""
    z = view.proof.path[view.proof.slanted]
    view.show_z(view.proof.slanted, trail=0)
    view.show_shadow(z, named=0)
    plane, colour, angle, size = view.plane, view.theme.vector, angle_of(z), length(z)
    now = angle * (1 - progress)
    plane.lines(circle((0, 0), size, now, angle), colour, THIN, DASH, tag="swing")
    laid = plane.to_stage(np.outer([0, size], direction(now))) - (0, UNDER_AXIS * progress)
    view.stage.draw(Lines(laid, colour, 0.07, opacity=ease(6 * progress), tag="laid down"))
    view.name("shadow", (0.7 * z[0], 0), (0, 1), 1)
    view.name("length", (size / 2, 0), (0, -1), ease(4 * progress - 3), gap=UNDER_AXIS + 0.12)
    corner, half = min(0.6 / plane.scale, size / 2), direction(angle / 2)
    plane.lines(circle((0, 0), corner, 0, angle), view.theme.ink, HAIR * 1.4)
    view.name("angle", corner * half, half, ease(angle / 0.15 - 1))


class Triangle:
    """z, ηa and their sum, in the plane that holds all three, so every length and angle is true."""

    def __init__(self, view: SideView, terms: Terms) -> None:
        self.view, self.plane = view, view.plane
        proof = view.proof
        self._update = update = proof.example
        self._size = length(proof.path[update])
        self._move = proof.update_from_z(update)
        self._farthest = math.acos(proof.leeway(update) / proof.stride)
        """The least angle between z and the update of a mistake of full length."""
        self._worst = np.array([self._size, 0]) + proof.stride * direction(self._farthest)
        self._reachable = circle((self._size, 0), proof.stride, self._farthest, math.pi)
        held = Box.around([(0, 0), *self._reachable, (length(self._worst), 0)])
        self.box = held.trimmed(bottom=-0.08 * held.height, top=-0.05 * held.height)
        self._stride_name = Formula(view.stage, terms.stride)
        self._note = view.note("triangle-note")
        self._sum_name = Formula(view.stage, f"@weights + {terms.move}")

    def show(self, flat: float, reachable: float, worst: float, ceiling: float) -> None:
        """Each argument is a progress: of turning out of the side view, of showing where a mistake
        can lead, of swinging out to the worst case, and of drawing the circle through that.
        """
        view, plane, theme = self.view, self.plane, self.view.theme
        before, after = view.proof.path[self._update : self._update + 2]
        turn = angle_of(before) * (1 - flat)
        z = self._size * direction(turn)
        move = rotate(mix(rotate(after - before, -angle_of(before)), self._move, flat), turn)
        view.arrow((0, 0), z, theme.vector, "z")
        view.name("z", mix(z, z / 2, flat), direction(mix(angle_of(z) / 2 + 1.1, -1.57, flat)), 1)
        view.arrow(z, z + move, colour_of(view, self._update), "move", MEDIUM)
        view.name("move", z + move / 2, perpendicular(move), 1)
        with view.stage.faded(reachable):
            view.show_note(self._note)
            corner = self._worst * (1, 0)
            edge = np.vstack([corner, self._reachable])
            view.fill(edge, theme.mistake, 0.13, "reachable")
            plane.lines(edge, theme.mistake, HAIR * 1.4, opacity=0.8, layer=Layer.GUIDE)
            plane.lines([0 * z, z + move], theme.vector, THIN, DASH, tag="sum")
            outward = move * (-1, 1) if (z + move)[0] < 0 else (-1, 0.6)
            plane.callout(self._sum_name, z + move, outward, gap=0.12, rank=25)
            plane.lines([0 * corner, corner], theme.muted, HAIR, layer=Layer.GUIDE)
            show_right_angle(plane, corner, (0, 1), size=0.2)
        if worst > 0:
            angle = mix(angle_of(self._move), self._farthest, worst)
            tip = z + mix(length(self._move), view.proof.stride, worst) * direction(angle)
            with view.stage.faded(ease(5 * worst)):
                view.arrow(z, tip, theme.radius, "worst move", MEDIUM)
                plane.lines([0 * z, tip], theme.radius, THIN, tag="worst sum")
                view.fill(np.array([(0, 0), z, tip]), theme.radius, 0.14)
            plane.callout(self._stride_name, (z + tip) / 2, (1, 0), opacity=ease(3 * worst - 2))
        if ceiling > 0:
            start = angle_of(self._worst)
            arc = circle((0, 0), length(self._worst), start * (1 - ceiling), mix(start, 2, ceiling))
            plane.lines(arc, theme.radius, THIN, DASH, tag="worst circle")


def _root_spiral(count: int) -> Array:
    """(count + 1, 2) corners from the origin, each a unit step at right angles to the last one.

    Corner M is √M from the origin, and the spiral turns anticlockwise to end on the first axis.
    """
    radii = np.sqrt(np.arange(count + 1))
    angles = np.cumsum([0, *np.arctan2(1, radii[:-1])])
    return floats(radii[:, None] * direction(angles - angles[-1]))


class Spiral:
    """Right-angled triangles, each on the hypotenuse of the last: corner M is on the ceiling."""

    def __init__(self, view: SideView) -> None:
        self.view = view
        proof = view.proof
        self._note = view.note("spiral-note")
        corners = _root_spiral(min(proof.run.updates, _LONGEST_SPIRAL))
        self._corners = rotate(math.sqrt(proof.growth) * corners, 0.9)

    def box(self, updates: float) -> Box:
        reach = float(self.view.proof.ceiling(max(updates, min(9, len(self._corners) - 1))))
        return Box(-reach, -reach, reach, reach).inset(0.07 * reach)

    def show(self, updates: float) -> None:
        """The ceiling and z after this many updates. The spiral fades before its turns blur."""
        view, radius = self.view, float(self.view.proof.ceiling(updates))
        view.show_note(self._note)
        view.show_arc(radius, math.tau)
        view.name("ceiling", radius * direction(-0.8), direction(-0.8), ease(updates))
        with view.stage.faded(ease(2 - 2 * updates / _LONGEST_SPIRAL)):
            self._show_triangles(updates)
        view.show_z(updates, trail=0)

    def _show_triangles(self, updates: float) -> None:
        view, colour = self.view, self.view.theme.radius
        done = min(int(updates), len(self._corners) - 2)
        tip = mix(self._corners[done], self._corners[done + 1], min(1.0, updates - done))
        rim = np.vstack([self._corners[: done + 1], tip])
        view.plane.lines(rim, colour, THIN if updates < 100 else HAIR * 1.4, tag="spiral")
        ends = rim[1 : _MOST_SPOKES + 1]
        view.plane.lines(np.stack([0 * ends, ends], axis=1), colour, HAIR, opacity=0.6)
        for first in (1, 2):
            near, far = ends[first - 1 : -1 : 2], ends[first::2]
            view.fill(np.stack([0 * near, near, far], axis=1), colour, 0.07 * first)
        near, far = ends[:-1][:12], ends[1:][:12]
        if len(near):
            side = min(0.11 / view.plane.scale, length(near[0]) / 5)
            inward = -side * near / np.hypot(*near.T)[:, None]
            onward = -perpendicular(inward)
            squares = near[:, None] + np.stack([inward, inward + onward, onward], axis=1)
            view.plane.lines(squares[: max(0, int(updates) - 1)], colour, HAIR)
