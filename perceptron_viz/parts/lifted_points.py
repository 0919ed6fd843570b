"""The rows a = y(x, 1) in three dimensions: raised to height 1, and the negative ones reflected."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from perceptron_core.geometry import angle_of, length
from perceptron_core.types import Array, floats
from perceptron_viz.data.dataset import Dataset
from perceptron_viz.drawing.box import Box
from perceptron_viz.drawing.lens import Framing, Viewpoint, raised
from perceptron_viz.drawing.marks import HAIR, THIN, Dots, Layer
from perceptron_viz.drawing.motion import ease, stagger
from perceptron_viz.drawing.stage import SMALL
from perceptron_viz.drawing.theme import Colour
from perceptron_viz.parts.formula import Formula
from perceptron_viz.parts.markers import Markers
from perceptron_viz.parts.view3d import GUIDES, View3D
from perceptron_viz.words.numbers import round_steps

_MOST_SPOKES = 60
_TILT = math.radians(68)


def side_on(vector: Array, turn: float = 0.0) -> Viewpoint:
    """A camera that sees a 3-D vector at full length, pointing right; then walks on by `turn`."""
    level = length(vector[:2])
    tilt = max(_TILT, math.atan2(abs(vector[2]), level))
    lean = np.clip(-vector[2] / (level * math.tan(tilt) or 1), -1, 1)
    return Viewpoint(angle_of(vector[:2]) + math.asin(lean) + turn, tilt)


def along_moves(moves: Sequence[Callable[[float], Framing]], progress: Sequence[float]) -> Framing:
    """The framing of the latest move that has begun."""
    latest = max(0, sum(part > 0 for part in progress) - 1)
    return moves[latest](progress[latest])


def sheet_outline(X: Array) -> Array:
    """(4, 2): a patch of the plane that holds the points and the origin."""
    held = Box.around(np.vstack([X, (0, 0)]))
    return held.inset(-0.08 * max(held.width, held.height)).corners


def lifted_places(X: Array, y: Array, height: float, reflected: float) -> Array:
    """(n, 3): the points at `height`, with the negative ones that far through the origin."""
    factors = np.ones(len(y))
    factors[y < 0] = 1 - 2 * stagger(reflected, X[y < 0, 0], 0.35)
    return floats(raised(X, height) * factors[:, None])


class LiftedPoints:
    def __init__(self, view: View3D, data: Dataset) -> None:
        self.view = view
        self.markers = Markers(view.stage, view, data)
        self.labels = data.labels()[data.shown]
        self.outline = sheet_outline(self.markers.points)
        self._step = round_steps(float(np.ptp(self.outline, axis=0).max()) / 9)[0]
        self._one = Formula(view.stage, "1", size=SMALL)
        self.some = slice(None, None, 1 + len(self.labels) // _MOST_SPOKES)
        """The rows that get a line of their own."""

    def places(self, height: float = 1.0, reflected: float = 1.0) -> Array:
        """(n, 3), with the sheet at `height` and the reflection that far on."""
        return lifted_places(self.markers.points, self.labels, height, reflected)

    def show_sheet(self, height: float = 1.0, opacity: float = 1.0) -> None:
        if opacity <= 0:
            return
        view, theme = self.view, self.view.stage.theme
        corners = raised(self.outline, height)
        with view.stage.faded(opacity):
            view.polygon(corners, theme.muted, opacity=0.07, tag="sheet")
            view.grid(self.outline, self._step, height=height)
            view.lines(corners[[0, 1, 2, 3, 0]], theme.quiet(0.35), HAIR, order=GUIDES)
            stem = floats([(0, 0, 0), (0, 0, height)])
            view.lines(stem, theme.ink, order=GUIDES, tag="height")
            foot, top = view.to_stage(stem)
            named = ease(4 * height - 3) * ease(4 * length(top - foot) - 1)
            view.callout(self._one, stem[1] / 2, (-1, 0), gap=0.1, opacity=named)

    def show(
        self, height: float = 1.0, reflected: float = 1.0, *, spokes: float = 1.0, ghosts: float = 0
    ) -> None:
        view, theme, places = self.view, self.view.stage.theme, self.places(height, reflected)
        ends, labels = places[self.some], self.labels[self.some]
        for label in (-1, 1):
            own = ends[labels == label]
            if len(own):
                lines, colour = np.stack([0 * own, own], axis=1), theme.of_class(label)
                view.lines(lines, colour, HAIR, opacity=0.4 * spokes, order=GUIDES, tag="spokes")
        view.markers(self.markers, places)
        if ghosts > 0:
            style = {"hollow": True, "opacity": 0.5 * ghosts, "tag": "ghosts"}
            view.markers(self.markers, self.places(height, 0), only=self.labels < 0, **style)
        origin = view.to_stage(np.zeros((1, 3)))
        view.stage.draw(Dots(origin, theme.ink, 0.045, opacity=ease(height), clip=view.box))

    def ring(self, point: Array, colour: Colour, opacity: float = 1.0) -> None:
        place, radius = self.view.to_stage(point[None]), 2 * self.markers.radius
        self.view.stage.draw(
            Dots(place, colour, radius, hollow=THIN, opacity=opacity, layer=Layer.TEXT - 1)
        )
