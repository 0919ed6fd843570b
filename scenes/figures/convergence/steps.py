"""The steps of the proof that are drawn in the side view: the a's, one update, and z laid down."""

import numpy as np

from perceptron_core.geometry import angle_of, direction, length, perpendicular
from perceptron_core.lifting import lengths
from perceptron_core.types import Array
from perceptron_scenes.figures.convergence.side_proof import side_view
from perceptron_scenes.figures.convergence.side_view import UNDER_AXIS, SideView
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THIN, Layer, Lines, Polygons
from perceptron_viz.drawing.motion import ease, mix, mix_each, stagger
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.boundary import Boundary
from perceptron_viz.parts.inset import Inset
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import circle
from perceptron_viz.parts.run.counting import between

_MOST_DROPS = 120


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
