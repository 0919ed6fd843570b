"""The plane as a sheet that a layer carries: by Vx + b to its scores, and by g to its outputs."""

import numpy as np
from contourpy import contour_generator
from numpy.typing import ArrayLike

from perceptron_core.activations import sigmoid
from perceptron_core.geometry import perpendicular, scores
from perceptron_core.network import Layer as NeuronLayer
from perceptron_core.network import Network, train_network
from perceptron_core.types import Array, Line, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, THIN, Layer, Lines, Polygons
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import Stage
from perceptron_viz.drawing.theme import blend
from perceptron_viz.parts.boundary import TINT, Boundary
from perceptron_viz.parts.canvas import FlatCanvas
from perceptron_viz.parts.plane import Plane
from perceptron_viz.words.numbers import multiples

_OPENNESS = 0.09
_GRID_SAMPLES, _CONTOUR_SAMPLES = 20, 80
_GRID_SPACING, _SCORE_SPACING = 0.46, 1.4
"""Grid lines are this close in scores, unless they would be closer than that on the stage."""
_SATURATED = 4.0
"""Beyond this score the sigmoid is within 0.02 of 0 or 1."""
_PAST_ONE = (1.12, 1.06)
"""The outputs' view reaches this far, so that each axis has room for both its 1 and its name."""
_BREATHING_ROOM = 0.5
"""Room round a few points, as a share of their extent, for the boundary to show its shape."""


def network_to_show(X: Array, y: Array, seed: int) -> Network:
    """A trained network whose layer does not flatten or mirror the plane, and turns it least.

    The neurons can change places, and either can change sign, because g(−s) = 1 − g(s).
    """
    (V, b), (v, c) = train_network(X, y, seed, _OPENNESS)
    first_rows, handed = np.vstack([np.eye(2), -np.eye(2)]), np.sign(np.linalg.det(V))
    changes = [np.array([row, handed * perpendicular(row)]) for row in first_rows]
    change = max(changes, key=lambda change: np.trace(change @ V))
    bias = float(c + v[change.sum(axis=0) < 0].sum())
    return Network(NeuronLayer(change @ V, change @ b), Line(change @ v, bias))


