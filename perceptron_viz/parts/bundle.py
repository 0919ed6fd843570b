"""The bundle of arrows a: points lifted, flipped through the origin, and turned until u is up.

They are seen in parallel projection on a `Plane`, so arrows add there as they do in space. The last
view is the page, which holds u and the longest a: shadows on u, and R, have their true lengths.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation, Slerp

from perceptron_core.geometry import feet, unit
from perceptron_core.lifting import lengths, lift
from perceptron_core.proof import Promise
from perceptron_core.types import Array, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box, Point
from perceptron_viz.drawing.grid import grid_lines
from perceptron_viz.drawing.lens import raised
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THIN, Dots, Layer, Rank
from perceptron_viz.drawing.motion import ease, mix, mix_each, stagger
from perceptron_viz.drawing.stage import LARGE
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.arrow import show_arrow
from perceptron_viz.parts.brace import show_brace, show_named_brace
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.lifted_points import lifted_places, sheet_outline, side_on
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.plane import Plane, circle
from perceptron_viz.words.numbers import round_steps

UP = np.array([0.0, 1.0])
_MOST_LINES = 60
_TILTS = {"wide": 1.17, "square": 1.05, "tall": 0.9}


class Fold(NamedTuple):
    """How far each move has got, in order. `flipped` is not eased."""

    tilted: float = 0.0
    lifted: float = 0.0
    flipped: float = 0.0
    orbited: float = 0.0
    """Round the floor, until the longest a is seen at its full length."""
    upright: float = 0.0


LIFTED, FLIPPED, UPRIGHT = Fold(1, 1), Fold(1, 1, 1), Fold(1, 1, 1, 1, 1)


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
        A, u = lift(data.X, data.labels()), promise.direction
        longest = A[lengths(A).argmax()]
        across = np.linalg.qr(np.column_stack([u, longest])).Q[:, 1]
        self._page = np.array([across if across[0] > 0 else -across, u])
        self.rows, self.longest = self.on_page(A), self.on_page(longest)
        """All the a's, and the longest, on the page."""
        self.tied = self.rows[self.rows[:, 1] < promise.gamma * (1 + 1e-6)]
        """Those whose shadow is γ."""
        self.places = self.rows[data.shown]
        axes = self._page if len(u) == 3 else np.eye(3)[::2]
        self._solid = A[data.shown] if len(u) == 3 else self.places @ axes
        flipped = lifted_places(first_two(data.X), data.labels(), 1, 1)
        self._farthest = flipped[lengths(flipped).argmax()]
        sides = [side_on(sign * self._farthest).axes for sign in (1, -1)]
        tilted = Rotation.from_euler("zx", [-0.25, -_TILTS[self.stage.shape]]).as_matrix()
        side = max(sides, key=lambda view: view[0] @ tilted[0])
        views = [np.eye(3), tilted, side, np.vstack([axes, np.cross(*axes)])]
        self._turn = Slerp(range(4), Rotation.from_matrix(views))
        self._floor = Box.around(
            sheet_outline(np.vstack([self.bulk, flipped[data.shown][self._near, :2]]))
        )
        self._grid = grid_lines(
            self._floor, round_steps(max(self._floor.width, self._floor.height) / 9)[0]
        )
        self.ball = promise.radius * floats([(-1, -1), (1, 1)])
        """The corners of the box round the ball, for a camera."""
        names = {
            "one": "1",
            "u": "@best",
            "positive": "@lifted = (@input, 1)",
            "negative": "@lifted = (-@input, -1)",
        }
        self._names = {key: Formula(self.stage, maths, size=LARGE) for key, maths in names.items()}
        self._gamma, self._radius = (
            Formula(self.stage, maths, size=LARGE, tag=tag, x=value)
            for tag, maths, value in (
                ("gamma", "@margin = best({x})", promise.gamma),
                ("radius", "@radius = radius({x})", promise.radius),
            )
        )

    def on_page(self, vectors: Array) -> Array:
        """(..., d + 1) as (..., 2): across, and the shadow on u."""
        return floats(vectors @ self._page.T)

    def seen(self, points: ArrayLike, fold: Fold) -> Array:
        """(..., 3) points of space, in the plane."""
        axes = self._turn(fold.tilted + fold.orbited + fold.upright).as_matrix()
        return floats(floats(points) @ axes[:2].T)

    def in_space(self, fold: Fold) -> Array:
        places = lifted_places(self._X, self._labels, fold.lifted, fold.flipped)
        return mix(places, self._solid, fold.upright)

    def subject(self, fold: Fold) -> Array:
        """What a camera should frame."""
        floor = (
            [] if fold.upright or self.stage.shape != "wide" else [raised(self._floor.corners, 0)]
        )
        return self.seen(np.vstack([np.zeros(3), self.in_space(fold)[self._near], *floor]), fold)

    def dome(self, radius: float) -> Array:
        """For a camera: a ceiling. A tall frame gives up its sides."""
        half = 0.6 if self.stage.shape == "tall" else 1.0
        return floats(radius * np.array([(-half, 0.0), (half, 1.0)]))

    def near_gamma(self) -> Array:
        """For a camera: γ, and as much of the points that set it as leaves it large."""
        gamma, is_wide = self.promise.gamma, self.stage.shape == "wide"
        reach, top = (3.6, 1.9) if is_wide else (1.4, 3.0)
        left, right = np.clip(Box.around(self.tied / gamma)[::2], -reach, reach)
        return floats(gamma * np.array([(min(left, -1.2), 0), (max(right, 1.2), top)]))

    def arrow(self, tail: Point, tip: Point, colour: Colour, width: float, tag: str) -> None:
        start, end = self.plane.to_stage(np.array([tail, tip]))
        show_arrow(self.stage, start, end, colour, width, clip=self.plane.box, tag=tag)

    def show(self, fold: Fold, arrows: float = 0.0, named: float = 0.0) -> None:
        """`arrows` grows one from the origin to each point. `named` writes one of each class."""
        plane, theme, solid = self.plane, self.stage.theme, self.in_space(fold)
        places = self.seen(solid, fold)
        if fold.tilted and fold.upright < 1:
            with self.stage.faded(fold.tilted * (1 - ease(2 * fold.upright))):
                self._show_ground(fold, solid)
        self.markers.show(places)
        self.stage.draw(Dots(plane.origin[None], theme.ink, 0.06, opacity=fold.tilted))
        for label in (-1, 1) if arrows else ():
            ends = arrows * places[self._some][self._labels[self._some] == label]
            spokes = np.stack([0 * ends, ends], axis=1)
            plane.lines(spokes, theme.of_class(label), THIN, opacity=0.4, layer=Layer.GUIDE)
        for label, name in ((-1, "negative"), (1, "positive")) if named else ():
            own = places[self._labels == label]
            near = self._near[self._labels == label]
            a = own[np.lexsort([own @ (1, 0.5 * label), near])[-1]]
            with self.stage.faded(named):
                self.arrow((0, 0), a, theme.of_class(label), 0.06, "a")
                plane.callout(self._names[name], a, (1, 0.8 * label), gap=0.22)

    def _show_ground(self, fold: Fold, solid: Array) -> None:
        """The plane stays as a floor, on which each point has its shadow."""
        plane, theme = self.plane, self.stage.theme
        plane.fill(self.seen(raised(self._floor.corners, 0), fold), theme.muted, 0.13, "ground")
        grid = self.seen(raised(self._grid, 0), fold)
        plane.lines(grid, theme.quiet(0.32), HAIR, layer=Layer.GUIDE - 1)
        ends = self.seen(np.stack([solid * (1, 1, 0), solid], axis=1)[self._some], fold)
        spot = self.seen(raised(circle((0, 0), self.markers.radius / plane.scale), 0), fold)
        with self.stage.faded(fold.lifted * mix(1.0, 0.5, fold.flipped)):
            plane.lines(ends, theme.quiet(0.6), HAIR, layer=Layer.GUIDE, tag="stems")
            plane.fill(ends[:, :1] + spot[::6], theme.muted, 0.6, "ground shadows")
        with self.stage.faded(ease(4 * fold.lifted - 3) * (1 - ease(4 * fold.flipped))):
            foot, top = ends[np.lexsort([-ends[:, 0, 0], self._near[self._some]])[-1]]
            show_named_brace(plane, foot, top, theme.ink, self._names["one"])

    def show_direction(self, towards: Array = UP, grown: float = 1.0) -> None:
        """u, as far as the top of the view."""
        plane = self.plane
        tip = grown * towards * (plane.framed.top - 0.05 / plane.scale) / towards[1]
        start, end = plane.to_stage([(0, 0), tip])
        colour, layer = self.stage.theme.best, Layer.GUIDE
        show_arrow(self.stage, start, end, colour, MEDIUM, layer=layer, tag="direction")
        plane.callout(self._names["u"], tip - 0.2 * towards / plane.scale, (-1, 0), opacity=grown)

    def show_shadows(self, dropped: float, drops: float, towards: Array = UP) -> None:
        """Each a's shadow on a direction of the page. `drops` is the opacity of their tracks."""
        if dropped > 0:
            places, colour = self.places, self.stage.theme.quiet(0.6)
            ends = mix_each(places, feet(places, towards), stagger(dropped, -places @ towards))
            tracks = np.stack([places, ends], axis=1)[self._some]
            self.plane.lines(tracks, colour, HAIR, DASH, opacity=drops, layer=Layer.GUIDE)
            self.markers.show(ends, size=0.7, tag="feet")

    def show_floor(self, height: float) -> None:
        """The level under which no shadow ends."""
        plane, colour = self.plane, self.stage.theme.best
        band = plane.window._replace(bottom=0, top=height).corners
        plane.fill(band, colour, 0.1)
        plane.lines(band[2:], colour, MEDIUM, tag="floor")

    def show_ceiling(self, radius: float) -> None:
        """The half circle outside which no arrow ends."""
        arc = circle((0, 0), radius, 0, math.pi)
        self.plane.lines(arc, self.stage.theme.radius, MEDIUM, tag="ceiling")

    def show_gamma(self, raised_by: float, named: float, under: float = 0.0) -> None:
        """The floor rises to the shortest shadow, which is then braced.

        If the band is too thin to hold the name, that stands over it, or `under` the origin.
        """
        plane, gamma, colour = self.plane, self.promise.gamma, self.stage.theme.best
        with self.stage.faded(ease(4 * raised_by)):
            self.show_floor(gamma * raised_by)
        with self.stage.faded(named):
            plane.lines([(0, 0), gamma * UP], colour, 0.1, layer=Layer.ARROW, tag="shortest")
            side = -1 if self.longest[0] > 0 else 1
            ends = plane.to_stage(np.outer([0, gamma], UP))[::-side]
            beside = show_brace(self.stage, ends[0], ends[1], colour)
            thin = ease((mix(0.55, 1.0, under) - gamma * plane.scale) / 0.2)
            over = np.array([beside[0], ends[:, 1].max() + 0.35])
            at = mix(beside, mix(over, plane.origin - 0.45 * UP, under), thin)
            text, edge = self._gamma, plane.box.inset(0.1)
            x = at[0] + side * (1 - thin * under) * text.width / 2
            x = np.clip(x, edge.left + text.width / 2, edge.right - text.width / 2)
            text.show((x, at[1]), rank=Rank.LABEL)

    def show_radius(self, shrunk: float, measured: float) -> None:
        """The ceiling closes in on the longest a, which is then measured."""
        with self.stage.faded(ease(4 * shrunk)):
            self.show_ceiling(mix(1.3, 1.0, shrunk) * self.promise.radius)
        self._measure(self.longest, measured)

    def show_ball(self, fold: Fold, shrunk: float, measured: float) -> None:
        """As `show_radius`, in space: the ball's outline, and where it meets the floor."""
        plane, colour = self.plane, self.stage.theme.radius
        rim = circle((0, 0), mix(1.3, 1.0, shrunk) * self.promise.radius)
        with self.stage.faded(ease(4 * shrunk)):
            plane.fill(rim, colour, 0.07)
            plane.lines(rim, colour, MEDIUM, tag="ball")
            plane.lines(self.seen(raised(rim, 0), fold), colour, THIN, DASH, opacity=0.6)
        self._measure(self.seen(self._farthest, fold), measured)

    def _measure(self, tip: Array, measured: float) -> None:
        self.arrow((0, 0), measured * tip, self.stage.theme.radius, 0.06, "longest")
        # A narrow frame has no room beyond the tip.
        side, gap = (unit(tip) + 0.3 * UP, 0.25) if self.stage.shape == "wide" else (UP, 1.15)
        self.plane.callout(self._radius, tip, side, gap=gap, opacity=measured)
