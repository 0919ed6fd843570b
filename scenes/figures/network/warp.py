"""The plane as a sheet that a layer carries: by Vx + b to its scores, and by g to its outputs."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import scipy
from contourpy import contour_generator
from numpy.typing import ArrayLike

from perceptron_core.activations import sigmoid
from perceptron_core.geometry import perpendicular, scores, unit
from perceptron_core.network import Layer as NeuronLayer
from perceptron_core.network import Network, train_network
from perceptron_core.types import Array, Line, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.marks import DASH, HAIR, MEDIUM, Layer, Lettering, Lines, Polygons, Rank
from perceptron_viz.drawing.motion import ease, mix
from perceptron_viz.drawing.stage import BODY, LARGE, Stage
from perceptron_viz.parts.boundary import TINT, Boundary
from perceptron_viz.parts.camera import Camera
from perceptron_viz.parts.canvas import FlatCanvas
from perceptron_viz.parts.diagram.steps import neuron_colours
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.panel import Clock, Panel
from perceptron_viz.parts.plane import Plane, near_rows
from perceptron_viz.parts.text import show_number
from perceptron_viz.words.numbers import multiples

_OPENNESS = 0.09
_GRID_SAMPLES, _CONTOUR_SAMPLES = 20, 80
_GRID_SPACING, _SCORE_SPACING = 0.6, 1.4
"""Grid lines are this close in scores, unless they would be closer than that on the stage."""
_SATURATED = 4.0
"""Beyond this score the sigmoid is within 0.02 of 0 or 1."""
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


def stops_to_boundary(data: Dataset, network: Network) -> Array:
    """(3, 2): a point of each class, and then the boundary, if the way to a third crosses it."""
    rows = near_rows(data)
    rows = rows if len(set(data.labels()[rows])) == 2 else data.shown
    X, y = data.X[rows], data.labels()[rows]
    stops = [X[y > 0][0]]
    for label in (-1, 1):
        group = X[y == label]
        room = np.linalg.norm(group[:, None] - stops, axis=2).min(axis=1)
        stops.append(group[np.argsort(room)[len(room) * 3 // 4]])

    def score(share: float) -> float:
        return float(network.scores(mix(stops[1], stops[2], share)))

    if score(0) * score(1) < 0:
        stops[2] = mix(stops[1], stops[2], scipy.optimize.brentq(score, 0, 1))
    return np.array(stops)


class Carried(FlatCanvas):
    """The space at one `depth`: 0 is the plane, 1 the layer's scores, and 2 its outputs."""

    def __init__(self, planes: list[Plane], network: Network, depth: float) -> None:
        self._planes, self._network, self.depth = planes, network, depth
        self._leg = min(int(depth), 1)
        super().__init__(planes[0].stage, planes[0].box)

    def to_stage(self, points: ArrayLike) -> Array:
        """Where (..., 2) points of the data's plane have got to."""
        maps = (floats, self._network.layer.scores, self._network.hidden)
        first, last = (
            self._planes[k].to_stage(maps[k](points)) for k in (self._leg, self._leg + 1)
        )
        return mix(first, last, self.depth - self._leg)


def _grid(plane: Plane, layer: NeuronLayer, sheet: Box) -> Array:
    """The plane's (k, m, 2) grid lines, while their scores are in `sheet`."""
    wanted = np.ceil(plane.step * np.hypot(*layer.vectors).max() / _SCORE_SPACING)
    step = plane.step / max(1, min(wanted, round(plane.step * plane.scale / _GRID_SPACING)))
    reach = plane.window.inset(-2 * max(plane.window.width, plane.window.height))
    lines = []
    for axis, (across, along) in enumerate((np.eye(2), np.eye(2)[::-1])):
        for start in np.outer(multiples(step, *reach[axis::2]), across):
            if ends := sheet.chord(layer.scores(start), layer.vectors @ along):
                # Points are spent where the sigmoid bends the line.
                fine = np.linspace(*ends, 8 * _GRID_SAMPLES)
                h = sigmoid(layer.scores(start + np.outer(fine, along)))
                bend = np.cumsum(np.sqrt(h * (1 - h)) @ np.abs(layer.vectors @ along))
                spent = np.interp(np.linspace(bend[0], bend[-1], _GRID_SAMPLES), bend, fine)
                lines.append(start + np.outer(spent, along))
    return np.reshape(lines, (-1, _GRID_SAMPLES, 2))


def _corners(outline: Array) -> Array:
    """An (m, 2) outline without the points in the middle of its level and upright sides."""
    return floats(outline[(np.roll(outline, 1, 0) != np.roll(outline, -1, 0)).all(axis=1)])


