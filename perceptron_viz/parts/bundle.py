"""The bundle of arrows a: points lifted, flipped through the origin, and turned until u is up.

They are seen in parallel projection on a `Plane`, so arrows add there as they do in space. The last
view is the page, which holds u and the longest a: shadows on u, and R, have their true lengths.
"""

import math

import numpy as np

from perceptron_core.geometry import direction, feet, length, perpendicular, unit
from perceptron_core.lifting import lengths, lift
from perceptron_core.proof import Promise
from perceptron_core.types import Array, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box, Point
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THICK, THIN, Dots, Layer
from perceptron_viz.drawing.motion import ease, mix, mix_each, stagger
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.angle import show_right_angle
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.brace import show_brace
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.lifted_points import lifted_places
from perceptron_viz.parts.lifted_space import DIVIDER, Fold, LiftedSpace
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane
from perceptron_viz.parts.theorem import worked

UP = np.array([0.0, 1.0])
_MOST_LINES = 60
_VISIBLE = 0.03
"""The least share of the bundle's size at which γ can be seen without moving in."""

LIFTED, FLIPPED, EDGE_ON = Fold(1, 1), Fold(1, 1, 1), Fold(1, 1, 1, 1)
SECTION, PAGE = Fold(1, 1, 1, 1, 1), Fold(1, 1, 1, 1, 1, 1)


def first_two(X: Array) -> Array:
    """(n, 2): the first two features, with zeros for one that is missing."""
    return np.column_stack([X, np.zeros(len(X))])[:, :2]


