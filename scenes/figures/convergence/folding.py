"""How the side view comes about: the data is lifted, reflected, and swung about u on to a page."""

from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation, Slerp

from perceptron_core.geometry import direction, perpendicular
from perceptron_core.types import Array, floats
from perceptron_scenes.figures.convergence.side_proof import side_view
from perceptron_scenes.figures.convergence.side_view import SideView
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.grid import axis_lines, grid_lines
from perceptron_viz.drawing.lens import Viewpoint, raised
from perceptron_viz.drawing.marks import HAIR, THIN, Dots, Layer
from perceptron_viz.drawing.motion import ease, mix, stagger
from perceptron_viz.parts.lifted_points import lifted_places, sheet_outline, side_on
from perceptron_viz.parts.markers import Markers
from perceptron_viz.words.numbers import round_steps

_MOST_LINES = 60
_TILTED = Viewpoint(0.3, 1.0)
_OBLIQUE = Rotation.from_euler("yx", [-0.55, 0.12]).as_matrix()
"""From this far aside, a swing about u is seen as an arc."""


class Fold(NamedTuple):
    """How far each move has got, in order. `reflected` and `swung` are not eased."""

    lifted: float
    reflected: float
    aimed: float
    swung: float
    faced: float


class Folding:
    """Drawn in parallel projection on the side view's plane, on which it ends exactly.

    Without exactly two features there is no sheet to lift. The a's then grow from the origin, in a
    picture of three dimensions that keeps their lengths and their shadows on u.
    """

    def __init__(self, view: SideView, markers: Markers, A: Array) -> None:
        self.view, self.markers = view, markers
        u, self._labels = view.proof.promise.direction, A[:, -1]
        self._flat = side_view(A, u)
        self._has_sheet = len(u) == 3
        if not self._has_sheet:
            A, u = _in_three_dimensions(A, u), np.array([1.0, 0.0, 0.0])
        tilted, up = _TILTED.axes, np.cross(side_on(u).axes[2], u)
        self._page = np.array([u, up, np.cross(u, up)])
        cameras = [np.eye(3) if self._has_sheet else tilted, tilted, _OBLIQUE @ self._page]
        self._camera = Slerp(range(4), Rotation.from_matrix([*cameras, self._page]))
        self._A, self._angles = A, np.arctan2(A @ self._page[2], A @ up)
        self._X = self._labels[:, None] * A[:, :2]
        self._outline = sheet_outline(self._X)
        self._some = slice(None, None, 1 + len(A) // _MOST_LINES)
        self._example = int(np.argmax(self._flat[:, 0] ** 2 * self._flat[:, 1]))
        reach = view.proof.promise.radius
        self._leaf = Box(0, 0, reach, 1.05 * self._flat[:, 1].max()).corners @ self._page[:2]
        self._views = [
            Box.around(self._seen(np.vstack([*content, np.zeros(3)]), Fold(*moves)))
            for moves, content in (
                ((0, 0, 0, 0, 0), [self._sheet(0)]),
                ((1, 0, 0, 0, 0), [self._sheet(1), A]),
                ((1, 1, 1, 0, 0), [self._leaf, *self._swung(np.linspace(0, 1, 9)[:, None])]),
            )
        ]

    def _sheet(self, height: float) -> Array:
        return raised(self._outline, height) if self._has_sheet else self._A

    def _seen(self, points: Array, fold: Fold) -> Array:
        axes = self._camera(fold.lifted + fold.aimed + fold.faced).as_matrix()
        return floats(points @ axes[:2].T)

    def _swung(self, progress: Array) -> Array:
        """The a's at (..., n) shares of their way round u, as (..., n, 3)."""
        across = self._flat[:, 1:] * direction(self._angles * (1 - progress))
        return floats(self._flat[:, :1] * self._page[0] + across @ self._page[1:])

    def _places(self, fold: Fold) -> Array:
        if fold.swung:
            return self._swung(stagger(fold.swung, -self._flat[:, 0], 0.4))
        if not self._has_sheet:
            return self._A * mix(0.15, 1.0, fold.lifted)
        return lifted_places(self._X, self._labels, fold.lifted, fold.reflected)

    def box(self, fold: Fold, last: Box) -> Box:
        """The view, which holds every point all the way and ends as `last`."""
        edges = np.array(self._views[0])
        moves = (fold.lifted, fold.aimed, fold.faced)
        for view, progress in zip((*self._views[1:], last), moves, strict=True):
            edges = mix(edges, np.array(view), progress)
        return Box.around(np.vstack([edges.reshape(2, 2), self._seen(self._places(fold), fold)]))

    def show(self, fold: Fold, named: float) -> None:
        """`named` is the opacity of the arrow and the name of one a."""
        view, plane, faded = self.view, self.view.plane, self.view.stage.faded
        places = self._seen(self._places(fold), fold)
        self.markers.show(places)
        if self._has_sheet and fold.aimed < 1:
            with faded(1 - fold.aimed):
                self._show_sheet(fold)
        with faded(1 - fold.faced):
            view.stage.draw(Dots(plane.origin[None], view.theme.ink, 0.045, opacity=fold.lifted))
            with faded(ease(4 * fold.reflected) * (1 - fold.aimed)):
                spokes = np.stack([0 * places, places], axis=1)[self._some]
                plane.lines(spokes, view.theme.quiet(0.45), HAIR, layer=Layer.GUIDE)
            with faded(named):
                example = places[self._example]
                view.arrow((0, 0), example, view.theme.ink, "a", THIN)
                view.name("a", 0.45 * example, -perpendicular(example), 1)
            with faded(fold.aimed):
                self._show_page(fold)

    def _show_sheet(self, fold: Fold) -> None:
        view, grey = self.view, self.view.theme.muted
        sheet = Box.around(self._outline)
        step = round_steps(max(sheet.width, sheet.height) / 9)[0]
        for lines, strength in ((grid_lines(sheet, step), 0.15), (axis_lines(sheet), 0.42)):
            seen = self._seen(raised(lines, fold.lifted), fold)
            view.plane.lines(seen, grey, HAIR, opacity=strength, layer=Layer.GRID)
        view.fill(self._seen(self._sheet(fold.lifted), fold), grey, 0.07, "sheet")
        stem = self._seen(raised(np.zeros((2, 2)), [0, fold.lifted]), fold)
        view.plane.lines(stem, view.theme.ink, layer=Layer.GUIDE, tag="height")
        roomy = ease(4 * stem[1, 1] * view.plane.scale - 1)
        view.name("one", stem[1] / 2, (-1, 0), ease(4 * fold.lifted - 3) * roomy, gap=0.1)

    def _show_page(self, fold: Fold) -> None:
        """u, the page that stands on it, and the arc along which each a swings there."""
        view, leaf = self.view, self._seen(self._leaf, fold)
        view.fill(leaf, view.theme.best, 0.09, "page")
        tip = self._seen(view.proof.promise.radius * self._page[0], fold)
        view.arrow((0, 0), tip, view.theme.best, "direction", 0.03)
        view.name("u", 0.97 * tip, (0, -1), 1 - ease(3 * fold.faced))
        if fold.swung:
            reached = np.linspace(0, 1, 17)[:, None] * stagger(fold.swung, -self._flat[:, 0], 0.4)
            arcs = self._seen(self._swung(reached)[:, self._some].swapaxes(0, 1), fold)
            view.plane.lines(arcs, view.theme.quiet(0.55), HAIR, layer=Layer.GUIDE, tag="swings")


def _in_three_dimensions(A: Array, u: Array) -> Array:
    """(n, 3) with u as the first axis, turned about it as in the two widest other directions."""
    shadows, distances = side_view(A, u).T
    across = A - np.outer(shadows, u)
    widest = np.linalg.eigh(across.T @ across).eigenvectors[:, -2:]
    angles = np.arctan2(*(across @ widest).T)
    return np.column_stack([shadows, distances[:, None] * direction(angles)])