class Warp:
    """The three spaces share one box, and each has a plane of its own to read it by."""

    def __init__(
        self, stage: Stage, panel: Panel, narrowest: Box, data: Dataset, network: Network
    ) -> None:
        self.stage, self.network = stage, network
        points = data.X[near_rows(data)]
        around = Box.around(points)
        room = _BREATHING_ROOM * max(around.width, around.height) / len(points) ** 0.5
        roomy = around.inset(-room).corners
        # Where the square would fill the width, it leaves room over it for the text in the corners.
        square = Box(-0.08, -0.1, 1.08, 1.02 if stage.shape == "wide" else 1.14).corners
        subjects = roomy, np.vstack([network.layer.scores(roomy), (0, 0)]), square
        names = data.axis_names(stage.words), (), ()
        self.planes, self._views = [], []
        for depth, subject in enumerate(subjects):
            plane = Plane(
                stage,
                narrowest,
                subject if depth else data.X[data.shown],
                subject,
                names=names[depth],
                numbered=False,
                main=not depth,
            )
            plane.place(stage.area)
            plane.look_at(Box.around(subject))
            self.planes.append(plane)
            self._views.append(Camera(plane, panel, subject))
        self.cut = Boundary(self.planes[2], tag="cut")
        self._colours = neuron_colours(stage.theme)[:2]
        self._zero_names, self._side_names = (
            [
                Formula(stage, maths.replace("K", str(row + 1)), colour, LARGE, tag="neuron name")
                for row, colour in enumerate(self._colours)
            ]
            for maths in ("@score_K = 0", "@hidden_K")
        )
        # The sheet is a box of scores so large that it fills every view, the unit square too.
        window = self.planes[0].window
        widest = window.inset(-0.5 * min(window.width, window.height))
        in_view = network.layer.scores(widest.corners), self.planes[1].window.corners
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
        self.boundary = [self._pulled_back(np.asarray(line)) for line in contours.lines(0.0)]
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
        points = plane.to_stage(np.vstack([np.empty((0, 2)), *self.boundary]))
        seen = points[((points >= plane.box[:2]) & (points <= plane.box[2:])).all(axis=1)]
        return len(seen) > 2 and bool(np.linalg.eigvalsh(np.cov(seen.T))[0] > HAIR**2)

    def look(self, now: Clock, depth: float) -> Carried:
        """Aim the planes, and give the space at this depth. Call it first in `pose`."""
        for view in self._views:
            view.look(now)
        return Carried(self.planes, self.network, depth)

    def show(self, space: Carried, grid: float) -> None:
        """`grid` is the opacity of the sheet's grid."""
        theme, at_home = self.stage.theme, 1 - ease(4 * space.depth)
        for mark in self.stage.record(self.planes[0].show):
            # The plane's soft edges stay, since they are the sheet's too.
            own = {Lines: at_home * (1 - grid), Lettering: at_home}.get(type(mark), 1)
            self.stage.draw(mark.faded(own) if own < 1 else mark)
        with self.stage.faded(ease(5 * space.depth - 9)):
            self._show_square()
        # Until g bends them, two points are enough for a line.
        sheet = self._grid if space.depth > 1 else self._grid[:, [0, -1]]
        for points, tag in ((sheet, "sheet"), (self._edge, "sheet edge")):
            lines = Lines(points, theme.quiet(0.5), 1.3 * HAIR, opacity=grid, tag=tag)
            self._draw(space, lines, Layer.TINT + 1)

    def _show_square(self) -> None:
        """The sides of the unit square are the two neurons' outputs."""
        plane = self.planes[2]
        for end, colour, name in zip(np.eye(2), self._colours, self._side_names, strict=True):
            plane.lines([np.zeros(2), end], colour, MEDIUM, tag="output axis")
            outward = -end[::-1]
            plane.callout(name, 0.6 * end, outward)
            at = plane.to_stage(end) + 0.34 * outward
            show_number(self.stage, "1", at, colour=colour, size=BODY, tag="axis number")
        show_number(self.stage, "0", plane.to_stage((0, 0)) - 0.26, size=BODY, tag="axis number")

    def show_zero(self, space: Carried, row: int, opacity: float, name: float) -> None:
        """The line on which one neuron of the layer scores zero. `name` is a further opacity."""
        line = Lines(self._zeros[row], self._colours[row], MEDIUM, opacity=opacity, tag="zero")
        self._draw(space, line, Layer.GUIDE)
        start, end = space.to_stage(self._zeros[row])
        if opacity * name > 0 and (
            seen := self.planes[0].inner.inset(0.9).chord(start, end - start)
        ):
            at, side = (
                mix(start, end, seen[1 - row]),
                perpendicular(unit(end - start)) * (2 * row - 1),
            )
            FlatCanvas(self.stage, space.box).callout(
                self._zero_names[row], at, side, opacity=opacity * name
            )

    def show_scores(self, x: Array, texts: Sequence[str]) -> None:
        """Among the scores, how far across and up the point x is from the neurons' lines."""
        plane, scored = self.planes[1], self.network.layer.scores(x)
        for own, colour, text in zip(np.eye(2), self._colours, texts, strict=True):
            way = np.array([scored, scored * (1 - own)])
            plane.lines(way, colour, MEDIUM, DASH, tag="score")
            side = own[::-1] * np.where(scored < 0, -1, 1)
            at = plane.to_stage(way.mean(axis=0)) + 0.14 * side
            show_number(
                self.stage,
                text,
                at,
                -side,
                colour,
                size=LARGE,
                rank=Rank.LABEL - 1,
                clip=plane.box,
                tag="reading",
            )

    def show_in_corner(self, text: Formula, opacity: float, **values: Any) -> None:
        """At the top right of the figure."""
        plane = self.planes[0]
        at = plane.room.inset(0.12).at((1, 1))
        plane.write(lambda: text.show(at, (1, 1), opacity=opacity, rank=Rank.LABEL - 1, **values))

    def show_boundary(self, space: Carried, opacity: float, tint: float) -> None:
        """The last neuron's boundary, and its two sides, as they lie on the sheet."""
        theme = self.stage.theme
        for line in self.boundary:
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