class Bundle:
    """With more than two features it opens on the first two, and the rest come in as it turns."""

    def __init__(self, plane: Plane, data: Dataset, promise: Promise) -> None:
        self.plane, self.stage, self.promise = plane, plane.stage, promise
        self.markers = Markers(plane.stage, plane, data)
        self._X, self._labels = first_two(data.X[data.shown]), data.labels()[data.shown]
        self._near = Plane(self.stage, plane.room, self._X, numbered=False).is_near(self._X)
        self.bulk = np.vstack([self._X[self._near], (0, 0)])
        """For a camera: the points in the plane without far outliers, and the origin."""
        self._some = slice(None, None, 1 + len(self._X) // _MOST_LINES)
        A, u = lift(data.X, data.labels(), self.stage.rule.no_bias), promise.direction
        longest = A[lengths(A).argmax()]
        self.space = space = LiftedSpace(plane, self.bulk, u, longest)
        self._is_solid = len(u) == 3
        across = np.linalg.qr(np.column_stack([u, longest])).Q[:, 1]
        self._page = space.axes(PAGE) if self._is_solid else np.array([across, u])
        self.rows, self.longest = self.on_page(A), self.on_page(longest)
        """All the a's, and the longest, on the page."""
        tied = np.flatnonzero(self.rows[:, 1] < promise.gamma * (1 + 1e-6))
        self.nearest = A[tied[data.labels()[tied].argmax()]]
        """An a whose shadow is γ; if there is a choice, one that was not flipped."""
        self.places = self.rows[data.shown]
        self._solid = A[data.shown] if self._is_solid else self.places @ space.axes(PAGE)
        names = {
            "u": "@best",
            "positive": "@lifted = @input" if space.is_flat else "@lifted = (@input, 1)",
            "negative": "@lifted = -@input" if space.is_flat else "@lifted = (-@input, -1)",
        }
        self._names = {key: Formula(self.stage, maths, size=LARGE) for key, maths in names.items()}
        self._gamma, self._radius = (
            Formula(self.stage, maths, size=LARGE, tag=tag, x=value)
            for tag, maths, value in (
                ("gamma", "@margin = best({x})", worked(promise).gamma),
                ("radius", "@radius = radius({x})", worked(promise).radius),
            )
        )

    def on_page(self, vectors: Array) -> Array:
        """(..., d + 1) as (..., 2): across, and the shadow on u."""
        return floats(vectors @ self._page.T)

    def in_space(self, fold: Fold) -> Array:
        height = 0.0 if self.space.is_flat else fold.lifted
        places = lifted_places(self._X, self._labels, height, fold.flipped)
        return mix(places, self._solid, fold.edge_on)

    def subject(self, fold: Fold, *more: Array) -> Array:
        """What a camera should frame, with `more` points of space."""
        points = np.vstack([np.zeros(3), self.in_space(fold)[self._near], *more])
        return self.space.seen(points, fold)

    def dome(self, radius: float) -> Array:
        """For a camera: a ceiling."""
        return floats(radius * np.array([(-1.0, 0.0), (1.0, 1.0)]))

    def near_gamma(self) -> Array:
        """For a camera: all the points, unless γ would be lost among them."""
        gamma, whole = self.promise.gamma, self.subject(PAGE)
        if gamma > _VISIBLE * np.ptp(whole, axis=0).max():
            return np.vstack([whole, (0, -0.1 * whole[:, 1].max())])
        top = 13 if self.stage.shape == "tall" else 5
        near = self.on_page(self.nearest) + gamma * np.array([(-3, -2.5), (3, top)])
        # The axis of u stays in view, unless that would undo the move.
        return (
            np.vstack([near, (-gamma, 0), (gamma, 0)])
            if np.abs(near[:, 0]).max() < 25 * gamma
            else near
        )

    def arrow(self, tail: Point, tip: Point, colour: Colour, width: float, tag: str) -> None:
        start, end = self.plane.to_stage(np.array([tail, tip]))
        show_arrow(self.stage, start, end, colour, width, clip=self.plane.box, tag=tag)

    def show(self, fold: Fold, arrows: float = 0.0, named: float = 0.0) -> None:
        """`arrows` is the opacity of a line to each point. `named` writes one of each class."""
        plane, theme = self.plane, self.stage.theme
        points = self.in_space(fold)
        places = self.space.seen(points, fold)
        behind = self.space.is_behind(points, fold) & (fold.lifted == 1) & (fold.edge_on == 0)
        self.markers.show(places, only=behind, layer=DIVIDER - 1)
        self.markers.show(places, only=~behind)
        self.stage.draw(Dots(plane.origin[None], theme.ink, 0.06, opacity=fold.tilted))
        for label in (-1, 1) if arrows else ():
            ends = places[self._some][self._labels[self._some] == label]
            spokes = np.stack([0 * ends, ends], axis=1)
            plane.lines(
                spokes, theme.of_class(label), THIN, opacity=0.45 * arrows, layer=Layer.GUIDE
            )
        side = np.sign(self.space.seen(self.space.u, fold)[0]) if named else 0
        for label, name in ((-1, "negative"), (1, "positive")) if named else ():
            own = places[self._labels == label]
            near = self._near[self._labels == label]
            a = own[np.lexsort([own @ (0.5 * side, label), near])[-1]]
            with self.stage.faded(named):
                self.arrow((0, 0), a, theme.of_class(label), 0.06, "a")
                plane.callout(self._names[name], a, (0.4 * side, label), gap=0.22)

    def show_scenery(self, fold: Fold, grown: float, named: float) -> None:
        """The sheet, whose height is `named`, and the plane that has `grown` from the boundary."""
        if self.space.is_flat:
            with self.stage.faded(fold.tilted * self._is_solid * (1 - ease(5 * fold.edge_on - 4))):
                self.show_edge(self.space.seen(self.space.u, fold))
        elif fold.tilted and fold.upright < 1:
            with self.stage.faded(fold.tilted * (1 - ease(2 * fold.upright))):
                self.space.show_sheet(fold, named)
                if self._is_solid:
                    self.space.show_divider(fold, grown)

    def show_edge(self, u: Array) -> None:
        """The plane, once it is seen edge on."""
        ends = self.plane.span((0, 0), perpendicular(u))
        if ends is not None:
            self.plane.lines(ends, self.stage.theme.boundary, MEDIUM, tag="edge")
        show_right_angle(self.plane, (0, 0), u, size=0.2)

    def show_direction(self, u: Array, axis: float, far: float = 0.0) -> None:
        """u as it is seen, on a dashed `axis`, which takes its place once the view is `far`."""
        plane, colour, name = self.plane, self.stage.theme.best, self._names["u"]
        ray = np.outer([0, length(plane.origin) + 20], unit(u)) / plane.scale
        plane.lines(ray, colour, THIN, DASH, opacity=0.7 * axis, layer=Layer.GUIDE, tag="axis")
        if not plane.window.left < 0 < plane.window.right:
            return
        with self.stage.faded(ease(1 - 2 * far) * ease(3 * length(u))):
            self.arrow((0, 0), u, colour, THICK, "direction")
            plane.callout(name, u, unit(u) - 2 * perpendicular(unit(u)), gap=0.15)
        plane.callout(name, (0, plane.framed.top), (-1, -1), opacity=ease(2 * far - 1))

    def show_shadows(self, dropped: float, drops: float, towards: Array = UP) -> None:
        """Each a's shadow on a direction of the page. `drops` is the opacity of their tracks."""
        if dropped > 0:
            places, colour = self.places, self.stage.theme.quiet(0.6)
            ends = mix_each(places, feet(places, towards), stagger(dropped, -places @ towards))
            tracks = np.stack([places, ends], axis=1)[self._some]
            self.plane.lines(tracks, colour, HAIR, DASH, opacity=drops, layer=Layer.GUIDE)
            self.markers.show(ends, size=0.7, tag="feet")

    def show_floor(self, height: float, u: Array = UP) -> None:
        """The level under which no shadow on u ends."""
        plane, colour = self.plane, self.stage.theme.best
        reach = np.abs(plane.window).sum()
        band = Box(-reach, 0, reach, height).corners @ np.array([-perpendicular(u), u])
        plane.fill(band, colour, 0.12)
        plane.lines(band[2:], colour, MEDIUM, tag="floor")

    def show_ceiling(self, radius: float) -> None:
        """The half circle outside which no arrow ends."""
        arc = radius * direction(np.linspace(0, math.pi, 241))  # Smooth even from close by.
        self.plane.lines(arc, self.stage.theme.radius, MEDIUM, tag="ceiling")

    def show_gamma(self, point: Array, side: float) -> None:
        """The height of the nearest point, where that is seen, with a brace on one `side` of it."""
        plane, colour, ends = self.plane, self.stage.theme.best, np.array([point * (1, 0), point])
        plane.lines(ends, colour, 0.09, tag="shortest")
        self.markers.ring(point, colour)
        start, end = plane.to_stage(ends if side < 0 else ends[::-1])
        beside = show_brace(self.stage, start, end, colour, gap=0.22)
        # Where the band is too thin to hold the name, that stands under it.
        thin = plane.between_rests(lambda scale: float(point[1] * scale < 0.62))
        at = mix(plane.from_stage(beside), ends[0] - 0.2 * UP / plane.scale, thin)
        plane.callout(self._gamma, at, (np.sign(side) * (1 - thin), -thin), gap=0)

    def show_radius(self, shrunk: float, drawn: float) -> None:
        """The ceiling closes in on the longest a, which is then measured."""
        with self.stage.faded(ease(4 * shrunk)):
            self.show_ceiling(mix(1.3, 1.0, shrunk) * self.promise.radius)
        tip = self.longest
        self.arrow((0, 0), drawn * tip, self.stage.theme.radius, 0.06, "longest")
        # A narrow frame has no room beyond the tip.
        side, gap = (unit(tip) + 0.3 * UP, 0.25) if self.stage.shape == "wide" else (UP, 1.15)
        self.plane.callout(self._radius, tip, side, gap=gap, opacity=drawn)