def stops_by_class(X: Array, y: Array) -> Array:
    """(4, 2): a tour that changes class at every stop, and goes far each time."""
    stops = [X[y > 0][0]]
    for label in (-1, 1, -1):
        group = X[y == label]
        room = np.linalg.norm(group[:, None] - stops, axis=2).min(axis=1)
        stops.append(group[np.argsort(room)[len(room) * 3 // 4]])
    return np.array(stops)


class Carried(FlatCanvas):
    """The space at one `depth`: 0 is the plane, 1 the layer's scores, and 2 its outputs."""

    def __init__(self, planes: list[Plane], network: Network, depth: float) -> None:
        self._planes, self._network, self.depth = planes, network, depth
        self._leg = min(int(depth), 1)
        first, last = (np.array(plane.box) for plane in planes[self._leg : self._leg + 2])
        super().__init__(planes[0].stage, Box(*mix(first, last, depth - self._leg).tolist()))

    def to_stage(self, points: ArrayLike) -> Array:
        """Where (..., 2) points of the data's plane have got to."""
        maps = (floats, self._network.layer.scores, self._network.hidden)
        first, last = (
            self._planes[k].to_stage(maps[k](points)) for k in (self._leg, self._leg + 1)
        )
        return mix(first, last, self.depth - self._leg)


def _grid(plane: Plane, layer: NeuronLayer, sheet: Box) -> list[Array]:
    """The plane's even and odd grid lines, each (k, m, 2), while their scores are in `sheet`."""
    wanted = np.ceil(plane.step * np.hypot(*layer.vectors).max() / _SCORE_SPACING)
    step = plane.step / max(1, min(wanted, round(plane.step * plane.scale / _GRID_SPACING)))
    reach = plane.window.inset(-2 * max(plane.window.width, plane.window.height))
    lines: tuple[list[Array], list[Array]] = [], []
    for axis, (across, along) in enumerate((np.eye(2), np.eye(2)[::-1])):
        for start in np.outer(multiples(step, *reach[axis::2]), across):
            if ends := sheet.chord(layer.scores(start), layer.vectors @ along):
                # Points are spent where the sigmoid bends the line.
                fine = np.linspace(*ends, 8 * _GRID_SAMPLES)
                h = sigmoid(layer.scores(start + np.outer(fine, along)))
                bend = np.cumsum(np.sqrt(h * (1 - h)) @ np.abs(layer.vectors @ along))
                spent = np.interp(np.linspace(bend[0], bend[-1], _GRID_SAMPLES), bend, fine)
                lines[round(start[axis] / step) % 2].append(start + np.outer(spent, along))
    return [np.reshape(half, (-1, _GRID_SAMPLES, 2)) for half in lines]


def _corners(outline: Array) -> Array:
    """An (m, 2) outline without the points in the middle of its level and upright sides."""
    return floats(outline[(np.roll(outline, 1, 0) != np.roll(outline, -1, 0)).all(axis=1)])


class Warp:
    """The three spaces share one box, and each has a plane of its own to read it by."""

    def __init__(self, stage: Stage, box: Box, data: Dataset, network: Network) -> None:
        self.stage, self.network = stage, network
        points = data.X[data.shown]
        around = Box.around(points)
        room = _BREATHING_ROOM * max(around.width, around.height) / len(points) ** 0.5
        roomy = around.inset(-room).corners
        italics = stage.words.notation.italics
        s, h = ((f"{italics[role]}₁", f"{italics[role]}₂") for role in ("score", "hidden"))
        self.planes = [
            Plane(stage, box, roomy, names=data.axis_names(stage.words)),
            Plane(stage, box, network.layer.scores(roomy), names=s, main=False),
            Plane(stage, box, _PAST_ONE, names=h, main=False),
        ]
        self.cut = Boundary(self.planes[2], tag="cut")
        # The sheet is a box of scores so large that it fills every view, the unit square too.
        in_view = network.layer.scores(self.planes[0].window.corners), self.planes[1].window.corners
        sheet = Box.around(np.vstack([*in_view, (-_SATURATED,) * 2, (_SATURATED,) * 2]))
        self._grid = _grid(self.planes[0], network.layer, sheet)
        self._edge = self._pulled_back(sheet.corners[[0, 1, 2, 3, 0]])
        left, bottom, right, top = sheet
        axes = np.array([[(0, bottom), (0, top)], [(left, 0), (right, 0)]])
        self._zeros = self._pulled_back(axes)

        steep = np.linspace(-_SATURATED, _SATURATED, _CONTOUR_SAMPLES)
        ranges = (
            np.union1d(steep, np.linspace(sheet[k], sheet[k + 2], _CONTOUR_SAMPLES)) for k in (0, 1)
        )
        mesh = np.stack(np.meshgrid(*ranges), axis=-1)
        x, y, z = mesh[..., 0], mesh[..., 1], scores(sigmoid(mesh), *network.last)
        contours = contour_generator(x, y, z, line_type="Separate", fill_type="OuterOffset")
        self._boundary = [self._pulled_back(np.asarray(line)) for line in contours.lines(0.0)]
        # The score only rises or only falls along each neuron's score, so no region has a hole.
        self._sides = {
            label: [
                self._pulled_back(_corners(np.asarray(outline)[:-1]))
                for outline in contours.filled(*levels)[0]
            ]
            for label, levels in ((-1, (-np.inf, 0.0)), (1, (0.0, np.inf)))
        }

    def _pulled_back(self, layer_scores: ArrayLike) -> Array:
        """The points of the plane that have these (..., 2) scores."""
        vectors, biases = self.network.layer
        return floats((floats(layer_scores) - biases) @ np.linalg.pinv(vectors).T)

    def boundary_bends(self) -> bool:
        """Whether the part of the boundary that is in view strays visibly from a straight line."""
        plane = self.planes[0]
        points = plane.to_stage(np.vstack([np.empty((0, 2)), *self._boundary]))
        seen = points[((points >= plane.box[:2]) & (points <= plane.box[2:])).all(axis=1)]
        return len(seen) > 2 and bool(np.linalg.eigvalsh(np.cov(seen.T))[0] > HAIR**2)

    def show(self, space: Carried, grid: float, fine: float) -> None:
        """The sheet's grid, and the axes of whichever space it is resting in.

        `grid` is the opacity of the grid, and `fine` a further one for every other line.
        """
        theme, nearest = self.stage.theme, round(space.depth)
        self.planes[nearest].show(opacity=1 - ease(4 * abs(space.depth - nearest)))
        # Until g bends them, two points are enough for a line.
        even, odd = (lines if space.depth > 1 else lines[:, [0, -1]] for lines in self._grid)
        colour = blend(theme.background, theme.best, 0.5)
        for points, shown, tag in (
            (even, grid, "sheet"),
            (odd, grid * fine, "sheet"),
            (self._edge, grid, "sheet edge"),
        ):
            lines = Lines(points, colour, 1.3 * HAIR, opacity=shown, tag=tag)
            self._draw(space, lines, Layer.TINT + 1)

    def show_zero(self, space: Carried, row: int, opacity: float) -> None:
        """The line on which one neuron of the layer scores zero."""
        colour = self.stage.theme.vector
        line = Lines(self._zeros[row], colour, THIN, DASH, opacity=opacity, tag="zero")
        self._draw(space, line, Layer.GUIDE)

    def show_boundary(self, space: Carried, opacity: float, tint: float) -> None:
        """The last neuron's boundary, and its two sides, as they lie on the sheet."""
        theme = self.stage.theme
        for line in self._boundary:
            curve = Lines(line, theme.boundary, MEDIUM, opacity=opacity, tag="pulled back")
            self._draw(space, curve, Layer.LINE + 1)
        for label, outlines in self._sides.items():
            for outline in outlines:
                name = "positive side" if label > 0 else "negative side"
                side = Polygons(outline, theme.of_class(label), opacity=TINT * tint, tag=name)
                self._draw(space, side, Layer.TINT)

    def _draw(self, space: Carried, mark: Lines | Polygons, layer: float) -> None:
        if mark.opacity > 0:
            mark.points, mark.layer, mark.clip = space.to_stage(mark.points), layer, space.box
            self.stage.draw(mark)
